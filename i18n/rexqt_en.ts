<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>cities</name>
    <message numerus="yes">
        <source>Copied to %n cities.</source>
        <translation>
            <numerusform>Copied to %n city.</numerusform>
            <numerusform>Copied to %n cities.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>client</name>
    <message numerus="yes">
        <source>%n units are in danger</source>
        <translation>
            <numerusform>%n unit is in danger</numerusform>
            <numerusform>%n units are in danger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city alarms</source>
        <translation>
            <numerusform>%n city alarm</numerusform>
            <numerusform>%n city alarms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units have stopped</source>
        <translation>
            <numerusform>%n unit has stopped</numerusform>
            <numerusform>%n units have stopped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sentries have woken</source>
        <translation>
            <numerusform>%n sentry has woken</numerusform>
            <numerusform>%n sentries have woken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missions need you</source>
        <translation>
            <numerusform>%n mission needs you</numerusform>
            <numerusform>%n missions need you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities are idle</source>
        <translation>
            <numerusform>%n city is idle</numerusform>
            <numerusform>%n cities are idle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stops for fuel %n times</source>
        <translation>
            <numerusform>It stops for fuel %n time</numerusform>
            <numerusform>It stops for fuel %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n step: arrives on turn {turn}</numerusform>
            <numerusform>%n steps: arrives on turn {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: once round by turn {turn}</source>
        <translation>
            <numerusform>%n step: once round by turn {turn}</numerusform>
            <numerusform>%n steps: once round by turn {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go here by %n waypoints</source>
        <translation>
            <numerusform>Go here by %n waypoint</numerusform>
            <numerusform>Go here by %n waypoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Patrol round %n points</source>
        <translation>
            <numerusform>Patrol round %n point</numerusform>
            <numerusform>Patrol round %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on a patrol of %n points, next {place}</source>
        <translation>
            <numerusform>on a patrol of %n point, next {place}</numerusform>
            <numerusform>on a patrol of %n points, next {place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>going to {place} by %n waypoints</source>
        <translation>
            <numerusform>going to {place} by %n waypoint</numerusform>
            <numerusform>going to {place} by %n waypoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused %n orders. [[Ctrl+Shift+R]] resumes all.</source>
        <translation>
            <numerusform>Paused %n order. [[Ctrl+Shift+R]] resumes all.</numerusform>
            <numerusform>Paused %n orders. [[Ctrl+Shift+R]] resumes all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resumed %n orders.</source>
        <translation>
            <numerusform>Resumed %n order.</numerusform>
            <numerusform>Resumed %n orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n orders. [[Ctrl+Z]] undoes that.</source>
        <translation>
            <numerusform>Cancelled %n order. [[Ctrl+Z]] undoes that.</numerusform>
            <numerusform>Cancelled %n orders. [[Ctrl+Z]] undoes that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One order for %n units</source>
        <translation>
            <numerusform>One order for %n unit</numerusform>
            <numerusform>One order for %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units, to spread out here</source>
        <translation>
            <numerusform>Send %n unit, to spread out here</numerusform>
            <numerusform>Send %n units, to spread out here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select %n units</source>
        <translation>
            <numerusform>Select %n unit</numerusform>
            <numerusform>Select %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From turn {first} a computer gave %n commands. {built} The log has the rest.</source>
        <translation>
            <numerusform>From turn {first} a computer gave %n command. {built} The log has the rest.</numerusform>
            <numerusform>From turn {first} a computer gave %n commands. {built} The log has the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units have no orders.</source>
        <translation>
            <numerusform>%n unit has no orders.</numerusform>
            <numerusform>%n units have no orders.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>files</name>
    <message numerus="yes">
        <source>The library is full, with %n entries.</source>
        <translation>
            <numerusform>The library is full, with %n entry.</numerusform>
            <numerusform>The library is full, with %n entries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>game_editor</name>
    <message numerus="yes">
        <source>%n players have a password.</source>
        <translation>
            <numerusform>%n player has a password.</numerusform>
            <numerusform>%n players have a password.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>help</name>
    <message numerus="yes">
        <source>%n places mention “{query}”</source>
        <translation>
            <numerusform>%n place mentions “{query}”</numerusform>
            <numerusform>%n places mention “{query}”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>in-time</name>
    <message numerus="yes">
        <source>%n pieces have yet to be placed.</source>
        <translation>
            <numerusform>%n piece has yet to be placed.</numerusform>
            <numerusform>%n pieces have yet to be placed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A side may have at most %n units.</source>
        <translation>
            <numerusform>A side may have at most %n unit.</numerusform>
            <numerusform>A side may have at most %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opening units stand within %n hexes of your cities.</source>
        <translation>
            <numerusform>Opening units stand within %n hex of your cities.</numerusform>
            <numerusform>Opening units stand within %n hexes of your cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: it holds at most %n pieces.</source>
        <translation>
            <numerusform>{unit}: it holds at most %n piece.</numerusform>
            <numerusform>{unit}: it holds at most %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unit needs orders</numerusform>
            <numerusform>%n units need orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight %n battles</source>
        <translation>
            <numerusform>Fight %n battle</numerusform>
            <numerusform>Fight %n battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n targets, for up to {damage} damage</source>
        <translation>
            <numerusform>%n target, for up to {damage} damage</numerusform>
            <numerusform>%n targets, for up to {damage} damage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies can hit it there, for {damage} in all</source>
        <translation>
            <numerusform>%n enemy can hit it there, for {damage} in all</numerusform>
            <numerusform>%n enemies can hit it there, for {damage} in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces can act</source>
        <translation>
            <numerusform>%n piece can act</numerusform>
            <numerusform>%n pieces can act</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>March to {place}: %n turns</source>
        <translation>
            <numerusform>March to {place}: %n turn</numerusform>
            <numerusform>March to {place}: %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sighting report: %n enemy units in sight. [[F4]] lists them.</source>
        <translation>
            <numerusform>Sighting report: %n enemy unit in sight. [[F4]] lists them.</numerusform>
            <numerusform>Sighting report: %n enemy units in sight. [[F4]] lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} has healed %n hit points.</source>
        <translation>
            <numerusform>{unit} has healed %n hit point.</numerusform>
            <numerusform>{unit} has healed %n hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} will be yours in %n turns.</source>
        <translation>
            <numerusform>{city} will be yours in %n turn.</numerusform>
            <numerusform>{city} will be yours in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} will be a supply city in %n turns.</source>
        <translation>
            <numerusform>{city} will be a supply city in %n turn.</numerusform>
            <numerusform>{city} will be a supply city in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At {place}: %n phases to come</source>
        <translation>
            <numerusform>At {place}: %n phase to come</numerusform>
            <numerusform>At {place}: %n phases to come</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces, the largest {piece}</source>
        <translation>
            <numerusform>%n piece, the largest {piece}</numerusform>
            <numerusform>%n pieces, the largest {piece}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>marching to {place}: %n waypoints to go</source>
        <translation>
            <numerusform>marching to {place}: %n waypoint to go</numerusform>
            <numerusform>marching to {place}: %n waypoints to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a supply city in %n turns</source>
        <translation>
            <numerusform>a supply city in %n turn</numerusform>
            <numerusform>a supply city in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the city in %n turns, this one included</source>
        <translation>
            <numerusform>takes the city in %n turn, this one included</numerusform>
            <numerusform>takes the city in %n turns, this one included</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rivals will see these %n pieces, at no cost to you</source>
        <translation>
            <numerusform>Rivals will see this %n piece, at no cost to you</numerusform>
            <numerusform>Rivals will see these %n pieces, at no cost to you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n pieces, {move} MP a turn</source>
        <translation>
            <numerusform>{unit}: %n piece, {move} MP a turn</numerusform>
            <numerusform>{unit}: %n pieces, {move} MP a turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>invasion</name>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unit needs orders</numerusform>
            <numerusform>%n units need orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Move %n unit, end turn</numerusform>
            <numerusform>Move %n units, end turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units here</source>
        <translation>
            <numerusform>Send %n unit here</numerusform>
            <numerusform>Send %n units here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units next to it</source>
        <translation>
            <numerusform>Send %n unit next to it</numerusform>
            <numerusform>Send %n units next to it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n hex: arrives on turn {turn}</numerusform>
            <numerusform>%n hexes: arrives on turn {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives this turn</source>
        <translation>
            <numerusform>%n hex: arrives this turn</numerusform>
            <numerusform>%n hexes: arrives this turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attacks on you</source>
        <translation>
            <numerusform>%n attack on you</numerusform>
            <numerusform>%n attacks on you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units lost</source>
        <translation>
            <numerusform>%n unit lost</numerusform>
            <numerusform>%n units lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} struck a mine, and lost %n hit.</numerusform>
            <numerusform>{unit} struck a mine, and lost %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard, and is full.</source>
        <translation>
            <numerusform>{unit} took %n unit aboard, and is full.</numerusform>
            <numerusform>{unit} took %n units aboard, and is full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard.</source>
        <translation>
            <numerusform>{unit} took %n unit aboard.</numerusform>
            <numerusform>{unit} took %n units aboard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n cities</source>
        <translation>
            <numerusform>of %n city</numerusform>
            <numerusform>of %n cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{left} of %n hits</source>
        <translation>
            <numerusform>{left} of %n hit</numerusform>
            <numerusform>{left} of %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} in %n turn</numerusform>
            <numerusform>{type} in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>building an airbase: %n turns to go</source>
        <translation>
            <numerusform>building an airbase: %n turn to go</numerusform>
            <numerusform>building an airbase: %n turns to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units. Click one to select it.</source>
        <translation>
            <numerusform>%n unit. Click it to select it.</numerusform>
            <numerusform>%n units. Click one to select it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{result}; %n more fell</source>
        <translation>
            <numerusform>{result}; %n more fell</numerusform>
            <numerusform>{result}; %n more fell</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mail</name>
    <message numerus="yes">
        <source>Verified by playing %n commands again.</source>
        <translation>
            <numerusform>Verified by playing %n command again.</numerusform>
            <numerusform>Verified by playing %n commands again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map_editor</name>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n city</numerusform>
            <numerusform>%n cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n starts</source>
        <translation>
            <numerusform>%n start</numerusform>
            <numerusform>%n starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deposits or ways</source>
        <translation>
            <numerusform>%n deposit or way</numerusform>
            <numerusform>%n deposits or ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stretches of road</source>
        <translation>
            <numerusform>%n stretch of road</numerusform>
            <numerusform>%n stretches of road</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regions</source>
        <translation>
            <numerusform>%n region</numerusform>
            <numerusform>%n regions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>missions</name>
    <message numerus="yes">
        <source>%n defenders have been seen near it.</source>
        <translation>
            <numerusform>%n defender has been seen near it.</numerusform>
            <numerusform>%n defenders have been seen near it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships make %n crossings.</source>
        <translation>
            <numerusform>The ships make %n crossing.</numerusform>
            <numerusform>The ships make %n crossings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies are in reach of the crossing: {percent}% that a transport is sunk.</source>
        <translation>
            <numerusform>%n enemy is in reach of the crossing: {percent}% that a transport is sunk.</numerusform>
            <numerusform>%n enemies are in reach of the crossing: {percent}% that a transport is sunk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A crossing takes %n turns</source>
        <translation>
            <numerusform>A crossing takes %n turn</numerusform>
            <numerusform>A crossing takes %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n carriers</source>
        <translation>
            <numerusform>%n carrier</numerusform>
            <numerusform>%n carriers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n land units</source>
        <translation>
            <numerusform>%n land unit</numerusform>
            <numerusform>%n land units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transports</source>
        <translation>
            <numerusform>%n transport</numerusform>
            <numerusform>%n transports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n escorts</source>
        <translation>
            <numerusform>%n escort</numerusform>
            <numerusform>%n escorts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n depots</source>
        <translation>
            <numerusform>%n depot</numerusform>
            <numerusform>%n depots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n aircraft</source>
        <translation>
            <numerusform>%n aircraft</numerusform>
            <numerusform>%n aircraft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units lack the fuel. Refuel them, or take a depot.</source>
        <translation>
            <numerusform>%n unit lacks the fuel. Refuel it, or take a depot.</numerusform>
            <numerusform>%n units lack the fuel. Refuel them, or take a depot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the ticked units cannot take part.</source>
        <translation>
            <numerusform>%n of the ticked units cannot take part.</numerusform>
            <numerusform>%n of the ticked units cannot take part.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few: it would take %n more like {unit} for 90%.</source>
        <translation>
            <numerusform>Too few: it would take %n more like {unit} for 90%.</numerusform>
            <numerusform>Too few: it would take %n more like {unit} for 90%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message numerus="yes">
        <source>%n fights</source>
        <translation>
            <numerusform>%n fight</numerusform>
            <numerusform>%n fights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n captures</source>
        <translation>
            <numerusform>%n capture</numerusform>
            <numerusform>%n captures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sides out</source>
        <translation>
            <numerusform>%n side out</numerusform>
            <numerusform>%n sides out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edits</source>
        <translation>
            <numerusform>%n edit</numerusform>
            <numerusform>%n edits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rex</name>
    <message numerus="yes">
        <source>%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.</source>
        <translation>
            <numerusform>%n tile round {city} is unsurveyed. Fly a scout there to find deposits.</numerusform>
            <numerusform>%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no city. Take one within %n turns, or you are out.</source>
        <translation>
            <numerusform>You have no city. Take one within %n turn, or you are out.</numerusform>
            <numerusform>You have no city. Take one within %n turns, or you are out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} has only {fuel} fuel. The nearest depot is %n steps away.</source>
        <translation>
            <numerusform>{unit} has only {fuel} fuel. The nearest depot is %n step away.</numerusform>
            <numerusform>{unit} has only {fuel} fuel. The nearest depot is %n steps away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{news} %n more units at rest are short of fuel.</source>
        <translation>
            <numerusform>{news} %n more unit at rest is short of fuel.</numerusform>
            <numerusform>{news} %n more units at rest are short of fuel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unit needs orders</numerusform>
            <numerusform>%n units need orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Move %n unit, end turn</numerusform>
            <numerusform>Move %n units, end turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turn is not over: %n units have stopped with moves left.</source>
        <translation>
            <numerusform>The turn is not over: %n unit has stopped with moves left.</numerusform>
            <numerusform>The turn is not over: %n units have stopped with moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives on turn {turn}, after %n steps</source>
        <translation>
            <numerusform>Arrives on turn {turn}, after %n step</numerusform>
            <numerusform>Arrives on turn {turn}, after %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives this turn, after %n steps</source>
        <translation>
            <numerusform>Arrives this turn, after %n step</numerusform>
            <numerusform>Arrives this turn, after %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not enough to get back to a depot, %n steps away</source>
        <translation>
            <numerusform>Not enough to get back to a depot, %n step away</numerusform>
            <numerusform>Not enough to get back to a depot, %n steps away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shots, each {percent}% to hit</source>
        <translation>
            <numerusform>%n shot, {percent}% to hit</numerusform>
            <numerusform>%n shots, each {percent}% to hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expect {damage} damage, of its %n hits</source>
        <translation>
            <numerusform>Expect {damage} damage, of its %n hit</numerusform>
            <numerusform>Expect {damage} damage, of its %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold most of the world. Keep it for %n more turns to win.</source>
        <translation>
            <numerusform>You hold most of the world. Keep it for %n more turn to win.</numerusform>
            <numerusform>You hold most of the world. Keep it for %n more turns to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} holds most of the world, and will win in %n turns.</source>
        <translation>
            <numerusform>{player} holds most of the world, and will win in %n turn.</numerusform>
            <numerusform>{player} holds most of the world, and will win in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Research in %n turns</source>
        <translation>
            <numerusform>Research in %n turn</numerusform>
            <numerusform>Research in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{type}: {guards} of %n guards, {hits} hits</source>
        <translation>
            <numerusform>{type}: {guards} of %n guard, {hits} hits</numerusform>
            <numerusform>{type}: {guards} of %n guards, {hits} hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fuel} fuel in %n depots.</source>
        <translation>
            <numerusform>{fuel} fuel in %n depot.</numerusform>
            <numerusform>{fuel} fuel in %n depots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold {held} of the world’s %n cities.</source>
        <translation>
            <numerusform>You hold {held} of the world’s %n city.</numerusform>
            <numerusform>You hold {held} of the world’s %n cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {needed} for %n turns wins.</source>
        <translation>
            <numerusform>Holding {needed} for %n turn wins.</numerusform>
            <numerusform>Holding {needed} for %n turns wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tiles.</source>
        <translation>
            <numerusform>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tile.</numerusform>
            <numerusform>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>leaving this ground takes %n moves</source>
        <translation>
            <numerusform>leaving this ground takes %n move</numerusform>
            <numerusform>leaving this ground takes %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shots at range {range}</source>
        <translation>
            <numerusform>%n shot at range {range}</numerusform>
            <numerusform>%n shots at range {range}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seen %n turns ago</source>
        <translation>
            <numerusform>Seen %n turn ago</numerusform>
            <numerusform>Seen %n turns ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of %n hits</source>
        <translation>
            <numerusform>{hits} of %n hit</numerusform>
            <numerusform>{hits} of %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guards</source>
        <translation>
            <numerusform>%n guard</numerusform>
            <numerusform>%n guards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guards}, with %n hits in all</source>
        <translation>
            <numerusform>{guards}, with %n hit in all</numerusform>
            <numerusform>{guards}, with %n hits in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} in %n turn</numerusform>
            <numerusform>{type} in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>room for %n more guards</source>
        <translation>
            <numerusform>room for %n more guard</numerusform>
            <numerusform>room for %n more guards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wait %n turns</source>
        <translation>
            <numerusform>Wait %n turn</numerusform>
            <numerusform>Wait %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n turns</source>
        <translation>
            <numerusform>Waiting %n turn</numerusform>
            <numerusform>Waiting %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next level can be attempted in %n turns.</source>
        <translation>
            <numerusform>The next level can be attempted in %n turn.</numerusform>
            <numerusform>The next level can be attempted in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bombs aboard</source>
        <translation>
            <numerusform>%n bomb aboard</numerusform>
            <numerusform>%n bombs aboard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles left</source>
        <translation>
            <numerusform>%n missile left</numerusform>
            <numerusform>%n missiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It flies %n tiles a turn, and scans at range {range}</source>
        <translation>
            <numerusform>It flies %n tile a turn, and scans at range {range}</numerusform>
            <numerusform>It flies %n tiles a turn, and scans at range {range}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mines left</source>
        <translation>
            <numerusform>%n mine left</numerusform>
            <numerusform>%n mines left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n detectors left</source>
        <translation>
            <numerusform>%n detector left</numerusform>
            <numerusform>%n detectors left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n segments left</source>
        <translation>
            <numerusform>with %n segment left</numerusform>
            <numerusform>with %n segments left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The detector at {place} reports an enemy moving within %n tiles.</source>
        <translation>
            <numerusform>The detector at {place} reports an enemy moving within %n tile.</numerusform>
            <numerusform>The detector at {place} reports an enemy moving within %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} struck a mine, and lost %n hit.</numerusform>
            <numerusform>{unit} struck a mine, and lost %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lay {feature}: %n segments, of {left} left</source>
        <translation>
            <numerusform>Lay {feature}: %n segment, of {left} left</numerusform>
            <numerusform>Lay {feature}: %n segments, of {left} left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will run out %n segments short</source>
        <translation>
            <numerusform>It will run out %n segment short</numerusform>
            <numerusform>It will run out %n segments short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It first goes %n steps to the start</source>
        <translation>
            <numerusform>It first goes %n step to the start</numerusform>
            <numerusform>It first goes %n steps to the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Destroy {city}, and the %n units in it? This cannot be undone.</source>
        <translation>
            <numerusform>Destroy {city}, and the %n unit in it? This cannot be undone.</numerusform>
            <numerusform>Destroy {city}, and the %n units in it? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers, of up to {most} units.</source>
        <translation>
            <numerusform>%n container, of up to {most} units.</numerusform>
            <numerusform>%n containers, of up to {most} units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers, loaded at once.</source>
        <translation>
            <numerusform>%n container, loaded at once.</numerusform>
            <numerusform>%n containers, loaded at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers: {aboard} loaded at once, the rest left here.</source>
        <translation>
            <numerusform>%n container: {aboard} loaded at once, the rest left here.</numerusform>
            <numerusform>%n containers: {aboard} loaded at once, the rest left here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repairs left</source>
        <translation>
            <numerusform>%n repair left</numerusform>
            <numerusform>%n repairs left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} was mended, to {hits} of %n hits.</source>
        <translation>
            <numerusform>{unit} was mended, to {hits} of %n hit.</numerusform>
            <numerusform>{unit} was mended, to {hits} of %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bought %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Bought %n pack of {resource} for {credits} MC.</numerusform>
            <numerusform>Bought %n packs of {resource} for {credits} MC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Sold %n pack of {resource} for {credits} MC.</numerusform>
            <numerusform>Sold %n packs of {resource} for {credits} MC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>buy %n packs for {credits} MC</source>
        <translation>
            <numerusform>buy %n pack for {credits} MC</numerusform>
            <numerusform>buy %n packs for {credits} MC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sell %n packs for {credits} MC</source>
        <translation>
            <numerusform>sell %n pack for {credits} MC</numerusform>
            <numerusform>sell %n packs for {credits} MC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round trip: %n turns.</source>
        <translation>
            <numerusform>Round trip: %n turn.</numerusform>
            <numerusform>Round trip: %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits left</source>
        <translation>
            <numerusform>%n hit left</numerusform>
            <numerusform>%n hits left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {city}: whole in %n turns</source>
        <translation>
            <numerusform>In {city}: whole in %n turn</numerusform>
            <numerusform>In {city}: whole in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n turns</source>
        <translation>
            <numerusform>In %n turn</numerusform>
            <numerusform>In %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds most of the world, and wins in %n turns</source>
        <translation>
            <numerusform>Holds most of the world, and wins in %n turn</numerusform>
            <numerusform>Holds most of the world, and wins in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The market never holds more than %n packs.</source>
        <translation>
            <numerusform>The market never holds more than %n pack.</numerusform>
            <numerusform>The market never holds more than %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Market: %n packs
