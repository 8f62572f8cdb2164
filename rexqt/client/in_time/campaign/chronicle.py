"""The campaign's battles in order, and all that is told of them."""

from rexqt.client.in_time.campaign.battle import Battle
from rexqt.core.text import translate

_MARATHON = Battle(
    "marathon",
    translate("campaign", "Marathon"),
    translate("campaign", "490 BC"),
    (translate("campaign", "Athens"), translate("campaign", "Persia")),
    story=translate(
        "campaign",
        "A fleet from another star is on its way, and Earth must choose one commander to meet it."
        " The candidates are being sent back through time to prove themselves. Your trial opens in"
        " Attica, where a Persian army has come ashore by the Great Marsh.",
    ),
    choice=translate(
        "campaign",
        "Two roads lead round the mountain to Marathon. The coast road is open; the hill road passes"
        " Kephisia, which is yours for the price of a small Army.",
    ),
    novelty=translate("campaign", "Marching, taking cities, and which piece beats which."),
    advice=(
        translate(
            "campaign",
            "Press Enter for ready-made Armies, or [[B]] to build your own; Enter again starts the battle."
            " Army 1 is the guard of Athens: press [[S]] to keep it there.",
        ),
        translate(
            "campaign",
            "Click a hex to march, or right-click one where you have an Army already. Send two Armies to"
            " Marathon and one to Kephisia: a city is yours when an Army has stayed in it. Spend new BP in"
            " Athens.",
        ),
        translate(
            "campaign",
            "Each turn you score the value of your cities and the cost of the pieces that you destroy."
            " Hold both towns and you will pull ahead.",
        ),
        translate(
            "campaign",
            "Spearmen beat Horsemen, Horsemen beat Archers, and Archers beat Spearmen. Two Armies in one"
            " hex fight as one.",
        ),
        translate(
            "campaign",
            "Point at an enemy for the odds before you attack. On the field, click a marked enemy to"
            " close and fire. [[A]] attacks with every piece, and [[O]] lets the computer fight it all.",
        ),
    ),
    aftermath=translate(
        "campaign",
        "The Persians take to their ships, and a runner sets off for Athens. Far in the future, the"
        " examiners move your name up their list.",
    ),
)
_ZAMA = Battle(
    "zama",
    translate("campaign", "Zama"),
    translate("campaign", "202 BC"),
    (translate("campaign", "Rome"), translate("campaign", "Carthage")),
    story=translate(
        "campaign",
        "The examiners have seen you win near home. Now they give you Scipio’s legions, deep in"
        " Africa and a long march from your only base. Hannibal is coming over the plain with more"
        " men than you have, and with elephants.",
    ),
    choice=translate(
        "campaign",
        "Zama is the prize, and lies as open to him as to you. Race him to it, or first make sure of"
        " Sicca and Mactaris and fight with a base at your back.",
    ),
    novelty=translate("campaign", "Static defences, and making a captured city a supply city."),
    advice=(
        translate(
            "campaign",
            "You can buy and heal only in a supply city, which has a white square. Keep any unit in a"
            " captured city for 3 more turns and it becomes one.",
        ),
        translate(
            "campaign",
            "An SDU is a static defence. Its pieces cost a quarter less, but it hardly moves and never"
            " heals. Buy one to guard a city, and free an Army.",
        ),
        translate(
            "campaign",
            "Elephants crush Horsemen and Spearmen, but must come close. Archers kill them from 2 hexes"
            " away.",
        ),
        translate(
            "campaign",
            "Catapults shoot far, and splash all round the hex that they hit. Spread out or dig in against"
            " them, and bring some of your own.",
        ),
        translate(
            "campaign",
            "A city grows each turn, unless an enemy is within 2 hexes: then it shrinks.",
        ),
    ),
    aftermath=translate(
        "campaign",
        "The elephants are scattered and Carthage asks for terms. You have learned to feed an army"
        " far from home. Next, you will learn what gunpowder does.",
    ),
)
_WATERLOO = Battle(
    "waterloo",
    translate("campaign", "Waterloo"),
    translate("campaign", "1815"),
    (
        translate("campaign", "Napoleon"),
        translate("campaign", "Wellington"),
        translate("campaign", "Blücher"),
    ),
    story=translate(
        "campaign",
        "Anyone can repeat a victory, say the examiners, and they hand you Napoleon’s last army."
        " Wellington is at Brussels and Blücher at Namur. Together they outnumber you; but in this"
        " history they have quarrelled, and each fights for himself.",
    ),
    choice=translate(
        "campaign",
        "From the crossroads at Quatre Bras you can strike north to Waterloo or east to Ligny."
        " Whichever foe you leave alone will grow rich.",
    ),
    novelty=translate("campaign", "Headquarters, guns, and two foes at once."),
    advice=(
        translate(
            "campaign",
            "Buy a Headquarters and keep it behind your Armies. In battles that you begin within 4 hexes"
            " of it, you never miss.",
        ),
        translate(
            "campaign",
            "It also sees far, and each of your cities in its range yields 2 more BP a turn.",
        ),
        translate(
            "campaign",
            "Grenadiers beat Hussars, Hussars beat Riflemen, and Riflemen beat Grenadiers. Cannon fire"
            " over everything, and splash friend and foe.",
        ),
        translate(
            "campaign",
            "You must outscore both foes. Beat the nearer with your whole army, then turn on whichever"
            " leads.",
        ),
    ),
    aftermath=translate(
        "campaign",
        "By nightfall the road to Brussels is open. The examiners put history back as they found it,"
        " and strike most of the other names from their list.",
    ),
)
_EL_ALAMEIN = Battle(
    "el-alamein",
    translate("campaign", "El Alamein"),
    translate("campaign", "1942"),
    (translate("campaign", "Eighth Army"), translate("campaign", "Panzer Army")),
    story=translate(
        "campaign",
        "The invaders will dig in where they land, so you must learn to break a line. Rommel’s runs"
        " from the sea to the cliffs of the Qattara Depression. His tanks wait behind it, and so do"
        " the towns that will win him the battle if you sit still.",
    ),
    choice=translate(
        "campaign",
        "The line is strongest on the coast road and weakest in the south, far from your supplies."
        " Break it at one place, and make him watch another.",
    ),
    novelty=translate("campaign", "Camouflage, armour, and a line to breach."),
    advice=(
        translate(
            "campaign",
            "The line is made of SDUs, which look like Armies. A Recon within 2 hexes shows exactly what"
            " each one holds.",
        ),
        translate(
            "campaign",
            "Camouflage shows a false roster until it fights. Press [[L]] to make one Rifle squad look like a"
            " dozen Tanks, or Tanks look like nothing much.",
        ),
        translate(
            "campaign",
            "Tanks beat Armoured cars, Armoured cars beat Anti-tank guns, and Anti-tank guns beat Tanks.",
        ),
        translate(
            "campaign",
            "Two of your units can attack a hex together. SDUs never heal, so every hit on the line lasts.",
        ),
    ),
    aftermath=translate(
        "campaign",
        "The line is broken, and the coast road fills with traffic heading west. Three candidates"
        " are left, besides you. The examiners would like you to meet.",
    ),
)
_STRAITS = Battle(
    "straits",
    translate("campaign", "The Straits"),
    translate("campaign", "The 2020s"),
    (
        translate("campaign", "Jutland"),
        translate("campaign", "Scania"),
        translate("campaign", "Pomerania"),
        translate("campaign", "Holstein"),
    ),
    story=translate(
        "campaign",
        "The last trial is a war that never was. Each of the four remaining candidates is given a"
        " shore of the Baltic narrows, with the bridges down and the rich islands lying between. Only"
        " one of you will command for Earth.",
    ),
    choice=translate(
        "campaign",
        "Odense is at your door, and Copenhagen is worth the most and wanted by all. But every Army"
        " that you send to sea leaves the road from Kiel less guarded.",
    ),
    novelty=translate("campaign", "Landings from the sea, and four sides."),
    advice=(
        translate(
            "campaign",
            "Any unit can put to sea, and moves there as on a road. It cannot land until its next turn.",
        ),
        translate(
            "campaign",
            "Nothing attacks from the water or enters a city from it. Land on an empty hex, then march.",
        ),
        translate(
            "campaign",
            "A beaten unit cannot retreat to sea. With no land to fall back on, it is lost: so is theirs.",
        ),
        translate(
            "campaign",
            "Gunships beat Battle tanks, Battle tanks beat Missile teams, and Missile teams beat Gunships.",
        ),
    ),
    aftermath=translate(
        "campaign",
        "The other three salute, and the command is yours. There is no time for a ceremony:"
        " something has just come down in Australia.",
    ),
)
_LAST_STAND = Battle(
    "last-stand",
    translate("campaign", "Last Stand"),
    translate("campaign", "Tomorrow"),
    (translate("campaign", "Earth"), translate("campaign", "The Swarm")),
    story=translate(
        "campaign",
        "This is no trial. The first ship stands in the red centre of Australia, building the beacon"
        " that will call down the rest. The examiners have opened every door in time, and all the"
        " armies that you ever led are marching through.",
    ),
    choice=translate(
        "campaign",
        "Three roads lead to the Landing Site. Strike at once, against their whole first wave; or"
        " take the outback towns, outbuild them, and race the clock.",
    ),
    novelty=translate("campaign", "Pieces of all four eras, against the aliens’ own."),
    advice=(
        translate(
            "campaign",
            "Score counts for nothing here. Armies with 15 pieces between them take the Landing Site at"
            " once; 8 pieces need two turns, and fewer need three.",
        ),
        translate(
            "campaign",
            "Striders are heavy, Skimmers fast and Phase lancers light. Send Gunships, Missile teams and"
            " Battle tanks against them, in that order.",
        ),
        translate(
            "campaign",
            "Old pieces are cheap, and take as many hits as new ones. Anti-tank guns stop a Monolith, and"
            " massed artillery breaks a picket.",
        ),
        translate(
            "campaign",
            "Make a supply city near the front, and bring a Headquarters to the assault.",
        ),
    ),
    aftermath=translate("campaign", "The beacon goes dark, and the ship with it."),
)

BATTLES = (_MARATHON, _ZAMA, _WATERLOO, _EL_ALAMEIN, _STRAITS, _LAST_STAND)

ENDING = (
    translate(
        "campaign",
        "For nine days the fleet hangs beyond the Moon, listening for a signal that does not come. On the"
        " tenth it turns away. It had studied every weapon on Earth, but never thought to meet them all at"
        " once, under someone who had learned each in its own day.",
    ),
    translate(
        "campaign",
        "One by one the doors in time are closed. The spearmen go home to their olive harvest, the"
        " grenadiers to their bivouacs, and the tank crews to their desert. None of them will be believed.",
    ),
    translate(
        "campaign",
        "The examiners had set out to find the greatest commander of all time. They write down your name,"
        " and close the book.",
    ),
)
