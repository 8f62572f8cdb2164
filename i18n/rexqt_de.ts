<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>campaign</name>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>Capture the {city} by the end of turn {turn}. Nothing else wins.</source>
        <translation>Erobern Sie bis zum Ende von Runde {turn} das Ziel: {city}. Nur das bringt den Sieg.</translation>
    </message>
    <message>
        <source>Have the top score after turn {turn}, or be the last side standing.</source>
        <translation>Führen Sie nach Runde {turn} nach Punkten, oder bleiben Sie als Letzter übrig.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>490 BC</source>
        <translation>490 v. Chr.</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Athen</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persien</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth must choose one commander to meet it. The candidates are being sent back through time to prove themselves. Your trial opens in Attica, where a Persian army has come ashore by the Great Marsh.</source>
        <translation>Eine Flotte von einem fremden Stern ist unterwegs, und die Erde muss einen Feldherrn wählen, der ihr entgegentritt. Die Anwärter werden in die Vergangenheit geschickt, um sich zu bewähren. Ihre Prüfung beginnt in Attika, wo ein persisches Heer am Großen Sumpf gelandet ist.</translation>
    </message>
    <message>
        <source>Two roads lead round the mountain to Marathon. The coast road is open; the hill road passes Kephisia, which is yours for the price of a small Army.</source>
        <translation>Zwei Straßen führen um den Berg nach Marathon. Die Küstenstraße ist frei; die Bergstraße führt über Kephisia, das Sie nur eine kleine Armee kostet.</translation>
    </message>
    <message>
        <source>Marching, taking cities, and which piece beats which.</source>
        <translation>Marschieren, Städte erobern, und welche Figur welche schlägt.</translation>
    </message>
    <message>
        <source>Click a hex to march, or right-click one where you have an Army already. Send two Armies to Marathon and one to Kephisia: a city is yours when an Army has stayed in it. Spend new BP in Athens.</source>
        <translation>Klicken Sie zum Marschieren auf ein Feld, mit rechts, wenn dort schon eine Ihrer Armeen steht. Schicken Sie zwei Armeen nach Marathon und eine nach Kephisia: Eine Stadt gehört Ihnen, wenn eine Armee darin geblieben ist. Geben Sie neue BP in Athen aus.</translation>
    </message>
    <message>
        <source>Each turn you score the value of your cities and the cost of the pieces that you destroy. Hold both towns and you will pull ahead.</source>
        <translation>Jede Runde erhalten Sie als Punkte den Wert Ihrer Städte und die Kosten der Figuren, die Sie vernichten. Halten Sie beide Orte, ziehen Sie davon.</translation>
    </message>
    <message>
        <source>Spearmen beat Horsemen, Horsemen beat Archers, and Archers beat Spearmen. Two Armies in one hex fight as one.</source>
        <translation>Speerträger schlagen Reiter, Reiter schlagen Bogenschützen, Bogenschützen schlagen Speerträger. Zwei Armeen auf einem Feld kämpfen wie eine.</translation>
    </message>
    <message>
        <source>Press Enter for ready-made Armies, or [[B]] to build your own; Enter again starts the battle. Army 1 is the guard of Athens: press [[S]] to keep it there.</source>
        <translation>Drücken Sie Eingabe für fertige Armeen oder [[B]], um eigene zusammenzustellen; nochmals Eingabe startet die Schlacht. Armee 1 bewacht Athen: Mit [[S]] bleibt sie dort.</translation>
    </message>
    <message>
        <source>Point at an enemy for the odds before you attack. On the field, click a marked enemy to close and fire. [[A]] attacks with every piece, and [[O]] lets the computer fight it all.</source>
        <translation>Zeigen Sie vor dem Angriff auf einen Feind, um die Chancen zu sehen. Auf dem Schlachtfeld klicken Sie einen markierten Feind an, um vorzurücken und zu feuern. [[A]] greift mit allen Figuren an, [[O]] überlässt alles dem Computer.</translation>
    </message>
    <message>
        <source>The Persians take to their ships, and a runner sets off for Athens. Far in the future, the examiners move your name up their list.</source>
        <translation>Die Perser fliehen auf ihre Schiffe, und ein Läufer bricht nach Athen auf. In ferner Zukunft setzen die Prüfer Ihren Namen auf der Liste weiter nach oben.</translation>
    </message>
    <message>
        <source>Zama</source>
        <translation>Zama</translation>
    </message>
    <message>
        <source>202 BC</source>
        <translation>202 v. Chr.</translation>
    </message>
    <message>
        <source>Rome</source>
        <translation>Rom</translation>
    </message>
    <message>
        <source>Carthage</source>
        <translation>Karthago</translation>
    </message>
    <message>
        <source>The examiners have seen you win near home. Now they give you Scipio’s legions, deep in Africa and a long march from your only base. Hannibal is coming over the plain with more men than you have, and with elephants.</source>
        <translation>Die Prüfer haben Sie nahe der Heimat siegen sehen. Nun geben sie Ihnen Scipios Legionen, tief in Afrika und einen langen Marsch von Ihrer einzigen Basis entfernt. Hannibal zieht über die Ebene heran, mit mehr Männern als Sie und mit Elefanten.</translation>
    </message>
    <message>
        <source>Zama is the prize, and lies as open to him as to you. Race him to it, or first make sure of Sicca and Mactaris and fight with a base at your back.</source>
        <translation>Zama ist der Preis und steht ihm so offen wie Ihnen. Kommen Sie ihm zuvor, oder sichern Sie erst Sicca und Mactaris und kämpfen Sie mit einer Basis im Rücken.</translation>
    </message>
    <message>
        <source>Static defences, and making a captured city a supply city.</source>
        <translation>Feste Stellungen, und wie eine eroberte Stadt zur Nachschubstadt wird.</translation>
    </message>
    <message>
        <source>You can buy and heal only in a supply city, which has a white square. Keep any unit in a captured city for 3 more turns and it becomes one.</source>
        <translation>Kaufen und heilen können Sie nur in einer Nachschubstadt, erkennbar am weißen Quadrat. Bleibt eine beliebige Einheit 3 weitere Runden in einer eroberten Stadt, wird sie zu einer.</translation>
    </message>
    <message>
        <source>An SDU is a static defence. Its pieces cost a quarter less, but it hardly moves and never heals. Buy one to guard a city, and free an Army.</source>
        <translation>Eine SDU ist eine feste Stellung. Ihre Figuren kosten ein Viertel weniger, doch sie bewegt sich kaum und heilt nie. Als Stadtwache macht sie eine Armee frei.</translation>
    </message>
    <message>
        <source>Elephants crush Horsemen and Spearmen, but must come close. Archers kill them from 2 hexes away.</source>
        <translation>Elefanten zermalmen Reiter und Speerträger, müssen aber nah heran. Bogenschützen töten sie aus 2 Feldern Abstand.</translation>
    </message>
    <message>
        <source>Catapults shoot far, and splash all round the hex that they hit. Spread out or dig in against them, and bring some of your own.</source>
        <translation>Katapulte schießen weit und treffen auch alles rings um das Zielfeld. Verteilen Sie sich oder graben Sie sich ein, und bringen Sie eigene mit.</translation>
    </message>
    <message>
        <source>A city grows each turn, unless an enemy is within 2 hexes: then it shrinks.</source>
        <translation>Eine Stadt wächst jede Runde, außer ein Feind steht im Umkreis von 2 Feldern: Dann schrumpft sie.</translation>
    </message>
    <message>
        <source>The elephants are scattered and Carthage asks for terms. You have learned to feed an army far from home. Next, you will learn what gunpowder does.</source>
        <translation>Die Elefanten sind zersprengt, und Karthago bittet um Frieden. Sie haben gelernt, ein Heer fern der Heimat zu versorgen. Als Nächstes lernen Sie, was Schießpulver vermag.</translation>
    </message>
    <message>
        <source>Waterloo</source>
        <translation>Waterloo</translation>
    </message>
    <message>
        <source>1815</source>
        <translation>1815</translation>
    </message>
    <message>
        <source>Napoleon</source>
        <translation>Napoleon</translation>
    </message>
    <message>
        <source>Wellington</source>
        <translation>Wellington</translation>
    </message>
    <message>
        <source>Blücher</source>
        <translation>Blücher</translation>
    </message>
    <message>
        <source>Anyone can repeat a victory, say the examiners, and they hand you Napoleon’s last army. Wellington is at Brussels and Blücher at Namur. Together they outnumber you; but in this history they have quarrelled, and each fights for himself.</source>
        <translation>Einen Sieg wiederholen kann jeder, sagen die Prüfer und übergeben Ihnen Napoleons letzte Armee. Wellington steht in Brüssel, Blücher in Namur. Gemeinsam sind sie in der Überzahl; doch in dieser Geschichte sind sie zerstritten, und jeder kämpft für sich.</translation>
    </message>
    <message>
        <source>From the crossroads at Quatre Bras you can strike north to Waterloo or east to Ligny. Whichever foe you leave alone will grow rich.</source>
        <translation>Von der Kreuzung bei Quatre Bras können Sie nach Norden auf Waterloo oder nach Osten auf Ligny vorstoßen. Der Gegner, den Sie in Ruhe lassen, wird reich.</translation>
    </message>
    <message>
        <source>Headquarters, guns, and two foes at once.</source>
        <translation>Hauptquartiere, Geschütze und zwei Gegner zugleich.</translation>
    </message>
    <message>
        <source>Buy a Headquarters and keep it behind your Armies. In battles that you begin within 4 hexes of it, you never miss.</source>
        <translation>Kaufen Sie ein Hauptquartier und halten Sie es hinter Ihren Armeen. In Schlachten, die Sie in seinem Umkreis von 4 Feldern beginnen, verfehlen Sie nie.</translation>
    </message>
    <message>
        <source>It also sees far, and each of your cities in its range yields 2 more BP a turn.</source>
        <translation>Es sieht auch weit, und jede Ihrer Städte in seiner Reichweite bringt 2 BP mehr pro Runde.</translation>
    </message>
    <message>
        <source>Grenadiers beat Hussars, Hussars beat Riflemen, and Riflemen beat Grenadiers. Cannon fire over everything, and splash friend and foe.</source>
        <translation>Grenadiere schlagen Husaren, Husaren schlagen Schützen, Schützen schlagen Grenadiere. Kanonen feuern über alles hinweg, und ihr Streuschaden trifft Freund wie Feind.</translation>
    </message>
    <message>
        <source>You must outscore both foes. Beat the nearer with your whole army, then turn on whichever leads.</source>
        <translation>Sie brauchen mehr Punkte als beide Gegner. Schlagen Sie den näheren mit der ganzen Armee und wenden Sie sich dann gegen den, der führt.</translation>
    </message>
    <message>
        <source>By nightfall the road to Brussels is open. The examiners put history back as they found it, and strike most of the other names from their list.</source>
        <translation>Bei Einbruch der Nacht ist die Straße nach Brüssel frei. Die Prüfer rücken die Geschichte wieder zurecht und streichen die meisten anderen Namen von ihrer Liste.</translation>
    </message>
    <message>
        <source>El Alamein</source>
        <translation>El Alamein</translation>
    </message>
    <message>
        <source>1942</source>
        <translation>1942</translation>
    </message>
    <message>
        <source>Eighth Army</source>
        <translation>8. Armee</translation>
    </message>
    <message>
        <source>Panzer Army</source>
        <translation>Panzerarmee</translation>
    </message>
    <message>
        <source>The invaders will dig in where they land, so you must learn to break a line. Rommel’s runs from the sea to the cliffs of the Qattara Depression. His tanks wait behind it, and so do the towns that will win him the battle if you sit still.</source>
        <translation>Die Invasoren werden sich eingraben, wo sie landen, also müssen Sie lernen, eine Linie zu durchbrechen. Rommels Linie reicht vom Meer bis zu den Klippen der Qattara-Senke. Dahinter warten seine Panzer und die Orte, die ihm den Sieg bringen, wenn Sie stillhalten.</translation>
    </message>
    <message>
        <source>The line is strongest on the coast road and weakest in the south, far from your supplies. Break it at one place, and make him watch another.</source>
        <translation>Die Linie ist an der Küstenstraße am stärksten und im Süden, fern Ihres Nachschubs, am schwächsten. Brechen Sie an einer Stelle durch und lenken Sie seinen Blick auf eine andere.</translation>
    </message>
    <message>
        <source>Camouflage, armour, and a line to breach.</source>
        <translation>Tarnung, Panzer und eine Linie, die es zu durchbrechen gilt.</translation>
    </message>
    <message>
        <source>The line is made of SDUs, which look like Armies. A Recon within 2 hexes shows exactly what each one holds.</source>
        <translation>Die Linie besteht aus SDUs, die wie Armeen aussehen. Ein Aufklärer im Umkreis von 2 Feldern zeigt genau, was jede enthält.</translation>
    </message>
    <message>
        <source>Camouflage shows a false roster until it fights. Press [[L]] to make one Rifle squad look like a dozen Tanks, or Tanks look like nothing much.</source>
        <translation>Ein Tarnverband zeigt bis zum ersten Kampf ein falsches Aufgebot. Mit [[L]] wirkt ein Schützentrupp wie ein Dutzend Panzer, oder Panzer wirken ganz harmlos.</translation>
    </message>
    <message>
        <source>Tanks beat Armoured cars, Armoured cars beat Anti-tank guns, and Anti-tank guns beat Tanks.</source>
        <translation>Panzer schlagen Panzerwagen, Panzerwagen schlagen Panzerabwehrkanonen, Panzerabwehrkanonen schlagen Panzer.</translation>
    </message>
    <message>
        <source>Two of your units can attack a hex together. SDUs never heal, so every hit on the line lasts.</source>
        <translation>Zwei Ihrer Einheiten können ein Feld gemeinsam angreifen. SDUs heilen nie, also bleibt jeder Treffer auf die Linie.</translation>
    </message>
    <message>
        <source>The line is broken, and the coast road fills with traffic heading west. Three candidates are left, besides you. The examiners would like you to meet.</source>
        <translation>Die Linie ist durchbrochen, und auf der Küstenstraße drängt alles nach Westen. Außer Ihnen sind noch drei Anwärter übrig. Die Prüfer möchten Sie miteinander bekannt machen.</translation>
    </message>
    <message>
        <source>The Straits</source>
        <translation>Die Meerengen</translation>
    </message>
    <message>
        <source>The 2020s</source>
        <translation>Die 2020er</translation>
    </message>
    <message>
        <source>Jutland</source>
        <translation>Jütland</translation>
    </message>
    <message>
        <source>Scania</source>
        <translation>Schonen</translation>
    </message>
    <message>
        <source>Pomerania</source>
        <translation>Pommern</translation>
    </message>
    <message>
        <source>Holstein</source>
        <translation>Holstein</translation>
    </message>
    <message>
        <source>The last trial is a war that never was. Each of the four remaining candidates is given a shore of the Baltic narrows, with the bridges down and the rich islands lying between. Only one of you will command for Earth.</source>
        <translation>Die letzte Prüfung ist ein Krieg, den es nie gab. Jeder der vier verbliebenen Anwärter erhält ein Ufer der Ostseezugänge; die Brücken sind zerstört, dazwischen liegen die reichen Inseln. Nur einer von Ihnen wird für die Erde befehlen.</translation>
    </message>
    <message>
        <source>Odense is at your door, and Copenhagen is worth the most and wanted by all. But every Army that you send to sea leaves the road from Kiel less guarded.</source>
        <translation>Odense liegt vor Ihrer Tür, Kopenhagen ist am meisten wert und von allen begehrt. Doch jede Armee, die Sie aufs Meer schicken, fehlt an der Straße von Kiel.</translation>
    </message>
    <message>
        <source>Landings from the sea, and four sides.</source>
        <translation>Landungen von See her, und vier Seiten.</translation>
    </message>
    <message>
        <source>Any unit can put to sea, and moves there as on a road. It cannot land until its next turn.</source>
        <translation>Jede Einheit kann in See stechen und zieht dort wie auf einer Straße. Landen kann sie erst in der nächsten Runde.</translation>
    </message>
    <message>
        <source>Nothing attacks from the water or enters a city from it. Land on an empty hex, then march.</source>
        <translation>Vom Wasser aus kann man weder angreifen noch eine Stadt betreten. Landen Sie auf einem freien Feld und marschieren Sie dann.</translation>
    </message>
    <message>
        <source>A beaten unit cannot retreat to sea. With no land to fall back on, it is lost: so is theirs.</source>
        <translation>Eine geschlagene Einheit kann nicht aufs Meer ausweichen. Ohne Land im Rücken ist sie verloren: auch die des Gegners.</translation>
    </message>
    <message>
        <source>Gunships beat Battle tanks, Battle tanks beat Missile teams, and Missile teams beat Gunships.</source>
        <translation>Kampfflieger schlagen Kampfpanzer, Kampfpanzer schlagen Raketentrupps, Raketentrupps schlagen Kampfflieger.</translation>
    </message>
    <message>
        <source>The other three salute, and the command is yours. There is no time for a ceremony: something has just come down in Australia.</source>
        <translation>Die anderen drei salutieren, das Kommando gehört Ihnen. Für eine Feier bleibt keine Zeit: Soeben ist in Australien etwas niedergegangen.</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Letztes Gefecht</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>Der Schwarm</translation>
    </message>
    <message>
        <source>This is no trial. The first ship stands in the red centre of Australia, building the beacon that will call down the rest. The examiners have opened every door in time, and all the armies that you ever led are marching through.</source>
        <translation>Dies ist keine Prüfung. Das erste Schiff steht im roten Zentrum Australiens und baut das Leuchtfeuer, das die übrigen herabrufen wird. Die Prüfer haben alle Tore der Zeit geöffnet, und jedes Heer, das Sie je geführt haben, marschiert hindurch.</translation>
    </message>
    <message>
        <source>Three roads lead to the Landing Site. Strike at once, against their whole first wave; or take the outback towns, outbuild them, and race the clock.</source>
        <translation>Drei Straßen führen zum Landeplatz (Landing Site). Schlagen Sie sofort gegen die ganze erste Welle los; oder erobern Sie die Orte im Outback, rüsten Sie stärker auf und kämpfen Sie gegen die Uhr.</translation>
    </message>
    <message>
        <source>Pieces of all four eras, against the aliens’ own.</source>
        <translation>Figuren aller vier Epochen gegen die der Außerirdischen.</translation>
    </message>
    <message>
        <source>Score counts for nothing here. Armies with 15 pieces between them take the Landing Site at once; 8 pieces need two turns, and fewer need three.</source>
        <translation>Punkte zählen hier nichts. Armeen mit zusammen 15 Figuren erobern den Landeplatz sofort; 8 Figuren brauchen zwei Runden, weniger brauchen drei.</translation>
    </message>
    <message>
        <source>Striders are heavy, Skimmers fast and Phase lancers light. Send Gunships, Missile teams and Battle tanks against them, in that order.</source>
        <translation>Schreiter sind schwer, Gleiter schnell und Phasenlanzer leicht. Schicken Sie ihnen Kampfflieger, Raketentrupps und Kampfpanzer entgegen, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Old pieces are cheap, and take as many hits as new ones. Anti-tank guns stop a Monolith, and massed artillery breaks a picket.</source>
        <translation>Alte Figuren sind billig und halten so viel aus wie neue. Panzerabwehrkanonen stoppen einen Monolithen, und massierte Artillerie bricht einen Vorposten.</translation>
    </message>
    <message>
        <source>Make a supply city near the front, and bring a Headquarters to the assault.</source>
        <translation>Schaffen Sie nahe der Front eine Nachschubstadt, und nehmen Sie ein Hauptquartier zum Sturm mit.</translation>
    </message>
    <message>
        <source>The beacon goes dark, and the ship with it.</source>
        <translation>Das Leuchtfeuer erlischt, und mit ihm das Schiff.</translation>
    </message>
    <message>
        <source>For nine days the fleet hangs beyond the Moon, listening for a signal that does not come. On the tenth it turns away. It had studied every weapon on Earth, but never thought to meet them all at once, under someone who had learned each in its own day.</source>
        <translation>Neun Tage lang verharrt die Flotte jenseits des Mondes und lauscht auf ein Signal, das nicht kommt. Am zehnten dreht sie ab. Sie hatte jede Waffe der Erde studiert, doch nie erwartet, allen zugleich zu begegnen, geführt von jemandem, der jede zu ihrer Zeit erlernt hat.</translation>
    </message>
    <message>
        <source>One by one the doors in time are closed. The spearmen go home to their olive harvest, the grenadiers to their bivouacs, and the tank crews to their desert. None of them will be believed.</source>
        <translation>Eines nach dem anderen schließen sich die Tore der Zeit. Die Speerträger kehren zur Olivenernte heim, die Grenadiere in ihre Biwaks, die Panzerbesatzungen in ihre Wüste. Keinem von ihnen wird man glauben.</translation>
    </message>
    <message>
        <source>The examiners had set out to find the greatest commander of all time. They write down your name, and close the book.</source>
        <translation>Die Prüfer waren ausgezogen, den größten Feldherrn aller Zeiten zu finden. Sie tragen Ihren Namen ein und schließen das Buch.</translation>
    </message>
    <message>
        <source>Six battles, from Marathon to an alien landing. Each win opens the next.</source>
        <translation>Sechs Schlachten, von Marathon bis zur Landung der Außerirdischen. Jeder Sieg öffnet die nächste.</translation>
    </message>
    <message>
        <source>Campa&amp;ign…</source>
        <translation>&amp;Kampagne…</translation>
    </message>
    <message>
        <source>The campaign…</source>
        <translation>Die Kampagne…</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>{battle} · {date}</source>
        <translation>{battle} · {date}</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <translation>Ihr Ziel: {goal}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Only an unedited battle that is fought in the campaign moves it on.</source>
        <translation>Nur eine unbearbeitete, in der Kampagne geschlagene Schlacht bringt diese voran.</translation>
    </message>
    <message>
        <source>The win was not recorded. {cause} Once that is put right, open this game again.</source>
        <translation>Der Sieg wurde nicht vermerkt. {cause} Öffnen Sie dieses Spiel erneut, sobald das behoben ist.</translation>
    </message>
    <message>
        <source>Next: {battle}</source>
        <translation>Weiter: {battle}</translation>
    </message>
    <message>
        <source>{result}

{news}</source>
        <translation>{result}

{news}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>New here</source>
        <translation>Neu dabei</translation>
    </message>
    <message>
        <source>{side} (you) {points} BP</source>
        <translation>{side} (Sie) {points} BP</translation>
    </message>
    <message>
        <source>{side} {points} BP</source>
        <translation>{side} {points} BP</translation>
    </message>
    <message>
        <source>The commander of all time</source>
        <translation>Der Feldherr aller Zeiten</translation>
    </message>
    <message>
        <source>{score} on {level}</source>
        <translation>{score} auf Stufe „{level}“</translation>
    </message>
    <message>
        <source>Close the book</source>
        <translation>Das Buch schließen</translation>
    </message>
    <message>
        <source>The campaign of Battles in Time</source>
        <translation>Die Kampagne von Battles in Time</translation>
    </message>
    <message>
        <source>To battle</source>
        <translation>In die Schlacht</translation>
    </message>
    <message>
        <source>Single b&amp;attle</source>
        <translation>Einzel&amp;schlacht</translation>
    </message>
    <message>
        <source>Any battle, locked or not. Winning it does not move the campaign on.</source>
        <translation>Jede Schlacht, ob gesperrt oder nicht. Ein Sieg bringt die Kampagne nicht voran.</translation>
    </message>
    <message>
        <source>&amp;Start over…</source>
        <translation>&amp;Neu beginnen…</translation>
    </message>
    <message>
        <source>Forget every win and score.</source>
        <translation>Alle Siege und Punkte vergessen.</translation>
    </message>
    <message>
        <source>The &amp;ending</source>
        <translation>Das &amp;Ende</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Noch einmal lesen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Every win is kept.</source>
        <translation>Jeder Sieg bleibt erhalten.</translation>
    </message>
    <message>
        <source>The trial of the ages</source>
        <translation>Die Prüfung der Zeitalter</translation>
    </message>
    <message>
        <source>&amp;Foes</source>
        <translation>&amp;Gegner</translation>
    </message>
    <message>
        <source>{won} of {battles} battles won</source>
        <translation>{won} von {battles} Schlachten gewonnen</translation>
    </message>
    <message>
        <source>Your progress cannot be read. Mend the file, or start over. {cause}</source>
        <translation>Ihr Fortschritt ist nicht lesbar. Reparieren Sie die Datei oder beginnen Sie neu. {cause}</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Forget every win and score, and begin again from the first battle?</source>
        <translation>Alle Siege und Punkte vergessen und wieder mit der ersten Schlacht beginnen?</translation>
    </message>
    <message>
        <source>Won on {level}
Best score {score}</source>
        <translation>Gewonnen: {level}
Bestwert {score}</translation>
    </message>
    <message>
        <source>Your next battle</source>
        <translation>Ihre nächste Schlacht</translation>
    </message>
    <message>
        <source>Locked until you win {battle}</source>
        <translation>Gesperrt bis zum Sieg: {battle}</translation>
    </message>
</context>
<context>
    <name>cities</name>
    <message>
        <source>&amp;Governor</source>
        <translation>&amp;Statthalter</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Bauliste</translation>
    </message>
    <message>
        <source>Orders for new &amp;units</source>
        <translation>Befehle für neue &amp;Einheiten</translation>
    </message>
    <message>
        <source>Copy the plans of {city}</source>
        <translation>Pläne von {city} kopieren</translation>
    </message>
    <message>
        <source>They replace each city’s own. Types that a city cannot build are left out.</source>
        <translation>Sie ersetzen die Pläne jeder Stadt. Typen, die eine Stadt nicht bauen kann, entfallen.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Cities to copy to</source>
        <translation>Städte, in die kopiert wird</translation>
    </message>
    <message>
        <source>New units of {city}: click the place, or use the direction keys and Enter.</source>
        <translation>Neue Einheiten aus {city}: Klicken Sie auf den Ort, oder nutzen Sie Richtungstasten und Eingabe.</translation>
    </message>
    <message>
        <source>New units of {city}: click the unit that they are to escort.</source>
        <translation>Neue Einheiten aus {city}: Klicken Sie auf die Einheit, die sie geleiten sollen.</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Sammelpunkt</translation>
    </message>
    <message>
        <source>Send each unit that the city builds to a place, or aboard a ship there</source>
        <translation>Jede in der Stadt gebaute Einheit an einen Ort oder dort an Bord eines Schiffs schicken</translation>
    </message>
    <message>
        <source>Clear orders for new units</source>
        <translation>Befehle für neue Einheiten löschen</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Städte.</translation>
    </message>
    <message>
        <source>This city gives its new units no orders.</source>
        <translation>Diese Stadt gibt neuen Einheiten keine Befehle.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Wählen Sie eine Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>{type}: {order}</source>
        <translation>{type}: {order}</translation>
    </message>
    <message>
        <source>{type}: join {group} and {order}</source>
        <translation>{type}: {group} beitreten und {order}</translation>
    </message>
    <message>
        <source>{types}, and round again</source>
        <translation>{types}, dann von vorn</translation>
    </message>
    <message>
        <source>yet to choose</source>
        <translation>noch offen</translation>
    </message>
    <message>
        <source>Governor ({aim}): {choice}.</source>
        <translation>Statthalter ({aim}): {choice}.</translation>
    </message>
    <message>
        <source>Next: {queue}.</source>
        <translation>Danach: {queue}.</translation>
    </message>
    <message>
        <source>New units. {orders}.</source>
        <translation>Neue Einheiten. {orders}.</translation>
    </message>
    <message>
        <source>a unit that is lost</source>
        <translation>eine verlorene Einheit</translation>
    </message>
    <message>
        <source>Select one of your cities</source>
        <translation>Wählen Sie eine Ihrer Städte</translation>
    </message>
    <message>
        <source>City plans</source>
        <translation>Stadtplanung</translation>
    </message>
    <message>
        <source>Governor for new cities</source>
        <translation>Statthalter für neue Städte</translation>
    </message>
    <message>
        <source>The governor’s decisions</source>
        <translation>Entscheidungen des Statthalters</translation>
    </message>
    <message>
        <source>Orders for new units</source>
        <translation>Befehle für neue Einheiten</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Copy to…</source>
        <translation>Kopieren nach…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Statthalter</translation>
    </message>
    <message>
        <source>Choose a line in the city’s plans that can go there.</source>
        <translation>Wählen Sie eine Zeile der Stadtplanung, die dorthin rücken kann.</translation>
    </message>
    <message>
        <source>The city’s queue, its governor, and orders for its new units</source>
        <translation>Bauliste und Statthalter der Stadt sowie Befehle für ihre neuen Einheiten</translation>
    </message>
    <message>
        <source>Move up the queue</source>
        <translation>In der Bauliste nach oben</translation>
    </message>
    <message>
        <source>Move down the queue</source>
        <translation>In der Bauliste nach unten</translation>
    </message>
    <message>
        <source>Remove from the plans</source>
        <translation>Aus den Plänen entfernen</translation>
    </message>
    <message>
        <source>{type}: {when}</source>
        <translation>{type}: {when}</translation>
    </message>
    <message>
        <source>Add what is to be built next.</source>
        <translation>Fügen Sie hinzu, was als Nächstes gebaut wird.</translation>
    </message>
    <message>
        <source>They ask for orders.</source>
        <translation>Sie fragen nach Befehlen.</translation>
    </message>
    <message>
        <source>New cities get</source>
        <translation>Neue Städte</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Bauliste</translation>
    </message>
    <message>
        <source>New units</source>
        <translation>Neue Einheiten</translation>
    </message>
    <message>
        <source>Turn {turn}: {choice}</source>
        <translation>Runde {turn}: {choice}</translation>
    </message>
    <message>
        <source>Also join a group</source>
        <translation>Auch einer Gruppe beitreten</translation>
    </message>
    <message>
        <source>For one type</source>
        <translation>Für einen Typ</translation>
    </message>
    <message numerus="yes">
        <source>Copied to %n cities.</source>
        <translation>
            <numerusform>In %n Stadt kopiert.</numerusform>
            <numerusform>In %n Städte kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Latest choice</source>
        <translation>Letzte Wahl</translation>
    </message>
    <message>
        <source>Governors</source>
        <translation>Statthalter</translation>
    </message>
    <message>
        <source>Your cities and their plans will be listed here.</source>
        <translation>Hier erscheinen Ihre Städte und deren Pläne.</translation>
    </message>
    <message>
        <source>Cities with a governor or a queue: {planned} of {all}</source>
        <translation>Städte mit Statthalter oder Bauliste: {planned} von {all}</translation>
    </message>
    <message>
        <source>No governor</source>
        <translation>Kein Statthalter</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Expansion</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>You choose what the city builds.</source>
        <translation>Sie wählen, was die Stadt baut.</translation>
    </message>
    <message>
        <source>Builds whatever the war most needs, as a computer player would.</source>
        <translation>Baut, was der Krieg am meisten verlangt, wie ein Computerspieler.</translation>
    </message>
    <message>
        <source>Builds for the safety of this city.</source>
        <translation>Baut für die Sicherheit dieser Stadt.</translation>
    </message>
    <message>
        <source>Builds what finds and takes new cities.</source>
        <translation>Baut, was neue Städte findet und erobert.</translation>
    </message>
    <message>
        <source>Builds ships. In a city with no way to the sea, it is balanced.</source>
        <translation>Baut Schiffe. Ohne Zugang zum Meer baut er ausgewogen.</translation>
    </message>
    <message>
        <source>Has first call on money for research, and builds only fuel and guards.</source>
        <translation>Hat Vorrang beim Geld für Forschung und baut nur Tanklager und Wachen.</translation>
    </message>
    <message>
        <source>Ask for orders</source>
        <translation>Nach Befehlen fragen</translation>
    </message>
    <message>
        <source>Go to a rally point…</source>
        <translation>Zu einem Sammelpunkt…</translation>
    </message>
    <message>
        <source>Patrol to…</source>
        <translation>Patrouille nach…</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Survey round…</source>
        <translation>Sondieren um…</translation>
    </message>
    <message>
        <source>Escort…</source>
        <translation>Geleiten…</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Wache halten</translation>
    </message>
    <message>
        <source>Defend the city</source>
        <translation>Stadt verteidigen</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Eingraben</translation>
    </message>
    <message>
        <source>Wait for cargo</source>
        <translation>Auf Fracht warten</translation>
    </message>
    <message>
        <source>ask for orders</source>
        <translation>nach Befehlen fragen</translation>
    </message>
    <message>
        <source>go to {object}</source>
        <translation>nach {object} ziehen</translation>
    </message>
    <message>
        <source>patrol to {object}</source>
        <translation>nach {object} patrouillieren</translation>
    </message>
    <message>
        <source>explore</source>
        <translation>erkunden</translation>
    </message>
    <message>
        <source>survey round {object}</source>
        <translation>um {object} sondieren</translation>
    </message>
    <message>
        <source>escort {object}</source>
        <translation>{object} geleiten</translation>
    </message>
    <message>
        <source>stand sentry</source>
        <translation>Wache halten</translation>
    </message>
    <message>
        <source>defend the city</source>
        <translation>die Stadt verteidigen</translation>
    </message>
    <message>
        <source>dig in</source>
        <translation>eingraben</translation>
    </message>
    <message>
        <source>wait for cargo</source>
        <translation>auf Fracht warten</translation>
    </message>
    <message>
        <source>{subject}, because an enemy is near</source>
        <translation>{subject}, weil ein Feind nahe ist</translation>
    </message>
    <message>
        <source>{subject}, to defend the city</source>
        <translation>{subject}, um die Stadt zu verteidigen</translation>
    </message>
    <message>
        <source>{subject}, because the city is short of fuel</source>
        <translation>{subject}, weil der Stadt Treibstoff fehlt</translation>
    </message>
    <message>
        <source>{subject}, because you have too few scouts</source>
        <translation>{subject}, weil Sie zu wenige Späher haben</translation>
    </message>
    <message>
        <source>{subject}, as the best value for the front</source>
        <translation>{subject}, als beste Wahl für die Front</translation>
    </message>
    <message>
        <source>{subject}, to take and hold more ground</source>
        <translation>{subject}, um mehr Boden zu gewinnen und zu halten</translation>
    </message>
    <message>
        <source>{subject}, to carry troops overseas</source>
        <translation>{subject}, um Truppen übers Meer zu bringen</translation>
    </message>
    <message>
        <source>{subject}, because the fleet has too few</source>
        <translation>{subject}, weil die Flotte zu wenige hat</translation>
    </message>
    <message>
        <source>{subject}, because the air force has too few</source>
        <translation>{subject}, weil die Luftstreitkräfte zu wenige haben</translation>
    </message>
    <message>
        <source>{subject} again, to save retooling</source>
        <translation>Erneut {subject}, um die Umrüstung zu sparen</translation>
    </message>
    <message>
        <source>Research in {subject}, as the cheapest level on offer</source>
        <translation>Forschung in {subject}, als günstigste verfügbare Stufe</translation>
    </message>
    <message>
        <source>Nothing more, to save money and resources</source>
        <translation>Nichts weiter, um Geld und Rohstoffe zu sparen</translation>
    </message>
    <message>
        <source>Nothing more is needed now</source>
        <translation>Derzeit wird nichts weiter gebraucht</translation>
    </message>
    <message>
        <source>{subject}, by your order</source>
        <translation>{subject}, auf Ihren Befehl</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>A computer player is to act: call play() first.</source>
        <translation>Ein Computerspieler ist am Zug: Rufen Sie zuerst play() auf.</translation>
    </message>
    <message>
        <source>A map leaves no world to generate with a size or a preset.</source>
        <translation>Mit einer Karte gibt es keine Welt, die sich mit Größe oder Vorlage erzeugen ließe.</translation>
    </message>
    <message>
        <source>The name of the picture must end in .png or .bmp.</source>
        <translation>Der Name des Bilds muss auf .png oder .bmp enden.</translation>
    </message>
    <message>
        <source>Saved a map of {width}x{height} tiles as {file}</source>
        <translation>Karte mit {width}x{height} Feldern als {file} gespeichert</translation>
    </message>
    <message>
        <source>rexqt is no longer on your desktop.</source>
        <translation>rexqt wurde von Ihrem Desktop entfernt.</translation>
    </message>
    <message>
        <source>Saved games and maps now open with a double click. Repeat this if rexqt moves.</source>
        <translation>Spielstände und Karten öffnen sich jetzt per Doppelklick. Wiederholen Sie dies, wenn rexqt verschoben wird.</translation>
    </message>
    <message>
        <source>--patience is a number of minutes, from 0.</source>
        <translation>--patience ist eine Anzahl Minuten, ab 0.</translation>
    </message>
    <message>
        <source>{player}: {code}</source>
        <translation>{player}: {code}</translation>
    </message>
    <message>
        <source>Hosting {game} at turn {turn}. Send each person their own line. Ctrl+C stops.</source>
        <translation>{game} wird ab Runde {turn} gehostet. Senden Sie jeder Person ihre eigene Zeile. Strg+C beendet.</translation>
    </message>
    <message>
        <source>Only this computer can join. For others, add --listen 0.0.0.0</source>
        <translation>Nur dieser Computer kann beitreten. Für andere ergänzen Sie --listen 0.0.0.0</translation>
    </message>
    <message>
        <source>a saved game or a map</source>
        <translation>ein Spielstand oder eine Karte</translation>
    </message>
    <message>
        <source>secret until the game is over</source>
        <translation>geheim bis zum Spielende</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>yes, in the game editor</source>
        <translation>ja, im Spieleditor</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Landmasses</source>
        <translation>Landmassen</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startplätze</translation>
    </message>
    <message>
        <source>Saved a map from seed {seed}, with fairness {score:.2f}, as {file}</source>
        <translation>Karte aus Startwert {seed} mit Fairness {score:.2f} als {file} gespeichert</translation>
    </message>
    <message>
        <source>Saved a new game of {game}, from seed {seed}, as {file}</source>
        <translation>Neue Partie {game} aus Startwert {seed} als {file} gespeichert</translation>
    </message>
    <message>
        <source>It is a letter for {player}, who plays first.</source>
        <translation>Es ist ein Brief für {player} (zuerst am Zug).</translation>
    </message>
    <message>
        <source>The log leads to the saved game. Commands: {commands}. State: {state}</source>
        <translation>Das Protokoll führt zum Spielstand. Befehle: {commands}. Zustand: {state}</translation>
    </message>
    <message>
        <source>Until the game is over, only your own side can be shown.</source>
        <translation>Bis zum Spielende kann nur Ihre eigene Seite gezeigt werden.</translation>
    </message>
    <message>
        <source>Saved a time-lapse as {file}. Frames: {frames}.</source>
        <translation>Zeitraffer als {file} gespeichert. Bilder: {frames}.</translation>
    </message>
    <message>
        <source>{file}: warning: {text}</source>
        <translation>{file}: Warnung: {text}</translation>
    </message>
    <message>
        <source>{file}: valid rules for {game}.</source>
        <translation>{file}: gültige Regeln für {game}.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>ms a turn</source>
        <translation>ms pro Runde</translation>
    </message>
    <message>
        <source>{percent}% interval</source>
        <translation>{percent}-%-Intervall</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch offen</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>A human cannot play in a simulation. Choose from: {bots}; or use rexqt new.</source>
        <translation>In einer Simulation kann kein Mensch spielen. Zur Wahl stehen: {bots}; oder nutzen Sie rexqt new.</translation>
    </message>
    <message>
        <source>The {bot} computer player stood in for the people in this game.</source>
        <translation>Der Computerspieler {bot} hat die Menschen in diesem Spiel vertreten.</translation>
    </message>
    <message>
        <source>There is no display for a window. See rexqt --help for what needs none.</source>
        <translation>Es gibt kein Display für ein Fenster. Was ohne auskommt, zeigt rexqt --help.</translation>
    </message>
    <message>
        <source>Qt cannot be loaded, so there can be no window: {reason}.</source>
        <translation>Qt lässt sich nicht laden, daher gibt es kein Fenster: {reason}.</translation>
    </message>
    <message>
        <source>Qt cannot open a window: {reason}</source>
        <translation>Qt kann kein Fenster öffnen: {reason}</translation>
    </message>
    <message>
        <source>Name a bot as module:function, such as raider:play, not as &apos;{name}&apos;.</source>
        <translation>Geben Sie einen Bot als Modul:Funktion an, etwa raider:play, nicht als „{name}“.</translation>
    </message>
    <message>
        <source>The bot {name} cannot be imported. {fault}</source>
        <translation>Der Bot {name} lässt sich nicht importieren. {fault}</translation>
    </message>
    <message>
        <source>{file} has no function called {function}.</source>
        <translation>{file} hat keine Funktion namens {function}.</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. If you trust it, add --bot {name}</source>
        <translation>Der Bot {name} hat einen Platz in diesem Spiel. Wenn Sie ihm vertrauen, ergänzen Sie --bot {name}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>{game} is not played on a map, so it takes no {option}.</source>
        <translation>{game} wird nicht auf einer Karte gespielt und kennt daher kein {option}.</translation>
    </message>
</context>
<context>
    <name>client</name>
    <message>
        <source>rexqt is an independent work: it follows the rules of their manuals, and holds none of their code, art or text.</source>
        <translation>rexqt ist ein eigenständiges Werk: Es folgt den Regeln ihrer Handbücher und enthält nichts von ihrem Code, ihrer Grafik oder ihrem Text.</translation>
    </message>
    <message>
        <source>The Earth maps come from NOAA’s ETOPO relief data, which is in the public domain.</source>
        <translation>Die Erdkarten beruhen auf den gemeinfreien ETOPO-Reliefdaten der NOAA.</translation>
    </message>
    <message>
        <source>Its windows are drawn by Qt, through PySide6, under the GNU LGPL version 3.</source>
        <translation>Die Fenster zeichnet Qt über PySide6, unter der GNU LGPL Version 3.</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>Alle Sprachen außer Englisch sind von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>Über rexqt</translation>
    </message>
    <message>
        <source>Free software, under the MIT licence</source>
        <translation>Freie Software unter der MIT-Lizenz</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>The game was not opened</source>
        <translation>Das Spiel wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>The game was not started</source>
        <translation>Das Spiel wurde nicht gestartet</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. It is a program, so it is run only if you start rexqt with this file and --bot {name}</source>
        <translation>Der Bot {name} hat einen Platz in diesem Spiel. Als Programm wird er nur ausgeführt, wenn Sie rexqt mit dieser Datei und --bot {name} starten</translation>
    </message>
    <message>
        <source>Let the computer take its seat</source>
        <translation>Computer übernimmt den Platz</translation>
    </message>
    <message>
        <source>A bot is missing</source>
        <translation>Ein Bot fehlt</translation>
    </message>
    <message>
        <source>A bot has failed, and will only end its rounds</source>
        <translation>Ein Bot ist ausgefallen und beendet nur noch seine Züge</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz übernehmen</translation>
    </message>
    <message>
        <source>Only computers play in this game. Whose place will you take?</source>
        <translation>In diesem Spiel spielen nur Computer. Wessen Platz übernehmen Sie?</translation>
    </message>
    <message>
        <source>Play as {player}</source>
        <translation>Als {player} spielen</translation>
    </message>
    <message>
        <source>Accept the offer to resign</source>
        <translation>Kapitulation annehmen</translation>
    </message>
    <message>
        <source>{rivals} can see no way left to win. Accept, and the victory is yours now.</source>
        <translation>Für {rivals} ist kein Sieg mehr in Sicht. Nehmen Sie an, gehört der Sieg sofort Ihnen.</translation>
    </message>
    <message>
        <source>If you play on you will not be asked again, but you can still accept from the Game menu.</source>
        <translation>Wenn Sie weiterspielen, werden Sie nicht erneut gefragt, können aber im Menü „Spiel“ noch annehmen.</translation>
    </message>
    <message>
        <source>An offer to resign</source>
        <translation>Ein Kapitulationsangebot</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Your rivals are not offering to resign.</source>
        <translation>Ihre Gegner bieten keine Kapitulation an.</translation>
    </message>
    <message>
        <source>Unsaved work was found</source>
        <translation>Ungespeicherte Arbeit gefunden</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your unsaved work is backed up, and is offered if the editor stops.</source>
        <translation>Ihre ungespeicherte Arbeit wird gesichert und nach einem Absturz des Editors angeboten.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be backed up. {cause}</source>
        <translation>Ungespeicherte Arbeit kann nicht gesichert werden. {cause}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Planned moves</source>
        <translation>Geplante Märsche</translation>
    </message>
    <message>
        <source>Enemy reach</source>
        <translation>Feindreichweite</translation>
    </message>
    <message>
        <source>Go by several points. Shift-click on the map does the same</source>
        <translation>Über mehrere Punkte ziehen. Umschalt+Klick auf die Karte tut dasselbe</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Gesture, mark or key</source>
        <translation>Geste, Zeichen oder Taste</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Runde</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Befehle</translation>
    </message>
    <message>
        <source>&amp;Standing orders</source>
        <translation>&amp;Daueraufträge</translation>
    </message>
    <message>
        <source>&amp;Missions</source>
        <translation>&amp;Einsätze</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Runde beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n units are in danger</source>
        <translation>
            <numerusform>%n Einheit in Gefahr</numerusform>
            <numerusform>%n Einheiten in Gefahr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city alarms</source>
        <translation>
            <numerusform>%n Stadtalarm</numerusform>
            <numerusform>%n Stadtalarme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units have stopped</source>
        <translation>
            <numerusform>%n Einheit hat angehalten</numerusform>
            <numerusform>%n Einheiten haben angehalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sentries have woken</source>
        <translation>
            <numerusform>%n Wache ist erwacht</numerusform>
            <numerusform>%n Wachen sind erwacht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missions need you</source>
        <translation>
            <numerusform>%n Einsatz braucht Sie</numerusform>
            <numerusform>%n Einsätze brauchen Sie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities are idle</source>
        <translation>
            <numerusform>%n Stadt ist untätig</numerusform>
            <numerusform>%n Städte sind untätig</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>S&amp;tadt</translation>
    </message>
    <message numerus="yes">
        <source>It stops for fuel %n times</source>
        <translation>
            <numerusform>%n Tankstopp</numerusform>
            <numerusform>%n Tankstopps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n Schritt: Ankunft in Runde {turn}</numerusform>
            <numerusform>%n Schritte: Ankunft in Runde {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: once round by turn {turn}</source>
        <translation>
            <numerusform>%n Schritt: ein Umlauf bis Runde {turn}</numerusform>
            <numerusform>%n Schritte: ein Umlauf bis Runde {turn}</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Bis hierher und zurück patrouillieren</translation>
    </message>
    <message>
        <source>Keep an area in sight, going to the ground that is longest unseen</source>
        <translation>Ein Gebiet im Blick behalten und stets das am längsten Ungesehene ansteuern</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Sondieren</translation>
    </message>
    <message>
        <source>Keep beside another unit, and leave it only to refuel</source>
        <translation>Bei einer anderen Einheit bleiben und sie nur zum Tanken verlassen</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Geleit</translation>
    </message>
    <message>
        <source>Set its order aside until you resume it</source>
        <translation>Den Befehl zurückstellen, bis Sie ihn fortsetzen</translation>
    </message>
    <message>
        <source>Take up the order that was paused or interrupted</source>
        <translation>Den pausierten oder unterbrochenen Befehl wieder aufnehmen</translation>
    </message>
    <message>
        <source>Patrol: click the far end. Shift-click or Shift+Enter adds a point first.</source>
        <translation>Patrouille: Klicken Sie auf das ferne Ende. Umschalt+Klick oder Umschalt+Eingabe setzt zuvor einen Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>Go here by %n waypoints</source>
        <translation>
            <numerusform>Über %n Wegpunkt hierher</numerusform>
            <numerusform>Über %n Wegpunkte hierher</numerusform>
        </translation>
    </message>
    <message>
        <source>Go here</source>
        <translation>Hierher</translation>
    </message>
    <message numerus="yes">
        <source>Patrol round %n points</source>
        <translation>
            <numerusform>Patrouille über %n Punkt</numerusform>
            <numerusform>Patrouille über %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Survey to a radius of {radius}</source>
        <translation>Im Radius {radius} sondieren</translation>
    </message>
    <message>
        <source>Survey: click the centre. For another size, shift-click it and click the edge.</source>
        <translation>Sondieren: Klicken Sie auf die Mitte. Für eine andere Größe: Umschalt+Klick darauf, dann Klick auf den Rand.</translation>
    </message>
    <message>
        <source>Choose another of your own units.</source>
        <translation>Wählen Sie eine andere Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>Escort {unit}</source>
        <translation>{unit} geleiten</translation>
    </message>
    <message>
        <source>Choose the unit to escort.</source>
        <translation>Wählen Sie die zu geleitende Einheit.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>Sie hat keine Befehle.</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} kennt keinen Weg dorthin.</translation>
    </message>
    <message>
        <source>{unit} would have nowhere to go: the points are too close.</source>
        <translation>{unit} hätte kein Ziel: Die Punkte liegen zu nah beieinander.</translation>
    </message>
    <message>
        <source>{unit} could not do that and get back to fuel.</source>
        <translation>{unit} käme danach nicht mehr zum Tanken zurück.</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} hat in Reichweite nichts mehr zu erkunden.</translation>
    </message>
    <message>
        <source>{unit} can reach nothing there that is left to survey.</source>
        <translation>{unit} erreicht dort nichts, was noch zu sondieren wäre.</translation>
    </message>
    <message>
        <source>{unit} has nothing to escort.</source>
        <translation>{unit} hat nichts zu geleiten.</translation>
    </message>
    <message>
        <source>surveying round {place}</source>
        <translation>sondiert um {place}</translation>
    </message>
    <message numerus="yes">
        <source>on a patrol of %n points, next {place}</source>
        <translation>
            <numerusform>auf Patrouille über %n Punkt, als Nächstes {place}</numerusform>
            <numerusform>auf Patrouille über %n Punkte, als Nächstes {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>a unit that is gone</source>
        <translation>eine verschwundene Einheit</translation>
    </message>
    <message>
        <source>escorting {unit}</source>
        <translation>geleitet {unit}</translation>
    </message>
    <message>
        <source>away for repair</source>
        <translation>unterwegs zur Reparatur</translation>
    </message>
    <message>
        <source>away to refuel</source>
        <translation>unterwegs zum Tanken</translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>{duty}; first to refuel at {place}</source>
        <translation>{duty}; tankt zuerst bei {place}</translation>
    </message>
    <message>
        <source>Paused ({former})</source>
        <translation>Pausiert ({former})</translation>
    </message>
    <message>
        <source>{now}, then {former}</source>
        <translation>{now}, dann {former}</translation>
    </message>
    <message>
        <source>{now} (set aside: {former})</source>
        <translation>{now} (zurückgestellt: {former})</translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>unterwegs nach {place}</translation>
    </message>
    <message numerus="yes">
        <source>going to {place} by %n waypoints</source>
        <translation>
            <numerusform>über %n Wegpunkt nach {place}</numerusform>
            <numerusform>über %n Wegpunkte nach {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>No march or mission is under way.</source>
        <translation>Es läuft weder ein Marsch noch ein Einsatz.</translation>
    </message>
    <message numerus="yes">
        <source>Paused %n orders. [[Ctrl+Shift+R]] resumes all.</source>
        <translation>
            <numerusform>%n Befehl pausiert. [[Ctrl+Shift+R]] setzt alle fort.</numerusform>
            <numerusform>%n Befehle pausiert. [[Ctrl+Shift+R]] setzt alle fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause all orders</source>
        <translation>Alle Befehle pausieren</translation>
    </message>
    <message numerus="yes">
        <source>Resumed %n orders.</source>
        <translation>
            <numerusform>%n Befehl fortgesetzt.</numerusform>
            <numerusform>%n Befehle fortgesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order is paused.</source>
        <translation>Kein Befehl ist pausiert.</translation>
    </message>
    <message>
        <source>Resume all orders</source>
        <translation>Alle Befehle fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n orders. [[Ctrl+Z]] undoes that.</source>
        <translation>
            <numerusform>%n Befehl aufgehoben. [[Ctrl+Z]] macht das rückgängig.</numerusform>
            <numerusform>%n Befehle aufgehoben. [[Ctrl+Z]] macht das rückgängig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop all orders</source>
        <translation>Alle Befehle aufheben</translation>
    </message>
    <message>
        <source>{count} could not. {why}</source>
        <translation>Bei {count} nicht möglich. {why}</translation>
    </message>
    <message>
        <source>Combat ledger</source>
        <translation>Kampfbuch</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Your luck so far</source>
        <translation>Ihr bisheriges Glück</translation>
    </message>
    <message>
        <source>Each fight will be listed here, with its odds and its result.</source>
        <translation>Hier erscheint jeder Kampf mit Chancen und Ergebnis.</translation>
    </message>
    <message>
        <source>The ledger of your fights: their odds, their results and your luck</source>
        <translation>Das Buch Ihrer Kämpfe: Chancen, Ergebnisse und Ihr Glück</translation>
    </message>
    <message>
        <source>Your attacks: {ours}. Attacks on you: {theirs}. {luck}</source>
        <translation>Ihre Angriffe: {ours}. Angriffe auf Sie: {theirs}. {luck}</translation>
    </message>
    <message>
        <source>It is too early to speak of luck.</source>
        <translation>Es ist zu früh, um von Glück zu sprechen.</translation>
    </message>
    <message>
        <source>Your fights have gone about as the odds said they would.</source>
        <translation>Ihre Kämpfe verliefen etwa so, wie die Chancen erwarten ließen.</translation>
    </message>
    <message>
        <source>a little lucky</source>
        <translation>etwas Glück</translation>
    </message>
    <message>
        <source>very lucky</source>
        <translation>viel Glück</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this well in {share}.</source>
        <translation>Sie hatten {how}: Faire Würfel fallen in {share} so gut.</translation>
    </message>
    <message>
        <source>a little unlucky</source>
        <translation>etwas Pech</translation>
    </message>
    <message>
        <source>very unlucky</source>
        <translation>viel Pech</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this badly in {share}.</source>
        <translation>Sie hatten {how}: Faire Würfel fallen in {share} so schlecht.</translation>
    </message>
    <message>
        <source>about one game in {games}</source>
        <translation>etwa einem von {games} Spielen</translation>
    </message>
    <message>
        <source>less than one game in {games}</source>
        <translation>weniger als einem von {games} Spielen</translation>
    </message>
    <message>
        <source>Stopped, and the turn goes on. The orders stand: [[Ctrl+Shift+O]] pauses them all.</source>
        <translation>Angehalten, die Runde geht weiter. Die Befehle bleiben: [[Ctrl+Shift+O]] pausiert alle.</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Nächste Einheit</translation>
    </message>
    <message>
        <source>Run standing orders</source>
        <translation>Daueraufträge ausführen</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Keine Einheit braucht Befehle.</translation>
    </message>
    <message>
        <source>No unit on the march has moves left.</source>
        <translation>Keine marschierende Einheit hat noch Bewegung.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Woke</source>
        <translation>Erwacht</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Idle city</source>
        <translation>Untätige Stadt</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Nothing needs you. What does will be listed here, most urgent first.</source>
        <translation>Nichts steht an. Was ansteht, erscheint hier, das Dringendste zuerst.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Bring back what was dismissed</source>
        <translation>Ausgeblendetes zurückholen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Take the selected lines off the list (Del). Enter goes to one.</source>
        <translation>Die gewählten Zeilen von der Liste nehmen (Entf). Eingabe springt zu einer.</translation>
    </message>
    <message>
        <source>Bring back {count}</source>
        <translation>{count} zurückholen</translation>
    </message>
    <message>
        <source>{unit} has no orders.</source>
        <translation>{unit} hat keine Befehle.</translation>
    </message>
    <message numerus="yes">
        <source>%n units have no orders.</source>
        <translation>
            <numerusform>%n Einheit hat keine Befehle.</numerusform>
            <numerusform>%n Einheiten haben keine Befehle.</numerusform>
        </translation>
    </message>
    <message>
        <source>— Turn {turn} —</source>
        <translation>— Runde {turn} —</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} ist ausgeschieden.</translation>
    </message>
    <message>
        <source>{player} has resigned.</source>
        <translation>{player} hat aufgegeben.</translation>
    </message>
    <message>
        <source>Solid line, dashed line</source>
        <translation>Durchgezogene, gestrichelte Linie</translation>
    </message>
    <message>
        <source>A planned move: this turn’s part, and the rest</source>
        <translation>Eine geplante Bewegung: der Teil dieser Runde und der Rest</translation>
    </message>
    <message>
        <source>Red hatching</source>
        <translation>Rote Schraffur</translation>
    </message>
    <message>
        <source>Known enemies could attack here in their next turn</source>
        <translation>Hier könnten bekannte Feinde in ihrer nächsten Runde angreifen</translation>
    </message>
    <message>
        <source>Red dashes, gold dashes</source>
        <translation>Rote, goldene Striche</translation>
    </message>
    <message>
        <source>How far its fuel goes: one way, and there and back</source>
        <translation>Wie weit der Treibstoff reicht: einfach sowie hin und zurück</translation>
    </message>
    <message>
        <source>Planned moves: solid for this turn, dashed for later ones.</source>
        <translation>Geplante Bewegungen: durchgezogen für diese Runde, gestrichelt für spätere.</translation>
    </message>
    <message>
        <source>Hatching: what enemies seen this turn or last could attack next.</source>
        <translation>Schraffur: was in dieser oder der letzten Runde gesehene Feinde als Nächstes angreifen könnten.</translation>
    </message>
    <message>
        <source>Red dashes: as far as the selected unit’s fuel goes. Gold: there and back.</source>
        <translation>Rote Striche: So weit reicht der Treibstoff der gewählten Einheit. Gold: hin und zurück.</translation>
    </message>
    <message>
        <source>Fuel range</source>
        <translation>Treibstoffreichweite</translation>
    </message>
    <message>
        <source>R&amp;eports</source>
        <translation>Beri&amp;chte</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Tasten ändern</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>Standardtaste</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, and then press its new key.</source>
        <translation>Klicken Sie auf einen Befehl (oder drücken Sie darauf Eingabe), und drücken Sie dann die neue Taste.</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Zu den Standardtasten zurückkehren?</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Drücken Sie die neue Taste für „{command}“.</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>{key} is kept for the map, the panels or the menus. Press another.</source>
        <translation>{key} ist für Karte, Bereiche oder Menüs reserviert. Drücken Sie eine andere.</translation>
    </message>
    <message>
        <source>{key} belongs to “{command}”. Press Enter to take it over, or another key.</source>
        <translation>{key} gehört zu „{command}“. Übernehmen Sie sie mit Eingabe, oder drücken Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>Named groups will be listed here.</source>
        <translation>Hier erscheinen benannte Gruppen.</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Neue Gruppe…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>{count} {type}</source>
        <translation>{count}&#xa0;×&#xa0;{type}</translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>To give one order to many, hold Shift and drag a box round them, or use the Select menu.</source>
        <translation>Für einen Befehl an viele ziehen Sie mit Umschalt einen Rahmen um sie, oder nutzen Sie das Menü „Auswahl“.</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Gruppe {number}</translation>
    </message>
    <message>
        <source>That order is for one unit at a time.</source>
        <translation>Dieser Befehl gilt nur für einzelne Einheiten.</translation>
    </message>
    <message>
        <source>{failed} of {count} could not:</source>
        <translation>Bei {failed} von {count} nicht möglich:</translation>
    </message>
    <message>
        <source>{unit}: {why}</source>
        <translation>{unit}: {why}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>und {count} weitere</translation>
    </message>
    <message>
        <source>There is no room for it there, on ground that suits it.</source>
        <translation>Dort ist kein Platz auf geeignetem Boden.</translation>
    </message>
    <message>
        <source>It cannot move.</source>
        <translation>Kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>None of them can:</source>
        <translation>Bei keiner möglich:</translation>
    </message>
    <message numerus="yes">
        <source>One order for %n units</source>
        <translation>
            <numerusform>Ein Befehl für %n Einheit</numerusform>
            <numerusform>Ein Befehl für %n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units, to spread out here</source>
        <translation>
            <numerusform>%n Einheit hierher schicken</numerusform>
            <numerusform>%n Einheiten hierher schicken und verteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>These will stay behind:</source>
        <translation>Diese bleiben zurück:</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>&amp;By number</source>
        <translation>Nach &amp;Nummer</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Select the units in a box; with Ctrl, add them</source>
        <translation>Einheiten im Rahmen wählen; mit Strg hinzufügen</translation>
    </message>
    <message>
        <source>Shift-click a unit</source>
        <translation>Umschalt+Klick auf Einheit</translation>
    </message>
    <message>
        <source>Add it to the selection, or take it out</source>
        <translation>Zur Auswahl hinzufügen oder daraus entfernen</translation>
    </message>
    <message>
        <source>Double-click a unit</source>
        <translation>Doppelklick auf Einheit</translation>
    </message>
    <message>
        <source>Select all of its type that are in view</source>
        <translation>Alle sichtbaren dieses Typs wählen</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation>Strg+1 bis Strg+9</translation>
    </message>
    <message>
        <source>With several selected: make them that group</source>
        <translation>Bei Mehrfachauswahl: zu dieser Gruppe machen</translation>
    </message>
    <message>
        <source>All in view</source>
        <translation>Alle sichtbaren</translation>
    </message>
    <message>
        <source>All of this type</source>
        <translation>Alle dieses Typs</translation>
    </message>
    <message>
        <source>All that need orders</source>
        <translation>Alle ohne Befehl</translation>
    </message>
    <message>
        <source>A box of units</source>
        <translation>Einheiten im Rahmen</translation>
    </message>
    <message>
        <source>Units one by one</source>
        <translation>Einheiten einzeln</translation>
    </message>
    <message>
        <source>Make a group…</source>
        <translation>Gruppe bilden…</translation>
    </message>
    <message>
        <source>Group {number} has no units.</source>
        <translation>Gruppe {number} hat keine Einheiten.</translation>
    </message>
    <message>
        <source>Select group {number}</source>
        <translation>Gruppe {number} wählen</translation>
    </message>
    <message>
        <source>They are now group {number}. {key} selects them.</source>
        <translation>Sie bilden jetzt Gruppe {number}. {key} wählt sie.</translation>
    </message>
    <message>
        <source>No unit of yours that can move is there.</source>
        <translation>Dort steht keine Ihrer beweglichen Einheiten.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>All nine groups are in use. Dissolve one, or replace it with Ctrl and its digit.</source>
        <translation>Alle neun Gruppen sind belegt. Lösen Sie eine auf, oder ersetzen Sie sie mit Strg und ihrer Ziffer.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>Select %n units</source>
        <translation>
            <numerusform>%n Einheit wählen</numerusform>
            <numerusform>%n Einheiten wählen</numerusform>
        </translation>
    </message>
    <message>
        <source>One corner of the box</source>
        <translation>Eine Ecke des Rahmens</translation>
    </message>
    <message>
        <source>Name two corners: drag, or use the direction keys and Enter.</source>
        <translation>Bestimmen Sie zwei Ecken: durch Ziehen oder mit Richtungstasten und Eingabe.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Enter adds the unit under the cursor, or leaves it out. Esc ends.</source>
        <translation>Eingabe wählt die Einheit unter dem Cursor an oder ab. Esc beendet.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>Spalte {column}, Zeile {row}</translation>
    </message>
    <message>
        <source>Click or Enter adds a waypoint: twice for the last. Or hold Shift for all but the last.</source>
        <translation>Klick oder Eingabe setzt einen Wegpunkt, zweimal den letzten. Oder halten Sie bis vor den letzten Umschalt.</translation>
    </message>
    <message>
        <source>Click to add this point</source>
        <translation>Klicken, um diesen Punkt hinzuzufügen</translation>
    </message>
    <message>
        <source>Click again to set off</source>
        <translation>Erneut klicken, um aufzubrechen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Mit dem Cursor umsehen</translation>
    </message>
    <message>
        <source>Back out: to the map, from an order, or deselect</source>
        <translation>Zurück: zur Karte, aus einem Befehl, oder abwählen</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Move the cursor, and press Enter to select or inspect.</source>
        <translation>Bewegen Sie den Cursor, und drücken Sie Eingabe zum Wählen oder Ansehen.</translation>
    </message>
    <message>
        <source>Right-click: {order}</source>
        <translation>Rechtsklick: {order}</translation>
    </message>
    <message>
        <source>Choose where they go: use the direction keys and Enter.</source>
        <translation>Wählen Sie das Ziel mit Richtungstasten und Eingabe.</translation>
    </message>
    <message>
        <source>That is the edge of the world.</source>
        <translation>Das ist der Rand der Welt.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>Sie sind nicht am Zug.</translation>
    </message>
    <message>
        <source>Enter does the same. [[E]] ends the turn at any time.</source>
        <translation>Eingabe tut dasselbe. [[E]] beendet jederzeit die Runde.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>{player} is moving…</source>
        <translation>{player} zieht…</translation>
    </message>
    <message>
        <source>Left undone</source>
        <translation>Unerledigt</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>Runde beenden?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Nicht entschieden</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Victory for {winner}</source>
        <translation>Sieg für {winner}</translation>
    </message>
    <message>
        <source>&amp;Map Editor</source>
        <translation>&amp;Karteneditor</translation>
    </message>
    <message>
        <source>Map &amp;Generator</source>
        <translation>Karten&amp;generator</translation>
    </message>
    <message>
        <source>&amp;Spec Editor</source>
        <translation>&amp;Regeleditor</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Quick Game</source>
        <translation>&amp;Schnelles Spiel</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Öffnen…</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Repla&amp;y</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Hosten…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Beitreten…</translation>
    </message>
    <message>
        <source>Invite people to play over a network.</source>
        <translation>Zu einem Spiel übers Netzwerk einladen.</translation>
    </message>
    <message>
        <source>Take up an invitation, or go back to one.</source>
        <translation>Eine Einladung annehmen oder zu einer zurückkehren.</translation>
    </message>
    <message>
        <source>Choose the players and the rules.</source>
        <translation>Spieler und Regeln wählen.</translation>
    </message>
    <message>
        <source>&amp;Edit a Saved Game…</source>
        <translation>S&amp;pielstand bearbeiten…</translation>
    </message>
    <message>
        <source>P&amp;references</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Über</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>Hier erscheinen Ihre Spiele.</translation>
    </message>
    <message>
        <source>Wargames of the 1990s, made anew</source>
        <translation>Kriegsspiele der 1990er, neu gemacht</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Ihre Spiele</translation>
    </message>
    <message>
        <source>The editor did not start</source>
        <translation>Der Editor ist nicht gestartet</translation>
    </message>
    <message>
        <source>The game cannot be edited</source>
        <translation>Das Spiel lässt sich nicht bearbeiten</translation>
    </message>
    <message>
        <source>{name}: {game}, turn {turn}</source>
        <translation>{name}: {game}, Runde {turn}</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>You have no unfinished game.</source>
        <translation>Sie haben kein unbeendetes Spiel.</translation>
    </message>
    <message>
        <source>Autosave: {players}</source>
        <translation>Autospeicherung: {players}</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (bearbeitet)</translation>
    </message>
    <message>
        <source>{game} (over)</source>
        <translation>{game} (beendet)</translation>
    </message>
    <message>
        <source>A game was interrupted</source>
        <translation>Ein Spiel wurde unterbrochen</translation>
    </message>
    <message>
        <source>rexqt stopped during turn {turn} of {game}, on {date}. It is kept as of your last command.</source>
        <translation>rexqt brach am {date} in Runde {turn} von {game} ab. Das Spiel ist bis zu Ihrem letzten Befehl erhalten.</translation>
    </message>
    <message>
        <source>The game as of your last command is in {file}</source>
        <translation>Das Spiel bis zu Ihrem letzten Befehl liegt in {file}</translation>
    </message>
    <message>
        <source>A crash would now lose this turn. {cause}</source>
        <translation>Bei einem Absturz ginge diese Runde jetzt verloren. {cause}</translation>
    </message>
    <message>
        <source>Sightings, battles and new units will be listed here.</source>
        <translation>Hier erscheinen Sichtungen, Kämpfe und neue Einheiten.</translation>
    </message>
    <message>
        <source>Look at the map</source>
        <translation>Karte ansehen</translation>
    </message>
    <message>
        <source>Maps ({patterns});;All files (*)</source>
        <translation>Karten ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A generated world</source>
        <translation>Eine erzeugte Welt</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>At random from a folder…</source>
        <translation>Zufällig aus einem Ordner…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Choose a folder of maps</source>
        <translation>Kartenordner wählen</translation>
    </message>
    <message>
        <source>At random from {folder}: {file}</source>
        <translation>Zufällig aus {folder}: {file}</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Wie die Karte gelesen wurde</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Replay dieses Spiels</translation>
    </message>
    <message>
        <source>Charts…</source>
        <translation>Diagramme…</translation>
    </message>
    <message>
        <source>Watch the next computer</source>
        <translation>Dem nächsten Computer zusehen</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Nicht mehr zusehen</translation>
    </message>
    <message>
        <source>Back to the launcher</source>
        <translation>Zurück zum Startfenster</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Zeilen- und Spaltennummern</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Normal animation</source>
        <translation>Normale Animation</translation>
    </message>
    <message>
        <source>Fast animation</source>
        <translation>Schnelle Animation</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Keine Animation</translation>
    </message>
    <message>
        <source>Go to a panel first.</source>
        <translation>Wechseln Sie zuerst in einen Bereich.</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Diesen Bereich schließen</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Story and first turns</source>
        <translation>Geschichte und erste Runden</translation>
    </message>
    <message>
        <source>No recovery file was written. {cause}</source>
        <translation>Es wurde keine Wiederherstellungsdatei geschrieben. {cause}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>rexqt met an error of its own. You can go on, but it may misbehave.</source>
        <translation>In rexqt ist ein interner Fehler aufgetreten. Sie können fortfahren, doch es kann zu Fehlverhalten kommen.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To tell its makers, copy this report:</source>
        <translation>Es wurde nichts gesendet. Um die Entwickler zu informieren, kopieren Sie diesen Bericht:</translation>
    </message>
    <message>
        <source>Error report</source>
        <translation>Fehlerbericht</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Andere Welt</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Neu verteilen</translation>
    </message>
    <message>
        <source>Build this game, and open it in the game editor, which shows every side.</source>
        <translation>Dieses Spiel erstellen und im Spieleditor öffnen, der alle Seiten zeigt.</translation>
    </message>
    <message>
        <source>New game of {game}</source>
        <translation>Neue Partie {game}</translation>
    </message>
    <message>
        <source>Edit first…</source>
        <translation>Erst bearbeiten…</translation>
    </message>
    <message>
        <source>At least one of the players must be a person.</source>
        <translation>Mindestens ein Spieler muss ein Mensch sein.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Units: switch off any to play without</source>
        <translation>Einheiten: Abgeschaltete fehlen im Spiel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Regelsatz</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>{help}: {least} to {most}</source>
        <translation>{help}: {least} bis {most}</translation>
    </message>
    <message>
        <source>{type}: in the game</source>
        <translation>{type}: im Spiel</translation>
    </message>
    <message>
        <source>{type}: left out</source>
        <translation>{type}: weggelassen</translation>
    </message>
    <message>
        <source>This shows every side, so it needs every password.</source>
        <translation>Dies zeigt alle Seiten und braucht daher alle Passwörter.</translation>
    </message>
    <message>
        <source>Leave blank for none</source>
        <translation>Leer lassen für keines</translation>
    </message>
    <message>
        <source>Your &amp;password</source>
        <translation>Ihr &amp;Passwort</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>{player}’s password</source>
        <translation>Passwort von {player}</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>My password</source>
        <translation>Mein Passwort</translation>
    </message>
    <message>
        <source>It is asked for before your side is shown, and cannot be recovered.</source>
        <translation>Es wird abgefragt, bevor Ihre Seite gezeigt wird, und lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a button: set a password</comment>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>A new language shows at the next start. Translations are model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Reduce motion: show moves as still pictures</source>
        <translation>Bewegung reduzieren: Züge als Standbilder zeigen</translation>
    </message>
    <message>
        <source>Describe what is round the keyboard’s cursor</source>
        <translation>Umgebung des Tastaturcursors beschreiben</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>{program} could not be started.</source>
        <translation>{program} konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Wieder übernehmen</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>&amp;Keep to my standing orders</source>
        <translation>Meine &amp;Daueraufträge beibehalten</translation>
    </message>
    <message>
        <source>It knows only what you know. You watch from your own seat, and can take it back at any moment. Its moves cannot be undone.</source>
        <translation>Er weiß nur, was Sie wissen. Sie sehen von Ihrem Platz aus zu und können jederzeit wieder übernehmen. Seine Züge lassen sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Stufe</translation>
    </message>
    <message>
        <source>&amp;Turns, counting this one</source>
        <translation>&amp;Runden, diese mitgezählt</translation>
    </message>
    <message>
        <source>Play for me</source>
        <translation>Für mich spielen</translation>
    </message>
    <message>
        <source>Let a computer play for me…</source>
        <translation>Computer für mich spielen lassen…</translation>
    </message>
    <message>
        <source>A computer plays for {player}</source>
        <translation>Ein Computer spielt für {player}</translation>
    </message>
    <message>
        <source>A computer plays for {player} until turn {turn}</source>
        <translation>Ein Computer spielt bis Runde {turn} für {player}</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Zur Karte</translation>
    </message>
    <message numerus="yes">
        <source>From turn {first} a computer gave %n commands. {built} The log has the rest.</source>
        <translation>
            <numerusform>Seit Runde {first} gab ein Computer %n Befehl. {built} Der Rest steht im Protokoll.</numerusform>
            <numerusform>Seit Runde {first} gab ein Computer %n Befehle. {built} Der Rest steht im Protokoll.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was built.</source>
        <translation>Nichts wurde gebaut.</translation>
    </message>
    <message>
        <source>Built: {types}.</source>
        <translation>Gebaut: {types}.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>You have your seat back</source>
        <translation>Sie haben wieder übernommen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>No computer is playing for you.</source>
        <translation>Für Sie spielt kein Computer.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>{name} (damaged)</source>
        <translation>{name} (beschädigt)</translation>
    </message>
    <message>
        <source>The spec editor makes more sets.</source>
        <translation>Weitere Regelsätze erstellen Sie im Regeleditor.</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Spielstände (*{suffix});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>The autosave failed. {cause}</source>
        <translation>Das automatische Speichern ist fehlgeschlagen. {cause}</translation>
    </message>
    <message>
        <source>The game is recovered, and not yet saved.</source>
        <translation>Das Spiel ist wiederhergestellt, aber noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved play</source>
        <translation>Ungespeichertes Spiel</translation>
    </message>
    <message>
        <source>Save this game before leaving it?</source>
        <translation>Dieses Spiel vor dem Verlassen speichern?</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Das Spiel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Your first turns</source>
        <translation>Ihre ersten Runden</translation>
    </message>
    <message>
        <source>Turn {turn}. Everyone else should look away now.</source>
        <translation>Runde {turn}. Alle anderen bitte jetzt wegsehen.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Meine Seite zeigen</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>Ungespeichertes Spiel</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Sie sehen nur zu.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>A computer is playing for you. Take your seat back first.</source>
        <translation>Ein Computer spielt für Sie. Übernehmen Sie zuerst wieder.</translation>
    </message>
    <message>
        <source>This game cannot be saved from here.</source>
        <translation>Dieses Spiel lässt sich von hier aus nicht speichern.</translation>
    </message>
    <message>
        <source>Only the host has the log of this game.</source>
        <translation>Nur der Host hat das Protokoll dieses Spiels.</translation>
    </message>
    <message>
        <source>Wait until it is your round, and you have the screen to yourself.</source>
        <translation>Warten Sie, bis Sie am Zug sind und den Bildschirm für sich haben.</translation>
    </message>
    <message>
        <source>The computers cannot be watched in this game.</source>
        <translation>In diesem Spiel kann man den Computern nicht zusehen.</translation>
    </message>
    <message>
        <source>You are not watching the computers.</source>
        <translation>Sie sehen den Computern nicht zu.</translation>
    </message>
    <message>
        <source>No computer can play for you in this game.</source>
        <translation>In diesem Spiel kann kein Computer für Sie spielen.</translation>
    </message>
    <message>
        <source>You can watch the computers once every person is out of the game.</source>
        <translation>Sie können den Computern zusehen, sobald alle Menschen ausgeschieden sind.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Wer auf Platz {number} spielt</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>My password…</source>
        <translation>Mein Passwort…</translation>
    </message>
    <message>
        <source>The game is not being played on this computer.</source>
        <translation>Das Spiel läuft nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Beenden Sie zuerst die Schlacht.</translation>
    </message>
    <message>
        <source>Your password is set.</source>
        <translation>Ihr Passwort ist gesetzt.</translation>
    </message>
    <message>
        <source>You have no password.</source>
        <translation>Sie haben kein Passwort.</translation>
    </message>
    <message>
        <source>Learn the game by playing it, in about ten minutes.</source>
        <translation>Lernen Sie das Spiel beim Spielen, in etwa zehn Minuten.</translation>
    </message>
    <message>
        <source>Next player ([[Ctrl+Shift+W]])</source>
        <translation>Nächster Spieler ([[Ctrl+Shift+W]])</translation>
    </message>
    <message>
        <source>Stop watching ([[Ctrl+.]])</source>
        <translation>Nicht mehr zusehen ([[Ctrl+.]])</translation>
    </message>
    <message>
        <source>The computers play on. You see what {player} sees.</source>
        <translation>Die Computer spielen weiter. Sie sehen, was {player} sieht.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>{game}</source>
        <translation>{game}</translation>
    </message>
    <message>
        <source>{game} (unverified)</source>
        <translation>{game} (ungeprüft)</translation>
    </message>
    <message>
        <source>{player}, it is your round</source>
        <translation>{player}, Sie sind am Zug</translation>
    </message>
    <message>
        <source>{player}, you are called to battle</source>
        <translation>{player}, Sie werden zur Schlacht gerufen</translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Weiter zusehen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Show the map (hide it to explore unspoiled)</source>
        <translation>Karte zeigen (verborgen macht das Erkunden mehr Spaß)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The map is hidden.</source>
        <translation>Die Karte ist verborgen.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>&amp;Labels and bookmarks</source>
        <translation>&amp;Notizen und Lesezeichen</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre</translation>
    </message>
    <message>
        <source>Any unit, city, label or bookmark that you know of</source>
        <translation>Jede Ihnen bekannte Einheit, Stadt, Notiz und jedes Lesezeichen</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>Lesezeichen setzen oder entfernen</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Voriges Lesezeichen</translation>
    </message>
    <message>
        <source>You have no bookmarks. [[Ctrl+Shift+D]] sets one.</source>
        <translation>Sie haben keine Lesezeichen. [[Ctrl+Shift+D]] setzt eines.</translation>
    </message>
    <message>
        <source>There is room for {count} labels and bookmarks. Remove one first.</source>
        <translation>Es ist Platz für {count} Notizen und Lesezeichen. Entfernen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Type a few letters of a name, a type or an owner</source>
        <translation>Einige Buchstaben von Name, Typ oder Besitzer eingeben</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Your label: {label}</source>
        <translation>Ihre Notiz: {label}</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Label a tile…</source>
        <translation>Feld beschriften…</translation>
    </message>
    <message>
        <source>A note that only you see</source>
        <translation>Eine Notiz, die nur Sie sehen</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Dieses Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>Set a bookmark here</source>
        <translation>Hier ein Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Label this tile</source>
        <translation>Dieses Feld beschriften</translation>
    </message>
    <message>
        <source>Point at the tile, and click or press Enter.</source>
        <translation>Zeigen Sie auf das Feld, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Only you see it. Leave it empty to remove it.</source>
        <translation>Nur Sie sehen die Notiz. Leer lassen entfernt sie.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Nichts trägt diesen Namen.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Einige Buchstaben eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Computer, at random</source>
        <translation>Computer, zufällig</translation>
    </message>
    <message>
        <source>Computer, passive</source>
        <translation>Computer, passiv</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Computer: normal</source>
        <translation>Computer: normal</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Computer: schwer</translation>
    </message>
</context>
<context>
    <name>editors</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>Über rexqt</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Maps (*{suffix});;All files (*)</source>
        <translation>Karten (*{suffix});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>Die Karte wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>{file} does not end in {suffix}. For other formats, use File &gt; Export in the map editor.</source>
        <translation>{file} endet nicht auf {suffix}. Andere Formate bietet Datei &gt; Exportieren im Karteneditor.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Vork.</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Wrap &amp;east-west</source>
        <translation>&amp;Ost und West verbinden</translation>
    </message>
    <message>
        <source>Wrap &amp;north-south</source>
        <translation>&amp;Nord und Süd verbinden</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{key} is {value}, which can be read two ways. Write {small} or {large}.</source>
        <translation>{key} ist {value}, was zweideutig ist. Schreiben Sie {small} oder {large}.</translation>
    </message>
    <message>
        <source>On macOS, move rexqt.app to Applications instead.</source>
        <translation>Verschieben Sie unter macOS stattdessen rexqt.app nach „Programme“.</translation>
    </message>
    <message>
        <source>The registry cannot be changed: {reason}.</source>
        <translation>Die Registrierung lässt sich nicht ändern: {reason}.</translation>
    </message>
    <message>
        <source>{source}: {cause}</source>
        <translation>{source}: {cause}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Die Datei ist nicht lesbar: {reason}.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <translation>Die Datei überschreitet die Grenze von {limit} MB.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>It cannot be written: {reason}.</source>
        <translation>Die Datei lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Dies ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} muss eine einzelne Textzeile sein.</translation>
    </message>
    <message>
        <source>{key} must be {wanted}, not {value}.</source>
        <translation>{key} muss {wanted} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>It is not valid JSON: {reason}.</source>
        <translation>Kein gültiges JSON: {reason}.</translation>
    </message>
    <message>
        <source>{fault}.</source>
        <translation>{fault}.</translation>
    </message>
    <message>
        <source>{key} is new, so it needs {missing}. Did you mean {nearest}?</source>
        <translation>{key} ist neu und braucht daher {missing}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>{key} fehlt.</translation>
    </message>
    <message>
        <source>There is no key {key}. Did you mean {nearest}?</source>
        <translation>Es gibt keinen Schlüssel {key}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>There is no key {key}. Choose from: {known}.</source>
        <translation>Es gibt keinen Schlüssel {key}. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>There is no key {key}.</source>
        <translation>Es gibt keinen Schlüssel {key}.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>eine ganze Zahl von {least} bis {most}</translation>
    </message>
    <message>
        <source>a whole number from {least} up</source>
        <translation>eine ganze Zahl ab {least}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>eines von {choices}</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>eine Liste der Länge {count}</translation>
    </message>
    <message>
        <source>a list of at least {count}</source>
        <translation>eine Liste mindestens der Länge {count}</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>text that matches {pattern}</source>
        <translation>ein Text nach dem Muster {pattern}</translation>
    </message>
    <message>
        <source>text of {least} to {most} characters</source>
        <translation>ein Text mit {least} bis {most} Zeichen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>rexqt map</source>
        <translation>rexqt-Karte</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Original Imperium Rex map</source>
        <translation>Originalkarte von Imperium Rex</translation>
    </message>
    <message>
        <source>PNG, a pixel a tile</source>
        <translation>PNG, ein Pixel je Feld</translation>
    </message>
    <message>
        <source>BMP, a pixel a tile</source>
        <translation>BMP, ein Pixel je Feld</translation>
    </message>
    <message>
        <source>Only a picture can be given another size.</source>
        <translation>Nur ein Bild kann eine andere Größe erhalten.</translation>
    </message>
    <message>
        <source>cities ({count})</source>
        <translation>Städte ({count})</translation>
    </message>
    <message>
        <source>starts ({count})</source>
        <translation>Startplätze ({count})</translation>
    </message>
    <message>
        <source>deposits and ways ({count})</source>
        <translation>Vorkommen und Wege ({count})</translation>
    </message>
    <message>
        <source>regions ({count})</source>
        <translation>Regionen ({count})</translation>
    </message>
    <message>
        <source>the wrap</source>
        <translation>die Randverbindung</translation>
    </message>
    <message>
        <source>the map&apos;s name</source>
        <translation>der Kartenname</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>die Beschreibung</translation>
    </message>
    <message>
        <source>the credit</source>
        <translation>der Quellenhinweis</translation>
    </message>
    <message>
        <source>the look</source>
        <translation>das Aussehen</translation>
    </message>
    <message>
        <source>the generator&apos;s settings</source>
        <translation>die Generatoreinstellungen</translation>
    </message>
    <message>
        <source>A {suffix} file holds only terrain, so it leaves out: {lost}.</source>
        <translation>Eine {suffix}-Datei enthält nur Gelände, daher entfällt: {lost}.</translation>
    </message>
    <message>
        <source>{file}: warning: {note}</source>
        <translation>{file}: Warnung: {note}</translation>
    </message>
    <message>
        <source>Its extension names no format that can be written. Use one of: {known}.</source>
        <translation>Die Endung bezeichnet kein schreibbares Format. Möglich sind: {known}.</translation>
    </message>
    <message>
        <source>A .MAP file has exactly 15,000 bytes, but this has {size}.</source>
        <translation>Eine .MAP-Datei hat genau 15.000 Bytes, diese aber {size}.</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} has the reserved surface {surface}; a .MAP file uses only 0 to 4. Tiles with a reserved surface: {count}.</source>
        <translation>Das Feld in Spalte {column}, Zeile {row} hat den reservierten Untergrund {surface}; eine .MAP-Datei nutzt nur 0 bis 4. Felder mit reserviertem Untergrund: {count}.</translation>
    </message>
    <message>
        <source>Only the surfaces were read: the high five bits of its bytes were left out.</source>
        <translation>Nur die Untergründe wurden gelesen: Die oberen fünf Bits der Bytes wurden ausgelassen.</translation>
    </message>
    <message>
        <source>A .MAP file holds only maps of Imperium Rex.</source>
        <translation>Eine .MAP-Datei enthält nur Karten für Imperium Rex.</translation>
    </message>
    <message>
        <source>A .MAP file is always 150x100 tiles, but this map is {width}x{height}. Resize it first.</source>
        <translation>Eine .MAP-Datei hat immer 150x100 Felder, diese Karte aber {width}x{height}. Ändern Sie zuerst die Größe.</translation>
    </message>
    <message>
        <source>It is of revision {revision}, and only {first} to {last} can be read.</source>
        <translation>Die Datei hat Revision {revision}; lesbar sind nur {first} bis {last}.</translation>
    </message>
    <message>
        <source>Unexplored hexes became ocean: {count}.</source>
        <translation>Unerkundete Felder wurden zu Ozean: {count}.</translation>
    </message>
    <message>
        <source>Its height is odd, so it wraps only east-west.</source>
        <translation>Die Höhe ist ungerade, daher sind nur Ost und West verbunden.</translation>
    </message>
    <message>
        <source>It is cut off: it has {size} bytes, and needs at least {needed}.</source>
        <translation>Die Datei ist abgeschnitten: Sie hat {size} Bytes und braucht mindestens {needed}.</translation>
    </message>
    <message>
        <source>It is cut off or damaged: {size} bytes cannot be its {count} cities.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt: {size} Bytes können nicht ihre {count} Städte sein.</translation>
    </message>
    <message>
        <source>It is damaged: a city lies off the map, at column {column}, row {row}.</source>
        <translation>Die Datei ist beschädigt: Eine Stadt liegt außerhalb der Karte, in Spalte {column}, Zeile {row}.</translation>
    </message>
    <message>
        <source>Cities on the hex of another were left out: {count}.</source>
        <translation>Städte auf dem Feld einer anderen wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>Cities on ground that bears none were given plains: {count}.</source>
        <translation>Städte auf ungeeignetem Gelände erhielten eine Ebene: {count}.</translation>
    </message>
    <message>
        <source>Cities with an owner became neutral: {count}.</source>
        <translation>Städte mit Besitzer wurden neutral: {count}.</translation>
    </message>
    <message>
        <source>Cities with an impossible industry were given the usual: {count}.</source>
        <translation>Städte mit unmöglicher Industrie erhielten die übliche: {count}.</translation>
    </message>
    <message>
        <source>Roads in the forbidden zone were left out: {count}.</source>
        <translation>Straßen im Sperrgebiet wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {most} million pixels.</source>
        <translation>Das Bild überschreitet die Grenze von {most} Millionen Pixeln.</translation>
    </message>
    <message>
        <source>The picture is damaged, or is no PNG, BMP, JPEG or GIF.</source>
        <translation>Das Bild ist beschädigt oder kein PNG, BMP, JPEG oder GIF.</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: {reason}.</source>
        <translation>Das Bild ist abgeschnitten oder beschädigt: {reason}.</translation>
    </message>
    <message>
        <source>It has many colours, so those that are alike were merged.</source>
        <translation>Es hat viele Farben, daher wurden ähnliche zusammengefasst.</translation>
    </message>
    <message>
        <source>It has {width}x{height} pixels, and was shrunk: a map has at most {most} a side.</source>
        <translation>Es hat {width}x{height} Pixel und wurde verkleinert: Eine Karte hat höchstens {most} je Seite.</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Genaue Übereinstimmung</translation>
    </message>
    <message>
        <source>Guessed from the name</source>
        <translation>Aus dem Namen geraten</translation>
    </message>
    <message>
        <source>Guessed from the colour</source>
        <translation>Aus der Farbe geraten</translation>
    </message>
    <message>
        <source>Nothing to go by</source>
        <translation>Kein Anhaltspunkt</translation>
    </message>
    <message>
        <source>Features that cannot lie on water, such as {name}, were left out: {count}.</source>
        <translation>Anlagen, die nicht auf Wasser liegen können, etwa {name}, wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>Empty tiles became {terrain}: {count}.</source>
        <translation>Leere Felder wurden zu {terrain}: {count}.</translation>
    </message>
    <message>
        <source>{swatch} as {meaning}</source>
        <translation>{swatch} als {meaning}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>und {count} weitere</translation>
    </message>
    <message>
        <source>{how}: {what}.</source>
        <translation>{how}: {what}.</translation>
    </message>
    <message>
        <source>It is grey, so it was read as heights: sea up to {sea}, and mountains above {mountains}.</source>
        <translation>Das Bild ist grau und wurde als Höhenkarte gelesen: Meer bis {sea}, Gebirge über {mountains}.</translation>
    </message>
    <message>
        <source>A map has from 1 to {most} tiles a side, not {width}x{height}.</source>
        <translation>Eine Karte hat 1 bis {most} Felder je Seite, nicht {width}x{height}.</translation>
    </message>
    <message>
        <source>Cities and starts on water or next to another were left out: {count}.</source>
        <translation>Städte und Startplätze auf Wasser oder direkt nebeneinander wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>Cities and starts where none can stand were left out: {count}.</source>
        <translation>Städte und Startplätze an unmöglichen Orten wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>It is not as Tiled writes it: {reason}.</source>
        <translation>Die Datei entspricht nicht dem, was Tiled schreibt: {reason}.</translation>
    </message>
    <message>
        <source>It has more than {layers} tile layers, or {cells} million tiles in all.</source>
        <translation>Sie hat mehr als {layers} Kachelebenen oder insgesamt {cells} Millionen Kacheln.</translation>
    </message>
    <message>
        <source>The tiles of the layer {name} are cut off or damaged.</source>
        <translation>Die Kacheln der Ebene {name} sind abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The layer {name} does not hold the {width}x{height} tiles that it declares.</source>
        <translation>Die Ebene {name} enthält nicht die angegebenen {width}x{height} Kacheln.</translation>
    </message>
    <message>
        <source>The layer {name} has an unknown encoding: {encoding}.</source>
        <translation>Die Ebene {name} hat eine unbekannte Kodierung: {encoding}.</translation>
    </message>
    <message>
        <source>It is not valid XML: {reason}.</source>
        <translation>Kein gültiges XML: {reason}.</translation>
    </message>
    <message>
        <source>It declares XML entities, which Tiled never does, so it is refused.</source>
        <translation>Die Datei deklariert XML-Entitäten, was Tiled nie tut, und wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>Its XML is too deeply nested, or has too many parts.</source>
        <translation>Ihr XML ist zu tief verschachtelt oder hat zu viele Teile.</translation>
    </message>
    <message>
        <source>Objects that are no city, start or region on the map were left out: {count}.</source>
        <translation>Objekte, die weder Stadt noch Startplatz noch Region auf der Karte sind, wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>Regions that ran off the map were cut at its edge: {count}.</source>
        <translation>Über die Karte ragende Regionen wurden am Rand beschnitten: {count}.</translation>
    </message>
    <message>
        <source>The {key} of object {number} must be from {least} to {most}.</source>
        <translation>{key} von Objekt {number} muss zwischen {least} und {most} liegen.</translation>
    </message>
    <message>
        <source>It has no tiles in any visible tile layer.</source>
        <translation>Keine sichtbare Kachelebene enthält Kacheln.</translation>
    </message>
    <message>
        <source>It uses more than {most} kinds of tile.</source>
        <translation>Die Karte nutzt mehr als {most} Kachelarten.</translation>
    </message>
    <message>
        <source>It names a game that rexqt lacks, {name}, so it was read as a map for {game}.</source>
        <translation>Sie nennt ein Spiel, das rexqt nicht kennt, {name}, und wurde daher als Karte für {game} gelesen.</translation>
    </message>
    <message>
        <source>Its recipe is damaged, and was left out.</source>
        <translation>Ihr Rezept ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Tiles that a layer&apos;s offset or size puts off the map were left out: {count}.</source>
        <translation>Kacheln, die durch Versatz oder Größe einer Ebene außerhalb der Karte liegen, wurden ausgelassen: {count}.</translation>
    </message>
    <message>
        <source>It is {shape}, and the game&apos;s grid is {grid}: tiles keep their columns and rows, but not all their neighbours.</source>
        <translation>Ihr Raster ist {shape}, das des Spiels {grid}: Kacheln behalten Spalte und Zeile, aber nicht alle Nachbarn.</translation>
    </message>
    <message>
        <source>Its hexes have flat tops, so its columns became rows.</source>
        <translation>Ihre Sechsecke sind oben flach, daher wurden Spalten zu Zeilen.</translation>
    </message>
    <message>
        <source>Hidden layers and image layers were left out: {count}, such as {name}.</source>
        <translation>Verborgene Ebenen und Bildebenen wurden ausgelassen: {count}, etwa {name}.</translation>
    </message>
    <message>
        <source>Some tiles have no colours to guess from. {cause}</source>
        <translation>Manche Kacheln haben keine Farben, aus denen sich raten ließe. {cause}</translation>
    </message>
    <message>
        <source>The tile {gid} is in none of its tilesets.</source>
        <translation>Die Kachel {gid} ist in keinem ihrer Kachelsätze.</translation>
    </message>
    <message>
        <source>{source} is not the path of a file on this computer, so it is not opened.</source>
        <translation>{source} ist kein Pfad einer Datei auf diesem Computer und wird daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>format must be a whole number from 1 up, not {value}.</source>
        <translation>format muss eine ganze Zahl ab 1 sein, nicht {value}.</translation>
    </message>
    <message>
        <source>It is from a newer version of rexqt: format {found}, where this one reads {newest}.</source>
        <translation>Die Datei stammt aus einer neueren Version von rexqt: Format {found}, diese liest bis {newest}.</translation>
    </message>
    <message>
        <source>a saved game</source>
        <translation>ein Spielstand</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>eine Karte</translation>
    </message>
    <message>
        <source>a map from the original Imperium Rex</source>
        <translation>eine Karte des originalen Imperium Rex</translation>
    </message>
    <message>
        <source>a map from the original Invasion Force</source>
        <translation>eine Karte des originalen Invasion Force</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>eine Tiled-Karte</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>ein Tiled-Kachelsatz</translation>
    </message>
    <message>
        <source>a TOML file</source>
        <translation>eine TOML-Datei</translation>
    </message>
    <message>
        <source>some other zip archive</source>
        <translation>ein anderes ZIP-Archiv</translation>
    </message>
    <message>
        <source>some other JSON file</source>
        <translation>eine andere JSON-Datei</translation>
    </message>
    <message>
        <source>some other XML file</source>
        <translation>eine andere XML-Datei</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>reiner Text</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>eine leere Datei</translation>
    </message>
    <message>
        <source>a file of another program</source>
        <translation>eine Datei eines anderen Programms</translation>
    </message>
    <message>
        <source>This is not {wanted}: it seems to be {found}.</source>
        <translation>Erwartet wurde {wanted}, doch dies scheint {found} zu sein.</translation>
    </message>
    <message>
        <source>This game&apos;s maps must wrap.</source>
        <translation>Bei Karten dieses Spiels müssen die Ränder verbunden sein.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap east-west alone.</source>
        <translation>Bei Karten dieses Spiels können nicht nur Ost und West verbunden sein.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap north-south alone.</source>
        <translation>Bei Karten dieses Spiels können nicht nur Nord und Süd verbunden sein.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap both ways.</source>
        <translation>Bei Karten dieses Spiels können nicht alle Ränder verbunden sein.</translation>
    </message>
    <message>
        <source>This game&apos;s maps do not wrap.</source>
        <translation>Bei Karten dieses Spiels sind die Ränder nicht verbunden.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>Spalte {column}, Zeile {row}</translation>
    </message>
    <message>
        <source>The name {name} holds a character that cannot be shown.</source>
        <translation>Der Name {name} enthält ein nicht darstellbares Zeichen.</translation>
    </message>
    <message>
        <source>The city at {place} stands on water.</source>
        <translation>Die Stadt bei {place} steht im Wasser.</translation>
    </message>
    <message>
        <source>There are two cities at {place}.</source>
        <translation>Bei {place} stehen zwei Städte.</translation>
    </message>
    <message>
        <source>The city at {place} is next to the one at {other}; leave a gap.</source>
        <translation>Die Stadt bei {place} grenzt an die bei {other}; lassen Sie eine Lücke.</translation>
    </message>
    <message>
        <source>This game&apos;s maps have no regions.</source>
        <translation>Karten dieses Spiels haben keine Regionen.</translation>
    </message>
    <message>
        <source>The city at {place} has a worth, but this game&apos;s cities have none.</source>
        <translation>Die Stadt bei {place} hat einen Wert, doch Städte dieses Spiels haben keinen.</translation>
    </message>
    <message>
        <source>The worth of the city at {place} must be from {least} to {most}.</source>
        <translation>Der Wert der Stadt bei {place} muss zwischen {least} und {most} liegen.</translation>
    </message>
    <message>
        <source>The city at {place} cannot be given an owner.</source>
        <translation>Die Stadt bei {place} kann keinen Besitzer erhalten.</translation>
    </message>
    <message>
        <source>The owner of the city at {place} must be from 1 to {most}.</source>
        <translation>Der Besitzer der Stadt bei {place} muss zwischen 1 und {most} liegen.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Der Ordner ist nicht lesbar: {reason}.</translation>
    </message>
    <message>
        <source>The folder holds no map for {game}.</source>
        <translation>Der Ordner enthält keine Karte für {game}.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled map. Choose from: {known}.</source>
        <translation>{source}: Es gibt keine solche Datei oder mitgelieferte Karte. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>The key {key} is given twice.</source>
        <translation>Der Schlüssel {key} kommt doppelt vor.</translation>
    </message>
    <message>
        <source>grid must be {wanted} for this game, not {found}.</source>
        <translation>grid muss für dieses Spiel {wanted} sein, nicht {found}.</translation>
    </message>
    <message>
        <source>A key of the legend must be one character, not {key}.</source>
        <translation>Ein Schlüssel der Legende muss ein einzelnes Zeichen sein, nicht {key}.</translation>
    </message>
    <message>
        <source>There is no terrain called {name}. Choose from: {known}.</source>
        <translation>Es gibt kein Gelände namens {name}. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>The height is {height}, but the number of terrain rows is {rows}.</source>
        <translation>Die Höhe ist {height}, die Zahl der Geländezeilen aber {rows}.</translation>
    </message>
    <message>
        <source>The width is {width}, but the length of terrain row {row} is {found}.</source>
        <translation>Die Breite ist {width}, die Länge von Geländezeile {row} aber {found}.</translation>
    </message>
    <message>
        <source>The letter {letter} at {place} is not in the legend.</source>
        <translation>Der Buchstabe {letter} bei {place} steht nicht in der Legende.</translation>
    </message>
    <message>
        <source>There is no feature called {name}. Choose from: {known}.</source>
        <translation>Es gibt keine Anlage namens {name}. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>There are two features at {place}.</source>
        <translation>Bei {place} liegen zwei Anlagen.</translation>
    </message>
    <message>
        <source>Region {number} must lie on the map, from left to right and top to bottom.</source>
        <translation>Region {number} muss auf der Karte liegen, von links nach rechts und von oben nach unten.</translation>
    </message>
    <message>
        <source>There is no tile at {place}: counting from 0, the last is {last}.</source>
        <translation>Bei {place} gibt es kein Feld: Ab 0 gezählt ist das letzte {last}.</translation>
    </message>
    <message>
        <source>There is no game called {name}. Choose from: {known}.</source>
        <translation>Es gibt kein Spiel namens {name}. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>The game {name} has no maps.</source>
        <translation>Das Spiel {name} hat keine Karten.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled set. Choose from: {known}.</source>
        <translation>{source}: Es gibt keine solche Datei und keinen solchen mitgelieferten Regelsatz. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>The set of rules “{name}” is damaged. {cause}</source>
        <translation>Der Regelsatz „{name}“ ist beschädigt. {cause}</translation>
    </message>
    <message>
        <source>The name of a set must be one line of 1 to {most} characters.</source>
        <translation>Der Name eines Regelsatzes muss eine Zeile mit 1 bis {most} Zeichen sein.</translation>
    </message>
    <message>
        <source>{file} cannot be deleted: {reason}.</source>
        <translation>{file} lässt sich nicht löschen: {reason}.</translation>
    </message>
    <message>
        <source>Its name must end in .toml, .csv or .txt.</source>
        <translation>Der Name muss auf .toml, .csv oder .txt enden.</translation>
    </message>
    <message>
        <source>a rules file</source>
        <translation>eine Regeldatei</translation>
    </message>
    <message>
        <source>It holds a key with far too many parts.</source>
        <translation>Die Datei enthält einen Schlüssel mit viel zu vielen Teilen.</translation>
    </message>
    <message>
        <source>It is not valid TOML: {reason}.</source>
        <translation>Kein gültiges TOML: {reason}.</translation>
    </message>
    <message>
        <source>These rules are for another game: {found}, not {wanted}.</source>
        <translation>Diese Regeln sind für ein anderes Spiel: {found}, nicht {wanted}.</translation>
    </message>
    <message>
        <source>A setting is written KEY=VALUE, such as wrap=on.</source>
        <translation>Eine Einstellung schreibt man SCHLÜSSEL=WERT, etwa wrap=on.</translation>
    </message>
    <message>
        <source>It holds a character that cannot be shown.</source>
        <translation>Enthält ein nicht darstellbares Zeichen.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>{key} is {value} here but {other} on line {line}. Remove one.</source>
        <translation>{key} ist hier {value}, in Zeile {line} aber {other}. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>line {line}: A quotation mark is not closed at the end of its cell.</source>
        <translation>Zeile {line}: Ein Anführungszeichen wird am Ende seiner Zelle nicht geschlossen.</translation>
    </message>
    <message>
        <source>It has no header: a row with the titles key and value.</source>
        <translation>Die Kopfzeile fehlt: eine Zeile mit den Titeln key und value.</translation>
    </message>
    <message>
        <source>Its header has a quotation mark that is never closed.</source>
        <translation>In der Kopfzeile wird ein Anführungszeichen nie geschlossen.</translation>
    </message>
    <message>
        <source>line {line}: {value} is in a row with no key. Give it one, or clear it.</source>
        <translation>Zeile {line}: {value} steht in einer Zeile ohne Schlüssel. Ergänzen Sie einen, oder leeren Sie sie.</translation>
    </message>
    <message>
        <source>line {line}: {value} is under no title. Clear it, or quote a cell that holds {mark}.</source>
        <translation>Zeile {line}: {value} steht unter keinem Titel. Löschen Sie es, oder setzen Sie Zellen mit {mark} in Anführungszeichen.</translation>
    </message>
    <message>
        <source>line {line}: {name} takes only a value. If {title} is for notes, put # before it.</source>
        <translation>Zeile {line}: {name} nimmt nur einen Wert an. Falls {title} für Notizen ist, setzen Sie # davor.</translation>
    </message>
    <message>
        <source>Its key is nothing but dots.</source>
        <translation>Der Schlüssel besteht nur aus Punkten.</translation>
    </message>
    <message>
        <source>line {line}: {key} is set as a whole on line {other}. Remove one.</source>
        <translation>Zeile {line}: {key} wird in Zeile {other} als Ganzes gesetzt. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>The rules of {game}</source>
        <translation>Die Regeln von {game}</translation>
    </message>
    <message>
        <source>A * marks what differs from the defaults.</source>
        <translation>Ein * markiert Abweichungen von den Standardwerten.</translation>
    </message>
    <message>
        <source>What the figures of a type mean</source>
        <translation>Was die Werte eines Typs bedeuten</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>This game by mail has been altered since rexqt wrote it.</source>
        <translation>Dieses Postspiel wurde verändert, seit rexqt es geschrieben hat.</translation>
    </message>
    <message>
        <source>Saved games of {game} cannot be edited; only those of {others} can.</source>
        <translation>Spielstände von {game} lassen sich nicht bearbeiten, nur die von {others}.</translation>
    </message>
    <message>
        <source>It has passwords or goes by mail, so only a window opens it until it is over.</source>
        <translation>Das Spiel hat Passwörter oder läuft per Post, daher öffnet es bis zum Ende nur ein Fenster.</translation>
    </message>
    <message>
        <source>{part} is missing</source>
        <translation>{part} fehlt</translation>
    </message>
    <message>
        <source>This saved game is cut off or damaged.</source>
        <translation>Dieser Spielstand ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>{part} cannot be unpacked</source>
        <translation>{part} lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>Its rules are damaged, or from a newer version of rexqt. {fault}</source>
        <translation>Die Regeln sind beschädigt oder stammen aus einer neueren Version von rexqt. {fault}</translation>
    </message>
    <message>
        <source>It needs a computer player that this version of rexqt lacks: {name}.</source>
        <translation>Das Spiel braucht einen Computerspieler, der dieser Version von rexqt fehlt: {name}.</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>seine Teile passen nicht zusammen</translation>
    </message>
    <message>
        <source>it lists fewer players than the game has sides</source>
        <translation>er nennt weniger Spieler, als das Spiel Seiten hat</translation>
    </message>
    <message>
        <source>This saved game is damaged: {detail}.</source>
        <translation>Dieser Spielstand ist beschädigt: {detail}.</translation>
    </message>
    <message numerus="yes">
        <source>The library is full, with %n entries.</source>
        <translation>
            <numerusform>Die Bibliothek ist mit %n Eintrag voll.</numerusform>
            <numerusform>Die Bibliothek ist mit %n Einträgen voll.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be set aside: {reason}.</source>
        <translation>{file} lässt sich nicht beiseitelegen: {reason}.</translation>
    </message>
    <message>
        <source>The name must be one line of 1 to {most} characters.</source>
        <translation>Der Name muss eine Zeile mit 1 bis {most} Zeichen sein.</translation>
    </message>
    <message>
        <source>Play four turn-based wargames</source>
        <translation>Vier rundenbasierte Kriegsspiele spielen</translation>
    </message>
    <message>
        <source>Draw maps and edit saved games</source>
        <translation>Karten zeichnen und Spielstände bearbeiten</translation>
    </message>
    <message>
        <source>Change the rules of a game</source>
        <translation>Die Regeln eines Spiels ändern</translation>
    </message>
    <message>
        <source>Make random maps</source>
        <translation>Zufallskarten erzeugen</translation>
    </message>
</context>
<context>
    <name>game_editor</name>
    <message>
        <source>Click where it goes, or press Enter there. Esc cancels.</source>
        <translation>Klicken Sie auf das Ziel, oder drücken Sie dort Eingabe. Esc bricht ab.</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>unerkundet</translation>
    </message>
    <message>
        <source>Choose a unit or a city first.</source>
        <translation>Wählen Sie zuerst eine Einheit oder Stadt.</translation>
    </message>
    <message>
        <source>That is only a sighting. Look at the whole truth to edit it.</source>
        <translation>Das ist nur eine Sichtung. Wechseln Sie zum Bearbeiten auf „Die ganze Wahrheit“.</translation>
    </message>
    <message>
        <source>Add {type}</source>
        <translation>{type} hinzufügen</translation>
    </message>
    <message>
        <source>Move {piece}</source>
        <translation>{piece} verschieben</translation>
    </message>
    <message>
        <source>Remove {piece}</source>
        <translation>{piece} entfernen</translation>
    </message>
    <message>
        <source>{subject}: {setting}</source>
        <translation>{subject}: {setting}</translation>
    </message>
    <message>
        <source>Rules from {file}</source>
        <translation>Regeln aus {file}</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Spielstände (*{suffix});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Regeln (*.toml *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>Änderungen an {file} speichern?</translation>
    </message>
    <message>
        <source>Replace the rules</source>
        <translation>Regeln ersetzen</translation>
    </message>
    <message>
        <source>The rules were not replaced</source>
        <translation>Die Regeln wurden nicht ersetzt</translation>
    </message>
    <message>
        <source>The game now has the rules of {file}.</source>
        <translation>Das Spiel hat jetzt die Regeln aus {file}.</translation>
    </message>
    <message>
        <source>It cannot be played</source>
        <translation>Spielen nicht möglich</translation>
    </message>
    <message>
        <source>A copy of the game is opening.</source>
        <translation>Eine Kopie des Spiels wird geöffnet.</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Das Spiel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>Nothing is here. Choose a type in the Side panel, and add it.</source>
        <translation>Hier ist nichts. Wählen Sie im Bereich „Seite“ einen Typ, und fügen Sie ihn hinzu.</translation>
    </message>
    <message>
        <source>{side} has not seen this tile.</source>
        <translation>{side} hat dieses Feld nicht gesehen.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Choose a type in the Side panel first.</source>
        <translation>Wählen Sie zuerst im Bereich „Seite“ einen Typ.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>{column}, {row}: unexplored</source>
        <translation>{column}, {row}: unerkundet</translation>
    </message>
    <message>
        <source>{column}, {row}: {ground}</source>
        <translation>{column}, {row}: {ground}</translation>
    </message>
    <message>
        <source>The side’s units and cities are listed here.</source>
        <translation>Hier erscheinen die Einheiten und Städte der Seite.</translation>
    </message>
    <message>
        <source>An editor stopped before its changes to {file} were saved.</source>
        <translation>Ein Editor brach ab, bevor seine Änderungen an {file} gespeichert waren.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Click a tile to choose it. Right-click another to move the chosen piece there.</source>
        <translation>Klicken Sie auf ein Feld, um es zu wählen. Ein Rechtsklick auf ein anderes versetzt das gewählte Objekt dorthin.</translation>
    </message>
    <message>
        <source>The game is over: it can be looked at, but not changed.</source>
        <translation>Das Spiel ist vorbei: Es lässt sich ansehen, aber nicht ändern.</translation>
    </message>
    <message>
        <source>Click, or arrows</source>
        <translation>Klick oder Pfeile</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Move the chosen piece there</source>
        <translation>Gewähltes Objekt dorthin versetzen</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Ziehen oder Strg+Pfeile</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>The whole truth</source>
        <translation>Die ganze Wahrheit</translation>
    </message>
    <message>
        <source>Look as</source>
        <translation>Sicht von</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace the rules…</source>
        <translation>Regeln ersetzen…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Add to the tile</source>
        <translation>Zum Feld hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Sicht der nächsten Seite</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>Turn {turn}, {player} to move</source>
        <translation>Runde {turn}, {player} am Zug</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (bearbeitet)</translation>
    </message>
    <message>
        <source>{game} – Game editor</source>
        <translation>{game} – Spieleditor</translation>
    </message>
    <message>
        <source>Remove every password</source>
        <translation>Alle Passwörter entfernen</translation>
    </message>
    <message>
        <source>In a game by mail, each person sets their own password as they play.</source>
        <translation>In einem Spiel per Post setzt jede Person ihr Passwort beim Spielen selbst.</translation>
    </message>
    <message numerus="yes">
        <source>%n players have a password.</source>
        <translation>
            <numerusform>%n Spieler hat ein Passwort.</numerusform>
            <numerusform>%n Spieler haben ein Passwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a person’s side in the Side panel first.</source>
        <translation>Wählen Sie zuerst unter „Seite“ die Seite einer Person.</translation>
    </message>
    <message>
        <source>Nobody has a password.</source>
        <translation>Niemand hat ein Passwort.</translation>
    </message>
    <message>
        <source>This side’s password…</source>
        <translation>Passwort dieser Seite…</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Help on this</source>
        <translation>Hilfe hierzu</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enzyklopädie</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Its chances against each other type</source>
        <translation>Chancen gegen jeden anderen Typ</translation>
    </message>
    <message>
        <source>(usually {value})</source>
        <translation>(sonst {value})</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>By ground</source>
        <translation>Nach Gelände</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>It attacks, and wins</source>
        <translation>Greift an und siegt</translation>
    </message>
    <message>
        <source>It is attacked, and loses</source>
        <translation>Wird angegriffen und verliert</translation>
    </message>
    <message>
        <source>Help page</source>
        <translation>Hilfeseite</translation>
    </message>
    <message numerus="yes">
        <source>%n places mention “{query}”</source>
        <translation>
            <numerusform>%n Stelle erwähnt „{query}“</numerusform>
            <numerusform>%n Stellen erwähnen „{query}“</numerusform>
        </translation>
    </message>
    <message>
        <source>Try fewer words, or other ones. The manual is in English.</source>
        <translation>Versuchen Sie weniger oder andere Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Maps and rules of your own</source>
        <translation>Eigene Karten und Regeln</translation>
    </message>
    <message>
        <source>For programmers</source>
        <translation>Für Programmierer</translation>
    </message>
    <message>
        <source>Help – {game}</source>
        <translation>Hilfe – {game}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>in-time</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End turn or step</source>
        <translation>Runde oder Schritt beenden</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Send them along the arrow</source>
        <translation>Dem Pfeil nach schicken</translation>
    </message>
    <message>
        <source>Take the default army</source>
        <translation>Standardarmee nehmen</translation>
    </message>
    <message>
        <source>End the muster</source>
        <translation>Aufmarsch beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n Einheit ohne Befehl</numerusform>
            <numerusform>%n Einheiten ohne Befehl</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend {points} BP</source>
        <translation>{points} BP ausgeben</translation>
    </message>
    <message numerus="yes">
        <source>Fight %n battles</source>
        <translation>
            <numerusform>%n Schlacht schlagen</numerusform>
            <numerusform>%n Schlachten schlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Klicken Sie, wohin {unit} ziehen soll, oder drücken Sie zum Warten die Leertaste.</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to stay and make this a supply city.</source>
        <translation>Klicken Sie, wohin {unit} ziehen soll, oder drücken Sie die Leertaste, um zu bleiben und eine Nachschubstadt zu schaffen.</translation>
    </message>
    <message>
        <source>You have bought no units. End the muster without any?</source>
        <translation>Sie haben keine Einheiten gekauft. Aufmarsch trotzdem beenden?</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Keine Einheit braucht Befehle.</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>Dieses Spiel aufgeben? Ihre Einheiten verschwinden, und Ihre Städte werden neutral.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>An enemy is in {city}. Drive it out, or it may take the city.</source>
        <translation>Ein Feind steht in {city}. Vertreiben Sie ihn, sonst erobert er die Stadt.</translation>
    </message>
    <message>
        <source>{unit} is standing by, with an enemy beside it.</source>
        <translation>{unit} ist in Bereitschaft, mit einem Feind daneben.</translation>
    </message>
    <message>
        <source>{city} has no room for a new unit. Move one out, or reinforce it.</source>
        <translation>{city} hat keinen Platz für eine neue Einheit. Ziehen Sie eine ab oder verstärken Sie sie.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Invaded</source>
        <translation>Besetzt</translation>
    </message>
    <message>
        <source>Near its HQ: never misses</source>
        <translation>Nahe am HQ: verfehlt nie</translation>
    </message>
    <message>
        <source>Winning as it stands</source>
        <translation>Liegt derzeit vorn</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Hierher ziehen</translation>
    </message>
    <message>
        <source>To shell this hex instead, press [[F]] or Fire at.</source>
        <translation>Um stattdessen dieses Feld zu beschießen, drücken Sie [[F]] oder „Feuern auf“.</translation>
    </message>
    <message>
        <source>Fire: {chance}</source>
        <translation>Feuern: {chance}</translation>
    </message>
    <message>
        <source>Move and fire: {chance}</source>
        <translation>Ziehen und feuern: {chance}</translation>
    </message>
    <message>
        <source>It would hurt nobody.</source>
        <translation>Das träfe niemanden.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Sie steht schon dort.</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Plätze tauschen</translation>
    </message>
    <message>
        <source>Deploy here</source>
        <translation>Hier aufstellen</translation>
    </message>
    <message>
        <source>It then cannot fire in this step.</source>
        <translation>Sie kann dann in diesem Schritt nicht feuern.</translation>
    </message>
    <message numerus="yes">
        <source>%n targets, for up to {damage} damage</source>
        <translation>
            <numerusform>%n Ziel, bis zu {damage} Schaden</numerusform>
            <numerusform>%n Ziele, bis zu {damage} Schaden</numerusform>
        </translation>
    </message>
    <message>
        <source>It will no longer be dug in.</source>
        <translation>Sie ist dann nicht mehr eingegraben.</translation>
    </message>
    <message>
        <source>No enemy can hit it there without moving</source>
        <translation>Kein Feind kann sie dort treffen, ohne zu ziehen</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies can hit it there, for {damage} in all</source>
        <translation>
            <numerusform>%n Feind kann sie dort treffen, mit {damage} Schaden</numerusform>
            <numerusform>%n Feinde können sie dort treffen, mit insgesamt {damage} Schaden</numerusform>
        </translation>
    </message>
    <message>
        <source>{piece}: {condition}</source>
        <translation>{piece}: {condition}</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>Sch&amp;lacht</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Eingraben</translation>
    </message>
    <message>
        <source>Dig all in</source>
        <translation>Alle eingraben</translation>
    </message>
    <message>
        <source>Default layout</source>
        <translation>Standardaufstellung</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Fire from where it stands. Artillery may aim at any hex in range.</source>
        <translation>Vom Standort aus feuern. Artillerie darf auf jedes Feld in Reichweite zielen.</translation>
    </message>
    <message>
        <source>Fire at</source>
        <translation>Feuern auf</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Attack with all</source>
        <translation>Alle angreifen</translation>
    </message>
    <message>
        <source>Every piece that has yet to act moves, if it may, and fires. The step ends.</source>
        <translation>Jede Figur, die noch nicht gehandelt hat, zieht, sofern erlaubt, und feuert. Der Schritt endet.</translation>
    </message>
    <message>
        <source>End the step. Pieces that have not fired lose their shot.</source>
        <translation>Schritt beenden. Figuren, die nicht gefeuert haben, verlieren ihren Schuss.</translation>
    </message>
    <message>
        <source>End step</source>
        <translation>Schritt beenden</translation>
    </message>
    <message>
        <source>The computer fights the rest of this battle for you.</source>
        <translation>Der Computer schlägt den Rest dieser Schlacht für Sie.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Always hand battles over</source>
        <translation>Schlachten immer übergeben</translation>
    </message>
    <message>
        <source>Deploy as shown</source>
        <translation>So aufstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces can act</source>
        <translation>
            <numerusform>%n Figur kann handeln</numerusform>
            <numerusform>%n Figuren können handeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>Alle feuern</translation>
    </message>
    <message>
        <source>Click a hex or an enemy, or press Space to hold.</source>
        <translation>Klicken Sie auf ein Feld oder einen Feind, oder drücken Sie zum Halten die Leertaste.</translation>
    </message>
    <message>
        <source>It has no target in this step.</source>
        <translation>Sie hat in diesem Schritt kein Ziel.</translation>
    </message>
    <message>
        <source>Click where it should fire, or move the cursor and press Enter.</source>
        <translation>Klicken Sie auf das Ziel, oder bewegen Sie den Cursor und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>by the smaller share of pieces lost</source>
        <translation>durch den geringeren Anteil verlorener Figuren</translation>
    </message>
    <message>
        <source>by more pieces in the middle, with losses equal</source>
        <translation>durch mehr Figuren in der Mitte bei gleichen Verlusten</translation>
    </message>
    <message>
        <source>as the defender, all else being level</source>
        <translation>als Verteidiger bei völligem Gleichstand</translation>
    </message>
    <message>
        <source>{player} deploys</source>
        <translation>{player} stellt auf</translation>
    </message>
    <message>
        <source>Opening exchange of fire</source>
        <translation>Erster Schusswechsel</translation>
    </message>
    <message>
        <source>{player} moves and fires</source>
        <translation>{player} zieht und feuert</translation>
    </message>
    <message>
        <source>{player} returns fire</source>
        <translation>{player} erwidert das Feuer</translation>
    </message>
    <message>
        <source>by destroying every piece</source>
        <translation>durch Vernichtung aller Figuren</translation>
    </message>
    <message>
        <source>Lost {lost} of {brought}: {percent}%</source>
        <translation>{lost} von {brought} verloren: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, moves {move}</source>
        <translation>{category}, {hits} von {full} TP, Bewegung {move}</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, dug in</source>
        <translation>{category}, {hits} von {full} TP, eingegraben</translation>
    </message>
    <message>
        <source>costs {cost}</source>
        <translation>kostet {cost}</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>cover −{cover}</source>
        <translation>Deckung −{cover}</translation>
    </message>
    <message>
        <source>blocks fire</source>
        <translation>blockiert Beschuss</translation>
    </message>
    <message>
        <source>sees over woods and buildings</source>
        <translation>sieht über Gehölz und Gebäude</translation>
    </message>
    <message>
        <source>{terrain}: {traits}</source>
        <translation>{terrain}: {traits}</translation>
    </message>
    <message>
        <source>{miss}% to miss</source>
        <translation>{miss}&#xa0;% Fehlschuss</translation>
    </message>
    <message>
        <source>cannot miss</source>
        <translation>trifft sicher</translation>
    </message>
    <message>
        <source>{damage} to {piece} ({left} left)</source>
        <translation>{damage} gegen {piece} (Rest {left})</translation>
    </message>
    <message>
        <source>destroys {piece}</source>
        <translation>vernichtet {piece}</translation>
    </message>
    <message>
        <source>friendly {piece}</source>
        <translation>{piece} (eigene)</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>ein Fehlschuss</translation>
    </message>
    <message>
        <source>no harm done</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>{player}’s {piece}: {effects}.</source>
        <translation>{piece} von {player}: {effects}.</translation>
    </message>
    <message>
        <source>{player} wins</source>
        <translation>{player} siegt</translation>
    </message>
    <message>
        <source>The battle at {place}</source>
        <translation>Die Schlacht bei {place}</translation>
    </message>
    <message>
        <source>Press Enter to do so.</source>
        <translation>Drücken Sie dazu Eingabe.</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Der letzte Befehl wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>No battle is being fought.</source>
        <translation>Es läuft keine Schlacht.</translation>
    </message>
    <message>
        <source>Select one of your pieces first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Figuren.</translation>
    </message>
    <message>
        <source>March and fight, from Marathon to an alien landing.</source>
        <translation>Marschieren und kämpfen, von Marathon bis zur Alien-Landung.</translation>
    </message>
    <message>
        <source>Battles in Time was published by QQP; its manual names no author.</source>
        <translation>Battles in Time erschien bei QQP; das Handbuch nennt keinen Autor.</translation>
    </message>
    <message>
        <source>An ancient skirmish against the computer, on a new map.</source>
        <translation>Ein antikes Gefecht gegen den Computer, auf einer neuen Karte.</translation>
    </message>
    <message>
        <source>Small: a quick clash</source>
        <translation>Klein: ein kurzes Gefecht</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Large: room for four</source>
        <translation>Groß: Platz für vier</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Era</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>BP (0: usual)</source>
        <translation>BP (0: üblich)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Basic and detailed sight</source>
        <translation>Grund- und Detailsicht</translation>
    </message>
    <message>
        <source>Headquarters’ range</source>
        <translation>Reichweite der Hauptquartiere</translation>
    </message>
    <message>
        <source>It is about to attack, and cannot leave.</source>
        <translation>Sie greift gleich an und kann nicht fort.</translation>
    </message>
    <message>
        <source>It stops when the enemy is in reach, and leaves the attack to you.</source>
        <translation>Sie hält, sobald der Feind in Reichweite ist, und überlässt Ihnen den Angriff.</translation>
    </message>
    <message>
        <source>Out of reach this turn.</source>
        <translation>In dieser Runde außer Reichweite.</translation>
    </message>
    <message>
        <source>There is no way there.</source>
        <translation>Dorthin führt kein Weg.</translation>
    </message>
    <message numerus="yes">
        <source>March to {place}: %n turns</source>
        <translation>
            <numerusform>Marsch nach {place}: %n Runde</numerusform>
            <numerusform>Marsch nach {place}: %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the {unit} here</source>
        <translation>{unit} hier platzieren</translation>
    </message>
    <message>
        <source>Send the loser here</source>
        <translation>Verlierer hierher schicken</translation>
    </message>
    <message>
        <source>Muster {unit} here instead</source>
        <translation>{unit} stattdessen hier aufstellen</translation>
    </message>
    <message>
        <source>Move: {cost} of {points} MP</source>
        <translation>Ziehen: {cost} von {points} MP</translation>
    </message>
    <message>
        <source>This type of unit cannot take a city.</source>
        <translation>Dieser Einheitentyp kann keine Stadt erobern.</translation>
    </message>
    <message>
        <source>Join the attack</source>
        <translation>Dem Angriff anschließen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Overrun it, with no battle</source>
        <translation>Kampflos überrennen</translation>
    </message>
    <message>
        <source>Fought as the turn ends. The odds assume that all advance.</source>
        <translation>Gekämpft wird am Rundenende. Die Chancen gelten, wenn alle vorrücken.</translation>
    </message>
    <message>
        <source>It takes to the water, and cannot land in the same turn.</source>
        <translation>Sie sticht in See und kann in derselben Runde nicht landen.</translation>
    </message>
    <message>
        <source>Each turn it goes where it sees most, out of reach of known enemies.</source>
        <translation>Sie zieht jede Runde dorthin, wo sie am meisten sieht, außer Reichweite bekannter Feinde.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>It is not on the march.</source>
        <translation>Sie ist nicht auf dem Marsch.</translation>
    </message>
    <message>
        <source>It has no paused march.</source>
        <translation>Sie hat keinen pausierten Marsch.</translation>
    </message>
    <message>
        <source>{unit} was wiped out at {place}.</source>
        <translation>{unit} wurde bei {place} aufgerieben.</translation>
    </message>
    <message>
        <source>{unit} was caught at {place}.</source>
        <translation>{unit} wurde bei {place} gestellt.</translation>
    </message>
    <message>
        <source>{unit} had no retreat from {place}, and is lost.</source>
        <translation>{unit} konnte sich von {place} nicht zurückziehen und ist verloren.</translation>
    </message>
    <message>
        <source>{unit} has halted: it sighted {enemy}.</source>
        <translation>{unit} hält an. Gesichtet: {enemy}.</translation>
    </message>
    <message>
        <source>{unit} has stopped exploring: it has nowhere safe to go.</source>
        <translation>{unit} erkundet nicht weiter: Es gibt kein sicheres Ziel.</translation>
    </message>
    <message>
        <source>{unit} has halted: {enemy} holds its goal. It attacks only if told to.</source>
        <translation>{unit} hält an: Am Ziel steht {enemy}. Angriff nur auf Befehl.</translation>
    </message>
    <message>
        <source>{unit} has halted: there is no way on.</source>
        <translation>{unit} hält an: Es geht nicht weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Sighting report: %n enemy units in sight. [[F4]] lists them.</source>
        <translation>
            <numerusform>Sichtmeldung: %n Feindeinheit in Sicht. [[F4]] zeigt die Liste.</numerusform>
            <numerusform>Sichtmeldung: %n Feindeinheiten in Sicht. [[F4]] zeigt die Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sighted at {place}: {unit}.</source>
        <translation>Gesichtet bei {place}: {unit}.</translation>
    </message>
    <message>
        <source>{unit} was reinforced for {price} BP: {pieces}.</source>
        <translation>{unit} wurde für {price} BP verstärkt: {pieces}.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP.</source>
        <translation>{unit} wurde für {price} BP aufgestellt.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP: {pieces}.</source>
        <translation>{unit} wurde für {price} BP aufgestellt: {pieces}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has healed %n hit points.</source>
        <translation>
            <numerusform>{unit} hat %n Trefferpunkt geheilt.</numerusform>
            <numerusform>{unit} hat %n Trefferpunkte geheilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} has woken: it sighted {enemy}.</source>
        <translation>{unit} ist erwacht. Gesichtet: {enemy}.</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender} at {place}.</source>
        <translation>{attacker} greift {defender} bei {place} an.</translation>
    </message>
    <message>
        <source>{winner} won at {place}, losing {lost} of {brought} pieces to {killed} of {met}.</source>
        <translation>{winner} siegte bei {place} und verlor {lost} von {brought} Figuren, der Gegner {killed} von {met}.</translation>
    </message>
    <message>
        <source>{player} fell back to {place}.</source>
        <translation>{player} wich nach {place} zurück.</translation>
    </message>
    <message numerus="yes">
        <source>{city} will be yours in %n turns.</source>
        <translation>
            <numerusform>{city} gehört Ihnen in %n Runde.</numerusform>
            <numerusform>{city} gehört Ihnen in %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} will be a supply city in %n turns.</source>
        <translation>
            <numerusform>{city} wird in %n Runde zur Nachschubstadt.</numerusform>
            <numerusform>{city} wird in %n Runden zur Nachschubstadt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} has taken {city}.</source>
        <translation>{player} hat {city} erobert.</translation>
    </message>
    <message>
        <source>{city} is now a supply city.</source>
        <translation>{city} ist jetzt eine Nachschubstadt.</translation>
    </message>
    <message>
        <source>{city} has shrunk to {value}: an enemy is near.</source>
        <translation>{city} ist auf {value} geschrumpft: Ein Feind ist nahe.</translation>
    </message>
    <message>
        <source>Your cities scored {score}, making {total}, and yielded {income} BP.</source>
        <translation>Ihre Städte brachten {score} Punkte (insgesamt {total}) und {income} BP.</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>ein Feind</translation>
    </message>
    <message>
        <source>{enemy} at {place}</source>
        <translation>{enemy} bei {place}</translation>
    </message>
    <message>
        <source>Buy a unit…</source>
        <translation>Einheit kaufen…</translation>
    </message>
    <message>
        <source>Default army</source>
        <translation>Standardarmee</translation>
    </message>
    <message>
        <source>Spend your buy points on a mixed force, placed for you.</source>
        <translation>Kaufpunkte für eine gemischte Truppe ausgeben, die für Sie platziert wird.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Ziehen nach</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Befehle löschen</translation>
    </message>
    <message>
        <source>Reinforce…</source>
        <translation>Verstärken…</translation>
    </message>
    <message>
        <source>Swap pieces…</source>
        <translation>Figuren tauschen…</translation>
    </message>
    <message>
        <source>False roster…</source>
        <translation>Falsches Aufgebot…</translation>
    </message>
    <message>
        <source>None of your supply cities has room for a new unit.</source>
        <translation>Keine Ihrer Nachschubstädte hat Platz für eine neue Einheit.</translation>
    </message>
    <message>
        <source>Place the unit: click a marked hex, or move the cursor and press Enter.</source>
        <translation>Einheit platzieren: Klicken Sie auf ein markiertes Feld, oder bewegen Sie den Cursor und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>You cannot afford another unit.</source>
        <translation>Sie können sich keine weitere Einheit leisten.</translation>
    </message>
    <message>
        <source>Click where it should go, or move the cursor and press Enter.</source>
        <translation>Klicken Sie auf das Ziel, oder bewegen Sie den Cursor und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>Sie hat keine Befehle.</translation>
    </message>
    <message>
        <source>Drag a piece to another shaded hex, or click it and then the hex. A defender that digs in takes no splash, but can move only one hex.</source>
        <translation>Ziehen Sie eine Figur auf ein anderes schattiertes Feld, oder klicken Sie erst sie, dann das Feld an. Eingegrabene Verteidiger erleiden keinen Streuschaden, ziehen aber nur ein Feld weit.</translation>
    </message>
    <message>
        <source>The sides take turns to fire one piece each, without moving. Click a flagged enemy.</source>
        <translation>Die Seiten feuern abwechselnd mit je einer Figur, ohne zu ziehen. Klicken Sie auf einen Feind mit Fähnchen.</translation>
    </message>
    <message>
        <source>Click a hex to move, or an enemy to close and fire. A flag shows the damage that it would do from here, a disc after a move, and an arrow what it could take. From a dotted hex it has a target.</source>
        <translation>Klicken Sie auf ein Feld zum Ziehen oder auf einen Feind zum Vorrücken und Feuern. Ein Fähnchen zeigt den Schaden von hier aus, eine Scheibe den nach dem Ziehen, ein Pfeil den drohenden. Von gepunkteten Feldern aus gibt es ein Ziel.</translation>
    </message>
    <message>
        <source>Each piece may fire once, without moving. Click a flagged enemy.</source>
        <translation>Jede Figur darf einmal feuern, ohne zu ziehen. Klicken Sie auf einen Feind mit Fähnchen.</translation>
    </message>
    <message>
        <source>Range for</source>
        <translation>Weite für</translation>
    </message>
    <message>
        <source>{damage} HP</source>
        <translation>{damage} TP</translation>
    </message>
    <message>
        <source>vs {category}</source>
        <translation>gg. {category}</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>Die Schlacht ist vorbei</translation>
    </message>
    <message>
        <source>Opening shots: {player}</source>
        <translation>Erste Schüsse: {player}</translation>
    </message>
    <message numerus="yes">
        <source>At {place}: %n phases to come</source>
        <translation>
            <numerusform>Bei {place}: noch %n Phase</numerusform>
            <numerusform>Bei {place}: noch %n Phasen</numerusform>
        </translation>
    </message>
    <message>
        <source>At {place}: phase {phase} of {phases}</source>
        <translation>Bei {place}: Phase {phase} von {phases}</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Dies ist der letzte Schritt.</translation>
    </message>
    <message>
        <source>Next: {step}.</source>
        <translation>Danach: {step}.</translation>
    </message>
    <message>
        <source>{player} is winning {ground}. Losses: {lost} of {brought}, against {killed} of {met}.</source>
        <translation>{player} führt {ground}. Verluste: {lost} von {brought} gegenüber {killed} von {met}.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>MP</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Your units will be listed here.</source>
        <translation>Hier erscheinen Ihre Einheiten.</translation>
    </message>
    <message>
        <source>{count} of at most {most} units</source>
        <translation>{count} von höchstens {most} Einheiten</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Beenden Sie zuerst die Schlacht.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>The cities will be listed here.</source>
        <translation>Hier erscheinen die Städte.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Yours score {value} and yield {income} BP a turn</source>
        <translation>Ihre: Punktwert {value}, {income} BP pro Runde</translation>
    </message>
    <message>
        <source>Sighting report</source>
        <translation>Sichtmeldung</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Enemy units that you see, or saw lately, will be listed here.</source>
        <translation>Hier erscheinen Feindeinheiten, die Sie sehen oder kürzlich sahen.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Lost on turn {turn}</source>
        <translation>Verloren in Runde {turn}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>City value</source>
        <translation>Stadtwert</translation>
    </message>
    <message>
        <source>The scores will be charted here, turn by turn.</source>
        <translation>Hier erscheint der Punkteverlauf, Runde für Runde.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Aufmarsch</translation>
    </message>
    <message>
        <source>Turn {turn} of {limit}</source>
        <translation>Runde {turn} von {limit}</translation>
    </message>
    <message>
        <source>Buy points: {points}. Your cities yield {gain} as each turn ends, from turn {first}.</source>
        <translation>Kaufpunkte: {points}. Ihre Städte bringen ab Runde {first} an jedem Rundenende {gain}.</translation>
    </message>
    <message>
        <source>{points} BP</source>
        <translation>{points} BP</translation>
    </message>
    <message>
        <source>The score of {player}: {score}, and {value} more a turn from cities</source>
        <translation>Punkte von {player}: {score}, dazu {value} pro Runde aus Städten</translation>
    </message>
    <message>
        <source>out</source>
        <translation>raus</translation>
    </message>
    <message>
        <source>Take the default army, or buy units of your own and place them in the outlined area, where you can still move them. Rivals see none of it. Points that you do not spend are kept.</source>
        <translation>Nehmen Sie die Standardarmee, oder kaufen Sie eigene Einheiten und platzieren Sie sie im umrandeten Gebiet, wo Sie sie noch versetzen können. Gegner sehen nichts davon. Übrige Punkte bleiben erhalten.</translation>
    </message>
    <message>
        <source>The winner chooses where the loser goes. Click one of the dotted hexes, or press a direction key.</source>
        <translation>Der Sieger bestimmt, wohin der Verlierer weicht. Klicken Sie auf ein gepunktetes Feld, oder drücken Sie eine Richtungstaste.</translation>
    </message>
    <message>
        <source>The selected unit and its orders will be shown here.</source>
        <translation>Hier erscheinen die gewählte Einheit und ihre Befehle.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Der Aufmarsch</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any hex to look at it.</source>
        <translation>Klicken Sie auf eine Ihrer Einheiten, um Befehle zu geben, oder auf ein Feld, um es anzusehen.</translation>
    </message>
    <message>
        <source>Rivals see {pieces}</source>
        <translation>Gegner sehen {pieces}</translation>
    </message>
    <message>
        <source>Click the hex again for the other unit there.</source>
        <translation>Ein weiterer Klick auf das Feld wählt die andere Einheit.</translation>
    </message>
    <message>
        <source>{left} of {full} MP</source>
        <translation>{left} von {full} MP</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>{player}’s {unit}</source>
        <translation>{unit} von {player}</translation>
    </message>
    <message>
        <source>{count}&#xa0;×&#xa0;{piece}</source>
        <translation>{count}&#xa0;×&#xa0;{piece}</translation>
    </message>
    <message>
        <source>no pieces</source>
        <translation>keine Figuren</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces, the largest {piece}</source>
        <translation>
            <numerusform>%n Figur: {piece}</numerusform>
            <numerusform>%n Figuren, die größte: {piece}</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}, last seen on turn {turn}</source>
        <translation>{unit}, zuletzt gesehen in Runde {turn}</translation>
    </message>
    <message>
        <source>{unit}: {contents}</source>
        <translation>{unit}: {contents}</translation>
    </message>
    <message>
        <source>{terrain}: {cost} MP to enter</source>
        <translation>{terrain}: Betreten kostet {cost} MP</translation>
    </message>
    <message>
        <source>a city: {cost} MP to enter</source>
        <translation>eine Stadt: Betreten kostet {cost} MP</translation>
    </message>
    <message>
        <source>{terrain}, with a road: {cost} MP to enter</source>
        <translation>{terrain} mit Straße: Betreten kostet {cost} MP</translation>
    </message>
    <message>
        <source>attacks when the turn ends</source>
        <translation>greift am Rundenende an</translation>
    </message>
    <message>
        <source>marching to {place}</source>
        <translation>marschiert nach {place}</translation>
    </message>
    <message numerus="yes">
        <source>marching to {place}: %n waypoints to go</source>
        <translation>
            <numerusform>marschiert nach {place}: noch %n Wegpunkt</numerusform>
            <numerusform>marschiert nach {place}: noch %n Wegpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>its march is paused</source>
        <translation>Marsch pausiert</translation>
    </message>
    <message>
        <source>standing by until it sights an enemy</source>
        <translation>in Bereitschaft, bis ein Feind in Sicht kommt</translation>
    </message>
    <message>
        <source>waiting this turn</source>
        <translation>wartet diese Runde</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>hat gezogen</translation>
    </message>
    <message>
        <source>no orders</source>
        <translation>keine Befehle</translation>
    </message>
    <message numerus="yes">
        <source>a supply city in %n turns</source>
        <translation>
            <numerusform>Nachschubstadt in %n Runde</numerusform>
            <numerusform>Nachschubstadt in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>takes the city as this turn ends</source>
        <translation>erobert die Stadt am Ende dieser Runde</translation>
    </message>
    <message numerus="yes">
        <source>takes the city in %n turns, this one included</source>
        <translation>
            <numerusform>erobert die Stadt in %n Runde, diese mitgezählt</numerusform>
            <numerusform>erobert die Stadt in %n Runden, diese mitgezählt</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} ({owner}), value {value}</source>
        <translation>{city} ({owner}), Wert {value}</translation>
    </message>
    <message>
        <source>{city} (yours), value {value}</source>
        <translation>{city} (Ihre), Wert {value}</translation>
    </message>
    <message>
        <source>the objective</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>a supply city: its owner buys and heals here</source>
        <translation>eine Nachschubstadt: Ihr Besitzer kauft und heilt hier</translation>
    </message>
    <message>
        <source>grows by {gain} a turn, if no enemy is near</source>
        <translation>wächst pro Runde um {gain}, wenn kein Feind nahe ist</translation>
    </message>
    <message>
        <source>shrinks by {loss} a turn: an enemy is near</source>
        <translation>schrumpft pro Runde um {loss}: Ein Feind ist nahe</translation>
    </message>
    <message>
        <source>yields {bonus} more BP, near your headquarters</source>
        <translation>bringt {bonus} BP mehr, nahe Ihrem Hauptquartier</translation>
    </message>
    <message>
        <source>About {chance}% to win</source>
        <translation>Siegchance etwa {chance}&#xa0;%</translation>
    </message>
    <message>
        <source>About {chance}% to win ({least}% to {most}%)</source>
        <translation>Siegchance etwa {chance}&#xa0;% ({least}&#xa0;% bis {most}&#xa0;%)</translation>
    </message>
    <message>
        <source>Pieces likely lost: yours {own}, theirs {enemy}</source>
        <translation>Erwartete Figurenverluste: Sie {own}, Gegner {enemy}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>sees {sight} hexes</source>
        <translation>sieht {sight} Felder weit</translation>
    </message>
    <message>
        <source>sees {sight} hexes, {detail} in detail</source>
        <translation>sieht {sight} Felder weit, {detail} im Detail</translation>
    </message>
    <message>
        <source>within {reach} hexes, attacks never miss and cities yield more</source>
        <translation>im Umkreis von {reach} Feldern treffen Angriffe immer, und Städte bringen mehr</translation>
    </message>
    <message>
        <source>pieces cost {percent}%</source>
        <translation>Figuren kosten {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>takes cities</source>
        <translation>erobert Städte</translation>
    </message>
    <message>
        <source>cannot fight</source>
        <translation>kann nicht kämpfen</translation>
    </message>
    <message>
        <source>is never healed or reinforced</source>
        <translation>wird nie geheilt oder verstärkt</translation>
    </message>
    <message>
        <source>shows a false roster until its first battle</source>
        <translation>zeigt bis zur ersten Schlacht ein falsches Aufgebot</translation>
    </message>
    <message>
        <source>rivals cannot tell its type</source>
        <translation>Gegner erkennen den Typ nicht</translation>
    </message>
    <message>
        <source>misses {percent}% from range {reach}</source>
        <translation>verfehlt ab Entfernung {reach} zu {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>artillery: needs no line of fire, splashes, and moves or fires</source>
        <translation>Artillerie: braucht keine Schusslinie, streut, und zieht oder feuert</translation>
    </message>
    <message>
        <source>The battle must be finished first.</source>
        <translation>Zuerst muss die Schlacht beendet werden.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>2 / 3 / 4 means 3 damage up to range 2, 2 up to range 3, and 1 up to range 4. Strength is at equal cost.</source>
        <translation>2 / 3 / 4 heißt: 3 Schaden bis Entfernung 2, 2 bis Entfernung 3 und 1 bis Entfernung 4. Stärke gilt bei gleichen Kosten.</translation>
    </message>
    <message>
        <source>&amp;Mixed</source>
        <translation>&amp;Gemischt</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>{price} of your {points} BP  ·  {count} of {most} pieces  ·  {move} MP a turn</source>
        <translation>{price} Ihrer {points} BP  ·  {count} von {most} Figuren  ·  {move} MP pro Runde</translation>
    </message>
    <message>
        <source>Buy a unit</source>
        <translation>Einheit kaufen</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>{unit}, {price} BP</source>
        <translation>{unit}, {price} BP</translation>
    </message>
    <message>
        <source>Reinforce {unit}</source>
        <translation>{unit} verstärken</translation>
    </message>
    <message>
        <source>It holds {pieces}.</source>
        <translation>Enthält {pieces}.</translation>
    </message>
    <message>
        <source>False roster</source>
        <translation>Falsches Aufgebot</translation>
    </message>
    <message>
        <source>Show this</source>
        <translation>Dies zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Rivals will see these %n pieces, at no cost to you</source>
        <translation>
            <numerusform>Gegner sehen %n Figur, ohne Kosten für Sie</numerusform>
            <numerusform>Gegner sehen diese %n Figuren, ohne Kosten für Sie</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add</source>
        <translation>Klick fügt hinzu</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Strong against</source>
        <translation>Stark gegen</translation>
    </message>
    <message>
        <source>Crowds, from afar</source>
        <translation>Massen, von fern</translation>
    </message>
    <message>
        <source>{piece}: {hits} of {full} HP</source>
        <translation>{piece}: {hits} von {full} TP</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Ein freier Platz</translation>
    </message>
    <message>
        <source>Swap pieces</source>
        <translation>Figuren tauschen</translation>
    </message>
    <message>
        <source>Click a piece, or Tab to it and press Space, to send it to the other unit.</source>
        <translation>Klicken Sie eine Figur an (oder Tab und Leertaste), um sie zur anderen Einheit zu schicken.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n pieces, {move} MP a turn</source>
        <translation>
            <numerusform>{unit}: %n Figur, {move} MP pro Runde</numerusform>
            <numerusform>{unit}: %n Figuren, {move} MP pro Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: empty, so it is disbanded</source>
        <translation>{unit}: leer, wird aufgelöst</translation>
    </message>
    <message>
        <source>Load a template</source>
        <translation>Vorlage laden</translation>
    </message>
    <message>
        <source>Name this roster</source>
        <translation>Aufgebot benennen</translation>
    </message>
    <message>
        <source>&amp;Keep as template</source>
        <translation>Als &amp;Vorlage speichern</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Lö&amp;schen</translation>
    </message>
    <message>
        <source>Saved rosters</source>
        <translation>Gespeicherte Aufgebote</translation>
    </message>
    <message>
        <source>Name of the roster</source>
        <translation>Name des Aufgebots</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth has no general who has ever met its like. So the candidates are sent back through time, to learn on the fields where war was learned.</source>
        <translation>Eine Flotte von einem fremden Stern ist unterwegs, und kein General der Erde ist je ihresgleichen begegnet. So werden die Anwärter in die Vergangenheit geschickt, um auf den Feldern zu lernen, auf denen man den Krieg erlernte.</translation>
    </message>
    <message>
        <source>This is one of your trials. Each turn you score the value of your cities, and the cost of every enemy piece that you destroy. The top score at the turn limit wins.</source>
        <translation>Dies ist eine Ihrer Prüfungen. Jede Runde erhalten Sie als Punkte den Wert Ihrer Städte und die Kosten jeder vernichteten Feindfigur. Beim Rundenlimit siegt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>Click a hex to move the selected unit. An Army takes a city by staying in it. Small Armies are quicker.</source>
        <translation>Klicken Sie auf ein Feld, um die gewählte Einheit zu ziehen. Eine Armee erobert eine Stadt, indem sie darin bleibt. Kleine Armeen sind schneller.</translation>
    </message>
    <message>
        <source>Point at an enemy for an estimate, and click to attack. Battles are fought when you end the turn.</source>
        <translation>Zeigen Sie für eine Schätzung auf einen Feind, und klicken Sie zum Angriff. Schlachten werden geschlagen, wenn Sie die Runde beenden.</translation>
    </message>
    <message>
        <source>On the field, click a flagged enemy to fire. The side that loses the smaller share of its pieces wins.</source>
        <translation>Klicken Sie auf dem Schlachtfeld einen Feind mit Fähnchen an, um zu feuern. Es siegt, wer den geringeren Anteil seiner Figuren verliert.</translation>
    </message>
    <message>
        <source>Muster first: Enter takes the default army, or [[B]] builds your own. Enter again ends the muster.</source>
        <translation>Zuerst der Aufmarsch: Eingabe nimmt die Standardarmee, mit [[B]] stellen Sie eine eigene zusammen. Nochmals Eingabe beendet den Aufmarsch.</translation>
    </message>
    <message>
        <source>[[A]] attacks with every piece, [[O]] hands the battle to the computer, and [[Shift+F1]] lists all the keys.</source>
        <translation>[[A]] greift mit allen Figuren an, [[O]] übergibt die Schlacht dem Computer, und [[Shift+F1]] zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Select your unit or piece; or move, attack or fire there</source>
        <translation>Eigene Einheit oder Figur wählen; oder dorthin ziehen, angreifen oder feuern</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Look at a hex, a piece’s ranges, or fire from a hex. On your unit: move there</source>
        <translation>Feld, Reichweiten einer Figur oder Beschuss von einem Feld ansehen. Auf eigener Einheit: dorthin ziehen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Scroll the map. While deploying: move a piece, or swap two</source>
        <translation>Karte verschieben. Beim Aufstellen: Figur versetzen oder zwei tauschen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Left, Right, Home, PgUp, End, PgDn, or 4 6 7 9 1 3</source>
        <translation>Links, Rechts, Pos1, Bild↑, Ende, Bild↓ oder 4 6 7 9 1 3</translation>
    </message>
    <message>
        <source>Step the unit, or move the cursor. On the field they always move the cursor</source>
        <translation>Einheit oder Cursor einen Schritt bewegen. Auf dem Schlachtfeld immer den Cursor</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Act at the cursor, or press the prominent button</source>
        <translation>Am Cursor handeln oder die hervorgehobene Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Let the unit wait, or the piece hold. Any key skips an animation</source>
        <translation>Einheit warten oder Figur halten lassen. Jede Taste überspringt eine Animation</translation>
    </message>
    <message>
        <source>White square</source>
        <translation>Weißes Quadrat</translation>
    </message>
    <message>
        <source>A supply city</source>
        <translation>Eine Nachschubstadt</translation>
    </message>
    <message>
        <source>Faded unit</source>
        <translation>Blasse Einheit</translation>
    </message>
    <message>
        <source>Where an enemy was last seen</source>
        <translation>Wo ein Feind zuletzt gesehen wurde</translation>
    </message>
    <message>
        <source>Flag with 3, 2 or 1</source>
        <translation>Fähnchen mit 3, 2 oder 1</translation>
    </message>
    <message>
        <source>The damage that your piece would do. Slashed, it may miss</source>
        <translation>Der Schaden, den Ihre Figur anrichten würde. Durchgestrichen: Sie kann verfehlen</translation>
    </message>
    <message>
        <source>Disc with 3, 2 or 1</source>
        <translation>Scheibe mit 3, 2 oder 1</translation>
    </message>
    <message>
        <source>The damage that your piece could do after a move. Click to close and fire</source>
        <translation>Der mögliche Schaden Ihrer Figur nach dem Ziehen. Klick: vorrücken und feuern</translation>
    </message>
    <message>
        <source>Arrow with 3, 2 or 1</source>
        <translation>Pfeil mit 3, 2 oder 1</translation>
    </message>
    <message>
        <source>The damage that this enemy could do to your piece</source>
        <translation>Der Schaden, den dieser Feind Ihrer Figur zufügen könnte</translation>
    </message>
    <message>
        <source>Time ran out on turn {turn}, and {winner} has the top score.</source>
        <translation>In Runde {turn} lief die Zeit ab, und {winner} hat die meisten Punkte.</translation>
    </message>
    <message>
        <source>The scores were level on turn {turn}, and {winner} has the richer cities.</source>
        <translation>In Runde {turn} herrschte Punktgleichstand, und {winner} hat die reicheren Städte.</translation>
    </message>
    <message>
        <source>On turn {turn} there was nothing to choose between the sides.</source>
        <translation>In Runde {turn} lagen die Seiten völlig gleichauf.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} was the last side standing.</source>
        <translation>In Runde {turn} blieb {winner} als letzte Seite übrig.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} took the objective.</source>
        <translation>In Runde {turn} eroberte {winner} das Ziel.</translation>
    </message>
    <message>
        <source>On turn {turn} the objective was still untaken.</source>
        <translation>In Runde {turn} war das Ziel noch nicht erobert.</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Gewonnene Schlachten</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Ihr Krieg endete in Runde {turn}. Die anderen kämpfen weiter.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You have no such piece on the field.</source>
        <translation>Sie haben keine solche Figur auf dem Schlachtfeld.</translation>
    </message>
    <message>
        <source>Each piece needs one hex to itself.</source>
        <translation>Jede Figur braucht ein Feld für sich.</translation>
    </message>
    <message>
        <source>Pieces deploy on the passable hexes of your shaded zone.</source>
        <translation>Figuren werden auf den passierbaren Feldern Ihrer schattierten Zone aufgestellt.</translation>
    </message>
    <message>
        <source>Only the defender can dig in.</source>
        <translation>Nur der Verteidiger kann sich eingraben.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces have yet to be placed.</source>
        <translation>
            <numerusform>%n Figur ist noch aufzustellen.</numerusform>
            <numerusform>%n Figuren sind noch aufzustellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery cannot fire in the step in which it has moved.</source>
        <translation>Artillerie kann nicht im selben Schritt ziehen und feuern.</translation>
    </message>
    <message>
        <source>That hex is not on the field.</source>
        <translation>Dieses Feld gehört nicht zum Schlachtfeld.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Das ist außer Reichweite.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>Das ist für Artillerie zu nah.</translation>
    </message>
    <message>
        <source>There is no enemy there.</source>
        <translation>Dort ist kein Feind.</translation>
    </message>
    <message>
        <source>The line of fire is blocked.</source>
        <translation>Die Schusslinie ist blockiert.</translation>
    </message>
    <message>
        <source>Pieces only fire in this step.</source>
        <translation>In diesem Schritt wird nur gefeuert.</translation>
    </message>
    <message>
        <source>It has already moved in this step.</source>
        <translation>Sie hat in diesem Schritt schon gezogen.</translation>
    </message>
    <message>
        <source>Another piece stands there.</source>
        <translation>Dort steht eine andere Figur.</translation>
    </message>
    <message>
        <source>A piece that is dug in can move only one hex.</source>
        <translation>Eine eingegrabene Figur zieht nur ein Feld weit.</translation>
    </message>
    <message>
        <source>It cannot get there in one move.</source>
        <translation>Dorthin kommt sie nicht in einem Zug.</translation>
    </message>
    <message>
        <source>That cannot be done at this stage of the battle.</source>
        <translation>Das geht in diesem Abschnitt der Schlacht nicht.</translation>
    </message>
    <message>
        <source>That piece has finished for this step.</source>
        <translation>Diese Figur ist für diesen Schritt fertig.</translation>
    </message>
    <message>
        <source>A rough guess: you know only their number and their largest piece.</source>
        <translation>Grob geschätzt: Sie kennen nur die Anzahl und die größte Figur.</translation>
    </message>
    <message>
        <source>From the pieces that they show, which could be a false roster.</source>
        <translation>Nach den gezeigten Figuren, die ein falsches Aufgebot sein könnten.</translation>
    </message>
    <message>
        <source>From their exact pieces. The field and the dice are yet to be seen.</source>
        <translation>Nach den genauen Figuren. Schlachtfeld und Würfel stehen noch aus.</translation>
    </message>
    <message>
        <source>scenario.objective: the map has no city called &apos;{name}&apos; for seat 1 to take.</source>
        <translation>scenario.objective: Die Karte hat keine Stadt namens „{name}“, die Spieler 1 erobern könnte.</translation>
    </message>
    <message>
        <source>forces.{name}: there is no room for it at {column}, {row}.</source>
        <translation>forces.{name}: Bei {column}, {row} ist kein Platz dafür.</translation>
    </message>
    <message>
        <source>No unit on sale captures, so no city can be taken.</source>
        <translation>Keine käufliche Einheit erobert, daher kann keine Stadt fallen.</translation>
    </message>
    <message>
        <source>No piece is on sale to seat {seat}.</source>
        <translation>Spieler {seat} kann keine Figur kaufen.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot afford any opening army.</source>
        <translation>Spieler {seat} kann sich keine Startarmee leisten.</translation>
    </message>
    <message>
        <source>{piece}: it can hit nothing at any range.</source>
        <translation>{piece}: trifft auf keine Entfernung etwas.</translation>
    </message>
    <message>
        <source>The two fire by turns in the open, averaged over the ranges at which the first can hit.</source>
        <translation>Beide feuern abwechselnd im Freien, gemittelt über die Entfernungen, auf die die erste trifft.</translation>
    </message>
    <message>
        <source>The computer fights six battles on plains, each type attacking in three of them.</source>
        <translation>Der Computer schlägt sechs Schlachten in der Ebene; jeder Typ greift in dreien an.</translation>
    </message>
    <message>
        <source>It cannot show a false roster.</source>
        <translation>Sie kann kein falsches Aufgebot zeigen.</translation>
    </message>
    <message>
        <source>Choose at least one piece.</source>
        <translation>Wählen Sie mindestens eine Figur.</translation>
    </message>
    <message>
        <source>No more of your units may stop in that hex.</source>
        <translation>Auf diesem Feld darf keine weitere Ihrer Einheiten halten.</translation>
    </message>
    <message>
        <source>Purchases arrive only in your supply cities.</source>
        <translation>Käufe treffen nur in Ihren Nachschubstädten ein.</translation>
    </message>
    <message>
        <source>Nothing can be bought in a city that holds an enemy unit.</source>
        <translation>In einer Stadt mit einer Feindeinheit lässt sich nichts kaufen.</translation>
    </message>
    <message>
        <source>That type of unit is not on sale.</source>
        <translation>Dieser Einheitentyp ist nicht käuflich.</translation>
    </message>
    <message numerus="yes">
        <source>A side may have at most %n units.</source>
        <translation>
            <numerusform>Eine Seite darf höchstens %n Einheit haben.</numerusform>
            <numerusform>Eine Seite darf höchstens %n Einheiten haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least one piece.</source>
        <translation>Sie braucht mindestens eine Figur.</translation>
    </message>
    <message>
        <source>A unit buys pieces only before it moves, in one of your supply cities.</source>
        <translation>Eine Einheit kauft Figuren nur vor dem Ziehen und in einer Ihrer Nachschubstädte.</translation>
    </message>
    <message numerus="yes">
        <source>Opening units stand within %n hexes of your cities.</source>
        <translation>
            <numerusform>Starteinheiten stehen höchstens %n Feld von Ihren Städten entfernt.</numerusform>
            <numerusform>Starteinheiten stehen höchstens %n Felder von Ihren Städten entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening units stand on land.</source>
        <translation>Starteinheiten stehen an Land.</translation>
    </message>
    <message>
        <source>That hex is too near a rival.</source>
        <translation>Dieses Feld liegt zu nah an einem Gegner.</translation>
    </message>
    <message>
        <source>{unit}: its pieces cannot be changed.</source>
        <translation>{unit}: Die Figuren lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>{unit}: it holds no pieces.</source>
        <translation>{unit}: fasst keine Figuren.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: it holds at most %n pieces.</source>
        <translation>
            <numerusform>{unit}: fasst höchstens %n Figur.</numerusform>
            <numerusform>{unit}: fasst höchstens %n Figuren.</numerusform>
        </translation>
    </message>
    <message>
        <source>That type of piece is not on sale to you.</source>
        <translation>Diesen Figurentyp können Sie nicht kaufen.</translation>
    </message>
    <message>
        <source>It needs a false roster of at least one piece.</source>
        <translation>Sie braucht ein falsches Aufgebot mit mindestens einer Figur.</translation>
    </message>
    <message>
        <source>That costs {price} BP, and you have {points}.</source>
        <translation>Das kostet {price} BP, und Sie haben {points}.</translation>
    </message>
    <message>
        <source>Units move once every side has placed its opening army.</source>
        <translation>Einheiten ziehen erst, wenn jede Seite ihre Startarmee platziert hat.</translation>
    </message>
    <message>
        <source>It has too few movement points left.</source>
        <translation>Sie hat zu wenige Bewegungspunkte übrig.</translation>
    </message>
    <message>
        <source>That hex is not on the map.</source>
        <translation>Dieses Feld liegt nicht auf der Karte.</translation>
    </message>
    <message>
        <source>A unit that has taken to the water cannot land until next turn.</source>
        <translation>Eine Einheit, die in See gestochen ist, kann erst nächste Runde landen.</translation>
    </message>
    <message>
        <source>No unit can step from water into a city.</source>
        <translation>Keine Einheit kann vom Wasser aus eine Stadt betreten.</translation>
    </message>
    <message>
        <source>A unit with no pieces cannot attack.</source>
        <translation>Eine Einheit ohne Figuren kann nicht angreifen.</translation>
    </message>
    <message>
        <source>No attack starts from water or enters it.</source>
        <translation>Kein Angriff beginnt im Wasser oder führt hinein.</translation>
    </message>
    <message>
        <source>Entering an enemy&apos;s hex ends a unit&apos;s move.</source>
        <translation>Das Betreten eines Feindfelds beendet die Bewegung.</translation>
    </message>
    <message>
        <source>A route goes from each hex to a neighbour.</source>
        <translation>Eine Route führt von jedem Feld zu einem Nachbarfeld.</translation>
    </message>
    <message>
        <source>A march needs somewhere to go.</source>
        <translation>Ein Marsch braucht ein Ziel.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Sie haben keine solche Einheit.</translation>
    </message>
    <message>
        <source>The muster is over.</source>
        <translation>Der Aufmarsch ist vorbei.</translation>
    </message>
    <message>
        <source>It keeps the post that the scenario gave it until the muster is over.</source>
        <translation>Sie bleibt bis zum Ende des Aufmarschs auf dem Posten, den das Szenario vorgibt.</translation>
    </message>
    <message>
        <source>It was unmasked in battle.</source>
        <translation>Sie wurde in der Schlacht enttarnt.</translation>
    </message>
    <message>
        <source>Pieces are swapped between two units in one hex.</source>
        <translation>Figuren werden zwischen zwei Einheiten auf einem Feld getauscht.</translation>
    </message>
    <message>
        <source>Pieces are swapped only before either unit has moved.</source>
        <translation>Figuren werden nur getauscht, bevor eine der Einheiten gezogen hat.</translation>
    </message>
    <message>
        <source>The unit has no such piece.</source>
        <translation>Die Einheit hat keine solche Figur.</translation>
    </message>
    <message>
        <source>A retreat is to a neighbouring land hex with room, which no one else holds.</source>
        <translation>Ein Rückzug führt auf ein benachbartes Landfeld mit Platz, das niemand sonst hält.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <translation>Antike</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Schießpulver</translation>
    </message>
    <message>
        <source>World war</source>
        <translation>Weltkrieg</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Alien future</source>
        <translation>Alien-Zukunft</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>Gehölz</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
</context>
<context>
    <name>in_time</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Buy points</source>
        <translation>Kaufpunkte</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Gewonnene Schlachten</translation>
    </message>
    <message>
        <source>Battles lost</source>
        <translation>Verlorene Schlachten</translation>
    </message>
</context>
<context>
    <name>invasion</name>
    <message>
        <source>Skip: it has nothing useful to do</source>
        <translation>Aussetzen: nichts Sinnvolles zu tun</translation>
    </message>
    <message>
        <source>The prize is worth the risk</source>
        <translation>Der Gewinn ist das Risiko wert</translation>
    </message>
    <message>
        <source>It has little fuel to spare</source>
        <translation>Der Treibstoff wird knapp</translation>
    </message>
    <message>
        <source>It is badly damaged</source>
        <translation>Schwer beschädigt</translation>
    </message>
    <message>
        <source>Rest until repaired</source>
        <translation>Bis zur Reparatur ruhen</translation>
    </message>
    <message>
        <source>{city} is there to be taken</source>
        <translation>{city} ist reif für die Eroberung</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Entladen</translation>
    </message>
    <message>
        <source>Lie here while the troops land</source>
        <translation>Hier liegen, während die Truppen landen</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>Nichts an Bord</translation>
    </message>
    <message>
        <source>Load troops</source>
        <translation>Truppen laden</translation>
    </message>
    <message>
        <source>There is more to see within its reach</source>
        <translation>In Reichweite gibt es mehr zu sehen</translation>
    </message>
    <message>
        <source>Its work lies overseas</source>
        <translation>Die Aufgabe liegt in Übersee</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>An Bord gehen</translation>
    </message>
    <message>
        <source>Nothing within its reach needs doing</source>
        <translation>In Reichweite ist nichts zu tun</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Wache halten</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Nächste Stadt</translation>
    </message>
    <message>
        <source>Production…</source>
        <translation>Produktion…</translation>
    </message>
    <message>
        <source>Pass turns until something happens</source>
        <translation>Runden überspringen, bis etwas geschieht</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Kapitulieren…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n Einheit ohne Befehl</numerusform>
            <numerusform>%n Einheiten ohne Befehl</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for a new unit</source>
        <translation>Auf neue Einheit warten</translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>%n Einheit ziehen, Runde beenden</numerusform>
            <numerusform>%n Einheiten ziehen, Runde beenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, press [[A]] for advice, or Space to skip it.</source>
        <translation>Klicken Sie, wohin {unit} ziehen soll; [[A]] gibt Rat, die Leertaste setzt aus.</translation>
    </message>
    <message>
        <source>The turn is not over: {unit} has stopped with moves left.</source>
        <translation>Die Runde ist nicht vorbei: {unit} hat mit Restbewegung angehalten.</translation>
    </message>
    <message>
        <source>If the turn ends now, fuel will run out for {units}.</source>
        <translation>Endet die Runde jetzt, geht der Treibstoff aus: {units}.</translation>
    </message>
    <message>
        <source>Send home</source>
        <translation>Heimschicken</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Runde trotzdem beenden</translation>
    </message>
    <message>
        <source>At a shared screen, turns cannot be passed with units on the march.</source>
        <translation>An einem geteilten Bildschirm lassen sich keine Runden überspringen, solange Einheiten marschieren.</translation>
    </message>
    <message>
        <source>Give your units and new cities their orders first.</source>
        <translation>Geben Sie zuerst Ihren Einheiten und neuen Städten Befehle.</translation>
    </message>
    <message>
        <source>{city} has yet to be told what to build.</source>
        <translation>{city} hat noch keinen Bauauftrag.</translation>
    </message>
    <message>
        <source>Choose what {city} builds</source>
        <translation>Produktion für {city} wählen</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>Dieses Spiel aufgeben? Ihre Einheiten verschwinden, und Ihre Städte werden neutral.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Kapitulieren</translation>
    </message>
    <message>
        <source>{unit} is past its point of no return.</source>
        <translation>{unit} hat den Umkehrpunkt überschritten.</translation>
    </message>
    <message>
        <source>{unit} must turn for home this turn.</source>
        <translation>{unit} muss in dieser Runde umkehren.</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} ist bedroht: {enemy} in Reichweite.</translation>
    </message>
    <message>
        <source>−{amount}% as {type}</source>
        <translation>−{amount}&#xa0;% als {type}</translation>
    </message>
    <message>
        <source>−{amount}% against {foe}</source>
        <translation>−{amount}&#xa0;% gegen {foe}</translation>
    </message>
    <message>
        <source>−{amount}% for its cargo</source>
        <translation>−{amount}&#xa0;% wegen Fracht</translation>
    </message>
    <message>
        <source>+{amount} for cover in {terrain}</source>
        <translation>+{amount} für Deckung ({terrain})</translation>
    </message>
    <message>
        <source>+{amount} for high ground in {terrain}</source>
        <translation>+{amount} für Höhenvorteil ({terrain})</translation>
    </message>
    <message>
        <source>+{amount} into {target}</source>
        <translation>+{amount} gegen {target}</translation>
    </message>
    <message>
        <source>+{amount} dug in</source>
        <translation>+{amount} verschanzt</translation>
    </message>
    <message>
        <source>If it is a stack, another may defend, and all fall</source>
        <translation>Bei einem Stapel verteidigt evtl. eine andere Einheit, und alle fallen</translation>
    </message>
    <message>
        <source>A garrison, if there is one, fights in place of the militia</source>
        <translation>Eine etwaige Garnison kämpft anstelle der Miliz</translation>
    </message>
    <message>
        <source>It defends worse if it has cargo aboard</source>
        <translation>Mit Fracht an Bord ist die Verteidigung schwächer</translation>
    </message>
    <message>
        <source>It is out of sight, and may have gone</source>
        <translation>Außer Sicht und vielleicht schon fort</translation>
    </message>
    <message>
        <source>Strike at {city}</source>
        <translation>Schlag gegen {city}</translation>
    </message>
    <message>
        <source>It fights the first unit inside, if there is any, and takes nothing</source>
        <translation>Bekämpft die erste Einheit darin, falls vorhanden, und erobert nichts</translation>
    </message>
    <message>
        <source>Assault {target}: {percent}% to take it</source>
        <translation>{target} stürmen: {percent}&#xa0;% Eroberungschance</translation>
    </message>
    <message>
        <source>Bombard {target}: {percent}% to win</source>
        <translation>{target} beschießen: {percent}&#xa0;% Siegchance</translation>
    </message>
    <message>
        <source>Attack {target}: {percent}% to win</source>
        <translation>{target} angreifen: {percent}&#xa0;% Siegchance</translation>
    </message>
    <message>
        <source>The winner stays to hold the city, and leaves play</source>
        <translation>Der Sieger bleibt als Besatzung in der Stadt und verlässt das Spiel</translation>
    </message>
    <message>
        <source>Attack {total}: {parts}</source>
        <translation>Angriff {total}: {parts}</translation>
    </message>
    <message>
        <source>Defence {total}: {parts}</source>
        <translation>Verteidigung {total}: {parts}</translation>
    </message>
    <message>
        <source>{percent}% a round; you must win {needed} before you lose {bearable}</source>
        <translation>{percent}&#xa0;% je Schlagabtausch; Sie müssen {needed} gewinnen, bevor Sie {bearable} verlieren</translation>
    </message>
    <message>
        <source>efficiency {amount}</source>
        <translation>Effizienz {amount}</translation>
    </message>
    <message>
        <source>{unit} needs neither fuel nor repair.</source>
        <translation>{unit} braucht weder Treibstoff noch Reparatur.</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Instandsetzen</translation>
    </message>
    <message>
        <source>Take cities by land, sea and air. The quickest to learn.</source>
        <translation>Städte erobern zu Land, zu Wasser und aus der Luft. Am schnellsten erlernt.</translation>
    </message>
    <message>
        <source>Invasion Force (1996) was made by Tony Belding, with Brannen Hough, Ed Snyder and Lorne LaLiberte.</source>
        <translation>Invasion Force (1996) stammt von Tony Belding, mit Brannen Hough, Ed Snyder und Lorne LaLiberte.</translation>
    </message>
    <message>
        <source>You against one computer, on a new world of 60 × 40.</source>
        <translation>Sie gegen einen Computer, auf einer neuen Welt von 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an hour or two</source>
        <translation>Klein: ein, zwei Stunden</translation>
    </message>
    <message>
        <source>Standard: an evening</source>
        <translation>Standard: ein Abend</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Full: every unit, mines and forts</source>
        <translation>Voll: alle Einheiten und Extras</translation>
    </message>
    <message>
        <source>Classic: the original’s defaults</source>
        <translation>Klassisch: Vorgaben des Originals</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Wraps east to west</source>
        <translation>Ost und West verbunden</translation>
    </message>
    <message>
        <source>Wraps both ways</source>
        <translation>In beide Richtungen verbunden</translation>
    </message>
    <message>
        <source>Stacking: friends may share a hex</source>
        <translation>Stapeln: Eigene Einheiten dürfen ein Feld teilen</translation>
    </message>
    <message>
        <source>Units defend the city that they are in</source>
        <translation>Einheiten verteidigen die Stadt, in der sie stehen</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Verschanzen</translation>
    </message>
    <message>
        <source>Land mines</source>
        <translation>Landminen</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <translation>Seeminen</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <translation>Aggressivität</translation>
    </message>
    <message>
        <source>Easy: model 4</source>
        <translation>Leicht: Modell 4</translation>
    </message>
    <message>
        <source>Normal: model 5</source>
        <translation>Normal: Modell 5</translation>
    </message>
    <message>
        <source>Hard: model 5, deeper</source>
        <translation>Schwer: Modell 5, tiefer</translation>
    </message>
    <message>
        <source>Model 1: infantry</source>
        <translation>Modell 1: Infanterie</translation>
    </message>
    <message>
        <source>Model 2: adds armor</source>
        <translation>Modell 2: dazu Panzer</translation>
    </message>
    <message>
        <source>Model 3: adds aircraft</source>
        <translation>Modell 3: dazu Flugzeuge</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Replay the combat report</source>
        <translation>Kampfbericht erneut abspielen</translation>
    </message>
    <message>
        <source>Play it at the start of each turn</source>
        <translation>Zu Beginn jeder Runde abspielen</translation>
    </message>
    <message>
        <source>Go to the notice of a new unit</source>
        <translation>Zur Meldung einer neuen Einheit</translation>
    </message>
    <message>
        <source>Notices of new land units</source>
        <translation>Neue Landeinheiten melden</translation>
    </message>
    <message>
        <source>Notices of new aircraft</source>
        <translation>Neue Flugzeuge melden</translation>
    </message>
    <message>
        <source>Nobody has attacked you since your last turn.</source>
        <translation>Seit Ihrer letzten Runde hat Sie niemand angegriffen.</translation>
    </message>
    <message>
        <source>Go next to it</source>
        <translation>Daneben ziehen</translation>
    </message>
    <message>
        <source>That ends its move</source>
        <translation>Das beendet die Bewegung</translation>
    </message>
    <message>
        <source>Costs {cost} movement points, and it has {points}</source>
        <translation>Kostet {cost} Bewegungspunkte, vorhanden: {points}</translation>
    </message>
    <message numerus="yes">
        <source>Send %n units here</source>
        <translation>
            <numerusform>%n Einheit hierher schicken</numerusform>
            <numerusform>%n Einheiten hierher schicken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units next to it</source>
        <translation>
            <numerusform>%n Einheit daneben schicken</numerusform>
            <numerusform>%n Einheiten daneben schicken</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Bis hierher und zurück patrouillieren</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Heimkehren</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} hat in Reichweite nichts mehr zu erkunden.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to explore and land.</source>
        <translation>{unit} hat zu wenig Treibstoff, um zu erkunden und zu landen.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n Feld: Ankunft in Runde {turn}</numerusform>
            <numerusform>%n Felder: Ankunft in Runde {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives this turn</source>
        <translation>
            <numerusform>%n Feld: Ankunft in dieser Runde</numerusform>
            <numerusform>%n Felder: Ankunft in dieser Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on {ship}</source>
        <translation>Auf {ship} landen</translation>
    </message>
    <message>
        <source>Board {ship}</source>
        <translation>An Bord von {ship}</translation>
    </message>
    <message>
        <source>Enter {city}</source>
        <translation>{city} betreten</translation>
    </message>
    <message>
        <source>Move here ({ground})</source>
        <translation>Hierher ziehen ({ground})</translation>
    </message>
    <message>
        <source>Close in, to attack on a later turn</source>
        <translation>Annähern, um später anzugreifen</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get in; a failure costs the turn</source>
        <translation>Schweres Gelände: {percent}&#xa0;% Chance hineinzukommen; ein Fehlschlag kostet die Runde</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get there without delay</source>
        <translation>Schweres Gelände: {percent}&#xa0;% Chance auf Ankunft ohne Verzug</translation>
    </message>
    <message>
        <source>An enemy mine lies there: {percent}% that it does damage</source>
        <translation>Dort liegt eine Feindmine: {percent}&#xa0;% Schadensrisiko</translation>
    </message>
    <message>
        <source>It refuels there</source>
        <translation>Dort wird aufgetankt</translation>
    </message>
    <message>
        <source>Fuel there: {fuel}, and {hexes} of it gets it home</source>
        <translation>Treibstoff dort: {fuel}, davon {hexes} für den Heimweg</translation>
    </message>
    <message>
        <source>{unit} will run out of fuel there and crash.</source>
        <translation>{unit} hat dort keinen Treibstoff mehr und stürzt ab.</translation>
    </message>
    <message>
        <source>{unit} will be past the point of no return, with {fuel} fuel.</source>
        <translation>{unit} überschreitet den Umkehrpunkt, mit {fuel} Treibstoff.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on.</source>
        <translation>{unit} hält an: kein Weg bekannt.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} hält an: Der Weg ist versperrt.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it needs its fuel to get home.</source>
        <translation>{unit} hält an: Der Treibstoff wird für den Heimweg gebraucht.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} braucht Befehle: Feind gesichtet.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a city.</source>
        <translation>{unit} hält an: Stadt entdeckt.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} hält an: In Reichweite gibt es nichts mehr zu erkunden.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it can see no more of its area.</source>
        <translation>{unit} hält an: Vom Gebiet ist nichts weiter einzusehen.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the unit that it was escorting is gone.</source>
        <translation>{unit} hält an: Die geleitete Einheit ist fort.</translation>
    </message>
    <message>
        <source>{unit} has woken: its ship is beside an enemy or a city to take.</source>
        <translation>{unit} ist erwacht: Das Schiff liegt neben einem Feind oder einer eroberbaren Stadt.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} braucht Befehle: Der Auftrag der Stadt für neue Einheiten ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a mine.</source>
        <translation>{unit} hält an: Mine entdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>%n attacks on you</source>
        <translation>
            <numerusform>%n Angriff auf Sie</numerusform>
            <numerusform>%n Angriffe auf Sie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units lost</source>
        <translation>
            <numerusform>%n Einheit verloren</numerusform>
            <numerusform>%n Einheiten verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>{attacks}, and {losses}. [[F7]] replays the report.</source>
        <translation>{attacks}, {losses}. [[F7]] spielt den Bericht erneut ab.</translation>
    </message>
    <message>
        <source>no unit lost</source>
        <translation>keine Einheit verloren</translation>
    </message>
    <message>
        <source>the militia of {city}</source>
        <translation>die Miliz von {city}</translation>
    </message>
    <message>
        <source>{attacker} destroyed {defender}.</source>
        <translation>{attacker} vernichtete {defender}.</translation>
    </message>
    <message>
        <source>{attacker} attacked {defender}, and was destroyed.</source>
        <translation>{attacker} griff {defender} an und wurde vernichtet.</translation>
    </message>
    <message>
        <source>{news} Lost with it: {units}.</source>
        <translation>{news} Ebenfalls verloren: {units}.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy {type} at {place}.</source>
        <translation>{unit} braucht Befehle: Feind ({type}) bei {place} gesichtet.</translation>
    </message>
    <message>
        <source>You have taken {city}!</source>
        <translation>Sie haben {city} erobert!</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} ist an {player} gefallen.</translation>
    </message>
    <message>
        <source>{unit} struck at {place}, and found nothing to hit.</source>
        <translation>{unit} griff {place} an und fand kein Ziel.</translation>
    </message>
    <message>
        <source>{unit} struck a mine, and was destroyed.</source>
        <translation>{unit} lief auf eine Mine und wurde vernichtet.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} lief auf eine Mine und verlor %n Trefferpunkt.</numerusform>
            <numerusform>{unit} lief auf eine Mine und verlor %n Trefferpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was unharmed.</source>
        <translation>{unit} löste eine Mine aus und blieb unversehrt.</translation>
    </message>
    <message>
        <source>The enemy mine at {place} has been cleared.</source>
        <translation>Die Feindmine bei {place} wurde geräumt.</translation>
    </message>
    <message>
        <source>Your mine at {place} has been cleared.</source>
        <translation>Ihre Mine bei {place} wurde geräumt.</translation>
    </message>
    <message>
        <source>Sighted {enemy} at {place}.</source>
        <translation>{enemy} bei {place} gesichtet.</translation>
    </message>
    <message>
        <source>Found an enemy mine at {place}.</source>
        <translation>Feindmine bei {place} entdeckt.</translation>
    </message>
    <message>
        <source>{city} is held by {player}.</source>
        <translation>{city} gehört {player}.</translation>
    </message>
    <message>
        <source>Found the neutral city of {city}.</source>
        <translation>Neutrale Stadt {city} entdeckt.</translation>
    </message>
    <message>
        <source>{city} is building {type}.</source>
        <translation>{city} baut {type}.</translation>
    </message>
    <message>
        <source>{city} has built {unit}.</source>
        <translation>{city} hat gebaut: {unit}.</translation>
    </message>
    <message>
        <source>{unit} is ready.</source>
        <translation>{unit} ist bereit.</translation>
    </message>
    <message>
        <source>{unit} is whole again.</source>
        <translation>{unit} ist wieder intakt.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and crashed.</source>
        <translation>{unit} ist ohne Treibstoff abgestürzt.</translation>
    </message>
    <message>
        <source>{unit} was short of movement, and did not get in ({ground}).</source>
        <translation>{unit} hatte zu wenig Bewegung und kam nicht hinein ({ground}).</translation>
    </message>
    <message>
        <source>{unit} has laid a mine.</source>
        <translation>{unit} hat eine Mine gelegt.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard, and is full.</source>
        <translation>
            <numerusform>{unit} hat %n Einheit an Bord genommen und ist voll.</numerusform>
            <numerusform>{unit} hat %n Einheiten an Bord genommen und ist voll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard.</source>
        <translation>
            <numerusform>{unit} hat %n Einheit an Bord genommen.</numerusform>
            <numerusform>{unit} hat %n Einheiten an Bord genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Go to a hex by the quickest known way, however many turns it takes</source>
        <translation>Auf dem schnellsten bekannten Weg zu einem Feld ziehen, wie lange es auch dauert</translation>
    </message>
    <message>
        <source>All go to</source>
        <translation>Alle zu</translation>
    </message>
    <message>
        <source>Send it to a hex, with those in its stack that have no other orders</source>
        <translation>Zu einem Feld schicken, samt allen im Stapel ohne andere Befehle</translation>
    </message>
    <message>
        <source>Explore until it meets an enemy or a city to take. Aircraft refuel by themselves</source>
        <translation>Erkunden, bis ein Feind oder eine eroberbare Stadt auftaucht. Flugzeuge tanken selbstständig</translation>
    </message>
    <message>
        <source>All explore</source>
        <translation>Alle erkunden</translation>
    </message>
    <message>
        <source>Send it exploring, with those in its stack that have no other orders</source>
        <translation>Auf Erkundung schicken, samt allen im Stapel ohne andere Befehle</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Patrol between here and another hex, until it sees an enemy</source>
        <translation>Zwischen hier und einem anderen Feld patrouillieren, bis ein Feind in Sicht kommt</translation>
    </message>
    <message>
        <source>Go home: to the nearest city, or for an aircraft the nearest place to land</source>
        <translation>Heimkehren: zur nächsten Stadt, für Flugzeuge zum nächsten Landeplatz</translation>
    </message>
    <message>
        <source>Go for repair or fuel, and then carry on with its order</source>
        <translation>Reparieren oder auftanken, dann den Befehl fortsetzen</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Sentry: ask for no orders until an enemy comes; damaged in a city, until repaired</source>
        <translation>Wache: keine Befehle erfragen, bis ein Feind kommt; beschädigt in einer Stadt bis zur Reparatur</translation>
    </message>
    <message>
        <source>All sentry</source>
        <translation>Alle Wache</translation>
    </message>
    <message>
        <source>Put it on sentry, with those in its stack that have no other orders</source>
        <translation>Wache halten lassen, samt allen im Stapel ohne andere Befehle</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Verschanzen</translation>
    </message>
    <message>
        <source>Fortify: dig in for a whole turn, and defend better until it moves</source>
        <translation>Verschanzen: eine ganze Runde eingraben und bis zur nächsten Bewegung besser verteidigen</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Befehle löschen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Load: a ship takes its neighbours aboard each turn until full; others go aboard</source>
        <translation>Laden: Ein Schiff nimmt jede Runde Nachbarn auf, bis es voll ist; andere gehen an Bord</translation>
    </message>
    <message>
        <source>Unload: wake the cargo, to step ashore or take off</source>
        <translation>Entladen: die Fracht wecken, damit sie an Land geht oder startet</translation>
    </message>
    <message>
        <source>Lay mine</source>
        <translation>Mine legen</translation>
    </message>
    <message>
        <source>Lay a mine in this hex, which takes a whole turn</source>
        <translation>Auf diesem Feld eine Mine legen; dauert eine ganze Runde</translation>
    </message>
    <message>
        <source>Clear mine</source>
        <translation>Mine räumen</translation>
    </message>
    <message>
        <source>Clear an enemy mine next to it, which takes a whole turn</source>
        <translation>Eine angrenzende Feindmine räumen; dauert eine ganze Runde</translation>
    </message>
    <message>
        <source>Build airbase</source>
        <translation>Flugplatz bauen</translation>
    </message>
    <message>
        <source>Turn the unit into an airbase, for good</source>
        <translation>Die Einheit endgültig in einen Flugplatz verwandeln</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Skip: end its move. An aircraft still burns fuel</source>
        <translation>Aussetzen: Bewegung beenden. Flugzeuge verbrauchen dennoch Treibstoff</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Wait: send it to the back of the queue</source>
        <translation>Warten: ans Ende der Reihe stellen</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>Ask the advisor for a move; ask again to carry it out</source>
        <translation>Den Berater nach einem Zug fragen; erneutes Fragen führt ihn aus</translation>
    </message>
    <message>
        <source>Cycle stack</source>
        <translation>Nächste im Stapel</translation>
    </message>
    <message>
        <source>Select the next unit in this hex</source>
        <translation>Die nächste Einheit auf diesem Feld wählen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>It is alone here, or the rest have other orders.</source>
        <translation>Die Einheit ist hier allein, oder die übrigen haben andere Befehle.</translation>
    </message>
    <message>
        <source>No other unit of yours is in this hex.</source>
        <translation>Auf diesem Feld steht keine weitere Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>{order}: click the hex, or use the direction keys and Enter.</source>
        <translation>{order}: Klicken Sie auf das Feld, oder nutzen Sie Richtungstasten und Eingabe.</translation>
    </message>
    <message>
        <source>The cargo is awake, but has no move left or nowhere to land.</source>
        <translation>Die Fracht ist wach, hat aber keine Bewegung mehr oder keinen Landeplatz.</translation>
    </message>
    <message>
        <source>Clear this mine</source>
        <translation>Diese Mine räumen</translation>
    </message>
    <message>
        <source>Choose the mine to clear.</source>
        <translation>Wählen Sie die zu räumende Mine.</translation>
    </message>
    <message>
        <source>{unit} burns fuel while it waits, and will not get home.</source>
        <translation>{unit} verbraucht beim Warten Treibstoff und schafft es nicht mehr heim.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Hier erscheinen die Einheiten in der Stadt.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds.</source>
        <translation>Klicken Sie auf eine Ihrer Städte, um ihre Produktion zu wählen.</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>inland</source>
        <translation>Binnenland</translation>
    </message>
    <message>
        <source>Choose what it builds: click, or press [[P]].</source>
        <translation>Wählen Sie die Produktion: Klicken Sie, oder drücken Sie [[P]].</translation>
    </message>
    <message>
        <source>Its governor chooses as the turn ends, unless you do.</source>
        <translation>Wenn Sie nicht wählen, tut es der Statthalter am Rundenende.</translation>
    </message>
    <message>
        <source>A change starts afresh, and takes {percent}% longer.</source>
        <translation>Ein Wechsel beginnt von vorn und dauert {percent}&#xa0;% länger.</translation>
    </message>
    <message>
        <source>Mute land units</source>
        <translation>Landeinheiten stumm</translation>
    </message>
    <message>
        <source>Mute aircraft</source>
        <translation>Flugzeuge stumm</translation>
    </message>
    <message>
        <source>The ship’s name</source>
        <translation>Name des Schiffs</translation>
    </message>
    <message>
        <source>Type a name of your own for the ship.</source>
        <translation>Geben Sie dem Schiff einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Mute these notices</source>
        <translation>Diese Meldungen abschalten</translation>
    </message>
    <message>
        <source>No notice of a new unit is waiting.</source>
        <translation>Es wartet keine Meldung einer neuen Einheit.</translation>
    </message>
    <message>
        <source>{city} has built {unit}</source>
        <translation>Neu aus {city}: {unit}</translation>
    </message>
    <message>
        <source>Next: {product}. Click to change.</source>
        <translation>Danach: {product}. Zum Ändern klicken.</translation>
    </message>
    <message>
        <source>Next ({count} more)</source>
        <translation>Weiter (noch {count})</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Muted. The Reports menu turns these notices on again.</source>
        <translation>Stumm. Im Menü „Berichte“ schalten Sie diese Meldungen wieder ein.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message numerus="yes">
        <source>of %n cities</source>
        <translation>
            <numerusform>von %n Stadt</numerusform>
            <numerusform>von %n Städten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>explored</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>The unit that awaits your orders will be shown here.</source>
        <translation>Hier erscheint die Einheit, die auf Ihre Befehle wartet.</translation>
    </message>
    <message>
        <source>Aboard {ship}</source>
        <translation>An Bord von {ship}</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>In {city}</translation>
    </message>
    <message>
        <source>{left} of {full} movement points</source>
        <translation>{left} von {full} Bewegungspunkten</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>TP {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Tank {left}/{full}</translation>
    </message>
    <message>
        <source>Cargo {left}/{full}</source>
        <translation>Fracht {left}/{full}</translation>
    </message>
    <message>
        <source>Mines {left}/{full}</source>
        <translation>Minen {left}/{full}</translation>
    </message>
    <message>
        <source>defence +{bonus}</source>
        <translation>Verteidigung +{bonus}</translation>
    </message>
    <message>
        <source>slowed by damage</source>
        <translation>durch Schaden verlangsamt</translation>
    </message>
    <message>
        <source>past its point of no return</source>
        <translation>jenseits des Umkehrpunkts</translation>
    </message>
    <message>
        <source>{fuel} fuel to spare</source>
        <translation>{fuel} Treibstoff Reserve</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} von {player}</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>unerkundet</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>your mine</source>
        <translation>Ihre Mine</translation>
    </message>
    <message>
        <source>an enemy mine</source>
        <translation>eine Feindmine</translation>
    </message>
    <message numerus="yes">
        <source>{left} of %n hits</source>
        <translation>
            <numerusform>{left} von %n TP</numerusform>
            <numerusform>{left} von %n TP</numerusform>
        </translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>verschanzt</translation>
    </message>
    <message>
        <source>last seen on turn {turn}</source>
        <translation>zuletzt gesehen in Runde {turn}</translation>
    </message>
    <message>
        <source>a neutral city</source>
        <translation>eine neutrale Stadt</translation>
    </message>
    <message>
        <source>held by {player}</source>
        <translation>gehört {player}</translation>
    </message>
    <message>
        <source>last seen building {type}</source>
        <translation>baute zuletzt {type}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} in %n Runde</numerusform>
            <numerusform>{type} in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>unterwegs nach {place}</translation>
    </message>
    <message>
        <source>on patrol to {place} and back to {start}</source>
        <translation>auf Patrouille nach {place} und zurück nach {start}</translation>
    </message>
    <message>
        <source>going home</source>
        <translation>auf dem Heimweg</translation>
    </message>
    <message>
        <source>under repair</source>
        <translation>in Reparatur</translation>
    </message>
    <message>
        <source>aboard, on sentry</source>
        <translation>an Bord, auf Wache</translation>
    </message>
    <message>
        <source>on sentry</source>
        <translation>auf Wache</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>digging in</source>
        <translation>gräbt sich ein</translation>
    </message>
    <message numerus="yes">
        <source>building an airbase: %n turns to go</source>
        <translation>
            <numerusform>baut einen Flugplatz: noch %n Runde</numerusform>
            <numerusform>baut einen Flugplatz: noch %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>awaiting orders</source>
        <translation>wartet auf Befehle</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>an Bord</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>hat gezogen</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>Tempo {speed}</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n TP</numerusform>
            <numerusform>%n TP</numerusform>
        </translation>
    </message>
    <message>
        <source>damage {damage}</source>
        <translation>Schaden {damage}</translation>
    </message>
    <message>
        <source>range {range}</source>
        <translation>Reichweite {range}</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender}</source>
        <translation>{attacker} greift {defender} an</translation>
    </message>
    <message>
        <source>Its chance: {percent}%</source>
        <translation>Chance: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Survey mode</source>
        <translation>Umschau</translation>
    </message>
    <message>
        <source>Survey: Enter selects, [[P]] builds, [[M]] goes here, [[G]] leaves.</source>
        <translation>Umschau: Eingabe wählt, [[P]] baut, [[M]] zieht hierher, [[G]] beendet.</translation>
    </message>
    <message>
        <source>Your advisor’s move: Enter or [[A]] carries it out, and Esc declines.</source>
        <translation>Der Zug Ihres Beraters: Eingabe oder [[A]] führt ihn aus, Esc lehnt ab.</translation>
    </message>
    <message>
        <source>Lose the aircraft?</source>
        <translation>Flugzeug verlieren?</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem ausführen</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>und {count} weitere</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Städte.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Your units will be listed here, in the order in which they are offered.</source>
        <translation>Hier erscheinen Ihre Einheiten in der Reihenfolge, in der sie aufgerufen werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n units. Click one to select it.</source>
        <translation>
            <numerusform>%n Einheit. Ein Klick wählt sie.</numerusform>
            <numerusform>%n Einheiten. Ein Klick wählt eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Im Bau</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Ready on turn</source>
        <translation>Fertig in Runde</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Einheiten darin</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>You hold no city.</source>
        <translation>Sie besitzen keine Stadt.</translation>
    </message>
    <message>
        <source>Click a city to change what it builds.</source>
        <translation>Klicken Sie auf eine Stadt, um ihre Produktion zu ändern.</translation>
    </message>
    <message>
        <source>War report</source>
        <translation>Kriegsbericht</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Soonest, in turns</source>
        <translation>Nächste in Runden</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>Im Dienst</translation>
    </message>
    <message>
        <source>Enemy killed</source>
        <translation>Feinde besiegt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>You hold {held} of {all} cities, and have explored {percent}% of the world.</source>
        <translation>Sie besitzen {held} von {all} Städten und haben {percent}&#xa0;% der Welt erkundet.</translation>
    </message>
    <message>
        <source>Combat report</source>
        <translation>Kampfbericht</translation>
    </message>
    <message>
        <source>{actual} won, {expected} expected</source>
        <translation>{actual} gewonnen, {expected} erwartet</translation>
    </message>
    <message>
        <source>Attacker’s odds</source>
        <translation>Angreiferchance</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message numerus="yes">
        <source>{result}; %n more fell</source>
        <translation>
            <numerusform>{result}; %n weitere fiel</numerusform>
            <numerusform>{result}; %n weitere fielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Port at {place}</source>
        <translation>Hafen bei {place}</translation>
    </message>
    <message>
        <source>Inland at {place}</source>
        <translation>Binnenstadt bei {place}</translation>
    </message>
    <message>
        <source>The treaty lasted as long as the ink took to dry. You have one city, its factories, and a chart that ends at the town gates. Somewhere over the water, a rival is unrolling one just like it.</source>
        <translation>Der Vertrag hielt, bis die Tinte trocken war. Sie haben eine Stadt, ihre Fabriken und eine Karte, die am Stadttor endet. Irgendwo jenseits des Wassers entrollt ein Rivale gerade ebenso eine.</translation>
    </message>
    <message>
        <source>There is no money to count and nothing to research. Cities build units, units take cities, and the last side standing wins.</source>
        <translation>Es gibt kein Geld zu zählen und nichts zu erforschen. Städte bauen Einheiten, Einheiten erobern Städte, und wer übrig bleibt, siegt.</translation>
    </message>
    <message>
        <source>Choose what your city builds. Infantry is quickest, and takes cities.</source>
        <translation>Wählen Sie, was Ihre Stadt baut. Infanterie geht am schnellsten und erobert Städte.</translation>
    </message>
    <message>
        <source>Click where the blinking unit should go. Move onto a city or an enemy to attack; hover for odds.</source>
        <translation>Klicken Sie, wohin die blinkende Einheit ziehen soll. Ziehen Sie zum Angriff auf eine Stadt oder einen Feind; der Mauszeiger zeigt die Chancen.</translation>
    </message>
    <message>
        <source>To cross the sea, build a transport in a port. [[L]] loads it, and [[U]] unloads it.</source>
        <translation>Um das Meer zu überqueren, bauen Sie in einem Hafen einen Transporter. [[L]] belädt ihn, [[U]] entlädt ihn.</translation>
    </message>
    <message>
        <source>The gold button always says what is next. [[A]] asks the advisor for a move, and [[Shift+F1]] lists the keys.</source>
        <translation>Die goldene Schaltfläche sagt stets, was ansteht. [[A]] fragt den Berater nach einem Zug, [[Shift+F1]] zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Click a hex</source>
        <translation>Klick auf ein Feld</translation>
    </message>
    <message>
        <source>Step or go there, or attack</source>
        <translation>Dorthin ziehen oder angreifen</translation>
    </message>
    <message>
        <source>Click your own unit or city</source>
        <translation>Klick auf eigene Einheit oder Stadt</translation>
    </message>
    <message>
        <source>Select it; again, the next in the stack. Next door, board or land</source>
        <translation>Wählen; erneut: die nächste im Stapel. Nebenan: an Bord gehen oder landen</translation>
    </message>
    <message>
        <source>Right-click your own</source>
        <translation>Rechtsklick auf Eigenes</translation>
    </message>
    <message>
        <source>Move into that hex</source>
        <translation>Auf dieses Feld ziehen</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Rechtsklick anderswo</translation>
    </message>
    <message>
        <source>Inspect the hex</source>
        <translation>Feld ansehen</translation>
    </message>
    <message>
        <source>7 9 4 6 1 3, or T Y F H V B</source>
        <translation>7 9 4 6 1 3 oder T Y F H V B</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Einen Schritt ziehen oder den Cursor bewegen</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Ziehen oder Strg+Pfeile</translation>
    </message>
    <message>
        <source>Move the view; the wheel zooms</source>
        <translation>Ansicht verschieben; das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Confirm the cursor’s hex, or press the gold button</source>
        <translation>Feld am Cursor bestätigen oder die goldene Schaltfläche drücken</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Weiße Linie</translation>
    </message>
    <message>
        <source>Where the unit can get to this turn</source>
        <translation>Wohin die Einheit in dieser Runde kommt</translation>
    </message>
    <message>
        <source>Shift-click a hex</source>
        <translation>Umschalt+Klick auf ein Feld</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Wegpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Gold dashes</source>
        <translation>Goldene Striche</translation>
    </message>
    <message>
        <source>An aircraft’s point of no return</source>
        <translation>Der Umkehrpunkt eines Flugzeugs</translation>
    </message>
    <message>
        <source>Red dashes</source>
        <translation>Rote Striche</translation>
    </message>
    <message>
        <source>As far as its fuel goes</source>
        <translation>So weit reicht der Treibstoff</translation>
    </message>
    <message>
        <source>Red hex</source>
        <translation>Rotes Feld</translation>
    </message>
    <message>
        <source>An enemy mine</source>
        <translation>Eine Feindmine</translation>
    </message>
    <message>
        <source>Pennant</source>
        <translation>Wimpel</translation>
    </message>
    <message>
        <source>A city’s rally point</source>
        <translation>Der Sammelpunkt einer Stadt</translation>
    </message>
    <message>
        <source>Cream number</source>
        <translation>Cremefarbene Zahl</translation>
    </message>
    <message>
        <source>Units in a stack</source>
        <translation>Einheiten im Stapel</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Schwarze Zahl</translation>
    </message>
    <message>
        <source>Hits left, or an aircraft’s fuel</source>
        <translation>Verbleibende TP oder Treibstoff eines Flugzeugs</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Blaue Zahl</translation>
    </message>
    <message>
        <source>Units aboard, or in the city</source>
        <translation>Einheiten an Bord oder in der Stadt</translation>
    </message>
    <message>
        <source>Faded counter</source>
        <translation>Blasser Spielstein</translation>
    </message>
    <message>
        <source>An enemy where it was last seen</source>
        <translation>Ein Feind, wo er zuletzt gesehen wurde</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Gebaute Einheiten</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>On turn {turn} the war goes on.</source>
        <translation>In Runde {turn} dauert der Krieg an.</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Ihr Krieg endete in Runde {turn}. Die anderen kämpfen weiter.</translation>
    </message>
    <message>
        <source>By turn {turn} nobody was left to fight.</source>
        <translation>In Runde {turn} war niemand mehr zum Kämpfen übrig.</translation>
    </message>
    <message>
        <source>On turn {turn} the guns fell silent. {winner} is the last side standing.</source>
        <translation>In Runde {turn} schwiegen die Waffen. {winner} ist als letzte Seite übrig.</translation>
    </message>
    <message>
        <source>turn {turn} (retooling +{delay})</source>
        <translation>Runde {turn} (Umrüstung +{delay})</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>{type} could not do that as things stand</source>
        <translation>{type} könnte das derzeit nicht</translation>
    </message>
    <message>
        <source>Nothing that a city builds can capture, so no city can be taken.</source>
        <translation>Nichts, was eine Stadt baut, kann erobern, daher kann keine Stadt fallen.</translation>
    </message>
    <message>
        <source>No ship carries troops, so the sea cannot be crossed.</source>
        <translation>Kein Schiff befördert Truppen, daher lässt sich das Meer nicht überqueren.</translation>
    </message>
    <message>
        <source>{type} can enter no terrain, so it can never leave its city.</source>
        <translation>{type} kann kein Gelände betreten und daher die Stadt nie verlassen.</translation>
    </message>
    <message>
        <source>One fight to the death between whole units, with no bonus from the ground.</source>
        <translation>Ein Kampf bis zum Ende zwischen unversehrten Einheiten, ohne Geländebonus.</translation>
    </message>
    <message>
        <source>Forces of equal cost meet one against one until either is gone. The row&apos;s type attacks.</source>
        <translation>Truppen gleicher Kosten kämpfen eins gegen eins, bis eine vernichtet ist. Der Typ der Zeile greift an.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Sie haben keine solche Einheit.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>Sie haben keine solche Stadt.</translation>
    </message>
    <message>
        <source>No governor has that aim in this game.</source>
        <translation>In diesem Spiel hat kein Statthalter dieses Ziel.</translation>
    </message>
    <message>
        <source>No city builds that.</source>
        <translation>Das baut keine Stadt.</translation>
    </message>
    <message>
        <source>{type} is switched off in this game.</source>
        <translation>{type} ist in diesem Spiel abgeschaltet.</translation>
    </message>
    <message>
        <source>{city} is no port, and cannot build ships.</source>
        <translation>{city} ist kein Hafen und kann keine Schiffe bauen.</translation>
    </message>
    <message>
        <source>{unit} cannot attack a city.</source>
        <translation>{unit} kann keine Stadt angreifen.</translation>
    </message>
    <message>
        <source>{unit} cannot attack aircraft.</source>
        <translation>{unit} kann keine Flugzeuge angreifen.</translation>
    </message>
    <message>
        <source>{unit} can attack only a hex that it could enter.</source>
        <translation>{unit} kann nur betretbare Felder angreifen.</translation>
    </message>
    <message>
        <source>{unit} has no mines left. Any of your cities restocks it.</source>
        <translation>{unit} hat keine Minen mehr. Jede Ihrer Städte füllt sie auf.</translation>
    </message>
    <message>
        <source>No mine can be laid in a city.</source>
        <translation>In einer Stadt lässt sich keine Mine legen.</translation>
    </message>
    <message>
        <source>This hex is mined already.</source>
        <translation>Dieses Feld ist schon vermint.</translation>
    </message>
    <message>
        <source>{unit} has no enemy mine beside it that it can clear.</source>
        <translation>{unit} hat keine räumbare Feindmine neben sich.</translation>
    </message>
    <message>
        <source>{unit} cannot handle mines.</source>
        <translation>{unit} kann nicht mit Minen umgehen.</translation>
    </message>
    <message>
        <source>Such mines are switched off in this game.</source>
        <translation>Solche Minen sind in diesem Spiel abgeschaltet.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} muss zuerst an Land gehen.</translation>
    </message>
    <message>
        <source>That takes a whole turn, and {unit} has begun this one.</source>
        <translation>Das dauert eine ganze Runde, und {unit} hat diese schon angebrochen.</translation>
    </message>
    <message>
        <source>One of your units is in the way, and stacking is off.</source>
        <translation>Eine Ihrer Einheiten ist im Weg, und Stapeln ist abgeschaltet.</translation>
    </message>
    <message>
        <source>{city} is no port.</source>
        <translation>{city} ist kein Hafen.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {terrain}.</source>
        <translation>{unit} kann dieses Gelände nicht betreten: {terrain}.</translation>
    </message>
    <message>
        <source>{unit} takes no orders.</source>
        <translation>{unit} nimmt keine Befehle an.</translation>
    </message>
    <message>
        <source>An aircraft must land before it stands sentry.</source>
        <translation>Ein Flugzeug muss landen, bevor es Wache hält.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} ist nicht auf dem Marsch.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} ist schon dort.</translation>
    </message>
    <message>
        <source>That is {hexes} hexes away, and {unit} would run out of its {fuel} fuel.</source>
        <translation>Das ist {hexes} Felder entfernt, und {unit} hat nur {fuel} Treibstoff.</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} kennt keinen Weg dorthin.</translation>
    </message>
    <message>
        <source>A patrol needs two different hexes of the map.</source>
        <translation>Eine Patrouille braucht zwei verschiedene Felder der Karte.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to get there and land.</source>
        <translation>{unit} hat zu wenig Treibstoff, um dorthin zu fliegen und zu landen.</translation>
    </message>
    <message>
        <source>{unit} knows no way home.</source>
        <translation>{unit} kennt keinen Heimweg.</translation>
    </message>
    <message>
        <source>{unit} is at home already.</source>
        <translation>{unit} ist schon daheim.</translation>
    </message>
    <message>
        <source>{unit} carries nothing.</source>
        <translation>{unit} befördert nichts.</translation>
    </message>
    <message>
        <source>{unit} is full.</source>
        <translation>{unit} ist voll.</translation>
    </message>
    <message>
        <source>{unit} cannot move.</source>
        <translation>{unit} kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>{unit} has no movement left this turn.</source>
        <translation>{unit} hat in dieser Runde keine Bewegung mehr.</translation>
    </message>
    <message>
        <source>A step goes to one of the six hexes round the unit.</source>
        <translation>Ein Schritt führt auf eines der sechs Felder um die Einheit.</translation>
    </message>
    <message>
        <source>{carrier} has no room for {unit}.</source>
        <translation>{carrier} hat keinen Platz für {unit}.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} kann {unit} nicht befördern.</translation>
    </message>
    <message>
        <source>There is nothing to board in this hex.</source>
        <translation>Auf diesem Feld gibt es nichts, wo man an Bord gehen könnte.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} ist schon an Bord.</translation>
    </message>
    <message>
        <source>{unit} has nothing aboard.</source>
        <translation>{unit} hat nichts an Bord.</translation>
    </message>
    <message>
        <source>{unit} cannot dig in.</source>
        <translation>{unit} kann sich nicht eingraben.</translation>
    </message>
    <message>
        <source>Fortification is switched off in this game.</source>
        <translation>Verschanzen ist in diesem Spiel abgeschaltet.</translation>
    </message>
    <message>
        <source>Troops dig in only on land, outside a city.</source>
        <translation>Truppen graben sich nur an Land und außerhalb von Städten ein.</translation>
    </message>
    <message>
        <source>{unit} cannot build an airbase.</source>
        <translation>{unit} kann keinen Flugplatz bauen.</translation>
    </message>
    <message>
        <source>A city needs no airbase: aircraft land there already.</source>
        <translation>Eine Stadt braucht keinen Flugplatz: Flugzeuge landen dort ohnehin.</translation>
    </message>
    <message>
        <source>No airbase can be built on {terrain}.</source>
        <translation>Auf diesem Gelände lässt sich kein Flugplatz bauen: {terrain}.</translation>
    </message>
    <message>
        <source>A hex has room for only one airbase.</source>
        <translation>Ein Feld hat nur Platz für einen Flugplatz.</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>the forbidden zone</source>
        <translation>Sperrgebiet</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>Buschland</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>rugged ground</source>
        <translation>Ödland</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>shallows</source>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>the depths</source>
        <translation>Tiefsee</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>{number}th {type}</source>
        <translation>{number}. {type}</translation>
    </message>
    <message>
        <source>{number}st {type}</source>
        <translation>{number}. {type}</translation>
    </message>
    <message>
        <source>{number}nd {type}</source>
        <translation>{number}. {type}</translation>
    </message>
    <message>
        <source>{number}rd {type}</source>
        <translation>{number}. {type}</translation>
    </message>
    <message>
        <source>{type} {name}</source>
        <translation>{type} {name}</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Other people are still playing this game, and you would learn its secrets.</source>
        <translation>Andere spielen dieses Spiel noch, und Sie würden seine Geheimnisse erfahren.</translation>
    </message>
    <message>
        <source>The game is over here. Go back to an earlier move.</source>
        <translation>Hier ist das Spiel vorbei. Gehen Sie zu einem früheren Zug zurück.</translation>
    </message>
    <message>
        <source>No person can play this side. Look as another.</source>
        <translation>Diese Seite kann kein Mensch spielen. Wechseln Sie die Sicht.</translation>
    </message>
    <message>
        <source>This side is out by now. Go back to an earlier move.</source>
        <translation>Diese Seite ist hier schon ausgeschieden. Gehen Sie zu einem früheren Zug zurück.</translation>
    </message>
    <message>
        <source>A game could not be played: {cause}</source>
        <translation>Ein Spiel konnte nicht gespielt werden: {cause}</translation>
    </message>
    <message>
        <source>The log cannot be read: {reason}.</source>
        <translation>Das Protokoll ist nicht lesbar: {reason}.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The log diverges at command {number} of {all}, in turn {turn}: {cause}</source>
        <translation>Das Protokoll weicht bei Befehl {number} von {all} ab, in Runde {turn}: {cause}</translation>
    </message>
    <message>
        <source>The log plays to its end, in turn {turn}, but the game differs in: {parts}.</source>
        <translation>Das Protokoll läuft bis zum Ende in Runde {turn}, doch das Spiel weicht ab in: {parts}.</translation>
    </message>
    <message>
        <source>This game still has secrets to keep. Open it, and replay your own side.</source>
        <translation>Dieses Spiel hat noch Geheimnisse. Öffnen Sie es, und sehen Sie das Replay Ihrer eigenen Seite.</translation>
    </message>
    <message>
        <source>The replay stops in turn {turn}, where the log parts from the game.</source>
        <translation>Das Replay endet in Runde {turn}, wo das Protokoll vom Spiel abweicht.</translation>
    </message>
    <message>
        <source>The log plays to its end, but does not lead to the saved game.</source>
        <translation>Das Protokoll läuft bis zum Ende, führt aber nicht zum Spielstand.</translation>
    </message>
</context>
<context>
    <name>mail</name>
    <message>
        <source>Your letters are written there. If the others share that folder with you, there is nothing to send, and you are told when a letter comes.</source>
        <translation>Dorthin werden Ihre Briefe geschrieben. Teilen die anderen diesen Ordner mit Ihnen, müssen Sie nichts senden und erfahren, wenn ein Brief eintrifft.</translation>
    </message>
    <message>
        <source>&amp;Fight battles by hand (each takes dozens of letters)</source>
        <translation>Schlachten &amp;selbst schlagen (jede braucht Dutzende Briefe)</translation>
    </message>
    <message>
        <source>The folder for letters</source>
        <translation>Der Ordner für Briefe</translation>
    </message>
    <message>
        <source>Play by mail</source>
        <translation>Per Post spielen</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>S&amp;ie spielen</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Folder for letters</source>
        <translation>Ordner für Briefe</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>I am {player}</source>
        <translation>Ich bin {player}</translation>
    </message>
    <message>
        <source>Choose a folder that exists, and that you can write in.</source>
        <translation>Wählen Sie einen vorhandenen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz anfügen</translation>
    </message>
    <message>
        <source>It goes into the letter, for everyone to read:</source>
        <translation>Sie kommt in den Brief, für alle lesbar:</translation>
    </message>
    <message>
        <source>{fault}.

{cause}

Nothing has been changed.</source>
        <translation>{fault}.

{cause}

Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Each person plays on their own computer. When your turn ends, rexqt writes a letter: one file, which you send to the next player.</source>
        <translation>Jeder spielt am eigenen Computer. Am Ende Ihres Zugs schreibt rexqt einen Brief: eine Datei, die Sie dem nächsten Spieler senden.</translation>
    </message>
    <message>
        <source>A letter has come in another game: {file}</source>
        <translation>In einem anderen Spiel ist ein Brief eingetroffen: {file}</translation>
    </message>
    <message>
        <source>It is not the letter that this game awaits, but belongs to {game}.</source>
        <translation>Das ist nicht der Brief, auf den dieses Spiel wartet; er gehört zu: {game}.</translation>
    </message>
    <message>
        <source>This is no letter, but a later copy of your game from another computer.</source>
        <translation>Das ist kein Brief, sondern eine neuere Kopie Ihres Spiels von einem anderen Computer.</translation>
    </message>
    <message>
        <source>A copy from elsewhere</source>
        <translation>Eine Kopie von anderswo</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game is new to this computer.</source>
        <translation>Diese Datei ist für {player}: {game}. Das Spiel ist auf diesem Computer neu.</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game has been played elsewhere, so there is no copy here to show that its earlier turns are unchanged.</source>
        <translation>Diese Datei ist für {player}: {game}. Das Spiel wurde anderswo gespielt, daher gibt es hier keine Kopie, die belegt, dass frühere Runden unverändert sind.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A letter is &amp;waiting: {game}, turn {turn}</source>
        <translation>Ein Brief &amp;wartet: {game}, Runde {turn}</translation>
    </message>
    <message>
        <source>Open the game as it stands</source>
        <translation>Spiel so öffnen, wie es ist</translation>
    </message>
    <message>
        <source>a game of {game} ({people})</source>
        <translation>eine Partie {game} ({people})</translation>
    </message>
    <message>
        <source>{player}, turn {turn}: {text}</source>
        <translation>{player}, Runde {turn}: {text}</translation>
    </message>
    <message>
        <source>Notes go with your letter, to everyone.</source>
        <translation>Notizen gehen mit Ihrem Brief an alle.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Write a note, and press Enter</source>
        <translation>Notiz schreiben und Eingabe drücken</translation>
    </message>
    <message>
        <source>Ma&amp;il</source>
        <translation>&amp;Post</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Play on at one screen…</source>
        <translation>An einem Bildschirm weiterspielen…</translation>
    </message>
    <message>
        <source>Everyone will take their turns at this computer, so each must give their password. It becomes a game of its own, and the one by mail stays as it was last saved.</source>
        <translation>Alle ziehen dann an diesem Computer, daher muss jeder sein Passwort eingeben. Es wird ein eigenes Spiel, und das Spiel per Post bleibt, wie es zuletzt gespeichert wurde.</translation>
    </message>
    <message>
        <source>Letters…</source>
        <translation>Briefe…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No letter was written</source>
        <translation>Kein Brief geschrieben</translation>
    </message>
    <message>
        <source>Your turn is safe. Only its file is missing.</source>
        <translation>Ihr Zug ist gesichert. Nur die Datei dazu fehlt.</translation>
    </message>
    <message>
        <source>The letter was not written</source>
        <translation>Der Brief wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who is out, and need not answer.</source>
        <translation>Senden Sie „{file}“ an {player} (ausgeschieden, muss nicht antworten).</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who plays next.</source>
        <translation>Senden Sie „{file}“ an {player} (als Nächstes am Zug).</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who has yet to see the end.</source>
        <translation>Senden Sie „{file}“ an {player} (hat das Ende noch nicht gesehen).</translation>
    </message>
    <message>
        <source>Folder: {folder}
If you share it, there is nothing to send.</source>
        <translation>Ordner: {folder}
Wenn Sie ihn teilen, müssen Sie nichts senden.</translation>
    </message>
    <message>
        <source>Your letter is ready</source>
        <translation>Ihr Brief ist fertig</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz anfügen…</translation>
    </message>
    <message>
        <source>It is your turn</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>When you end it, a letter is written in {folder}</source>
        <translation>Am Ende Ihres Zugs wird ein Brief geschrieben in {folder}</translation>
    </message>
    <message>
        <source>No letter is owed.</source>
        <translation>Kein Brief steht aus.</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Sie sind ausgeschieden</translation>
    </message>
    <message>
        <source>There is nothing to send. A last letter will show you how it ends.</source>
        <translation>Es gibt nichts zu senden. Ein letzter Brief zeigt Ihnen, wie es ausgeht.</translation>
    </message>
    <message>
        <source>“{file}” is there, but is not whole. It may still be arriving.</source>
        <translation>„{file}“ ist da, aber unvollständig. Vielleicht läuft die Übertragung noch.</translation>
    </message>
    <message>
        <source>When a letter comes, drop it on this window, or put it in the folder.</source>
        <translation>Wenn ein Brief kommt, ziehen Sie ihn auf dieses Fenster oder legen Sie ihn in den Ordner.</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>A new game by mail</source>
        <translation>Ein neues Postspiel</translation>
    </message>
    <message>
        <source>Letter {number}, from {player}</source>
        <translation>Brief {number} von {player}</translation>
    </message>
    <message>
        <source>{player} writes: “{text}”</source>
        <translation>{player} schreibt: „{text}“</translation>
    </message>
    <message>
        <source>The Notes panel has earlier notes too.</source>
        <translation>Der Bereich „Notizen“ enthält auch frühere Notizen.</translation>
    </message>
    <message>
        <source>The game has been changed in the game editor.</source>
        <translation>Das Spiel wurde im Spieleditor verändert.</translation>
    </message>
    <message>
        <source>This letter is unverified. {why}</source>
        <translation>Dieser Brief ist ungeprüft. {why}</translation>
    </message>
    <message numerus="yes">
        <source>Verified by playing %n commands again.</source>
        <translation>
            <numerusform>Geprüft durch Nachspielen von %n Befehl.</numerusform>
            <numerusform>Geprüft durch Nachspielen von %n Befehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}, for {player}.</source>
        <translation>Runde {turn}, für {player}.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Meine Seite zeigen</translation>
    </message>
    <message>
        <source>“{file}” is in the folder.</source>
        <translation>„{file}“ liegt im Ordner.</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>Ein Brief ist eingetroffen</translation>
    </message>
    <message>
        <source>The folder was not changed</source>
        <translation>Der Ordner wurde nicht geändert</translation>
    </message>
    <message>
        <source>The note will go with your letter.</source>
        <translation>Die Notiz geht mit Ihrem Brief.</translation>
    </message>
    <message>
        <source>Play at one screen</source>
        <translation>An einem Bildschirm spielen</translation>
    </message>
    <message>
        <source>The note is in the letter.</source>
        <translation>Die Notiz steht im Brief.</translation>
    </message>
    <message>
        <source>It is not your turn until the next letter comes. See the Mail menu.</source>
        <translation>Sie sind erst mit dem nächsten Brief wieder am Zug. Siehe Menü „Post“.</translation>
    </message>
    <message>
        <source>See to the last letters first.</source>
        <translation>Kümmern Sie sich zuerst um die letzten Briefe.</translation>
    </message>
    <message>
        <source>Play by &amp;mail</source>
        <translation>Per &amp;Post spielen</translation>
    </message>
    <message>
        <source>Each person plays on their own computer.</source>
        <translation>Jeder spielt am eigenen Computer.</translation>
    </message>
    <message>
        <source>Play on by mail…</source>
        <translation>Per Post weiterspielen…</translation>
    </message>
    <message>
        <source>It holds some other game.</source>
        <translation>Die Datei enthält ein anderes Spiel.</translation>
    </message>
    <message>
        <source>An old letter</source>
        <translation>Ein alter Brief</translation>
    </message>
    <message>
        <source>A letter that you have opened before</source>
        <translation>Ein bereits geöffneter Brief</translation>
    </message>
    <message>
        <source>An altered letter</source>
        <translation>Ein veränderter Brief</translation>
    </message>
    <message>
        <source>Somebody else’s letter</source>
        <translation>Ein Brief für jemand anderen</translation>
    </message>
    <message>
        <source>A letter of another game</source>
        <translation>Ein Brief aus einem anderen Spiel</translation>
    </message>
    <message>
        <source>An old copy of a game by mail</source>
        <translation>Eine alte Kopie eines Postspiels</translation>
    </message>
    <message>
        <source>It does not follow from your own copy. {how}</source>
        <translation>Er folgt nicht aus Ihrer eigenen Kopie. {how}</translation>
    </message>
    <message>
        <source>This game is played by mail already.</source>
        <translation>Dieses Spiel läuft bereits per Post.</translation>
    </message>
    <message>
        <source>A game by mail needs two people or more.</source>
        <translation>Ein Postspiel braucht mindestens zwei Menschen.</translation>
    </message>
    <message>
        <source>A bot of your own cannot play by mail: the others could not run it.</source>
        <translation>Ein eigener Bot kann nicht per Post spielen: Die anderen könnten ihn nicht ausführen.</translation>
    </message>
    <message>
        <source>This turn has been sent already, from another window.</source>
        <translation>Dieser Zug wurde schon aus einem anderen Fenster gesendet.</translation>
    </message>
    <message>
        <source>It was played in rexqt {theirs}, and this is {ours}.</source>
        <translation>Gespielt wurde mit rexqt {theirs}, dies ist {ours}.</translation>
    </message>
    <message>
        <source>The turns from before it went by mail do not replay in this version.</source>
        <translation>Die Runden vor Beginn des Postspiels lassen sich in dieser Version nicht nachspielen.</translation>
    </message>
    <message>
        <source>It bears the mark of one of your games, but began as another.</source>
        <translation>Er trägt die Kennung eines Ihrer Spiele, begann aber als ein anderes.</translation>
    </message>
    <message>
        <source>Its players are not the same.</source>
        <translation>Die Spieler sind nicht dieselben.</translation>
    </message>
    <message>
        <source>This file is for {player}, and on this computer you play {you}.</source>
        <translation>Diese Datei ist für {player}, und auf diesem Computer spielen Sie {you}.</translation>
    </message>
    <message>
        <source>This copy is from turn {turn}, and the game has gone on since.</source>
        <translation>Diese Kopie ist aus Runde {turn}, und das Spiel ist seither weitergegangen.</translation>
    </message>
    <message>
        <source>Letter {number} has come before, and this one differs. Was it played twice?</source>
        <translation>Brief {number} kam schon einmal, und dieser weicht ab. Wurde er zweimal gespielt?</translation>
    </message>
    <message>
        <source>You have opened letter {number} already.</source>
        <translation>Sie haben Brief {number} schon geöffnet.</translation>
    </message>
    <message>
        <source>This is letter {number}, and the game has reached letter {latest}.</source>
        <translation>Dies ist Brief {number}, und das Spiel ist schon bei Brief {latest}.</translation>
    </message>
    <message>
        <source>Its earlier turns are not those that were played.</source>
        <translation>Die früheren Runden sind nicht die gespielten.</translation>
    </message>
    <message>
        <source>Its battles are not fought as was agreed.</source>
        <translation>Die Schlachten werden nicht wie vereinbart geschlagen.</translation>
    </message>
    <message>
        <source>It no longer says that the game was edited.</source>
        <translation>Der Vermerk, dass das Spiel bearbeitet wurde, fehlt.</translation>
    </message>
    <message>
        <source>Your password is not the one that you set.</source>
        <translation>Ihr Passwort ist nicht das von Ihnen gesetzte.</translation>
    </message>
    <message>
        <source>It holds a turn of yours that was not played on this computer.</source>
        <translation>Er enthält einen Zug von Ihnen, der nicht auf diesem Computer gespielt wurde.</translation>
    </message>
    <message>
        <source>It is not addressed to the player whose turn it is.</source>
        <translation>Er ist nicht an den Spieler adressiert, der am Zug ist.</translation>
    </message>
    <message>
        <source>Somebody has given orders for your side.</source>
        <translation>Jemand hat Befehle für Ihre Seite gegeben.</translation>
    </message>
    <message>
        <source>Its commands cannot be played again.</source>
        <translation>Die Befehle lassen sich nicht nachspielen.</translation>
    </message>
    <message>
        <source>Its commands do not lead to the position that it holds.</source>
        <translation>Die Befehle führen nicht zur enthaltenen Stellung.</translation>
    </message>
    <message>
        <source>Its rules are not the same.</source>
        <translation>Die Regeln sind nicht dieselben.</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>Nearest enemies: {list}</source>
        <translation>Nächste Feinde: {list}</translation>
    </message>
    <message>
        <source>Nearest cities: {list}</source>
        <translation>Nächste Städte: {list}</translation>
    </message>
    <message>
        <source>{what} ({distance} {direction})</source>
        <translation>{what} ({distance} nach {direction})</translation>
    </message>
    <message>
        <source>{directions}: {what}</source>
        <translation>{directions}: {what}</translation>
    </message>
    <message>
        <source>This is the edge of the map</source>
        <translation>Hier ist der Rand der Karte</translation>
    </message>
    <message>
        <source>All round: {what}</source>
        <translation>Ringsum: {what}</translation>
    </message>
</context>
<context>
    <name>map_editor</name>
    <message>
        <source>Radius </source>
        <translation>Radius </translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Pinselradius</translation>
    </message>
    <message>
        <source>From the middle tile to the rim: 1 paints one tile, and 3 paints five across.</source>
        <translation>Vom mittleren Feld bis zum Rand: 1 malt ein Feld, 3 malt fünf in der Breite.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>{width} × {height} tiles</source>
        <translation>{width} × {height} Felder</translation>
    </message>
    <message>
        <source>Nearest starts: {list}</source>
        <translation>Nächste Startplätze: {list}</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Checking the map…</source>
        <translation>Karte wird geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>fairness {score:.2f}</source>
        <translation>Fairness {score:.2f}</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}.</source>
        <translation>Mangels Standort verloren: {things}.</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}. Later starts move up a seat.</source>
        <translation>Mangels Standort verloren: {things}. Spätere Startplätze rücken auf.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Name and description</source>
        <translation>Name und Beschreibung</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Beschreibung</translation>
    </message>
    <message>
        <source>&amp;Credit</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>New Game shows these beside the map.</source>
        <translation>„Neues Spiel“ zeigt dies neben der Karte.</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>&amp;Besitzer</translation>
    </message>
    <message>
        <source>The game names a city that has no name.</source>
        <translation>Eine Stadt ohne Namen benennt das Spiel.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Spieler {seat}</translation>
    </message>
    <message>
        <source>Sprinkle cities</source>
        <translation>Städte streuen</translation>
    </message>
    <message>
        <source>&amp;Inland cities</source>
        <translation>&amp;Binnenstädte</translation>
    </message>
    <message>
        <source>&amp;Ports</source>
        <translation>&amp;Häfen</translation>
    </message>
    <message>
        <source>&amp;Coastal cities</source>
        <translation>&amp;Küstenstädte</translation>
    </message>
    <message>
        <source>Sprinkle</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>They are added at random, clear of those that are there.</source>
        <translation>Sie werden zufällig hinzugefügt, mit Abstand zu den vorhandenen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>{step}, losing {things}</source>
        <translation>{step}, dabei verloren: {things}</translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n Stadt</numerusform>
            <numerusform>%n Städte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n starts</source>
        <translation>
            <numerusform>%n Startplatz</numerusform>
            <numerusform>%n Startplätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deposits or ways</source>
        <translation>
            <numerusform>%n Vorkommen oder Weg</numerusform>
            <numerusform>%n Vorkommen oder Wege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stretches of road</source>
        <translation>
            <numerusform>%n Straßenstück</numerusform>
            <numerusform>%n Straßenstücke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regions</source>
        <translation>
            <numerusform>%n Region</numerusform>
            <numerusform>%n Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>{counts} ({names})</source>
        <translation>{counts} ({names})</translation>
    </message>
    <message>
        <source>Start {seat}</source>
        <translation>Start {seat}</translation>
    </message>
    <message>
        <source>the city at {column}, {row}</source>
        <translation>die Stadt bei {column}, {row}</translation>
    </message>
    <message>
        <source>Region {seat}</source>
        <translation>Region {seat}</translation>
    </message>
    <message>
        <source>HQ {seat}</source>
        <translation>HQ {seat}</translation>
    </message>
    <message>
        <source>Every seat has its start. Drag one to move it.</source>
        <translation>Jeder Spieler hat seinen Startplatz. Ziehen Sie einen, um ihn zu versetzen.</translation>
    </message>
    <message>
        <source>There is a city here already.</source>
        <translation>Hier steht schon eine Stadt.</translation>
    </message>
    <message>
        <source>Maps and saved games (*{map} *{save});;All files (*)</source>
        <translation>Karten und Spielstände (*{map} *{save});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exportiert als {file}.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to {map}?</source>
        <translation>Änderungen an {map} speichern?</translation>
    </message>
    <message>
        <source>An editor stopped before {map} ({width} × {height}) was saved.</source>
        <translation>Ein Editor brach ab, bevor {map} ({width} × {height}) gespeichert war.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Size and wrap</source>
        <translation>Größe und Ränder</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Rows and columns to add at each edge. A negative number crops.</source>
        <translation>Zeilen und Spalten, die an jedem Rand hinzukommen. Negative Zahlen beschneiden.</translation>
    </message>
    <message>
        <source>New &amp;ground</source>
        <translation>Neues &amp;Gelände</translation>
    </message>
    <message>
        <source>It will be {width} × {height}. This removes {things}.</source>
        <translation>Neue Größe: {width} × {height}. Dabei entfällt: {things}.</translation>
    </message>
    <message>
        <source>It will be {width} × {height}, with all that stands on it.</source>
        <translation>Neue Größe: {width} × {height}, mit allem, was darauf steht.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The selected rows &amp;become</source>
        <translation>Gewählte Zeilen &amp;werden zu</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>The picture is grey, so it is read as heights, from {lowest} to {highest}. Lighter is higher.</source>
        <translation>Das Bild ist grau und wird als Höhenkarte gelesen, von {lowest} bis {highest}. Heller ist höher.</translation>
    </message>
    <message>
        <source>&amp;Sea level</source>
        <translation>&amp;Meeresspiegel</translation>
    </message>
    <message>
        <source>&amp;Mountain line</source>
        <translation>Ge&amp;birgsgrenze</translation>
    </message>
    <message>
        <source>{terrain} {share:.0%}</source>
        <translation>{terrain} {share:.0%}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>{file} importieren</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>&amp;Seitenverhältnis beibehalten</translation>
    </message>
    <message>
        <source>Show the &amp;original</source>
        <translation>&amp;Original zeigen</translation>
    </message>
    <message>
        <source>Si&amp;ze in tiles</source>
        <translation>&amp;Größe in Feldern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Maps and pictures ({patterns});;All files (*)</source>
        <translation>Karten und Bilder ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Painted picture, with cities (*.png *.bmp)</source>
        <translation>Gemaltes Bild, mit Städten (*.png *.bmp)</translation>
    </message>
    <message>
        <source>It cannot be imported</source>
        <translation>Import nicht möglich</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Wie die Karte gelesen wurde</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The map was not exported</source>
        <translation>Die Karte wurde nicht exportiert</translation>
    </message>
    <message>
        <source>The open map keeps all of it.</source>
        <translation>Die geöffnete Karte behält alles.</translation>
    </message>
    <message>
        <source>Export only the terrain?</source>
        <translation>Nur das Gelände exportieren?</translation>
    </message>
    <message>
        <source>Export the terrain</source>
        <translation>Gelände exportieren</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Start from a bundled map</source>
        <translation>Mit mitgelieferter Karte beginnen</translation>
    </message>
    <message>
        <source>Rules for checks and playtests</source>
        <translation>Regeln für Prüfungen und Testspiele</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Maps that you open or save appear here</source>
        <translation>Hier erscheinen Karten, die Sie öffnen oder speichern</translation>
    </message>
    <message>
        <source>About {ink}</source>
        <translation>Über {ink}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Regeln (*.toml *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose rules</source>
        <translation>Regeln wählen</translation>
    </message>
    <message>
        <source>These rules cannot be used</source>
        <translation>Diese Regeln sind nicht verwendbar</translation>
    </message>
    <message>
        <source>{game} has no regions.</source>
        <translation>{game} hat keine Regionen.</translation>
    </message>
    <message>
        <source>{game} has no such tool.</source>
        <translation>{game} hat kein solches Werkzeug.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Generate a random map…</source>
        <translation>Zufallskarte erzeugen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Edit a saved game…</source>
        <translation>Spielstand bearbeiten…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Fill the selection</source>
        <translation>Auswahl füllen</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Change the city…</source>
        <translation>Stadt ändern…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>{tool}. {guide}</source>
        <translation>{tool}. {guide}</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Rechtecke und Ellipsen füllen</translation>
    </message>
    <message>
        <source>Paint with terrain {number}</source>
        <translation>Mit Gelände {number} malen</translation>
    </message>
    <message>
        <source>Paint with feature {number}</source>
        <translation>Mit Anlage {number} malen</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Symmetrie</translation>
    </message>
    <message>
        <source>Next symmetry</source>
        <translation>Nächste Symmetrie</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Found two cities first.</source>
        <translation>Gründen Sie zuerst zwei Städte.</translation>
    </message>
    <message>
        <source>Name and description…</source>
        <translation>Name und Beschreibung…</translation>
    </message>
    <message>
        <source>Size and wrap…</source>
        <translation>Größe und Ränder…</translation>
    </message>
    <message>
        <source>Clear to the chosen terrain</source>
        <translation>Mit gewähltem Gelände leeren</translation>
    </message>
    <message>
        <source>Sprinkle cities…</source>
        <translation>Städte streuen…</translation>
    </message>
    <message>
        <source>Connect cities</source>
        <translation>Städte verbinden</translation>
    </message>
    <message>
        <source>Lay roads between the cities</source>
        <translation>Straßen zwischen den Städten anlegen</translation>
    </message>
    <message>
        <source>Play this map now, against the computer</source>
        <translation>Diese Karte jetzt gegen den Computer spielen</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Draw a region first.</source>
        <translation>Zeichnen Sie zuerst eine Region.</translation>
    </message>
    <message>
        <source>Playtest from the regions</source>
        <translation>Testspiel mit Regionen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Zeilen- und Spaltennummern</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Klicken oder Ziehen</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Werkzeug anwenden</translation>
    </message>
    <message>
        <source>Shift+click or Shift+drag</source>
        <translation>Umschalt+Klick oder Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Paint a new map’s ground, lift the chosen feature, or delete a city</source>
        <translation>Grundgelände malen, die gewählte Anlage entfernen oder eine Stadt löschen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Pick up a tile’s ink, or cancel a drag</source>
        <translation>Inhalt eines Felds aufnehmen oder Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Middle drag, Ctrl+drag or Ctrl+arrows</source>
        <translation>Mitteltaste ziehen, Strg+Ziehen oder Strg+Pfeile</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor; five tiles with Alt</source>
        <translation>Cursor bewegen; mit Alt fünf Felder</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Click at the cursor, or mark a corner</source>
        <translation>Am Cursor klicken oder eine Ecke markieren</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Ziehen, bis Umschalt losgelassen wird</translation>
    </message>
    <message>
        <source>Space or middle click</source>
        <translation>Leertaste oder Mittelklick</translation>
    </message>
    <message>
        <source>Show or hide the palette</source>
        <translation>Palette ein- oder ausblenden</translation>
    </message>
    <message>
        <source>It can lie on: {terrains}.</source>
        <translation>Möglich auf: {terrains}.</translation>
    </message>
    <message>
        <source>It can lie on any terrain.</source>
        <translation>Auf jedem Gelände möglich.</translation>
    </message>
    <message>
        <source>It can lie on any terrain but: {terrains}.</source>
        <translation>Auf jedem Gelände möglich außer: {terrains}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>The places on the map are listed here.</source>
        <translation>Hier erscheinen die Orte der Karte.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Earlier seat</source>
        <translation>Platz vorziehen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Start {seat}: {name}</source>
        <translation>Start {seat}: {name}</translation>
    </message>
    <message>
        <source>{name} (seat {seat})</source>
        <translation>{name} (Spieler {seat})</translation>
    </message>
    <message>
        <source>Reorder the seats</source>
        <translation>Plätze umordnen</translation>
    </message>
    <message>
        <source>Remove a region</source>
        <translation>Region entfernen</translation>
    </message>
    <message>
        <source>Remove a city</source>
        <translation>Stadt entfernen</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>No problems. Any that arise are listed here.</source>
        <translation>Keine Probleme. Falls welche auftreten, erscheinen sie hier.</translation>
    </message>
    <message>
        <source>Blocks play: {problem}</source>
        <translation>Verhindert das Spiel: {problem}</translation>
    </message>
    <message>
        <source>Place starts, and they are compared here.</source>
        <translation>Setzen Sie Startplätze, dann werden sie hier verglichen.</translation>
    </message>
    <message>
        <source>{score:.2f} ({shares})</source>
        <translation>{score:.2f} ({shares})</translation>
    </message>
    <message>
        <source>No score until it has starts and cities</source>
        <translation>Keine Wertung ohne Startplätze und Städte</translation>
    </message>
    <message>
        <source>0.00: a start has too few cities in reach</source>
        <translation>0,00: Ein Startplatz hat zu wenige Städte in Reichweite</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Each terrain’s share appears here.</source>
        <translation>Hier erscheint der Anteil jedes Geländes.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startplätze</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>This copy of unsaved work is damaged.</source>
        <translation>Diese Kopie ungespeicherter Arbeit ist beschädigt.</translation>
    </message>
    <message>
        <source>A side must be from 1 to {most} tiles; this is {width} × {height}.</source>
        <translation>Eine Seite muss 1 bis {most} Felder lang sein; dies ist {width} × {height}.</translation>
    </message>
    <message>
        <source>This game’s maps are at least {width} × {height}.</source>
        <translation>Karten dieses Spiels messen mindestens {width} × {height}.</translation>
    </message>
    <message>
        <source>Hexes wrap north-south only with an even number of rows.</source>
        <translation>Bei Sechsecken lassen sich Nord und Süd nur mit gerader Zeilenzahl verbinden.</translation>
    </message>
    <message>
        <source>Cities founded: {count}.</source>
        <translation>Gegründete Städte: {count}.</translation>
    </message>
    <message>
        <source>Cities founded: {count} of {wanted}. There is no fit ground for more.</source>
        <translation>Gegründete Städte: {count} von {wanted}. Für mehr fehlt geeigneter Boden.</translation>
    </message>
    <message>
        <source>No road was laid: the cities are joined already, or lie out of reach.</source>
        <translation>Keine Straße angelegt: Die Städte sind schon verbunden oder unerreichbar.</translation>
    </message>
    <message>
        <source>Tiles of road laid: {count}.</source>
        <translation>Angelegte Straßenfelder: {count}.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Links/rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Oben/unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror four ways</source>
        <translation>Vierfach spiegeln</translation>
    </message>
    <message>
        <source>Rotate by halves</source>
        <translation>Um Hälften drehen</translation>
    </message>
    <message>
        <source>Rotate by thirds</source>
        <translation>Um Drittel drehen</translation>
    </message>
    <message>
        <source>Rotate by quarters</source>
        <translation>Um Viertel drehen</translation>
    </message>
    <message>
        <source>Rotate by sixths</source>
        <translation>Um Sechstel drehen</translation>
    </message>
    <message>
        <source>{tool}: {ink}</source>
        <translation>{tool}: {ink}</translation>
    </message>
    <message>
        <source>{tool}: {ink} removed</source>
        <translation>{tool}: {ink} entfernt</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to remove. [ and ] set the radius; a right-click picks up ink.</source>
        <translation>Ziehen malt, mit Umschalt entfernt es. [ und ] ändern den Radius; ein Rechtsklick nimmt den Feldinhalt auf.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to remove cities, roads and all else that stands on the ground.</source>
        <translation>Ziehen entfernt Städte, Straßen und alles andere, was auf dem Gelände steht.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Esc cancels.</source>
        <translation>Von einem Ende zum anderen ziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. [[O]] switches between outline and filled.</source>
        <translation>Von Ecke zu Ecke ziehen. [[O]] wechselt zwischen Umriss und Füllung.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill all the joined tiles of one terrain.</source>
        <translation>Ein Klick füllt alle zusammenhängenden Felder eines Geländes.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a tile to paint with what it holds. A right-click does so too.</source>
        <translation>Klicken Sie auf ein Feld, um mit seinem Inhalt zu malen. Ein Rechtsklick tut das ebenfalls.</translation>
    </message>
    <message>
        <source>{width} × {height}</source>
        <translation>{width} × {height}</translation>
    </message>
    <message>
        <source>Click to found a city. Click one to change it, drag it to move it, Shift+click to remove it.</source>
        <translation>Ein Klick gründet eine Stadt. Anklicken ändert sie, Ziehen versetzt sie, Umschalt+Klick entfernt sie.</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Stadt versetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startplatz</translation>
    </message>
    <message>
        <source>Click land or a city to give the next seat its start. Drag one to move it.</source>
        <translation>Ein Klick auf Land oder eine Stadt gibt dem nächsten Spieler seinen Startplatz. Ziehen versetzt ihn.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Drag out a seat’s region, or drag a corner of one. Click a city in it to make it the HQ.</source>
        <translation>Ziehen Sie die Region eines Spielers auf, oder ziehen Sie an einer Ecke. Ein Klick auf eine Stadt darin macht sie zum HQ.</translation>
    </message>
    <message>
        <source>Every seat has its region. Reshape one, or remove it in Places.</source>
        <translation>Jeder Spieler hat seine Region. Formen Sie eine um, oder entfernen Sie sie unter „Orte“.</translation>
    </message>
    <message>
        <source>An HQ is a city inside a region.</source>
        <translation>Ein HQ ist eine Stadt innerhalb einer Region.</translation>
    </message>
    <message>
        <source>Choose an HQ</source>
        <translation>HQ wählen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag a rectangle to copy, cut, fill or flip, and drag that to move it.</source>
        <translation>Ziehen Sie ein Rechteck zum Kopieren, Ausschneiden, Füllen oder Spiegeln auf; erneutes Ziehen verschiebt es.</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Click to lay the copy down. [[X]] and [[Y]] flip it, and Esc puts it away.</source>
        <translation>Ein Klick legt die Kopie ab. [[X]] und [[Y]] spiegeln sie, Esc legt sie weg.</translation>
    </message>
    <message>
        <source>Select part of the map first.</source>
        <translation>Wählen Sie zuerst einen Teil der Karte aus.</translation>
    </message>
    <message>
        <source>Copy part of a map first.</source>
        <translation>Kopieren Sie zuerst einen Teil einer Karte.</translation>
    </message>
    <message>
        <source>Fill the selection: {ink}</source>
        <translation>Auswahl füllen: {ink}</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Clear to {ink}</source>
        <translation>Mit {ink} leeren</translation>
    </message>
    <message>
        <source>Name a city</source>
        <translation>Stadt benennen</translation>
    </message>
    <message>
        <source>Change a city</source>
        <translation>Stadt ändern</translation>
    </message>
    <message>
        <source>Point at a city, and press [[F2]].</source>
        <translation>Zeigen Sie auf eine Stadt, und drücken Sie [[F2]].</translation>
    </message>
    <message>
        <source>The map cannot be played yet</source>
        <translation>Die Karte ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>Das Spiel öffnet sich in einem eigenen Fenster.</translation>
    </message>
    <message>
        <source>{map} – {game} – Map editor {version}</source>
        <translation>{map} – {game} – Karteneditor {version}</translation>
    </message>
</context>
<context>
    <name>map_generator</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>recipe.{key} is not a setting that the generator offers.</source>
        <translation>recipe.{key} ist keine Einstellung des Generators.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Welt</translation>
    </message>
    <message>
        <source>&amp;Terrain shares</source>
        <translation>&amp;Geländeanteile</translation>
    </message>
    <message>
        <source>The outline of the land.</source>
        <translation>Der Umriss des Landes.</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Vorlage</translation>
    </message>
    <message>
        <source>The same settings and seed always give the same map.</source>
        <translation>Gleiche Einstellungen und gleicher Startwert ergeben stets dieselbe Karte.</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>S&amp;tartwert</translation>
    </message>
    <message>
        <source>Columns and rows of tiles.</source>
        <translation>Spalten und Zeilen an Feldern.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>G&amp;röße</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The share of the map that is land. Auto leaves it to the preset.</source>
        <translation>Der Landanteil der Karte. Auto überlässt ihn der Vorlage.</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Land</translation>
    </message>
    <message>
        <source>From smooth coasts and level ground to crags, bays and islets.</source>
        <translation>Von glatten Küsten und ebenem Boden bis zu Klippen, Buchten und Eilanden.</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>Ra&amp;uheit</translation>
    </message>
    <message>
        <source>From dry to wet: more lakes, swamps and forests.</source>
        <translation>Von trocken bis feucht: mehr Seen, Sümpfe und Wälder.</translation>
    </message>
    <message>
        <source>&amp;Climate</source>
        <translation>Kli&amp;ma</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Besiedlung</translation>
    </message>
    <message>
        <source>How many players have a start.</source>
        <translation>Wie viele Spieler einen Startplatz haben.</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>All the cities, the starts among them. Auto suits the size.</source>
        <translation>Alle Städte, samt Startplätzen. Auto richtet sich nach der Größe.</translation>
    </message>
    <message>
        <source>C&amp;ities</source>
        <translation>&amp;Städte</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>The work on this map could not be started: {reason}.</source>
        <translation>Die Arbeit an dieser Karte konnte nicht beginnen: {reason}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>The work stopped unfinished, perhaps for want of memory.</source>
        <translation>Die Arbeit brach unfertig ab, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>This map was not generated, so it has no settings.</source>
        <translation>Diese Karte wurde nicht erzeugt und hat daher keine Einstellungen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Drag, or arrows</source>
        <translation>Ziehen oder Pfeiltasten</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>There is no map yet.</source>
        <translation>Es gibt noch keine Karte.</translation>
    </message>
    <message>
        <source>No map is being made.</source>
        <translation>Es wird gerade keine Karte erzeugt.</translation>
    </message>
    <message>
        <source>Open a map’s settings…</source>
        <translation>Einstellungen einer Karte öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the map under a name made from its settings.</source>
        <translation>Die Karte unter einem aus den Einstellungen gebildeten Namen speichern.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Save the map, and open it in the map editor.</source>
        <translation>Die Karte speichern und im Karteneditor öffnen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play the first seat, against the computer.</source>
        <translation>Als erster Spieler gegen den Computer spielen.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Andere Welt</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>There was no map before this one.</source>
        <translation>Vor dieser gab es keine Karte.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Colour each tile by what the flood fill makes of it.</source>
        <translation>Jedes Feld nach dem Ergebnis der Flächenanalyse färben.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Kontinent</translation>
    </message>
    <message>
        <source>Its ocean coast</source>
        <translation>Seine Ozeanküste</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Cut off from the ocean</source>
        <translation>Vom Ozean abgeschnitten</translation>
    </message>
    <message>
        <source>Judging the starts</source>
        <translation>Startplätze werden bewertet</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>The score and its parts will appear with the map.</source>
        <translation>Die Wertung und ihre Teile erscheinen mit der Karte.</translation>
    </message>
    <message>
        <source>Fairness {score:.2f}</source>
        <translation>Fairness {score:.2f}</translation>
    </message>
    <message>
        <source>A start has fewer than two cities within reach.</source>
        <translation>Ein Startplatz hat weniger als zwei Städte in Reichweite.</translation>
    </message>
    <message>
        <source>A lone start has nobody to be compared with.</source>
        <translation>Ein einzelner Startplatz lässt sich mit nichts vergleichen.</translation>
    </message>
    <message>
        <source>The worst start against the best: {shares}.</source>
        <translation>Schlechtester gegen besten Startplatz: {shares}.</translation>
    </message>
    <message>
        <source>All to Auto</source>
        <translation>Alle auf Auto</translation>
    </message>
    <message>
        <source>{total}% is set. The other settings shape the rest.</source>
        <translation>{total}&#xa0;% sind festgelegt. Den Rest formen die übrigen Einstellungen.</translation>
    </message>
    <message>
        <source>{total}% is set, which is more than the whole map.</source>
        <translation>{total}&#xa0;% sind festgelegt, mehr als die ganze Karte.</translation>
    </message>
    <message>
        <source>Drag the map to pan, and turn the wheel to zoom.</source>
        <translation>Ziehen verschiebt die Karte, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Map generator</source>
        <translation>Kartengenerator</translation>
    </message>
    <message>
        <source>Open a map’s settings</source>
        <translation>Einstellungen einer Karte öffnen</translation>
    </message>
    <message>
        <source>The map was not opened</source>
        <translation>Die Karte wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>The map cannot be edited</source>
        <translation>Die Karte lässt sich nicht bearbeiten</translation>
    </message>
    <message>
        <source>The map cannot be played</source>
        <translation>Die Karte ist nicht spielbar</translation>
    </message>
    <message>
        <source>Cancelled. Change a setting to try again.</source>
        <translation>Abgebrochen. Ändern Sie eine Einstellung für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Flächenanalyse</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Gespeichert als {file}</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>Das Spiel öffnet sich in einem eigenen Fenster.</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>Sie sind nicht am Zug.</translation>
    </message>
    <message>
        <source>That is no order that a player can give.</source>
        <translation>Diesen Befehl kann kein Spieler geben.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters.</source>
        <translation>Ein Name hat höchstens {most} Zeichen.</translation>
    </message>
    <message>
        <source>A name can hold only printable characters.</source>
        <translation>Ein Name darf nur druckbare Zeichen enthalten.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>That cannot be undone: it showed you something new or rolled the dice.</source>
        <translation>Das lässt sich nicht zurücknehmen: Es hat Neues gezeigt, oder es wurde gewürfelt.</translation>
    </message>
    <message>
        <source>Only the game editor can do that.</source>
        <translation>Das kann nur der Spieleditor.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be edited.</source>
        <translation>Eine Partie {game} lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>The game would be unsound: {fault}.</source>
        <translation>Das Spiel wäre fehlerhaft: {fault}.</translation>
    </message>
    <message>
        <source>The map is for another game: {game}.</source>
        <translation>Die Karte ist für ein anderes Spiel: {game}.</translation>
    </message>
    <message>
        <source>{game} takes {least} to {most} players, not {count}.</source>
        <translation>{game} braucht {least} bis {most} Spieler, nicht {count}.</translation>
    </message>
    <message>
        <source>{game} takes {most} players, not {count}.</source>
        <translation>{game} braucht {most} Spieler, nicht {count}.</translation>
    </message>
    <message>
        <source>There is no player called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Es gibt keinen Spieler namens „{name}“. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>{value} is not a command of {game}: {reason}.</source>
        <translation>{value} ist kein Befehl von {game}: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot} failed in turn {turn}. {fault}</source>
        <translation>Der Bot {bot} ist in Runde {turn} ausgefallen. {fault}</translation>
    </message>
    <message>
        <source>It gave no command, so its round was ended.</source>
        <translation>Er gab keinen Befehl, daher wurde sein Zug beendet.</translation>
    </message>
    <message>
        <source>{command} was refused: {reason}</source>
        <translation>{command} wurde abgelehnt: {reason}</translation>
    </message>
    <message>
        <source>Its memory is not plain data, so it could not be saved: {reason}.</source>
        <translation>Sein Gedächtnis besteht nicht aus einfachen Daten und ließ sich nicht speichern: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot}, first in turn {turn}: {what}</source>
        <translation>Der Bot {bot}, erstmals in Runde {turn}: {what}</translation>
    </message>
    <message>
        <source>{file}, line {line}: {error}</source>
        <translation>{file}, Zeile {line}: {error}</translation>
    </message>
    <message>
        <source>{error}</source>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Groups are numbered from 1 to {last}.</source>
        <translation>Gruppen sind von 1 bis {last} nummeriert.</translation>
    </message>
    <message>
        <source>A group can hold only your own units.</source>
        <translation>Eine Gruppe kann nur Ihre eigenen Einheiten enthalten.</translation>
    </message>
</context>
<context>
    <name>missions</name>
    <message>
        <source>Carrier</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Keep {level}</source>
        <translation>{level} halten</translation>
    </message>
    <message>
        <source>Move end A</source>
        <translation>Ende A versetzen</translation>
    </message>
    <message>
        <source>Move end B</source>
        <translation>Ende B versetzen</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>That must be known ground on which the troops can stand.</source>
        <translation>Das muss bekannter Boden sein, auf dem die Truppen stehen können.</translation>
    </message>
    <message>
        <source>{unit} {why}.</source>
        <translation>{unit} {why}.</translation>
    </message>
    <message>
        <source>{forces}.</source>
        <translation>{forces}.</translation>
    </message>
    <message numerus="yes">
        <source>%n defenders have been seen near it.</source>
        <translation>
            <numerusform>In der Nähe wurde %n Verteidiger gesehen.</numerusform>
            <numerusform>In der Nähe wurden %n Verteidiger gesehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships make %n crossings.</source>
        <translation>
            <numerusform>Die Schiffe machen %n Überfahrt.</numerusform>
            <numerusform>Die Schiffe machen %n Überfahrten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies are in reach of the crossing: {percent}% that a transport is sunk.</source>
        <translation>
            <numerusform>%n Feind kann die Überfahrt erreichen: Zu {percent} % wird ein Transporter versenkt.</numerusform>
            <numerusform>%n Feinde können die Überfahrt erreichen: Zu {percent} % wird ein Transporter versenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>So ist es nicht machbar</translation>
    </message>
    <message>
        <source>Tick only ships that can reach both ends, and one at least.</source>
        <translation>Haken Sie nur Schiffe an, die beide Enden erreichen, und mindestens eines.</translation>
    </message>
    <message>
        <source>It needs a ship</source>
        <translation>Es fehlt ein Schiff</translation>
    </message>
    <message numerus="yes">
        <source>A crossing takes %n turns</source>
        <translation>
            <numerusform>Eine Überfahrt dauert %n Runde</numerusform>
            <numerusform>Eine Überfahrt dauert %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Send troops to the far side, and they take the ferry by themselves.</source>
        <translation>Schicken Sie Truppen auf die andere Seite, nehmen sie die Fähre von selbst.</translation>
    </message>
    <message>
        <source>No fuel can be reached by sea: ships will stop when they run low.</source>
        <translation>Auf dem Seeweg ist kein Treibstoff erreichbar: Schiffe halten an, wenn er knapp wird.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Aussicht</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Your missions will be listed here.</source>
        <translation>Hier erscheinen Ihre Einsätze.</translation>
    </message>
    <message>
        <source>By {ferry}</source>
        <translation>Per {ferry}</translation>
    </message>
    <message>
        <source>Take a city…</source>
        <translation>Stadt erobern…</translation>
    </message>
    <message>
        <source>Point at a city, even overseas, and the staff plans an operation to take it</source>
        <translation>Zeigen Sie auf eine Stadt, auch in Übersee, und der Stab plant eine Operation zu ihrer Eroberung</translation>
    </message>
    <message>
        <source>Ferry route…</source>
        <translation>Fährroute…</translation>
    </message>
    <message>
        <source>Draw it once, and troops sent to the far side cross by themselves</source>
        <translation>Einmal einzeichnen, und Truppen setzen von selbst zur anderen Seite über</translation>
    </message>
    <message>
        <source>Adjust mission…</source>
        <translation>Einsatz anpassen…</translation>
    </message>
    <message>
        <source>Pause mission</source>
        <translation>Einsatz pausieren</translation>
    </message>
    <message>
        <source>Resume mission</source>
        <translation>Einsatz fortsetzen</translation>
    </message>
    <message>
        <source>Cancel mission</source>
        <translation>Einsatz abbrechen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>You know of no city to take. Explore first.</source>
        <translation>Sie kennen keine Stadt zum Erobern. Erkunden Sie zuerst.</translation>
    </message>
    <message>
        <source>Point at the city to take, and click or press Enter.</source>
        <translation>Zeigen Sie auf die zu erobernde Stadt, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Plan an operation to take {city}</source>
        <translation>Operation zur Eroberung von {city} planen</translation>
    </message>
    <message>
        <source>Point at a city that is not yours.</source>
        <translation>Zeigen Sie auf eine Stadt, die nicht Ihnen gehört.</translation>
    </message>
    <message>
        <source>Start the route here</source>
        <translation>Route hier beginnen</translation>
    </message>
    <message>
        <source>Now pick the other end</source>
        <translation>Wählen Sie nun das andere Ende</translation>
    </message>
    <message>
        <source>Pick the route&apos;s two ends: a port of yours, or any coast.</source>
        <translation>Wählen Sie beide Enden der Route: einen Ihrer Häfen oder eine beliebige Küste.</translation>
    </message>
    <message>
        <source>Point at the new place, and click or press Enter.</source>
        <translation>Zeigen Sie auf den neuen Ort, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Select a mission in the Missions list, or one of its units.</source>
        <translation>Wählen Sie einen Einsatz in der Einsatzliste oder eine seiner Einheiten.</translation>
    </message>
    <message>
        <source>It is running.</source>
        <translation>Er läuft.</translation>
    </message>
    <message>
        <source>It is paused.</source>
        <translation>Er ist pausiert.</translation>
    </message>
    <message>
        <source>Units of the plan</source>
        <translation>Einheiten des Plans</translation>
    </message>
    <message>
        <source>Unit (Space ticks)</source>
        <translation>Einheit (Leertaste hakt an)</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Move point {number} of the plan</source>
        <translation>Punkt {number} des Plans versetzen</translation>
    </message>
    <message>
        <source>Then press on (P)</source>
        <translation>Dann weiter vorstoßen (P)</translation>
    </message>
    <message>
        <source>Go on from city to city, whatever the losses, until none is known</source>
        <translation>Ungeachtet der Verluste von Stadt zu Stadt ziehen, bis keine mehr bekannt ist</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Bestätigen (Eingabe)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>Verwerfen (Esc)</translation>
    </message>
    <message>
        <source>A mission is shown here while you plan it.</source>
        <translation>Hier erscheint ein Einsatz, während Sie ihn planen.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Nicht dabei</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Geleit</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Flugzeuge</translation>
    </message>
    <message>
        <source>Mustering</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Einschiffen</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>Auf See</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Assaulting</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>no way on is known</source>
        <translation>kein Weg bekannt</translation>
    </message>
    <message>
        <source>the way is blocked</source>
        <translation>der Weg ist versperrt</translation>
    </message>
    <message>
        <source>there is too little fuel to go on, and none in reach</source>
        <translation>zu wenig Treibstoff und keiner in Reichweite</translation>
    </message>
    <message>
        <source>it has no ship with room</source>
        <translation>kein Schiff hat Platz</translation>
    </message>
    <message>
        <source>there is no beach left to land on</source>
        <translation>kein Strand zum Landen übrig</translation>
    </message>
    <message>
        <source>it is far behind its timetable</source>
        <translation>weit hinter dem Zeitplan</translation>
    </message>
    <message>
        <source>the odds have collapsed</source>
        <translation>die Chancen sind eingebrochen</translation>
    </message>
    <message>
        <source>its source has none to spare, and none is coming</source>
        <translation>die Quelle hat nichts übrig, und es kommt nichts nach</translation>
    </message>
    <message>
        <source>its source is lost</source>
        <translation>die Quelle ist verloren</translation>
    </message>
    <message>
        <source>it has no carrier left</source>
        <translation>kein Transporter mehr übrig</translation>
    </message>
    <message>
        <source>a carrier is full of other cargo</source>
        <translation>ein Transporter ist mit anderer Fracht voll</translation>
    </message>
    <message>
        <source>you have too many units to pack another container</source>
        <translation>Sie haben zu viele Einheiten für einen weiteren Container</translation>
    </message>
    <message>
        <source>{mission}: the forces are mustering.</source>
        <translation>{mission}: Die Kräfte sammeln sich.</translation>
    </message>
    <message>
        <source>{mission}: the troops are going aboard.</source>
        <translation>{mission}: Die Truppen gehen an Bord.</translation>
    </message>
    <message>
        <source>{mission}: all are aboard, and the convoy has sailed.</source>
        <translation>{mission}: Alle sind an Bord, der Konvoi ist ausgelaufen.</translation>
    </message>
    <message>
        <source>{mission}: the convoy has reached its beach.</source>
        <translation>{mission}: Der Konvoi hat seinen Strand erreicht.</translation>
    </message>
    <message>
        <source>{mission}: the assault has begun.</source>
        <translation>{mission}: Der Sturm hat begonnen.</translation>
    </message>
    <message>
        <source>{mission}: the city is yours. Its units stay to hold it.</source>
        <translation>{mission}: Die Stadt gehört Ihnen. Die Einheiten bleiben, um sie zu halten.</translation>
    </message>
    <message>
        <source>{mission}: the ships go back for more troops.</source>
        <translation>{mission}: Die Schiffe holen weitere Truppen.</translation>
    </message>
    <message>
        <source>{mission}: the troops press on to this city next.</source>
        <translation>{mission}: Die Truppen stoßen als Nächstes zu dieser Stadt vor.</translation>
    </message>
    <message>
        <source>{mission}: it has failed, for no troops are left.</source>
        <translation>{mission}: gescheitert, da keine Truppen mehr übrig sind.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the city is no more.</source>
        <translation>{mission}: abgebrochen, da es die Stadt nicht mehr gibt.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the place is lost.</source>
        <translation>{mission}: abgebrochen, da der Ort verloren ist.</translation>
    </message>
    <message>
        <source>{mission}: a carrier is lost. The others go on.</source>
        <translation>{mission}: Ein Transporter ist verloren. Die anderen machen weiter.</translation>
    </message>
    <message>
        <source>{mission}: going on after losses.</source>
        <translation>{mission}: geht trotz Verlusten weiter.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot keep up, and has left it.</source>
        <translation>{mission}: {unit} kann nicht mithalten und scheidet aus.</translation>
    </message>
    <message>
        <source>{mission}: the beach is blocked, and another is chosen.</source>
        <translation>{mission}: Der Strand ist versperrt, ein anderer wurde gewählt.</translation>
    </message>
    <message>
        <source>{mission}: the city has changed hands. It goes on.</source>
        <translation>{mission}: Die Stadt hat den Besitzer gewechselt. Es geht weiter.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot go on, and needs orders.</source>
        <translation>{mission}: {unit} kommt nicht weiter und braucht Befehle.</translation>
    </message>
    <message>
        <source>Ferry {first} – {second}</source>
        <translation>Fähre {first} – {second}</translation>
    </message>
    <message>
        <source>Fuel for {place}</source>
        <translation>Treibstoff für {place}</translation>
    </message>
    <message>
        <source>Supplies for {place}</source>
        <translation>Nachschub für {place}</translation>
    </message>
    <message>
        <source>Operation {city}</source>
        <translation>Operation {city}</translation>
    </message>
    <message>
        <source>Stopped: {why}</source>
        <translation>Gestoppt: {why}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>Liefert</translation>
    </message>
    <message>
        <source>Waiting in {source}</source>
        <translation>Wartet in {source}</translation>
    </message>
    <message>
        <source>Going to {source}</source>
        <translation>Unterwegs nach {source}</translation>
    </message>
    <message>
        <source>Waiting for troops</source>
        <translation>Wartet auf Truppen</translation>
    </message>
    <message>
        <source>{aboard} aboard, {waiting} to fetch</source>
        <translation>{aboard} an Bord, {waiting} abzuholen</translation>
    </message>
    <message numerus="yes">
        <source>%n carriers</source>
        <translation>
            <numerusform>%n Transporter</numerusform>
            <numerusform>%n Transporter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n land units</source>
        <translation>
            <numerusform>%n Landeinheit</numerusform>
            <numerusform>%n Landeinheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transports</source>
        <translation>
            <numerusform>%n Transporter</numerusform>
            <numerusform>%n Transporter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n escorts</source>
        <translation>
            <numerusform>%n Geleitschiff</numerusform>
            <numerusform>%n Geleitschiffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n depots</source>
        <translation>
            <numerusform>%n Tanklager</numerusform>
            <numerusform>%n Tanklager</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n aircraft</source>
        <translation>
            <numerusform>%n Flugzeug</numerusform>
            <numerusform>%n Flugzeuge</numerusform>
        </translation>
    </message>
    <message>
        <source>no units</source>
        <translation>keine Einheiten</translation>
    </message>
    <message>
        <source>Odds {percent}%, attacks on turn {turn}</source>
        <translation>Chance {percent}&#xa0;%, Angriff in Runde {turn}</translation>
    </message>
    <message>
        <source>{mission}, which a computer began, is paused.</source>
        <translation>{mission}, von einem Computer begonnen, ist pausiert.</translation>
    </message>
    <message>
        <source>{mission} has stopped: {why}.</source>
        <translation>{mission} ist gestoppt: {why}.</translation>
    </message>
    <message>
        <source>{news} See {unit}.</source>
        <translation>{news} Siehe {unit}.</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>{news} The cause: {why}.</source>
        <translation>{news} Der Grund: {why}.</translation>
    </message>
    <message>
        <source>An operation has succeeded</source>
        <translation>Eine Operation ist geglückt</translation>
    </message>
    <message>
        <source>with {mission}, which is paused</source>
        <translation>bei {mission} (pausiert)</translation>
    </message>
    <message>
        <source>with {mission}</source>
        <translation>bei {mission}</translation>
    </message>
    <message>
        <source>Nothing needs hauling in this game.</source>
        <translation>In diesem Spiel muss nichts transportiert werden.</translation>
    </message>
    <message>
        <source>You have no such mission.</source>
        <translation>Sie haben keinen solchen Einsatz.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Sie haben keine solche Einheit.</translation>
    </message>
    <message>
        <source>The forecast makes no sense.</source>
        <translation>Die Prognose ergibt keinen Sinn.</translation>
    </message>
    <message>
        <source>An operation needs a unit that can take a city.</source>
        <translation>Eine Operation braucht eine Einheit, die Städte erobern kann.</translation>
    </message>
    <message>
        <source>A ferry route needs two different ends.</source>
        <translation>Eine Fährroute braucht zwei verschiedene Enden.</translation>
    </message>
    <message>
        <source>A ferry route needs a ship that carries troops.</source>
        <translation>Eine Fährroute braucht ein Schiff, das Truppen befördert.</translation>
    </message>
    <message>
        <source>{unit} has no part to play in such a mission.</source>
        <translation>{unit} hat in einem solchen Einsatz keine Rolle.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to reach the ferry.</source>
        <translation>{unit} hat zu wenig Treibstoff, um die Fähre zu erreichen.</translation>
    </message>
    <message>
        <source>{unit} knows no way there by land, nor to the ferry&apos;s pier.</source>
        <translation>{unit} kennt keinen Landweg dorthin und keinen zum Anleger der Fähre.</translation>
    </message>
    <message>
        <source>You have no ship that carries troops.</source>
        <translation>Sie haben kein Schiff, das Truppen befördert.</translation>
    </message>
    <message>
        <source>No known sea joins the two.</source>
        <translation>Kein bekanntes Meer verbindet die beiden.</translation>
    </message>
    <message>
        <source>A route ends at a port of yours, or on a coast.</source>
        <translation>Eine Route endet in einem Ihrer Häfen oder an einer Küste.</translation>
    </message>
    <message>
        <source>knows no way to both ends</source>
        <translation>kennt keinen Weg zu beiden Enden</translation>
    </message>
    <message>
        <source>cannot cross on one tank</source>
        <translation>schafft die Überfahrt nicht mit einer Tankfüllung</translation>
    </message>
    <message>
        <source>has no airfield within range</source>
        <translation>hat keinen Flugplatz in Reichweite</translation>
    </message>
    <message>
        <source>knows no way from the beach to the city</source>
        <translation>kennt keinen Weg vom Strand zur Stadt</translation>
    </message>
    <message>
        <source>needs a ship and a beach</source>
        <translation>braucht ein Schiff und einen Strand</translation>
    </message>
    <message>
        <source>has no place aboard</source>
        <translation>hat keinen Platz an Bord</translation>
    </message>
    <message>
        <source>knows no way to the beach</source>
        <translation>kennt keinen Weg zum Strand</translation>
    </message>
    <message>
        <source>knows no way to the rendezvous</source>
        <translation>kennt keinen Weg zum Treffpunkt</translation>
    </message>
    <message>
        <source>is {lack} short of fuel</source>
        <translation>hat {lack} Treibstoff zu wenig</translation>
    </message>
    <message>
        <source>You have no troops that can take a city. Build some first.</source>
        <translation>Sie haben keine Truppen, die Städte erobern können. Bauen Sie zuerst welche.</translation>
    </message>
    <message>
        <source>No known way leads there by land, and you have no transport.</source>
        <translation>Kein bekannter Landweg führt dorthin, und Sie haben keinen Transporter.</translation>
    </message>
    <message>
        <source>No transport knows a beach that leads to it. Scout its coast.</source>
        <translation>Kein Transporter kennt einen Strand, der dorthin führt. Erkunden Sie die Küste.</translation>
    </message>
    <message>
        <source>The aircraft lack the fuel to come back unless the city falls.</source>
        <translation>Den Flugzeugen fehlt der Treibstoff zur Rückkehr, falls die Stadt nicht fällt.</translation>
    </message>
    <message numerus="yes">
        <source>%n units lack the fuel. Refuel them, or take a depot.</source>
        <translation>
            <numerusform>%n Einheit fehlt Treibstoff. Tanken Sie auf, oder nehmen Sie ein Tanklager mit.</numerusform>
            <numerusform>%n Einheiten fehlt Treibstoff. Tanken Sie auf, oder nehmen Sie ein Tanklager mit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the ticked units cannot take part.</source>
        <translation>
            <numerusform>%n der angehakten Einheiten kann nicht teilnehmen.</numerusform>
            <numerusform>%n der angehakten Einheiten können nicht teilnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the sea first, or take more escorts.</source>
        <translation>Räumen Sie erst die See, oder nehmen Sie mehr Geleit mit.</translation>
    </message>
    <message>
        <source>No idle troops can get there. Tick units to take them off other work.</source>
        <translation>Keine freien Truppen kommen dorthin. Haken Sie Einheiten an, um sie von anderen Aufgaben abzuziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Too few: it would take %n more like {unit} for 90%.</source>
        <translation>
            <numerusform>Zu wenige: Für 90&#xa0;% bräuchte es %n weitere wie {unit}.</numerusform>
            <numerusform>Zu wenige: Für 90&#xa0;% bräuchte es %n weitere wie {unit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too weak: no number of such units would make it safe.</source>
        <translation>Zu schwach: Keine Anzahl solcher Einheiten würde es sicher machen.</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>Copy invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>The players will be listed once the host answers.</source>
        <translation>Die Spieler erscheinen, sobald der Host antwortet.</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Noch wurde nichts gesagt.</translation>
    </message>
    <message>
        <source>Write to everyone, and press Enter</source>
        <translation>An alle schreiben und Eingabe drücken</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <translation>{player}: {text}</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>A computer is playing</source>
        <translation>Ein Computer spielt</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Anwesend</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Players and chat</source>
        <translation>Spieler und Chat</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>The host has yet to start the game.</source>
        <translation>Der Host hat das Spiel noch nicht gestartet.</translation>
    </message>
    <message>
        <source>{status} Waiting for {player}, who is away.</source>
        <translation>{status} Warten auf {player} (abwesend).</translation>
    </message>
    <message>
        <source>The host has stopped.</source>
        <translation>Der Host wurde beendet.</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel hosten</translation>
    </message>
    <message>
        <source>&amp;New game of {game}…</source>
        <translation>&amp;Neue Partie {game}…</translation>
    </message>
    <message>
        <source>A copy of a &amp;saved game…</source>
        <translation>Kopie eines &amp;Spielstands…</translation>
    </message>
    <message>
        <source>Make a game with a person in each friend’s seat. It will be listed here.</source>
        <translation>Erstellen Sie ein Spiel mit einem Menschen auf dem Platz jedes Mitspielers. Es erscheint dann hier.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Other computers too</source>
        <translation>Auch andere Computer</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Lobby öffnen</translation>
    </message>
    <message>
        <source>Starting the host…</source>
        <translation>Host wird gestartet…</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>S&amp;ie spielen</translation>
    </message>
    <message>
        <source>&amp;Who can join</source>
        <translation>&amp;Wer beitreten darf</translation>
    </message>
    <message>
        <source>&amp;Address for guests</source>
        <translation>&amp;Adresse für Gäste</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Spiel beitreten</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Beigetreten</translation>
    </message>
    <message>
        <source>The games that you join will be listed here.</source>
        <translation>Hier erscheinen die Spiele, denen Sie beitreten.</translation>
    </message>
    <message>
        <source>Paste the invitation that the host sent you</source>
        <translation>Fügen Sie die Einladung des Hosts ein</translation>
    </message>
    <message>
        <source>Or go back to a game</source>
        <translation>Oder zu einem Spiel zurückkehren</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Beitritt</translation>
    </message>
    <message>
        <source>The game opens when the host starts it.</source>
        <translation>Das Spiel öffnet sich, sobald der Host es startet.</translation>
    </message>
    <message>
        <source>Choose each person, copy their invitation, and send it to them alone: it is the key to their seat. They can also join after you start.</source>
        <translation>Wählen Sie jede Person, kopieren Sie ihre Einladung und senden Sie sie nur ihr: Sie ist der Schlüssel zu ihrem Platz. Beitreten kann man auch nach dem Start.</translation>
    </message>
    <message>
        <source>{advice} Only this computer can join.</source>
        <translation>{advice} Nur dieser Computer kann beitreten.</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Warten auf den Host…</translation>
    </message>
    <message>
        <source>{player}, over the network</source>
        <translation>{player}, übers Netzwerk</translation>
    </message>
    <message>
        <source>The host saves the game as it goes.</source>
        <translation>Der Host speichert das Spiel laufend.</translation>
    </message>
    <message>
        <source>The host keeps the log of this game until it is decided.</source>
        <translation>Der Host behält das Protokoll dieses Spiels, bis es entschieden ist.</translation>
    </message>
    <message>
        <source>The others cannot play on without you. The game is saved, and their invitations will hold when you host it again.</source>
        <translation>Ohne Sie können die anderen nicht weiterspielen. Das Spiel ist gespeichert, und die Einladungen gelten weiter, wenn Sie es wieder hosten.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Hosten beenden</translation>
    </message>
    <message>
        <source>The host refused that.</source>
        <translation>Der Host hat das abgelehnt.</translation>
    </message>
    <message>
        <source>{cause} Trying again…</source>
        <translation>{cause} Neuer Versuch…</translation>
    </message>
    <message>
        <source>Calling {place}…</source>
        <translation>Verbinde mit {place}…</translation>
    </message>
    <message>
        <source>You are the host. The game is saved as it goes.</source>
        <translation>Sie sind der Host. Das Spiel wird laufend gespeichert.</translation>
    </message>
    <message>
        <source>Connected to {place}.</source>
        <translation>Verbunden mit {place}.</translation>
    </message>
    <message>
        <source>The host has changed the rules. Join the game anew.</source>
        <translation>Der Host hat die Regeln geändert. Treten Sie dem Spiel neu bei.</translation>
    </message>
    <message>
        <source>Cannot listen on {address}, port {port}: {reason}.</source>
        <translation>Auf {address}, Port {port}, lassen sich keine Verbindungen annehmen: {reason}.</translation>
    </message>
    <message>
        <source>A computer plays for {player} until they come back.</source>
        <translation>Ein Computer spielt für {player} bis zur Rückkehr.</translation>
    </message>
    <message>
        <source>The game was not saved, and play goes on. {cause}</source>
        <translation>Das Spiel wurde nicht gespeichert und läuft weiter. {cause}</translation>
    </message>
    <message>
        <source>{player} has joined.</source>
        <translation>{player} ist beigetreten.</translation>
    </message>
    <message>
        <source>{player} has left.</source>
        <translation>{player} hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not an IP address, such as 127.0.0.1 or 0.0.0.0.</source>
        <translation>„{address}“ ist keine IP-Adresse wie 127.0.0.1 oder 0.0.0.0.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is neither a computer’s name nor an IP address.</source>
        <translation>„{address}“ ist weder ein Rechnername noch eine IP-Adresse.</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 0 bis 65535.</translation>
    </message>
    <message>
        <source>Only computers play in this game, so there is nobody to invite.</source>
        <translation>In diesem Spiel spielen nur Computer, also ist niemand einzuladen.</translation>
    </message>
    <message>
        <source>A game by mail cannot be hosted: its host could see every side.</source>
        <translation>Ein Postspiel lässt sich nicht hosten: Der Host könnte alle Seiten sehen.</translation>
    </message>
    <message>
        <source>This game has passwords. Use Host in the launcher, which asks for them.</source>
        <translation>Dieses Spiel hat Passwörter. Nutzen Sie „Hosten“ im Startfenster, das sie abfragt.</translation>
    </message>
    <message>
        <source>{folder}: The host’s keys are damaged. Delete this folder for new invitations.</source>
        <translation>{folder}: Die Schlüssel des Hosts sind beschädigt. Löschen Sie diesen Ordner für neue Einladungen.</translation>
    </message>
    <message>
        <source>That is not an invitation. One begins with rexqt://</source>
        <translation>Das ist keine Einladung. Einladungen beginnen mit rexqt://</translation>
    </message>
    <message>
        <source>The invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>Die Einladung ist abgeschnitten oder vertippt. Kopieren Sie sie vollständig.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>Die Verbindung zum Host ist abgebrochen.</translation>
    </message>
    <message>
        <source>What answers at {place} is not the game of this invitation. It was told nothing.</source>
        <translation>Unter {place} antwortet nicht das Spiel dieser Einladung. Ihm wurde nichts mitgeteilt.</translation>
    </message>
    <message>
        <source>The host runs rexqt {theirs}, and this is {ours}. Both need the same version.</source>
        <translation>Der Host nutzt rexqt {theirs}, dies ist {ours}. Beide brauchen dieselbe Version.</translation>
    </message>
    <message>
        <source>No host answers at {place}.</source>
        <translation>Unter {place} antwortet kein Host.</translation>
    </message>
    <message>
        <source>A message between the host and this computer made no sense.</source>
        <translation>Eine Nachricht zwischen dem Host und diesem Computer war unverständlich.</translation>
    </message>
    <message>
        <source>The host has no seat for this invitation. Ask for a new one.</source>
        <translation>Der Host hat keinen Platz für diese Einladung. Bitten Sie um eine neue.</translation>
    </message>
    <message>
        <source>Your seat has been joined from another window, with your invitation.</source>
        <translation>Ihr Platz wurde mit Ihrer Einladung aus einem anderen Fenster eingenommen.</translation>
    </message>
    <message>
        <source>The host refused a message that was too large.</source>
        <translation>Der Host hat eine zu große Nachricht abgelehnt.</translation>
    </message>
    <message>
        <source>The host was sent too many messages too quickly, and has hung up.</source>
        <translation>Der Host erhielt zu schnell zu viele Nachrichten und hat die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>That move has been made already.</source>
        <translation>Dieser Zug wurde schon ausgeführt.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Host.</translation>
    </message>
    <message>
        <source>A computer can replace only a person who is away.</source>
        <translation>Ein Computer kann nur Abwesende vertreten.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>There are no charts</source>
        <translation>Es gibt keine Diagramme</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Spiel wird ausgewertet…</translation>
    </message>
    <message>
        <source>Point at a chart for its figures.</source>
        <translation>Zeigen Sie auf ein Diagramm, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>The other sides are shown once the game is over.</source>
        <translation>Die anderen Seiten werden nach Spielende gezeigt.</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Repla&amp;y</translation>
    </message>
    <message>
        <source>Until the game is over, you can look only as yourself.</source>
        <translation>Bis zum Spielende sehen Sie nur Ihre eigene Sicht.</translation>
    </message>
    <message>
        <source>Time-lapse…</source>
        <translation>Zeitraffer…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Back a turn</source>
        <translation>Eine Runde zurück</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Last notable event</source>
        <translation>Voriges wichtiges Ereignis</translation>
    </message>
    <message>
        <source>Next notable event</source>
        <translation>Nächstes wichtiges Ereignis</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Go to turn…</source>
        <translation>Gehe zu Runde…</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Sicht der nächsten Seite</translation>
    </message>
    <message>
        <source>Save a time-lapse…</source>
        <translation>Zeitraffer speichern…</translation>
    </message>
    <message>
        <source>Play from here as a new game</source>
        <translation>Ab hier als neues Spiel spielen</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Replay schließen</translation>
    </message>
    <message>
        <source>{times}×</source>
        <translation>{times}×</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Rundenweise</translation>
    </message>
    <message>
        <source>Speed (&lt; and &gt;)</source>
        <translation>Tempo (&lt; und &gt;)</translation>
    </message>
    <message>
        <source>Whose eyes you see with ([[Ctrl+Tab]])</source>
        <translation>Mit wessen Augen Sie sehen ([[Ctrl+Tab]])</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>Nothing else of note lies that way.</source>
        <translation>In dieser Richtung gibt es nichts Wichtiges mehr.</translation>
    </message>
    <message>
        <source>Go to turn</source>
        <translation>Gehe zu Runde</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>Runde:</translation>
    </message>
    <message>
        <source>Start a new game from here, in turn {turn}, as {player}? The old game stays as it is.</source>
        <translation>Ab hier, in Runde {turn}, als {player} ein neues Spiel beginnen? Das alte bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play against computers</source>
        <translation>Gegen Computer spielen</translation>
    </message>
    <message>
        <source>Keep the other people</source>
        <translation>Mitspieler beibehalten</translation>
    </message>
    <message>
        <source>The game cannot be replayed</source>
        <translation>Für dieses Spiel ist kein Replay möglich</translation>
    </message>
    <message>
        <source>The name of a time-lapse must end in .gif or .webp.</source>
        <translation>Der Name eines Zeitraffers muss auf .gif oder .webp enden.</translation>
    </message>
    <message>
        <source>Save a time-lapse</source>
        <translation>Zeitraffer speichern</translation>
    </message>
    <message>
        <source>The time-lapse was not saved</source>
        <translation>Der Zeitraffer wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>What {player} knew</source>
        <translation>Was {player} wusste</translation>
    </message>
    <message>
        <source>What should the picture show?</source>
        <translation>Was soll das Bild zeigen?</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>Painting each turn…</source>
        <translation>Runden werden gezeichnet…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Datei wird geschrieben…</translation>
    </message>
    <message numerus="yes">
        <source>%n fights</source>
        <translation>
            <numerusform>%n Kampf</numerusform>
            <numerusform>%n Kämpfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n captures</source>
        <translation>
            <numerusform>%n Eroberung</numerusform>
            <numerusform>%n Eroberungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sides out</source>
        <translation>
            <numerusform>%n Seite ausgeschieden</numerusform>
            <numerusform>%n Seiten ausgeschieden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edits</source>
        <translation>
            <numerusform>%n Bearbeitung</numerusform>
            <numerusform>%n Bearbeitungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>{turn}: {events}</source>
        <translation>{turn}: {events}</translation>
    </message>
    <message>
        <source>This is a replay. Nothing in it can be changed.</source>
        <translation>Dies ist ein Replay. Darin lässt sich nichts ändern.</translation>
    </message>
    <message>
        <source>Replay of {game}</source>
        <translation>Replay von {game}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>This is a replay already.</source>
        <translation>Dies ist bereits ein Replay.</translation>
    </message>
</context>
<context>
    <name>rex</name>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name, of up to 19 characters:</source>
        <translation>Name, bis zu 19 Zeichen:</translation>
    </message>
    <message>
        <source>A ship built here could not reach the ocean.</source>
        <translation>Ein hier gebautes Schiff käme nicht zum Ozean.</translation>
    </message>
    <message>
        <source>{unit} can still unpack: [[Shift+U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} kann noch auspacken: [[Shift+U]]. [[N]] geht zur nächsten Einheit.</translation>
    </message>
    <message>
        <source>{unit} can still unload: [[U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} kann noch entladen: [[U]]. [[N]] geht zur nächsten Einheit.</translation>
    </message>
    <message>
        <source>{unit} needs a move to lay here, so not before next turn. [[N]] goes on.</source>
        <translation>{unit} braucht Bewegung, um hier zu legen, also erst nächste Runde. [[N]] geht weiter.</translation>
    </message>
    <message>
        <source>{unit} can still lay here: [[Y]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} kann hier noch legen: [[Y]]. [[N]] geht zur nächsten Einheit.</translation>
    </message>
    <message>
        <source>{unit} waits for an aircraft that needs its fuel, and will then go on.</source>
        <translation>{unit} wartet auf ein Flugzeug, das den Treibstoff braucht, und zieht dann weiter.</translation>
    </message>
    <message>
        <source>{city} has idle production: {lines}.</source>
        <translation>In {city} ruht die Produktion: {lines}.</translation>
    </message>
    <message>
        <source>{city} has not fired at the enemy in its range.</source>
        <translation>{city} hat nicht auf den Feind in Reichweite gefeuert.</translation>
    </message>
    <message>
        <source>{city} is ready to research: {lines}.</source>
        <translation>{city} kann forschen: {lines}.</translation>
    </message>
    <message>
        <source>You have no scout, and only a scout finds deposits. Build one.</source>
        <translation>Sie haben keinen Späher, und nur Späher finden Vorkommen. Bauen Sie einen.</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.</source>
        <translation>
            <numerusform>%n Feld um {city} ist nicht sondiert. Schicken Sie einen Späher, um Vorkommen zu finden.</numerusform>
            <numerusform>%n Felder um {city} sind nicht sondiert. Schicken Sie einen Späher, um Vorkommen zu finden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no city. Take one within %n turns, or you are out.</source>
        <translation>
            <numerusform>Sie haben keine Stadt. Erobern Sie binnen %n Runde eine, sonst scheiden Sie aus.</numerusform>
            <numerusform>Sie haben keine Stadt. Erobern Sie binnen %n Runden eine, sonst scheiden Sie aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no city. Take one: you are out when your last unit is lost.</source>
        <translation>Sie haben keine Stadt. Erobern Sie eine: Mit Ihrer letzten Einheit scheiden Sie aus.</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Stadt erobern</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} ist bedroht: {enemy} in Reichweite.</translation>
    </message>
    <message>
        <source>The next stop of {train} has been lost. Change its schedule.</source>
        <translation>Der nächste Halt von {train} ist verloren. Ändern Sie den Fahrplan.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel. Bring a depot to it by porter.</source>
        <translation>{unit} hat keinen Treibstoff mehr. Bringen Sie per Transporter ein Tanklager hin.</translation>
    </message>
    <message>
        <source>{unit} has only {fuel} fuel, and no depot is out where it could fill up.</source>
        <translation>{unit} hat nur noch {fuel} Treibstoff, und kein Tanklager steht zum Auftanken bereit.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has only {fuel} fuel. The nearest depot is %n steps away.</source>
        <translation>
            <numerusform>{unit} hat nur noch {fuel} Treibstoff. Das nächste Tanklager ist %n Schritt entfernt.</numerusform>
            <numerusform>{unit} hat nur noch {fuel} Treibstoff. Das nächste Tanklager ist %n Schritte entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{news} %n more units at rest are short of fuel.</source>
        <translation>
            <numerusform>{news} %n weitere ruhende Einheit hat wenig Treibstoff.</numerusform>
            <numerusform>{news} %n weitere ruhende Einheiten haben wenig Treibstoff.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} has only {fuel} fuel left. Build a depot there.</source>
        <translation>{city} hat nur noch {fuel} Treibstoff. Bauen Sie dort ein Tanklager.</translation>
    </message>
    <message>
        <source>{city} has no fuel, so what it builds cannot move. Build a depot there.</source>
        <translation>{city} hat keinen Treibstoff, Neubauten können sich nicht bewegen. Bauen Sie dort ein Tanklager.</translation>
    </message>
    <message>
        <source>{base} lacks {goods}, and collects none. It must be hauled there.</source>
        <translation>In {base} fehlt {goods}, und es wird nichts davon abgebaut. Es muss angeliefert werden.</translation>
    </message>
    <message>
        <source>{base} is full, with {goods}. Haul it to a city.</source>
        <translation>{base} ist voll, mit {goods}. Bringen Sie es in eine Stadt.</translation>
    </message>
    <message>
        <source>{unit} knows no way into range that it has the fuel for.</source>
        <translation>{unit} kennt keinen Weg in Reichweite, für den der Treibstoff genügt.</translation>
    </message>
    <message>
        <source>Fly to the target</source>
        <translation>Zum Ziel fliegen</translation>
    </message>
    <message>
        <source>Too far to bomb this turn. From there:</source>
        <translation>Zu weit, um in dieser Runde zu bombardieren. Von dort:</translation>
    </message>
    <message>
        <source>{who} has no bombs aboard.</source>
        <translation>{who} hat keine Bomben an Bord.</translation>
    </message>
    <message>
        <source>Chance to destroy it: {percent}%</source>
        <translation>Chance auf Zerstörung: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Bomb the {work}</source>
        <translation>{work} bombardieren</translation>
    </message>
    <message>
        <source>Bomb {enemy}</source>
        <translation>{enemy} bombardieren</translation>
    </message>
    <message>
        <source>A bomb never takes a city’s last hit</source>
        <translation>Eine Bombe nimmt einer Stadt nie den letzten Trefferpunkt</translation>
    </message>
    <message>
        <source>The {work} under it would go too</source>
        <translation>Darunter würde mit zerstört: {work}</translation>
    </message>
    <message>
        <source>Drop bomb</source>
        <translation>Bombardieren</translation>
    </message>
    <message>
        <source>Drop a bomb on an enemy, or on road, rail or canal</source>
        <translation>Eine Bombe auf einen Feind oder auf Straße, Gleis oder Kanal werfen</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Abfangen</translation>
    </message>
    <message>
        <source>Bring down an enemy satellite</source>
        <translation>Einen feindlichen Satelliten abschießen</translation>
    </message>
    <message>
        <source>Launch/steer</source>
        <translation>Starten/lenken</translation>
    </message>
    <message>
        <source>Launch a satellite, or change the orbit of one</source>
        <translation>Einen Satelliten starten oder seine Bahn ändern</translation>
    </message>
    <message>
        <source>Rename satellite</source>
        <translation>Satellit umbenennen</translation>
    </message>
    <message>
        <source>Destroy satellite</source>
        <translation>Satellit zerstören</translation>
    </message>
    <message numerus="yes">
        <source>%n bombs aboard</source>
        <translation>
            <numerusform>%n Bombe an Bord</numerusform>
            <numerusform>%n Bomben an Bord</numerusform>
        </translation>
    </message>
    <message>
        <source>no bombs: move it to a tile beside a base that has some, and press Load</source>
        <translation>keine Bomben: neben eine Basis mit Bomben ziehen und „Laden“ drücken</translation>
    </message>
    <message>
        <source>a bomber loads it from a neighbouring tile</source>
        <translation>ein Bomber lädt sie von einem Nachbarfeld aus</translation>
    </message>
    <message>
        <source>click the way that it should fly</source>
        <translation>klicken Sie in die Flugrichtung</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles left</source>
        <translation>
            <numerusform>noch %n Rakete</numerusform>
            <numerusform>noch %n Raketen</numerusform>
        </translation>
    </message>
    <message>
        <source>sees satellites at range {sight} (yellow) and hits at {reach} (red)</source>
        <translation>sieht Satelliten bis Entfernung {sight} (gelb) und trifft bis {reach} (rot)</translation>
    </message>
    <message>
        <source>{who} has no moves left this round.</source>
        <translation>{who} hat in diesem Zug keine Bewegung mehr.</translation>
    </message>
    <message>
        <source>Choose what to bomb: an enemy, or a tile of road, rail or canal.</source>
        <translation>Wählen Sie das Ziel: einen Feind oder ein Feld mit Straße, Gleis oder Kanal.</translation>
    </message>
    <message>
        <source>No enemy satellite is within its range.</source>
        <translation>Kein feindlicher Satellit ist in Reichweite.</translation>
    </message>
    <message>
        <source>Choose a satellite: click, or use the arrows and Enter.</source>
        <translation>Wählen Sie einen Satelliten: per Klick oder mit Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>Choose one of your own in orbit in the Satellites panel first.</source>
        <translation>Wählen Sie zuerst im Bereich „Satelliten“ einen eigenen im Orbit.</translation>
    </message>
    <message>
        <source>You have no satellite in orbit.</source>
        <translation>Sie haben keinen Satelliten im Orbit.</translation>
    </message>
    <message>
        <source>Point the way for {unit}, or at its own tile to hold it there.</source>
        <translation>Zeigen Sie die Richtung für {unit}, oder auf das eigene Feld, um dort zu bleiben.</translation>
    </message>
    <message>
        <source>{unit} was destroyed. Undo brings it back.</source>
        <translation>{unit} wurde zerstört. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>heading east</source>
        <translation>Kurs Ost</translation>
    </message>
    <message>
        <source>heading south-east</source>
        <translation>Kurs Südost</translation>
    </message>
    <message>
        <source>heading south</source>
        <translation>Kurs Süd</translation>
    </message>
    <message>
        <source>heading south-west</source>
        <translation>Kurs Südwest</translation>
    </message>
    <message>
        <source>heading west</source>
        <translation>Kurs West</translation>
    </message>
    <message>
        <source>heading north-west</source>
        <translation>Kurs Nordwest</translation>
    </message>
    <message>
        <source>heading north</source>
        <translation>Kurs Nord</translation>
    </message>
    <message>
        <source>heading north-east</source>
        <translation>Kurs Nordost</translation>
    </message>
    <message>
        <source>holding its place</source>
        <translation>stationär</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>Launch, {orbit}</source>
        <translation>Starten, {orbit}</translation>
    </message>
    <message>
        <source>Change orbit: {orbit}</source>
        <translation>Bahn ändern: {orbit}</translation>
    </message>
    <message numerus="yes">
        <source>It flies %n tiles a turn, and scans at range {range}</source>
        <translation>
            <numerusform>Fliegt %n Feld pro Runde und ortet bis Entfernung {range}</numerusform>
            <numerusform>Fliegt %n Felder pro Runde und ortet bis Entfernung {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>It scans at range {range} every turn</source>
        <translation>Ortet jede Runde bis Entfernung {range}</translation>
    </message>
    <message>
        <source>Changes of orbit left after this: {count}</source>
        <translation>Danach verbleibende Bahnwechsel: {count}</translation>
    </message>
    <message>
        <source>Bring down {enemy}</source>
        <translation>{enemy} abschießen</translation>
    </message>
    <message>
        <source>A missile never misses</source>
        <translation>Eine Rakete verfehlt nie</translation>
    </message>
    <message>
        <source>It is the last: the defense will be dismantled</source>
        <translation>Es ist die letzte: Die Abwehr wird danach abgebaut</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Changes left</source>
        <translation>Bahnwechsel</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satelliten</translation>
    </message>
    <message>
        <source>Your satellites, and the enemy’s that you see, will be listed here.</source>
        <translation>Hier erscheinen Ihre Satelliten und die sichtbaren des Feindes.</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>In {city}</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>{unit} is in orbit. It flies and scans as each turn begins.</source>
        <translation>{unit} ist im Orbit, fliegt und ortet zu Beginn jeder Runde.</translation>
    </message>
    <message>
        <source>Overhead: {enemy}.</source>
        <translation>Am Himmel: {enemy}.</translation>
    </message>
    <message>
        <source>{unit} brought down {enemy}.</source>
        <translation>{unit} hat {enemy} abgeschossen.</translation>
    </message>
    <message>
        <source>{unit} has been shot down.</source>
        <translation>{unit} wurde abgeschossen.</translation>
    </message>
    <message>
        <source>Next unit that needs orders; this one loses nothing</source>
        <translation>Nächste Einheit ohne Befehl; diese verliert nichts</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Nächste Stadt</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n Einheit ohne Befehl</numerusform>
            <numerusform>%n Einheiten ohne Befehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>%n Einheit ziehen, Runde beenden</numerusform>
            <numerusform>%n Einheiten ziehen, Runde beenden</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Klicken Sie, wohin {unit} ziehen soll, oder drücken Sie zum Warten die Leertaste.</translation>
    </message>
    <message numerus="yes">
        <source>The turn is not over: %n units have stopped with moves left.</source>
        <translation>
            <numerusform>Die Runde ist nicht vorbei: %n Einheit hat mit Restbewegung angehalten.</numerusform>
            <numerusform>Die Runde ist nicht vorbei: %n Einheiten haben mit Restbewegung angehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a line to see to it. Idle production and research will not stop you twice.</source>
        <translation>Klicken Sie auf eine Zeile, um sie zu erledigen. Ruhende Produktion und Forschung halten Sie nur einmal auf.</translation>
    </message>
    <message>
        <source>You have no headquarters.</source>
        <translation>Sie haben kein Hauptquartier.</translation>
    </message>
    <message>
        <source>Choose a headquarters</source>
        <translation>Hauptquartier wählen</translation>
    </message>
    <message>
        <source>Select a city, and press “Make headquarters” in its panel.</source>
        <translation>Wählen Sie eine Stadt, und drücken Sie in ihrem Bereich „Zum Hauptquartier machen“.</translation>
    </message>
    <message>
        <source>Give up this game? Your cities go to the Neutral Player.</source>
        <translation>Dieses Spiel aufgeben? Ihre Städte fallen an den Neutralen Spieler.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Bauen…</translation>
    </message>
    <message>
        <source>Research {tech}</source>
        <translation>{tech} erforschen</translation>
    </message>
    <message>
        <source>Make headquarters</source>
        <translation>Zum Hauptquartier machen</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Städte.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself.</source>
        <translation>{unit} kann sich nicht selbst bewegen.</translation>
    </message>
    <message>
        <source>Explore until an enemy is in range. It refuels by itself</source>
        <translation>Erkunden, bis ein Feind in Reichweite ist. Tankt von selbst</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Go round two or more points until it sees an enemy. It refuels by itself</source>
        <translation>Zwei oder mehr Punkte abfahren, bis ein Feind in Sicht kommt. Tankt selbstständig</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Lay here</source>
        <translation>Hier legen</translation>
    </message>
    <message>
        <source>Put a segment, a mine or a detector on this unit’s own tile</source>
        <translation>Einen Abschnitt, eine Mine oder einen Detektor auf das Feld dieser Einheit legen</translation>
    </message>
    <message>
        <source>Drag a line on the map, and the constructor builds it</source>
        <translation>Ziehen Sie eine Linie auf der Karte, und der Bautrupp baut sie</translation>
    </message>
    <message>
        <source>Lay a line</source>
        <translation>Strecke legen</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Lay a segment on every suitable tile that it comes to</source>
        <translation>Auf jedem geeigneten Feld unterwegs einen Abschnitt legen</translation>
    </message>
    <message numerus="yes">
        <source>%n mines left</source>
        <translation>
            <numerusform>noch %n Mine</numerusform>
            <numerusform>noch %n Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n detectors left</source>
        <translation>
            <numerusform>noch %n Detektor</numerusform>
            <numerusform>noch %n Detektoren</numerusform>
        </translation>
    </message>
    <message>
        <source>each with range {range}</source>
        <translation>je mit Reichweite {range}</translation>
    </message>
    <message numerus="yes">
        <source>with %n segments left</source>
        <translation>
            <numerusform>mit noch %n Abschnitt</numerusform>
            <numerusform>mit noch %n Abschnitten</numerusform>
        </translation>
    </message>
    <message>
        <source>of which the line needs {count}</source>
        <translation>davon braucht die Strecke {count}</translation>
    </message>
    <message>
        <source>laying as it goes</source>
        <translation>legt unterwegs</translation>
    </message>
    <message>
        <source>Laid at {place}: {feature}.</source>
        <translation>Gelegt bei {place}: {feature}.</translation>
    </message>
    <message numerus="yes">
        <source>The detector at {place} reports an enemy moving within %n tiles.</source>
        <translation>
            <numerusform>Der Detektor bei {place} meldet Feindbewegung im Umkreis von %n Feld.</numerusform>
            <numerusform>Der Detektor bei {place} meldet Feindbewegung im Umkreis von %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} struck a mine and was destroyed.</source>
        <translation>{unit} lief auf eine Mine und wurde vernichtet.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} lief auf eine Mine und verlor %n Trefferpunkt.</numerusform>
            <numerusform>{unit} lief auf eine Mine und verlor %n Trefferpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was not hurt.</source>
        <translation>{unit} löste eine Mine aus und blieb unversehrt.</translation>
    </message>
    <message>
        <source>Drag the line, or choose its two ends: click, or use the arrows and Enter.</source>
        <translation>Ziehen Sie die Strecke, oder wählen Sie beide Enden: per Klick oder mit Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>{sentence} A {type} builds only on: {surfaces}.</source>
        <translation>{sentence} {type} baut nur auf: {surfaces}.</translation>
    </message>
    <message>
        <source>An enemy holds that tile.</source>
        <translation>Dieses Feld hält ein Feind.</translation>
    </message>
    <message>
        <source>Start the {feature} here: {ground}</source>
        <translation>{feature} hier beginnen: {ground}</translation>
    </message>
    <message>
        <source>No {feature} can be laid between those tiles.</source>
        <translation>Zwischen diesen Feldern nicht verlegbar: {feature}.</translation>
    </message>
    <message>
        <source>That line needs no {feature}.</source>
        <translation>Auf dieser Strecke nicht nötig: {feature}.</translation>
    </message>
    <message>
        <source>{unit} knows no way to the start that it has the fuel for.</source>
        <translation>{unit} kennt keinen Weg zum Anfang, für den der Treibstoff genügt.</translation>
    </message>
    <message numerus="yes">
        <source>Lay {feature}: %n segments, of {left} left</source>
        <translation>
            <numerusform>{feature} legen: %n Abschnitt von noch {left}</numerusform>
            <numerusform>{feature} legen: %n Abschnitte von noch {left}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will run out %n segments short</source>
        <translation>
            <numerusform>Am Ende fehlt %n Abschnitt</numerusform>
            <numerusform>Am Ende fehlen %n Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>It has not the fuel to finish</source>
        <translation>Der Treibstoff reicht nicht bis zum Ende</translation>
    </message>
    <message>
        <source>It crosses unexplored ground, and may have to bend</source>
        <translation>Sie führt durch Unerkundetes und muss vielleicht ausweichen</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on the line</source>
        <translation>Die Wachen von {city} können auf die Strecke feuern</translation>
    </message>
    <message numerus="yes">
        <source>It first goes %n steps to the start</source>
        <translation>
            <numerusform>Zuerst %n Schritt zum Anfang</numerusform>
            <numerusform>Zuerst %n Schritte zum Anfang</numerusform>
        </translation>
    </message>
    <message>
        <source>The guards of {city} can fire on its way there</source>
        <translation>Die Wachen von {city} können auf den Hinweg feuern</translation>
    </message>
    <message>
        <source>Your mine at {place} has gone off, or been dug up.</source>
        <translation>Ihre Mine bei {place} ist explodiert oder wurde geräumt.</translation>
    </message>
    <message>
        <source>Your detector at {place} has fallen silent.</source>
        <translation>Ihr Detektor bei {place} ist verstummt.</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Zerstören</translation>
    </message>
    <message>
        <source>Fire at a tile of road, rail or canal</source>
        <translation>Auf ein Feld mit Straße, Gleis oder Kanal feuern</translation>
    </message>
    <message>
        <source>Devastate…</source>
        <translation>Verwüsten…</translation>
    </message>
    <message>
        <source>Destroy the city that it is in, and all inside, for good</source>
        <translation>Die Stadt, in der die Einheit steht, samt Inhalt endgültig zerstören</translation>
    </message>
    <message>
        <source>{attacker} destroyed the {feature} at {place}.</source>
        <translation>{attacker} zerstörte bei {place}: {feature}.</translation>
    </message>
    <message>
        <source>{attacker} attacked the {feature} at {place}, and missed.</source>
        <translation>{attacker} verfehlte bei {place}: {feature}.</translation>
    </message>
    <message>
        <source>Your {feature} at {place} has been destroyed.</source>
        <translation>{feature} bei {place} (in Ihrem Besitz) wurde zerstört.</translation>
    </message>
    <message>
        <source>The ground shakes: somewhere, a city has been devastated.</source>
        <translation>Die Erde bebt: Irgendwo wurde eine Stadt verwüstet.</translation>
    </message>
    <message>
        <source>{city} has been devastated. Nothing is left of it.</source>
        <translation>{city} wurde verwüstet. Nichts ist davon übrig.</translation>
    </message>
    <message>
        <source>{who} is unarmed.</source>
        <translation>{who} ist unbewaffnet.</translation>
    </message>
    <message>
        <source>No clear road, rail or canal is in its range.</source>
        <translation>In Reichweite ist kein freies Feld mit Straße, Gleis oder Kanal.</translation>
    </message>
    <message>
        <source>Choose the road, rail or canal: click, or use the arrows and Enter.</source>
        <translation>Wählen Sie Straße, Gleis oder Kanal: per Klick oder mit Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>Fire at the {feature}</source>
        <translation>Auf {feature} feuern</translation>
    </message>
    <message numerus="yes">
        <source>Destroy {city}, and the %n units in it? This cannot be undone.</source>
        <translation>
            <numerusform>{city} samt %n Einheit darin zerstören? Das lässt sich nicht zurücknehmen.</numerusform>
            <numerusform>{city} samt %n Einheiten darin zerstören? Das lässt sich nicht zurücknehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{question} It is your last city.</source>
        <translation>{question} Es ist Ihre letzte Stadt.</translation>
    </message>
    <message>
        <source>Devastate</source>
        <translation>Verwüsten</translation>
    </message>
    <message>
        <source>Scout, build, fuel and conquer a world of free cities.</source>
        <translation>Erkunden, bauen, tanken und eine Welt freier Städte erobern.</translation>
    </message>
    <message>
        <source>Imperium Rex (1995) was made by Glenn Robins and Jens Winslow of Brainstorm Software.</source>
        <translation>Imperium Rex (1995) stammt von Glenn Robins und Jens Winslow von Brainstorm Software.</translation>
    </message>
    <message>
        <source>You against the Neutral Player, on a new world of 60 × 40.</source>
        <translation>Sie gegen den Neutralen Spieler, auf einer neuen Welt von 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an evening</source>
        <translation>Klein: ein Abend</translation>
    </message>
    <message>
        <source>Standard: a few evenings</source>
        <translation>Standard: einige Abende</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge, as in the original</source>
        <translation>Riesig, wie im Original</translation>
    </message>
    <message>
        <source>The world wraps east to west</source>
        <translation>Ost und West der Welt sind verbunden</translation>
    </message>
    <message>
        <source>Regions: each player starts with a realm</source>
        <translation>Regionen: Jeder beginnt mit einem Reich</translation>
    </message>
    <message>
        <source>Quick victory: holding most cities wins</source>
        <translation>Schneller Sieg: Die Mehrheit der Städte genügt</translation>
    </message>
    <message>
        <source>Pooled resources: nothing needs hauling</source>
        <translation>Gemeinsamer Vorrat: keine Transporte nötig</translation>
    </message>
    <message>
        <source>Neutral Player</source>
        <translation>Neutraler Spieler</translation>
    </message>
    <message>
        <source>Gentle: builds slowly</source>
        <translation>Sanft: baut langsam</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Fierce: builds fast, and twice as much</source>
        <translation>Grimmig: baut schnell und doppelt so viel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Surveyed area</source>
        <translation>Sondiertes Gebiet</translation>
    </message>
    <message>
        <source>Scan range</source>
        <translation>Ortungsweite</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>Schussweite</translation>
    </message>
    <message>
        <source>Units show fuel, not hits</source>
        <translation>Einheiten zeigen Treibstoff statt TP</translation>
    </message>
    <message>
        <source>Cities show turns to build, not guards</source>
        <translation>Städte zeigen Baurunden statt Wachen</translation>
    </message>
    <message>
        <source>Move here: {ground}</source>
        <translation>Hierher ziehen: {ground}</translation>
    </message>
    <message>
        <source>Enter {leader}</source>
        <translation>{leader} betreten</translation>
    </message>
    <message>
        <source>Your own mine lies there. To risk it, use Move to.</source>
        <translation>Dort liegt Ihre eigene Mine. Um es zu riskieren, nutzen Sie „Ziehen nach“.</translation>
    </message>
    <message>
        <source>Refuel from {leader}</source>
        <translation>Bei {leader} tanken</translation>
    </message>
    <message>
        <source>Enter {leader} and refuel</source>
        <translation>{leader} betreten und tanken</translation>
    </message>
    <message>
        <source>Board {leader}</source>
        <translation>An Bord von {leader}</translation>
    </message>
    <message>
        <source>Be mended by {leader}, a hit a turn</source>
        <translation>Von {leader} reparieren lassen, ein TP pro Runde</translation>
    </message>
    <message>
        <source>Follow {leader}</source>
        <translation>{leader} folgen</translation>
    </message>
    <message>
        <source>Close with {enemy}</source>
        <translation>Auf {enemy} vorrücken</translation>
    </message>
    <message>
        <source>Too far to fire this turn. From there:</source>
        <translation>Zu weit, um in dieser Runde zu feuern. Von dort:</translation>
    </message>
    <message numerus="yes">
        <source>Arrives on turn {turn}, after %n steps</source>
        <translation>
            <numerusform>Ankunft in Runde {turn}, nach %n Schritt</numerusform>
            <numerusform>Ankunft in Runde {turn}, nach %n Schritten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives this turn, after %n steps</source>
        <translation>
            <numerusform>Ankunft in dieser Runde, nach %n Schritt</numerusform>
            <numerusform>Ankunft in dieser Runde, nach %n Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>It will stop to ask the way at the junction at {place}</source>
        <translation>Hält an der Weiche bei {place} und fragt nach dem Weg</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on that tile</source>
        <translation>Die Wachen von {city} können auf dieses Feld feuern</translation>
    </message>
    <message>
        <source>Your own mine lies there, and will go off</source>
        <translation>Dort liegt Ihre eigene Mine und wird explodieren</translation>
    </message>
    <message>
        <source>Fuel on arrival: {fuel}</source>
        <translation>Treibstoff bei Ankunft: {fuel}</translation>
    </message>
    <message>
        <source>It will run dry over water and be lost</source>
        <translation>Der Tank wird über Wasser leer, die Einheit geht verloren</translation>
    </message>
    <message numerus="yes">
        <source>Not enough to get back to a depot, %n steps away</source>
        <translation>
            <numerusform>Zu wenig für den Rückweg zum Tanklager, %n Schritt entfernt</numerusform>
            <numerusform>Zu wenig für den Rückweg zum Tanklager, %n Schritte entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shots, each {percent}% to hit</source>
        <translation>
            <numerusform>%n Schuss mit {percent}&#xa0;% Trefferchance</numerusform>
            <numerusform>%n Schüsse mit je {percent}&#xa0;% Trefferchance</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expect {damage} damage, of its %n hits</source>
        <translation>
            <numerusform>Erwarteter Schaden: {damage} von %n TP</numerusform>
            <numerusform>Erwarteter Schaden: {damage} von %n TP</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to take the city now: {percent}%</source>
        <translation>Chance, die Stadt jetzt zu erobern: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Attack {enemy}</source>
        <translation>{enemy} angreifen</translation>
    </message>
    <message>
        <source>&amp;Works</source>
        <translation>Ba&amp;u</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Packen…</translation>
    </message>
    <message>
        <source>Put some of this base’s stock in containers, for a porter to haul</source>
        <translation>Vorräte dieser Basis in Container packen, die ein Transporter befördert</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>Empty this container, or all that are in this porter or base, into the stock</source>
        <translation>Diesen Container oder alle in diesem Transporter oder dieser Basis in den Vorrat leeren</translation>
    </message>
    <message>
        <source>containers with {goods}</source>
        <translation>Container mit {goods}</translation>
    </message>
    <message>
        <source>Resources need no hauling in this game.</source>
        <translation>In diesem Spiel müssen Rohstoffe nicht transportiert werden.</translation>
    </message>
    <message>
        <source>Select a city, a settlement, or a porter inside one.</source>
        <translation>Wählen Sie eine Stadt, eine Siedlung oder einen Transporter darin.</translation>
    </message>
    <message>
        <source>{base} has nothing to pack.</source>
        <translation>{base} hat nichts zu packen.</translation>
    </message>
    <message>
        <source>Packed {goods}.</source>
        <translation>Gepackt: {goods}.</translation>
    </message>
    <message>
        <source>Select a container, or a porter or base that holds one.</source>
        <translation>Wählen Sie einen Container oder einen Transporter oder eine Basis mit Container.</translation>
    </message>
    <message>
        <source>{base} received {goods}.</source>
        <translation>{base} erhielt {goods}.</translation>
    </message>
    <message>
        <source>Pack in {base}</source>
        <translation>Packen in {base}</translation>
    </message>
    <message>
        <source>&amp;Fill the porter</source>
        <translation>Transporter &amp;füllen</translation>
    </message>
    <message>
        <source>Leave them in {base}</source>
        <translation>In {base} lassen</translation>
    </message>
    <message>
        <source>Onto {porter}: room for {room}</source>
        <translation>Auf {porter}: Platz für {room}</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where the containers go</source>
        <translation>Wohin die Container gehen</translation>
    </message>
    <message>
        <source>of {stock}; other cities lack {lack}</source>
        <translation>von {stock}; anderen Städten fehlen {lack}</translation>
    </message>
    <message>
        <source>of {stock}</source>
        <translation>von {stock}</translation>
    </message>
    <message>
        <source>Choose what to pack. A container holds {most} units, in any mix.</source>
        <translation>Wählen Sie, was gepackt wird. Ein Container fasst {most} Einheiten, beliebig gemischt.</translation>
    </message>
    <message numerus="yes">
        <source>%n containers, of up to {most} units.</source>
        <translation>
            <numerusform>%n Container mit bis zu {most} Einheiten.</numerusform>
            <numerusform>%n Container mit bis zu {most} Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers, loaded at once.</source>
        <translation>
            <numerusform>%n Container, sofort verladen.</numerusform>
            <numerusform>%n Container, sofort verladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers: {aboard} loaded at once, the rest left here.</source>
        <translation>
            <numerusform>%n Container: {aboard} sofort verladen, der Rest bleibt hier.</numerusform>
            <numerusform>%n Container: {aboard} sofort verladen, der Rest bleibt hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Go to the nearest repair unit or city, stay until whole, and then carry on</source>
        <translation>Zum nächsten Reparaturtrupp oder zur nächsten Stadt, bis zur Reparatur bleiben, dann weitermachen</translation>
    </message>
    <message numerus="yes">
        <source>%n repairs left</source>
        <translation>
            <numerusform>noch %n Reparatur</numerusform>
            <numerusform>noch %n Reparaturen</numerusform>
        </translation>
    </message>
    <message>
        <source>this turn’s is done</source>
        <translation>für diese Runde erledigt</translation>
    </message>
    <message>
        <source>a repair unit left inside mends it</source>
        <translation>ein Reparaturtrupp darin setzt sie instand</translation>
    </message>
    <message numerus="yes">
        <source>{unit} was mended, to {hits} of %n hits.</source>
        <translation>
            <numerusform>{unit} wurde auf {hits} von %n TP repariert.</numerusform>
            <numerusform>{unit} wurde auf {hits} von %n TP repariert.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} is not damaged.</source>
        <translation>{unit} ist nicht beschädigt.</translation>
    </message>
    <message>
        <source>Send a repair unit into the settlement, and leave it there.</source>
        <translation>Schicken Sie einen Reparaturtrupp in die Siedlung, und lassen Sie ihn dort.</translation>
    </message>
    <message>
        <source>{unit} can reach no repair unit and no city.</source>
        <translation>{unit} erreicht weder Reparaturtrupp noch Stadt.</translation>
    </message>
    <message>
        <source>Point at the place to keep fuelled, and click or press Enter.</source>
        <translation>Zeigen Sie auf den Ort, der Treibstoff erhalten soll, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Point at the city to keep supplied, and click or press Enter.</source>
        <translation>Zeigen Sie auf die zu versorgende Stadt, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Point at any place, and porters or trains bring depots as they are needed</source>
        <translation>Zeigen Sie auf einen Ort, und Transporter oder Züge bringen nach Bedarf Tanklager</translation>
    </message>
    <message>
        <source>Keep a place fuelled…</source>
        <translation>Ort mit Treibstoff versorgen…</translation>
    </message>
    <message>
        <source>Point at a city, and porters or trains bring resources as they are needed</source>
        <translation>Zeigen Sie auf eine Stadt, und Transporter oder Züge bringen nach Bedarf Rohstoffe</translation>
    </message>
    <message>
        <source>Keep a city supplied…</source>
        <translation>Stadt mit Rohstoffen versorgen…</translation>
    </message>
    <message>
        <source>You have no porter or train to carry it. Build one first.</source>
        <translation>Sie haben dafür weder Transporter noch Zug. Bauen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>You have no other city or settlement to fetch it from.</source>
        <translation>Sie haben keine andere Stadt oder Siedlung als Quelle.</translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>So ist es nicht machbar</translation>
    </message>
    <message>
        <source>Up to {rate} fuel a turn</source>
        <translation>Bis zu {rate} Treibstoff pro Runde</translation>
    </message>
    <message>
        <source>Up to {rate} resources a turn</source>
        <translation>Bis zu {rate} Rohstoffe pro Runde</translation>
    </message>
    <message>
        <source>Only {store} fuel to be had</source>
        <translation>Nur {store} Treibstoff verfügbar</translation>
    </message>
    <message>
        <source>Only {store} resources to be had</source>
        <translation>Nur {store} Rohstoffe verfügbar</translation>
    </message>
    <message numerus="yes">
        <source>From {source}, %n turns there and back.</source>
        <translation>
            <numerusform>Aus {source}, %n Runde hin und zurück.</numerusform>
            <numerusform>Aus {source}, %n Runden hin und zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first load can come on turn {turn}.</source>
        <translation>Die erste Ladung kann in Runde {turn} eintreffen.</translation>
    </message>
    <message>
        <source>The source builds depots, at your cost, when it has none to spare.</source>
        <translation>Die Quelle baut auf Ihre Kosten Tanklager, wenn sie keine übrig hat.</translation>
    </message>
    <message>
        <source>More carriers would bring more.</source>
        <translation>Mehr Transporter brächten mehr.</translation>
    </message>
    <message>
        <source>{fuel} fuel there; keeps {level}</source>
        <translation>{fuel} Treibstoff vor Ort; Soll {level}</translation>
    </message>
    <message>
        <source>Has {stock}; keeps {level} of each</source>
        <translation>Hat {stock}; Soll je {level}</translation>
    </message>
    <message>
        <source>Its source is lost. Choose another.</source>
        <translation>Die Quelle ist verloren. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Untick the carriers that cannot make the run, or choose another source.</source>
        <translation>Wählen Sie Transporter ab, die die Fahrt nicht schaffen, oder wählen Sie eine andere Quelle.</translation>
    </message>
    <message>
        <source>No idle porter or train can make the run. Tick one, or build one.</source>
        <translation>Kein freier Transporter oder Zug schafft die Fahrt. Haken Sie einen an, oder bauen Sie einen.</translation>
    </message>
    <message>
        <source>{source} cannot build depots.</source>
        <translation>{source} kann keine Tanklager bauen.</translation>
    </message>
    <message>
        <source>{source} has no depot to spare yet.</source>
        <translation>{source} hat noch kein Tanklager übrig.</translation>
    </message>
    <message>
        <source>{source} does not collect {goods}.</source>
        <translation>{source} baut {goods} nicht ab.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gründen</translation>
    </message>
    <message>
        <source>Turn this unit into its settlement or defence, where it stands</source>
        <translation>Diese Einheit an Ort und Stelle in ihre Siedlung oder Abwehr verwandeln</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Stop this settlement collecting, and save the fees; or start it again</source>
        <translation>Den Abbau dieser Siedlung stoppen und die Kosten sparen, oder ihn wieder aufnehmen</translation>
    </message>
    <message>
        <source>{unit} was founded at {place}.</source>
        <translation>{unit} wurde bei {place} gegründet.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>In stock: {stock}. It holds up to {limit} of each.</source>
        <translation>Vorrat: {stock}. Fasst je bis zu {limit}.</translation>
    </message>
    <message>
        <source>A settlement here would reach no known deposit that is free.</source>
        <translation>Eine Siedlung hier erreichte kein bekanntes freies Vorkommen.</translation>
    </message>
    <message>
        <source>A settlement here would collect {goods} a turn.</source>
        <translation>Eine Siedlung hier würde pro Runde {goods} abbauen.</translation>
    </message>
    <message>
        <source>A turn brings {goods}.</source>
        <translation>Eine Runde bringt {goods}.</translation>
    </message>
    <message>
        <source>{gain} {store}</source>
        <translation>{gain} {store}</translation>
    </message>
    <message>
        <source>Its jobs wait for {goods}.</source>
        <translation>Die Aufträge warten auf {goods}.</translation>
    </message>
    <message>
        <source>Arrows lead from deposits to the bases that collect them. Amber is what a job lacks.</source>
        <translation>Pfeile führen von Vorkommen zu den Basen, die sie abbauen. Orange zeigt, was einem Auftrag fehlt.</translation>
    </message>
    <message>
        <source>Supply overlay</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>uncollected</source>
        <translation>nicht abgebaut</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>stillgelegt</translation>
    </message>
    <message>
        <source>contested</source>
        <translation>umstritten</translation>
    </message>
    <message>
        <source>base full</source>
        <translation>Basis voll</translation>
    </message>
    <message>
        <source>{resource} {price}</source>
        <translation>{resource} {price}</translation>
    </message>
    <message>
        <source>Packs now sell at: {prices} MC.</source>
        <translation>Verkaufspreise je Paket: {prices} MC.</translation>
    </message>
    <message numerus="yes">
        <source>Bought %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>%n Paket {resource} für {credits} MC gekauft.</numerusform>
            <numerusform>%n Pakete {resource} für {credits} MC gekauft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>%n Paket {resource} für {credits} MC verkauft.</numerusform>
            <numerusform>%n Pakete {resource} für {credits} MC verkauft.</numerusform>
        </translation>
    </message>
    <message>
        <source>{trade} The order for {ordered} was cut short.</source>
        <translation>{trade} Die Order über {ordered} wurde gekürzt.</translation>
    </message>
    <message>
        <source>Packs to buy, or below zero to sell</source>
        <translation>Zu kaufende Pakete; unter null zum Verkaufen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a button: place an order</comment>
        <translation>Erteilen</translation>
    </message>
    <message>
        <source>Withdraw this order</source>
        <translation>Diese Order zurückziehen</translation>
    </message>
    <message>
        <source>Sell {selling} · Buy {buying} MC</source>
        <translation>Verkauf {selling} · Kauf {buying} MC</translation>
    </message>
    <message numerus="yes">
        <source>Market: %n packs
In HQ: {units} {resource}</source>
        <translation>
            <numerusform>Markt: %n Paket
HQ: {units} {resource}</numerusform>
            <numerusform>Markt: %n Pakete
HQ: {units} {resource}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote: no trade.</source>
        <translation>Angebot: kein Handel.</translation>
    </message>
    <message>
        <source>Pending: {terms}.</source>
        <translation>Offen: {terms}.</translation>
    </message>
    <message>
        <source>Quote: {terms}.</source>
        <translation>Angebot: {terms}.</translation>
    </message>
    <message>
        <source>{quote} Cut short: {cause}.</source>
        <translation>{quote} Gekürzt: {cause}.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Buy what is lacking</source>
        <translation>Fehlendes kaufen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>MC</source>
        <translation>MC</translation>
    </message>
    <message>
        <source>The selling prices of past turns will be drawn here.</source>
        <translation>Hier erscheinen die Verkaufspreise vergangener Runden.</translation>
    </message>
    <message>
        <source>Waiting jobs lack {goods}.</source>
        <translation>Wartenden Aufträgen fehlt: {goods}.</translation>
    </message>
    <message>
        <source>You cannot buy any of it</source>
        <translation>Sie können nichts davon kaufen</translation>
    </message>
    <message>
        <source>Buy what they lack: {price} MC</source>
        <translation>Fehlendes kaufen: {price} MC</translation>
    </message>
    <message>
        <source>Buy part of it: {price} MC</source>
        <translation>Einen Teil kaufen: {price} MC</translation>
    </message>
    <message>
        <source>Only a headquarters can trade.</source>
        <translation>Nur ein Hauptquartier kann handeln.</translation>
    </message>
    <message>
        <source>Your orders are settled as your round ends, and leave you {credits} MC.</source>
        <translation>Ihre Orders werden am Ende Ihres Zugs ausgeführt; danach bleiben {credits} MC.</translation>
    </message>
    <message>
        <source>Your headquarters trades in packs of {units}. Order below zero to sell.</source>
        <translation>Ihr Hauptquartier handelt in Paketen zu {units}. Werte unter null verkaufen.</translation>
    </message>
    <message numerus="yes">
        <source>buy %n packs for {credits} MC</source>
        <translation>
            <numerusform>%n Paket für {credits} MC kaufen</numerusform>
            <numerusform>%n Pakete für {credits} MC kaufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sell %n packs for {credits} MC</source>
        <translation>
            <numerusform>%n Paket für {credits} MC verkaufen</numerusform>
            <numerusform>%n Pakete für {credits} MC verkaufen</numerusform>
        </translation>
    </message>
    <message>
        <source>you have no headquarters</source>
        <translation>Sie haben kein Hauptquartier</translation>
    </message>
    <message>
        <source>the market will take no more</source>
        <translation>der Markt nimmt nichts mehr ab</translation>
    </message>
    <message>
        <source>your headquarters has no more to sell</source>
        <translation>Ihr Hauptquartier hat nichts mehr zu verkaufen</translation>
    </message>
    <message>
        <source>the market has no more</source>
        <translation>der Markt hat nichts mehr</translation>
    </message>
    <message>
        <source>your headquarters has no room for more</source>
        <translation>Ihr Hauptquartier hat keinen Platz mehr</translation>
    </message>
    <message>
        <source>your money runs out</source>
        <translation>Ihr Geld reicht nicht</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on that it has the fuel for.</source>
        <translation>{unit} hält an: kein Weg bekannt, für den der Treibstoff genügt.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} hält an: Der Weg ist versperrt.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} braucht Befehle: Der Auftrag der Stadt für neue Einheiten ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>{unit} has stopped: what it was following is gone.</source>
        <translation>{unit} hält an: Das verfolgte Ziel ist fort.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} braucht Befehle: Feind gesichtet.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it is low on fuel.</source>
        <translation>{unit} braucht Befehle: Der Treibstoff wird knapp.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} hält an: In Reichweite gibt es nichts mehr zu erkunden.</translation>
    </message>
    <message>
        <source>{unit} has surveyed all of its area that it can reach.</source>
        <translation>{unit} hat alles Erreichbare im Gebiet sondiert.</translation>
    </message>
    <message>
        <source>{unit} is at a junction, and asks the way.</source>
        <translation>{unit} steht an einer Weiche und fragt nach dem Weg.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it struck a mine.</source>
        <translation>{unit} hält an: auf eine Mine gelaufen.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it is out of fuel.</source>
        <translation>{unit} hält an: kein Treibstoff mehr.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and fell into the sea.</source>
        <translation>{unit} ist ohne Treibstoff ins Meer gestürzt.</translation>
    </message>
    <message>
        <source>{unit} was lost with its porter.</source>
        <translation>{unit} ging mit dem Transporter verloren.</translation>
    </message>
    <message>
        <source>{unit} was lost with its city.</source>
        <translation>{unit} ging mit der Stadt verloren.</translation>
    </message>
    <message>
        <source>{unit} was lost with its settlement.</source>
        <translation>{unit} ging mit der Siedlung verloren.</translation>
    </message>
    <message>
        <source>{unit} has done all its work and been dismantled.</source>
        <translation>{unit} hat alle Arbeit getan und wurde abgebaut.</translation>
    </message>
    <message>
        <source>{unit} was destroyed on your order.</source>
        <translation>{unit} wurde auf Ihren Befehl zerstört.</translation>
    </message>
    <message>
        <source>{unit} was disbanded.</source>
        <translation>{unit} wurde aufgelöst.</translation>
    </message>
    <message>
        <source>{unit} is empty and has been dismantled.</source>
        <translation>{unit} ist leer und wurde abgebaut.</translation>
    </message>
    <message>
        <source>Discovered {enemy}, a city of {player}.</source>
        <translation>{enemy} entdeckt, eine Stadt von {player}.</translation>
    </message>
    <message>
        <source>Discovered {enemy}.</source>
        <translation>Entdeckt: {enemy}.</translation>
    </message>
    <message>
        <source>Sighted: {enemy}.</source>
        <translation>Gesichtet: {enemy}.</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} ist an {player} gefallen.</translation>
    </message>
    <message>
        <source>{city} is yours. It needs guards and a fuel depot.</source>
        <translation>{city} gehört Ihnen. Die Stadt braucht Wachen und ein Tanklager.</translation>
    </message>
    <message>
        <source>{city} has an enemy in range. Select it, then the target, to fire.</source>
        <translation>{city} hat einen Feind in Schussweite. Wählen Sie zum Feuern die Stadt, dann das Ziel.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy at {place}: {enemy}.</source>
        <translation>{unit} braucht Befehle: Feind bei {place} gesichtet: {enemy}.</translation>
    </message>
    <message>
        <source>{attacker} bombed and destroyed {target}.</source>
        <translation>{attacker} bombardierte und vernichtete {target}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} bombardierte {target}: {damage} Schaden, Rest {left}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target}, and did no harm.</source>
        <translation>{attacker} bombardierte {target} ohne Wirkung.</translation>
    </message>
    <message>
        <source>{attacker} killed the last guard of {target}.</source>
        <translation>{attacker} tötete die letzte Wache von {target}.</translation>
    </message>
    <message>
        <source>{attacker} destroyed {target}.</source>
        <translation>{attacker} vernichtete {target}.</translation>
    </message>
    <message>
        <source>{attacker} hit {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} traf {target}: {damage} Schaden, Rest {left}.</translation>
    </message>
    <message>
        <source>{attacker} fired at {target} and missed.</source>
        <translation>{attacker} feuerte auf {target} und verfehlte.</translation>
    </message>
    <message>
        <source>Something unseen</source>
        <translation>Etwas Unsichtbares</translation>
    </message>
    <message>
        <source>{city} built: {type}. It cannot move until the city has a fuel depot.</source>
        <translation>{city} hat gebaut: {type}. Ohne Tanklager in der Stadt kann sich die Einheit nicht bewegen.</translation>
    </message>
    <message>
        <source>{city} built: {type}.</source>
        <translation>{city} hat gebaut: {type}.</translation>
    </message>
    <message>
        <source>{city} has reached {tech} level {level}.</source>
        <translation>{city} hat {tech}-Stufe {level} erreicht.</translation>
    </message>
    <message>
        <source>{city} failed to reach {tech} level {level}. It may try next turn.</source>
        <translation>{city} hat {tech}-Stufe {level} nicht erreicht. Nächste Runde ist ein neuer Versuch möglich.</translation>
    </message>
    <message>
        <source>Found a deposit of {resource}.</source>
        <translation>Vorkommen gefunden: {resource}.</translation>
    </message>
    <message>
        <source>{unit} took on {amount} fuel.</source>
        <translation>{unit} hat {amount} Treibstoff getankt.</translation>
    </message>
    <message>
        <source>{unit} is repaired.</source>
        <translation>{unit} ist repariert.</translation>
    </message>
    <message>
        <source>{city} is now your headquarters.</source>
        <translation>{city} ist jetzt Ihr Hauptquartier.</translation>
    </message>
    <message numerus="yes">
        <source>You hold most of the world. Keep it for %n more turns to win.</source>
        <translation>
            <numerusform>Sie halten den Großteil der Welt. Halten Sie ihn noch %n Runde, um zu siegen.</numerusform>
            <numerusform>Sie halten den Großteil der Welt. Halten Sie ihn noch %n Runden, um zu siegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} holds most of the world, and will win in %n turns.</source>
        <translation>
            <numerusform>{player} hält den Großteil der Welt und siegt in %n Runde.</numerusform>
            <numerusform>{player} hält den Großteil der Welt und siegt in %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build in {city}</source>
        <translation>Bauen in {city}</translation>
    </message>
    <message>
        <source>What to build</source>
        <translation>Was gebaut wird</translation>
    </message>
    <message>
        <source>&amp;Repeat until I say otherwise</source>
        <translation>Bis auf Widerruf &amp;wiederholen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>This replaces {type}. Its resources come back; its time and {price} MC do not.</source>
        <translation>Dies ersetzt {type}. Die Rohstoffe kommen zurück, die Zeit und {price} MC nicht.</translation>
    </message>
    <message>
        <source>It will wait until {goods} is hauled here: this city collects none.</source>
        <translation>Der Auftrag wartet, bis {goods} angeliefert wird: Diese Stadt baut nichts davon ab.</translation>
    </message>
    <message>
        <source>It will wait until you have {price} more.</source>
        <translation>Der Auftrag wartet, bis Sie {price} mehr haben.</translation>
    </message>
    <message>
        <source>{tech} line: {turns}, {price}</source>
        <translation>{tech}-Linie: {turns}, {price}</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Put this job first in the queue for the stock</source>
        <translation>Diesen Auftrag zuerst aus dem Vorrat bedienen</translation>
    </message>
    <message>
        <source>Cancel. The resources come back, but not the money</source>
        <translation>Abbrechen. Die Rohstoffe kommen zurück, das Geld nicht</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>{tech} level {level}</source>
        <translation>{tech}-Stufe {level}</translation>
    </message>
    <message>
        <source>Idle: choose what to build…</source>
        <translation>Untätig: Bau wählen…</translation>
    </message>
    <message numerus="yes">
        <source>Research in %n turns</source>
        <translation>
            <numerusform>Forschung in %n Runde</numerusform>
            <numerusform>Forschung in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Research: {price} MC</source>
        <translation>Forschen: {price} MC</translation>
    </message>
    <message>
        <source>An attempt succeeds {chance}% of the time. It brings: {gains}.</source>
        <translation>Ein Versuch gelingt zu {chance}&#xa0;%. Er bringt: {gains}.</translation>
    </message>
    <message>
        <source>Guards fire at will</source>
        <translation>Wachen: Feuer frei</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Hier erscheinen die Einheiten in der Stadt.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds and researches.</source>
        <translation>Klicken Sie auf eine Ihrer Städte, um Bau und Forschung zu wählen.</translation>
    </message>
    <message numerus="yes">
        <source>{type}: {guards} of %n guards, {hits} hits</source>
        <translation>
            <numerusform>{type}: {guards} von %n Wache, {hits} TP</numerusform>
            <numerusform>{type}: {guards} von %n Wachen, {hits} TP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fuel} fuel in %n depots.</source>
        <translation>
            <numerusform>{fuel} Treibstoff in %n Tanklager.</numerusform>
            <numerusform>{fuel} Treibstoff in %n Tanklagern.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fuel: units built here cannot move. Build a Fuel Depot.</source>
        <translation>Kein Treibstoff: Hier gebaute Einheiten sitzen fest. Bauen Sie ein Tanklager.</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <translation>MegaCredits (MC)</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Pro Runde</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Jobs that you cannot yet pay for will be listed here, oldest first.</source>
        <translation>Hier erscheinen Aufträge, die Sie noch nicht bezahlen können, die ältesten zuerst.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Waiting for the stock</source>
        <translation>Wartet auf Vorrat</translation>
    </message>
    <message numerus="yes">
        <source>You hold {held} of the world’s %n cities.</source>
        <translation>
            <numerusform>Sie halten {held} von %n Stadt der Welt.</numerusform>
            <numerusform>Sie halten {held} der %n Städte der Welt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {needed} for %n turns wins.</source>
        <translation>
            <numerusform>Wer {needed} für %n Runde hält, siegt.</numerusform>
            <numerusform>Wer {needed} für %n Runden hält, siegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take them all to win.</source>
        <translation>Erobern Sie alle, um zu siegen.</translation>
    </message>
    <message>
        <source>The last player left wins.</source>
        <translation>Wer als Letzter übrig ist, siegt.</translation>
    </message>
    <message>
        <source>{held} {aim} You have {objects} units and cities, and may build up to {most}.</source>
        <translation>{held} {aim} Sie haben {objects} Einheiten und Städte und dürfen bis {most} bauen.</translation>
    </message>
    <message numerus="yes">
        <source>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tiles.</source>
        <translation>
            <numerusform>Steuern bringen {tax} MC pro Runde, {each} je Techstufe. Der Abbau kostet {fees} MC. Basen bauen sondierte Vorkommen im Umkreis von %n Feld ab.</numerusform>
            <numerusform>Steuern bringen {tax} MC pro Runde, {each} je Techstufe. Der Abbau kostet {fees} MC. Basen bauen sondierte Vorkommen im Umkreis von %n Feldern ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Filter by name or order</source>
        <translation>Nach Name oder Befehl filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Your cities and units will be listed here.</source>
        <translation>Hier erscheinen Ihre Städte und Einheiten.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Tank</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>{resource}: {stock} in stock, {gain} a turn</source>
        <translation>{resource}: {stock} vorrätig, {gain} pro Runde</translation>
    </message>
    <message>
        <source>Fuel in all your depots</source>
        <translation>Treibstoff in all Ihren Tanklagern</translation>
    </message>
    <message>
        <source>What it holds will be listed here.</source>
        <translation>Hier erscheint der Inhalt.</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any tile to inspect it.</source>
        <translation>Klicken Sie auf eine Ihrer Einheiten, um Befehle zu geben, oder auf ein Feld, um es anzusehen.</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>TP {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Tank {left}/{full}</translation>
    </message>
    <message>
        <source>Moves {left}/{full}</source>
        <translation>Schritte {left}/{full}</translation>
    </message>
    <message>
        <source>it fills up when your next turn begins</source>
        <translation>tankt zu Beginn Ihrer nächsten Runde</translation>
    </message>
    <message>
        <source>room for {room} of {capacity}</source>
        <translation>Platz für {room} von {capacity}</translation>
    </message>
    <message numerus="yes">
        <source>leaving this ground takes %n moves</source>
        <translation>
            <numerusform>dieses Gelände zu verlassen kostet %n Schritt</numerusform>
            <numerusform>dieses Gelände zu verlassen kostet %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>{status}. {outlook}</source>
        <translation>{status}. {outlook}</translation>
    </message>
    <message>
        <source>{age}. {strength}.</source>
        <translation>{age}. {strength}.</translation>
    </message>
    <message numerus="yes">
        <source>%n shots at range {range}</source>
        <translation>
            <numerusform>%n Schuss auf Entfernung {range}</numerusform>
            <numerusform>%n Schüsse auf Entfernung {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>aim {percent}%</source>
        <translation>Treffsicherheit {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>exposure {percent}%</source>
        <translation>Treffbarkeit {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>scan range {range}</source>
        <translation>Ortungsweite {range}</translation>
    </message>
    <message>
        <source>Here: {figures}.</source>
        <translation>Hier: {figures}.</translation>
    </message>
    <message>
        <source>A city of {player}. Its technology shows only while it is in sight.</source>
        <translation>Eine Stadt von {player}. Ihre Technik ist nur zu sehen, solange sie in Sicht ist.</translation>
    </message>
    <message>
        <source>{tech} {level}</source>
        <translation>{tech} {level}</translation>
    </message>
    <message>
        <source>A city of {player}, at {levels}. It can keep {guards} guards.</source>
        <translation>Eine Stadt von {player}, mit {levels}. Sie kann {guards} Wachen halten.</translation>
    </message>
    <message>
        <source>Collected by {city}.</source>
        <translation>Abgebaut von {city}.</translation>
    </message>
    <message>
        <source>A rival claimed this deposit first.</source>
        <translation>Ein Gegner hat dieses Vorkommen zuerst beansprucht.</translation>
    </message>
    <message>
        <source>Surveyed.</source>
        <translation>Sondiert.</translation>
    </message>
    <message>
        <source>Not yet surveyed for deposits.</source>
        <translation>Noch nicht nach Vorkommen sondiert.</translation>
    </message>
    <message>
        <source>{amount} {resource}</source>
        <translation>{amount} {resource}</translation>
    </message>
    <message>
        <source>{amount} MC</source>
        <translation>{amount} MC</translation>
    </message>
    <message>
        <source>free</source>
        <translation>kostenlos</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>unerkundet</translation>
    </message>
    <message>
        <source>your {trap}</source>
        <translation>{trap} (Ihre Seite)</translation>
    </message>
    <message>
        <source>{resource} deposit</source>
        <translation>Vorkommen: {resource}</translation>
    </message>
    <message>
        <source>the Neutral Player</source>
        <translation>Neutraler Spieler</translation>
    </message>
    <message>
        <source>Neutral {type}</source>
        <translation>{type} (neutral)</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} von {player}</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Seen over {turns} turns ago</source>
        <translation>Vor über {turns} Runden gesehen</translation>
    </message>
    <message numerus="yes">
        <source>Seen %n turns ago</source>
        <translation>
            <numerusform>Vor %n Runde gesehen</numerusform>
            <numerusform>Vor %n Runden gesehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of %n hits</source>
        <translation>
            <numerusform>{hits} von %n TP</numerusform>
            <numerusform>{hits} von %n TP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guards</source>
        <translation>
            <numerusform>%n Wache</numerusform>
            <numerusform>%n Wachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guards}, with %n hits in all</source>
        <translation>
            <numerusform>{guards} mit insgesamt %n TP</numerusform>
            <numerusform>{guards} mit insgesamt %n TP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n TP</numerusform>
            <numerusform>%n TP</numerusform>
        </translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>Tempo {speed}</translation>
    </message>
    <message>
        <source>fuel {fuel}</source>
        <translation>Treibstoff {fuel}</translation>
    </message>
    <message>
        <source>carries {weight}</source>
        <translation>trägt {weight}</translation>
    </message>
    <message>
        <source>{type} needs {price}</source>
        <translation>{type} braucht {price}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} in %n Runde</numerusform>
            <numerusform>{type} in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>{type} waits: too many units</source>
        <translation>{type} wartet: zu viele Einheiten</translation>
    </message>
    <message>
        <source>{tax} MC more tax a turn</source>
        <translation>{tax} MC mehr Steuern pro Runde</translation>
    </message>
    <message numerus="yes">
        <source>room for %n more guards</source>
        <translation>
            <numerusform>Platz für %n weitere Wache</numerusform>
            <numerusform>Platz für %n weitere Wachen</numerusform>
        </translation>
    </message>
    <message>
        <source>A lost base</source>
        <translation>Eine verlorene Basis</translation>
    </message>
    <message>
        <source>Rail at {column}, {row}</source>
        <translation>Gleis bei {column}, {row}</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n turns</source>
        <translation>
            <numerusform>%n Runde warten</numerusform>
            <numerusform>%n Runden warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Going to {column}, {row}</source>
        <translation>Unterwegs nach {column}, {row}</translation>
    </message>
    <message>
        <source>Going to {leader}</source>
        <translation>Unterwegs zu {leader}</translation>
    </message>
    <message>
        <source>For repair by {leader}</source>
        <translation>Zur Reparatur bei {leader}</translation>
    </message>
    <message>
        <source>Following {leader}</source>
        <translation>Folgt {leader}</translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n turns</source>
        <translation>
            <numerusform>Wartet %n Runde</numerusform>
            <numerusform>Wartet %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Held on the way to {stop}</source>
        <translation>Aufgehalten auf dem Weg nach {stop}</translation>
    </message>
    <message>
        <source>Next stop: {stop}</source>
        <translation>Nächster Halt: {stop}</translation>
    </message>
    <message>
        <source>Laying a line to {column}, {row}</source>
        <translation>Legt eine Strecke nach {column}, {row}</translation>
    </message>
    <message>
        <source>Defending {place}</source>
        <translation>Verteidigt {place}</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>In Reparatur</translation>
    </message>
    <message>
        <source>On standby</source>
        <translation>In Bereitschaft</translation>
    </message>
    <message>
        <source>Waiting a turn</source>
        <translation>Wartet eine Runde</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Baut ab</translation>
    </message>
    <message>
        <source>Holds {goods}</source>
        <translation>Enthält {goods}</translation>
    </message>
    <message>
        <source>Aboard {carrier}</source>
        <translation>An Bord von {carrier}</translation>
    </message>
    <message>
        <source>Out of fuel</source>
        <translation>Kein Treibstoff</translation>
    </message>
    <message>
        <source>Awaits launch</source>
        <translation>Wartet auf Start</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>In Stellung</translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>Ohne Befehl</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>Hat gezogen</translation>
    </message>
    <message>
        <source>Overhead: {satellite}</source>
        <translation>Am Himmel: {satellite}</translation>
    </message>
    <message>
        <source>Click to select</source>
        <translation>Zum Wählen klicken</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Wählen Sie zuerst eine Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>Priority cargo</source>
        <translation>Eilfracht</translation>
    </message>
    <message>
        <source>{unit}, in {holder}</source>
        <translation>{unit}, in {holder}</translation>
    </message>
    <message>
        <source>No priority cargo</source>
        <translation>Keine Eilfracht</translation>
    </message>
    <message>
        <source>The train keeps to its schedule, and loads this before all else.</source>
        <translation>Der Zug hält seinen Fahrplan ein und lädt dies vor allem anderen.</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>&amp;Mitnehmen</translation>
    </message>
    <message>
        <source>&amp;Deliver to</source>
        <translation>&amp;Liefern nach</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Rail and air</source>
        <translation>Bahn und &amp;Luft</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Fahrplan</translation>
    </message>
    <message>
        <source>Make a train’s schedule, or add to it, by choosing stops on the map</source>
        <translation>Den Fahrplan eines Zugs anlegen oder ergänzen, indem Sie Halte auf der Karte wählen</translation>
    </message>
    <message>
        <source>Own way</source>
        <translation>Selbst lenken</translation>
    </message>
    <message>
        <source>Let the train find its own way at junctions, and not ask</source>
        <translation>Den Zug an Weichen selbst den Weg finden lassen, ohne zu fragen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Send the train on round its schedule</source>
        <translation>Den Zug auf seinem Fahrplan weiterschicken</translation>
    </message>
    <message>
        <source>Priority…</source>
        <translation>Eilfracht…</translation>
    </message>
    <message>
        <source>Priority cargo: have a scheduled train take a unit from base to base</source>
        <translation>Eilfracht: Ein Zug mit Fahrplan bringt eine Einheit von Basis zu Basis</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Put the train on the schedule that the Trains panel shows</source>
        <translation>Dem Zug den Fahrplan zuweisen, den der Bereich „Züge“ zeigt</translation>
    </message>
    <message>
        <source>Send to stop</source>
        <translation>Zum Halt</translation>
    </message>
    <message>
        <source>Make the stop selected in the Trains panel the train’s next</source>
        <translation>Den im Bereich „Züge“ gewählten Halt zum nächsten des Zugs machen</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Take the train off its schedule</source>
        <translation>Den Zug von seinem Fahrplan abziehen</translation>
    </message>
    <message>
        <source>hauls {goods}</source>
        <translation>befördert {goods}</translation>
    </message>
    <message>
        <source>asks the way at junctions</source>
        <translation>fragt an Weichen nach dem Weg</translation>
    </message>
    <message>
        <source>keeps to {schedule}</source>
        <translation>fährt nach {schedule}</translation>
    </message>
    <message>
        <source>Resume puts it back on {schedule}</source>
        <translation>„Fortsetzen“ setzt ihn wieder auf {schedule}</translation>
    </message>
    <message>
        <source>to deliver {cargo} to {base}</source>
        <translation>liefert {cargo} nach {base}</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}, and took on {taken}.</source>
        <translation>{train} lud in {base} {left} ab und nahm {taken} auf.</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}.</source>
        <translation>{train} lud in {base} {left} ab.</translation>
    </message>
    <message>
        <source>{cargo} has left {base} by rail.</source>
        <translation>{cargo} hat {base} per Bahn verlassen.</translation>
    </message>
    <message>
        <source>{cargo} has come to {base} by rail.</source>
        <translation>{cargo} ist per Bahn in {base} angekommen.</translation>
    </message>
    <message>
        <source>{train} is held: its line is blocked. It will go on when it can.</source>
        <translation>{train} steht: Die Strecke ist blockiert. Es geht weiter, sobald sie frei ist.</translation>
    </message>
    <message>
        <source>{train} needs orders: what it was bound for has been lost.</source>
        <translation>{train} braucht Befehle: Das Fahrtziel ist verloren.</translation>
    </message>
    <message>
        <source>Select a train first.</source>
        <translation>Wählen Sie zuerst einen Zug.</translation>
    </message>
    <message>
        <source>Its next stop has been lost. Remove that stop in the Trains panel.</source>
        <translation>Sein nächster Halt ist verloren. Entfernen Sie ihn im Bereich „Züge“.</translation>
    </message>
    <message>
        <source>It is keeping to its schedule.</source>
        <translation>Er fährt nach Fahrplan.</translation>
    </message>
    <message>
        <source>Choose a schedule in the Trains panel first.</source>
        <translation>Wählen Sie zuerst im Bereich „Züge“ einen Fahrplan.</translation>
    </message>
    <message>
        <source>The train is not on this schedule.</source>
        <translation>Der Zug fährt nicht nach diesem Fahrplan.</translation>
    </message>
    <message>
        <source>The train is on this schedule already.</source>
        <translation>Der Zug fährt bereits nach diesem Fahrplan.</translation>
    </message>
    <message>
        <source>Select a stop first.</source>
        <translation>Wählen Sie zuerst einen Halt.</translation>
    </message>
    <message>
        <source>Nothing aboard or at its stops can be taken to another of them.</source>
        <translation>Nichts an Bord oder an seinen Halten lässt sich zu einem anderen Halt bringen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Bound here</source>
        <translation>Im Zulauf</translation>
    </message>
    <message>
        <source>No schedules</source>
        <translation>Keine Fahrpläne</translation>
    </message>
    <message>
        <source>Press +, then click the stops on the map.</source>
        <translation>Drücken Sie +, und klicken Sie dann die Halte auf der Karte an.</translation>
    </message>
    <message>
        <source>Turns to wait</source>
        <translation>Warterunden</translation>
    </message>
    <message>
        <source>Turns to wait: </source>
        <translation>Warterunden: </translation>
    </message>
    <message>
        <source>New schedule</source>
        <translation>Neuer Fahrplan</translation>
    </message>
    <message>
        <source>Rename the schedule</source>
        <translation>Fahrplan umbenennen</translation>
    </message>
    <message>
        <source>Delete the schedule</source>
        <translation>Fahrplan löschen</translation>
    </message>
    <message>
        <source>Add stops on the map</source>
        <translation>Halte auf der Karte hinzufügen</translation>
    </message>
    <message>
        <source>Add a wait after the stop</source>
        <translation>Wartezeit nach dem Halt einfügen</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>Halt nach oben</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>Halt nach unten</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Halt entfernen</translation>
    </message>
    <message>
        <source>You have no schedules.</source>
        <translation>Sie haben keine Fahrpläne.</translation>
    </message>
    <message>
        <source>The stop can go no further.</source>
        <translation>Der Halt lässt sich nicht weiter verschieben.</translation>
    </message>
    <message>
        <source>{schedule} was deleted. Undo brings it back.</source>
        <translation>{schedule} wurde gelöscht. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>{number}. {stop}</source>
        <translation>{number}. {stop}</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Load</source>
        <comment>a column: what it carries</comment>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Your trains will be listed here.</source>
        <translation>Hier erscheinen Ihre Züge.</translation>
    </message>
    <message>
        <source>Schedule {number}</source>
        <translation>Fahrplan {number}</translation>
    </message>
    <message>
        <source>all {resource}</source>
        <translation>alles {resource}</translation>
    </message>
    <message>
        <source>unload everything</source>
        <translation>alles entladen</translation>
    </message>
    <message>
        <source>unload {goods}</source>
        <translation>{goods} entladen</translation>
    </message>
    <message>
        <source>load {goods}</source>
        <translation>{goods} laden</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}. Move it off.</source>
        <translation>{train} steht: {blocker} blockiert die Strecke bei {place}. Räumen Sie sie frei.</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}.</source>
        <translation>{train} steht: {blocker} blockiert die Strecke bei {place}.</translation>
    </message>
    <message>
        <source>It has no stops yet.</source>
        <translation>Noch keine Halte.</translation>
    </message>
    <message numerus="yes">
        <source>Round trip: %n turns.</source>
        <translation>
            <numerusform>Umlauf: %n Runde.</numerusform>
            <numerusform>Umlauf: %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loop is broken.</source>
        <translation>Der Rundkurs ist unterbrochen.</translation>
    </message>
    <message>
        <source>No rail leads to stop {number}.</source>
        <translation>Kein Gleis führt zu Halt {number}.</translation>
    </message>
    <message>
        <source>A base at which it calls has been lost.</source>
        <translation>Eine angefahrene Basis ist verloren.</translation>
    </message>
    <message>
        <source>No stop has fuel.</source>
        <translation>Kein Halt hat Treibstoff.</translation>
    </message>
    <message>
        <source>{schedule} is ready. {round_trip}</source>
        <translation>{schedule} ist fertig. {round_trip}</translation>
    </message>
    <message>
        <source>Choose the next stop, or the last again to wait there. Esc finishes.</source>
        <translation>Wählen Sie den nächsten Halt, oder erneut den letzten, um dort zu warten. Esc beendet.</translation>
    </message>
    <message>
        <source>Choose the first stop: one of your bases, or a tile of rail.</source>
        <translation>Wählen Sie den ersten Halt: eine Ihrer Basen oder ein Gleisfeld.</translation>
    </message>
    <message>
        <source>Close the loop and finish</source>
        <translation>Rundkurs schließen und beenden</translation>
    </message>
    <message>
        <source>Stop {number}: {stop}</source>
        <translation>Halt {number}: {stop}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Entladen</translation>
    </message>
    <message>
        <source>The most {resource} to move. Type 0 for all</source>
        <translation>Höchstmenge an {resource}. 0 steht für alles</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>When whole</source>
        <translation>Wann intakt</translation>
    </message>
    <message>
        <source>Repair</source>
        <comment>a column</comment>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Out of fuel over water</source>
        <translation>Ohne Treibstoff über Wasser</translation>
    </message>
    <message>
        <source>Its porter was lost</source>
        <translation>Transporter verloren</translation>
    </message>
    <message>
        <source>Its city was lost</source>
        <translation>Stadt verloren</translation>
    </message>
    <message>
        <source>Its settlement was lost</source>
        <translation>Siedlung verloren</translation>
    </message>
    <message>
        <source>Hits and losses</source>
        <translation>Treffer und Verluste</translation>
    </message>
    <message>
        <source>Nothing of yours has been hit or lost lately.</source>
        <translation>In letzter Zeit hatten Sie weder Treffer noch Verluste.</translation>
    </message>
    <message>
        <source>Damaged now</source>
        <translation>Derzeit beschädigt</translation>
    </message>
    <message>
        <source>All your units and guards are whole.</source>
        <translation>All Ihre Einheiten und Wachen sind unversehrt.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits left</source>
        <translation>
            <numerusform>noch %n TP</numerusform>
            <numerusform>noch %n TP</numerusform>
        </translation>
    </message>
    <message>
        <source>Last guard killed</source>
        <translation>Letzte Wache gefallen</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Eine Mine</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>A missile</source>
        <translation>Eine Rakete</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>Ihr eigener Befehl</translation>
    </message>
    <message>
        <source>A guard is wounded, or still in training</source>
        <translation>Eine Wache ist verwundet oder noch in Ausbildung</translation>
    </message>
    <message numerus="yes">
        <source>In {city}: whole in %n turns</source>
        <translation>
            <numerusform>In {city}: intakt in %n Runde</numerusform>
            <numerusform>In {city}: intakt in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs a city or a repair unit</source>
        <translation>Braucht eine Stadt oder einen Reparaturtrupp</translation>
    </message>
    <message>
        <source>Message from {player}: “{line}”</source>
        <translation>Nachricht von {player}: „{line}“</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>In diesem Zug</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>The deposits that your scouts find will be listed here.</source>
        <translation>Hier erscheinen die Vorkommen, die Ihre Späher finden.</translation>
    </message>
    <message>
        <source>{collected} collected of {known} known. A base reaches {range} tiles.</source>
        <translation>{collected} von {known} bekannten abgebaut. Eine Basis reicht {range} Felder weit.</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Abgebaut</translation>
    </message>
    <message>
        <source>Out of reach of every base</source>
        <translation>Außer Reichweite aller Basen</translation>
    </message>
    <message>
        <source>The settlement is suspended</source>
        <translation>Die Siedlung ist stillgelegt</translation>
    </message>
    <message>
        <source>A rival claimed it first</source>
        <translation>Ein Gegner war zuerst da</translation>
    </message>
    <message>
        <source>The stock is full</source>
        <translation>Der Vorrat ist voll</translation>
    </message>
    <message>
        <source>No money for the fee</source>
        <translation>Kein Geld für den Abbau</translation>
    </message>
    <message>
        <source>Due next round, if there is room and money</source>
        <translation>Im nächsten Zug, wenn Platz und Geld reichen</translation>
    </message>
    <message>
        <source>{actual} damage, {expected} expected</source>
        <translation>{actual} Schaden, {expected} erwartet</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>Erwarteter Schaden</translation>
    </message>
    <message>
        <source>{damage} damage</source>
        <translation>{damage} Schaden</translation>
    </message>
    <message>
        <source>{damage} damage, and it fell</source>
        <translation>{damage} Schaden, Ziel gefallen</translation>
    </message>
    <message>
        <source>Your cities’ lines will be listed here.</source>
        <translation>Hier erscheinen die Fertigungslinien Ihrer Städte.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Restrunden</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Nächster Versuch</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Bringt</translation>
    </message>
    <message>
        <source>Select one row first.</source>
        <translation>Wählen Sie zuerst eine Zeile.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Put first</source>
        <translation>Vorziehen</translation>
    </message>
    <message>
        <source>{working} at work, {waiting} waiting, {idle} idle</source>
        <translation>{working} in Arbeit, {waiting} wartend, {idle} untätig</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>You have {credits} MC. An attempt succeeds {chance}% of the time.</source>
        <translation>Sie haben {credits} MC. Ein Versuch gelingt zu {chance}&#xa0;%.</translation>
    </message>
    <message>
        <source>{type}, repeating</source>
        <translation>{type}, wiederholt</translation>
    </message>
    <message>
        <source>Waiting (no. {place}) for {price}</source>
        <translation>Wartet (Nr. {place}) auf {price}</translation>
    </message>
    <message>
        <source>Waiting for room: you have too many units</source>
        <translation>Wartet auf Platz: Sie haben zu viele Einheiten</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message numerus="yes">
        <source>In %n turns</source>
        <translation>
            <numerusform>In %n Runde</numerusform>
            <numerusform>In %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: too dear</source>
        <translation>Bereit: zu teuer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>The messages that you send and receive will be listed here.</source>
        <translation>Hier erscheinen gesendete und empfangene Nachrichten.</translation>
    </message>
    <message>
        <source>Write one line, and press Enter</source>
        <translation>Eine Zeile schreiben und Eingabe drücken</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>A message is read as its reader’s next round begins. A memo is yours alone.</source>
        <translation>Der Empfänger liest eine Nachricht zu Beginn seines nächsten Zugs. Ein Memo sehen nur Sie.</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>What you began with</source>
        <translation>Womit Sie begonnen haben</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>From your cities’ tech levels</source>
        <translation>Aus den Techstufen Ihrer Städte</translation>
    </message>
    <message>
        <source>From deposits, for a fee</source>
        <translation>Aus Vorkommen, gegen Abbaukosten</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Spent on jobs; new depots bring fuel</source>
        <translation>Für Aufträge ausgegeben; neue Tanklager bringen Treibstoff</translation>
    </message>
    <message>
        <source>Failed attempts too</source>
        <translation>Auch Fehlversuche</translation>
    </message>
    <message>
        <source>Traded</source>
        <translation>Gehandelt</translation>
    </message>
    <message>
        <source>Bought and sold on the market</source>
        <translation>Auf dem Markt gekauft und verkauft</translation>
    </message>
    <message>
        <source>Plundered</source>
        <translation>Erbeutet</translation>
    </message>
    <message>
        <source>Found in captured cities</source>
        <translation>In eroberten Städten gefunden</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>By units on the move</source>
        <translation>Von Einheiten in Bewegung</translation>
    </message>
    <message>
        <source>Lost with whatever held it</source>
        <translation>Mit dem Träger oder Lager verloren</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Given or taken in the game editor</source>
        <translation>Im Spieleditor gegeben oder genommen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>Im Dienst</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>On order</source>
        <translation>In Auftrag</translation>
    </message>
    <message>
        <source>Built in all</source>
        <translation>Gesamt gebaut</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Cities known</source>
        <translation>Bekannte Städte</translation>
    </message>
    <message>
        <source>Units known</source>
        <translation>Bekannte Einheiten</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Getreide</translation>
    </message>
    <message>
        <source>Mineral</source>
        <translation>Erz</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Turn {turn}, after {hours} h {minutes:02} min of play</source>
        <translation>Runde {turn}, nach {hours} Std. {minutes:02} Min. Spielzeit</translation>
    </message>
    <message>
        <source>Cities, units and satellites. Building stops at {most}.</source>
        <translation>Städte, Einheiten und Satelliten. Bei {most} endet der Bau.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The world has {count}.</source>
        <translation>Die Welt hat {count}.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>You have built {count}.</source>
        <translation>Sie haben {count} gebaut.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Vernichtete Feindeinheiten</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Eroberte Städte</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Verlorene Städte</translation>
    </message>
    <message>
        <source>Deposits collected this round</source>
        <translation>In diesem Zug abgebaute Vorkommen</translation>
    </message>
    <message>
        <source>Has won</source>
        <translation>Hat gesiegt</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message numerus="yes">
        <source>Holds most of the world, and wins in %n turns</source>
        <translation>
            <numerusform>Hält den Großteil der Welt und siegt in %n Runde</numerusform>
            <numerusform>Hält den Großteil der Welt und siegt in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>In every stock, hold and tank</source>
        <translation>In allen Vorräten, Laderäumen und Tanks</translation>
    </message>
    <message>
        <source>Held now</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>World views</source>
        <translation>Weltansichten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The world as you know it will be shown here.</source>
        <translation>Hier erscheint die Welt, wie Sie sie kennen.</translation>
    </message>
    <message>
        <source>Map of the world</source>
        <translation>Weltkarte</translation>
    </message>
    <message>
        <source>{view}: {player}, turn {turn}</source>
        <translation>{view}: {player}, Runde {turn}</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>Das Bild wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exportiert als {file}.</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>{player} cities</source>
        <translation>Städte: {player}</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Hauptquartier</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Uncollected</source>
        <translation>Nicht abgebaut</translation>
    </message>
    <message>
        <source>Claimed by a rival</source>
        <translation>Vom Gegner beansprucht</translation>
    </message>
    <message>
        <source>Your bases</source>
        <translation>Ihre Basen</translation>
    </message>
    <message>
        <source>Your objects</source>
        <translation>Ihre Objekte</translation>
    </message>
    <message>
        <source>Known objects</source>
        <translation>Bekannte Objekte</translation>
    </message>
    <message>
        <source>Known resources</source>
        <translation>Bekannte Rohstoffe</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>Collected deposits</source>
        <translation>Abgebaute Vorkommen</translation>
    </message>
    <message>
        <source>The last fuel convoy sailed sixty years ago. When it failed to return, each city shut its gates, counted its barrels, and forgot the way to the next. Now they fly one red flag and agree on one thing only: that nobody shall rule them again.</source>
        <translation>Der letzte Treibstoffkonvoi lief vor sechzig Jahren aus. Als er nicht zurückkam, schloss jede Stadt ihre Tore, zählte ihre Fässer und vergaß den Weg zur nächsten. Heute führen alle dieselbe rote Fahne und sind sich nur in einem einig: Niemand soll sie je wieder beherrschen.</translation>
    </message>
    <message>
        <source>This spring your engineers relit the old refinery. You have a city, a depot of fuel, and a scout that still flies. Somewhere past the edge of your charts is a world to be made whole, and it will not thank you for it.</source>
        <translation>In diesem Frühjahr haben Ihre Ingenieure die alte Raffinerie wieder angefeuert. Sie haben eine Stadt, ein Tanklager und einen Späher, der noch fliegt. Jenseits des Kartenrands wartet eine Welt darauf, geeint zu werden, und sie wird es Ihnen nicht danken.</translation>
    </message>
    <message>
        <source>Fly your scout about: click where it should go. It finds cities, and deposits for yours to collect.</source>
        <translation>Fliegen Sie Ihren Späher umher: Klicken Sie auf sein Ziel. Er findet Städte und Vorkommen, die Ihre Städte abbauen.</translation>
    </message>
    <message>
        <source>Click your city and build armies. Five together can take a young city; one at a time they die.</source>
        <translation>Klicken Sie auf Ihre Stadt und bauen Sie Armeen. Fünf zusammen erobern eine junge Stadt; einzeln sterben sie.</translation>
    </message>
    <message>
        <source>Every step burns fuel. Right-click your city or a depot to send a unit back to fill up.</source>
        <translation>Jeder Schritt kostet Treibstoff. Ein Rechtsklick auf Ihre Stadt oder ein Tanklager schickt eine Einheit zum Tanken.</translation>
    </message>
    <message>
        <source>Take cities to win: hover over their count in the top bar for how many. The gold button always says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Erobern Sie Städte, um zu siegen: Wie viele, verrät ihr Zähler in der oberen Leiste. Die goldene Schaltfläche sagt stets, was ansteht, und [[Shift+F1]] zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Each base builds from its own stock. Haul what it lacks: Pack it onto a porter, or run a train.</source>
        <translation>Jede Basis baut aus ihrem eigenen Vorrat. Liefern Sie, was fehlt: mit „Packen“ auf einen Transporter oder per Zug.</translation>
    </message>
    <message>
        <source>On turn {turn} the last red flag came down. {winner} rules every city in the world.</source>
        <translation>In Runde {turn} fiel die letzte rote Fahne. {winner} herrscht über alle Städte der Welt.</translation>
    </message>
    <message>
        <source>By turn {turn} {winner} had held most of the world so long that the rest gave in.</source>
        <translation>In Runde {turn} hatte {winner} den Großteil der Welt so lange gehalten, dass der Rest nachgab.</translation>
    </message>
    <message>
        <source>On turn {turn} the last rival left the field. The world is {winner}’s to take.</source>
        <translation>In Runde {turn} räumte der letzte Rivale das Feld. Die Welt steht {winner} offen.</translation>
    </message>
    <message>
        <source>By turn {turn} no empire was left. The free cities shut their gates again.</source>
        <translation>In Runde {turn} war kein Reich mehr übrig. Die freien Städte schlossen wieder ihre Tore.</translation>
    </message>
    <message>
        <source>Your empire ended on turn {turn}. The war goes on without you.</source>
        <translation>Ihr Reich endete in Runde {turn}. Der Krieg geht ohne Sie weiter.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Gebaute Einheiten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Click your own piece</source>
        <translation>Klick auf Eigenes</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click elsewhere</source>
        <translation>Klick anderswo</translation>
    </message>
    <message>
        <source>Move there, or attack</source>
        <translation>Dorthin ziehen oder angreifen</translation>
    </message>
    <message>
        <source>Right-click your own piece</source>
        <translation>Rechtsklick auf Eigenes</translation>
    </message>
    <message>
        <source>Enter, board, refuel or follow</source>
        <translation>Betreten, an Bord gehen, tanken oder folgen</translation>
    </message>
    <message>
        <source>Shift-click elsewhere</source>
        <translation>Umschalt+Klick anderswo</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Wegpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Rechtsklick anderswo</translation>
    </message>
    <message>
        <source>Inspect the tile</source>
        <translation>Feld ansehen</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Ziehen oder Strg+Pfeile</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, or 2 4 6 8</source>
        <translation>Pfeile oder 2 4 6 8</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Einen Schritt ziehen oder den Cursor bewegen</translation>
    </message>
    <message>
        <source>Home PgUp End PgDn, or 7 9 1 3</source>
        <translation>Pos1 Bild↑ Ende Bild↓ oder 7 9 1 3</translation>
    </message>
    <message>
        <source>The same, diagonally</source>
        <translation>Dasselbe, diagonal</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Confirm the cursor’s tile, or press the gold button</source>
        <translation>Feld am Cursor bestätigen oder die goldene Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Wait a turn, or skip an animation</source>
        <translation>Eine Runde warten oder eine Animation überspringen</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Weiße Linie</translation>
    </message>
    <message>
        <source>Where the selected unit can get to this turn</source>
        <translation>Wohin die gewählte Einheit in dieser Runde kommt</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Schraffur</translation>
    </message>
    <message>
        <source>Ground round a city that no scout has surveyed</source>
        <translation>Gelände um eine Stadt, das kein Späher sondiert hat</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Schwarze Zahl</translation>
    </message>
    <message>
        <source>Hits, guards or fuel; “5t” is a sighting 5 turns old</source>
        <translation>TP, Wachen oder Treibstoff; „5R“ ist eine 5 Runden alte Sichtung</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Blaue Zahl</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Einheiten darin</translation>
    </message>
    <message>
        <source>needs {tech} {level}</source>
        <translation>braucht {tech} {level}</translation>
    </message>
    <message>
        <source>waits for room</source>
        <translation>wartet auf Platz</translation>
    </message>
    <message>
        <source>turn {turn} ({tech})</source>
        <translation>Runde {turn} ({tech})</translation>
    </message>
    <message>
        <source>{type} cannot stand there</source>
        <translation>{type} kann dort nicht stehen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Ziehen nach</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Follow a unit, enter a city, board a porter or refuel at a depot</source>
        <translation>Einer Einheit folgen, eine Stadt betreten, an Bord gehen oder an einem Tanklager tanken</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Fill up here, or go to the nearest fuel and then carry on with its order</source>
        <translation>Hier tanken, oder zum nächsten Treibstoff ziehen und dann den Befehl fortsetzen</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>Wait: ask for no orders this turn</source>
        <translation>Warten: in dieser Runde keine Befehle erfragen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Standby: ask for no orders until an enemy is seen</source>
        <translation>Bereitschaft: keine Befehle erfragen, bis ein Feind in Sicht kommt</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Attack the enemies that come near the base at hand, or else near this tile</source>
        <translation>Feinde angreifen, die sich dem nahen Stützpunkt nähern, oder sonst diesem Feld</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Befehle löschen</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Erase sighting</source>
        <translation>Sichtung löschen</translation>
    </message>
    <message>
        <source>Choose where to go: click, or use the arrows and Enter.</source>
        <translation>Wählen Sie das Ziel: per Klick oder mit Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>Choose one of your own units or cities.</source>
        <translation>Wählen Sie eine Ihrer Einheiten oder Städte.</translation>
    </message>
    <message>
        <source>Choose what to follow, enter or board.</source>
        <translation>Wählen Sie, wem gefolgt oder was betreten wird.</translation>
    </message>
    <message>
        <source>No enemy is in sight.</source>
        <translation>Kein Feind in Sicht.</translation>
    </message>
    <message>
        <source>Choose a target: click, or use the arrows and Enter.</source>
        <translation>Wählen Sie ein Ziel: per Klick oder mit Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>You have no fuel that it can reach.</source>
        <translation>Sie haben keinen Treibstoff in Reichweite der Einheit.</translation>
    </message>
    <message>
        <source>{unit} cannot reach any fuel.</source>
        <translation>{unit} erreicht keinen Treibstoff.</translation>
    </message>
    <message>
        <source>A bomber with room takes on bombs while it stands beside their base.</source>
        <translation>Ein Bomber mit Platz lädt Bomben, während er neben deren Basis steht.</translation>
    </message>
    <message>
        <source>Nothing in its city or beside it can board now.</source>
        <translation>Nichts in derselben Stadt oder daneben kann jetzt an Bord gehen.</translation>
    </message>
    <message>
        <source>No porter with room for it is in its city or beside it, or it has no moves left.</source>
        <translation>Kein Transporter mit Platz ist in derselben Stadt oder daneben, oder die Bewegung ist verbraucht.</translation>
    </message>
    <message>
        <source>All the troops that fit</source>
        <translation>Alle Truppen, die hineinpassen</translation>
    </message>
    <message>
        <source>There is nothing to unload.</source>
        <translation>Es gibt nichts zu entladen.</translation>
    </message>
    <message>
        <source>Nothing can land: it needs a move left, fuel, and a free tile that suits it.</source>
        <translation>Nichts kann landen: Nötig sind Restbewegung, Treibstoff und ein geeignetes freies Feld.</translation>
    </message>
    <message>
        <source>Choose where {unit} lands. Esc keeps the rest aboard.</source>
        <translation>Wählen Sie, wo {unit} landet. Esc lässt den Rest an Bord.</translation>
    </message>
    <message numerus="yes">
        <source>%n units stay aboard: landing needs a move, fuel and a free tile.</source>
        <translation>
            <numerusform>%n Einheit bleibt an Bord: Zum Landen braucht es Bewegung, Treibstoff und ein freies Feld.</numerusform>
            <numerusform>%n Einheiten bleiben an Bord: Zum Landen braucht es Bewegung, Treibstoff und ein freies Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation>Eine Stadt braucht einen Namen.</translation>
    </message>
    <message>
        <source>{unit} was disbanded. Undo brings it back.</source>
        <translation>{unit} wurde aufgelöst. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Inspect an old sighting first: right-click it.</source>
        <translation>Sehen Sie sich zuerst per Rechtsklick eine alte Sichtung an.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>That side cannot be given that type.</source>
        <translation>Diese Seite kann diesen Typ nicht erhalten.</translation>
    </message>
    <message>
        <source>A game keeps every type in its role, but these rules lack {type}.</source>
        <translation>Ein Spiel behält jeden Typ in seiner Rolle, doch diesen Regeln fehlt {type}.</translation>
    </message>
    <message>
        <source>objects.{kind}.{key} is {most}, but {player}’s {unit} has {has}.</source>
        <translation>objects.{kind}.{key} ist {most}, aber {unit} von {player} hat {has}.</translation>
    </message>
    <message>
        <source>There is no such side.</source>
        <translation>Diese Seite gibt es nicht.</translation>
    </message>
    <message>
        <source>{player} is out of the game.</source>
        <translation>{player} ist ausgeschieden.</translation>
    </message>
    <message>
        <source>There is no such unit or city.</source>
        <translation>Diese Einheit oder Stadt gibt es nicht.</translation>
    </message>
    <message>
        <source>A game needs at least one city.</source>
        <translation>Ein Spiel braucht mindestens eine Stadt.</translation>
    </message>
    <message>
        <source>{unit} is inside something. Move it out before it changes sides.</source>
        <translation>{unit} befindet sich in etwas. Ziehen Sie die Einheit vor dem Seitenwechsel heraus.</translation>
    </message>
    <message>
        <source>That side hauls nothing, so it cannot be given a container.</source>
        <translation>Diese Seite transportiert nichts und kann daher keinen Container erhalten.</translation>
    </message>
    <message>
        <source>{piece} is there, and belongs to {player}.</source>
        <translation>Dort steht {piece} von {player}.</translation>
    </message>
    <message>
        <source>A settlement needs a tile to itself.</source>
        <translation>Eine Siedlung braucht ein Feld für sich.</translation>
    </message>
    <message>
        <source>{type} cannot stand in the open on {surface}.</source>
        <translation>{type} kann auf diesem Untergrund nicht frei stehen: {surface}.</translation>
    </message>
    <message>
        <source>{type} must stand on rail or in a base.</source>
        <translation>{type} muss auf einem Gleis oder in einer Basis stehen.</translation>
    </message>
    <message>
        <source>{piece} is there already.</source>
        <translation>Dort steht schon {piece}.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Eine Stadt kann nicht im Wasser stehen.</translation>
    </message>
    <message>
        <source>A base needs bare ground, though a settlement may be on a deposit.</source>
        <translation>Eine Basis braucht freien Boden; eine Siedlung darf aber auf einem Vorkommen stehen.</translation>
    </message>
    <message>
        <source>A base cannot stand next to a city or a settlement.</source>
        <translation>Eine Basis kann nicht neben einer Stadt oder Siedlung stehen.</translation>
    </message>
    <message>
        <source>MegaCredits</source>
        <translation>MegaCredits</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wachen</translation>
    </message>
    <message>
        <source>{tech} level</source>
        <translation>{tech}-Stufe</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Befindet sich in</translation>
    </message>
    <message>
        <source>That cannot be changed in that way.</source>
        <translation>Das lässt sich so nicht ändern.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters, all printable.</source>
        <translation>Ein Name hat höchstens {most} Zeichen, alle druckbar.</translation>
    </message>
    <message>
        <source>{setting} must be one of: {choices}.</source>
        <translation>{setting} muss eines hiervon sein: {choices}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}.</source>
        <translation>{setting} muss zwischen {least} und {most} liegen.</translation>
    </message>
    <message>
        <source>Make another city the headquarters instead.</source>
        <translation>Machen Sie stattdessen eine andere Stadt zum Hauptquartier.</translation>
    </message>
    <message>
        <source>Nothing at the first level surveys, so cities will be slow to find deposits.</source>
        <translation>Nichts auf der ersten Stufe sondiert, daher finden Städte Vorkommen nur langsam.</translation>
    </message>
    <message>
        <source>Nothing at the first level supplies fuel, so new units cannot move.</source>
        <translation>Nichts auf der ersten Stufe liefert Treibstoff, daher sitzen neue Einheiten fest.</translation>
    </message>
    <message>
        <source>Nothing that a city builds can attack, so no city can be taken.</source>
        <translation>Nichts, was eine Stadt baut, kann angreifen, daher kann keine Stadt fallen.</translation>
    </message>
    <message>
        <source>Guards cannot be hit, so no city can be taken.</source>
        <translation>Wachen können nicht getroffen werden, daher kann keine Stadt fallen.</translation>
    </message>
    <message>
        <source>The row’s fires first.</source>
        <translation>Der Typ der Zeile feuert zuerst.</translation>
    </message>
    <message>
        <source>They fight on open ground in full sight, and nobody retreats.</source>
        <translation>Sie kämpfen in offenem Gelände bei voller Sicht, und niemand weicht zurück.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Sie haben keine solche Einheit.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>Sie haben keine solche Stadt.</translation>
    </message>
    <message>
        <source>You have no such satellite in orbit.</source>
        <translation>Sie haben keinen solchen Satelliten im Orbit.</translation>
    </message>
    <message>
        <source>You have no such unit or city.</source>
        <translation>Sie haben keine solche Einheit oder Stadt.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities take no standing orders.</source>
        <translation>Städte des Neutralen Spielers nehmen keine Daueraufträge an.</translation>
    </message>
    <message>
        <source>{unit} cannot destroy a city.</source>
        <translation>{unit} kann keine Stadt zerstören.</translation>
    </message>
    <message>
        <source>{unit} works only from inside one of your own cities.</source>
        <translation>{unit} wirkt nur im Inneren einer Ihrer Städte.</translation>
    </message>
    <message>
        <source>A new headquarters is chosen only when the old one is lost.</source>
        <translation>Ein neues Hauptquartier wird erst gewählt, wenn das alte verloren ist.</translation>
    </message>
    <message>
        <source>There is no enemy there to attack.</source>
        <translation>Dort ist kein Feind, den man angreifen könnte.</translation>
    </message>
    <message>
        <source>That sighting is old. The enemy must be spotted again first.</source>
        <translation>Diese Sichtung ist alt. Der Feind muss erst wieder entdeckt werden.</translation>
    </message>
    <message>
        <source>That is beyond the range of {who}, which is {range}.</source>
        <translation>Das liegt jenseits der Schussweite von {who}; sie beträgt {range}.</translation>
    </message>
    <message>
        <source>{who} cannot fire from inside a base or a porter.</source>
        <translation>{who} kann nicht aus einer Basis oder einem Transporter feuern.</translation>
    </message>
    <message>
        <source>{who} has fired its volley for this round.</source>
        <translation>{who} hat in diesem Zug schon gefeuert.</translation>
    </message>
    <message>
        <source>Containers are packed in a city or a settlement.</source>
        <translation>Container werden in einer Stadt oder Siedlung gepackt.</translation>
    </message>
    <message>
        <source>A container holds from 1 to {most} units.</source>
        <translation>Ein Container fasst 1 bis {most} Einheiten.</translation>
    </message>
    <message>
        <source>{base} has only {amount} {resource}.</source>
        <translation>{base} hat nur {amount} {resource}.</translation>
    </message>
    <message>
        <source>You have as many units as a side can have.</source>
        <translation>Sie haben so viele Einheiten, wie eine Seite haben darf.</translation>
    </message>
    <message>
        <source>{unit} is no container.</source>
        <translation>{unit} ist kein Container.</translation>
    </message>
    <message>
        <source>A container is unpacked in a city or a settlement.</source>
        <translation>Container werden in einer Stadt oder Siedlung ausgepackt.</translation>
    </message>
    <message>
        <source>{base} has no room for so much {resource}.</source>
        <translation>{base} hat keinen Platz für so viel {resource}.</translation>
    </message>
    <message>
        <source>There is no road, rail or canal there.</source>
        <translation>Dort ist weder Straße noch Gleis noch Kanal.</translation>
    </message>
    <message>
        <source>Something stands on it.</source>
        <translation>Darauf steht etwas.</translation>
    </message>
    <message>
        <source>A bomb is dropped on a neighbouring tile.</source>
        <translation>Eine Bombe wird auf ein Nachbarfeld geworfen.</translation>
    </message>
    <message>
        <source>That enemy cannot be bombed.</source>
        <translation>Dieser Feind lässt sich nicht bombardieren.</translation>
    </message>
    <message>
        <source>There is no enemy there, and no clear road, rail or canal.</source>
        <translation>Dort ist kein Feind und kein freies Stück Straße, Gleis oder Kanal.</translation>
    </message>
    <message>
        <source>No {feature} can be laid on {surface}.</source>
        <translation>{feature} lässt sich auf {surface} nicht legen.</translation>
    </message>
    <message>
        <source>This tile has a feature already: {feature}.</source>
        <translation>Dieses Feld hat schon eine Anlage: {feature}.</translation>
    </message>
    <message>
        <source>Nothing but a settlement can be built on a deposit.</source>
        <translation>Auf einem Vorkommen lässt sich nur eine Siedlung bauen.</translation>
    </message>
    <message>
        <source>{unit} has nothing to lay.</source>
        <translation>{unit} hat nichts zu legen.</translation>
    </message>
    <message>
        <source>{unit} must stand in the open to do that.</source>
        <translation>{unit} muss dafür im Freien stehen.</translation>
    </message>
    <message>
        <source>{unit} has no moves left this round.</source>
        <translation>{unit} hat in diesem Zug keine Bewegung mehr.</translation>
    </message>
    <message>
        <source>A line must have tiles, and all of them on the map.</source>
        <translation>Eine Strecke braucht Felder, und alle müssen auf der Karte liegen.</translation>
    </message>
    <message>
        <source>{unit} lays no road, rail or canal.</source>
        <translation>{unit} legt weder Straße noch Gleis noch Kanal.</translation>
    </message>
    <message>
        <source>{unit} needs no fuel.</source>
        <translation>{unit} braucht keinen Treibstoff.</translation>
    </message>
    <message>
        <source>{unit} is full already.</source>
        <translation>{unit} ist schon voll.</translation>
    </message>
    <message>
        <source>There is no depot there that {unit} can reach.</source>
        <translation>Dort ist kein Tanklager, das {unit} erreichen kann.</translation>
    </message>
    <message>
        <source>A message goes to another player.</source>
        <translation>Eine Nachricht geht an einen anderen Spieler.</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} ist ausgeschieden.</translation>
    </message>
    <message>
        <source>A message is one line of 1 to {most} characters.</source>
        <translation>Eine Nachricht ist eine Zeile mit 1 bis {most} Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>The market never holds more than %n packs.</source>
        <translation>
            <numerusform>Der Markt fasst nie mehr als %n Paket.</numerusform>
            <numerusform>Der Markt fasst nie mehr als %n Pakete.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} cannot be moved.</source>
        <translation>{unit} lässt sich nicht bewegen.</translation>
    </message>
    <message>
        <source>{unit} is in the way.</source>
        <translation>{unit} ist im Weg.</translation>
    </message>
    <message>
        <source>{unit} runs only on rail.</source>
        <translation>{unit} fährt nur auf Gleisen.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {surface}.</source>
        <translation>{unit} kann diesen Untergrund nicht betreten: {surface}.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself, except into a base or porter beside it.</source>
        <translation>{unit} kann sich nicht selbst bewegen, außer in eine Basis oder einen Transporter nebenan.</translation>
    </message>
    <message>
        <source>A step must go to a neighbouring tile.</source>
        <translation>Ein Schritt muss auf ein Nachbarfeld führen.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel.</source>
        <translation>{unit} hat keinen Treibstoff mehr.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} ist nicht auf dem Marsch.</translation>
    </message>
    <message>
        <source>A settlement cannot be disbanded.</source>
        <translation>Eine Siedlung lässt sich nicht auflösen.</translation>
    </message>
    <message>
        <source>A unit cannot be disbanded inside a base or a porter.</source>
        <translation>In einer Basis oder einem Transporter lässt sich keine Einheit auflösen.</translation>
    </message>
    <message>
        <source>{unit} must be unloaded first.</source>
        <translation>{unit} muss zuerst entladen werden.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} ist schon dort.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} muss zuerst an Land gehen.</translation>
    </message>
    <message>
        <source>{unit} is too far from that place to defend it.</source>
        <translation>{unit} ist zu weit von diesem Ort entfernt, um ihn zu verteidigen.</translation>
    </message>
    <message>
        <source>A unit can follow only one of your own.</source>
        <translation>Eine Einheit kann nur eigenen folgen.</translation>
    </message>
    <message>
        <source>A unit cannot follow itself or its own cargo.</source>
        <translation>Eine Einheit kann weder sich selbst noch ihrer Fracht folgen.</translation>
    </message>
    <message>
        <source>{unit} moves only one tile, in or out of a base or porter.</source>
        <translation>{unit} zieht nur ein Feld weit, in eine Basis oder einen Transporter oder heraus.</translation>
    </message>
    <message>
        <source>That is {steps} steps away, and {unit} has fuel for {fuel}.</source>
        <translation>Das ist {steps} Schritte entfernt, und {unit} hat Treibstoff für {fuel}.</translation>
    </message>
    <message>
        <source>{unit} knows no line of rail there that it has the fuel for.</source>
        <translation>{unit} kennt keine Bahnstrecke dorthin, für die der Treibstoff genügt.</translation>
    </message>
    <message>
        <source>{unit} knows no way there that it has the fuel for.</source>
        <translation>{unit} kennt keinen Weg dorthin, für den der Treibstoff genügt.</translation>
    </message>
    <message>
        <source>No city can build that.</source>
        <translation>Das kann keine Stadt bauen.</translation>
    </message>
    <message>
        <source>{type} needs {tech} level {level}.</source>
        <translation>{type} braucht {tech}-Stufe {level}.</translation>
    </message>
    <message>
        <source>{city} has all the guards that its technology allows.</source>
        <translation>{city} hat so viele Wachen, wie die Technik erlaubt.</translation>
    </message>
    <message>
        <source>The Neutral Player does not build that.</source>
        <translation>Das baut der Neutrale Spieler nicht.</translation>
    </message>
    <message>
        <source>The Neutral Player builds one thing at a time.</source>
        <translation>Der Neutrale Spieler baut nur eines zugleich.</translation>
    </message>
    <message>
        <source>Nothing is being built there.</source>
        <translation>Dort wird nichts gebaut.</translation>
    </message>
    <message>
        <source>No job is waiting there.</source>
        <translation>Dort wartet kein Auftrag.</translation>
    </message>
    <message>
        <source>That job is first in the queue already.</source>
        <translation>Dieser Auftrag steht schon an erster Stelle.</translation>
    </message>
    <message>
        <source>There is no such schedule.</source>
        <translation>Diesen Fahrplan gibt es nicht.</translation>
    </message>
    <message>
        <source>A name has at most {most} printable characters.</source>
        <translation>Ein Name hat höchstens {most} druckbare Zeichen.</translation>
    </message>
    <message>
        <source>A train calls only at your own cities and settlements.</source>
        <translation>Ein Zug hält nur in Ihren eigenen Städten und Siedlungen.</translation>
    </message>
    <message>
        <source>A stop must be one of your bases, or a tile of rail.</source>
        <translation>Ein Halt muss eine Ihrer Basen oder ein Gleisfeld sein.</translation>
    </message>
    <message>
        <source>A train waits from 1 to {most} turns.</source>
        <translation>Ein Zug wartet 1 bis {most} Runden.</translation>
    </message>
    <message>
        <source>The schedule has no such stop.</source>
        <translation>Der Fahrplan hat keinen solchen Halt.</translation>
    </message>
    <message>
        <source>{unit} has no schedule.</source>
        <translation>{unit} hat keinen Fahrplan.</translation>
    </message>
    <message>
        <source>A priority cargo must be aboard, or in a base at which the train calls.</source>
        <translation>Eilfracht muss an Bord oder in einer Basis sein, in der der Zug hält.</translation>
    </message>
    <message>
        <source>It must go to another base at which the train calls.</source>
        <translation>Sie muss zu einer anderen Basis gehen, in der der Zug hält.</translation>
    </message>
    <message>
        <source>{unit} is not at a stop of its schedule.</source>
        <translation>{unit} steht an keinem Halt des Fahrplans.</translation>
    </message>
    <message>
        <source>{unit} is no train.</source>
        <translation>{unit} ist kein Zug.</translation>
    </message>
    <message>
        <source>You have no such repair unit.</source>
        <translation>Sie haben keinen solchen Reparaturtrupp.</translation>
    </message>
    <message>
        <source>{repairer} cannot repair itself.</source>
        <translation>{repairer} kann sich nicht selbst reparieren.</translation>
    </message>
    <message>
        <source>A settlement is repaired from inside, by a repair unit left there.</source>
        <translation>Eine Siedlung wird von innen repariert, durch einen dort belassenen Reparaturtrupp.</translation>
    </message>
    <message>
        <source>{unit} must be beside {repairer}, or in the same base.</source>
        <translation>{unit} muss neben {repairer} oder in derselben Basis stehen.</translation>
    </message>
    <message>
        <source>{repairer} has done its repair for this round.</source>
        <translation>{repairer} hat in diesem Zug schon repariert.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities advance by themselves.</source>
        <translation>Städte des Neutralen Spielers entwickeln sich von selbst.</translation>
    </message>
    <message>
        <source>That technology is at its highest level.</source>
        <translation>Diese Technik hat ihre höchste Stufe erreicht.</translation>
    </message>
    <message numerus="yes">
        <source>The next level can be attempted in %n turns.</source>
        <translation>
            <numerusform>Die nächste Stufe kann in %n Runde versucht werden.</numerusform>
            <numerusform>Die nächste Stufe kann in %n Runden versucht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>An attempt costs {price} MC, and you have {credits}.</source>
        <translation>Ein Versuch kostet {price} MC, und Sie haben {credits}.</translation>
    </message>
    <message>
        <source>Your headquarters has fallen. Choose another city for it first.</source>
        <translation>Ihr Hauptquartier ist gefallen. Wählen Sie zuerst eine andere Stadt dafür.</translation>
    </message>
    <message>
        <source>{unit} is no satellite.</source>
        <translation>{unit} ist kein Satellit.</translation>
    </message>
    <message>
        <source>{unit} has no fuel left to change its orbit.</source>
        <translation>{unit} hat keinen Treibstoff mehr für einen Bahnwechsel.</translation>
    </message>
    <message>
        <source>{unit} is in that orbit already.</source>
        <translation>{unit} ist schon auf dieser Bahn.</translation>
    </message>
    <message>
        <source>{unit} has no missiles for satellites.</source>
        <translation>{unit} hat keine Raketen gegen Satelliten.</translation>
    </message>
    <message>
        <source>{unit} can fire next round.</source>
        <translation>{unit} kann im nächsten Zug feuern.</translation>
    </message>
    <message>
        <source>No enemy satellite is there within the range of {unit}.</source>
        <translation>Dort ist kein feindlicher Satellit in Reichweite von {unit}.</translation>
    </message>
    <message>
        <source>A satellite flies in one of eight directions, or holds its place.</source>
        <translation>Ein Satellit fliegt in eine von acht Richtungen oder bleibt stationär.</translation>
    </message>
    <message>
        <source>No enemy is marked there.</source>
        <translation>Dort ist kein Feind verzeichnet.</translation>
    </message>
    <message>
        <source>That enemy is in sight. Only an old sighting can be erased.</source>
        <translation>Dieser Feind ist in Sicht. Nur alte Sichtungen lassen sich löschen.</translation>
    </message>
    <message>
        <source>{unit} founds nothing.</source>
        <translation>{unit} gründet nichts.</translation>
    </message>
    <message>
        <source>A settlement cannot stand next to a city or another settlement.</source>
        <translation>Eine Siedlung kann nicht neben einer Stadt oder anderen Siedlung stehen.</translation>
    </message>
    <message>
        <source>Only a settlement can be told not to collect.</source>
        <translation>Nur eine Siedlung lässt sich stilllegen.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} kann {unit} nicht befördern.</translation>
    </message>
    <message>
        <source>{carrier} has room for {room}, and {unit} weighs {weight}.</source>
        <translation>{carrier} hat Platz für {room}, und {unit} wiegt {weight}.</translation>
    </message>
    <message>
        <source>{carrier} will have no room for {unit} once the units on their way to it are aboard.</source>
        <translation>{carrier} hat keinen Platz mehr für {unit}, sobald die anrückenden Einheiten an Bord sind.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} ist schon an Bord.</translation>
    </message>
    <message>
        <source>A bomb is loaded only onto a bomber that stands beside its base.</source>
        <translation>Eine Bombe wird nur auf einen Bomber geladen, der neben ihrer Basis steht.</translation>
    </message>
    <message>
        <source>Outside a base, a unit boards by moving onto its carrier.</source>
        <translation>Außerhalb einer Basis geht eine Einheit an Bord, indem sie auf ihren Transporter zieht.</translation>
    </message>
    <message>
        <source>{unit} is not aboard anything.</source>
        <translation>{unit} ist nirgends an Bord.</translation>
    </message>
    <message>
        <source>Outside a base, a unit lands by moving to a tile beside its carrier.</source>
        <translation>Außerhalb einer Basis landet eine Einheit, indem sie auf ein Feld neben ihrem Transporter zieht.</translation>
    </message>
    <message>
        <source>The Neutral Player never resigns.</source>
        <translation>Der Neutrale Spieler gibt nie auf.</translation>
    </message>
    <message>
        <source>Resources are pooled in this game, so every city has them already.</source>
        <translation>In diesem Spiel gibt es einen gemeinsamen Vorrat, also hat jede Stadt die Rohstoffe schon.</translation>
    </message>
    <message>
        <source>By the rules of this game, no type of unit can carry that.</source>
        <translation>Nach den Regeln dieses Spiels kann kein Einheitentyp das befördern.</translation>
    </message>
    <message>
        <source>Point at one of your cities.</source>
        <translation>Zeigen Sie auf eine Ihrer Städte.</translation>
    </message>
    <message>
        <source>That is not yours. Point at a place near it.</source>
        <translation>Das gehört nicht Ihnen. Zeigen Sie auf einen Ort in der Nähe.</translation>
    </message>
    <message>
        <source>The source must be another of your cities or settlements.</source>
        <translation>Die Quelle muss eine andere Ihrer Städte oder Siedlungen sein.</translation>
    </message>
    <message>
        <source>The amount to keep must be from 1 to {most}.</source>
        <translation>Der Sollbestand muss zwischen 1 und {most} liegen.</translation>
    </message>
    <message>
        <source>{unit} cannot carry that.</source>
        <translation>{unit} kann das nicht befördern.</translation>
    </message>
    <message>
        <source>A supply run needs a porter or a train.</source>
        <translation>Eine Versorgungsfahrt braucht einen Transporter oder Zug.</translation>
    </message>
    <message>
        <source>has no way to the source</source>
        <translation>hat keinen Weg zur Quelle</translation>
    </message>
    <message>
        <source>has no rail to it</source>
        <translation>hat kein Gleis dorthin</translation>
    </message>
    <message>
        <source>has no way there</source>
        <translation>hat keinen Weg dorthin</translation>
    </message>
    <message>
        <source>lacks the fuel to start</source>
        <translation>hat zu wenig Treibstoff für den Start</translation>
    </message>
    <message>
        <source>has too small a tank</source>
        <translation>hat einen zu kleinen Tank</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>Getreide</translation>
    </message>
    <message>
        <source>mineral</source>
        <translation>Erz</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Terra</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Aero</source>
        <translation>Aero</translation>
    </message>
    <message>
        <source>Hydro</source>
        <translation>Hydro</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>canal</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>{turns}t</source>
        <translation>{turns}R</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{key} must be at most {limit}</source>
        <translation>{key} darf höchstens {limit} sein</translation>
    </message>
    <message>
        <source>{key} must be at least 1</source>
        <translation>{key} muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is not in {table}</source>
        <translation>{key} nennt &apos;{name}&apos;, das nicht in {table} steht</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit</source>
        <translation>{key} nennt &apos;{name}&apos;, das kein Einheitentyp ist</translation>
    </message>
    <message>
        <source>{key} must have a row &apos;{row}&apos;</source>
        <translation>{key} muss eine Zeile &apos;{row}&apos; haben</translation>
    </message>
    <message>
        <source>{key} must be enough for the attacker&apos;s and the defender&apos;s</source>
        <translation>{key} muss für Angreifer und Verteidiger zusammen reichen</translation>
    </message>
    <message numerus="yes">
        <source>{key} must have room for the %n pieces that a side can bring</source>
        <translation>
            <numerusform>{key} muss Platz für %n Figur haben, die eine Seite mitbringen kann</numerusform>
            <numerusform>{key} muss Platz für die %n Figuren haben, die eine Seite mitbringen kann</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a unit that captures or bluffs</source>
        <translation>{key} muss für eine Einheit, die erobert oder blufft, mindestens 1 sein</translation>
    </message>
    <message>
        <source>{key} must number from {least} to {most}</source>
        <translation>{key} muss {least} bis {most} Einträge haben</translation>
    </message>
    <message>
        <source>{key} must be a type that every city can build</source>
        <translation>{key} muss ein Typ sein, den jede Stadt bauen kann</translation>
    </message>
    <message>
        <source>{key} must be on: no game can do without {type}</source>
        <translation>{key} muss an sein: Kein Spiel kommt ohne {type} aus</translation>
    </message>
    <message>
        <source>{key} must leave out forbidden, which nothing enters</source>
        <translation>{key} darf forbidden nicht enthalten, das nichts betritt</translation>
    </message>
    <message>
        <source>{key} must be above 0 for aircraft, and 0 for anything else</source>
        <translation>{key} muss für Flugzeuge über 0 liegen und für alles andere 0 sein</translation>
    </message>
    <message>
        <source>{key} can be 0 only for a base on land, which no city builds</source>
        <translation>{key} darf nur für einen Stützpunkt an Land 0 sein, den keine Stadt baut</translation>
    </message>
    <message>
        <source>{key} must be empty for aircraft</source>
        <translation>{key} muss für Flugzeuge leer sein</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is a carrier or a base itself</source>
        <translation>{key} nennt &apos;{name}&apos;, das selbst ein Träger oder Stützpunkt ist</translation>
    </message>
    <message>
        <source>{key} must name a base, and only for a unit on land</source>
        <translation>{key} muss einen Stützpunkt nennen, und nur bei einer Landeinheit</translation>
    </message>
    <message>
        <source>{key} must be off for a unit that carries others, since a capture uses it up</source>
        <translation>{key} muss bei einer Einheit, die andere trägt, aus sein, da eine Eroberung sie verbraucht</translation>
    </message>
    <message>
        <source>{key} must be empty for a unit that carries others</source>
        <translation>{key} muss bei einer Einheit, die andere trägt, leer sein</translation>
    </message>
    <message>
        <source>{key} must be left out of a city or guard</source>
        <translation>{key} muss bei einer Stadt oder Wache entfallen</translation>
    </message>
    <message>
        <source>{key} must be left out of a city, settlement or guard</source>
        <translation>{key} muss bei einer Stadt, Siedlung oder Wache entfallen</translation>
    </message>
    <message>
        <source>{key} must be left out: no city can build a city or a settlement</source>
        <translation>{key} muss entfallen: Keine Stadt kann eine Stadt oder Siedlung bauen</translation>
    </message>
    <message>
        <source>{key} must be 0: a settlement is unarmed</source>
        <translation>{key} muss 0 sein: Eine Siedlung ist unbewaffnet</translation>
    </message>
    <message>
        <source>{key} must be true of a settlement or a satellite</source>
        <translation>{key} muss für eine Siedlung oder einen Satelliten wahr sein</translation>
    </message>
    <message>
        <source>{key} must be 0 for a type that supplies fuel</source>
        <translation>{key} muss für einen Typ, der Treibstoff liefert, 0 sein</translation>
    </message>
    <message>
        <source>{key} must be 0 for a container</source>
        <translation>{key} muss für einen Container 0 sein</translation>
    </message>
    <message>
        <source>{key} must be left out of a container</source>
        <translation>{key} muss bei einem Container entfallen</translation>
    </message>
    <message>
        <source>{key} must name a type of unit that is fixed</source>
        <translation>{key} muss einen ortsfesten Einheitentyp nennen</translation>
    </message>
    <message>
        <source>{key} must be empty: a type that is used up by its work cannot be a carrier</source>
        <translation>{key} muss leer sein: Ein Typ, den seine Arbeit verbraucht, kann kein Träger sein</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, but a carrier cannot be carried</source>
        <translation>{key} nennt &apos;{name}&apos;, aber ein Träger kann nicht getragen werden</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is fixed</source>
        <translation>{key} nennt &apos;{name}&apos;, das ortsfest ist</translation>
    </message>
    <message>
        <source>{key} must total 100</source>
        <translation>{key} muss zusammen 100 ergeben</translation>
    </message>
    <message>
        <source>{key} must be from 2 to {limit}</source>
        <translation>{key} muss zwischen 2 und {limit} liegen</translation>
    </message>
    <message>
        <source>{key} must have gentle, standard and fierce</source>
        <translation>{key} muss gentle, standard und fierce enthalten</translation>
    </message>
    <message>
        <source>{key} must have exactly one type with the role &apos;{role}&apos;</source>
        <translation>{key} muss genau einen Typ mit der Rolle &apos;{role}&apos; haben</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit that a city can hold</source>
        <translation>{key} nennt &apos;{name}&apos;, das kein Einheitentyp ist, den eine Stadt aufnehmen kann</translation>
    </message>
    <message numerus="yes">
        <source>{key} times the %n guards that a city can have must be at most {limit}</source>
        <translation>
            <numerusform>{key} mal %n Wache, die eine Stadt haben kann, darf höchstens {limit} sein</numerusform>
            <numerusform>{key} mal die %n Wachen, die eine Stadt haben kann, darf höchstens {limit} sein</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must have the rows 1 and 2, and no other</source>
        <translation>{key} muss die Zeilen 1 und 2 haben, und keine andere</translation>
    </message>
    <message>
        <source>{key} must have a type with the role &apos;reactor&apos;</source>
        <translation>{key} muss einen Typ mit der Rolle &apos;reactor&apos; haben</translation>
    </message>
    <message>
        <source>{key} must have at least one row</source>
        <translation>{key} muss mindestens eine Zeile haben</translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a missile</source>
        <translation>{key} muss für eine Rakete mindestens 1 sein</translation>
    </message>
    <message>
        <source>{key} must be printable, with no space at either end</source>
        <translation>{key} muss druckbar sein, ohne Leerzeichen an den Enden</translation>
    </message>
    <message>
        <source>{key} must total from 1 to {limit}</source>
        <translation>{key} muss zusammen 1 bis {limit} ergeben</translation>
    </message>
</context>
<context>
    <name>specs</name>
    <message>
        <source>The block does not fit here: it is {rows} by {columns} cells.</source>
        <translation>Der Block passt hier nicht: Er hat {rows} mal {columns} Zellen.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} muss eine einzelne Textzeile sein.</translation>
    </message>
    <message>
        <source>{key} names {value}, which is not in {table}.</source>
        <translation>{key} nennt {value}, was nicht in {table} steht.</translation>
    </message>
    <message>
        <source>How often, in percent, a row’s type beats a column’s when each side spends the same.</source>
        <translation>Wie oft, in Prozent, der Typ der Zeile den der Spalte schlägt, wenn beide Seiten gleich viel ausgeben.</translation>
    </message>
    <message>
        <source>How often, in percent, one of a row’s type destroys one of a column’s.</source>
        <translation>Wie oft, in Prozent, eine Einheit der Zeile eine der Spalte vernichtet.</translation>
    </message>
    <message>
        <source>Types to match</source>
        <translation>Zu vergleichende Typen</translation>
    </message>
    <message>
        <source>Kind of duel</source>
        <translation>Art des Duells</translation>
    </message>
    <message>
        <source>Results of duels</source>
        <translation>Duellergebnisse</translation>
    </message>
    <message>
        <source>At equal cost</source>
        <translation>Bei gleichen Kosten</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>Eins gegen eins</translation>
    </message>
    <message>
        <source>Prices are in brackets. ▲ and ▼ mark a change.</source>
        <translation>Preise stehen in Klammern. ▲ und ▼ zeigen Änderungen.</translation>
    </message>
    <message>
        <source>{first} cannot be matched against {second}.</source>
        <translation>{first} kann nicht gegen {second} antreten.</translation>
    </message>
    <message>
        <source>{first} beats {second} {now}% of the time.</source>
        <translation>{first} schlägt {second} in {now}&#xa0;% der Fälle.</translation>
    </message>
    <message>
        <source>{now} Under the old rules, {then}%.</source>
        <translation>{now} Nach den alten Regeln: {then}&#xa0;%.</translation>
    </message>
    <message>
        <source>Change {key}</source>
        <translation>{key} ändern</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Regeln (*.toml *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation>TOML (*.toml)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Text to print (*.txt)</source>
        <translation>Text zum Drucken (*.txt)</translation>
    </message>
    <message>
        <source>The rules were not saved</source>
        <translation>Die Regeln wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Unsaved rules</source>
        <translation>Ungespeicherte Regeln</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Änderungen an „{name}“ speichern?</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Regeln öffnen</translation>
    </message>
    <message>
        <source>Open a named set</source>
        <translation>Regelsatz öffnen</translation>
    </message>
    <message>
        <source>Delete a named set</source>
        <translation>Regelsatz löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “{name}” for good? Saved games keep their rules.</source>
        <translation>„{name}“ endgültig löschen? Spielstände behalten ihre Regeln.</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Regeln speichern</translation>
    </message>
    <message>
        <source>A .txt file is only for printing, and cannot be opened again. Use Export.</source>
        <translation>Eine .txt-Datei dient nur zum Drucken und lässt sich nicht wieder öffnen. Nutzen Sie „Exportieren“.</translation>
    </message>
    <message>
        <source>Save as a named set</source>
        <translation>Als Regelsatz speichern</translation>
    </message>
    <message>
        <source>The name under which New Game will offer these rules:</source>
        <translation>Der Name, unter dem „Neues Spiel“ diese Regeln anbietet:</translation>
    </message>
    <message>
        <source>There is a set called “{name}” already.</source>
        <translation>Es gibt schon einen Regelsatz namens „{name}“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The rules were not exported</source>
        <translation>Die Regeln wurden nicht exportiert</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>Regeln exportieren</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Exportiert nach {file}.</translation>
    </message>
    <message>
        <source>The game could not start</source>
        <translation>Das Spiel konnte nicht starten</translation>
    </message>
    <message>
        <source>A game under these rules is starting.</source>
        <translation>Ein Spiel mit diesen Regeln startet.</translation>
    </message>
    <message>
        <source>The rules as they stand are in {file}</source>
        <translation>Der aktuelle Stand der Regeln liegt in {file}</translation>
    </message>
    <message>
        <source>The rules were not opened</source>
        <translation>Die Regeln wurden nicht geöffnet</translation>
    </message>
    <message>
        <source>Saving writes {file} afresh, with every value. Any title, notes and comments in it will be lost, and so will its order of rows and columns.</source>
        <translation>Beim Speichern wird {file} mit allen Werten neu geschrieben. Titel, Notizen und Kommentare darin gehen verloren, ebenso die Reihenfolge der Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Rewrite the spreadsheet?</source>
        <translation>Tabelle neu schreiben?</translation>
    </message>
    <message>
        <source>Save as another file…</source>
        <translation>Als andere Datei speichern…</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>Neu schreiben</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
        <source>The sets that New Game offers:</source>
        <translation>Die Regelsätze, die „Neues Spiel“ anbietet:</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Anhaken</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>As last saved</source>
        <translation>Zuletzt gespeichert</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Computer games</source>
        <translation>Computerpartien</translation>
    </message>
    <message>
        <source>Balance lab</source>
        <translation>Balance-Labor</translation>
    </message>
    <message>
        <source>Old rules</source>
        <translation>Alte Regeln</translation>
    </message>
    <message>
        <source>Typing, Enter or F2</source>
        <translation>Tippen, Eingabe oder F2</translation>
    </message>
    <message>
        <source>Edit a cell. Enter keeps it, and Esc drops it</source>
        <translation>Zelle bearbeiten. Eingabe übernimmt, Esc verwirft</translation>
    </message>
    <message>
        <source>Space, or a click</source>
        <translation>Leertaste oder Klick</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>Haken setzen oder entfernen</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Ziehen oder Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Select a block of cells</source>
        <translation>Zellblock auswählen</translation>
    </message>
    <message>
        <source>Click a column’s title</source>
        <translation>Klick auf einen Spaltentitel</translation>
    </message>
    <message>
        <source>Sort by it</source>
        <translation>Danach sortieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>No set has been saved yet.</source>
        <translation>Es wurde noch kein Regelsatz gespeichert.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a named set…</source>
        <translation>Regelsatz öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save as a named set…</source>
        <translation>Als Regelsatz speichern…</translation>
    </message>
    <message>
        <source>Delete a named set…</source>
        <translation>Regelsatz löschen…</translation>
    </message>
    <message>
        <source>Write every value to a spreadsheet, a text to print or a TOML file</source>
        <translation>Alle Werte in eine Tabelle, einen Drucktext oder eine TOML-Datei schreiben</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Start a game against the computer under these rules</source>
        <translation>Mit diesen Regeln ein Spiel gegen den Computer starten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Put the selected cells back to their defaults</source>
        <translation>Die gewählten Zellen auf ihre Standardwerte zurücksetzen</translation>
    </message>
    <message>
        <source>Revert everything</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Choose the row of a type first.</source>
        <translation>Wählen Sie zuerst die Zeile eines Typs.</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>Klonen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No type has been removed.</source>
        <translation>Es wurde kein Typ entfernt.</translation>
    </message>
    <message>
        <source>Bring back removed types</source>
        <translation>Entfernte Typen zurückholen</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>Nächstes Blatt</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>Voriges Blatt</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Find a row</source>
        <translation>Zeile suchen</translation>
    </message>
    <message>
        <source>There is no problem.</source>
        <translation>Es gibt kein Problem.</translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation>Zum Problem</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>{key}: its price, which follows from the rest.</source>
        <translation>{key}: der Preis, der sich aus dem Übrigen ergibt.</translation>
    </message>
    <message>
        <source>{key}: {help}.</source>
        <translation>{key}: {help}.</translation>
    </message>
    <message>
        <source>{help} It takes {wanted}.</source>
        <translation>{help} Erlaubt: {wanted}.</translation>
    </message>
    <message>
        <source>{help} Type their keys, with spaces between.</source>
        <translation>{help} Geben Sie die Schlüssel durch Leerzeichen getrennt ein.</translation>
    </message>
    <message>
        <source>{help} In files it is {key}.</source>
        <translation>{help} In Dateien: {key}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>{help} Default: {default}</source>
        <translation>{help} Standard: {default}</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (neu)</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>By surface</source>
        <translation>Nach Untergrund</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>What each type costs, and its other figures</source>
        <translation>Was jeder Typ kostet, und seine übrigen Werte</translation>
    </message>
    <message>
        <source>Names and kinds</source>
        <translation>Namen und Arten</translation>
    </message>
    <message>
        <source>What each type is called, and what kind of thing it is</source>
        <translation>Wie jeder Typ heißt und von welcher Art er ist</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>What each type can do</source>
        <translation>Was jeder Typ kann</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The figures that belong to no one type</source>
        <translation>Die Werte, die zu keinem einzelnen Typ gehören</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>The figures in force. Type over one to set it outright; Delete frees it.</source>
        <translation>Die geltenden Werte. Überschreiben legt einen fest; Entf gibt ihn frei.</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Spieler {seat}</translation>
    </message>
    <message>
        <source>Play computer games</source>
        <translation>Computerpartien spielen</translation>
    </message>
    <message>
        <source>In all games</source>
        <translation>In allen Partien</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v von %m Partien</translation>
    </message>
    <message>
        <source>Who won and what was built, under the old rules and the new, will appear here.</source>
        <translation>Hier erscheint, wer nach alten und neuen Regeln siegte und was gebaut wurde.</translation>
    </message>
    <message>
        <source>Games under each</source>
        <translation>Partien je Regelsatz</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>Cancelled. Any figures are of the seeds that were finished.</source>
        <translation>Abgebrochen. Etwaige Werte stammen aus den beendeten Startwerten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Two computer players meet in the same games under each.</source>
        <translation>Zwei Computerspieler bestreiten unter beiden Regeln dieselben Partien.</translation>
    </message>
    <message>
        <source>Finished. A few games show large changes only.</source>
        <translation>Fertig. Wenige Partien zeigen nur große Änderungen.</translation>
    </message>
    <message>
        <source>Won by player {number}</source>
        <translation>Siege von Spieler {number}</translation>
    </message>
    <message>
        <source>Won by the neutrals</source>
        <translation>Siege der Neutralen</translation>
    </message>
    <message>
        <source>Not won by anyone</source>
        <translation>Ohne Sieger</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <source>{name} built</source>
        <translation>{name} gebaut</translation>
    </message>
    <message>
        <source>The rules have changed since these games were played.</source>
        <translation>Die Regeln haben sich seit diesen Partien geändert.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Silhouette</source>
        <translation>&amp;Silhouette</translation>
    </message>
    <message>
        <source>New {name}</source>
        <translation>{name} (neu)</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The last type cannot be removed.</source>
        <translation>Der letzte Typ lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>{name} is removed, and nothing names it now. Undo brings it back.</source>
        <translation>{name} ist entfernt und wird nirgends mehr genannt. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>{name}{mark} – Rules of {game}</source>
        <translation>{name}{mark} – Regeln von {game}</translation>
    </message>
    <message>
        <source>Sheet of rules</source>
        <translation>Regelblatt</translation>
    </message>
    <message>
        <source>These rules load and can be played. Any problem will be listed here.</source>
        <translation>Diese Regeln lassen sich laden und spielen. Etwaige Probleme erscheinen hier.</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Types to list</source>
        <translation>Anzuzeigende Typen</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
</context>
<context>
    <name>staff</name>
    <message>
        <source>A queue holds at most {most} entries.</source>
        <translation>Eine Bauliste fasst höchstens {most} Einträge.</translation>
    </message>
    <message>
        <source>That city cannot build such a type.</source>
        <translation>Diese Stadt kann diesen Typ nicht bauen.</translation>
    </message>
    <message>
        <source>New units of one type can have only one order.</source>
        <translation>Neue Einheiten eines Typs können nur einen Befehl haben.</translation>
    </message>
    <message>
        <source>New units cannot be given that order.</source>
        <translation>Neue Einheiten können diesen Befehl nicht erhalten.</translation>
    </message>
    <message>
        <source>There is no group of that number.</source>
        <translation>Es gibt keine Gruppe mit dieser Nummer.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>New units are in the city already. Choose another place.</source>
        <translation>Neue Einheiten sind ohnehin in der Stadt. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>{city} has no governor.</source>
        <translation>{city} hat keinen Statthalter.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Eroberte Städte</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Verlorene Städte</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Vernichtete Feindeinheiten</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>A patrol needs two different points.</source>
        <translation>Eine Patrouille braucht zwei verschiedene Punkte.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} points.</source>
        <translation>Eine Route hat 1 bis {most} Punkte.</translation>
    </message>
    <message>
        <source>A survey has a radius of 1 to {most}.</source>
        <translation>Eine Sondierung hat einen Radius von 1 bis {most}.</translation>
    </message>
    <message>
        <source>Choose another of your own units to escort.</source>
        <translation>Wählen Sie für das Geleit eine andere Ihrer Einheiten.</translation>
    </message>
    <message>
        <source>Its order is paused already.</source>
        <translation>Der Befehl ist schon pausiert.</translation>
    </message>
    <message>
        <source>It has no order to pause.</source>
        <translation>Es gibt keinen Befehl zum Pausieren.</translation>
    </message>
    <message>
        <source>It has no order to resume.</source>
        <translation>Es gibt keinen Befehl zum Fortsetzen.</translation>
    </message>
</context>
<context>
    <name>tau_seti</name>
    <message>
        <source>End turns until a ship arrives, an enemy is sighted or anything else happens</source>
        <translation>Runden beenden, bis ein Schiff ankommt, ein Feind auftaucht oder sonst etwas geschieht</translation>
    </message>
    <message>
        <source>Fly on</source>
        <translation>Weiterfliegen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up this war? The other side wins.</source>
        <translation>Diesen Krieg aufgeben? Die andere Seite siegt.</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>{ship} needs you</source>
        <translation>{ship} braucht Sie</translation>
    </message>
    <message>
        <source>{ship} is in danger</source>
        <translation>{ship} ist in Gefahr</translation>
    </message>
    <message>
        <source>{ship} needs orders</source>
        <translation>{ship} braucht Befehle</translation>
    </message>
    <message>
        <source>{ship} has a target in range, and no fire order</source>
        <translation>{ship} hat ein Ziel in Reichweite, aber keinen Feuerbefehl</translation>
    </message>
    <message>
        <source>Build your first ships</source>
        <translation>Erste Schiffe bauen</translation>
    </message>
    <message numerus="yes">
        <source>%n ships can fire</source>
        <translation>
            <numerusform>%n Schiff kann feuern</numerusform>
            <numerusform>%n Schiffe können feuern</numerusform>
        </translation>
    </message>
    <message>
        <source>A prize is in reach</source>
        <translation>Eine Prise ist in Reichweite</translation>
    </message>
    <message numerus="yes">
        <source>%n ships need orders</source>
        <translation>
            <numerusform>%n Schiff ohne Befehl</numerusform>
            <numerusform>%n Schiffe ohne Befehl</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {ship} should go, or press Space to let it wait.</source>
        <translation>Klicken Sie, wohin {ship} fliegen soll, oder drücken Sie zum Warten die Leertaste.</translation>
    </message>
    <message>
        <source>Click a line to see to it.</source>
        <translation>Klicken Sie auf eine Zeile, um sie zu erledigen.</translation>
    </message>
    <message>
        <source>&amp;Autoshoot and end turn</source>
        <translation>&amp;Autofeuer und Runde beenden</translation>
    </message>
    <message>
        <source>Click a target, or press [[W]] to autoshoot.</source>
        <translation>Klicken Sie auf ein Ziel, oder drücken Sie [[W]] für Autofeuer.</translation>
    </message>
    <message>
        <source>Click {hulk} to capture it, or press [[T]] and Enter.</source>
        <translation>Klicken Sie zum Kapern auf {hulk}, oder drücken Sie [[T]] und Eingabe.</translation>
    </message>
    <message>
        <source>The other player has orders to give each turn.</source>
        <translation>Der andere Spieler hat jede Runde Befehle zu geben.</translation>
    </message>
    <message>
        <source>No ship is on its way anywhere.</source>
        <translation>Kein Schiff ist unterwegs.</translation>
    </message>
    <message>
        <source>Point at an enemy ship, or at the enemy star base.</source>
        <translation>Zeigen Sie auf ein Feindschiff oder die feindliche Sternbasis.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n targets here: click again for the next</source>
        <translation>
            <numerusform>%n Ziel hier: erneuter Klick für das nächste</numerusform>
            <numerusform>eines von %n Zielen hier: erneuter Klick für das nächste</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a ship.</source>
        <translation>Zeigen Sie auf ein Schiff.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n here: click again for the next</source>
        <translation>
            <numerusform>eines von %n hier: erneuter Klick für das nächste</numerusform>
            <numerusform>eines von %n hier: erneuter Klick für das nächste</numerusform>
        </translation>
    </message>
    <message>
        <source>click for them all, and again for each in turn</source>
        <translation>ein Klick wählt alle, weitere jedes der Reihe nach</translation>
    </message>
    <message>
        <source>Base {number}</source>
        <translation>Basis {number}</translation>
    </message>
    <message>
        <source>rally point</source>
        <translation>Sammelpunkt</translation>
    </message>
    <message>
        <source>can stop here</source>
        <translation>kann hier halten</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>Zündung</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>MAXA</source>
        <translation>MAXA</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Ship designer</source>
        <translation>Schiffsdesigner</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Klasse anlegen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Without a reactor nothing aboard works.</source>
        <translation>Ohne Reaktor funktioniert nichts an Bord.</translation>
    </message>
    <message>
        <source>Without an engine it must be towed.</source>
        <translation>Ohne Triebwerk muss es geschleppt werden.</translation>
    </message>
    <message numerus="yes">
        <source>It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.</source>
        <translation>
            <numerusform>Es durchquert einen Quadranten in %n Runde. Klassen sind endgültig; Sie haben {used} von {most}.</numerusform>
            <numerusform>Es durchquert einen Quadranten in %n Runden. Klassen sind endgültig; Sie haben {used} von {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>One powers the whole ship</source>
        <translation>Einer versorgt das ganze Schiff</translation>
    </message>
    <message>
        <source>Raises MAXA</source>
        <translation>Erhöht MAXA</translation>
    </message>
    <message>
        <source>Sees {range}; one is enough</source>
        <translation>Sieht {range} weit; einer genügt</translation>
    </message>
    <message>
        <source>{chance}% to stop a laser</source>
        <translation>Stoppt Laser zu {chance}&#xa0;%</translation>
    </message>
    <message>
        <source>{chance}% to weaken a missile</source>
        <translation>Schwächt Raketen zu {chance}&#xa0;%</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}</source>
        <translation>Reichweite {range}, Schaden {damage}</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}, {rounds} rounds</source>
        <translation>Reichweite {range}, Schaden {damage}, {rounds} Schuss</translation>
    </message>
    <message>
        <source>Soaks up hits, unharmed</source>
        <translation>Schluckt Treffer unbeschadet</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>At most {most}</source>
        <translation>Höchstens {most}</translation>
    </message>
    <message>
        <source>{figure} each</source>
        <translation>je {figure}</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startklasse</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Library of designs</source>
        <translation>Entwurfsbibliothek</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>RU</source>
        <translation>RU</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>&amp;Keep in library</source>
        <translation>In &amp;Bibliothek ablegen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>The library cannot be used, and is left as it is. {cause}</source>
        <translation>Die Bibliothek ist nicht nutzbar und bleibt unverändert. {cause}</translation>
    </message>
    <message>
        <source>The library has another design called {name}. Replace it?</source>
        <translation>Die Bibliothek enthält schon einen Entwurf namens {name}. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>These rules do not allow {name}. {cause}</source>
        <translation>Diese Regeln erlauben {name} nicht. {cause}</translation>
    </message>
    <message>
        <source>Remove {name} from the library for good?</source>
        <translation>{name} endgültig aus der Bibliothek entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Trial duel against</source>
        <translation>Probeduell gegen</translation>
    </message>
    <message>
        <source>Fleets of about equal &amp;cost</source>
        <translation>Flotten etwa gleicher &amp;Kosten</translation>
    </message>
    <message>
        <source>One of the duels is told here, volley by volley.</source>
        <translation>Hier wird eines der Duelle Salve für Salve geschildert.</translation>
    </message>
    <message>
        <source>It cannot fight without a reactor.</source>
        <translation>Ohne Reaktor kann es nicht kämpfen.</translation>
    </message>
    <message numerus="yes">
        <source>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.</source>
        <translation>
            <numerusform>{ours} gegen {theirs}: {wins} gewonnen, {losses} verloren, {draws} unentschieden in %n Duell.</numerusform>
            <numerusform>{ours} gegen {theirs}: {wins} gewonnen, {losses} verloren, {draws} unentschieden in %n Duellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Theirs: {fire}</source>
        <translation>Gegner: {fire}</translation>
    </message>
    <message>
        <source>Yours: {fire}</source>
        <translation>Sie: {fire}</translation>
    </message>
    <message>
        <source>hulk</source>
        <translation>Wrack</translation>
    </message>
    <message>
        <source>&amp;Yard</source>
        <translation>Wer&amp;ft</translation>
    </message>
    <message>
        <source>Design starships, and fly them under Newton’s laws.</source>
        <translation>Raumschiffe entwerfen und nach Newtons Gesetzen fliegen.</translation>
    </message>
    <message>
        <source>The manual of the original Battles of Tau Seti names no author.</source>
        <translation>Das Handbuch des originalen Battles of Tau Seti nennt keinen Autor.</translation>
    </message>
    <message>
        <source>You against the computer at level 1</source>
        <translation>Sie gegen den Computer auf Stufe 1</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <translation>Reparaturbasen</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Modules repaired a turn</source>
        <translation>Reparierte Module pro Runde</translation>
    </message>
    <message>
        <source>Siege: a star base yields few VP a turn</source>
        <translation>Belagerung: Eine Sternbasis bringt pro Runde wenige VP</translation>
    </message>
    <message>
        <source>The computer’s point defence goes by its level</source>
        <translation>Die Nahabwehr des Computers richtet sich nach seiner Stufe</translation>
    </message>
    <message>
        <source>Income ×</source>
        <translation>Einkommen ×</translation>
    </message>
    <message>
        <source>Computer: easy (level 1)</source>
        <translation>Computer: leicht (Stufe 1)</translation>
    </message>
    <message>
        <source>Computer: normal (level 5)</source>
        <translation>Computer: normal (Stufe 5)</translation>
    </message>
    <message>
        <source>Computer: hard (level 9)</source>
        <translation>Computer: schwer (Stufe 9)</translation>
    </message>
    <message>
        <source>Computer: level {level}</source>
        <translation>Computer: Stufe {level}</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Werft</translation>
    </message>
    <message>
        <source>Buy ships and armies</source>
        <translation>Schiffe und Armeen kaufen</translation>
    </message>
    <message>
        <source>Design a class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Replay the last turn</source>
        <translation>Letzte Runde erneut abspielen</translation>
    </message>
    <message>
        <source>No turn has been played yet.</source>
        <translation>Es wurde noch keine Runde gespielt.</translation>
    </message>
    <message>
        <source>Animation is off, in the View menu. The battle log ([[F6]]) has every shot.</source>
        <translation>Animationen sind im Menü „Ansicht“ abgeschaltet. Das Kampfprotokoll ([[F6]]) enthält jeden Schuss.</translation>
    </message>
    <message>
        <source>&amp;Fire</source>
        <translation>Fe&amp;uer</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Marken</translation>
    </message>
    <message>
        <source>No enemy is in range of a weapon that is ready.</source>
        <translation>Kein Feind ist in Reichweite einer bereiten Waffe.</translation>
    </message>
    <message>
        <source>Pick a target for all weapons; press again for each type in turn</source>
        <translation>Ein Ziel für alle Waffen wählen; erneut drücken für jeden Typ einzeln</translation>
    </message>
    <message>
        <source>Autoshoot: random targets in range, for the selected ships</source>
        <translation>Autofeuer: zufällige Ziele in Reichweite, für die gewählten Schiffe</translation>
    </message>
    <message>
        <source>Autoshoot</source>
        <translation>Autofeuer</translation>
    </message>
    <message>
        <source>Sector fire</source>
        <translation>Sektorfeuer</translation>
    </message>
    <message>
        <source>Autoshoot for the sector under the cursor, or the selected ship’s</source>
        <translation>Autofeuer für den Sektor unter dem Cursor oder den des gewählten Schiffs</translation>
    </message>
    <message>
        <source>Fleet fire</source>
        <translation>Flottenfeuer</translation>
    </message>
    <message>
        <source>Autoshoot for the whole fleet; again, and the whole fleet holds its fire</source>
        <translation>Autofeuer für die ganze Flotte; erneut: Die ganze Flotte stellt das Feuer ein</translation>
    </message>
    <message>
        <source>It has no fire order.</source>
        <translation>Es hat keinen Feuerbefehl.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Feuerpause</translation>
    </message>
    <message>
        <source>Put the next free mark on the ship pointed at, inspected or selected, or take it off</source>
        <translation>Die nächste freie Marke auf das angezeigte, untersuchte oder gewählte Schiff setzen oder sie entfernen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Fire on the enemy star base</source>
        <translation>Auf die feindliche Sternbasis feuern</translation>
    </message>
    <message>
        <source>Fire on mark {number}, or pick the friend that has it</source>
        <translation>Auf Marke {number} feuern oder das eigene Schiff mit ihr wählen</translation>
    </message>
    <message>
        <source>Put mark {number} on a ship</source>
        <translation>Marke {number} auf ein Schiff setzen</translation>
    </message>
    <message>
        <source>all weapons</source>
        <translation>alle Waffen</translation>
    </message>
    <message>
        <source>Target for {weapons}: click, or press Enter. [[N]]: next target. [[F]]: next weapon.</source>
        <translation>Ziel für {weapons}: Klick oder Eingabe. [[N]]: nächstes Ziel. [[F]]: nächste Waffe.</translation>
    </message>
    <message>
        <source>The fire already ordered should be enough.</source>
        <translation>Das bereits befohlene Feuer sollte genügen.</translation>
    </message>
    <message>
        <source>No ship in sight has mark {number}.</source>
        <translation>Kein Schiff in Sicht trägt Marke {number}.</translation>
    </message>
    <message>
        <source>Point at a ship, or select one, to mark it.</source>
        <translation>Zeigen Sie auf ein Schiff oder wählen Sie eines, um es zu markieren.</translation>
    </message>
    <message>
        <source>Every mark is in use: Alt and a number moves one to {ship}.</source>
        <translation>Alle Marken sind vergeben: Alt und eine Ziffer versetzt eine auf {ship}.</translation>
    </message>
    <message>
        <source>There is no other ship near.</source>
        <translation>Kein anderes Schiff ist in der Nähe.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Fliegen nach</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Schub geben</translation>
    </message>
    <message>
        <source>Type an address, or a percent and a bearing</source>
        <translation>Koordinaten oder Prozentwert und Peilung eingeben</translation>
    </message>
    <message>
        <source>Type order…</source>
        <translation>Eintippen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>It has no move order.</source>
        <translation>Es hat keinen Flugbefehl.</translation>
    </message>
    <message>
        <source>Cut engines</source>
        <translation>Schub aus</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Anschließen</translation>
    </message>
    <message>
        <source>Join: follow a leader in formation</source>
        <translation>Anschließen: einem Führungsschiff in Formation folgen</translation>
    </message>
    <message>
        <source>Tow, capture</source>
        <translation>Schleppen, kapern</translation>
    </message>
    <message>
        <source>Tow a friend, or capture an enemy that has no working reactor</source>
        <translation>Ein eigenes Schiff schleppen oder ein feindliches ohne intakten Reaktor kapern</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Loswerfen</translation>
    </message>
    <message>
        <source>There is no army of yours on a base in this sector.</source>
        <translation>Auf keiner Basis in diesem Sektor steht eine Ihrer Armeen.</translation>
    </message>
    <message>
        <source>Load armies</source>
        <translation>Armeen laden</translation>
    </message>
    <message>
        <source>It carries no army.</source>
        <translation>Es hat keine Armee an Bord.</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Entladen</translation>
    </message>
    <message>
        <source>Click where to fly, or use the arrows and Enter. [[N]] goes to the next base.</source>
        <translation>Klicken Sie auf das Flugziel, oder nutzen Sie Pfeiltasten und Eingabe. [[N]] springt zur nächsten Basis.</translation>
    </message>
    <message>
        <source>Click the leader, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Klicken Sie auf das Führungsschiff, oder drücken Sie Eingabe. [[N]] springt zum nächsten Schiff.</translation>
    </message>
    <message>
        <source>Click the ship to tow, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Klicken Sie auf das zu schleppende Schiff, oder drücken Sie Eingabe. [[N]] springt zum nächsten Schiff.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>Fly to within range of {base}</source>
        <translation>In Schussweite fliegen: {base}</translation>
    </message>
    <message>
        <source>Fly to {base}</source>
        <translation>Flug: {base}</translation>
    </message>
    <message>
        <source>Fly to {address}</source>
        <translation>Nach {address} fliegen</translation>
    </message>
    <message>
        <source>{ship} is there, or bound there: they may collide</source>
        <translation>{ship} ist dort oder fliegt dorthin: Kollisionsgefahr</translation>
    </message>
    <message>
        <source>at the pace of {ship}: Shift+click hurries</source>
        <translation>im Tempo von {ship}: Umschalt+Klick drängt zur Eile</translation>
    </message>
    <message numerus="yes">
        <source>%n ships will wait until the way is clear</source>
        <translation>
            <numerusform>%n Schiff wartet, bis der Weg frei ist</numerusform>
            <numerusform>%n Schiffe warten, bis der Weg frei ist</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrust at {percent}% on bearing {bearing}</source>
        <translation>{percent}&#xa0;% Schub auf Peilung {bearing}</translation>
    </message>
    <message>
        <source>next turn: {motion}</source>
        <translation>nächste Runde: {motion}</translation>
    </message>
    <message>
        <source>too slow to be sure of keeping formation: {ships}</source>
        <translation>zu langsam, um sicher die Formation zu halten: {ships}</translation>
    </message>
    <message numerus="yes">
        <source>{ship} arrives %n turns early</source>
        <translation>
            <numerusform>{ship} kommt %n Runde früher an</numerusform>
            <numerusform>{ship} kommt %n Runden früher an</numerusform>
        </translation>
    </message>
    <message>
        <source>No selected ship has a weapon ready.</source>
        <translation>Kein gewähltes Schiff hat eine Waffe bereit.</translation>
    </message>
    <message>
        <source>Fire on {target}</source>
        <translation>Auf {target} feuern</translation>
    </message>
    <message>
        <source>{count} {weapon}: {effect}</source>
        <translation>{count} {weapon}: {effect}</translation>
    </message>
    <message>
        <source>chance of leaving it a hulk: {chance}</source>
        <translation>Chance, es zum Wrack zu schießen: {chance}</translation>
    </message>
    <message>
        <source>the fire already ordered on it should be enough</source>
        <translation>das bereits darauf befohlene Feuer sollte genügen</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are kept back: Shift+click adds them</source>
        <translation>
            <numerusform>%n Rakete wird zurückgehalten: Umschalt+Klick nimmt sie dazu</numerusform>
            <numerusform>%n Raketen werden zurückgehalten: Umschalt+Klick nimmt sie dazu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are likely to be wasted</source>
        <translation>
            <numerusform>%n Rakete wird wohl vergeudet</numerusform>
            <numerusform>%n Raketen werden wohl vergeudet</numerusform>
        </translation>
    </message>
    <message>
        <source>under siege it yields at most {limit} VP a turn</source>
        <translation>bei Belagerung bringt sie höchstens {limit} VP pro Runde</translation>
    </message>
    <message>
        <source>Follow {ship} in formation</source>
        <translation>{ship} in Formation folgen</translation>
    </message>
    <message>
        <source>Capture {ship}</source>
        <translation>{ship} kapern</translation>
    </message>
    <message>
        <source>it is yours this turn if it has no working reactor</source>
        <translation>ohne intakten Reaktor gehört es in dieser Runde Ihnen</translation>
    </message>
    <message>
        <source>Take {ship} in tow</source>
        <translation>{ship} in Schlepp nehmen</translation>
    </message>
    <message>
        <source>its engines idle, and its mass slows the tower</source>
        <translation>seine Triebwerke ruhen, und seine Masse bremst den Schlepper</translation>
    </message>
    <message>
        <source>{hulk} drifts too fast to wait for. Match its {motion} by thrust.</source>
        <translation>{hulk} treibt zu schnell, um darauf zu warten. Gleichen Sie sich per Schub an: {motion}.</translation>
    </message>
    <message>
        <source>{ship} cannot catch {hulk} in time.</source>
        <translation>{ship} kann {hulk} nicht rechtzeitig einholen.</translation>
    </message>
    <message>
        <source>Send {ship} to meet {hulk}</source>
        <translation>{ship} zu {hulk} schicken</translation>
    </message>
    <message>
        <source>it can be captured there if it has no working reactor</source>
        <translation>ohne intakten Reaktor lässt es sich dort kapern</translation>
    </message>
    <message>
        <source>Point at another of your ships.</source>
        <translation>Zeigen Sie auf ein anderes Ihrer Schiffe.</translation>
    </message>
    <message>
        <source>Next ship; or, while an order waits for one, the next target</source>
        <translation>Nächstes Schiff; oder das nächste Ziel, solange ein Befehl auf eines wartet</translation>
    </message>
    <message>
        <source>Next ship</source>
        <translation>Nächstes Schiff</translation>
    </message>
    <message>
        <source>Previous ship</source>
        <translation>Voriges Schiff</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Sein Führungsschiff</translation>
    </message>
    <message>
        <source>Select the ships in this sector</source>
        <translation>Schiffe in diesem Sektor wählen</translation>
    </message>
    <message>
        <source>Select all ships</source>
        <translation>Alle Schiffe wählen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>Your star base</source>
        <translation>Ihre Sternbasis</translation>
    </message>
    <message>
        <source>Zoom to the quadrant, then the sector</source>
        <translation>Auf den Quadranten, dann den Sektor zoomen</translation>
    </message>
    <message>
        <source>Zoom out by one grid</source>
        <translation>Ein Raster herauszoomen</translation>
    </message>
    <message>
        <source>You have no ships.</source>
        <translation>Sie haben keine Schiffe.</translation>
    </message>
    <message>
        <source>No selected ship follows a leader.</source>
        <translation>Kein gewähltes Schiff folgt einem Führungsschiff.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it still has a working reactor.</source>
        <translation>{ship} konnte {target} nicht entern: Ein Reaktor arbeitet noch.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it is in tow.</source>
        <translation>{ship} konnte {target} nicht entern: Es ist im Schlepp.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: the fleet is full.</source>
        <translation>{ship} konnte {target} nicht entern: Die Flotte ist voll.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: there is no room for its class.</source>
        <translation>{ship} konnte {target} nicht entern: kein Platz für dessen Klasse.</translation>
    </message>
    <message>
        <source>{ship} has arrived at {address}.</source>
        <translation>{ship} ist bei {address} angekommen.</translation>
    </message>
    <message>
        <source>{ship} has stopped at {address}.</source>
        <translation>{ship} hat bei {address} gestoppt.</translation>
    </message>
    <message>
        <source>{ship} has no thrust left, and its move order has lapsed.</source>
        <translation>{ship} hat keinen Schub mehr; der Flugbefehl ist verfallen.</translation>
    </message>
    <message>
        <source>{ship} could not keep up, and has left its formation.</source>
        <translation>{ship} konnte nicht mithalten und hat die Formation verlassen.</translation>
    </message>
    <message>
        <source>{ship} has lost its leader.</source>
        <translation>{ship} hat das Führungsschiff verloren.</translation>
    </message>
    <message>
        <source>{enemy} has come within {distance}</source>
        <translation>{enemy} hat sich auf {distance} genähert</translation>
    </message>
    <message>
        <source>it is under fire</source>
        <translation>es steht unter Beschuss</translation>
    </message>
    <message>
        <source>it has no thrust</source>
        <translation>es hat keinen Schub</translation>
    </message>
    <message>
        <source>the ship that it escorted is lost</source>
        <translation>das geleitete Schiff ist verloren</translation>
    </message>
    <message>
        <source>the base is blockaded or full, or the RU have run out</source>
        <translation>die Basis ist blockiert oder voll, oder die RU sind aufgebraucht</translation>
    </message>
    <message>
        <source>Your {army} was destroyed in ground combat.</source>
        <translation>Ihre Armee {army} wurde im Bodenkampf vernichtet.</translation>
    </message>
    <message>
        <source>Your {army} died with its ship’s last reactor.</source>
        <translation>Ihre Armee {army} starb mit dem letzten Reaktor ihres Schiffs.</translation>
    </message>
    <message>
        <source>Your {army} was lost with its ship.</source>
        <translation>Ihre Armee {army} ging mit ihrem Schiff verloren.</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runde {turn}</translation>
    </message>
    <message>
        <source>{firer} fired {count} {weapon} at {harm}.</source>
        <translation>{firer} feuerte {count} {weapon} auf {harm}.</translation>
    </message>
    <message>
        <source>{firer} hit {base} with {count} {weapon}: {points} VP, making {total}.</source>
        <translation>{firer} traf {base} mit {count} {weapon}: {points} VP, insgesamt {total}.</translation>
    </message>
    <message>
        <source>A G Bomb went off at {address}, and caught {harms}.</source>
        <translation>Eine G-Bombe explodierte bei {address} und erfasste {harms}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Ground combat on {base}: your armies lost {own} ER, and theirs {enemy}.</source>
        <translation>Bodenkampf, {base}: Ihre Armeen verloren {own} ER, die feindlichen {enemy}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships}.</source>
        <translation>Eine Kollision bei {address} zerstörte {ships}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships} and hit {harm}.</source>
        <translation>Eine Kollision bei {address} zerstörte {ships} und traf {harm}.</translation>
    </message>
    <message>
        <source>{ship} was launched.</source>
        <translation>{ship} ist vom Stapel gelaufen.</translation>
    </message>
    <message>
        <source>{hulk} was captured by {captor}.</source>
        <translation>{hulk} wurde von {captor} gekapert.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}. You can build its class.</source>
        <translation>{captor} kaperte {hulk}, jetzt {prize}. Sie können diese Klasse nun bauen.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}.</source>
        <translation>{captor} kaperte {hulk}, jetzt {prize}.</translation>
    </message>
    <message>
        <source>{ship} left the map, and is lost.</source>
        <translation>{ship} hat die Karte verlassen und ist verloren.</translation>
    </message>
    <message>
        <source>{ship} took on missiles.</source>
        <translation>{ship} hat Raketen geladen.</translation>
    </message>
    <message>
        <source>{ship} had {modules} repaired for {cost} RU.</source>
        <translation>{ship}: {modules} für {cost} RU repariert.</translation>
    </message>
    <message>
        <source>Enemy in sight: {ships}.</source>
        <translation>Feind in Sicht: {ships}.</translation>
    </message>
    <message>
        <source>{ship}, on watch, reports: {why}.</source>
        <translation>{ship} meldet von der Wache: {why}.</translation>
    </message>
    <message>
        <source>{ship} has broken off ({duty}): {why}.</source>
        <translation>{ship} hat abgebrochen ({duty}): {why}.</translation>
    </message>
    <message>
        <source>{army} was raised on your star base.</source>
        <translation>{army} wurde auf Ihrer Sternbasis aufgestellt.</translation>
    </message>
    <message>
        <source>You now own {base}.</source>
        <translation>Sie besitzen jetzt {base}.</translation>
    </message>
    <message>
        <source>You no longer own {base}.</source>
        <translation>Sie besitzen {base} nicht mehr.</translation>
    </message>
    <message>
        <source>The enemy no longer owns {base}.</source>
        <translation>Der Feind besitzt {base} nicht mehr.</translation>
    </message>
    <message>
        <source>The enemy now owns {base}.</source>
        <translation>Der Feind besitzt jetzt {base}.</translation>
    </message>
    <message>
        <source>No repairs at your star base: a powered enemy is in its quadrant.</source>
        <translation>Keine Reparaturen an Ihrer Sternbasis: Ein Feind mit Energie ist in ihrem Quadranten.</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, now a hulk)</source>
        <translation>{ship} ({disabled} ausgefallen, jetzt ein Wrack)</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, {left} left)</source>
        <translation>{ship} ({disabled} ausgefallen, {left} übrig)</translation>
    </message>
    <message>
        <source>modules lost: theirs {dealt}, yours {taken}</source>
        <translation>verlorene Module: Feind {dealt}, Sie {taken}</translation>
    </message>
    <message numerus="yes">
        <source>%n ships of yours lost all power</source>
        <translation>
            <numerusform>%n Ihrer Schiffe verlor alle Energie</numerusform>
            <numerusform>%n Ihrer Schiffe verloren alle Energie</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} scored {points} VP</source>
        <translation>{side} erzielte {points} VP</translation>
    </message>
    <message>
        <source>{news}. [[V]] replays the turn.</source>
        <translation>{news}. [[V]] spielt die Runde erneut ab.</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, a friend</source>
        <translation>Marke {number}: {ship}, eigenes Schiff</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, out of range</source>
        <translation>Marke {number}: {ship}, außer Reichweite</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, in range</source>
        <translation>Marke {number}: {ship}, in Reichweite</translation>
    </message>
    <message>
        <source>Mark {number} is not in use. [[D]] marks a ship.</source>
        <translation>Marke {number} ist frei. [[D]] markiert ein Schiff.</translation>
    </message>
    <message>
        <source>Marks: [[D]] puts one on a ship, and its number then fires on it.</source>
        <translation>Marken: [[D]] setzt eine auf ein Schiff, ihre Ziffer feuert dann darauf.</translation>
    </message>
    <message>
        <source>Select an armed ship, and its weapons and their targets appear here.</source>
        <translation>Wählen Sie ein bewaffnetes Schiff, dann erscheinen hier seine Waffen und deren Ziele.</translation>
    </message>
    <message>
        <source>Pick its target on the map</source>
        <translation>Ziel auf der Karte wählen</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}</source>
        <translation>{code}: {ready} bereit, Weite {range}</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}, {rounds} left</source>
        <translation>{code}: {ready} bereit, Weite {range}, noch {rounds}</translation>
    </message>
    <message>
        <source>No target in range</source>
        <translation>Kein Ziel in Reichweite</translation>
    </message>
    <message>
        <source>None can fire</source>
        <translation>Keine kann feuern</translation>
    </message>
    <message>
        <source>{target}, {distance} away</source>
        <translation>{target}, {distance} entfernt</translation>
    </message>
    <message>
        <source>Several targets</source>
        <translation>Mehrere Ziele</translation>
    </message>
    <message>
        <source>marks in reach: {marks}</source>
        <translation>Marken in Reichweite: {marks}</translation>
    </message>
    <message>
        <source>expect {effect}</source>
        <translation>erwartet: {effect}</translation>
    </message>
    <message numerus="yes">
        <source>expect {effect}; %n missiles are likely to be wasted</source>
        <translation>
            <numerusform>erwartet: {effect}; %n Rakete wird wohl vergeudet</numerusform>
            <numerusform>erwartet: {effect}; %n Raketen werden wohl vergeudet</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Gruppe {number}</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Select some ships, and press [[Ctrl+K]] to name them as a group.</source>
        <translation>Wählen Sie Schiffe, und drücken Sie [[Ctrl+K]], um sie als Gruppe zu benennen.</translation>
    </message>
    <message>
        <source>You have no groups. [[Ctrl+K]] makes one of the selected ships.</source>
        <translation>Sie haben keine Gruppen. [[Ctrl+K]] bildet eine aus den gewählten Schiffen.</translation>
    </message>
    <message>
        <source>Name the selected ships as a group…</source>
        <translation>Gewählte Schiffe als Gruppe benennen…</translation>
    </message>
    <message>
        <source>The name of another group adds them to it</source>
        <translation>Der Name einer anderen Gruppe fügt sie dieser hinzu</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Nächste Gruppe</translation>
    </message>
    <message>
        <source>Dissolve the group</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message numerus="yes">
        <source>You have %n groups: dissolve one first.</source>
        <translation>
            <numerusform>Sie haben %n Gruppe: Lösen Sie zuerst eine auf.</numerusform>
            <numerusform>Sie haben %n Gruppen: Lösen Sie zuerst eine auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a group first.</source>
        <translation>Wählen Sie zuerst eine Gruppe.</translation>
    </message>
    <message>
        <source>Right-click a ship or a base, or put the cursor on it and press [[I]]. What you know of it appears here.</source>
        <translation>Klicken Sie mit rechts auf ein Schiff oder eine Basis, oder setzen Sie den Cursor darauf und drücken Sie [[I]]. Hier erscheint, was Sie darüber wissen.</translation>
    </message>
    <message>
        <source>{left} of {full} modules undamaged</source>
        <translation>{left} von {full} Modulen intakt</translation>
    </message>
    <message>
        <source>ER is an army’s efficiency rating: its strength, out of 100.</source>
        <translation>ER ist der Effizienzwert einer Armee: ihre Stärke, von 100.</translation>
    </message>
    <message>
        <source>An address, such as 54 22 54, is the row and column of a quadrant, a sector and a location.</source>
        <translation>Eine Adresse wie 54 22 54 nennt Zeile und Spalte eines Quadranten, eines Sektors und einer Position.</translation>
    </message>
    <message>
        <source>{address}, {motion}</source>
        <translation>{address}, {motion}</translation>
    </message>
    <message>
        <source>It has mark {number}.</source>
        <translation>Es trägt Marke {number}.</translation>
    </message>
    <message>
        <source>It looks like a class that you know: {modules}.</source>
        <translation>Es ähnelt einer Ihnen bekannten Klasse: {modules}.</translation>
    </message>
    <message>
        <source>It seems to be a hulk. Select a ship and click it, to go and capture it.</source>
        <translation>Es scheint ein Wrack zu sein. Wählen Sie ein Schiff und klicken Sie das Wrack an, um es zu kapern.</translation>
    </message>
    <message>
        <source>No scanner can tell whether its reactors work.</source>
        <translation>Kein Scanner erkennt, ob seine Reaktoren arbeiten.</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ihre Seite</translation>
    </message>
    <message>
        <source>The enemy’s side</source>
        <translation>Feindliche Seite</translation>
    </message>
    <message>
        <source>Each shot at it scores {each} VP. You have {points} of {goal}.</source>
        <translation>Jeder Schuss darauf bringt {each} VP. Sie haben {points} von {goal}.</translation>
    </message>
    <message>
        <source>Ships are launched here, and mended while at rest in its sector.</source>
        <translation>Hier laufen Schiffe vom Stapel und werden repariert, solange sie im Sektor stillliegen.</translation>
    </message>
    <message>
        <source>Owner and armies: ? Scan it, or land an army on it, to know.</source>
        <translation>Besitzer und Armeen: ? Scannen Sie die Basis, oder landen Sie eine Armee darauf.</translation>
    </message>
    <message>
        <source>Nobody owns it. To own it you need an army on it, no enemy army, and no powered enemy in its quadrant.</source>
        <translation>Sie gehört niemandem. Für den Besitz brauchen Sie dort eine Armee, keine Feindarmee und keinen Feind mit Energie im Quadranten.</translation>
    </message>
    <message>
        <source>{side} owns it.</source>
        <translation>Sie gehört {side}.</translation>
    </message>
    <message>
        <source>{actual} modules, of {expected} expected</source>
        <translation>{actual} Module, {expected} erwartet</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>up to {modules}</source>
        <translation>bis zu {modules}</translation>
    </message>
    <message>
        <source>{disabled} disabled by {count} {weapon}</source>
        <translation>{disabled} ausgefallen durch {count} {weapon}</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>The ship’s number</source>
        <translation>Die Nummer des Schiffs</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Seine Klasse</translation>
    </message>
    <message>
        <source>Row and column of its quadrant, sector and location</source>
        <translation>Zeile und Spalte von Quadrant, Sektor und Position</translation>
    </message>
    <message>
        <source>Crs</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Course: 000 is up and 090 is right</source>
        <translation>Kurs: 000 ist oben, 090 ist rechts</translation>
    </message>
    <message>
        <source>Spd</source>
        <translation>Tmp</translation>
    </message>
    <message>
        <source>Speed, in locations a turn</source>
        <translation>Tempo in Positionen pro Runde</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Armies aboard</source>
        <translation>Armeen an Bord</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>MG</translation>
    </message>
    <message>
        <source>Total modules</source>
        <translation>Module gesamt</translation>
    </message>
    <message>
        <source>DM</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Damaged modules</source>
        <translation>Module beschädigt</translation>
    </message>
    <message>
        <source>DE</source>
        <translation>ZQ</translation>
    </message>
    <message>
        <source>The quadrant of its destination</source>
        <translation>Sein Zielquadrant</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Whether it has a working reactor</source>
        <translation>Ob es einen intakten Reaktor hat</translation>
    </message>
    <message>
        <source>Emy</source>
        <translation>Fnd</translation>
    </message>
    <message>
        <source>Whether an enemy is in range of its weapons</source>
        <translation>Ob ein Feind in Reichweite seiner Waffen ist</translation>
    </message>
    <message>
        <source>W</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Whether it has an order to fire</source>
        <translation>Ob es einen Feuerbefehl hat</translation>
    </message>
    <message>
        <source>Mov</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Its move order: MVT, ACC, STP or FLL</source>
        <translation>Sein Flugbefehl: MVT, ACC, STP oder FLL</translation>
    </message>
    <message>
        <source>Rep</source>
        <translation>Rep</translation>
    </message>
    <message>
        <source>Whether it is being repaired</source>
        <translation>Ob es gerade repariert wird</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Mrk</translation>
    </message>
    <message>
        <source>Its mark</source>
        <translation>Seine Marke</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Point at a row for what its flags mean</source>
        <translation>Zeigen Sie auf eine Zeile, um ihre Statuszeichen erklärt zu sehen</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>J</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The ships that you buy are listed here.</source>
        <translation>Hier erscheinen die Schiffe, die Sie kaufen.</translation>
    </message>
    <message>
        <source>{used} of your {most} class slots are taken. [[Y]] opens the designer.</source>
        <translation>{used} Ihrer {most} Klassenplätze sind belegt. [[Y]] öffnet den Designer.</translation>
    </message>
    <message>
        <source>Point at the place, and click or press Enter.</source>
        <translation>Zeigen Sie auf den Ort, und klicken Sie oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The enemy ships that your scanners see are listed here.</source>
        <translation>Hier erscheinen die Feindschiffe, die Ihre Scanner sehen.</translation>
    </message>
    <message>
        <source>Shift or Ctrl selects several, to order them together.</source>
        <translation>Mit Umschalt oder Strg wählen Sie mehrere für gemeinsame Befehle.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>ER</source>
        <translation>ER</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>The armies that you buy are listed here.</source>
        <translation>Hier erscheinen die Armeen, die Sie kaufen.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Quadrant</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Ihre Armeen</translation>
    </message>
    <message>
        <source>Enemy armies</source>
        <translation>Feindarmeen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>A ? stands until you scan a base, or land an army on it.</source>
        <translation>Ein ? bleibt, bis Sie die Basis scannen oder eine Armee darauf landen.</translation>
    </message>
    <message>
        <source>Battle log</source>
        <translation>Kampfprotokoll</translation>
    </message>
    <message>
        <source>Firer</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Abgewehrt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Each volley, blast, collision and army’s shot is listed here, the latest first.</source>
        <translation>Hier erscheint jede Salve, Explosion, Kollision und jeder Schuss einer Armee, das Neueste zuerst.</translation>
    </message>
    <message>
        <source>Met: by shields or point defence. Lost and left: modules, or an army’s ER.</source>
        <translation>Abgewehrt: durch Schilde oder Nahabwehr. Verloren und Rest: Module oder ER einer Armee.</translation>
    </message>
    <message>
        <source>Hulk</source>
        <translation>Wrack</translation>
    </message>
    <message>
        <source>Star base</source>
        <translation>Sternbasis</translation>
    </message>
    <message>
        <source>{points} VP</source>
        <translation>{points} VP</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Support {support}</source>
        <translation>Unterstützung {support}</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>{module}: {left} of {count} undamaged</source>
        <translation>{module}: {left} von {count} intakt</translation>
    </message>
    <message numerus="yes">
        <source>{module}: {left} of {count} undamaged, holding %n missiles</source>
        <translation>
            <numerusform>{module}: {left} von {count} intakt, mit %n Rakete</numerusform>
            <numerusform>{module}: {left} von {count} intakt, mit %n Raketen</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {number}: {army}, ER {er}</source>
        <translation>Platz {number}: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number}, overloaded: {army}, ER {er}</source>
        <translation>Platz {number}, überlastet: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number} is empty</source>
        <translation>Platz {number} ist leer</translation>
    </message>
    <message>
        <source>Slot {number} is out of use until the ship is repaired</source>
        <translation>Platz {number} ist bis zur Reparatur des Schiffs außer Betrieb</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Vorgemerkt</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>Bis Runde</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Move one of these to the front</source>
        <translation>Eines davon nach vorn holen</translation>
    </message>
    <message>
        <source>Take one of these off the queue</source>
        <translation>Eines davon von der Bauliste nehmen</translation>
    </message>
    <message>
        <source>Click a ship of yours, drag a box round several, or press [[N]]. Its card and its orders appear here.</source>
        <translation>Klicken Sie auf eines Ihrer Schiffe, ziehen Sie einen Rahmen um mehrere, oder drücken Sie [[N]]. Hier erscheinen Daten und Befehle.</translation>
    </message>
    <message>
        <source>MAXA {maxa}</source>
        <translation>MAXA {maxa}</translation>
    </message>
    <message>
        <source>MAXA {maxa}, towing {tow}</source>
        <translation>MAXA {maxa}, schleppt {tow}</translation>
    </message>
    <message>
        <source>will try to capture {ship}</source>
        <translation>versucht, {ship} zu kapern</translation>
    </message>
    <message>
        <source>It needs repairs. {why}</source>
        <translation>Es braucht Reparaturen. {why}</translation>
    </message>
    <message>
        <source>It has room for missiles. {why}</source>
        <translation>Es hat Platz für Raketen. {why}</translation>
    </message>
    <message>
        <source>it will be repaired and restocked here</source>
        <translation>es wird hier repariert und aufmunitioniert</translation>
    </message>
    <message numerus="yes">
        <source>lowest MAXA {maxa}; %n armies aboard</source>
        <translation>
            <numerusform>niedrigste MAXA {maxa}; %n Armee an Bord</numerusform>
            <numerusform>niedrigste MAXA {maxa}; %n Armeen an Bord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {ships}</source>
        <translation>{group}: {ships}</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>An Bord</translation>
    </message>
    <message>
        <source>On the base</source>
        <translation>Auf der Basis</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}</source>
        <translation>Armeen: {aboard} von {slots}</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}; damaged, it can load only {room}</source>
        <translation>Armeen: {aboard} von {slots}; beschädigt fasst es nur {room}</translation>
    </message>
    <message>
        <source>{armies}. Click a row to load or unload.</source>
        <translation>{armies}. Ein Klick auf eine Zeile lädt oder entlädt.</translation>
    </message>
    <message>
        <source>Reinforcement units: {ru}, and {income} a turn. Repair bases and VP raise it.</source>
        <translation>Verstärkungseinheiten: {ru}, dazu {income} pro Runde. Reparaturbasen und VP erhöhen das.</translation>
    </message>
    <message>
        <source>{ru} RU</source>
        <translation>{ru} RU</translation>
    </message>
    <message>
        <source>Ships, of at most {most}</source>
        <translation>Schiffe, höchstens {most}</translation>
    </message>
    <message>
        <source>Armies, of at most {most}</source>
        <translation>Armeen, höchstens {most}</translation>
    </message>
    <message>
        <source>Repair bases that you own</source>
        <translation>Ihre Reparaturbasen</translation>
    </message>
    <message>
        <source>{side} has {points} of the {goal} victory points that win</source>
        <translation>{side} hat {points} der {goal} nötigen Siegpunkte</translation>
    </message>
    <message>
        <source>Class or army</source>
        <translation>Klasse/Armee</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>Anz.</translation>
    </message>
    <message>
        <source>Enter or a double click buys it</source>
        <translation>Eingabe oder Doppelklick kauft</translation>
    </message>
    <message>
        <source>Its price, in reinforcement units</source>
        <translation>Preis in Verstärkungseinheiten</translation>
    </message>
    <message>
        <source>Maximum acceleration: the speed that it can gain or lose in a turn</source>
        <translation>Maximale Beschleunigung: der mögliche Tempogewinn oder -verlust pro Runde</translation>
    </message>
    <message>
        <source>How many you have</source>
        <translation>Wie viele Sie haben</translation>
    </message>
    <message>
        <source>deals up to {damage} damage a turn and reaches {range}</source>
        <translation>bis zu {damage} Schaden pro Runde, Reichweite {range}</translation>
    </message>
    <message>
        <source>unarmed</source>
        <translation>unbewaffnet</translation>
    </message>
    <message>
        <source>sees {range}</source>
        <translation>sieht {range} weit</translation>
    </message>
    <message>
        <source>has no scanner</source>
        <translation>hat keinen Scanner</translation>
    </message>
    <message numerus="yes">
        <source>carries %n armies</source>
        <translation>
            <numerusform>trägt %n Armee</numerusform>
            <numerusform>trägt %n Armeen</numerusform>
        </translation>
    </message>
    <message>
        <source>What you can buy appears here.</source>
        <translation>Hier erscheint, was Sie kaufen können.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Bauliste</translation>
    </message>
    <message>
        <source>Buy it when there is money</source>
        <translation>Kaufen, sobald Geld da ist</translation>
    </message>
    <message>
        <source>Choose something in the Yard first.</source>
        <translation>Wählen Sie zuerst etwas in der Werft.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Buy for {price} RU</source>
        <translation>Kauf: {price} RU</translation>
    </message>
    <message>
        <source>Combat rating {rating}. It waits on your star base for a ship to load it.</source>
        <translation>Kampfwert {rating}. Sie wartet auf Ihrer Sternbasis, bis ein Schiff sie lädt.</translation>
    </message>
    <message>
        <source>Tow it into place. It goes off when a powered enemy comes within {trigger}, and hurts all within {blast}.</source>
        <translation>Schleppen Sie sie an ihren Platz. Sie zündet, wenn ein Feind mit Energie auf {trigger} herankommt, und trifft alles im Umkreis von {blast}.</translation>
    </message>
    <message>
        <source>the first takes one of your {most} class slots</source>
        <translation>das erste belegt einen Ihrer {most} Klassenplätze</translation>
    </message>
    <message>
        <source>an unseen ship</source>
        <translation>ein unsichtbares Schiff</translation>
    </message>
    <message>
        <source>enemy {ship}</source>
        <translation>{ship} (Feind)</translation>
    </message>
    <message>
        <source>your star base</source>
        <translation>Ihre Sternbasis</translation>
    </message>
    <message>
        <source>the enemy star base</source>
        <translation>die feindliche Sternbasis</translation>
    </message>
    <message>
        <source>repair base {number}</source>
        <translation>Reparaturbasis {number}</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>im Stillstand</translation>
    </message>
    <message>
        <source>speed {speed}, course {course}</source>
        <translation>Tempo {speed}, Kurs {course}</translation>
    </message>
    <message>
        <source>{distance} from {origin}, on bearing {bearing}</source>
        <translation>{origin}: Abstand {distance}, Peilung {bearing}</translation>
    </message>
    <message>
        <source>{left} of {size} modules undamaged</source>
        <translation>{left} von {size} Modulen intakt</translation>
    </message>
    <message>
        <source>in tow behind {ship}</source>
        <translation>im Schlepp von {ship}</translation>
    </message>
    <message>
        <source>no working reactor: it takes no orders until it is repaired</source>
        <translation>kein intakter Reaktor: nimmt bis zur Reparatur keine Befehle an</translation>
    </message>
    <message numerus="yes">
        <source>setting off for {address} in %n turns</source>
        <translation>
            <numerusform>bricht in %n Runde nach {address} auf</numerusform>
            <numerusform>bricht in %n Runden nach {address} auf</numerusform>
        </translation>
    </message>
    <message>
        <source>flying to {address}, at its group’s pace</source>
        <translation>fliegt im Gruppentempo nach {address}</translation>
    </message>
    <message>
        <source>flying to {address}</source>
        <translation>fliegt nach {address}</translation>
    </message>
    <message>
        <source>thrusting at {percent}% on bearing {bearing}</source>
        <translation>{percent}&#xa0;% Schub auf Peilung {bearing}</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>bremst</translation>
    </message>
    <message>
        <source>following {ship}</source>
        <translation>folgt {ship}</translation>
    </message>
    <message>
        <source>no move order</source>
        <translation>kein Flugbefehl</translation>
    </message>
    <message>
        <source>coasting</source>
        <translation>treibt</translation>
    </message>
    <message>
        <source>paused: {duty}</source>
        <translation>pausiert: {duty}</translation>
    </message>
    <message>
        <source>on patrol between {places}</source>
        <translation>auf Patrouille zwischen {places}</translation>
    </message>
    <message>
        <source>on a route to {places}</source>
        <translation>auf Route nach {places}</translation>
    </message>
    <message>
        <source>escorting {ship}</source>
        <translation>geleitet {ship}</translation>
    </message>
    <message>
        <source>escorting a ship that is lost</source>
        <translation>geleitet ein verlorenes Schiff</translation>
    </message>
    <message>
        <source>refitting</source>
        <translation>zur Instandsetzung</translation>
    </message>
    <message>
        <source>refitting, and then {duty}</source>
        <translation>zur Instandsetzung, dann {duty}</translation>
    </message>
    <message>
        <source>on watch</source>
        <translation>auf Wache</translation>
    </message>
    <message>
        <source>Patrol</source>
        <comment>a status</comment>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Escort</source>
        <comment>a status</comment>
        <translation>Geleit</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Geleit</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Instandsetzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>In tow</source>
        <translation>Im Schlepp</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Thrusting</source>
        <translation>Gibt Schub</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremst</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Liegt still</translation>
    </message>
    <message>
        <source>Coasting</source>
        <translation>Treibt</translation>
    </message>
    <message numerus="yes">
        <source>{ship} will collide with {other} in %n turns</source>
        <translation>
            <numerusform>{ship} kollidiert in %n Runde mit {other}</numerusform>
            <numerusform>{ship} kollidiert in %n Runden mit {other}</numerusform>
        </translation>
    </message>
    <message>
        <source>{ship} will leave the map this turn, and be lost</source>
        <translation>{ship} verlässt in dieser Runde die Karte und geht verloren</translation>
    </message>
    <message>
        <source>{ship} cannot brake, and will drift off the map unless it is towed</source>
        <translation>{ship} kann nicht bremsen und treibt ohne Schlepper von der Karte</translation>
    </message>
    <message>
        <source>{ship} will leave the map, even if it brakes from next turn</source>
        <translation>{ship} verlässt die Karte, selbst wenn es ab nächster Runde bremst</translation>
    </message>
    <message numerus="yes">
        <source>left so, it leaves the map in %n turns</source>
        <translation>
            <numerusform>so verlässt es in %n Runde die Karte</numerusform>
            <numerusform>so verlässt es in %n Runden die Karte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there in %n turns, and at rest one later</source>
        <translation>
            <numerusform>in %n Runde dort, eine später im Stillstand</numerusform>
            <numerusform>in %n Runden dort, eine später im Stillstand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still under way after %n turns</source>
        <translation>
            <numerusform>nach %n Runde noch unterwegs</numerusform>
            <numerusform>nach %n Runden noch unterwegs</numerusform>
        </translation>
    </message>
    <message>
        <source>about {modules} of {left} modules</source>
        <translation>etwa {modules} von {left} Modulen</translation>
    </message>
    <message>
        <source>up to {modules} of {left} modules</source>
        <translation>bis zu {modules} von {left} Modulen</translation>
    </message>
    <message>
        <source>{side} fires</source>
        <translation>{side} feuert</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Entern</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <translation>G-Bombe</translation>
    </message>
    <message>
        <source>Ground combat</source>
        <translation>Bodenkampf</translation>
    </message>
    <message>
        <source>Lost in the deep</source>
        <translation>Im All verschollen</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>gekapert</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Mit dem Cursor umsehen</translation>
    </message>
    <message>
        <source>Inspect what is under the cursor</source>
        <translation>Untersuchen, was unter dem Cursor liegt</translation>
    </message>
    <message>
        <source>Back out: from an order, or deselect</source>
        <translation>Zurück: aus einem Befehl, oder abwählen</translation>
    </message>
    <message>
        <source>Left and Right turn the thrust, Up and Down set it. Enter or a click orders it.</source>
        <translation>Links und Rechts drehen den Schub, Hoch und Runter regeln ihn. Eingabe oder Klick befiehlt ihn.</translation>
    </message>
    <message>
        <source>Put the cursor on a ship or a base first.</source>
        <translation>Setzen Sie zuerst den Cursor auf ein Schiff oder eine Basis.</translation>
    </message>
    <message>
        <source>Select one of your ships first.</source>
        <translation>Wählen Sie zuerst eines Ihrer Schiffe.</translation>
    </message>
    <message>
        <source>It has no standing order.</source>
        <translation>Es hat keinen Dauerauftrag.</translation>
    </message>
    <message>
        <source>Add stops to the route, one after another</source>
        <translation>Der Route nacheinander Halte hinzufügen</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>Go to and fro, or round the waypoints, until an enemy comes near</source>
        <translation>Hin und her oder die Wegpunkte abfliegen, bis ein Feind naht</translation>
    </message>
    <message>
        <source>Go wherever another ship of yours goes</source>
        <translation>Einem anderen Ihrer Schiffe überallhin folgen</translation>
    </message>
    <message>
        <source>Be repaired and restocked, and then carry on</source>
        <translation>Reparieren und aufmunitionieren, dann weitermachen</translation>
    </message>
    <message>
        <source>Tell you when an enemy comes near, or hits it</source>
        <translation>Melden, wenn ein Feind naht oder trifft</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Pause all, and the build queue</source>
        <translation>Alle pausieren, samt Bauliste</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Alle fortsetzen</translation>
    </message>
    <message>
        <source>Stop every ship</source>
        <translation>Alle Schiffe stoppen</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Sammelpunkt</translation>
    </message>
    <message>
        <source>Where new ships are sent</source>
        <translation>Wohin neue Schiffe geschickt werden</translation>
    </message>
    <message>
        <source>Clear the rally point</source>
        <translation>Sammelpunkt löschen</translation>
    </message>
    <message>
        <source>No standing order is running.</source>
        <translation>Es läuft kein Dauerauftrag.</translation>
    </message>
    <message>
        <source>No standing order can be resumed.</source>
        <translation>Kein Dauerauftrag lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>No ship has an order to stop.</source>
        <translation>Kein Schiff hat einen Befehl, der sich stoppen ließe.</translation>
    </message>
    <message>
        <source>Click each stop in turn, or use the arrows and Enter. Esc ends.</source>
        <translation>Klicken Sie die Halte der Reihe nach an, oder nutzen Sie Pfeiltasten und Eingabe. Esc beendet.</translation>
    </message>
    <message>
        <source>Stop {letter}: {place}</source>
        <translation>Halt {letter}: {place}</translation>
    </message>
    <message>
        <source>Click the far end of the patrol, or use the arrows and Enter.</source>
        <translation>Klicken Sie auf das ferne Ende der Patrouille, oder nutzen Sie Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>Patrol round the waypoints and {place}</source>
        <translation>Patrouille über die Wegpunkte und {place}</translation>
    </message>
    <message>
        <source>Patrol between here and {place}</source>
        <translation>Patrouille von hier bis {place}</translation>
    </message>
    <message>
        <source>Click the ship to escort, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Klicken Sie auf das zu geleitende Schiff, oder drücken Sie Eingabe. [[N]] springt zum nächsten Schiff.</translation>
    </message>
    <message>
        <source>Click where new ships should go. [[N]] goes to the next base.</source>
        <translation>Klicken Sie, wohin neue Schiffe fliegen sollen. [[N]] springt zur nächsten Basis.</translation>
    </message>
    <message>
        <source>Escort {ship}</source>
        <translation>{ship} geleiten</translation>
    </message>
    <message>
        <source>Send new ships to {place}</source>
        <translation>Ziel neuer Schiffe: {place}</translation>
    </message>
    <message>
        <source>It began with a letter to a newspaper about the smell of a river. By the time the replies had been answered, Tau Seti had two parties: ECCAPOOP, who want the mess cleaned up, and WAPADOOP, who ask what mess.</source>
        <translation>Es begann mit einem Leserbrief über den Geruch eines Flusses. Als die Antworten beantwortet waren, hatte Tau Seti zwei Parteien: ECCAPOOP, die den Dreck beseitigt haben will, und WAPADOOP, die fragt, welchen Dreck.</translation>
    </message>
    <message>
        <source>Each has now built a star base, at opposite corners of the system, and voted its admiral a budget. A base can stand a hundred hits. The debate will be closed when one of them has had them all.</source>
        <translation>Inzwischen hat jede in ihrer Ecke des Systems eine Sternbasis gebaut und ihrem Admiral ein Budget bewilligt. Eine Basis verträgt hundert Treffer. Die Debatte ist geschlossen, sobald eine sie alle erhalten hat.</translation>
    </message>
    <message>
        <source>Select a ship and click where it should go: its track shows each turn, and where it stops. Drag from a ship to steer by hand, and remember that nothing slows down by itself.</source>
        <translation>Wählen Sie ein Schiff und klicken Sie auf sein Ziel: Die Flugbahn zeigt jede Runde und den Haltepunkt. Ziehen Sie vom Schiff aus, um von Hand zu steuern, und bedenken Sie: Nichts wird von selbst langsamer.</translation>
    </message>
    <message>
        <source>Buy ships and armies in the Yard ([[B]]), or design a class of your own ([[Y]]).</source>
        <translation>Kaufen Sie Schiffe und Armeen in der Werft ([[B]]), oder entwerfen Sie eine eigene Klasse ([[Y]]).</translation>
    </message>
    <message>
        <source>Load armies ([[L]]), show all of space ([[Ctrl+0]]) and click a repair base. Fly on ([[Shift+E]]) until you are there, and unload ([[U]]). The bases you own pay for the war.</source>
        <translation>Laden Sie Armeen ([[L]]), zeigen Sie das ganze All ([[Ctrl+0]]) und klicken Sie auf eine Reparaturbasis. Fliegen Sie weiter ([[Shift+E]]), bis Sie dort sind, und entladen Sie ([[U]]). Ihre Basen finanzieren den Krieg.</translation>
    </message>
    <message>
        <source>Click an enemy in range to fire. Each shot at their star base is a victory point. The gold button says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Klicken Sie zum Feuern auf einen Feind in Reichweite. Jeder Schuss auf seine Sternbasis ist ein Siegpunkt. Die goldene Schaltfläche sagt, was ansteht, und [[Shift+F1]] zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Click your own ship</source>
        <translation>Klick auf eigenes Schiff</translation>
    </message>
    <message>
        <source>Select it; with Shift, as well as the others</source>
        <translation>Auswählen; mit Umschalt zusätzlich zu den anderen</translation>
    </message>
    <message>
        <source>Drag a box</source>
        <translation>Rahmen ziehen</translation>
    </message>
    <message>
        <source>Select the ships in it</source>
        <translation>Die Schiffe darin wählen</translation>
    </message>
    <message>
        <source>Click space or a base</source>
        <translation>Klick ins All oder auf eine Basis</translation>
    </message>
    <message>
        <source>Fly there at the slowest ship’s pace; with Shift, each as soon as it can</source>
        <translation>Im Tempo des langsamsten Schiffs hinfliegen; mit Umschalt jedes so schnell es kann</translation>
    </message>
    <message>
        <source>Drag from your own ship</source>
        <translation>Vom eigenen Schiff ziehen</translation>
    </message>
    <message>
        <source>Set its thrust</source>
        <translation>Seinen Schub einstellen</translation>
    </message>
    <message>
        <source>Click an enemy</source>
        <translation>Klick auf einen Feind</translation>
    </message>
    <message>
        <source>Fire as much as it needs; with Shift, every weapon that reaches it</source>
        <translation>So viel feuern wie nötig; mit Umschalt jede Waffe in Reichweite</translation>
    </message>
    <message>
        <source>Click an enemy hulk</source>
        <translation>Klick auf ein Feindwrack</translation>
    </message>
    <message>
        <source>Capture it, or fly to meet it</source>
        <translation>Kapern oder ihm entgegenfliegen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Inspect a ship or a base; elsewhere, deselect</source>
        <translation>Schiff oder Basis untersuchen; anderswo: abwählen</translation>
    </message>
    <message>
        <source>Right-drag, or Ctrl+arrows</source>
        <translation>Rechts ziehen oder Strg+Pfeile</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, Home PgUp End PgDn</source>
        <translation>Pfeile, Pos1 Bild↑ Ende Bild↓</translation>
    </message>
    <message>
        <source>Move the cursor; zoom in for finer steps</source>
        <translation>Cursor bewegen; für feinere Schritte hineinzoomen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Click at the cursor, or press the gold button</source>
        <translation>Am Cursor klicken oder die goldene Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Add the ship at the cursor; with no cursor, let a ship wait</source>
        <translation>Schiff am Cursor hinzufügen; ohne Cursor ein Schiff warten lassen</translation>
    </message>
    <message>
        <source>Numbers on a track</source>
        <translation>Zahlen auf einer Flugbahn</translation>
    </message>
    <message>
        <source>Turns from now; a square is rest, a cross is a loss</source>
        <translation>Runden ab jetzt; Quadrat heißt Stillstand, Kreuz heißt Verlust</translation>
    </message>
    <message>
        <source>Green area</source>
        <translation>Grüne Fläche</translation>
    </message>
    <message>
        <source>What your scanners see</source>
        <translation>Was Ihre Scanner sehen</translation>
    </message>
    <message>
        <source>× ⚑ ◎ !</source>
        <translation>× ⚑ ◎ !</translation>
    </message>
    <message>
        <source>Ships drawn as one; armies; a mark; danger ahead</source>
        <translation>Zusammengefasste Schiffe; Armeen; eine Marke; Gefahr voraus</translation>
    </message>
    <message>
        <source>On turn {turn} the debate was closed. {winner} has the last word on Tau Seti.</source>
        <translation>In Runde {turn} wurde die Debatte geschlossen. {winner} hat auf Tau Seti das letzte Wort.</translation>
    </message>
    <message>
        <source>On turn {turn} {loser} conceded the point. {winner} has Tau Seti.</source>
        <translation>In Runde {turn} gab {loser} klein bei. Tau Seti gehört {winner}.</translation>
    </message>
    <message>
        <source>By turn {turn} neither side could fire another shot. The argument goes on.</source>
        <translation>In Runde {turn} konnte keine Seite mehr einen Schuss abgeben. Der Streit geht weiter.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>VP</translation>
    </message>
    <message>
        <source>Ships built</source>
        <translation>Gebaute Schiffe</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prisen</translation>
    </message>
    <message>
        <source>Modules hit</source>
        <translation>Getroffene Module</translation>
    </message>
    <message>
        <source>Bases taken</source>
        <translation>Eroberte Basen</translation>
    </message>
    <message>
        <source>RU earned</source>
        <translation>Verdiente RU</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Type an address, such as 43 67 24, or a percent and a bearing, such as 50% 090.</source>
        <translation>Geben Sie Koordinaten wie 43 67 24 oder Prozentwert und Peilung wie 50% 090 ein.</translation>
    </message>
    <message>
        <source>Type an order</source>
        <translation>Befehl eintippen</translation>
    </message>
    <message>
        <source>No working reactor</source>
        <translation>Kein intakter Reaktor</translation>
    </message>
    <message>
        <source>In danger of leaving the battle area</source>
        <translation>Droht das Kampfgebiet zu verlassen</translation>
    </message>
    <message>
        <source>Following a leader</source>
        <translation>Folgt einem Führungsschiff</translation>
    </message>
    <message>
        <source>Towing, or in tow</source>
        <translation>Schleppt oder wird geschleppt</translation>
    </message>
    <message>
        <source>An enemy is in range</source>
        <translation>Ein Feind ist in Reichweite</translation>
    </message>
    <message>
        <source>Ordered to fire</source>
        <translation>Hat Feuerbefehl</translation>
    </message>
    <message>
        <source>Moving to an address</source>
        <translation>Fliegt zu einer Position</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>In Reparatur</translation>
    </message>
    <message>
        <source>Against the computer, both RU multipliers are {fixed}.</source>
        <translation>Gegen den Computer sind beide RU-Faktoren {fixed}.</translation>
    </message>
    <message>
        <source>No ship can carry a weapon, so nobody can score.</source>
        <translation>Kein Schiff kann eine Waffe tragen, daher kann niemand punkten.</translation>
    </message>
    <message>
        <source>No ship can carry an engine, so nothing can move.</source>
        <translation>Kein Schiff kann ein Triebwerk tragen, daher bewegt sich nichts.</translation>
    </message>
    <message>
        <source>No ship can scan, so no enemy will ever be seen.</source>
        <translation>Kein Schiff kann scannen, daher wird nie ein Feind gesehen.</translation>
    </message>
    <message>
        <source>No ship can carry an army, so no repair base can be taken.</source>
        <translation>Kein Schiff kann eine Armee tragen, daher lässt sich keine Reparaturbasis erobern.</translation>
    </message>
    <message>
        <source>{name} has no reactor, so it can do nothing.</source>
        <translation>{name} hat keinen Reaktor und kann daher nichts tun.</translation>
    </message>
    <message>
        <source>Two classes are called {name}, and a side can have only one.</source>
        <translation>Zwei Klassen heißen {name}, und eine Seite kann nur eine davon haben.</translation>
    </message>
    <message>
        <source>One ship of each closes from the longest range, until one has no reactor. The row fires first.</source>
        <translation>Je ein Schiff nähert sich aus größter Reichweite, bis eines keinen Reaktor mehr hat. Die Zeile feuert zuerst.</translation>
    </message>
    <message>
        <source>Fleets of about equal cost close from the longest range. A draw counts half.</source>
        <translation>Flotten etwa gleicher Kosten nähern sich aus größter Reichweite. Ein Unentschieden zählt halb.</translation>
    </message>
    <message>
        <source>It must be in the sector of a repair base or of your star base.</source>
        <translation>Es muss im Sektor einer Reparaturbasis oder Ihrer Sternbasis sein.</translation>
    </message>
    <message>
        <source>You have no such army on this base.</source>
        <translation>Sie haben auf dieser Basis keine solche Armee.</translation>
    </message>
    <message>
        <source>It must be at rest to load an army.</source>
        <translation>Es muss stillliegen, um eine Armee zu laden.</translation>
    </message>
    <message>
        <source>It has no room: each army needs {modules} undamaged modules, armour aside.</source>
        <translation>Es hat keinen Platz: Jede Armee braucht {modules} intakte Module, Panzerung nicht gezählt.</translation>
    </message>
    <message>
        <source>No such army is aboard.</source>
        <translation>Keine solche Armee ist an Bord.</translation>
    </message>
    <message>
        <source>A ship with no working reactor takes no orders.</source>
        <translation>Ein Schiff ohne intakten Reaktor nimmt keine Befehle an.</translation>
    </message>
    <message>
        <source>That costs {price} RU, and you have {ru}.</source>
        <translation>Das kostet {price} RU, und Sie haben {ru}.</translation>
    </message>
    <message>
        <source>There is no such weapon.</source>
        <translation>Diese Waffe gibt es nicht.</translation>
    </message>
    <message>
        <source>It has no working {code}.</source>
        <translation>Es hat keine intakten {code}.</translation>
    </message>
    <message>
        <source>Its {code} have no rounds left.</source>
        <translation>Seine {code} haben keine Munition mehr.</translation>
    </message>
    <message>
        <source>The target is {distance} away, and {code} reach {range}.</source>
        <translation>Das Ziel ist {distance} entfernt, und {code} reichen {range} weit.</translation>
    </message>
    <message>
        <source>No ship has an order to fire.</source>
        <translation>Kein Schiff hat einen Feuerbefehl.</translation>
    </message>
    <message>
        <source>A mark is from 1 to {most}.</source>
        <translation>Marken gehen von 1 bis {most}.</translation>
    </message>
    <message>
        <source>That mark is not in use.</source>
        <translation>Diese Marke ist nicht vergeben.</translation>
    </message>
    <message>
        <source>You have no such ship.</source>
        <translation>Sie haben kein solches Schiff.</translation>
    </message>
    <message>
        <source>That is outside the battle area.</source>
        <translation>Das liegt außerhalb des Kampfgebiets.</translation>
    </message>
    <message>
        <source>Its engines are idle while it is in tow.</source>
        <translation>Im Schlepp ruhen seine Triebwerke.</translation>
    </message>
    <message>
        <source>It has no working engine.</source>
        <translation>Es hat kein intaktes Triebwerk.</translation>
    </message>
    <message>
        <source>It has no navigation order.</source>
        <translation>Es hat keinen Flugbefehl.</translation>
    </message>
    <message>
        <source>It is already at rest.</source>
        <translation>Es liegt schon still.</translation>
    </message>
    <message>
        <source>Thrust is from 0 to {most}% of MAXA.</source>
        <translation>Der Schub reicht von 0 bis {most}&#xa0;% von MAXA.</translation>
    </message>
    <message>
        <source>A bearing is from 000 to 359.</source>
        <translation>Eine Peilung reicht von 000 bis 359.</translation>
    </message>
    <message>
        <source>A ship can wait from 0 to {most} turns.</source>
        <translation>Ein Schiff kann 0 bis {most} Runden warten.</translation>
    </message>
    <message>
        <source>No ship can keep that pace.</source>
        <translation>Kein Schiff kann dieses Tempo halten.</translation>
    </message>
    <message>
        <source>A ship cannot follow itself.</source>
        <translation>Ein Schiff kann sich nicht selbst folgen.</translation>
    </message>
    <message>
        <source>{ship} is following another ship.</source>
        <translation>{ship} folgt einem anderen Schiff.</translation>
    </message>
    <message>
        <source>{ship} is in tow.</source>
        <translation>{ship} ist im Schlepp.</translation>
    </message>
    <message>
        <source>It leads a formation of its own.</source>
        <translation>Es führt selbst eine Formation.</translation>
    </message>
    <message numerus="yes">
        <source>A leader must be within %n locations.</source>
        <translation>
            <numerusform>Ein Führungsschiff darf höchstens %n Position entfernt sein.</numerusform>
            <numerusform>Ein Führungsschiff darf höchstens %n Positionen entfernt sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both ships must be at rest to join.</source>
        <translation>Zum Anschließen müssen beide Schiffe stillliegen.</translation>
    </message>
    <message>
        <source>The queue holds at most {most}.</source>
        <translation>Die Bauliste fasst höchstens {most}.</translation>
    </message>
    <message>
        <source>You have no such class.</source>
        <translation>Sie haben keine solche Klasse.</translation>
    </message>
    <message>
        <source>There is no rally point.</source>
        <translation>Es gibt keinen Sammelpunkt.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Die Bauliste ist leer.</translation>
    </message>
    <message>
        <source>{bill} RU are kept for this turn’s repairs.</source>
        <translation>{bill} RU sind für die Reparaturen dieser Runde reserviert.</translation>
    </message>
    <message>
        <source>It must be in the sector of your star base, or of a base that you own.</source>
        <translation>Es muss im Sektor Ihrer Sternbasis oder einer Ihrer Basen sein.</translation>
    </message>
    <message>
        <source>It must be at rest to be repaired.</source>
        <translation>Es muss zur Reparatur stillliegen.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} stops.</source>
        <translation>Eine Route hat 1 bis {most} Halte.</translation>
    </message>
    <message>
        <source>A patrol needs two different places.</source>
        <translation>Eine Patrouille braucht zwei verschiedene Orte.</translation>
    </message>
    <message>
        <source>There is no such base.</source>
        <translation>Diese Basis gibt es nicht.</translation>
    </message>
    <message>
        <source>It needs no repairs, and no missiles.</source>
        <translation>Es braucht weder Reparaturen noch Raketen.</translation>
    </message>
    <message>
        <source>A ship cannot escort itself.</source>
        <translation>Ein Schiff kann sich nicht selbst geleiten.</translation>
    </message>
    <message>
        <source>{ship} is an escort itself.</source>
        <translation>{ship} gibt selbst Geleit.</translation>
    </message>
    <message>
        <source>It has an escort of its own.</source>
        <translation>Es hat selbst ein Geleit.</translation>
    </message>
    <message>
        <source>Its standing order is already paused.</source>
        <translation>Sein Dauerauftrag ist schon pausiert.</translation>
    </message>
    <message>
        <source>Its standing order is not paused.</source>
        <translation>Sein Dauerauftrag ist nicht pausiert.</translation>
    </message>
    <message>
        <source>No such enemy is in sight.</source>
        <translation>Kein solcher Feind ist in Sicht.</translation>
    </message>
    <message>
        <source>{ship} already has a tow.</source>
        <translation>{ship} hat schon etwas im Schlepp.</translation>
    </message>
    <message numerus="yes">
        <source>A tow must be within %n locations.</source>
        <translation>
            <numerusform>Zum Schleppen darf der Abstand höchstens %n Position betragen.</numerusform>
            <numerusform>Zum Schleppen darf der Abstand höchstens %n Positionen betragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their velocities may differ by at most {most}, in x and in y.</source>
        <translation>Die Geschwindigkeiten dürfen in x und y um höchstens {most} abweichen.</translation>
    </message>
    <message>
        <source>A ship cannot tow itself.</source>
        <translation>Ein Schiff kann sich nicht selbst schleppen.</translation>
    </message>
    <message>
        <source>{ship} is already boarding it.</source>
        <translation>{ship} entert es bereits.</translation>
    </message>
    <message>
        <source>Only the towing ship can release a tow.</source>
        <translation>Nur der Schlepper kann loswerfen.</translation>
    </message>
    <message>
        <source>It is towing nothing.</source>
        <translation>Es schleppt nichts.</translation>
    </message>
    <message>
        <source>There is no such module.</source>
        <translation>Dieses Modul gibt es nicht.</translation>
    </message>
    <message>
        <source>A class can have from 0 to {most} {code}.</source>
        <translation>Eine Klasse kann 0 bis {most} {code} haben.</translation>
    </message>
    <message>
        <source>A class has from 1 to {most} modules.</source>
        <translation>Eine Klasse hat 1 bis {most} Module.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n classes, and can have no more.</source>
        <translation>
            <numerusform>Sie haben %n Klasse; mehr sind nicht möglich.</numerusform>
            <numerusform>Sie haben %n Klassen; mehr sind nicht möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Eine Klasse braucht einen Namen.</translation>
    </message>
    <message>
        <source>You already have a class called {name}.</source>
        <translation>Sie haben schon eine Klasse namens {name}.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ships, and can have no more.</source>
        <translation>
            <numerusform>Sie haben %n Schiff; mehr sind nicht möglich.</numerusform>
            <numerusform>Sie haben %n Schiffe; mehr sind nicht möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such type of army.</source>
        <translation>Diesen Armeetyp gibt es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n armies, and can have no more.</source>
        <translation>
            <numerusform>Sie haben %n Armee; mehr sind nicht möglich.</numerusform>
            <numerusform>Sie haben %n Armeen; mehr sind nicht möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Enemy modules disabled</source>
        <translation>Ausgeschaltete Feindmodule</translation>
    </message>
    <message>
        <source>Nearest bases: {list}</source>
        <translation>Nächste Basen: {list}</translation>
    </message>
    <message>
        <source>{what}, {distance} away</source>
        <translation>{what}, {distance} entfernt</translation>
    </message>
    <message>
        <source>empty space</source>
        <translation>leerer Raum</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>outer space</comment>
        <translation>Weltraum</translation>
    </message>
</context>
<context>
    <name>terms</name>
    <message>
        <source>Land</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Land</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Mountains</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Swamp</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Jungle</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Getreide</translation>
    </message>
    <message>
        <source>Mineral</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Erz</translation>
    </message>
    <message>
        <source>Oil</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Road</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Rail</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>Canal</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Three home islands in a sea of smaller ones, where nobody gets far without ships.</source>
        <extracomment>rex: the map Archipelago</extracomment>
        <translation>Drei Heimatinseln in einem Meer kleinerer Inseln: Ohne Schiffe kommt niemand weit.</translation>
    </message>
    <message>
        <source>Our own round world, with its real cities, mountains, jungles and swamps.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Unsere runde Welt mit ihren echten Städten, Gebirgen, Dschungeln und Sümpfen.</translation>
    </message>
    <message>
        <source>Relief: ETOPO 20-minute data, public domain, from NOAA/PMEL/TMAP’s Ferret. Resampled and altered for play; NOAA does not endorse this map.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Relief: ETOPO-20-Minuten-Daten, gemeinfrei, aus Ferret von NOAA/PMEL/TMAP. Für das Spiel neu gerastert und verändert; die NOAA steht nicht hinter dieser Karte.</translation>
    </message>
    <message>
        <source>The same round world and cities, with no rough ground to slow an advance.</source>
        <extracomment>rex: the map Earth, land and water only</extracomment>
        <translation>Dieselbe runde Welt mit denselben Städten, ohne schweres Gelände, das den Vormarsch bremst.</translation>
    </message>
    <message>
        <source>A small world of three realms round an inland sea, for a short game.</source>
        <extracomment>rex: the map Three Crowns</extracomment>
        <translation>Eine kleine Welt mit drei Reichen um ein Binnenmeer, für ein kurzes Spiel.</translation>
    </message>
    <message>
        <source>Two players, two matching lands, and one neck of ground between them.</source>
        <extracomment>rex: the map Twin Realms</extracomment>
        <translation>Zwei Spieler, zwei gleiche Länder und eine Landenge dazwischen.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Fierce</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Grimmig</translation>
    </message>
    <message>
        <source>We had the gates oiled for your arrival. You will not be needing them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Wir haben für Ihre Ankunft die Tore ölen lassen. Sie werden sie nicht brauchen.</translation>
    </message>
    <message>
        <source>Your soldiers may stay. We have set aside a field for them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Ihre Soldaten dürfen bleiben. Wir haben einen Acker für sie reserviert.</translation>
    </message>
    <message>
        <source>Sixty years without an emperor, and the harvest has never been better.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Sechzig Jahre ohne Kaiser, und die Ernte war nie besser.</translation>
    </message>
    <message>
        <source>Send more. Our gunners are paid by the piece.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Schicken Sie mehr. Unsere Kanoniere arbeiten im Akkord.</translation>
    </message>
    <message>
        <source>We have read your proclamation. It burned very evenly.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Wir haben Ihre Proklamation gelesen. Sie brannte sehr gleichmäßig.</translation>
    </message>
    <message>
        <source>Count your barrels tonight. We have.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Zählen Sie heute Abend Ihre Fässer. Wir haben es schon getan.</translation>
    </message>
    <message>
        <source>That was the night watch. The day shift is larger.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Das war die Nachtwache. Die Tagschicht ist größer.</translation>
    </message>
    <message>
        <source>Our council voted on your offer. The cannon had the casting vote.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Unser Rat hat über Ihr Angebot abgestimmt. Den Ausschlag gab die Kanone.</translation>
    </message>
    <message>
        <source>Do keep the crown. We hear that it catches rainwater.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Behalten Sie die Krone ruhig. Sie soll gut Regenwasser auffangen.</translation>
    </message>
    <message>
        <source>We return your flag under separate cover, in several parts.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Ihre Fahne senden wir mit getrennter Post zurück, in mehreren Teilen.</translation>
    </message>
    <message>
        <source>A long way from home, and so little in the tank.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>So fern der Heimat und so wenig im Tank.</translation>
    </message>
    <message>
        <source>The red flag is not dyed that colour for nothing.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Die rote Fahne hat ihre Farbe nicht von ungefähr.</translation>
    </message>
    <message>
        <source>That wall was due for repair in any case.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Die Mauer hätte ohnehin saniert werden müssen.</translation>
    </message>
    <message>
        <source>Take the city, then. We have hidden all the spoons.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Dann nehmen Sie die Stadt eben. Wir haben alle Löffel versteckt.</translation>
    </message>
    <message>
        <source>You may rule us, but you will never get a straight answer out of us.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Sie mögen uns regieren, doch eine klare Antwort bekommen Sie von uns nie.</translation>
    </message>
    <message>
        <source>Every town that you take is one more that you have to feed.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Jede Stadt, die Sie erobern, müssen Sie auch durchfüttern.</translation>
    </message>
    <message>
        <source>We were told that empires had gone out of fashion.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Man sagte uns, Imperien seien aus der Mode.</translation>
    </message>
    <message>
        <source>The other cities have been informed. They are very cross.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Die anderen Städte wissen Bescheid. Sie sind sehr verstimmt.</translation>
    </message>
    <message>
        <source>Is this about the convoy? We have no idea where it went.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Geht es um den Konvoi? Wir haben keine Ahnung, wo er geblieben ist.</translation>
    </message>
    <message>
        <source>Our grandmothers outlasted better tyrants than you.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Unsere Großmütter haben schon bessere Tyrannen überlebt.</translation>
    </message>
    <message>
        <source>Enjoy the refinery. The third valve sticks, and we shall not say which way.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Viel Freude mit der Raffinerie. Das dritte Ventil klemmt, und wir verraten nicht, in welche Richtung.</translation>
    </message>
    <message>
        <source>We propose a truce, for about as long as it takes to build a cruiser.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Wir schlagen eine Waffenruhe vor, etwa so lange, wie der Bau eines Kreuzers dauert.</translation>
    </message>
    <message>
        <source>You have our attention. You will not have our taxes.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Unsere Aufmerksamkeit haben Sie. Unsere Steuern bekommen Sie nicht.</translation>
    </message>
    <message>
        <source>History will record that you were rude.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Die Geschichte wird vermerken, dass Sie unhöflich waren.</translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>City</source>
        <extracomment>rex: objects.city.name</extracomment>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Builds units, pays tax and collects the deposits round it. Only its guards defend it.</source>
        <extracomment>rex: objects.city.description</extracomment>
        <translation>Baut Einheiten, zahlt Steuern und nutzt die Vorkommen ringsum. Nur ihre Wachen verteidigen sie.</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <extracomment>rex: objects.headquarters.name</extracomment>
        <translation>Hauptquartier</translation>
    </message>
    <message>
        <source>Your first city. If it falls, you choose another.</source>
        <extracomment>rex: objects.headquarters.description</extracomment>
        <translation>Ihre erste Stadt. Fällt sie, wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>rex: objects.guard.name</extracomment>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Never leaves its city. Guards are all that defends one: it falls with the last.</source>
        <extracomment>rex: objects.guard.description</extracomment>
        <translation>Verlässt ihre Stadt nie. Nur Wachen verteidigen eine Stadt: Mit der letzten fällt sie.</translation>
    </message>
    <message>
        <source>Army</source>
        <extracomment>rex: objects.army.name</extracomment>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Cheap, hard to hit, and at home on any ground. Attack in numbers.</source>
        <extracomment>rex: objects.army.description</extracomment>
        <translation>Billig, schwer zu treffen und in jedem Gelände zu Hause. Greifen Sie in Massen an.</translation>
    </message>
    <message>
        <source>Photon Cannon</source>
        <extracomment>rex: objects.photon_cannon.name</extracomment>
        <translation>Photonenkanone</translation>
    </message>
    <message>
        <source>Outranges a city&apos;s guards, but goes only where a porter takes it.</source>
        <extracomment>rex: objects.photon_cannon.description</extracomment>
        <translation>Schießt weiter als Stadtwachen, bewegt sich aber nur per Transporter.</translation>
    </message>
    <message>
        <source>Laser Tank</source>
        <extracomment>rex: objects.laser_tank.name</extracomment>
        <translation>Laserpanzer</translation>
    </message>
    <message>
        <source>Sturdy and hard-hitting. Needs a road to cross mountains or swamp.</source>
        <extracomment>rex: objects.laser_tank.description</extracomment>
        <translation>Robust und schlagkräftig. Braucht in Gebirge und Sumpf eine Straße.</translation>
    </message>
    <message>
        <source>Fuel Depot</source>
        <extracomment>rex: objects.fuel_depot.name</extracomment>
        <translation>Tanklager</translation>
    </message>
    <message>
        <source>The only source of fuel. Keep one in every city that builds units.</source>
        <extracomment>rex: objects.fuel_depot.description</extracomment>
        <translation>Die einzige Treibstoffquelle. Gehört in jede Stadt, die Einheiten baut.</translation>
    </message>
    <message>
        <source>Terra-Porter</source>
        <extracomment>rex: objects.terra_porter.name</extracomment>
        <translation>Terra-Transporter</translation>
    </message>
    <message>
        <source>A convoy that hauls troops, cannons and depots overland.</source>
        <extracomment>rex: objects.terra_porter.description</extracomment>
        <translation>Ein Konvoi, der Truppen, Kanonen und Tanklager über Land befördert.</translation>
    </message>
    <message>
        <source>Hover-Scout</source>
        <extracomment>rex: objects.hover_scout.name</extracomment>
        <translation>Schwebespäher</translation>
    </message>
    <message>
        <source>Goes anywhere, and alone can find the deposits that cities collect.</source>
        <extracomment>rex: objects.hover_scout.description</extracomment>
        <translation>Kommt überall hin und findet als Einziger die Vorkommen, die Städte abbauen.</translation>
    </message>
    <message>
        <source>Gunship</source>
        <extracomment>rex: objects.gunship.name</extracomment>
        <translation>Kampfflieger</translation>
    </message>
    <message>
        <source>Heavily armed, quick, and short of range. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.gunship.description</extracomment>
        <translation>Schwer bewaffnet, schnell, geringe Reichweite. Mit leerem Tank über Wasser verloren.</translation>
    </message>
    <message>
        <source>Aero-Porter</source>
        <extracomment>rex: objects.aero_porter.name</extracomment>
        <translation>Aero-Transporter</translation>
    </message>
    <message>
        <source>Flies cargo over anything, and is easy prey. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_porter.description</extracomment>
        <translation>Fliegt Fracht über alles hinweg und ist leichte Beute. Mit leerem Tank über Wasser verloren.</translation>
    </message>
    <message>
        <source>Aero-Fighter</source>
        <extracomment>rex: objects.aero_fighter.name</extracomment>
        <translation>Aero-Jäger</translation>
    </message>
    <message>
        <source>Very fast and hard to hit. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_fighter.description</extracomment>
        <translation>Sehr schnell und schwer zu treffen. Mit leerem Tank über Wasser verloren.</translation>
    </message>
    <message>
        <source>Gun Boat</source>
        <extracomment>rex: objects.gun_boat.name</extracomment>
        <translation>Kanonenboot</translation>
    </message>
    <message>
        <source>An army afloat: cheap and hard to hit.</source>
        <extracomment>rex: objects.gun_boat.description</extracomment>
        <translation>Eine schwimmende Armee: billig und schwer zu treffen.</translation>
    </message>
    <message>
        <source>Hydro-Porter</source>
        <extracomment>rex: objects.hydro_porter.name</extracomment>
        <translation>Hydro-Transporter</translation>
    </message>
    <message>
        <source>Ferries a whole invasion, its fuel and its aircraft.</source>
        <extracomment>rex: objects.hydro_porter.description</extracomment>
        <translation>Setzt eine ganze Invasion über, samt Treibstoff und Flugzeugen.</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <extracomment>rex: objects.destroyer.name</extracomment>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>The fastest ship. Well armoured, and sees submarines.</source>
        <extracomment>rex: objects.destroyer.description</extracomment>
        <translation>Das schnellste Schiff. Gut gepanzert, sieht U-Boote.</translation>
    </message>
    <message>
        <source>Submarine</source>
        <extracomment>rex: objects.submarine.name</extracomment>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Seen only by cities, destroyers and other submarines.</source>
        <extracomment>rex: objects.submarine.description</extracomment>
        <translation>Nur für Städte, Zerstörer und andere U-Boote sichtbar.</translation>
    </message>
    <message>
        <source>Battle Cruiser</source>
        <extracomment>rex: objects.battle_cruiser.name</extracomment>
        <translation>Schlachtkreuzer</translation>
    </message>
    <message>
        <source>Shells cities from beyond their reach, but is blind to submarines.</source>
        <extracomment>rex: objects.battle_cruiser.description</extracomment>
        <translation>Beschießt Städte aus sicherer Entfernung, sieht aber keine U-Boote.</translation>
    </message>
    <message>
        <source>Settlement</source>
        <extracomment>rex: objects.settlement.name</extracomment>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Collects the deposits round it and shelters units. On water it is a bridge.</source>
        <extracomment>rex: objects.settlement.description</extracomment>
        <translation>Baut die Vorkommen ringsum ab und bietet Einheiten Schutz. Auf dem Wasser dient sie als Brücke.</translation>
    </message>
    <message>
        <source>Settler Unit</source>
        <extracomment>rex: objects.settler_unit.name</extracomment>
        <translation>Siedler</translation>
    </message>
    <message>
        <source>Founds a settlement, to collect deposits that no city reaches.</source>
        <extracomment>rex: objects.settler_unit.description</extracomment>
        <translation>Gründet eine Siedlung für Vorkommen, die keine Stadt erreicht.</translation>
    </message>
    <message>
        <source>Hydro-Settler Unit</source>
        <extracomment>rex: objects.hydro_settler_unit.name</extracomment>
        <translation>Hydro-Siedler</translation>
    </message>
    <message>
        <source>Founds a settlement on water: a rig, or a bridge across a strait.</source>
        <extracomment>rex: objects.hydro_settler_unit.description</extracomment>
        <translation>Gründet eine Siedlung auf dem Wasser: eine Plattform oder eine Brücke über eine Meerenge.</translation>
    </message>
    <message>
        <source>Resource Container</source>
        <extracomment>rex: objects.resource_container.name</extracomment>
        <translation>Rohstoffcontainer</translation>
    </message>
    <message>
        <source>Packed in one base, hauled by porter, and unpacked in another.</source>
        <extracomment>rex: objects.resource_container.description</extracomment>
        <translation>Wird in einer Basis beladen, per Transporter befördert und in einer anderen entladen.</translation>
    </message>
    <message>
        <source>Repair Unit</source>
        <extracomment>rex: objects.repair_unit.name</extracomment>
        <translation>Reparaturtrupp</translation>
    </message>
    <message>
        <source>Mends one hit a round, of a unit beside it or the settlement it is in.</source>
        <extracomment>rex: objects.repair_unit.description</extracomment>
        <translation>Repariert pro Zug einen Trefferpunkt einer Nachbareinheit oder der Siedlung, in der er steht.</translation>
    </message>
    <message>
        <source>Road Constructor</source>
        <extracomment>rex: objects.road_constructor.name</extracomment>
        <translation>Straßenbauer</translation>
    </message>
    <message>
        <source>Lays road, which opens mountains, swamp and jungle to quick travel.</source>
        <extracomment>rex: objects.road_constructor.description</extracomment>
        <translation>Baut Straßen, die schnell durch Gebirge, Sumpf und Dschungel führen.</translation>
    </message>
    <message>
        <source>Rail Constructor</source>
        <extracomment>rex: objects.rail_constructor.name</extracomment>
        <translation>Gleisbauer</translation>
    </message>
    <message>
        <source>Lays rail. Quick on its own line, and one tile a turn off it.</source>
        <extracomment>rex: objects.rail_constructor.description</extracomment>
        <translation>Verlegt Gleise. Auf seiner Strecke schnell, abseits ein Feld pro Runde.</translation>
    </message>
    <message>
        <source>Rail Transport</source>
        <extracomment>rex: objects.rail_transport.name</extracomment>
        <translation>Güterzug</translation>
    </message>
    <message>
        <source>A train: hauls units, and resources on a schedule, along anyone&apos;s rail.</source>
        <extracomment>rex: objects.rail_transport.description</extracomment>
        <translation>Befördert Einheiten und nach Fahrplan Rohstoffe, auf eigenen wie fremden Gleisen.</translation>
    </message>
    <message>
        <source>Canal Constructor</source>
        <extracomment>rex: objects.canal_constructor.name</extracomment>
        <translation>Kanalbauer</translation>
    </message>
    <message>
        <source>Digs canal through plain land, for ships to pass.</source>
        <extracomment>rex: objects.canal_constructor.description</extracomment>
        <translation>Gräbt Kanäle für Schiffe durch ebenes Land.</translation>
    </message>
    <message>
        <source>Mine Layer</source>
        <extracomment>rex: objects.mine_layer.name</extracomment>
        <translation>Minenleger</translation>
    </message>
    <message>
        <source>Lays one hidden mine, on land or water. It spares neither side.</source>
        <extracomment>rex: objects.mine_layer.description</extracomment>
        <translation>Legt eine verborgene Mine zu Land oder zu Wasser. Sie verschont keine Seite.</translation>
    </message>
    <message>
        <source>Detector Placer</source>
        <extracomment>rex: objects.detector_placer.name</extracomment>
        <translation>Detektorleger</translation>
    </message>
    <message>
        <source>Plants hidden detectors, which report enemies that move near them.</source>
        <extracomment>rex: objects.detector_placer.description</extracomment>
        <translation>Setzt verborgene Detektoren, die Feindbewegungen in der Nähe melden.</translation>
    </message>
    <message>
        <source>Anti-Sat Builder</source>
        <extracomment>rex: objects.anti_sat_builder.name</extracomment>
        <translation>Anti-Sat-Bautrupp</translation>
    </message>
    <message>
        <source>Builds an Anti-Sat Defense where it stands, even inside a base.</source>
        <extracomment>rex: objects.anti_sat_builder.description</extracomment>
        <translation>Baut an Ort und Stelle eine Anti-Sat-Abwehr, auch in einer Basis.</translation>
    </message>
    <message>
        <source>Anti-Sat Defense</source>
        <extracomment>rex: objects.anti_sat_defense.name</extracomment>
        <translation>Anti-Sat-Abwehr</translation>
    </message>
    <message>
        <source>Watches the sky, and brings down a satellite with each missile.</source>
        <extracomment>rex: objects.anti_sat_defense.description</extracomment>
        <translation>Überwacht den Himmel und holt mit jeder Rakete einen Satelliten herunter.</translation>
    </message>
    <message>
        <source>City Devastator</source>
        <extracomment>rex: objects.city_devastator.name</extracomment>
        <translation>Stadtverwüster</translation>
    </message>
    <message>
        <source>Destroys one of your own cities from inside, to deny it to the enemy.</source>
        <extracomment>rex: objects.city_devastator.description</extracomment>
        <translation>Zerstört eine eigene Stadt von innen, damit sie nicht dem Feind zufällt.</translation>
    </message>
    <message>
        <source>Stealth Bomber</source>
        <extracomment>rex: objects.stealth_bomber.name</extracomment>
        <translation>Tarnkappenbomber</translation>
    </message>
    <message>
        <source>Long-ranged and hard to see. Takes on bombs while beside their base.</source>
        <extracomment>rex: objects.stealth_bomber.description</extracomment>
        <translation>Große Reichweite, schwer zu entdecken. Lädt Bomben, wenn er neben deren Basis steht.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>rex: objects.bomb.name</extracomment>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Dropped by a bomber on units, guards, road, rail or canal. Never captures.</source>
        <extracomment>rex: objects.bomb.description</extracomment>
        <translation>Wird vom Bomber auf Einheiten, Wachen, Straßen, Gleise oder Kanäle geworfen. Erobert nie.</translation>
    </message>
    <message>
        <source>Spy Satellite</source>
        <extracomment>rex: objects.spy_satellite.name</extracomment>
        <translation>Spionagesatellit</translation>
    </message>
    <message>
        <source>Maps the world from orbit, and shows who is on it.</source>
        <extracomment>rex: objects.spy_satellite.description</extracomment>
        <translation>Kartiert die Welt aus dem Orbit und zeigt, wer sich darauf befindet.</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>rex: options</extracomment>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Quick victory</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Schneller Sieg</translation>
    </message>
    <message>
        <source>Holding most cities for some turns wins</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Es siegt, wer einige Runden lang die meisten Städte hält</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Rundwelt</translation>
    </message>
    <message>
        <source>A generated world wraps east-west</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Eine erzeugte Welt schließt sich in Ost-West-Richtung</translation>
    </message>
    <message>
        <source>Pooled</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Gemeinsamer Vorrat</translation>
    </message>
    <message>
        <source>All of a seat&apos;s bases share one stock</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Alle Basen eines Spielers teilen einen Vorrat</translation>
    </message>
    <message>
        <source>Regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Each seat starts with one of the map&apos;s regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Jeder Spieler beginnt mit einer Region der Karte</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>How hard the Neutral Player is</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>Wie stark der Neutrale Spieler ist</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>rex: victory</extracomment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>City share</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Städteanteil</translation>
    </message>
    <message>
        <source>Percent of all cities for a quick victory</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Prozent aller Städte für einen schnellen Sieg</translation>
    </message>
    <message>
        <source>Turns running</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>Runden in Folge</translation>
    </message>
    <message>
        <source>Turns for which that share must be held</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>So viele Runden muss der Anteil gehalten werden</translation>
    </message>
    <message>
        <source>Turns without city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>Runden ohne Stadt</translation>
    </message>
    <message>
        <source>Turns that a seat lasts with no city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>So viele Runden übersteht ein Spieler ohne Stadt</translation>
    </message>
    <message>
        <source>Research</source>
        <extracomment>rex: research</extracomment>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Research wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Forschungswartezeit</translation>
    </message>
    <message>
        <source>Turns before levels 2 to 5</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Runden vor den Stufen 2 bis 5</translation>
    </message>
    <message>
        <source>Price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Research price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Forschungspreis</translation>
    </message>
    <message>
        <source>MC to attempt levels 2 to 5</source>
        <extracomment>rex: research.price</extracomment>
        <translation>MC je Versuch für die Stufen 2 bis 5</translation>
    </message>
    <message>
        <source>Success</source>
        <extracomment>rex: research.success</extracomment>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>The chance that an attempt succeeds</source>
        <extracomment>rex: research.success</extracomment>
        <translation>Chance, dass ein Versuch gelingt</translation>
    </message>
    <message>
        <source>Neutral success</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>Erfolg der Neutralen</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player&apos;s does</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>Chance, dass er dem Neutralen Spieler gelingt</translation>
    </message>
    <message>
        <source>Cities</source>
        <extracomment>rex: cities</extracomment>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Guard increment</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Wachenzuwachs</translation>
    </message>
    <message>
        <source>More guards for each level above the first</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Zusätzliche Wachen je Stufe über der ersten</translation>
    </message>
    <message>
        <source>Tax</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>MC a turn for each tech level</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>MC pro Runde je Techstufe</translation>
    </message>
    <message>
        <source>Collection range</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Abbaureichweite</translation>
    </message>
    <message>
        <source>Tiles within which a base collects deposits</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Umkreis in Feldern, in dem eine Basis Vorkommen abbaut</translation>
    </message>
    <message>
        <source>Collection fee</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>Abbaukosten</translation>
    </message>
    <message>
        <source>MC for each unit collected</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>MC je abgebauter Einheit</translation>
    </message>
    <message>
        <source>Deposit yield</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Ertrag je Vorkommen</translation>
    </message>
    <message>
        <source>Units that a deposit gives a turn</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Menge, die ein Vorkommen pro Runde liefert</translation>
    </message>
    <message>
        <source>Pool limit</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Vorratslimit</translation>
    </message>
    <message>
        <source>The most of each resource in a pooled stock</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Höchstmenge je Rohstoff im gemeinsamen Vorrat</translation>
    </message>
    <message>
        <source>City limit</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Stadtlimit</translation>
    </message>
    <message>
        <source>The most of each resource in a city&apos;s own stock</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Höchstmenge je Rohstoff im Vorrat einer Stadt</translation>
    </message>
    <message>
        <source>Settlement limit</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Siedlungslimit</translation>
    </message>
    <message>
        <source>The most of each resource in a settlement</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Höchstmenge je Rohstoff in einer Siedlung</translation>
    </message>
    <message>
        <source>Repair</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Hits that a sheltered unit regains a turn</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>Trefferpunkte, die eine Einheit in einer Basis pro Runde zurückerhält</translation>
    </message>
    <message>
        <source>Self survey turns</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Runden bis Selbstsondierung</translation>
    </message>
    <message>
        <source>Turns held before it surveys its own range</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Runden im Besitz, bis sie ihren Umkreis selbst sondiert</translation>
    </message>
    <message>
        <source>Plunder</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Units of each resource in a city of the Neutral Player</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Menge je Rohstoff in einer Stadt des Neutralen Spielers</translation>
    </message>
    <message>
        <source>Fuel</source>
        <extracomment>rex: fuel</extracomment>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Spare fuel, beyond the way back, below which an order stops</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Treibstoffreserve über den Rückweg hinaus, unter der ein Befehl stoppt</translation>
    </message>
    <message>
        <source>Standby alarm</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Bereitschaftsalarm</translation>
    </message>
    <message>
        <source>Fuel at which an aircraft on standby wakes</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Treibstoff, bei dem ein Flugzeug in Bereitschaft erwacht</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>rex: features</extracomment>
        <translation>Anlagen</translation>
    </message>
    <message>
        <source>Deposit spotting</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>Vorkommen entdecken</translation>
    </message>
    <message>
        <source>The chance to survey a tile in range, each step</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>Chance je Schritt, ein Feld in Reichweite zu sondieren</translation>
    </message>
    <message>
        <source>Rail road hit</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>Treffer auf Gleis/Straße</translation>
    </message>
    <message>
        <source>The chance of being hit, for rail and road</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>Chance, dass Gleis oder Straße getroffen wird</translation>
    </message>
    <message>
        <source>Canal hit</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>Treffer auf Kanal</translation>
    </message>
    <message>
        <source>The chance of being hit, for a canal</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>Chance, dass ein Kanal getroffen wird</translation>
    </message>
    <message>
        <source>Detector range</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Detektorreichweite</translation>
    </message>
    <message>
        <source>Tiles within which a detector notices movement</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Umkreis in Feldern, in dem ein Detektor Bewegung bemerkt</translation>
    </message>
    <message>
        <source>Detector scanning</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Detektor-Ortung</translation>
    </message>
    <message>
        <source>Times the mover&apos;s being scanned: the chance of a report</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Mal Ortbarkeit der bewegten Einheit: Chance auf eine Meldung</translation>
    </message>
    <message>
        <source>Detector being scanned</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Detektor-Ortbarkeit</translation>
    </message>
    <message>
        <source>Times the mover&apos;s scanning: the chance to lose it</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Mal Ortung der bewegten Einheit: Chance, ihn zu verlieren</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>rex: market</extracomment>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Units in a pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Menge je Paket</translation>
    </message>
    <message>
        <source>Most packs</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Max. Pakete</translation>
    </message>
    <message>
        <source>The most packs of each resource on the market</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Höchstzahl der Pakete je Rohstoff auf dem Markt</translation>
    </message>
    <message>
        <source>Opening packs</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Anfangspakete</translation>
    </message>
    <message>
        <source>Packs of each resource on the market at the start</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Pakete je Rohstoff zu Beginn auf dem Markt</translation>
    </message>
    <message>
        <source>Demand step</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Nachfrageschritt</translation>
    </message>
    <message>
        <source>Packs fewer for each MC more</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Pakete weniger je MC mehr</translation>
    </message>
    <message>
        <source>Commission</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Provision</translation>
    </message>
    <message>
        <source>Percent that a buyer pays on top</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Aufschlag für den Käufer in Prozent</translation>
    </message>
    <message>
        <source>Neutral wait</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Pause der Neutralen</translation>
    </message>
    <message>
        <source>The most turns between the Neutral Player&apos;s trades</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Höchstzahl der Runden zwischen Geschäften des Neutralen Spielers</translation>
    </message>
    <message>
        <source>Neutral packs</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Pakete der Neutralen</translation>
    </message>
    <message>
        <source>The most packs in a trade by the Neutral Player</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Höchstzahl der Pakete je Geschäft des Neutralen Spielers</translation>
    </message>
    <message>
        <source>Reaction chance</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>Reaktionschance</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player answers a trade</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>Chance, dass der Neutrale Spieler auf ein Geschäft reagiert</translation>
    </message>
    <message>
        <source>Reaction packs</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Reaktionspakete</translation>
    </message>
    <message>
        <source>The most packs with which it answers</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Höchstzahl der Pakete, mit denen er reagiert</translation>
    </message>
    <message>
        <source>Practice minimum</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Übungsminimum</translation>
    </message>
    <message>
        <source>Packs by which it counters a lone seat at once</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Pakete, mit denen er einen Einzelspieler sofort kontert</translation>
    </message>
    <message>
        <source>Practice chance</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>Übungschance</translation>
    </message>
    <message>
        <source>The chance that it counters by each pack more</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>Chance, dass er mit je einem weiteren Paket kontert</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <extracomment>rex: ceiling</extracomment>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Objects</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The ceiling on one side&apos;s objects, cities included</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Obergrenze für die Objekte einer Seite, samt Städten</translation>
    </message>
    <message>
        <source>Per city</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>Je Stadt</translation>
    </message>
    <message>
        <source>Or this many for each city on the map, if that is more</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>Oder so viele je Stadt der Karte, falls das mehr ist</translation>
    </message>
    <message>
        <source>Nothing is built that would come this near the ceiling</source>
        <extracomment>rex: ceiling.margin</extracomment>
        <translation>Nichts wird gebaut, was der Obergrenze so nahe käme</translation>
    </message>
    <message>
        <source>Neutral</source>
        <extracomment>rex: neutral</extracomment>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Neutral difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Neutrale: Stärke</translation>
    </message>
    <message>
        <source>What each difficulty makes of the Neutral Player</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Wie sich jeder Grad auf den Neutralen Spieler auswirkt</translation>
    </message>
    <message>
        <source>Build time factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Bauzeitfaktor</translation>
    </message>
    <message>
        <source>Force factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Truppenfaktor</translation>
    </message>
    <message>
        <source>How much longer it takes to build a unit</source>
        <extracomment>rex: neutral.difficulties.*.build_time_factor</extracomment>
        <translation>Wie viel länger er für den Bau einer Einheit braucht</translation>
    </message>
    <message>
        <source>Field units a city keeps, times 1 + its top level</source>
        <extracomment>rex: neutral.difficulties.*.force_factor</extracomment>
        <translation>Feldeinheiten je Stadt, mal 1 + ihre höchste Stufe</translation>
    </message>
    <message>
        <source>Home range</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Heimatradius</translation>
    </message>
    <message>
        <source>It engages enemies this near a unit&apos;s city</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Er greift Feinde so nahe an der Stadt einer Einheit an</translation>
    </message>
    <message>
        <source>Own range</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Eigener Radius</translation>
    </message>
    <message>
        <source>It engages enemies this near the unit itself</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Er greift Feinde so nahe an der Einheit selbst an</translation>
    </message>
    <message>
        <source>Raids after turn</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Überfälle nach Runde</translation>
    </message>
    <message>
        <source>The turn after which it may raid</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Die Runde, nach der er Überfälle wagen darf</translation>
    </message>
    <message>
        <source>Raid chance</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>Überfallchance</translation>
    </message>
    <message>
        <source>The chance a turn that a full force sets out</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>Chance pro Runde, dass eine vollzählige Truppe aufbricht</translation>
    </message>
    <message>
        <source>Patrol chance</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>Patrouillenchance</translation>
    </message>
    <message>
        <source>The chance a turn that an idle scout sets out</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>Chance pro Runde, dass ein untätiger Späher aufbricht</translation>
    </message>
    <message>
        <source>Mines per city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Minen je Stadt</translation>
    </message>
    <message>
        <source>Mines that it keeps round each city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Minen, die er um jede Stadt unterhält</translation>
    </message>
    <message>
        <source>Mines nearest</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Minen: Mindestabstand</translation>
    </message>
    <message>
        <source>It lays mines from this far from a city</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Er legt Minen ab dieser Entfernung von einer Stadt</translation>
    </message>
    <message>
        <source>Mines farthest</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Minen: Höchstabstand</translation>
    </message>
    <message>
        <source>It lays mines up to this far from a city</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Er legt Minen bis zu dieser Entfernung von einer Stadt</translation>
    </message>
    <message>
        <source>Water mining chance</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>Seeminenchance</translation>
    </message>
    <message>
        <source>The chance that a layer mines each tile of water it enters</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>Chance, dass ein Leger ein befahrenes Wasserfeld vermint</translation>
    </message>
    <message>
        <source>Water mining distance</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Seeminenabstand</translation>
    </message>
    <message>
        <source>It mines water only this far from home</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Er vermint Wasser nur so weit von der Heimat</translation>
    </message>
    <message>
        <source>Devastation chance</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>Verwüstungschance</translation>
    </message>
    <message>
        <source>The chance a round that it razes a falling city</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>Chance pro Zug, dass er eine fallende Stadt schleift</translation>
    </message>
    <message>
        <source>Message chance</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>Nachrichtenchance</translation>
    </message>
    <message>
        <source>The chance that it has a word to say after a fight</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>Chance, dass er nach einem Kampf etwas zu sagen hat</translation>
    </message>
    <message>
        <source>Taunts in attack</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Spott (Angriff)</translation>
    </message>
    <message>
        <source>Taunts for a seat that it attacked</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Spott für einen Spieler, den er angegriffen hat</translation>
    </message>
    <message>
        <source>Taunts in defence</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Spott (Abwehr)</translation>
    </message>
    <message>
        <source>Taunts for a seat that attacked it</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Spott für einen Spieler, der ihn angegriffen hat</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>rex: start</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>Start stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Startvorrat</translation>
    </message>
    <message>
        <source>What each seat starts with</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Womit jeder Spieler beginnt</translation>
    </message>
    <message>
        <source>Units of grain</source>
        <extracomment>rex: start.stock.grain</extracomment>
        <translation>Menge an Getreide</translation>
    </message>
    <message>
        <source>Units of mineral</source>
        <extracomment>rex: start.stock.mineral</extracomment>
        <translation>Menge an Erz</translation>
    </message>
    <message>
        <source>Units of oil</source>
        <extracomment>rex: start.stock.oil</extracomment>
        <translation>Menge an Öl</translation>
    </message>
    <message>
        <source>Credits</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>Credits</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>MegaCredits (MC)</translation>
    </message>
    <message>
        <source>Starting units</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Starteinheiten</translation>
    </message>
    <message>
        <source>The units in each headquarters at the start</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Die Einheiten in jedem Hauptquartier zu Beginn</translation>
    </message>
    <message>
        <source>Guards</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Wachen</translation>
    </message>
    <message>
        <source>Guards in every city at the start</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Wachen in jeder Stadt zu Beginn</translation>
    </message>
    <message>
        <source>Deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Start deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Startvorkommen</translation>
    </message>
    <message>
        <source>Known deposits round each headquarters</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Bekannte Vorkommen um jedes Hauptquartier</translation>
    </message>
    <message>
        <source>Neighbour nearest</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Nachbar: Mindestabstand</translation>
    </message>
    <message>
        <source>No neutral city is nearer a headquarters</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Keine neutrale Stadt liegt näher an einem Hauptquartier</translation>
    </message>
    <message>
        <source>Neighbour farthest</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Nachbar: Höchstabstand</translation>
    </message>
    <message>
        <source>A young neutral city is no farther, overland</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Eine junge neutrale Stadt liegt über Land höchstens so weit entfernt</translation>
    </message>
    <message>
        <source>World</source>
        <extracomment>rex: world</extracomment>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Spread</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The chance to refuse a site near another city</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>Chance, einen Standort nahe einer anderen Stadt zu verwerfen</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Tiles within which a site is near another city</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Umkreis in Feldern, in dem ein Standort als stadtnah gilt</translation>
    </message>
    <message>
        <source>Deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Vorkommenschancen</translation>
    </message>
    <message>
        <source>World deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Vorkommenschancen der Welt</translation>
    </message>
    <message>
        <source>The chances of 1 to 5 deposits by a city; they total 100</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Chancen auf 1 bis 5 Vorkommen bei einer Stadt; zusammen 100</translation>
    </message>
    <message>
        <source>Max age</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>Höchstalter</translation>
    </message>
    <message>
        <source>A neutral city&apos;s greatest age, in tens of turns</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>Höchstalter einer neutralen Stadt, in Zehnerrunden</translation>
    </message>
    <message>
        <source>Cities and deposits</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Städte/Vorkommen</translation>
    </message>
    <message>
        <source>What maps hold, scaled to their area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Was Karten enthalten, auf ihre Fläche umgerechnet</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Each deposit</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Je Vorkommen</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Binnenstädte</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Küstenstädte</translation>
    </message>
    <message>
        <source>Island cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Inselstädte</translation>
    </message>
    <message>
        <source>Tiles on the map</source>
        <extracomment>rex: world.quotas.*.area</extracomment>
        <translation>Felder der Karte</translation>
    </message>
    <message>
        <source>Deposits of each resource</source>
        <extracomment>rex: world.quotas.*.each_deposit</extracomment>
        <translation>Vorkommen je Rohstoff</translation>
    </message>
    <message>
        <source>Neutral cities with no water beside them</source>
        <extracomment>rex: world.quotas.*.inland_cities</extracomment>
        <translation>Neutrale Städte ohne angrenzendes Wasser</translation>
    </message>
    <message>
        <source>Neutral cities with some water beside them</source>
        <extracomment>rex: world.quotas.*.coastal_cities</extracomment>
        <translation>Neutrale Städte mit angrenzendem Wasser</translation>
    </message>
    <message>
        <source>Neutral cities with water all round</source>
        <extracomment>rex: world.quotas.*.island_cities</extracomment>
        <translation>Neutrale Städte, ganz von Wasser umgeben</translation>
    </message>
    <message>
        <source>City names</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Städtenamen</translation>
    </message>
    <message>
        <source>Taken in order, and cut to 19 characters</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Der Reihe nach vergeben und auf 19 Zeichen gekürzt</translation>
    </message>
    <message>
        <source>Exactly this many, whatever the area</source>
        <extracomment>rex: world.each_deposit</extracomment>
        <translation>Genau so viele, unabhängig von der Fläche</translation>
    </message>
    <message>
        <source>Surface modifiers</source>
        <extracomment>rex: footings</extracomment>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>What each surface adds to home figures</source>
        <extracomment>rex: footings</extracomment>
        <translation>Was jeder Untergrund zu den Grundwerten addiert</translation>
    </message>
    <message>
        <source>Movement cost</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Bewegungskosten</translation>
    </message>
    <message>
        <source>Being hit</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Treffbarkeit</translation>
    </message>
    <message>
        <source>Hitting</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Treffsicherheit</translation>
    </message>
    <message>
        <source>Scan range</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Ortungsweite</translation>
    </message>
    <message>
        <source>Being scanned</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Ortbarkeit</translation>
    </message>
    <message>
        <source>Movement points to leave the surface</source>
        <extracomment>rex: footings.*.*.leave</extracomment>
        <translation>Bewegungspunkte, um den Untergrund zu verlassen</translation>
    </message>
    <message>
        <source>Added to the chance of being hit</source>
        <extracomment>rex: footings.*.*.being_hit</extracomment>
        <translation>Zuschlag auf die Chance, getroffen zu werden</translation>
    </message>
    <message>
        <source>Added to the chance of hitting</source>
        <extracomment>rex: footings.*.*.hitting</extracomment>
        <translation>Zuschlag auf die Trefferchance</translation>
    </message>
    <message>
        <source>Added to the scan range</source>
        <extracomment>rex: footings.*.*.scan_range</extracomment>
        <translation>Zuschlag auf die Ortungsweite</translation>
    </message>
    <message>
        <source>Added to the chance of being seen</source>
        <extracomment>rex: footings.*.*.being_scanned</extracomment>
        <translation>Zuschlag auf die Chance, gesehen zu werden</translation>
    </message>
    <message>
        <source>The types of object</source>
        <extracomment>rex: objects</extracomment>
        <translation>Die Objekttypen</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>rex: objects</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>rex: objects</extracomment>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>rex: objects</extracomment>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Tech</source>
        <extracomment>rex: objects</extracomment>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>rex: objects</extracomment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>rex: objects</extracomment>
        <translation>TP</translation>
    </message>
    <message>
        <source>Shots</source>
        <extracomment>rex: objects</extracomment>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Build turns</source>
        <extracomment>rex: objects</extracomment>
        <translation>Baurunden</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>rex: objects</extracomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Carries</source>
        <extracomment>rex: objects</extracomment>
        <translation>Befördert</translation>
    </message>
    <message>
        <source>Charges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Cost grain</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kosten Getreide</translation>
    </message>
    <message>
        <source>Cost mineral</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kosten Erz</translation>
    </message>
    <message>
        <source>Cost oil</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kosten Öl</translation>
    </message>
    <message>
        <source>Cost credits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kosten Credits</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <extracomment>rex: objects</extracomment>
        <translation>Untergründe</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Attack range</source>
        <extracomment>rex: objects</extracomment>
        <translation>Schussweite</translation>
    </message>
    <message>
        <source>Scanning</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ortung</translation>
    </message>
    <message>
        <source>By surface</source>
        <extracomment>rex: objects</extracomment>
        <translation>Nach Untergrund</translation>
    </message>
    <message>
        <source>Surveys</source>
        <extracomment>rex: objects</extracomment>
        <translation>Sondiert</translation>
    </message>
    <message>
        <source>Supplies fuel</source>
        <extracomment>rex: objects</extracomment>
        <translation>Liefert Treibstoff</translation>
    </message>
    <message>
        <source>Submerges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Taucht</translation>
    </message>
    <message>
        <source>Sees submerged</source>
        <extracomment>rex: objects</extracomment>
        <translation>Sieht Getauchte</translation>
    </message>
    <message>
        <source>Crashes when dry</source>
        <extracomment>rex: objects</extracomment>
        <translation>Stürzt leer ab</translation>
    </message>
    <message>
        <source>Road bonus</source>
        <extracomment>rex: objects</extracomment>
        <translation>Straßenbonus</translation>
    </message>
    <message>
        <source>Is fixed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ortsfest</translation>
    </message>
    <message>
        <source>Shelters</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bietet Schutz</translation>
    </message>
    <message>
        <source>Founds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Gründet</translation>
    </message>
    <message>
        <source>Lays</source>
        <extracomment>rex: objects</extracomment>
        <translation>Legt</translation>
    </message>
    <message>
        <source>Repairs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Packs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Packt</translation>
    </message>
    <message>
        <source>Runs on rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Fährt auf Gleisen</translation>
    </message>
    <message>
        <source>Crawls off rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kriecht ohne Gleis</translation>
    </message>
    <message>
        <source>Explodes</source>
        <extracomment>rex: objects</extracomment>
        <translation>Explodiert</translation>
    </message>
    <message>
        <source>Orbits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Kreist im Orbit</translation>
    </message>
    <message>
        <source>Sees satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Sieht Satelliten</translation>
    </message>
    <message>
        <source>Downs satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bekämpft Satelliten</translation>
    </message>
    <message>
        <source>Devastates</source>
        <extracomment>rex: objects</extracomment>
        <translation>Verwüstet</translation>
    </message>
    <message>
        <source>Uses canals</source>
        <extracomment>rex: objects</extracomment>
        <translation>Nutzt Kanäle</translation>
    </message>
    <message>
        <source>Hit by mines</source>
        <extracomment>rex: objects</extracomment>
        <translation>Löst Minen aus</translation>
    </message>
    <message>
        <source>Can be bombed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bombardierbar</translation>
    </message>
    <message>
        <source>Neutral builds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Für Neutrale baubar</translation>
    </message>
    <message>
        <source>What players call it</source>
        <extracomment>rex: objects.*.name</extracomment>
        <translation>Wie die Spieler den Typ nennen</translation>
    </message>
    <message>
        <source>Its silhouette</source>
        <extracomment>rex: objects.*.picture</extracomment>
        <translation>Seine Silhouette</translation>
    </message>
    <message>
        <source>What a city&apos;s catalogue says of it</source>
        <extracomment>rex: objects.*.description</extracomment>
        <translation>Was der Katalog einer Stadt dazu sagt</translation>
    </message>
    <message>
        <source>One type each is the city, headquarters and guard</source>
        <extracomment>rex: objects.*.role</extracomment>
        <translation>Je ein Typ ist Stadt, Hauptquartier und Wache</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>rex: a choice of objects.*.role</extracomment>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The line that builds it; without one, none does</source>
        <extracomment>rex: objects.*.tech</extracomment>
        <translation>Die Fertigungslinie, die ihn baut; ohne Angabe keine</translation>
    </message>
    <message>
        <source>Terra</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Aero</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Aero</translation>
    </message>
    <message>
        <source>Hydro</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Hydro</translation>
    </message>
    <message>
        <source>The tech level that a city needs</source>
        <extracomment>rex: objects.*.level</extracomment>
        <translation>Die Techstufe, die eine Stadt braucht</translation>
    </message>
    <message>
        <source>Damage that it takes; for a city, its base guard limit</source>
        <extracomment>rex: objects.*.hits</extracomment>
        <translation>Schaden, den er aushält; bei Städten das Grundlimit der Wachen</translation>
    </message>
    <message>
        <source>Shots in one attack</source>
        <extracomment>rex: objects.*.shots</extracomment>
        <translation>Schüsse je Angriff</translation>
    </message>
    <message>
        <source>Steps on a full tank; for a depot, what it holds</source>
        <extracomment>rex: objects.*.fuel</extracomment>
        <translation>Schritte mit vollem Tank; bei Tanklagern der Inhalt</translation>
    </message>
    <message>
        <source>Turns that a city takes to build it</source>
        <extracomment>rex: objects.*.build_turns</extracomment>
        <translation>Runden, die eine Stadt für den Bau braucht</translation>
    </message>
    <message>
        <source>What it weighs as cargo</source>
        <extracomment>rex: objects.*.weight</extracomment>
        <translation>Sein Gewicht als Fracht</translation>
    </message>
    <message>
        <source>The weight that it can carry</source>
        <extracomment>rex: objects.*.capacity</extracomment>
        <translation>Das Gewicht, das er tragen kann</translation>
    </message>
    <message>
        <source>The types that it takes as cargo</source>
        <extracomment>rex: objects.*.carries</extracomment>
        <translation>Die Typen, die er als Fracht aufnimmt</translation>
    </message>
    <message>
        <source>Its segments, mines, repairs, missiles or orbit changes</source>
        <extracomment>rex: objects.*.charges</extracomment>
        <translation>Seine Abschnitte, Minen, Reparaturen, Raketen oder Bahnwechsel</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What a city pays to build it</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Was eine Stadt für den Bau zahlt</translation>
    </message>
    <message>
        <source>Where it may go</source>
        <extracomment>rex: objects.*.surfaces</extracomment>
        <translation>Wohin er ziehen darf</translation>
    </message>
    <message>
        <source>Movement points a round</source>
        <extracomment>rex: objects.*.speed</extracomment>
        <translation>Bewegungspunkte pro Zug</translation>
    </message>
    <message>
        <source>Percent; times the attacker&apos;s hitting</source>
        <extracomment>rex: objects.*.being_hit</extracomment>
        <translation>Prozent; mal Treffsicherheit des Angreifers</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being hit</source>
        <extracomment>rex: objects.*.hitting</extracomment>
        <translation>Prozent; mal Treffbarkeit des Ziels</translation>
    </message>
    <message>
        <source>Tiles that it fires</source>
        <extracomment>rex: objects.*.attack_range</extracomment>
        <translation>Schussweite in Feldern</translation>
    </message>
    <message>
        <source>Tiles that it sees</source>
        <extracomment>rex: objects.*.scan_range</extracomment>
        <translation>Sichtweite in Feldern</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being scanned</source>
        <extracomment>rex: objects.*.scanning</extracomment>
        <translation>Prozent; mal Ortbarkeit des Ziels</translation>
    </message>
    <message>
        <source>Percent; times the watcher&apos;s scanning</source>
        <extracomment>rex: objects.*.being_scanned</extracomment>
        <translation>Prozent; mal Ortung des Beobachters</translation>
    </message>
    <message>
        <source>The modifiers that surfaces give it</source>
        <extracomment>rex: objects.*.footing</extracomment>
        <translation>Die Modifikatoren, die Untergründe ihm geben</translation>
    </message>
    <message>
        <source>Exceptions, by surface</source>
        <extracomment>rex: objects.*.on</extracomment>
        <translation>Ausnahmen nach Untergrund</translation>
    </message>
    <message>
        <source>The chance of being hit there</source>
        <extracomment>rex: objects.*.on.*.being_hit</extracomment>
        <translation>Chance, dort getroffen zu werden</translation>
    </message>
    <message>
        <source>The chance of hitting from there</source>
        <extracomment>rex: objects.*.on.*.hitting</extracomment>
        <translation>Chance, von dort zu treffen</translation>
    </message>
    <message>
        <source>Tiles that it fires from there</source>
        <extracomment>rex: objects.*.on.*.attack_range</extracomment>
        <translation>Schussweite von dort, in Feldern</translation>
    </message>
    <message>
        <source>Tiles that it sees from there</source>
        <extracomment>rex: objects.*.on.*.scan_range</extracomment>
        <translation>Sichtweite von dort, in Feldern</translation>
    </message>
    <message>
        <source>The chance of seeing from there</source>
        <extracomment>rex: objects.*.on.*.scanning</extracomment>
        <translation>Chance, von dort etwas zu sehen</translation>
    </message>
    <message>
        <source>The chance of being seen there</source>
        <extracomment>rex: objects.*.on.*.being_scanned</extracomment>
        <translation>Chance, dort gesehen zu werden</translation>
    </message>
    <message>
        <source>Finds deposits as it moves</source>
        <extracomment>rex: objects.*.surveys</extracomment>
        <translation>Findet unterwegs Vorkommen</translation>
    </message>
    <message>
        <source>Others fill up from it</source>
        <extracomment>rex: objects.*.supplies_fuel</extracomment>
        <translation>Andere tanken hier auf</translation>
    </message>
    <message>
        <source>Hidden from all that cannot see under water</source>
        <extracomment>rex: objects.*.submerges</extracomment>
        <translation>Verborgen für alle, die nicht unter Wasser sehen</translation>
    </message>
    <message>
        <source>Can spot a type that submerges</source>
        <extracomment>rex: objects.*.sees_submerged</extracomment>
        <translation>Kann tauchende Typen entdecken</translation>
    </message>
    <message>
        <source>Burns fuel idling over water; lost if dry</source>
        <extracomment>rex: objects.*.crashes_when_dry</extracomment>
        <translation>Verbraucht über Wasser auch im Stand Treibstoff; mit leerem Tank verloren</translation>
    </message>
    <message>
        <source>May follow a road over any surface</source>
        <extracomment>rex: objects.*.road_bonus</extracomment>
        <translation>Darf Straßen über jeden Untergrund folgen</translation>
    </message>
    <message>
        <source>Stays where it was made</source>
        <extracomment>rex: objects.*.is_fixed</extracomment>
        <translation>Bleibt, wo er gebaut wurde</translation>
    </message>
    <message>
        <source>A base: it collects, and any unit may enter it</source>
        <extracomment>rex: objects.*.shelters</extracomment>
        <translation>Eine Basis: Sie baut ab, und jede Einheit darf hinein</translation>
    </message>
    <message>
        <source>The type that it turns into where it stands</source>
        <extracomment>rex: objects.*.founds</extracomment>
        <translation>Der Typ, in den er sich an Ort und Stelle verwandelt</translation>
    </message>
    <message>
        <source>The feature on which it spends its charges</source>
        <extracomment>rex: objects.*.lays</extracomment>
        <translation>Die Anlage, für die er seine Ladungen verbraucht</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Detector</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Spends its charges mending others</source>
        <extracomment>rex: objects.*.repairs</extracomment>
        <translation>Verbraucht seine Ladungen, um andere zu reparieren</translation>
    </message>
    <message>
        <source>As a container, the units of resources that it holds</source>
        <extracomment>rex: objects.*.packs</extracomment>
        <translation>Rohstoffmenge, die er als Container fasst</translation>
    </message>
    <message>
        <source>A train: keeps to rail, and runs schedules</source>
        <extracomment>rex: objects.*.runs_on_rail</extracomment>
        <translation>Ein Zug: bleibt auf Gleisen und fährt nach Fahrplan</translation>
    </message>
    <message>
        <source>A step from bare ground ends its move</source>
        <extracomment>rex: objects.*.crawls_off_rail</extracomment>
        <translation>Ein Schritt von gleislosem Boden beendet seine Bewegung</translation>
    </message>
    <message>
        <source>A bomb: its shots count only when it is dropped</source>
        <extracomment>rex: objects.*.explodes</extracomment>
        <translation>Eine Bombe: Ihre Schüsse zählen nur beim Abwurf</translation>
    </message>
    <message>
        <source>A satellite: launched, it flies its speed each round</source>
        <extracomment>rex: objects.*.orbits</extracomment>
        <translation>Ein Satellit: fliegt nach dem Start in jedem Zug mit seinem Tempo</translation>
    </message>
    <message>
        <source>Can spot satellites in orbit</source>
        <extracomment>rex: objects.*.sees_satellites</extracomment>
        <translation>Kann Satelliten im Orbit entdecken</translation>
    </message>
    <message>
        <source>Fires its charges, at satellites only</source>
        <extracomment>rex: objects.*.downs_satellites</extracomment>
        <translation>Feuert seine Ladungen ab, nur auf Satelliten</translation>
    </message>
    <message>
        <source>Can destroy its own side&apos;s city from inside</source>
        <extracomment>rex: objects.*.devastates</extracomment>
        <translation>Kann eine eigene Stadt von innen zerstören</translation>
    </message>
    <message>
        <source>May follow a canal overland</source>
        <extracomment>rex: objects.*.uses_canals</extracomment>
        <translation>Darf einem Kanal über Land folgen</translation>
    </message>
    <message>
        <source>Sets off a mine that it steps on</source>
        <extracomment>rex: objects.*.hit_by_mines</extracomment>
        <translation>Löst eine Mine aus, auf die er tritt</translation>
    </message>
    <message>
        <source>A bomb can be dropped on it</source>
        <extracomment>rex: objects.*.can_be_bombed</extracomment>
        <translation>Kann Ziel einer Bombe sein</translation>
    </message>
    <message>
        <source>The Neutral Player may build it</source>
        <extracomment>rex: objects.*.neutral_builds</extracomment>
        <translation>Der Neutrale Spieler darf ihn bauen</translation>
    </message>
    <message>
        <source>Plains</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Desert</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Sperrgebiet</translation>
    </message>
    <message>
        <source>Scrub</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Buschland</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Rugged</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Ödland</translation>
    </message>
    <message>
        <source>Hills</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Peaks</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Shallows</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>Ocean</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Depths</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Tiefsee</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Our own round world for up to eight, with its real cities, deserts, forests and ice.</source>
        <extracomment>invasion: the map Earth</extracomment>
        <translation>Unsere runde Welt für bis zu acht, mit ihren echten Städten, Wüsten, Wäldern und Eisflächen.</translation>
    </message>
    <message>
        <source>Four realms of snow, jungle, sand and stone whirl round one rich island. A bridge leads to it from each.</source>
        <extracomment>invasion: the map Four Winds</extracomment>
        <translation>Vier Reiche aus Schnee, Dschungel, Sand und Stein wirbeln um eine reiche Insel. Von jedem führt eine Brücke dorthin.</translation>
    </message>
    <message>
        <source>Eight islands are all that is left of a crater’s rim. Each has a neighbour on either hand, and the richest cities stand round the fallen star.</source>
        <extracomment>invasion: the map Shattered Ring</extracomment>
        <translation>Acht Inseln sind vom Rand eines Kraters geblieben. Jede hat zu beiden Seiten einen Nachbarn, und die reichsten Städte umringen den gefallenen Stern.</translation>
    </message>
    <message>
        <source>Two small islands, the same from either side, across a narrow strait. Take your own, then build a transport.</source>
        <extracomment>invasion: the map Two Shores</extracomment>
        <translation>Zwei kleine, gleiche Inseln an einer schmalen Meerenge. Erobern Sie Ihre eigene und bauen Sie dann einen Transporter.</translation>
    </message>
    <message>
        <source>Infantry</source>
        <extracomment>invasion: units.infantry.name</extracomment>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Quick to raise, and the root of every empire. Takes cities, digs in, lays mines and builds airbases.</source>
        <extracomment>invasion: units.infantry.description</extracomment>
        <translation>Schnell aufgestellt und die Wurzel jedes Reichs. Erobert Städte, gräbt sich ein, legt Minen und baut Flugplätze.</translation>
    </message>
    <message>
        <source>Armor</source>
        <extracomment>invasion: units.armor.name</extracomment>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Twice as fast and twice as tough as infantry, and at its best in the desert. Takes cities.</source>
        <extracomment>invasion: units.armor.description</extracomment>
        <translation>Doppelt so schnell und zäh wie Infanterie, am stärksten in der Wüste. Erobert Städte.</translation>
    </message>
    <message>
        <source>Air cavalry</source>
        <extracomment>invasion: units.air_cavalry.name</extracomment>
        <translation>Luftkavallerie</translation>
    </message>
    <message>
        <source>Troops in helicopters, who take cities beyond a strait or a swamp. Cannot attack aircraft.</source>
        <extracomment>invasion: units.air_cavalry.description</extracomment>
        <translation>Truppen in Hubschraubern, die Städte hinter Meerengen und Sümpfen erobern. Kann keine Flugzeuge angreifen.</translation>
    </message>
    <message>
        <source>Fighter</source>
        <extracomment>invasion: units.fighter.name</extracomment>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>The best scout, and deadly to bombers. Learns what a city builds, but cannot attack one.</source>
        <extracomment>invasion: units.fighter.description</extracomment>
        <translation>Der beste Aufklärer und tödlich für Bomber. Erkennt, was eine Stadt baut, kann sie aber nicht angreifen.</translation>
    </message>
    <message>
        <source>Bomber</source>
        <extracomment>invasion: units.bomber.name</extracomment>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Hits hard and far, and raids the units inside a city. Cannot attack aircraft.</source>
        <extracomment>invasion: units.bomber.description</extracomment>
        <translation>Schlägt hart und weit zu, auch gegen Einheiten in Städten. Kann keine Flugzeuge angreifen.</translation>
    </message>
    <message>
        <source>Transport</source>
        <extracomment>invasion: units.transport.name</extracomment>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Carries six infantry or three armor overseas. Nearly helpless without an escort.</source>
        <extracomment>invasion: units.transport.description</extracomment>
        <translation>Bringt sechs Infanterieeinheiten oder drei Panzer übers Meer. Ohne Geleit fast wehrlos.</translation>
    </message>
    <message>
        <source>Unseen but by cities, destroyers, cruisers and its own kind. Three hits a torpedo, and a thin skin.</source>
        <extracomment>invasion: units.submarine.description</extracomment>
        <translation>Nur für Städte, Zerstörer, Kreuzer und seinesgleichen sichtbar. Drei Schaden je Torpedo, aber dünnhäutig.</translation>
    </message>
    <message>
        <source>The fastest ship: a scout and an escort. Finds submarines, and lays and sweeps mines.</source>
        <extracomment>invasion: units.destroyer.description</extracomment>
        <translation>Das schnellste Schiff: Aufklärer und Geleit. Findet U-Boote, legt und räumt Minen.</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <extracomment>invasion: units.cruiser.name</extracomment>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>A sturdy warship that finds submarines and shells the shore.</source>
        <extracomment>invasion: units.cruiser.description</extracomment>
        <translation>Ein robustes Kriegsschiff, das U-Boote findet und die Küste beschießt.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <extracomment>invasion: units.battleship.name</extracomment>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Slow to build and very hard to sink. Shells the shore, but cannot see a submarine.</source>
        <extracomment>invasion: units.battleship.description</extracomment>
        <translation>Langsam gebaut und kaum zu versenken. Beschießt die Küste, sieht aber keine U-Boote.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <extracomment>invasion: units.carrier.name</extracomment>
        <translation>Träger</translation>
    </message>
    <message>
        <source>An airfield at sea for eight fighters. Weak in a fight, and weaker with aircraft aboard.</source>
        <extracomment>invasion: units.carrier.description</extracomment>
        <translation>Ein schwimmender Flugplatz für acht Jäger. Schwach im Kampf, mit Flugzeugen an Bord noch schwächer.</translation>
    </message>
    <message>
        <source>Airbase</source>
        <extracomment>invasion: units.airbase.name</extracomment>
        <translation>Flugplatz</translation>
    </message>
    <message>
        <source>Refuels twenty aircraft. Infantry turns itself into one, and it defends as infantry does.</source>
        <extracomment>invasion: units.airbase.description</extracomment>
        <translation>Betankt zwanzig Flugzeuge. Entsteht aus Infanterie und verteidigt sich wie diese.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Friends may share any hex</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Eigene Einheiten dürfen jedes Feld teilen</translation>
    </message>
    <message>
        <source>Defend cities</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>Städte verteidigen</translation>
    </message>
    <message>
        <source>A city&apos;s garrison fights in place of its militia</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>Die Garnison einer Stadt kämpft anstelle der Miliz</translation>
    </message>
    <message>
        <source>Fortification</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Verschanzen</translation>
    </message>
    <message>
        <source>Troops may dig in</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Truppen dürfen sich eingraben</translation>
    </message>
    <message>
        <source>Land mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Landminen</translation>
    </message>
    <message>
        <source>Troops may lay mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Truppen dürfen Minen legen</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Seeminen</translation>
    </message>
    <message>
        <source>Ships may lay mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Schiffe dürfen Minen legen</translation>
    </message>
    <message>
        <source>How a generated world wraps</source>
        <extracomment>invasion: options.wrap</extracomment>
        <translation>Wie sich eine erzeugte Welt schließt</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Flach</translation>
    </message>
    <message>
        <source>East-west</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Ost-West</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>invasion: players</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Each seat&apos;s efficiencies</source>
        <extracomment>invasion: players</extracomment>
        <translation>Die Effizienzwerte jedes Spielers</translation>
    </message>
    <message>
        <source>Production</source>
        <extracomment>invasion: players</extracomment>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>invasion: players</extracomment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>invasion: players</extracomment>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <extracomment>invasion: players</extracomment>
        <translation>Aggressivität</translation>
    </message>
    <message>
        <source>Efficiency: the higher, the sooner cities build</source>
        <extracomment>invasion: players.*.production</extracomment>
        <translation>Effizienz: Je höher, desto schneller bauen Städte</translation>
    </message>
    <message>
        <source>Efficiency in attack</source>
        <extracomment>invasion: players.*.attack</extracomment>
        <translation>Effizienz im Angriff</translation>
    </message>
    <message>
        <source>Efficiency in defence</source>
        <extracomment>invasion: players.*.defence</extracomment>
        <translation>Effizienz in der Verteidigung</translation>
    </message>
    <message>
        <source>Of a computer: low guards and masses, high strikes early</source>
        <extracomment>invasion: players.*.aggressiveness</extracomment>
        <translation>Für Computer: niedrig sichert und sammelt, hoch schlägt früh zu</translation>
    </message>
    <message>
        <source>Movement</source>
        <extracomment>invasion: movement</extracomment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Open hex</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Offenes Feld</translation>
    </message>
    <message>
        <source>Points a turn for each hex of a unit&apos;s speed</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Punkte pro Runde je Feld Tempo einer Einheit</translation>
    </message>
    <message>
        <source>Points to go from one road hex to the next</source>
        <extracomment>invasion: movement.road</extracomment>
        <translation>Punkte von einem Straßenfeld zum nächsten</translation>
    </message>
    <message>
        <source>Own city</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Eigene Stadt</translation>
    </message>
    <message>
        <source>Points to enter one&apos;s own city, which ends the move</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Punkte zum Betreten einer eigenen Stadt, was die Bewegung beendet</translation>
    </message>
    <message>
        <source>Disembark</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Ausschiffen</translation>
    </message>
    <message>
        <source>Points to leave a ship or a base</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Punkte zum Verlassen eines Schiffs oder einer Basis</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Points for an attack that does not advance</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Punkte für einen Angriff ohne Vorrücken</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Verlangsamt</translation>
    </message>
    <message>
        <source>Points a turn for a unit slowed by damage</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Punkte pro Runde für eine durch Schaden verlangsamte Einheit</translation>
    </message>
    <message>
        <source>Least</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Fewer points than this are lost</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>Weniger Punkte als diese verfallen</translation>
    </message>
    <message>
        <source>Least after attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>Minimum nach Angriff</translation>
    </message>
    <message>
        <source>The same, after an attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>Dasselbe nach einem Angriff</translation>
    </message>
    <message>
        <source>Combat</source>
        <extracomment>invasion: combat</extracomment>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Militia</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>The type that defends every city, and that it first builds</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>Der Typ, der jede Stadt verteidigt und den sie zuerst baut</translation>
    </message>
    <message>
        <source>Neutral defence</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>Neutrale Verteidigung</translation>
    </message>
    <message>
        <source>The efficiency of a neutral city&apos;s militia</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>Die Effizienz der Miliz einer neutralen Stadt</translation>
    </message>
    <message>
        <source>Fortified</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>Verschanzt</translation>
    </message>
    <message>
        <source>Added to the defence of a unit that has dug in</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>Zuschlag auf die Verteidigung einer verschanzten Einheit</translation>
    </message>
    <message>
        <source>Slots lost</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Verlorene Plätze</translation>
    </message>
    <message>
        <source>Slots that a ship loses for each point of damage</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Ladeplätze, die ein Schiff je Schadenspunkt verliert</translation>
    </message>
    <message>
        <source>Industry</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>Output a turn, unless the map gives a city its own</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Ausstoß pro Runde, sofern die Karte der Stadt keinen eigenen gibt</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>Normwert</translation>
    </message>
    <message>
        <source>The efficiency at which output equals industry</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>Die Effizienz, bei der der Ausstoß der Industrie entspricht</translation>
    </message>
    <message>
        <source>Retooling</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Umrüstung</translation>
    </message>
    <message>
        <source>A new product starts this share of its cost behind</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Ein neues Produkt beginnt mit diesem Anteil seiner Kosten im Rückstand</translation>
    </message>
    <message>
        <source>Hits mended on entering, and for each turn of rest</source>
        <extracomment>invasion: cities.repair</extracomment>
        <translation>Reparierte Trefferpunkte beim Betreten und je Ruherunde</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>A unit rests if it ends its turn with more points than this</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Eine Einheit ruht, wenn sie die Runde mit mehr Punkten beendet</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>invasion: mines</extracomment>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Chance</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>That a mine does damage when it is struck</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>Dass eine ausgelöste Mine Schaden anrichtet</translation>
    </message>
    <message>
        <source>Land damage</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>Schaden an Land</translation>
    </message>
    <message>
        <source>Of a land mine</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>Einer Landmine</translation>
    </message>
    <message>
        <source>Sea damage</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>Schaden auf See</translation>
    </message>
    <message>
        <source>Of a sea mine</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>Einer Seemine</translation>
    </message>
    <message>
        <source>Of a generated map of 60x40. Other sizes are scaled from it</source>
        <extracomment>invasion: world.cities</extracomment>
        <translation>Einer erzeugten Karte von 60x40. Andere Größen werden umgerechnet</translation>
    </message>
    <message>
        <source>Ports</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>Häfen</translation>
    </message>
    <message>
        <source>The share of them that lie by the ocean</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>Der Anteil davon, der am Ozean liegt</translation>
    </message>
    <message>
        <source>Roads</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Cities this many open hexes apart, or fewer, get a road</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Städte mit höchstens so vielen offenen Feldern Abstand erhalten eine Straße</translation>
    </message>
    <message>
        <source>Dealt at random, and cut to 19 characters</source>
        <extracomment>invasion: world.city_names</extracomment>
        <translation>Zufällig vergeben und auf 19 Zeichen gekürzt</translation>
    </message>
    <message>
        <source>Units</source>
        <extracomment>invasion: units</extracomment>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>The types of unit</source>
        <extracomment>invasion: units</extracomment>
        <translation>Die Einheitentypen</translation>
    </message>
    <message>
        <source>Domain</source>
        <extracomment>invasion: units</extracomment>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Available</source>
        <extracomment>invasion: units</extracomment>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Essential</source>
        <extracomment>invasion: units</extracomment>
        <translation>Unverzichtbar</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>invasion: units</extracomment>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>invasion: units</extracomment>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Slowed at</source>
        <extracomment>invasion: units</extracomment>
        <translation>Verlangsamt ab</translation>
    </message>
    <message>
        <source>Movement costs</source>
        <extracomment>invasion: units</extracomment>
        <translation>Bewegungskosten</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <extracomment>invasion: units</extracomment>
        <translation>Unerkundet</translation>
    </message>
    <message>
        <source>Attack cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Angriffsabzug</translation>
    </message>
    <message>
        <source>Defence cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Verteidigungsabzug</translation>
    </message>
    <message>
        <source>Laden cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Abzug beladen</translation>
    </message>
    <message>
        <source>Cut against</source>
        <extracomment>invasion: units</extracomment>
        <translation>Abzug gegen</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>invasion: units</extracomment>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>High ground</source>
        <extracomment>invasion: units</extracomment>
        <translation>Höhenvorteil</translation>
    </message>
    <message>
        <source>Attack into</source>
        <extracomment>invasion: units</extracomment>
        <translation>Angriff in</translation>
    </message>
    <message>
        <source>Defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Verteidigungsrang</translation>
    </message>
    <message>
        <source>Air defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Luftabwehrrang</translation>
    </message>
    <message>
        <source>Captures</source>
        <extracomment>invasion: units</extracomment>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>Raids</source>
        <extracomment>invasion: units</extracomment>
        <translation>Überfällt</translation>
    </message>
    <message>
        <source>Bombards</source>
        <extracomment>invasion: units</extracomment>
        <translation>Beschießt</translation>
    </message>
    <message>
        <source>Attacks aircraft</source>
        <extracomment>invasion: units</extracomment>
        <translation>Greift Flugzeuge an</translation>
    </message>
    <message>
        <source>Intercepts</source>
        <extracomment>invasion: units</extracomment>
        <translation>Fängt ab</translation>
    </message>
    <message>
        <source>Has sonar</source>
        <extracomment>invasion: units</extracomment>
        <translation>Hat Sonar</translation>
    </message>
    <message>
        <source>Spies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Spioniert</translation>
    </message>
    <message>
        <source>Uses roads</source>
        <extracomment>invasion: units</extracomment>
        <translation>Nutzt Straßen</translation>
    </message>
    <message>
        <source>Fortifies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Verschanzt sich</translation>
    </message>
    <message>
        <source>Becomes</source>
        <extracomment>invasion: units</extracomment>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Site turns</source>
        <extracomment>invasion: units</extracomment>
        <translation>Baurunden vor Ort</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>invasion: units</extracomment>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Ships need a port; aircraft need fuel</source>
        <extracomment>invasion: units.*.domain</extracomment>
        <translation>Schiffe brauchen einen Hafen, Flugzeuge Treibstoff</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Sea</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>See</translation>
    </message>
    <message>
        <source>Switched on for this game</source>
        <extracomment>invasion: units.*.available</extracomment>
        <translation>Für dieses Spiel eingeschaltet</translation>
    </message>
    <message>
        <source>It cannot be switched off</source>
        <extracomment>invasion: units.*.essential</extracomment>
        <translation>Lässt sich nicht abschalten</translation>
    </message>
    <message>
        <source>The output that builds it; at 0 no city does</source>
        <extracomment>invasion: units.*.cost</extracomment>
        <translation>Nötiger Ausstoß für den Bau; bei 0 baut ihn keine Stadt</translation>
    </message>
    <message>
        <source>Damage that destroys it</source>
        <extracomment>invasion: units.*.hits</extracomment>
        <translation>Schaden, der ihn zerstört</translation>
    </message>
    <message>
        <source>Dealt for each round of a fight that it wins</source>
        <extracomment>invasion: units.*.damage</extracomment>
        <translation>Verursacht je gewonnenem Schlagabtausch</translation>
    </message>
    <message>
        <source>Open hexes a turn</source>
        <extracomment>invasion: units.*.speed</extracomment>
        <translation>Offene Felder pro Runde</translation>
    </message>
    <message>
        <source>Hexes on a full tank, for aircraft</source>
        <extracomment>invasion: units.*.range</extracomment>
        <translation>Felder mit vollem Tank, für Flugzeuge</translation>
    </message>
    <message>
        <source>The damage that slows it</source>
        <extracomment>invasion: units.*.slowed_at</extracomment>
        <translation>Der Schaden, der ihn verlangsamt</translation>
    </message>
    <message>
        <source>Its slots for cargo, undamaged</source>
        <extracomment>invasion: units.*.capacity</extracomment>
        <translation>Seine Ladeplätze im unbeschädigten Zustand</translation>
    </message>
    <message>
        <source>The types that it takes, and the slots that each fills</source>
        <extracomment>invasion: units.*.carries</extracomment>
        <translation>Die Typen, die er aufnimmt, und ihr Platzbedarf</translation>
    </message>
    <message>
        <source>Mines that it carries; it finds and clears too</source>
        <extracomment>invasion: units.*.mines</extracomment>
        <translation>Minen, die er mitführt; er findet und räumt auch welche</translation>
    </message>
    <message>
        <source>Points to enter a terrain. One left out is barred</source>
        <extracomment>invasion: units.*.entry</extracomment>
        <translation>Punkte zum Betreten eines Geländes. Nicht genanntes ist gesperrt</translation>
    </message>
    <message>
        <source>What a route allows for a hex never seen</source>
        <extracomment>invasion: units.*.unexplored</extracomment>
        <translation>Was eine Route für ein nie gesehenes Feld ansetzt</translation>
    </message>
    <message>
        <source>Percent off its attack efficiency</source>
        <extracomment>invasion: units.*.attack_cut</extracomment>
        <translation>Prozent Abzug von seiner Angriffseffizienz</translation>
    </message>
    <message>
        <source>Percent off its defence efficiency</source>
        <extracomment>invasion: units.*.defence_cut</extracomment>
        <translation>Prozent Abzug von seiner Verteidigungseffizienz</translation>
    </message>
    <message>
        <source>Percent off its defence with cargo aboard</source>
        <extracomment>invasion: units.*.laden_cut</extracomment>
        <translation>Prozent Abzug von seiner Verteidigung mit Fracht an Bord</translation>
    </message>
    <message>
        <source>Percent off its defence against these attackers</source>
        <extracomment>invasion: units.*.cut_against</extracomment>
        <translation>Prozent Abzug von seiner Verteidigung gegen diese Angreifer</translation>
    </message>
    <message>
        <source>Added to its defence in a terrain</source>
        <extracomment>invasion: units.*.cover</extracomment>
        <translation>Zuschlag auf seine Verteidigung in einem Gelände</translation>
    </message>
    <message>
        <source>Added in a terrain, to attack or defend, against a type that has these too</source>
        <extracomment>invasion: units.*.high_ground</extracomment>
        <translation>Geländezuschlag in Angriff und Verteidigung gegen Typen, die ihn ebenfalls haben</translation>
    </message>
    <message>
        <source>Added to its attack into a terrain</source>
        <extracomment>invasion: units.*.attack_into</extracomment>
        <translation>Zuschlag auf seinen Angriff in ein Gelände</translation>
    </message>
    <message>
        <source>In a stack, the lowest rank defends</source>
        <extracomment>invasion: units.*.defence_rank</extracomment>
        <translation>Im Stapel verteidigt der niedrigste Rang</translation>
    </message>
    <message>
        <source>Its rank when an interceptor attacks</source>
        <extracomment>invasion: units.*.air_defence_rank</extracomment>
        <translation>Sein Rang, wenn ein Abfangjäger angreift</translation>
    </message>
    <message>
        <source>Takes cities, and is used up in doing so</source>
        <extracomment>invasion: units.*.captures</extracomment>
        <translation>Erobert Städte und wird dabei verbraucht</translation>
    </message>
    <message>
        <source>Strikes at the units inside a city</source>
        <extracomment>invasion: units.*.raids</extracomment>
        <translation>Greift die Einheiten in einer Stadt an</translation>
    </message>
    <message>
        <source>Fires on cities and hexes that it cannot enter</source>
        <extracomment>invasion: units.*.bombards</extracomment>
        <translation>Feuert auf Städte und Felder, die er nicht betreten kann</translation>
    </message>
    <message>
        <source>May attack aircraft in flight</source>
        <extracomment>invasion: units.*.attacks_aircraft</extracomment>
        <translation>Darf Flugzeuge im Flug angreifen</translation>
    </message>
    <message>
        <source>Meets a stack&apos;s aircraft first</source>
        <extracomment>invasion: units.*.intercepts</extracomment>
        <translation>Trifft zuerst auf die Flugzeuge eines Stapels</translation>
    </message>
    <message>
        <source>Seen only by cities and sonar; sees only ships</source>
        <extracomment>invasion: units.*.submerges</extracomment>
        <translation>Nur für Städte und Sonar sichtbar; sieht nur Schiffe</translation>
    </message>
    <message>
        <source>Sees submerged ships</source>
        <extracomment>invasion: units.*.has_sonar</extracomment>
        <translation>Sieht getauchte Schiffe</translation>
    </message>
    <message>
        <source>Learns what a city beside it builds</source>
        <extracomment>invasion: units.*.spies</extracomment>
        <translation>Erkennt, was eine angrenzende Stadt baut</translation>
    </message>
    <message>
        <source>Moves faster on roads, and crosses bridges</source>
        <extracomment>invasion: units.*.uses_roads</extracomment>
        <translation>Ist auf Straßen schneller und überquert Brücken</translation>
    </message>
    <message>
        <source>May dig in</source>
        <extracomment>invasion: units.*.fortifies</extracomment>
        <translation>Darf sich eingraben</translation>
    </message>
    <message>
        <source>The base that it can turn itself into</source>
        <extracomment>invasion: units.*.becomes</extracomment>
        <translation>Die Basis, in die er sich verwandeln kann</translation>
    </message>
    <message>
        <source>For a base: the turns to build it on a terrain</source>
        <extracomment>invasion: units.*.site_turns</extracomment>
        <translation>Für eine Basis: Baurunden je Gelände</translation>
    </message>
    <message>
        <source>What new ones are called. With none, they are numbered</source>
        <extracomment>invasion: units.*.names</extracomment>
        <translation>Wie neue Einheiten heißen. Ohne Namen werden sie nummeriert</translation>
    </message>
    <message>
        <source>Reactor</source>
        <extracomment>tau-seti: modules.rct.name</extracomment>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>tau-seti: modules.eng.name</extracomment>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Scanner</source>
        <extracomment>tau-seti: modules.scn.name</extracomment>
        <translation>Scanner</translation>
    </message>
    <message>
        <source>Shield</source>
        <extracomment>tau-seti: modules.shd.name</extracomment>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Point Defence</source>
        <extracomment>tau-seti: modules.pdf.name</extracomment>
        <translation>Nahabwehr</translation>
    </message>
    <message>
        <source>Short Range Laser</source>
        <extracomment>tau-seti: modules.srl.name</extracomment>
        <translation>Kurzstreckenlaser</translation>
    </message>
    <message>
        <source>Long Range Laser</source>
        <extracomment>tau-seti: modules.lrl.name</extracomment>
        <translation>Langstreckenlaser</translation>
    </message>
    <message>
        <source>Short Range Missile</source>
        <extracomment>tau-seti: modules.srm.name</extracomment>
        <translation>Kurzstreckenrakete</translation>
    </message>
    <message>
        <source>Long Range Missile</source>
        <extracomment>tau-seti: modules.lrm.name</extracomment>
        <translation>Langstreckenrakete</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>tau-seti: modules.arm.name</extracomment>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Light Regular</source>
        <extracomment>tau-seti: armies.light_regular.name</extracomment>
        <translation>Leichte Truppe</translation>
    </message>
    <message>
        <source>Heavy Regular</source>
        <extracomment>tau-seti: armies.heavy_regular.name</extracomment>
        <translation>Schwere Truppe</translation>
    </message>
    <message>
        <source>Repair rate</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Reparaturrate</translation>
    </message>
    <message>
        <source>Modules mended a ship a turn</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Reparierte Module je Schiff und Runde</translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>Schub</translation>
    </message>
    <message>
        <source>How hard every engine pushes</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>Wie stark jedes Triebwerk schiebt</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Reparaturbasen</translation>
    </message>
    <message>
        <source>How many there are</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Wie viele es gibt</translation>
    </message>
    <message>
        <source>Siege</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>A star base yields only so many victory points a turn</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Eine Sternbasis bringt pro Runde nur begrenzt Siegpunkte</translation>
    </message>
    <message>
        <source>Handicap</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>The computer&apos;s point defence goes by its level</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>Die Nahabwehr des Computers richtet sich nach seiner Stufe</translation>
    </message>
    <message>
        <source>Each seat&apos;s own settings</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>Die eigenen Einstellungen jedes Spielers</translation>
    </message>
    <message>
        <source>RU multiplier</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>RU-Faktor</translation>
    </message>
    <message>
        <source>Of its income, except in a solo game</source>
        <extracomment>tau-seti: players.*.multiplier</extracomment>
        <translation>Für sein Einkommen, außer im Solospiel</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Victory points that win</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Siegpunkte zum Sieg</translation>
    </message>
    <message>
        <source>Per hit</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Je Treffer</translation>
    </message>
    <message>
        <source>Victory points for a shot at the enemy star base</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Siegpunkte für einen Schuss auf die feindliche Sternbasis</translation>
    </message>
    <message>
        <source>Siege limit</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Belagerungslimit</translation>
    </message>
    <message>
        <source>The most that a star base yields a turn in a siege</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Was eine Sternbasis bei Belagerung pro Runde höchstens bringt</translation>
    </message>
    <message>
        <source>Economy</source>
        <extracomment>tau-seti: economy</extracomment>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>RU that each side starts with</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>RU, mit denen jede Seite beginnt</translation>
    </message>
    <message>
        <source>RU a turn whatever happens, before the multiplier</source>
        <extracomment>tau-seti: economy.flat</extracomment>
        <translation>Feste RU pro Runde, vor dem Faktor</translation>
    </message>
    <message>
        <source>All bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>Alle Basen</translation>
    </message>
    <message>
        <source>RU a turn, shared among all the repair bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>RU pro Runde, verteilt auf alle Reparaturbasen</translation>
    </message>
    <message>
        <source>Per point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Je Punkt</translation>
    </message>
    <message>
        <source>Hundredths of an RU a turn for each victory point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Hundertstel RU pro Runde je Siegpunkt</translation>
    </message>
    <message>
        <source>Repair cost</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>Reparaturkosten</translation>
    </message>
    <message>
        <source>RU to mend a module</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>RU für die Reparatur eines Moduls</translation>
    </message>
    <message>
        <source>Solo multiplier</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Solofaktor</translation>
    </message>
    <message>
        <source>For both sides, when a person plays the computer</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Für beide Seiten, wenn ein Mensch gegen den Computer spielt</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>tau-seti: limits</extracomment>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Ships</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>The most ships that a side can have</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Höchstzahl der Schiffe einer Seite</translation>
    </message>
    <message>
        <source>Armies</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>The most armies that a side can have</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Höchstzahl der Armeen einer Seite</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The most classes that a side can have</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Höchstzahl der Klassen einer Seite</translation>
    </message>
    <message>
        <source>Modules</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Module</translation>
    </message>
    <message>
        <source>The most modules in a class</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Höchstzahl der Module einer Klasse</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Target marks that a side can place</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Zielmarken, die eine Seite setzen kann</translation>
    </message>
    <message>
        <source>Flight</source>
        <extracomment>tau-seti: flight</extracomment>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Thrust bonus</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>Schubbonus</translation>
    </message>
    <message>
        <source>Added to the thrust option</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>Zuschlag auf die Option Schub</translation>
    </message>
    <message>
        <source>Thrust factor</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Schubfaktor</translation>
    </message>
    <message>
        <source>Times that sum: the push of one engine</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Mal diese Summe: der Schub eines Triebwerks</translation>
    </message>
    <message>
        <source>Throttle</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Schubgrenze</translation>
    </message>
    <message>
        <source>The highest percent of MAXA for Accelerate</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Höchster Prozentsatz von MAXA beim Beschleunigen</translation>
    </message>
    <message>
        <source>Join range</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Anschlussweite</translation>
    </message>
    <message>
        <source>Locations within which a ship can join a leader</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Abstand in Positionen, bis zu dem sich ein Schiff einem Führungsschiff anschließen kann</translation>
    </message>
    <message>
        <source>Tow range</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Schleppweite</translation>
    </message>
    <message>
        <source>Locations within which a ship can be taken in tow</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Abstand in Positionen, bis zu dem ein Schiff in Schlepp genommen werden kann</translation>
    </message>
    <message>
        <source>Tow speed</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>Schlepptempo</translation>
    </message>
    <message>
        <source>The most that their velocities may differ in x and in y</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>Größter Geschwindigkeitsunterschied in x und in y</translation>
    </message>
    <message>
        <source>Intercepted</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>Abgefangen</translation>
    </message>
    <message>
        <source>The share of its damage that a hit missile still does</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>Schadensanteil, den eine getroffene Rakete noch anrichtet</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Handicaps</translation>
    </message>
    <message>
        <source>Combat handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Kampfhandicaps</translation>
    </message>
    <message>
        <source>Point defence&apos;s chance at levels 0 to 9</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Chance der Nahabwehr auf den Stufen 0 bis 9</translation>
    </message>
    <message>
        <source>Modules per army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Module je Armee</translation>
    </message>
    <message>
        <source>Undamaged modules, armour aside, that carry one army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Intakte Module ohne Panzerung, die eine Armee tragen</translation>
    </message>
    <message>
        <source>First ER</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>Anfangs-ER</translation>
    </message>
    <message>
        <source>The efficiency rating of a new army</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>Der Effizienzwert einer neuen Armee</translation>
    </message>
    <message>
        <source>Top ER</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>Höchst-ER</translation>
    </message>
    <message>
        <source>The highest efficiency rating</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>Der höchste Effizienzwert</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>ER gained by firing</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>ER-Gewinn durch Feuern</translation>
    </message>
    <message>
        <source>ER gained a turn on the star base or an owned base</source>
        <extracomment>tau-seti: ground.rest</extracomment>
        <translation>ER-Gewinn pro Runde auf der Sternbasis oder einer eigenen Basis</translation>
    </message>
    <message>
        <source>Hardship</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>Entbehrung</translation>
    </message>
    <message>
        <source>ER lost a turn on a base that is not owned</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>ER-Verlust pro Runde auf einer fremden Basis</translation>
    </message>
    <message>
        <source>Support limit</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>Unterstützungslimit</translation>
    </message>
    <message>
        <source>The most support that ships can give a shot</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>Höchste Unterstützung eines Schusses durch Schiffe</translation>
    </message>
    <message>
        <source>Divisor</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>Rating × ER + support, over this, is the ER lost</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Kampfwert × ER + Unterstützung, hierdurch geteilt, ergibt den ER-Verlust</translation>
    </message>
    <message>
        <source>Star base from</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Sternbasis ab</translation>
    </message>
    <message>
        <source>A star base is at least this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Eine Sternbasis liegt mindestens so viele Quadranten vom Rand</translation>
    </message>
    <message>
        <source>Star base to</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Sternbasis bis</translation>
    </message>
    <message>
        <source>A star base is at most this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Eine Sternbasis liegt höchstens so viele Quadranten vom Rand</translation>
    </message>
    <message>
        <source>Repair bases from</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Reparaturbasen ab</translation>
    </message>
    <message>
        <source>Repair bases are at least this many quadrants in</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Reparaturbasen liegen mindestens so viele Quadranten vom Rand</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <extracomment>tau-seti: bomb</extracomment>
        <translation>G-Bombe</translation>
    </message>
    <message>
        <source>Bomb modules</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Bombenmodule</translation>
    </message>
    <message>
        <source>How many of each module it has</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Wie viele sie von jedem Modul hat</translation>
    </message>
    <message>
        <source>Trigger range</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Zündabstand</translation>
    </message>
    <message>
        <source>A powered enemy this near sets it off</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Ein Feind mit Energie löst sie in diesem Abstand aus</translation>
    </message>
    <message>
        <source>Blast range</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Explosionsradius</translation>
    </message>
    <message>
        <source>Locations within which its blast does damage</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Umkreis in Positionen, in dem die Explosion Schaden anrichtet</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Explosionsschaden</translation>
    </message>
    <message>
        <source>Damage at that range, and more for each location nearer</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Schaden in diesem Abstand; mehr mit jeder Position näher</translation>
    </message>
    <message>
        <source>The types of module, in the order of repair</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Die Modultypen, in der Reihenfolge der Reparatur</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Most</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Support</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Overload</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Überlastung</translation>
    </message>
    <message>
        <source>Its name in narrow columns</source>
        <extracomment>tau-seti: modules.*.code</extracomment>
        <translation>Sein Name in schmalen Spalten</translation>
    </message>
    <message>
        <source>What it does</source>
        <extracomment>tau-seti: modules.*.role</extracomment>
        <translation>Was es tut</translation>
    </message>
    <message>
        <source>Point defence</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Nahabwehr</translation>
    </message>
    <message>
        <source>Laser</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Missile</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>What it adds to a ship&apos;s mass</source>
        <extracomment>tau-seti: modules.*.mass</extracomment>
        <translation>Was es zur Masse eines Schiffs beiträgt</translation>
    </message>
    <message>
        <source>Its price in RU</source>
        <extracomment>tau-seti: modules.*.cost</extracomment>
        <translation>Sein Preis in RU</translation>
    </message>
    <message>
        <source>The most that one class can have</source>
        <extracomment>tau-seti: modules.*.most</extracomment>
        <translation>Höchstzahl je Klasse</translation>
    </message>
    <message>
        <source>Locations that a weapon or a scanner reaches</source>
        <extracomment>tau-seti: modules.*.range</extracomment>
        <translation>Reichweite einer Waffe oder eines Scanners in Positionen</translation>
    </message>
    <message>
        <source>Modules that a weapon&apos;s shot picks</source>
        <extracomment>tau-seti: modules.*.damage</extracomment>
        <translation>Module, die ein Schuss der Waffe trifft</translation>
    </message>
    <message>
        <source>Missiles that a launcher holds</source>
        <extracomment>tau-seti: modules.*.rounds</extracomment>
        <translation>Raketen, die ein Werfer fasst</translation>
    </message>
    <message>
        <source>What it adds to the shots of armies in its sector</source>
        <extracomment>tau-seti: modules.*.support</extracomment>
        <translation>Was es zu den Schüssen der Armeen in seinem Sektor beiträgt</translation>
    </message>
    <message>
        <source>That a shield or point defence meets a shot</source>
        <extracomment>tau-seti: modules.*.chance</extracomment>
        <translation>Dass Schild oder Nahabwehr einen Schuss abfängt</translation>
    </message>
    <message>
        <source>The chance that meeting a shot disables it</source>
        <extracomment>tau-seti: modules.*.overload</extracomment>
        <translation>Chance, dass es beim Abfangen ausfällt</translation>
    </message>
    <message>
        <source>The types of army</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Die Armeetypen</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Its combat rating</source>
        <extracomment>tau-seti: armies.*.rating</extracomment>
        <translation>Ihr Kampfwert</translation>
    </message>
    <message>
        <source>Of its icon, as #rrggbb</source>
        <extracomment>tau-seti: armies.*.colour</extracomment>
        <translation>Ihres Symbols, als #rrggbb</translation>
    </message>
    <message>
        <source>The starter classes</source>
        <extracomment>tau-seti: classes</extracomment>
        <translation>Die Startklassen</translation>
    </message>
    <message>
        <source>River</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Egypt in 1942. The desert narrows between the sea and the cliffs of the Qattara Depression, and there is no flank to turn.</source>
        <extracomment>in-time: the map El Alamein</extracomment>
        <translation>Ägypten 1942. Zwischen dem Meer und den Klippen der Qattara-Senke verengt sich die Wüste, und keine Flanke lässt sich umgehen.</translation>
    </message>
    <message>
        <source>Australia, after the landing. The cities of the coast still stand, and three roads lead from them to the red centre.</source>
        <extracomment>in-time: the map Last Stand</extracomment>
        <translation>Australien nach der Landung. Die Küstenstädte stehen noch, und drei Straßen führen von ihnen ins rote Zentrum.</translation>
    </message>
    <message>
        <source>Attica in 490 BC. Two roads run from Athens round Mount Pentelikon to the bay, where the Persians are camped by the Great Marsh.</source>
        <extracomment>in-time: the map Marathon</extracomment>
        <translation>Attika 490 v. Chr. Zwei Straßen führen von Athen um den Pentelikon zur Bucht, wo die Perser am Großen Sumpf lagern.</translation>
    </message>
    <message>
        <source>The gates of the Baltic, in a war that never was. Four mainland powers face the rich islands between them, and the bridges are down.</source>
        <extracomment>in-time: the map The Straits</extracomment>
        <translation>Die Tore zur Ostsee, in einem Krieg, den es nie gab. Vier Festlandsmächte blicken auf die reichen Inseln in ihrer Mitte, und die Brücken sind zerstört.</translation>
    </message>
    <message>
        <source>Brabant in 1815. The Brussels road climbs over one ridge after another, and crosses the road from Namur at Quatre Bras.</source>
        <extracomment>in-time: the map Waterloo</extracomment>
        <translation>Brabant 1815. Die Straße nach Brüssel steigt über einen Höhenzug nach dem anderen und kreuzt bei Quatre Bras die Straße von Namur.</translation>
    </message>
    <message>
        <source>North Africa in 202 BC. An open plain lies between the valley of the Bagradas and the hills, five days from Carthage.</source>
        <extracomment>in-time: the map Zama</extracomment>
        <translation>Nordafrika 202 v. Chr. Zwischen dem Tal des Bagradas und den Hügeln liegt eine offene Ebene, fünf Tage von Karthago.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Antike</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Schießpulver</translation>
    </message>
    <message>
        <source>World war</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Weltkrieg</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Außerirdisch</translation>
    </message>
    <message>
        <source>Buildings</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Gehölz</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>in-time: a row of terrain.plains.field</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Rock</source>
        <extracomment>in-time: a row of terrain.hills.field</extracomment>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Stream</source>
        <extracomment>in-time: a row of terrain.river.field</extracomment>
        <translation>Bach</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>in-time: a row of field</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>SDU</source>
        <extracomment>in-time: units.sdu.name</extracomment>
        <translation>SDU</translation>
    </message>
    <message>
        <source>Recon</source>
        <extracomment>in-time: units.recon.name</extracomment>
        <translation>Aufklärer</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <extracomment>in-time: units.camouflage.name</extracomment>
        <translation>Tarnverband</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>in-time: pieces.spearmen.name</extracomment>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Horsemen</source>
        <extracomment>in-time: pieces.horsemen.name</extracomment>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Archers</source>
        <extracomment>in-time: pieces.archers.name</extracomment>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Levy</source>
        <extracomment>in-time: pieces.levy.name</extracomment>
        <translation>Landsturm</translation>
    </message>
    <message>
        <source>War elephant</source>
        <extracomment>in-time: pieces.war_elephant.name</extracomment>
        <translation>Kriegselefant</translation>
    </message>
    <message>
        <source>Catapult</source>
        <extracomment>in-time: pieces.catapult.name</extracomment>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <extracomment>in-time: pieces.grenadiers.name</extracomment>
        <translation>Grenadiere</translation>
    </message>
    <message>
        <source>Hussars</source>
        <extracomment>in-time: pieces.hussars.name</extracomment>
        <translation>Husaren</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <extracomment>in-time: pieces.riflemen.name</extracomment>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Field cannon</source>
        <extracomment>in-time: pieces.field_cannon.name</extracomment>
        <translation>Feldkanone</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>in-time: pieces.tank.name</extracomment>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Armoured car</source>
        <extracomment>in-time: pieces.armoured_car.name</extracomment>
        <translation>Panzerwagen</translation>
    </message>
    <message>
        <source>Anti-tank gun</source>
        <extracomment>in-time: pieces.anti_tank_gun.name</extracomment>
        <translation>Panzerabwehrkanone</translation>
    </message>
    <message>
        <source>Rifle squad</source>
        <extracomment>in-time: pieces.rifle_squad.name</extracomment>
        <translation>Schützentrupp</translation>
    </message>
    <message>
        <source>Howitzer</source>
        <extracomment>in-time: pieces.howitzer.name</extracomment>
        <translation>Haubitze</translation>
    </message>
    <message>
        <source>Battle tank</source>
        <extracomment>in-time: pieces.battle_tank.name</extracomment>
        <translation>Kampfpanzer</translation>
    </message>
    <message>
        <source>Missile team</source>
        <extracomment>in-time: pieces.missile_team.name</extracomment>
        <translation>Raketentrupp</translation>
    </message>
    <message>
        <source>Mechanised squad</source>
        <extracomment>in-time: pieces.mechanised_squad.name</extracomment>
        <translation>Panzergrenadiere</translation>
    </message>
    <message>
        <source>Rocket battery</source>
        <extracomment>in-time: pieces.rocket_battery.name</extracomment>
        <translation>Raketenbatterie</translation>
    </message>
    <message>
        <source>Strider</source>
        <extracomment>in-time: pieces.strider.name</extracomment>
        <translation>Schreiter</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <extracomment>in-time: pieces.skimmer.name</extracomment>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Phase lancer</source>
        <extracomment>in-time: pieces.phase_lancer.name</extracomment>
        <translation>Phasenlanzer</translation>
    </message>
    <message>
        <source>Drone swarm</source>
        <extracomment>in-time: pieces.drone_swarm.name</extracomment>
        <translation>Drohnenschwarm</translation>
    </message>
    <message>
        <source>Monolith</source>
        <extracomment>in-time: pieces.monolith.name</extracomment>
        <translation>Monolith</translation>
    </message>
    <message>
        <source>Plasma mortar</source>
        <extracomment>in-time: pieces.plasma_mortar.name</extracomment>
        <translation>Plasmamörser</translation>
    </message>
    <message>
        <source>Era</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>The era whose pieces are sold</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>Die Epoche, deren Figuren verkauft werden</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>The top score after this turn wins</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Nach dieser Runde siegt die höchste Punktzahl</translation>
    </message>
    <message>
        <source>Scenario</source>
        <extracomment>in-time: scenario</extracomment>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>New supply</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Neuer Nachschub</translation>
    </message>
    <message>
        <source>A captured city can become a supply city</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Eine eroberte Stadt kann zur Nachschubstadt werden</translation>
    </message>
    <message>
        <source>Objective</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A city, by name, that seat 1 must take: its only way to win</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Name einer Stadt, die Spieler 1 erobern muss: sein einziger Weg zum Sieg</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>The campaign battle to be briefed on</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>Die Kampagnenschlacht, deren Einweisung gezeigt wird</translation>
    </message>
    <message>
        <source>In campaign</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>In Kampagne</translation>
    </message>
    <message>
        <source>A win in that battle moves the campaign on</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>Ein Sieg in dieser Schlacht bringt die Kampagne voran</translation>
    </message>
    <message>
        <source>Buy points</source>
        <extracomment>in-time: players</extracomment>
        <translation>Kaufpunkte</translation>
    </message>
    <message>
        <source>Eras</source>
        <extracomment>in-time: players</extracomment>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>in-time: players</extracomment>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>For the opening army; 0 for the era&apos;s usual</source>
        <extracomment>in-time: players.*.buy_points</extracomment>
        <translation>Für die Startarmee; 0 für den üblichen Wert der Epoche</translation>
    </message>
    <message>
        <source>Those it buys from; none for the game&apos;s era</source>
        <extracomment>in-time: players.*.eras</extracomment>
        <translation>Aus denen er kauft; ohne Angabe die Epoche des Spiels</translation>
    </message>
    <message>
        <source>A piece that the computer buys more of</source>
        <extracomment>in-time: players.*.favourite</extracomment>
        <translation>Eine Figur, die der Computer öfter kauft</translation>
    </message>
    <message>
        <source>For the opening army, in each era</source>
        <extracomment>in-time: buy_points</extracomment>
        <translation>Für die Startarmee, je Epoche</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>in-time: strategy</extracomment>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Most units</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Max. Einheiten</translation>
    </message>
    <message>
        <source>The most units that a side may have</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Höchstzahl der Einheiten einer Seite</translation>
    </message>
    <message>
        <source>Stack</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>The most units of a side that may stop in a hex</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Höchstzahl der Einheiten einer Seite, die auf einem Feld halten dürfen</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Last</translation>
    </message>
    <message>
        <source>Pieces in a load. Each load after the first slows an Army</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Figuren je Last. Jede Last nach der ersten bremst eine Armee</translation>
    </message>
    <message>
        <source>Road cost</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Straßenkosten</translation>
    </message>
    <message>
        <source>Movement points to enter a road</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Bewegungspunkte zum Betreten einer Straße</translation>
    </message>
    <message>
        <source>City cost</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Stadtkosten</translation>
    </message>
    <message>
        <source>Movement points to enter a city</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Bewegungspunkte zum Betreten einer Stadt</translation>
    </message>
    <message>
        <source>Muster range</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Aufmarschradius</translation>
    </message>
    <message>
        <source>Hexes round its cities in which a side sets up</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Felder um ihre Städte, in denen eine Seite aufmarschiert</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Turns for which a unit that is out of sight stays marked</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Runden, die eine Einheit außer Sicht markiert bleibt</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <extracomment>in-time: cities.least</extracomment>
        <translation>Der niedrigste Wert</translation>
    </message>
    <message>
        <source>The highest value</source>
        <extracomment>in-time: cities.most</extracomment>
        <translation>Der höchste Wert</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>The value of a neutral city, unless the map gives one</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>Wert einer neutralen Stadt, sofern die Karte keinen vorgibt</translation>
    </message>
    <message>
        <source>The value of a starting city, unless the map gives one</source>
        <extracomment>in-time: cities.start</extracomment>
        <translation>Wert einer Startstadt, sofern die Karte keinen vorgibt</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Region</translation>
    </message>
    <message>
        <source>Hexes within which an enemy makes it shrink</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Umkreis in Feldern, in dem ein Feind sie schrumpfen lässt</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>What it gains or loses in a turn</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Was sie pro Runde gewinnt oder verliert</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Eroberungsrate</translation>
    </message>
    <message>
        <source>Value that each piece of an Army takes in a turn</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Wert, den jede Figur einer Armee pro Runde erobert</translation>
    </message>
    <message>
        <source>Capture turns</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Eroberungsrunden</translation>
    </message>
    <message>
        <source>The most turns that taking it needs</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Höchstzahl der Runden, die ihre Eroberung dauert</translation>
    </message>
    <message>
        <source>Supply turns</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Nachschubrunden</translation>
    </message>
    <message>
        <source>Turns of occupation that make it a supply city</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Besatzungsrunden, bis sie zur Nachschubstadt wird</translation>
    </message>
    <message>
        <source>Value per point</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Wert je Punkt</translation>
    </message>
    <message>
        <source>Value owned for each buy point a turn</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Nötiger Stadtwert für einen Kaufpunkt pro Runde</translation>
    </message>
    <message>
        <source>Command bonus</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Führungsbonus</translation>
    </message>
    <message>
        <source>More buy points a turn if a headquarters is near</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Zusätzliche Kaufpunkte pro Runde, wenn ein Hauptquartier nahe ist</translation>
    </message>
    <message>
        <source>First income</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Erstes Einkommen</translation>
    </message>
    <message>
        <source>The first turn in which cities yield buy points</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Die erste Runde, in der Städte Kaufpunkte bringen</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>Cities field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Schlachtfeld in Städten</translation>
    </message>
    <message>
        <source>Percent of a city&apos;s field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Prozent des Schlachtfelds einer Stadt</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Of the field</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Des Schlachtfelds</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>in-time: battle.rows</extracomment>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Attacker columns</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Angreiferspalten</translation>
    </message>
    <message>
        <source>Columns in which the attacker deploys</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Spalten, in denen sich der Angreifer aufstellt</translation>
    </message>
    <message>
        <source>Defender columns</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Verteidigerspalten</translation>
    </message>
    <message>
        <source>Columns in which the defender deploys</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Spalten, in denen sich der Verteidiger aufstellt</translation>
    </message>
    <message>
        <source>Back columns</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Hintere Spalten</translation>
    </message>
    <message>
        <source>Columns at each end that do not count in a tie</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Spalten an jedem Ende, die bei Gleichstand nicht zählen</translation>
    </message>
    <message>
        <source>Hit points of every piece</source>
        <extracomment>in-time: battle.hits</extracomment>
        <translation>Trefferpunkte jeder Figur</translation>
    </message>
    <message>
        <source>Phases</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Phases in a small battle</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Phasen einer kleinen Schlacht</translation>
    </message>
    <message>
        <source>Large phases</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Phasen (groß)</translation>
    </message>
    <message>
        <source>Phases in a large battle</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Phasen einer großen Schlacht</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Pieces, on both sides together, that make a battle large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Figuren beider Seiten zusammen, ab denen eine Schlacht groß ist</translation>
    </message>
    <message>
        <source>Splash</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Streuschaden</translation>
    </message>
    <message>
        <source>Damage round the hex that artillery hits</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Schaden rings um das Feld, das Artillerie trifft</translation>
    </message>
    <message>
        <source>Artillery nearest</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>Artillerie-Mindestweite</translation>
    </message>
    <message>
        <source>The shortest range of artillery</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>Die kürzeste Schussweite der Artillerie</translation>
    </message>
    <message>
        <source>Terrain</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The ground of the strategic map</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Das Gelände der strategischen Karte</translation>
    </message>
    <message>
        <source>Movement points to enter it</source>
        <extracomment>in-time: terrain.*.cost</extracomment>
        <translation>Bewegungspunkte zum Betreten</translation>
    </message>
    <message>
        <source>Percent of its field</source>
        <extracomment>in-time: terrain.*.field</extracomment>
        <translation>Prozent seines Schlachtfelds</translation>
    </message>
    <message>
        <source>The ground of a field</source>
        <extracomment>in-time: field</extracomment>
        <translation>Der Boden eines Schlachtfelds</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>in-time: field</extracomment>
        <translation>Sichtschutz</translation>
    </message>
    <message>
        <source>Vantage</source>
        <extracomment>in-time: field</extracomment>
        <translation>Anhöhe</translation>
    </message>
    <message>
        <source>Movement points to enter it; 0 if it is impassable</source>
        <extracomment>in-time: field.*.cost</extracomment>
        <translation>Bewegungspunkte zum Betreten; 0, wenn unpassierbar</translation>
    </message>
    <message>
        <source>What it takes off direct damage, down to 1</source>
        <extracomment>in-time: field.*.cover</extracomment>
        <translation>Was es von direktem Schaden abzieht, bis hinab auf 1</translation>
    </message>
    <message>
        <source>Whether it blocks fire. A vantage sees over low</source>
        <extracomment>in-time: field.*.screen</extracomment>
        <translation>Ob es Beschuss blockiert. Eine Anhöhe sieht über Niedriges hinweg</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Low</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>A piece on it fires over low screens</source>
        <extracomment>in-time: field.*.vantage</extracomment>
        <translation>Eine Figur darauf feuert über niedrigen Sichtschutz</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>in-time: units</extracomment>
        <translation>Fasst</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>in-time: units</extracomment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Sight</source>
        <extracomment>in-time: units</extracomment>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>in-time: units</extracomment>
        <translation>Detailsicht</translation>
    </message>
    <message>
        <source>Slowing</source>
        <extracomment>in-time: units</extracomment>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>Piece price</source>
        <extracomment>in-time: units</extracomment>
        <translation>Figurenpreis</translation>
    </message>
    <message>
        <source>Replenishes</source>
        <extracomment>in-time: units</extracomment>
        <translation>Frischt auf</translation>
    </message>
    <message>
        <source>Looks like</source>
        <extracomment>in-time: units</extracomment>
        <translation>Erscheint als</translation>
    </message>
    <message>
        <source>Bluffs</source>
        <extracomment>in-time: units</extracomment>
        <translation>Blufft</translation>
    </message>
    <message>
        <source>Command</source>
        <extracomment>in-time: units</extracomment>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Allowed</source>
        <extracomment>in-time: units</extracomment>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Buy points, without its pieces</source>
        <extracomment>in-time: units.*.price</extracomment>
        <translation>Kaufpunkte, ohne ihre Figuren</translation>
    </message>
    <message>
        <source>The most pieces. With none it cannot fight</source>
        <extracomment>in-time: units.*.holds</extracomment>
        <translation>Höchstzahl der Figuren. Ohne Figuren kann sie nicht kämpfen</translation>
    </message>
    <message>
        <source>Movement points</source>
        <extracomment>in-time: units.*.move</extracomment>
        <translation>Bewegungspunkte</translation>
    </message>
    <message>
        <source>Hexes within which it has basic sight</source>
        <extracomment>in-time: units.*.sight</extracomment>
        <translation>Umkreis ihrer Grundsicht in Feldern</translation>
    </message>
    <message>
        <source>Hexes within which it has detailed sight</source>
        <extracomment>in-time: units.*.detail</extracomment>
        <translation>Umkreis ihrer Detailsicht in Feldern</translation>
    </message>
    <message>
        <source>Movement points lost for each further load of pieces</source>
        <extracomment>in-time: units.*.slowing</extracomment>
        <translation>Bewegungspunkte, die jede weitere Last an Figuren kostet</translation>
    </message>
    <message>
        <source>Percent of their cost that its pieces are bought for</source>
        <extracomment>in-time: units.*.piece_price</extracomment>
        <translation>Prozent der Kosten, zu denen ihre Figuren gekauft werden</translation>
    </message>
    <message>
        <source>It takes cities, and keeps a side with none in play</source>
        <extracomment>in-time: units.*.captures</extracomment>
        <translation>Erobert Städte und hält eine Seite ohne Städte im Spiel</translation>
    </message>
    <message>
        <source>It heals, buys pieces and swaps them</source>
        <extracomment>in-time: units.*.replenishes</extracomment>
        <translation>Heilt, kauft und tauscht Figuren</translation>
    </message>
    <message>
        <source>The type that rivals take it for</source>
        <extracomment>in-time: units.*.looks_like</extracomment>
        <translation>Der Typ, für den Gegner sie halten</translation>
    </message>
    <message>
        <source>It shows a false roster until its first battle</source>
        <extracomment>in-time: units.*.bluffs</extracomment>
        <translation>Zeigt bis zur ersten Schlacht ein falsches Aufgebot</translation>
    </message>
    <message>
        <source>Hexes within which it helps cities and attacks</source>
        <extracomment>in-time: units.*.command</extracomment>
        <translation>Umkreis in Feldern, in dem sie Städte und Angriffe unterstützt</translation>
    </message>
    <message>
        <source>It can be bought</source>
        <extracomment>in-time: units.*.allowed</extracomment>
        <translation>Kann gekauft werden</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>The types of piece</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Die Figurentypen</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Vs light three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Leichte: drei</translation>
    </message>
    <message>
        <source>Vs light two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Leichte: zwei</translation>
    </message>
    <message>
        <source>Vs light one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Leichte: eins</translation>
    </message>
    <message>
        <source>Vs heavy three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schwere: drei</translation>
    </message>
    <message>
        <source>Vs heavy two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schwere: zwei</translation>
    </message>
    <message>
        <source>Vs heavy one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schwere: eins</translation>
    </message>
    <message>
        <source>Vs fast three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schnelle: drei</translation>
    </message>
    <message>
        <source>Vs fast two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schnelle: zwei</translation>
    </message>
    <message>
        <source>Vs fast one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Gegen Schnelle: eins</translation>
    </message>
    <message>
        <source>Miss from</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Fehlschuss ab</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Fehlschuss</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>The era in which it is sold</source>
        <extracomment>in-time: pieces.*.era</extracomment>
        <translation>Die Epoche, in der sie verkauft wird</translation>
    </message>
    <message>
        <source>What it counts as when it is fired on</source>
        <extracomment>in-time: pieces.*.category</extracomment>
        <translation>Als was sie unter Beschuss gilt</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Heavy</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Buy points, and the score for destroying it</source>
        <extracomment>in-time: pieces.*.cost</extracomment>
        <translation>Kaufpunkte, zugleich die Punkte für ihre Vernichtung</translation>
    </message>
    <message>
        <source>Movement points on a field</source>
        <extracomment>in-time: pieces.*.move</extracomment>
        <translation>Bewegungspunkte auf dem Schlachtfeld</translation>
    </message>
    <message>
        <source>Vs light</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Gegen Leichte</translation>
    </message>
    <message>
        <source>Its ranges against light pieces</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Ihre Reichweiten gegen leichte Figuren</translation>
    </message>
    <message>
        <source>Three</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>Drei</translation>
    </message>
    <message>
        <source>The longest range for 3 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>Größte Reichweite für 3 Schaden; 0 für keine</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>The longest range for 2 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>Größte Reichweite für 2 Schaden; 0 für keine</translation>
    </message>
    <message>
        <source>One</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>Eins</translation>
    </message>
    <message>
        <source>The longest range for 1 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>Größte Reichweite für 1 Schaden; 0 für keine</translation>
    </message>
    <message>
        <source>Vs heavy</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Gegen Schwere</translation>
    </message>
    <message>
        <source>Its ranges against heavy pieces</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Ihre Reichweiten gegen schwere Figuren</translation>
    </message>
    <message>
        <source>Vs fast</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Gegen Schnelle</translation>
    </message>
    <message>
        <source>Its ranges against fast pieces</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Ihre Reichweiten gegen schnelle Figuren</translation>
    </message>
    <message>
        <source>The range from which it can miss</source>
        <extracomment>in-time: pieces.*.miss_from</extracomment>
        <translation>Entfernung, ab der sie verfehlen kann</translation>
    </message>
    <message>
        <source>The chance that it then misses</source>
        <extracomment>in-time: pieces.*.miss</extracomment>
        <translation>Chance, dass sie dann verfehlt</translation>
    </message>
    <message>
        <source>It splashes, and needs no line of fire</source>
        <extracomment>in-time: pieces.*.artillery</extracomment>
        <translation>Verursacht Streuschaden und braucht keine Schusslinie</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Units that stand on the map from the start</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Einheiten, die von Anfang an auf der Karte stehen</translation>
    </message>
    <message>
        <source>Seat</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <extracomment>in-time: forces.*.seat</extracomment>
        <translation>Wem sie gehört</translation>
    </message>
    <message>
        <source>Its type</source>
        <extracomment>in-time: forces.*.unit</extracomment>
        <translation>Ihr Typ</translation>
    </message>
    <message>
        <source>Where it stands, counted from 0</source>
        <extracomment>in-time: forces.*.column</extracomment>
        <translation>Wo sie steht, ab 0 gezählt</translation>
    </message>
    <message>
        <source>What it holds</source>
        <extracomment>in-time: forces.*.pieces</extracomment>
        <translation>Was sie enthält</translation>
    </message>
</context>
<context>
    <name>text</name>
    <message>
        <source>{type} {number}</source>
        <translation>{type} {number}</translation>
    </message>
    <message>
        <source>{first}, {next}</source>
        <translation>{first}, {next}</translation>
    </message>
    <message>
        <source>{head}

{last}</source>
        <translation>{head}

{last}</translation>
    </message>
</context>
<context>
    <name>tutorial</name>
    <message>
        <source>You can muster, march, fight a battle and take a city. In a real game the top score at the turn limit wins: take cities early, and spend the buy points that they yield.</source>
        <translation>Sie können aufmarschieren, marschieren, eine Schlacht schlagen und eine Stadt erobern. Im echten Spiel siegt beim Rundenlimit die höchste Punktzahl: Erobern Sie früh Städte und geben Sie deren Kaufpunkte aus.</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Aufmarsch</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Stadt erobern</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marschieren</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Schlacht gewinnen</translation>
    </message>
    <message>
        <source>Take the fort</source>
        <translation>Fort erobern</translation>
    </message>
    <message>
        <source>Buy points buy more units. Take this one as it is.</source>
        <translation>Mit Kaufpunkten kaufen Sie weitere Einheiten. Nehmen Sie diese, wie sie ist.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it to muster an army.</source>
        <translation>Die goldene Schaltfläche bietet stets den nächsten Schritt an. Klicken Sie darauf, um eine Armee aufzustellen.</translation>
    </message>
    <message>
        <source>You need an Army. Buy the default one.</source>
        <translation>Sie brauchen eine Armee. Kaufen Sie die Standardarmee.</translation>
    </message>
    <message>
        <source>Your Army is a band of pieces. Click the gold button to set out.</source>
        <translation>Ihre Armee ist eine Schar von Figuren. Klicken Sie zum Aufbruch auf die goldene Schaltfläche.</translation>
    </message>
    <message>
        <source>You must save up for a new Army.</source>
        <translation>Sie müssen für eine neue Armee sparen.</translation>
    </message>
    <message>
        <source>Battles are fought as the turn ends.</source>
        <translation>Schlachten werden am Rundenende geschlagen.</translation>
    </message>
    <message>
        <source>An Army takes a city by staying in it.</source>
        <translation>Eine Armee erobert eine Stadt, indem sie darin bleibt.</translation>
    </message>
    <message>
        <source>A march goes on by itself, turn after turn.</source>
        <translation>Ein Marsch geht Runde um Runde von selbst weiter.</translation>
    </message>
    <message>
        <source>Your Army has used its moves.</source>
        <translation>Ihre Armee hat ihre Bewegung verbraucht.</translation>
    </message>
    <message>
        <source>One of your units is there already.</source>
        <translation>Eine Ihrer Einheiten steht schon dort.</translation>
    </message>
    <message>
        <source>Cities score points. Click this one to move your Army in.</source>
        <translation>Städte bringen Punkte. Klicken Sie auf diese, damit Ihre Armee einzieht.</translation>
    </message>
    <message>
        <source>Click here, beyond the white outline. One click orders a march of several turns.</source>
        <translation>Klicken Sie hier, jenseits der weißen Linie. Ein Klick befiehlt einen Marsch über mehrere Runden.</translation>
    </message>
    <message>
        <source>Click here to march on.</source>
        <translation>Klicken Sie hier, um weiterzumarschieren.</translation>
    </message>
    <message>
        <source>An enemy! Point at it to see your chances, and click to attack.</source>
        <translation>Ein Feind! Zeigen Sie darauf, um Ihre Chancen zu sehen, und klicken Sie zum Angriff.</translation>
    </message>
    <message>
        <source>Click the Red Fort. Take it, and you have won.</source>
        <translation>Klicken Sie auf Red Fort. Erobern Sie es, und Sie haben gewonnen.</translation>
    </message>
    <message>
        <source>These are your Army’s pieces. Click the gold button to deploy them as shown.</source>
        <translation>Das sind die Figuren Ihrer Armee. Klicken Sie auf die goldene Schaltfläche, um sie so aufzustellen.</translation>
    </message>
    <message>
        <source>The beaten side falls back. Click the gold button to send it off.</source>
        <translation>Die geschlagene Seite weicht zurück. Klicken Sie auf die goldene Schaltfläche, um sie fortzuschicken.</translation>
    </message>
    <message>
        <source>The number on an enemy is the damage that you would do. Click it to fire.</source>
        <translation>Die Zahl auf einem Feind ist der Schaden, den Sie anrichten würden. Klicken Sie ihn an, um zu feuern.</translation>
    </message>
    <message>
        <source>Or press {key} for the next target, and Enter.</source>
        <translation>Oder drücken Sie {key} für das nächste Ziel, dann Eingabe.</translation>
    </message>
    <message>
        <source>You need not move each piece. Click Attack with all, and they advance and fire.</source>
        <translation>Sie müssen nicht jede Figur ziehen. Klicken Sie auf „Alle angreifen“, und sie rücken vor und feuern.</translation>
    </message>
    <message>
        <source>Cities score every turn, so race for the free ones. An Army takes one by staying in it.</source>
        <translation>Städte punkten jede Runde, also sichern Sie sich rasch die freien. Eine Armee erobert eine Stadt, indem sie darin bleibt.</translation>
    </message>
    <message>
        <source>It must stay there to take the city. Two of your units can join in one attack on it.</source>
        <translation>Sie muss dort bleiben, um die Stadt zu erobern. Zwei Ihrer Einheiten können sie gemeinsam angreifen.</translation>
    </message>
    <message>
        <source>A march never attacks. Point at an enemy for an estimate, and click it to fight.</source>
        <translation>Ein Marsch greift nie an. Zeigen Sie für eine Schätzung auf einen Feind, und klicken Sie ihn an, um zu kämpfen.</translation>
    </message>
    <message>
        <source>New units appear only in supply cities, and a hex holds two.</source>
        <translation>Neue Einheiten erscheinen nur in Nachschubstädten, und ein Feld fasst zwei.</translation>
    </message>
    <message>
        <source>You can build, weigh the odds and land on another shore. A real game begins with one city and no units: take the white cities near you first, and then build a transport in a port.</source>
        <translation>Sie können bauen, Chancen abwägen und an fremden Küsten landen. Ein echtes Spiel beginnt mit einer Stadt und ohne Einheiten: Erobern Sie zuerst die weißen Städte in der Nähe, und bauen Sie dann in einem Hafen einen Transporter.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Weigh the odds</source>
        <translation>Chancen abwägen</translation>
    </message>
    <message>
        <source>Let it explore</source>
        <translation>Erkunden lassen</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>An Bord gehen</translation>
    </message>
    <message>
        <source>Cross the sea</source>
        <translation>Das Meer überqueren</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Take the city</source>
        <translation>Die Stadt erobern</translation>
    </message>
    <message>
        <source>Cities build units, and units take cities. Click {type}.</source>
        <translation>Städte bauen Einheiten, und Einheiten erobern Städte. Klicken Sie auf {type}.</translation>
    </message>
    <message>
        <source>Or choose it with the arrow keys and Enter.</source>
        <translation>Oder wählen Sie mit den Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city needs a job.</source>
        <translation>Die goldene Schaltfläche bietet stets den nächsten Schritt an. Klicken Sie darauf: Ihre Stadt braucht einen Auftrag.</translation>
    </message>
    <message>
        <source>Your {type} is being built.</source>
        <translation>Im Bau: {type}.</translation>
    </message>
    <message>
        <source>Go to your city.</source>
        <translation>Gehen Sie zu Ihrer Stadt.</translation>
    </message>
    <message>
        <source>Have your city build: {type}.</source>
        <translation>Lassen Sie Ihre Stadt bauen: {type}.</translation>
    </message>
    <message>
        <source>{unit} has used its moves.</source>
        <translation>{unit} hat keine Bewegung mehr.</translation>
    </message>
    <message>
        <source>A journey goes on by itself, turn after turn.</source>
        <translation>Eine Reise geht Runde um Runde von selbst weiter.</translation>
    </message>
    <message>
        <source>You are red. Point at the blue raider to see your odds, and click to attack.</source>
        <translation>Sie sind Rot. Zeigen Sie auf den blauen Angreifer, um Ihre Chancen zu sehen, und klicken Sie zum Angriff.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and this ship charts the sea.</source>
        <translation>Sie müssen nicht jede Einheit steuern. Klicken Sie auf „Erkunden“, und dieses Schiff kartiert das Meer.</translation>
    </message>
    <message>
        <source>Click the enemy’s city to assault it. The last side with a city wins.</source>
        <translation>Klicken Sie auf die feindliche Stadt, um sie zu stürmen. Es siegt, wer als Letzter eine Stadt hat.</translation>
    </message>
    <message>
        <source>Troops cross the sea by transport. Click the transport to go aboard.</source>
        <translation>Truppen überqueren das Meer per Transporter. Klicken Sie ihn an, um an Bord zu gehen.</translation>
    </message>
    <message>
        <source>Click here to bring the transport to your shore.</source>
        <translation>Klicken Sie hier, um den Transporter an Ihre Küste zu holen.</translation>
    </message>
    <message>
        <source>Click the shore beside your transport to go there.</source>
        <translation>Klicken Sie auf die Küste neben Ihrem Transporter, um dorthin zu ziehen.</translation>
    </message>
    <message>
        <source>Click the sea by the far shore. However far it is, one click is enough.</source>
        <translation>Klicken Sie auf das Meer am anderen Ufer. Ein Klick genügt, wie weit es auch ist.</translation>
    </message>
    <message>
        <source>Troops sleep on the voyage. Click Unload to wake them.</source>
        <translation>Truppen schlafen auf der Überfahrt. Klicken Sie auf „Entladen“, um sie zu wecken.</translation>
    </message>
    <message>
        <source>Click the beach to go ashore.</source>
        <translation>Klicken Sie auf den Strand, um an Land zu gehen.</translation>
    </message>
    <message>
        <source>A friend is standing where it must go, so click Go to first.</source>
        <translation>Am Ziel steht eine eigene Einheit, klicken Sie daher zuerst auf „Gehe zu“.</translation>
    </message>
    <message>
        <source>Begin with infantry: it is quickest, and takes the white cities. Only ports build ships.</source>
        <translation>Beginnen Sie mit Infanterie: Sie ist am schnellsten gebaut und erobert die weißen Städte. Nur Häfen bauen Schiffe.</translation>
    </message>
    <message>
        <source>When in doubt, ask the advisor. It shows a move with its odds and its reason.</source>
        <translation>Fragen Sie im Zweifel den Berater. Er zeigt einen Zug mit Chancen und Begründung.</translation>
    </message>
    <message>
        <source>An aircraft crashes unless it lands in time. Gold dashes show how far it may go.</source>
        <translation>Ein Flugzeug stürzt ab, wenn es nicht rechtzeitig landet. Goldene Striche zeigen, wie weit es fliegen darf.</translation>
    </message>
    <message>
        <source>A city’s own militia is weak. Attack the enemy first, or stand a unit in its way.</source>
        <translation>Die Miliz einer Stadt ist schwach. Greifen Sie zuerst an, oder stellen Sie dem Feind eine Einheit in den Weg.</translation>
    </message>
    <message>
        <source>No order starts a fight, so a unit stops to ask. Point at an enemy or a city for the odds.</source>
        <translation>Kein Befehl beginnt einen Kampf, daher hält die Einheit an und fragt. Zeigen Sie auf einen Feind oder eine Stadt, um die Chancen zu sehen.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Keine Tipps mehr</translation>
    </message>
    <message>
        <source>Hints for a first game</source>
        <translation>Tipps fürs erste Spiel</translation>
    </message>
    <message>
        <source>Show every hint again</source>
        <translation>Alle Tipps erneut zeigen</translation>
    </message>
    <message>
        <source>{hint} The key for “{order}” is {key}.</source>
        <translation>{hint} Die Taste für „{order}“ ist {key}.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hints are off. The Help menu switches them on again.</source>
        <translation>Die Tipps sind aus. Im Menü Hilfe schalten Sie sie wieder ein.</translation>
    </message>
    <message>
        <source>Hints are on, and each will be shown again.</source>
        <translation>Tipps sind eingeschaltet und werden alle erneut gezeigt.</translation>
    </message>
    <message>
        <source>Or press {key}.</source>
        <translation>Oder drücken Sie {key}.</translation>
    </message>
    <message>
        <source>Or press Enter.</source>
        <translation>Oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Or press {key}, move the cursor there with the arrow keys, and press Enter.</source>
        <translation>Oder drücken Sie {key}, bewegen den Cursor mit den Pfeiltasten dorthin und drücken Eingabe.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys.</source>
        <translation>Oder gehen Sie mit Tab und den Pfeiltasten dorthin.</translation>
    </message>
    <message>
        <source>The game lists what you have left undone. It can wait: end the turn.</source>
        <translation>Das Spiel zählt auf, was unerledigt ist. Das kann warten: Beenden Sie die Runde.</translation>
    </message>
    <message>
        <source>Go on to {unit}, which is waiting for orders.</source>
        <translation>Weiter zu {unit}: Die Einheit wartet auf Befehle.</translation>
    </message>
    <message>
        <source>{unit} is waiting for orders. The gold button leads to it.</source>
        <translation>{unit} wartet auf Befehle. Die goldene Schaltfläche führt dorthin.</translation>
    </message>
    <message>
        <source>Click {unit} to select it.</source>
        <translation>Klicken Sie zum Auswählen auf {unit}.</translation>
    </message>
    <message>
        <source>{unit} is busy.</source>
        <translation>{unit} ist beschäftigt.</translation>
    </message>
    <message>
        <source>The selected unit has nothing to do this turn. Click {order}.</source>
        <translation>Die gewählte Einheit hat in dieser Runde nichts zu tun. Klicken Sie auf {order}.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button: something else needs you first.</source>
        <translation>{reason} Klicken Sie auf die goldene Schaltfläche: Zuerst steht etwas anderes an.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button to end the turn.</source>
        <translation>{reason} Beenden Sie die Runde mit der goldenen Schaltfläche.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Schritt überspringen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vormachen</translation>
    </message>
    <message>
        <source>Step {number} of {count}: {title}</source>
        <translation>Schritt {number} von {count}: {title}</translation>
    </message>
    <message>
        <source>No step is left.</source>
        <translation>Kein Schritt mehr übrig.</translation>
    </message>
    <message>
        <source>You can build, scout, refuel and take a city. Real cities are better guarded, so attack with five armies at once, and build a Fuel Depot in each that you take.</source>
        <translation>Sie können bauen, erkunden, tanken und eine Stadt erobern. Echte Städte sind besser bewacht: Greifen Sie mit fünf Armeen zugleich an, und bauen Sie in jeder eroberten ein Tanklager.</translation>
    </message>
    <message>
        <source>Build an army</source>
        <translation>Armee bauen</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Click {type} in the list.</source>
        <translation>Klicken Sie in der Liste auf {type}.</translation>
    </message>
    <message>
        <source>Armies take cities. Tick Repeat, to build one after another.</source>
        <translation>Armeen erobern Städte. Haken Sie „Wiederholen“ an, um eine nach der anderen zu bauen.</translation>
    </message>
    <message>
        <source>Or reach it with Tab, and press Space.</source>
        <translation>Oder gehen Sie mit Tab dorthin, und drücken Sie die Leertaste.</translation>
    </message>
    <message>
        <source>Now click Build.</source>
        <translation>Klicken Sie nun auf „Bauen“.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city is idle.</source>
        <translation>Die goldene Schaltfläche bietet stets den nächsten Schritt an. Klicken Sie darauf: Ihre Stadt ist untätig.</translation>
    </message>
    <message>
        <source>You are white, and must find a city to take. Click the ringed tile to fly your scout there.</source>
        <translation>Sie sind Weiß und müssen eine Stadt zum Erobern finden. Klicken Sie auf das umkreiste Feld, um Ihren Späher dorthin zu fliegen.</translation>
    </message>
    <message>
        <source>The scout is on its way to fuel.</source>
        <translation>Der Späher ist auf dem Weg zum Tanken.</translation>
    </message>
    <message>
        <source>Every step burns fuel, and an empty unit is stuck. Click Refuel to fill up at your city.</source>
        <translation>Jeder Schritt kostet Treibstoff, und mit leerem Tank sitzt eine Einheit fest. Klicken Sie auf „Tanken“, um in Ihrer Stadt aufzufüllen.</translation>
    </message>
    <message>
        <source>That is all for now.</source>
        <translation>Das ist vorerst alles.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and the scout maps the island.</source>
        <translation>Sie müssen nicht jede Einheit steuern. Klicken Sie auf „Erkunden“, und der Späher kartiert die Insel.</translation>
    </message>
    <message>
        <source>Your armies have done all that they can.</source>
        <translation>Ihre Armeen haben getan, was sie können.</translation>
    </message>
    <message>
        <source>A city lies to the east. Click there to march.</source>
        <translation>Im Osten liegt eine Stadt. Klicken Sie dorthin, um zu marschieren.</translation>
    </message>
    <message>
        <source>Click the red city to send {unit} against it.</source>
        <translation>Klicken Sie auf die rote Stadt, um {unit} gegen sie zu schicken.</translation>
    </message>
    <message>
        <source>Point at the city for the odds, and click to fire. Kill its guard, and it is yours.</source>
        <translation>Zeigen Sie auf die Stadt, um die Chancen zu sehen, und klicken Sie zum Feuern. Fällt ihre Wache, gehört sie Ihnen.</translation>
    </message>
    <message>
        <source>Or press {key} to aim at it, and press Enter.</source>
        <translation>Oder zielen Sie mit {key} darauf, und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Each city has only its own fuel, so make a Fuel Depot its first job.</source>
        <translation>Jede Stadt hat nur ihren eigenen Treibstoff, bauen Sie also zuerst ein Tanklager.</translation>
    </message>
    <message>
        <source>Every new unit fills its tank from this city’s depots, and they do not refill.</source>
        <translation>Jede neue Einheit tankt aus den Tanklagern dieser Stadt, und diese füllen sich nicht wieder auf.</translation>
    </message>
    <message>
        <source>Every step burns one fuel, and an empty unit cannot move. Send it back in time.</source>
        <translation>Jeder Schritt kostet einen Treibstoff, und mit leerem Tank steht eine Einheit still. Schicken Sie sie rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>A city collects only the deposits that a scout has found in its range.</source>
        <translation>Eine Stadt nutzt nur die Vorkommen, die ein Späher in ihrer Reichweite gefunden hat.</translation>
    </message>
    <message>
        <source>Each level brings better units and more tax. A failure costs only the money.</source>
        <translation>Jede Stufe bringt bessere Einheiten und mehr Steuern. Ein Fehlschlag kostet nur das Geld.</translation>
    </message>
    <message>
        <source>Only guards defend a city, and units inside are lost with it. Train another guard.</source>
        <translation>Nur Wachen verteidigen eine Stadt, und Einheiten darin gehen mit ihr verloren. Bilden Sie eine weitere Wache aus.</translation>
    </message>
    <message>
        <source>A unit breaks off its order when something needs your decision. Give it a new one.</source>
        <translation>Eine Einheit bricht ihren Befehl ab, wenn Ihre Entscheidung nötig ist. Geben Sie ihr einen neuen.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Ein echtes Spiel spielen</translation>
    </message>
    <message>
        <source>A gentle one, with hints.</source>
        <translation>Ein sanftes, mit Tipps.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Start the tutorial</source>
        <translation>Tutorial starten</translation>
    </message>
    <message>
        <source>You have won the tutorial</source>
        <translation>Sie haben das Tutorial gewonnen</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Hier weiterspielen</translation>
    </message>
    <message>
        <source>That was the last step</source>
        <translation>Das war der letzte Schritt</translation>
    </message>
    <message>
        <source>You can design a ship, fly it, take a base and fire. A real enemy has a fleet, and it takes 100 hits to win: take repair bases first, and spend their income on warships.</source>
        <translation>Sie können ein Schiff entwerfen, fliegen, eine Basis erobern und feuern. Ein echter Feind hat eine Flotte, und der Sieg braucht 100 Treffer: Erobern Sie zuerst Reparaturbasen, und stecken Sie deren Einkommen in Kriegsschiffe.</translation>
    </message>
    <message>
        <source>Design a ship</source>
        <translation>Schiff entwerfen</translation>
    </message>
    <message>
        <source>Buy it</source>
        <translation>Schiff kaufen</translation>
    </message>
    <message>
        <source>Load an army</source>
        <translation>Armee laden</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Take a base</source>
        <translation>Basis erobern</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>A ship is made of modules. Click {design} to start from it.</source>
        <translation>Ein Schiff besteht aus Modulen. Klicken Sie auf {design}, um davon auszugehen.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys, and press Enter.</source>
        <translation>Oder gehen Sie mit Tab und den Pfeiltasten dorthin, und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Add an engine. MAXA, the speed that it can gain in a turn, goes up.</source>
        <translation>Fügen Sie ein Triebwerk hinzu. MAXA, der mögliche Tempogewinn pro Runde, steigt.</translation>
    </message>
    <message>
        <source>That will do, since nobody fires back today. Click Add class.</source>
        <translation>Das genügt, denn heute schießt niemand zurück. Klicken Sie auf „Klasse anlegen“.</translation>
    </message>
    <message>
        <source>{reason} Choose End turn in the Turn menu.</source>
        <translation>{reason} Wählen Sie „Runde beenden“ im Menü Runde.</translation>
    </message>
    <message>
        <source>In this war you design your own ships. Open the designer.</source>
        <translation>In diesem Krieg entwerfen Sie Ihre Schiffe selbst. Öffnen Sie den Designer.</translation>
    </message>
    <message>
        <source>You must save up for it.</source>
        <translation>Sie müssen dafür sparen.</translation>
    </message>
    <message>
        <source>The Yard sells ships and armies. Click Buy, for one {type}.</source>
        <translation>Die Werft verkauft Schiffe und Armeen. Klicken Sie auf „Kaufen“, für 1 × {type}.</translation>
    </message>
    <message>
        <source>An army is waiting on your star base. Click Load armies to take it aboard.</source>
        <translation>Auf Ihrer Sternbasis wartet eine Armee. Klicken Sie auf „Armeen laden“, um sie an Bord zu nehmen.</translation>
    </message>
    <message>
        <source>Your army is on your star base. Click it to fly back.</source>
        <translation>Ihre Armee steht auf Ihrer Sternbasis. Klicken Sie darauf, um zurückzufliegen.</translation>
    </message>
    <message>
        <source>Thrust stays on, so it gains speed each turn.</source>
        <translation>Der Schub bleibt an, also wird es jede Runde schneller.</translation>
    </message>
    <message>
        <source>Now fire the engines: click Accelerate.</source>
        <translation>Zünden Sie nun die Triebwerke: Klicken Sie auf „Schub geben“.</translation>
    </message>
    <message>
        <source>Click here to thrust this way. The farther from the ship, the harder.</source>
        <translation>Klicken Sie hier für Schub in diese Richtung. Je weiter vom Schiff, desto stärker.</translation>
    </message>
    <message>
        <source>Or turn the thrust with the arrow keys, and press Enter.</source>
        <translation>Oder drehen Sie den Schub mit den Pfeiltasten, und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>A square shows where it will come to rest.</source>
        <translation>Ein Quadrat zeigt, wo es zum Stillstand kommt.</translation>
    </message>
    <message>
        <source>In space nothing slows down by itself. Click Stop to brake.</source>
        <translation>Im All wird nichts von selbst langsamer. Klicken Sie zum Bremsen auf „Stopp“.</translation>
    </message>
    <message>
        <source>The flight takes some turns. Click Fly on to pass them all.</source>
        <translation>Der Flug dauert einige Runden. „Weiterfliegen“ überspringt sie alle.</translation>
    </message>
    <message>
        <source>A base that you hold pays you, and mends your ships.</source>
        <translation>Eine eigene Basis bringt Einkommen und repariert Ihre Schiffe.</translation>
    </message>
    <message>
        <source>Click the repair base. The autopilot will thrust and brake for you.</source>
        <translation>Klicken Sie auf die Reparaturbasis. Der Autopilot beschleunigt und bremst für Sie.</translation>
    </message>
    <message>
        <source>You have arrived. Click Unload to land your army on the base.</source>
        <translation>Sie sind da. Klicken Sie auf „Entladen“, um Ihre Armee auf der Basis zu landen.</translation>
    </message>
    <message>
        <source>The guns fire as the turn ends, and ten hits win.</source>
        <translation>Die Waffen feuern am Rundenende, und zehn Treffer bringen den Sieg.</translation>
    </message>
    <message>
        <source>The enemy star base is in range. Click it to fire: each shot scores.</source>
        <translation>Die feindliche Sternbasis ist in Reichweite. Klicken Sie zum Feuern darauf: Jeder Schuss punktet.</translation>
    </message>
    <message>
        <source>Click the enemy star base, to fly within range.</source>
        <translation>Klicken Sie auf die feindliche Sternbasis, um in Schussweite zu fliegen.</translation>
    </message>
    <message>
        <source>Or press {key}, choose it with the arrow keys, and press Enter.</source>
        <translation>Oder drücken Sie {key}, wählen sie mit den Pfeiltasten und drücken Eingabe.</translation>
    </message>
    <message>
        <source>Repair bases pay for the war. Buy armies, load them, and send a ship to the nearest.</source>
        <translation>Reparaturbasen finanzieren den Krieg. Kaufen und laden Sie Armeen, und schicken Sie ein Schiff zur nächsten.</translation>
    </message>
    <message>
        <source>A ship keeps its speed until it brakes, and braking takes as long as speeding up did.</source>
        <translation>Ein Schiff behält sein Tempo, bis es bremst, und Bremsen dauert so lange wie Beschleunigen.</translation>
    </message>
    <message>
        <source>Ships never fire unbidden, and a fire order lasts only one turn.</source>
        <translation>Schiffe feuern nie ungefragt, und ein Feuerbefehl gilt nur eine Runde.</translation>
    </message>
    <message>
        <source>A ship on watch only wakes. Right-click an enemy to see what it is before you fight.</source>
        <translation>Ein Schiff auf Wache meldet nur. Sehen Sie sich einen Feind vor dem Kampf per Rechtsklick an.</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Float this panel, to move it</source>
        <translation>Diesen Bereich lösen, um ihn zu verschieben</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Diesen Bereich schließen</translation>
    </message>
    <message>
        <source>Table: {columns}</source>
        <translation>Tabelle: {columns}</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>world</name>
    <message>
        <source>Battles in Time needs a map of hexes.</source>
        <translation>Battles in Time braucht eine Sechseckkarte.</translation>
    </message>
    <message>
        <source>A map for Battles in Time neither wraps nor takes shares of terrain.</source>
        <translation>Eine Karte für Battles in Time hat weder verbundene Ränder noch Geländeanteile.</translation>
    </message>
    <message numerus="yes">
        <source>Entering it costs %n movement points.</source>
        <translation>
            <numerusform>Das Betreten kostet %n Bewegungspunkt.</numerusform>
            <numerusform>Das Betreten kostet %n Bewegungspunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No battle is fought on it, and no city is entered from it.</source>
        <translation>Hier wird keine Schlacht geschlagen, und von hier aus betritt man keine Stadt.</translation>
    </message>
    <message>
        <source>A road over it costs {cost}.</source>
        <translation>Eine Straße darüber kostet {cost}.</translation>
    </message>
    <message>
        <source>{share}% {ground}</source>
        <translation>{share}&#xa0;% {ground}</translation>
    </message>
    <message>
        <source>Its field of battle has {parts}.</source>
        <translation>Das Schlachtfeld hat {parts}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>No road can cross open water.</source>
        <translation>Keine Straße führt über offenes Wasser.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Eine Stadt kann nicht im Wasser stehen.</translation>
    </message>
    <message>
        <source>{city} stands on water.</source>
        <translation>{city} steht im Wasser.</translation>
    </message>
    <message>
        <source>Each player needs a city, and the map has only one.</source>
        <translation>Jeder Spieler braucht eine Stadt, und die Karte hat nur eine.</translation>
    </message>
    <message>
        <source>{city} has only water round it, from which no unit can enter a city.</source>
        <translation>{city} ist nur von Wasser umgeben, von dem aus keine Einheit eine Stadt betreten kann.</translation>
    </message>
    <message>
        <source>The game will keep the value of {city} from {least} to {most}.</source>
        <translation>Das Spiel hält den Wert von {city} zwischen {least} und {most}.</translation>
    </message>
    <message>
        <source>Within {points} movement points: two turns for an Army of middling size.</source>
        <translation>Innerhalb von {points} Bewegungspunkten: zwei Runden für eine mittelgroße Armee.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>{figure} points to enter: {types}.</source>
        <translation>Betreten kostet {figure} Punkte: {types}.</translation>
    </message>
    <message>
        <source>Defence {figure:+}: {types}.</source>
        <translation>Verteidigung {figure:+}: {types}.</translation>
    </message>
    <message>
        <source>Attack and defence {figure:+}, against each other: {types}.</source>
        <translation>Angriff und Verteidigung {figure:+}, untereinander: {types}.</translation>
    </message>
    <message>
        <source>Attack into it {figure:+}: {types}.</source>
        <translation>Angriff hinein {figure:+}: {types}.</translation>
    </message>
    <message>
        <source>Turns to build {types} here: {figure}.</source>
        <translation>Baurunden hier für {types}: {figure}.</translation>
    </message>
    <message>
        <source>Nothing can enter it, and no road can cross it.</source>
        <translation>Nichts kann es betreten, und keine Straße führt hindurch.</translation>
    </message>
    <message>
        <source>Closed to {types}.</source>
        <translation>Gesperrt für {types}.</translation>
    </message>
    <message>
        <source>Holds no city. A city next to it is a port.</source>
        <translation>Trägt keine Stadt. Eine Stadt daneben ist ein Hafen.</translation>
    </message>
    <message>
        <source>A road over it is a bridge.</source>
        <translation>Eine Straße darüber ist eine Brücke.</translation>
    </message>
    <message>
        <source>Holds no city.</source>
        <translation>Trägt keine Stadt.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, hits {hits}, damage {damage}.</source>
        <translation>{type}: Tempo {speed}, TP {hits}, Schaden {damage}.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, range {range}, hits {hits}, damage {damage}.</source>
        <translation>{type}: Tempo {speed}, Reichweite {range}, TP {hits}, Schaden {damage}.</translation>
    </message>
    <message>
        <source>Invasion Force needs a map of hexes.</source>
        <translation>Invasion Force braucht eine Sechseckkarte.</translation>
    </message>
    <message>
        <source>Industry</source>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>No road can cross the forbidden zone.</source>
        <translation>Keine Straße führt durch das Sperrgebiet.</translation>
    </message>
    <message>
        <source>A city needs no road: it joins those beside it.</source>
        <translation>Eine Stadt braucht keine Straße: Sie verbindet die angrenzenden.</translation>
    </message>
    <message>
        <source>A city cannot stand on peaks, swamp, ice or the forbidden zone.</source>
        <translation>Eine Stadt kann nicht auf Gipfeln, Sumpf, Eis oder im Sperrgebiet stehen.</translation>
    </message>
    <message>
        <source>{city} stands on ground that bears no city: {terrain}.</source>
        <translation>{city} steht auf Gelände, das keine Stadt trägt: {terrain}.</translation>
    </message>
    <message>
        <source>Within a march of {turns} turns for {troops}, over the ground and its roads.</source>
        <translation>Innerhalb eines Marschs von {turns} Runden für {troops}, über Gelände und Straßen.</translation>
    </message>
    <message>
        <source>A map that wraps north-south must wrap east-west too.</source>
        <translation>Sind Nord und Süd verbunden, müssen es auch Ost und West sein.</translation>
    </message>
    <message>
        <source>A map that wraps both ways needs an even height: use {less} or {more}, not {height}.</source>
        <translation>Eine in beide Richtungen verbundene Karte braucht eine gerade Höhe: {less} oder {more} statt {height}.</translation>
    </message>
    <message>
        <source>Chance of being hit {change:+}: {types}.</source>
        <translation>Treffbarkeit {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Chance of hitting {change:+}: {types}.</source>
        <translation>Treffsicherheit {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Scan range {change:+}: {types}.</source>
        <translation>Ortungsweite {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Chance of being seen {change:+}: {types}.</source>
        <translation>Ortbarkeit {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Open only to {types}.</source>
        <translation>Nur offen für {types}.</translation>
    </message>
    <message>
        <source>Can hold {feature}.</source>
        <translation>Möglich darauf: {feature}.</translation>
    </message>
    <message>
        <source>Takes {points} movement points to leave: {types}.</source>
        <translation>Verlassen kostet {points} Bewegungspunkte: {types}.</translation>
    </message>
    <message>
        <source>Takes 1 movement point to leave.</source>
        <translation>Verlassen kostet 1 Bewegungspunkt.</translation>
    </message>
    <message>
        <source>{names} and {others} others</source>
        <translation>{names} und {others} weitere</translation>
    </message>
    <message>
        <source>The cities that each region owns, and the deposits in their collection range.</source>
        <translation>Die Städte jeder Region und die Vorkommen in ihrer Abbaureichweite.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} deposits fit round a headquarters.</source>
        <translation>Nur {fitted} von {count} Vorkommen passen um ein Hauptquartier.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n features that lay under cities.</source>
        <translation>
            <numerusform>%n Anlage unter einer Stadt wurde ausgelassen.</numerusform>
            <numerusform>%n Anlagen unter Städten wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but the map or the city counts allow none.</source>
        <translation>Ein Einzelspieler braucht eine neutrale Stadt, doch Karte oder Städtezahlen lassen keine zu.</translation>
    </message>
    <message>
        <source>Imperium Rex needs a map of squares.</source>
        <translation>Imperium Rex braucht eine Karte aus Quadraten.</translation>
    </message>
    <message>
        <source>The map has {name} on water, at column {column}, row {row}.</source>
        <translation>Die Karte hat {name} auf Wasser, in Spalte {column}, Zeile {row}.</translation>
    </message>
    <message>
        <source>Nothing can lie under a city.</source>
        <translation>Unter einer Stadt kann nichts liegen.</translation>
    </message>
    <message>
        <source>A city cannot stand next to another.</source>
        <translation>Eine Stadt kann nicht neben einer anderen stehen.</translation>
    </message>
    <message>
        <source>No {feature} can lie on {surface}.</source>
        <translation>{feature} kann nicht auf {surface} liegen.</translation>
    </message>
    <message>
        <source>{city} touches another city; leave a gap.</source>
        <translation>{city} berührt eine andere Stadt; lassen Sie eine Lücke.</translation>
    </message>
    <message>
        <source>{city} has a feature under it, which the game will leave out.</source>
        <translation>Unter {city} liegt eine Anlage, die das Spiel auslassen wird.</translation>
    </message>
    <message>
        <source>Region {number} has no city.</source>
        <translation>Region {number} hat keine Stadt.</translation>
    </message>
    <message>
        <source>Region {number} has no headquarters among its cities.</source>
        <translation>Region {number} hat unter ihren Städten kein Hauptquartier.</translation>
    </message>
    <message>
        <source>Regions {first} and {second} overlap.</source>
        <translation>Die Regionen {first} und {second} überlappen sich.</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <translation>Binnenstädte</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <translation>Küstenstädte</translation>
    </message>
    <message>
        <source>Island cities</source>
        <translation>Inselstädte</translation>
    </message>
    <message>
        <source>Deposits of each kind</source>
        <translation>Vorkommen je Art</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but only {fitted} fit on this map.</source>
        <translation>world.{key} ist {count}, doch nur {fitted} passen auf diese Karte.</translation>
    </message>
    <message>
        <source>{things}: only {fitted} of {count} fit on this map.</source>
        <translation>{things}: Nur {fitted} von {count} passen auf diese Karte.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} cities fit. Ask for fewer cities, more land or a larger map.</source>
        <translation>Nur {fitted} von {count} Städten passen. Wählen Sie weniger Städte, mehr Land oder eine größere Karte.</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but may be {most} at most.</source>
        <translation>world.{key} ist {count}, darf aber höchstens {most} sein.</translation>
    </message>
    <message>
        <source>These rules have no armed type that moves over land.</source>
        <translation>Diese Regeln haben keinen bewaffneten Typ, der über Land zieht.</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground).</source>
        <translation>Innerhalb von {turns} Runden für {troops} (Tempo {speed}, vom Gelände gebremst).</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground), with {ferry} over the ocean (speed {knots}; turns to build and board: {wait}; to land: 1).</source>
        <translation>Innerhalb von {turns} Runden für {troops} (Tempo {speed}, vom Gelände gebremst), mit {ferry} über den Ozean (Tempo {knots}; Runden für Bau und Einschiffen: {wait}; für die Landung: 1).</translation>
    </message>
    <message>
        <source>Each player needs a region. Players: {seats}. Regions on the map: {count}.</source>
        <translation>Jeder Spieler braucht eine Region. Spieler: {seats}. Regionen auf der Karte: {count}.</translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but region 1 holds them all.</source>
        <translation>Ein Einzelspieler braucht eine neutrale Stadt, doch Region 1 enthält alle.</translation>
    </message>
    <message>
        <source>The map is cramped: a headquarters is close to another city.</source>
        <translation>Die Karte ist eng: Ein Hauptquartier liegt nah an einer anderen Stadt.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n headquarters.</source>
        <translation>
            <numerusform>Die Karte hat zu wenig freies Land für %n Hauptquartier.</numerusform>
            <numerusform>Die Karte hat zu wenig freies Land für %n Hauptquartiere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no cities to count. A game will add its own, as fairly as it can.</source>
        <translation>Die Karte hat keine Städte zum Zählen. Ein Spiel fügt eigene hinzu, so fair es geht.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n starts.</source>
        <translation>
            <numerusform>Die Karte hat zu wenig freies Land für %n Startplatz.</numerusform>
            <numerusform>Die Karte hat zu wenig freies Land für %n Startplätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player needs a city. Players: {seats}. Cities on the map: {count}.</source>
        <translation>Jeder Spieler braucht eine Stadt. Spieler: {seats}. Städte auf der Karte: {count}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}, not {value}.</source>
        <translation>{setting} muss zwischen {least} und {most} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Kontinente</translation>
    </message>
    <message>
        <source>Pangaea</source>
        <translation>Pangäa</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Inland sea</source>
        <translation>Binnenmeer</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>The map&apos;s terrain does not give a known surface for each tile.</source>
        <translation>Das Gelände der Karte nennt nicht für jedes Feld einen bekannten Untergrund.</translation>
    </message>
    <message>
        <source>The map has a city or a feature beyond its edge.</source>
        <translation>Die Karte hat eine Stadt oder Anlage jenseits ihres Rands.</translation>
    </message>
    <message>
        <source>The map has two cities on one tile.</source>
        <translation>Die Karte hat zwei Städte auf einem Feld.</translation>
    </message>
    <message>
        <source>The map has an unknown feature: {name}.</source>
        <translation>Die Karte hat eine unbekannte Anlage: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n cities that may be out of reach by land and sea.</source>
        <translation>
            <numerusform>Die Karte hat %n Stadt, die zu Land und zur See unerreichbar sein könnte.</numerusform>
            <numerusform>Die Karte hat %n Städte, die zu Land und zur See unerreichbar sein könnten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no land for any city.</source>
        <translation>Es gibt kein Land für Städte.</translation>
    </message>
    <message>
        <source>Too few cities: {count} neutral, where the starts need at least {wanted}.</source>
        <translation>Zu wenige Städte: {count} neutrale, die Startplätze brauchen aber mindestens {wanted}.</translation>
    </message>
    <message>
        <source>Too few cities will fit on so little land.</source>
        <translation>Auf so wenig Land passen zu wenige Städte.</translation>
    </message>
    <message>
        <source>{city} is a stranded start: no way by land or sea leads to an enemy.</source>
        <translation>{city} ist ein abgeschnittener Startplatz: Kein Land- oder Seeweg führt zu einem Feind.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody can reach %n cities by land or sea.</source>
        <translation>
            <numerusform>%n Stadt ist weder zu Land noch zur See erreichbar.</numerusform>
            <numerusform>%n Städte sind weder zu Land noch zur See erreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} is a port on a lake: its ships cannot reach the ocean.</source>
        <translation>{city} ist ein Hafen an einem See: Seine Schiffe erreichen den Ozean nicht.</translation>
    </message>
    <message>
        <source>There are {count} starts for {seats} seats at most; the rest will be neutral.</source>
        <translation>Es gibt {count} Startplätze für höchstens {seats} Spieler; die übrigen werden neutral.</translation>
    </message>
    <message>
        <source>The game will cut the name {city} to {most} characters.</source>
        <translation>Das Spiel kürzt den Namen {city} auf {most} Zeichen.</translation>
    </message>
    <message>
        <source>The city at {column}, {row}</source>
        <translation>Die Stadt bei {column}, {row}</translation>
    </message>
    <message>
        <source>Raising the land</source>
        <translation>Land wird gehoben</translation>
    </message>
    <message>
        <source>Founding the cities</source>
        <translation>Städte werden gegründet</translation>
    </message>
    <message>
        <source>The size must be from {least} to {most}, not {size}.</source>
        <translation>Die Größe muss zwischen {least} und {most} liegen, nicht bei {size}.</translation>
    </message>
    <message>
        <source>There is no preset called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Es gibt keine Vorlage namens „{name}“. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>Cities need ground and ships need sea: land must be from {least}% to {most}%, not {land}%.</source>
        <translation>Städte brauchen Boden und Schiffe Meer: Der Landanteil muss zwischen {least}&#xa0;% und {most}&#xa0;% liegen, nicht bei {land}&#xa0;%.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>Die Spielerzahl</translation>
    </message>
    <message>
        <source>The number of cities, with a start and two more for each seat,</source>
        <translation>Die Zahl der Städte, mit einem Startplatz und zwei weiteren je Spieler,</translation>
    </message>
    <message>
        <source>There is no terrain called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Es gibt kein Gelände namens „{name}“. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>The share of {terrain}</source>
        <translation>Der Anteil von {terrain}</translation>
    </message>
    <message>
        <source>The terrains&apos; shares must total at most 100%, not {total}%.</source>
        <translation>Die Geländeanteile dürfen zusammen höchstens 100&#xa0;% ergeben, nicht {total}&#xa0;%.</translation>
    </message>
</context>
</TS>