In HQ: {units} {resource}</source>
        <translation>
            <numerusform>Market: %n pack
In HQ: {units} {resource}</numerusform>
            <numerusform>Market: %n packs
In HQ: {units} {resource}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units stay aboard: landing needs a move, fuel and a free tile.</source>
        <translation>
            <numerusform>%n unit stays aboard: landing needs a move, fuel and a free tile.</numerusform>
            <numerusform>%n units stay aboard: landing needs a move, fuel and a free tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {source}, %n turns there and back.</source>
        <translation>
            <numerusform>From {source}, %n turn there and back.</numerusform>
            <numerusform>From {source}, %n turns there and back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message numerus="yes">
        <source>{key} must have room for the %n pieces that a side can bring</source>
        <translation>
            <numerusform>{key} must have room for the %n piece that a side can bring</numerusform>
            <numerusform>{key} must have room for the %n pieces that a side can bring</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{key} times the %n guards that a city can have must be at most {limit}</source>
        <translation>
            <numerusform>{key} times the %n guard that a city can have must be at most {limit}</numerusform>
            <numerusform>{key} times the %n guards that a city can have must be at most {limit}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tau_seti</name>
    <message numerus="yes">
        <source>%n ships can fire</source>
        <translation>
            <numerusform>%n ship can fire</numerusform>
            <numerusform>%n ships can fire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships need orders</source>
        <translation>
            <numerusform>%n ship needs orders</numerusform>
            <numerusform>%n ships need orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one of %n targets here: click again for the next</source>
        <translation>
            <numerusform>one of %n target here: click again for the next</numerusform>
            <numerusform>one of %n targets here: click again for the next</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one of %n here: click again for the next</source>
        <translation>
            <numerusform>one of %n here: click again for the next</numerusform>
            <numerusform>one of %n here: click again for the next</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.</source>
        <translation>
            <numerusform>It crosses a quadrant in %n turn. A class is for good, and you have {used} of {most}.</numerusform>
            <numerusform>It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.</source>
        <translation>
            <numerusform>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duel.</numerusform>
            <numerusform>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships of yours lost all power</source>
        <translation>
            <numerusform>%n ship of yours lost all power</numerusform>
            <numerusform>%n ships of yours lost all power</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{module}: {left} of {count} undamaged, holding %n missiles</source>
        <translation>
            <numerusform>{module}: {left} of {count} undamaged, holding %n missile</numerusform>
            <numerusform>{module}: {left} of {count} undamaged, holding %n missiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lowest MAXA {maxa}; %n armies aboard</source>
        <translation>
            <numerusform>lowest MAXA {maxa}; %n army aboard</numerusform>
            <numerusform>lowest MAXA {maxa}; %n armies aboard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>setting off for {address} in %n turns</source>
        <translation>
            <numerusform>setting off for {address} in %n turn</numerusform>
            <numerusform>setting off for {address} in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ship} will collide with {other} in %n turns</source>
        <translation>
            <numerusform>{ship} will collide with {other} in %n turn</numerusform>
            <numerusform>{ship} will collide with {other} in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left so, it leaves the map in %n turns</source>
        <translation>
            <numerusform>left so, it leaves the map in %n turn</numerusform>
            <numerusform>left so, it leaves the map in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there in %n turns, and at rest one later</source>
        <translation>
            <numerusform>there in %n turn, and at rest one later</numerusform>
            <numerusform>there in %n turns, and at rest one later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still under way after %n turns</source>
        <translation>
            <numerusform>still under way after %n turn</numerusform>
            <numerusform>still under way after %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A leader must be within %n locations.</source>
        <translation>
            <numerusform>A leader must be within %n location.</numerusform>
            <numerusform>A leader must be within %n locations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tow must be within %n locations.</source>
        <translation>
            <numerusform>A tow must be within %n location.</numerusform>
            <numerusform>A tow must be within %n locations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n ships, and can have no more.</source>
        <translation>
            <numerusform>You have %n ship, and can have no more.</numerusform>
            <numerusform>You have %n ships, and can have no more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n classes, and can have no more.</source>
        <translation>
            <numerusform>You have %n class, and can have no more.</numerusform>
            <numerusform>You have %n classes, and can have no more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n armies, and can have no more.</source>
        <translation>
            <numerusform>You have %n army, and can have no more.</numerusform>
            <numerusform>You have %n armies, and can have no more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships will wait until the way is clear</source>
        <translation>
            <numerusform>%n ship will wait until the way is clear</numerusform>
            <numerusform>%n ships will wait until the way is clear</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ship} arrives %n turns early</source>
        <translation>
            <numerusform>{ship} arrives %n turn early</numerusform>
            <numerusform>{ship} arrives %n turns early</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are kept back: Shift+click adds them</source>
        <translation>
            <numerusform>%n missile is kept back: Shift+click adds it</numerusform>
            <numerusform>%n missiles are kept back: Shift+click adds them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are likely to be wasted</source>
        <translation>
            <numerusform>%n missile is likely to be wasted</numerusform>
            <numerusform>%n missiles are likely to be wasted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expect {effect}; %n missiles are likely to be wasted</source>
        <translation>
            <numerusform>expect {effect}; %n missile is likely to be wasted</numerusform>
            <numerusform>expect {effect}; %n missiles are likely to be wasted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>carries %n armies</source>
        <translation>
            <numerusform>carries %n army</numerusform>
            <numerusform>carries %n armies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n groups: dissolve one first.</source>
        <translation>
            <numerusform>You have %n group: dissolve one first.</numerusform>
            <numerusform>You have %n groups: dissolve one first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>world</name>
    <message numerus="yes">
        <source>Left out %n features that lay under cities.</source>
        <translation>
            <numerusform>Left out %n feature that lay under a city.</numerusform>
            <numerusform>Left out %n features that lay under cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n cities that may be out of reach by land and sea.</source>
        <translation>
            <numerusform>The map has %n city that may be out of reach by land and sea.</numerusform>
            <numerusform>The map has %n cities that may be out of reach by land and sea.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n headquarters.</source>
        <translation>
            <numerusform>The map has too little free land for %n headquarters.</numerusform>
            <numerusform>The map has too little free land for %n headquarters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody can reach %n cities by land or sea.</source>
        <translation>
            <numerusform>Nobody can reach %n city by land or sea.</numerusform>
            <numerusform>Nobody can reach %n cities by land or sea.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Entering it costs %n movement points.</source>
        <translation>
            <numerusform>Entering it costs %n movement point.</numerusform>
            <numerusform>Entering it costs %n movement points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n starts.</source>
        <translation>
            <numerusform>The map has too little free land for %n start.</numerusform>
            <numerusform>The map has too little free land for %n starts.</numerusform>
        </translation>
    </message>
</context>
</TS>
