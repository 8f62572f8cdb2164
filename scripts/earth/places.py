"""Places on Earth, as (latitude, longitude) in degrees, north and east positive."""

Place = tuple[float, float]
Region = tuple[float, float, float, float]
"""An oval: its middle, and how far it reaches in latitude and in longitude."""

# fmt: off
CHANNELS: dict[str, list[Place]] = {
    "Gibraltar": [(36, -9), (36, -1), (38, 4)],
    "Sicily": [(38.5, 9), (36, 13), (35, 17)],
    "Adriatic": [(44, 13.5), (41.5, 18), (38, 19)],
    "Bosporus": [(36, 25), (39.5, 25), (43, 30)],
    "Red Sea": [(33, 32), (28, 33.5), (20, 38.5), (12.5, 43.5), (12.5, 48)],
    "Hormuz": [(28.5, 50), (26, 53), (26, 56.5), (24, 59)],
    "English Channel": [(49.5, -6), (49.5, 2.5), (54, 2.5)],
    "Irish Sea": [(51, -6), (56, -6)],
    "Baltic": [(57, 7), (58, 10.5), (55.5, 12), (55, 16), (59, 20), (60, 27)],
    "Malacca": [(7, 97), (2.5, 99), (2.5, 101), (0.5, 101), (0.5, 106)],
    "Korea": [(32, 127), (36, 131)],
    "Torres": [(-10, 139), (-10, 146)],
    "Hudson": [(61, -82), (63.5, -78), (61, -65)],
    "Nares": [(75, -72), (78.5, -73), (81, -65), (83.5, -57)],
    "California": [(30, -113), (24, -108.5), (22, -108)],
    "Bering": [(63, -168.5), (69, -168.5)],
}
LAKES: dict[str, list[Place]] = {
    "Great Lakes": [(47.5, -89), (47, -85), (44.5, -82)],
    "Michigan": [(45, -87), (43.5, -87)],
    "Victoria": [(-1, 33), (-1.5, 33)],
    "Baikal": [(52, 107), (54.5, 109)],
}
NARROW_LANDS: dict[str, list[Place]] = {
    "Central America": [(17, -94), (14, -87), (10, -84), (8.5, -81), (8.5, -78), (6, -76)],
    "Florida": [(30, -82), (26, -81)],
    "Baja California": [(31, -116), (28, -115), (24, -112)],
    "Cuba": [(22, -82), (20.5, -76)],
    "Hawaii": [(21.3, -157.9), (20, -155.5)],
    "Italy": [(44, 11), (42, 13), (40, 16), (38, 15)],
    "Britain": [(51.5, -3), (51.5, 0), (55, -2), (57.5, -3.5)],
    "Malaya": [(13, 99.5), (8, 99.5), (3, 103)],
    "Sumatra": [(4.5, 96.5), (2.5, 96.5), (-4, 104)],
    "Sulawesi": [(1, 123), (-1, 121.5), (-4, 121.5)],
    "Java": [(-6.5, 106.5), (-8, 114)],
    "Philippines": [(17.5, 121), (14.5, 121), (8, 125)],
    "Japan": [(32, 131), (35, 134), (35.7, 139.5), (40, 141)],
    "New Zealand": [(-36.8, 174.8), (-40, 176)],
}
RANGES: dict[str, list[Place]] = {
    "Rockies": [(60, -127), (53, -119), (46, -112), (43, -109)],
    "Appalachians": [(35, -84), (40, -79)],
    "Urals": [(53, 58), (57, 59)],
    "Northern Urals": [(60, 59), (66, 61)],
    "Scandes": [(61, 8), (65, 14), (68, 18)],
    "Great Dividing Range": [(-36, 148), (-29, 150)],
}
"""Too low or too worn to be found from the relief."""
PASSES: dict[str, list[Place]] = {
    "Pyrenees": [(40, -5), (42.5, -1), (45, 1)],
    "Riviera": [(45, 3), (45, 9.5), (42, 12.5)],
    "Balkans": [(46, 20), (42, 26)],
    "Khyber": [(38, 66), (33, 72)],
    "South Pass": [(42, -105), (42, -113), (46, -121)],
}
"""Level ways for tanks, which cannot cross mountains without a road."""
JUNGLES: dict[str, Region] = {
    "Amazon": (-4, -63, 9, 15), "Central America": (13, -87, 7, 8), "Atlantic Forest": (-19, -41, 6, 3),
    "Congo": (0, 20, 5.5, 11), "Guinea": (6.5, -5, 3, 9), "Madagascar": (-18, 49.5, 7, 2.5),
    "Indochina": (17, 100, 9, 9), "Malay Archipelago": (0, 122, 11, 32), "Malabar": (10, 77, 5, 4),
    "Queensland": (-14, 144, 5, 3),
}
SWAMPS: dict[str, Region] = {
    "West Siberia": (60, 74, 3.5, 11), "Hudson Bay": (53, -86, 2.5, 8), "Pripet": (52, 28, 1.5, 4),
    "Everglades": (26, -81, 2, 2.5), "Mississippi": (30.5, -91, 2, 3.5), "Pantanal": (-18, -57, 3, 3),
    "Amazon mouth": (-1, -51, 2, 3), "Sudd": (8, 30.5, 2.5, 3), "Niger": (5.5, 6, 2, 2.5),
    "Sundarbans": (23, 89.5, 2, 3), "Mesopotamia": (31.5, 47, 2, 2.5), "Mekong": (10.5, 106, 2, 2.5),
    "New Guinea": (-7.5, 140, 2, 4), "Kolyma": (70, 153, 2, 9), "Yukon": (62, -163, 2, 4),
}
CITIES: dict[str, Place] = {
    "Anchorage": (61.2, -149.9), "Vancouver": (49.3, -123.1), "Los Angeles": (34.1, -118.2),
    "Denver": (39.7, -105), "Winnipeg": (49.9, -97.1), "Houston": (29.8, -95.4), "New York": (40.7, -74),
    "Mexico City": (19.4, -99.1), "Havana": (23.1, -82.4), "Honolulu": (21.3, -157.9),
    "Bogotá": (4.7, -74.1), "Lima": (-12, -77), "Manaus": (-3.1, -60), "Recife": (-8.1, -34.9),
    "Rio de Janeiro": (-22.9, -43.2), "Buenos Aires": (-34.6, -58.4),
    "Reykjavík": (64.1, -21.9), "London": (51.5, -0.1), "Lisbon": (38.7, -9.1), "Rome": (41.9, 12.5),
    "Berlin": (52.5, 13.4), "Moscow": (55.8, 37.6), "Istanbul": (41, 29),
    "Cairo": (30, 31.2), "Dakar": (14.7, -17.4), "Lagos": (6.5, 3.4), "Nairobi": (-1.3, 36.8),
    "Luanda": (-8.8, 13.2), "Cape Town": (-33.9, 18.4), "Maputo": (-26, 32.6),
    "Tehran": (35.7, 51.4), "Novosibirsk": (55, 82.9), "Delhi": (28.6, 77.2), "Mumbai": (19.1, 72.9),
    "Bangkok": (13.8, 100.5), "Jakarta": (-6.2, 106.8), "Manila": (14.6, 121), "Hong Kong": (22.3, 114.2),
    "Beijing": (39.9, 116.4), "Tokyo": (35.7, 139.7), "Irkutsk": (52.3, 104.3), "Yakutsk": (62, 129.7),
    "Perth": (-32, 115.9), "Sydney": (-33.9, 151.2), "Auckland": (-36.8, 174.8),
    "Darwin": (-12.5, 130.8), "Port Moresby": (-9.4, 147.2), "Petropavlovsk": (53, 158.6),
}
CANALS: dict[str, list[Place]] = {
    "Panama": [(12, -79), (5, -80)],
    "Florida": [(22, -87), (25, -84), (24, -77)],
    "Yucatán": [(24, -87), (19, -85)],
    "Sunda": [(-3, 108), (-9, 103)],
    "Dover": [(49, -5), (50, 2), (53, 4)],
    "Tsushima": [(31, 126), (35, 129.5), (39, 133)],
}
"""Squares touch at their corners, where ships slip through. Hexes need these cut as well."""
ROADS: dict[str, list[Place]] = {
    "Panama": [(10, -85), (8.5, -81), (6, -75)],
    "Ticlio": [(-12, -77), (-10, -71)],
    "Uspallata": [(-33.4, -70.7), (-33, -65)],
    "Suez": [(30, 29), (30, 37)],
    "Bosporus": [(43, 24), (39, 31)],
}
"""Over canals and straits, which leaves them open to ships, and through the Andes."""
DESERTS: dict[str, Region] = {
    "Sahara": (23.5, 9, 8, 25), "Egypt": (24, 29, 7, 7), "Arabia": (24, 46, 9, 11), "Iran": (30, 59, 4, 7),
    "Thar": (27, 71, 3, 3), "Turkestan": (41.5, 61, 3.5, 7), "Taklamakan": (39, 83, 2.5, 7),
    "Gobi": (43, 103, 3.5, 11), "Kalahari": (-24, 19, 5, 5.5), "Outback": (-25, 130, 6, 13),
    "Sonora": (32, -113, 5, 5), "Chihuahua": (28, -105, 3, 3), "Atacama": (-22, -70, 6, 2),
    "Somalia": (8, 47, 3, 4),
}
STEPPES: dict[str, Region] = {
    "Kazakh": (48, 65, 4.5, 22), "Mongolia": (47, 105, 3, 15), "Sahel": (14, 10, 3, 28),
    "Great Basin": (40, -113, 6, 8), "High Plains": (38, -103, 8, 3), "Patagonia": (-44, -68, 7, 4),
    "Caatinga": (-8, -41, 4, 4), "East Africa": (0, 39, 7, 4), "Anatolia": (38.5, 35, 2, 6),
    "Deccan": (17, 77, 4, 3), "Australia": (-24, 134, 10, 16), "Spain": (39.5, -3, 2, 3),
}
FORESTS: dict[str, Region] = {
    "Canada": (55, -100, 6, 42), "Alaska": (64, -145, 3, 14), "Cascades": (48, -123, 7, 4),
    "Appalachia": (40, -79, 6, 6), "Quebec": (49, -72, 4, 10), "Scandinavia": (62, 20, 5, 15),
    "Russia": (60, 48, 5, 20), "Siberia": (60, 105, 7, 45), "Amur": (50, 132, 6, 8),
    "Germany": (50, 15, 2, 6), "Japan": (38, 139, 6, 5), "South China": (26, 112, 4, 7),
    "Miombo": (-11, 27, 4, 10), "Valdivia": (-42, -73, 6, 2), "Paraná": (-26, -52, 3, 4),
    "Victoria": (-38, 147, 6, 4), "New Zealand": (-43, 171, 4, 5), "Kamchatka": (56, 160, 4, 4),
}
ICE_CAPS: dict[str, Region] = {
    "Greenland": (74, -40, 12, 21), "Ellesmere": (80, -85, 5, 25), "Svalbard": (79, 18, 3, 14),
    "Novaya Zemlya": (76, 62, 2.5, 9), "Severnaya Zemlya": (80, 98, 2.5, 10),
}
MORE_CITIES: dict[str, Place] = {
    "Fairbanks": (64.8, -147.7), "Yellowknife": (62.5, -114.4), "Edmonton": (53.5, -113.5),
    "Churchill": (58.8, -94.2), "San Francisco": (37.8, -122.4),
    "Chicago": (41.9, -87.6), "Atlanta": (33.7, -84.4), "Miami": (25.8, -80.2),
    "Montréal": (45.5, -73.6), "Halifax": (44.6, -63.6), "St John’s": (47.6, -52.7), "Nuuk": (64.2, -51.7),
    "Guatemala City": (14.6, -90.5), "Caracas": (10.5, -66.9),
    "Belém": (-1.5, -48.5), "Brasília": (-15.8, -47.9), "La Paz": (-16.5, -68.1), "Asunción": (-25.3, -57.6),
    "Santiago": (-33.4, -70.7), "Punta Arenas": (-53.2, -70.9),
    "Quito": (-0.2, -78.5),
    "Barcelona": (41.4, 2.2), "Paris": (48.9, 2.4), "Oslo": (59.9, 10.8), "Helsinki": (60.2, 24.9),
    "Murmansk": (69, 33.1), "Kyiv": (50.5, 30.5), "Budapest": (47.5, 19), "Volgograd": (48.7, 44.5),
    "Casablanca": (33.6, -7.6), "Tunis": (36.8, 10.2), "Timbuktu": (16.8, -3), "Khartoum": (15.5, 32.5),
    "Abidjan": (5.4, -4), "Kano": (12, 8.5), "Addis Ababa": (9, 38.7), "Kisangani": (0.5, 25.2),
    "Lusaka": (-15.4, 28.3), "Windhoek": (-22.6, 17.1), "Kimberley": (-28.7, 24.8),
    "Dar es Salaam": (-6.8, 39.3), "Antananarivo": (-18.9, 47.5), "Gqeberha": (-34, 25.6),
    "Baghdad": (33.3, 44.4), "Riyadh": (24.7, 46.7), "Muscat": (23.6, 58.4), "Karachi": (24.9, 67),
    "Tashkent": (41.3, 69.2), "Yekaterinburg": (56.8, 60.6), "Norilsk": (69.3, 88.2), "Ürümqi": (43.8, 87.6),
    "Chennai": (13.1, 80.3), "Kolkata": (22.6, 88.4), "Nagpur": (21.1, 79.1), "Singapore": (1.4, 103.8),
    "Chengdu": (30.7, 104.1), "Xi’an": (34.3, 108.9), "Shanghai": (31.2, 121.5), "Seoul": (37.6, 127),
    "Vladivostok": (43.1, 131.9), "Ulaanbaatar": (47.9, 106.9), "Magadan": (59.6, 150.8),
    "Balikpapan": (-1.2, 116.8), "Melbourne": (-37.8, 145), "Adelaide": (-34.9, 138.6),
    "Brisbane": (-27.5, 153), "Townsville": (-19.3, 146.8), "Alice Springs": (-23.7, 133.9),
    "Ahmedabad": (23, 72.6), "Amsterdam": (52.4, 4.9), "Warsaw": (52.2, 21), "Suva": (-18.1, 178.4),
}
PORTS = (
    "New York", "Los Angeles", "Vancouver", "Houston", "Buenos Aires", "Lima", "Belém", "Lisbon", "Oslo",
    "Murmansk", "Lagos", "Cape Town", "Maputo", "Mumbai", "Karachi", "Kolkata", "Bangkok", "Hong Kong",
    "Shanghai", "Vladivostok", "Sydney", "Melbourne", "Adelaide", "Perth", "Churchill", "Casablanca",
)
"""On hexes, these must touch the sea even where the coast is drawn a little off."""
# fmt: on
