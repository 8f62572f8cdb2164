<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>campaign</name>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>Capture the {city} by the end of turn {turn}. Nothing else wins.</source>
        <translation>Prenez {city} avant la fin du tour {turn}. C’est la seule façon de gagner.</translation>
    </message>
    <message>
        <source>Have the top score after turn {turn}, or be the last side standing.</source>
        <translation>Ayez le meilleur score après le tour {turn}, ou soyez le dernier camp en lice.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>490 BC</source>
        <translation>490 av. J.-C.</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Athènes</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth must choose one commander to meet it. The candidates are being sent back through time to prove themselves. Your trial opens in Attica, where a Persian army has come ashore by the Great Marsh.</source>
        <translation>Une flotte venue d’une autre étoile approche, et la Terre doit choisir un seul commandant pour l’affronter. Les candidats sont envoyés dans le passé pour faire leurs preuves. Votre épreuve s’ouvre en Attique, où une armée perse a débarqué près du Grand Marais.</translation>
    </message>
    <message>
        <source>Two roads lead round the mountain to Marathon. The coast road is open; the hill road passes Kephisia, which is yours for the price of a small Army.</source>
        <translation>Deux routes contournent la montagne vers Marathon. Celle de la côte est libre&#xa0;; celle des collines passe par Kephisia, qui est à vous pour le prix d’une petite Armée.</translation>
    </message>
    <message>
        <source>Marching, taking cities, and which piece beats which.</source>
        <translation>Marcher, prendre des villes, et savoir quelle pièce bat quelle autre.</translation>
    </message>
    <message>
        <source>Click a hex to march, or right-click one where you have an Army already. Send two Armies to Marathon and one to Kephisia: a city is yours when an Army has stayed in it. Spend new BP in Athens.</source>
        <translation>Cliquez sur un hex pour y marcher, ou faites un clic droit si vous y avez déjà une Armée. Envoyez deux Armées à Marathon et une à Kephisia&#xa0;: une ville est à vous quand une Armée y est restée. Dépensez vos nouveaux BP à Athènes.</translation>
    </message>
    <message>
        <source>Each turn you score the value of your cities and the cost of the pieces that you destroy. Hold both towns and you will pull ahead.</source>
        <translation>À chaque tour, vous marquez la valeur de vos villes et le coût des pièces que vous détruisez. Tenez les deux bourgs et vous prendrez la tête.</translation>
    </message>
    <message>
        <source>Spearmen beat Horsemen, Horsemen beat Archers, and Archers beat Spearmen. Two Armies in one hex fight as one.</source>
        <translation>Les Lanciers battent les Cavaliers, qui battent les Archers, qui battent les Lanciers. Deux Armées sur un même hex combattent comme une seule.</translation>
    </message>
    <message>
        <source>Press Enter for ready-made Armies, or [[B]] to build your own; Enter again starts the battle. Army 1 is the guard of Athens: press [[S]] to keep it there.</source>
        <translation>Appuyez sur Entrée pour des Armées toutes faites, ou sur [[B]] pour composer les vôtres&#xa0;; Entrée à nouveau lance la bataille. L’Armée 1 garde Athènes&#xa0;: appuyez sur [[S]] pour l’y laisser.</translation>
    </message>
    <message>
        <source>Point at an enemy for the odds before you attack. On the field, click a marked enemy to close and fire. [[A]] attacks with every piece, and [[O]] lets the computer fight it all.</source>
        <translation>Pointez un ennemi pour voir vos chances avant d’attaquer. Sur le champ de bataille, cliquez sur un ennemi marqué pour approcher et tirer. [[A]] attaque avec toutes les pièces, et [[O]] laisse tout le combat à l’ordinateur.</translation>
    </message>
    <message>
        <source>The Persians take to their ships, and a runner sets off for Athens. Far in the future, the examiners move your name up their list.</source>
        <translation>Les Perses regagnent leurs navires, et un coureur s’élance vers Athènes. Loin dans l’avenir, les examinateurs font remonter votre nom sur leur liste.</translation>
    </message>
    <message>
        <source>Zama</source>
        <translation>Zama</translation>
    </message>
    <message>
        <source>202 BC</source>
        <translation>202 av. J.-C.</translation>
    </message>
    <message>
        <source>Rome</source>
        <translation>Rome</translation>
    </message>
    <message>
        <source>Carthage</source>
        <translation>Carthage</translation>
    </message>
    <message>
        <source>The examiners have seen you win near home. Now they give you Scipio’s legions, deep in Africa and a long march from your only base. Hannibal is coming over the plain with more men than you have, and with elephants.</source>
        <translation>Les examinateurs vous ont vu gagner près de chez vous. Ils vous confient à présent les légions de Scipion, au cœur de l’Afrique et à une longue marche de votre seule base. Hannibal traverse la plaine avec plus d’hommes que vous, et des éléphants.</translation>
    </message>
    <message>
        <source>Zama is the prize, and lies as open to him as to you. Race him to it, or first make sure of Sicca and Mactaris and fight with a base at your back.</source>
        <translation>Zama est l’enjeu, aussi accessible pour lui que pour vous. Prenez-le de vitesse, ou assurez-vous d’abord de Sicca et de Mactaris pour combattre adossé à une base.</translation>
    </message>
    <message>
        <source>Static defences, and making a captured city a supply city.</source>
        <translation>Les défenses statiques, et comment faire d’une ville prise une ville de ravitaillement.</translation>
    </message>
    <message>
        <source>You can buy and heal only in a supply city, which has a white square. Keep any unit in a captured city for 3 more turns and it becomes one.</source>
        <translation>On n’achète et ne se soigne que dans une ville de ravitaillement, marquée d’un carré blanc. Laissez une unité 3 tours de plus dans une ville prise, et elle le devient.</translation>
    </message>
    <message>
        <source>An SDU is a static defence. Its pieces cost a quarter less, but it hardly moves and never heals. Buy one to guard a city, and free an Army.</source>
        <translation>Une UDS est une unité de défense statique. Ses pièces coûtent un quart de moins, mais elle bouge à peine et ne se soigne jamais. Achetez-en une pour garder une ville et libérer une Armée.</translation>
    </message>
    <message>
        <source>Elephants crush Horsemen and Spearmen, but must come close. Archers kill them from 2 hexes away.</source>
        <translation>Les Éléphants écrasent Cavaliers et Lanciers, mais doivent approcher. Les Archers les tuent à 2 hex.</translation>
    </message>
    <message>
        <source>Catapults shoot far, and splash all round the hex that they hit. Spread out or dig in against them, and bring some of your own.</source>
        <translation>Les Catapultes tirent loin, et leurs éclats frappent tout autour de l’hex touché. Face à elles, dispersez-vous ou retranchez-vous, et amenez les vôtres.</translation>
    </message>
    <message>
        <source>A city grows each turn, unless an enemy is within 2 hexes: then it shrinks.</source>
        <translation>Une ville croît à chaque tour, sauf si un ennemi est à 2 hex ou moins&#xa0;: alors elle décline.</translation>
    </message>
    <message>
        <source>The elephants are scattered and Carthage asks for terms. You have learned to feed an army far from home. Next, you will learn what gunpowder does.</source>
        <translation>Les éléphants sont dispersés et Carthage demande la paix. Vous avez appris à nourrir une armée loin de chez elle. Vous allez maintenant découvrir ce que fait la poudre.</translation>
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
        <translation>Napoléon</translation>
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
        <translation>N’importe qui peut répéter une victoire, disent les examinateurs, et ils vous remettent la dernière armée de Napoléon. Wellington est à Bruxelles et Blücher à Namur. Ensemble, ils sont plus nombreux que vous&#xa0;; mais dans cette histoire-ci ils sont brouillés, et chacun se bat pour soi.</translation>
    </message>
    <message>
        <source>From the crossroads at Quatre Bras you can strike north to Waterloo or east to Ligny. Whichever foe you leave alone will grow rich.</source>
        <translation>Du carrefour des Quatre-Bras, vous pouvez frapper au nord vers Waterloo ou à l’est vers Ligny. L’ennemi que vous laisserez tranquille s’enrichira.</translation>
    </message>
    <message>
        <source>Headquarters, guns, and two foes at once.</source>
        <translation>Le quartier général, les canons, et deux ennemis à la fois.</translation>
    </message>
    <message>
        <source>Buy a Headquarters and keep it behind your Armies. In battles that you begin within 4 hexes of it, you never miss.</source>
        <translation>Achetez un Quartier général et gardez-le derrière vos Armées. Dans les batailles que vous engagez à 4 hex de lui ou moins, vous ne ratez jamais.</translation>
    </message>
    <message>
        <source>It also sees far, and each of your cities in its range yields 2 more BP a turn.</source>
        <translation>Il voit aussi de loin, et chacune de vos villes à sa portée rapporte 2 BP de plus par tour.</translation>
    </message>
    <message>
        <source>Grenadiers beat Hussars, Hussars beat Riflemen, and Riflemen beat Grenadiers. Cannon fire over everything, and splash friend and foe.</source>
        <translation>Les Grenadiers battent les Hussards, qui battent les Tirailleurs, qui battent les Grenadiers. Les canons tirent par-dessus tout, et leurs éclats frappent amis et ennemis.</translation>
    </message>
    <message>
        <source>You must outscore both foes. Beat the nearer with your whole army, then turn on whichever leads.</source>
        <translation>Vous devez devancer les deux ennemis au score. Battez le plus proche avec toute votre armée, puis retournez-vous contre celui qui mène.</translation>
    </message>
    <message>
        <source>By nightfall the road to Brussels is open. The examiners put history back as they found it, and strike most of the other names from their list.</source>
        <translation>À la nuit tombée, la route de Bruxelles est ouverte. Les examinateurs remettent l’Histoire comme ils l’ont trouvée, et rayent de leur liste la plupart des autres noms.</translation>
    </message>
    <message>
        <source>El Alamein</source>
        <translation>El-Alamein</translation>
    </message>
    <message>
        <source>1942</source>
        <translation>1942</translation>
    </message>
    <message>
        <source>Eighth Army</source>
        <translation>Huitième armée</translation>
    </message>
    <message>
        <source>Panzer Army</source>
        <translation>Panzerarmee</translation>
    </message>
    <message>
        <source>The invaders will dig in where they land, so you must learn to break a line. Rommel’s runs from the sea to the cliffs of the Qattara Depression. His tanks wait behind it, and so do the towns that will win him the battle if you sit still.</source>
        <translation>Les envahisseurs se retrancheront là où ils atterriront&#xa0;: vous devez donc apprendre à percer une ligne. Celle de Rommel court de la mer aux falaises de la dépression de Qattara. Derrière elle attendent ses chars, et les villes qui lui donneront la victoire si vous restez immobile.</translation>
    </message>
    <message>
        <source>The line is strongest on the coast road and weakest in the south, far from your supplies. Break it at one place, and make him watch another.</source>
        <translation>La ligne est la plus forte sur la route côtière et la plus faible au sud, loin de votre ravitaillement. Percez-la en un point, et faites-lui en surveiller un autre.</translation>
    </message>
    <message>
        <source>Camouflage, armour, and a line to breach.</source>
        <translation>Le camouflage, les blindés, et une ligne à percer.</translation>
    </message>
    <message>
        <source>The line is made of SDUs, which look like Armies. A Recon within 2 hexes shows exactly what each one holds.</source>
        <translation>La ligne est faite d’UDS, qui ressemblent à des Armées. Une Reco à 2 hex ou moins montre exactement ce que chacune contient.</translation>
    </message>
    <message>
        <source>Camouflage shows a false roster until it fights. Press [[L]] to make one Rifle squad look like a dozen Tanks, or Tanks look like nothing much.</source>
        <translation>Un Camouflage montre un faux effectif jusqu’à ce qu’il combatte. Appuyez sur [[L]] pour faire passer des Fusiliers pour une douzaine de Chars, ou des Chars pour presque rien.</translation>
    </message>
    <message>
        <source>Tanks beat Armoured cars, Armoured cars beat Anti-tank guns, and Anti-tank guns beat Tanks.</source>
        <translation>Les Chars battent les Automitrailleuses, qui battent les Canons antichars, qui battent les Chars.</translation>
    </message>
    <message>
        <source>Two of your units can attack a hex together. SDUs never heal, so every hit on the line lasts.</source>
        <translation>Deux de vos unités peuvent attaquer un hex ensemble. Les UDS ne se soignent jamais&#xa0;: chaque coup porté à la ligne est acquis.</translation>
    </message>
    <message>
        <source>The line is broken, and the coast road fills with traffic heading west. Three candidates are left, besides you. The examiners would like you to meet.</source>
        <translation>La ligne est percée, et la route côtière se couvre de colonnes fuyant vers l’ouest. Il reste trois candidats à part vous. Les examinateurs aimeraient vous les présenter.</translation>
    </message>
    <message>
        <source>The Straits</source>
        <translation>Les Détroits</translation>
    </message>
    <message>
        <source>The 2020s</source>
        <translation>Les années 2020</translation>
    </message>
    <message>
        <source>Jutland</source>
        <translation>Jutland</translation>
    </message>
    <message>
        <source>Scania</source>
        <translation>Scanie</translation>
    </message>
    <message>
        <source>Pomerania</source>
        <translation>Poméranie</translation>
    </message>
    <message>
        <source>Holstein</source>
        <translation>Holstein</translation>
    </message>
    <message>
        <source>The last trial is a war that never was. Each of the four remaining candidates is given a shore of the Baltic narrows, with the bridges down and the rich islands lying between. Only one of you will command for Earth.</source>
        <translation>La dernière épreuve est une guerre qui n’a jamais eu lieu. Chacun des quatre candidats restants reçoit une rive des détroits de la Baltique&#xa0;; les ponts sont coupés, et de riches îles s’étendent entre eux. Un seul d’entre vous commandera pour la Terre.</translation>
    </message>
    <message>
        <source>Odense is at your door, and Copenhagen is worth the most and wanted by all. But every Army that you send to sea leaves the road from Kiel less guarded.</source>
        <translation>Odense est à votre porte, et Copenhague, qui vaut le plus, est convoitée de tous. Mais chaque Armée envoyée en mer dégarnit la route de Kiel.</translation>
    </message>
    <message>
        <source>Landings from the sea, and four sides.</source>
        <translation>Les débarquements, et quatre camps.</translation>
    </message>
    <message>
        <source>Any unit can put to sea, and moves there as on a road. It cannot land until its next turn.</source>
        <translation>Toute unité peut prendre la mer, et s’y déplace comme sur une route. Elle ne peut débarquer qu’au tour suivant.</translation>
    </message>
    <message>
        <source>Nothing attacks from the water or enters a city from it. Land on an empty hex, then march.</source>
        <translation>Rien n’attaque ni n’entre dans une ville depuis l’eau. Débarquez sur un hex vide, puis marchez.</translation>
    </message>
    <message>
        <source>A beaten unit cannot retreat to sea. With no land to fall back on, it is lost: so is theirs.</source>
        <translation>Une unité battue ne peut se replier en mer. Sans terre où reculer, elle est perdue&#xa0;: les leurs aussi.</translation>
    </message>
    <message>
        <source>Gunships beat Battle tanks, Battle tanks beat Missile teams, and Missile teams beat Gunships.</source>
        <translation>Les Hélicos d’assaut battent les Chars de combat, qui battent les Équipes missile, qui battent les Hélicos d’assaut.</translation>
    </message>
    <message>
        <source>The other three salute, and the command is yours. There is no time for a ceremony: something has just come down in Australia.</source>
        <translation>Les trois autres saluent, et le commandement est à vous. Pas le temps pour une cérémonie&#xa0;: quelque chose vient de se poser en Australie.</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Le Dernier Carré</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Demain</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>L’Essaim</translation>
    </message>
    <message>
        <source>This is no trial. The first ship stands in the red centre of Australia, building the beacon that will call down the rest. The examiners have opened every door in time, and all the armies that you ever led are marching through.</source>
        <translation>Ce n’est plus une épreuve. Le premier vaisseau se dresse dans le Centre rouge de l’Australie, et bâtit la balise qui appellera les autres. Les examinateurs ont ouvert toutes les portes du temps, et toutes les armées que vous avez menées les franchissent.</translation>
    </message>
    <message>
        <source>Three roads lead to the Landing Site. Strike at once, against their whole first wave; or take the outback towns, outbuild them, and race the clock.</source>
        <translation>Trois routes mènent au site d’atterrissage (Landing Site). Frappez tout de suite, contre toute leur première vague&#xa0;; ou prenez les villes de l’outback, produisez plus qu’eux, et jouez contre la montre.</translation>
    </message>
    <message>
        <source>Pieces of all four eras, against the aliens’ own.</source>
        <translation>Les pièces des quatre époques, contre celles des extraterrestres.</translation>
    </message>
    <message>
        <source>Score counts for nothing here. Armies with 15 pieces between them take the Landing Site at once; 8 pieces need two turns, and fewer need three.</source>
        <translation>Ici, le score ne compte pas. Des Armées totalisant 15 pièces prennent le site d’atterrissage d’un coup&#xa0;; avec 8 pièces il faut deux tours, et trois avec moins.</translation>
    </message>
    <message>
        <source>Striders are heavy, Skimmers fast and Phase lancers light. Send Gunships, Missile teams and Battle tanks against them, in that order.</source>
        <translation>Les Arpenteurs sont lourds, les Glisseurs rapides et les Lanciers phasiques légers. Opposez-leur, dans cet ordre, Hélicos d’assaut, Équipes missile et Chars de combat.</translation>
    </message>
    <message>
        <source>Old pieces are cheap, and take as many hits as new ones. Anti-tank guns stop a Monolith, and massed artillery breaks a picket.</source>
        <translation>Les pièces anciennes sont bon marché, et encaissent autant que les récentes. Les Canons antichars arrêtent un Monolithe, et l’artillerie massée brise un avant-poste.</translation>
    </message>
    <message>
        <source>Make a supply city near the front, and bring a Headquarters to the assault.</source>
        <translation>Établissez une ville de ravitaillement près du front, et amenez un Quartier général pour l’assaut.</translation>
    </message>
    <message>
        <source>The beacon goes dark, and the ship with it.</source>
        <translation>La balise s’éteint, et le vaisseau avec elle.</translation>
    </message>
    <message>
        <source>For nine days the fleet hangs beyond the Moon, listening for a signal that does not come. On the tenth it turns away. It had studied every weapon on Earth, but never thought to meet them all at once, under someone who had learned each in its own day.</source>
        <translation>Neuf jours durant, la flotte attend au-delà de la Lune, guettant un signal qui ne vient pas. Le dixième, elle fait demi-tour. Elle avait étudié toutes les armes de la Terre, sans jamais songer à les affronter toutes à la fois, aux ordres de quelqu’un qui avait appris chacune en son temps.</translation>
    </message>
    <message>
        <source>One by one the doors in time are closed. The spearmen go home to their olive harvest, the grenadiers to their bivouacs, and the tank crews to their desert. None of them will be believed.</source>
        <translation>Une à une, les portes du temps se referment. Les lanciers retournent à leurs oliviers, les grenadiers à leurs bivouacs et les tankistes à leur désert. Personne ne les croira.</translation>
    </message>
    <message>
        <source>The examiners had set out to find the greatest commander of all time. They write down your name, and close the book.</source>
        <translation>Les examinateurs cherchaient le plus grand commandant de tous les temps. Ils inscrivent votre nom, et referment le registre.</translation>
    </message>
    <message>
        <source>Six battles, from Marathon to an alien landing. Each win opens the next.</source>
        <translation>Six batailles, de Marathon à un débarquement extraterrestre. Chaque victoire ouvre la suivante.</translation>
    </message>
    <message>
        <source>Campa&amp;ign…</source>
        <translation>Campa&amp;gne…</translation>
    </message>
    <message>
        <source>The campaign…</source>
        <translation>La campagne…</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>L’épilogue</translation>
    </message>
    <message>
        <source>{battle} · {date}</source>
        <translation>{battle} · {date}</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <translation>Votre objectif&#xa0;: {goal}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Only an unedited battle that is fought in the campaign moves it on.</source>
        <translation>Seule une bataille non modifiée, livrée dans la campagne, la fait avancer.</translation>
    </message>
    <message>
        <source>The win was not recorded. {cause} Once that is put right, open this game again.</source>
        <translation>La victoire n’a pas été enregistrée. {cause} Une fois le problème réglé, rouvrez cette partie.</translation>
    </message>
    <message>
        <source>Next: {battle}</source>
        <translation>Ensuite&#xa0;: {battle}</translation>
    </message>
    <message>
        <source>{result}

{news}</source>
        <translation>{result}

{news}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>New here</source>
        <translation>Nouveautés</translation>
    </message>
    <message>
        <source>{side} (you) {points} BP</source>
        <translation>{side} (vous) {points} BP</translation>
    </message>
    <message>
        <source>{side} {points} BP</source>
        <translation>{side} {points} BP</translation>
    </message>
    <message>
        <source>The commander of all time</source>
        <translation>Le commandant de tous les temps</translation>
    </message>
    <message>
        <source>{score} on {level}</source>
        <translation>{score} en {level}</translation>
    </message>
    <message>
        <source>Close the book</source>
        <translation>Refermer le registre</translation>
    </message>
    <message>
        <source>The campaign of Battles in Time</source>
        <translation>La campagne de Battles in Time</translation>
    </message>
    <message>
        <source>To battle</source>
        <translation>Au combat</translation>
    </message>
    <message>
        <source>Single b&amp;attle</source>
        <translation>B&amp;ataille isolée</translation>
    </message>
    <message>
        <source>Any battle, locked or not. Winning it does not move the campaign on.</source>
        <translation>N’importe quelle bataille, même verrouillée. La gagner ne fait pas avancer la campagne.</translation>
    </message>
    <message>
        <source>&amp;Start over…</source>
        <translation>&amp;Recommencer…</translation>
    </message>
    <message>
        <source>Forget every win and score.</source>
        <translation>Oublier toutes les victoires et tous les scores.</translation>
    </message>
    <message>
        <source>The &amp;ending</source>
        <translation>L’é&amp;pilogue</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Le relire.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Every win is kept.</source>
        <translation>Chaque victoire est conservée.</translation>
    </message>
    <message>
        <source>The trial of the ages</source>
        <translation>L’épreuve des âges</translation>
    </message>
    <message>
        <source>&amp;Foes</source>
        <translation>&amp;Ennemis</translation>
    </message>
    <message>
        <source>{won} of {battles} battles won</source>
        <translation>Batailles gagnées&#xa0;: {won} sur {battles}</translation>
    </message>
    <message>
        <source>Your progress cannot be read. Mend the file, or start over. {cause}</source>
        <translation>Votre progression est illisible. Réparez le fichier, ou recommencez. {cause}</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Forget every win and score, and begin again from the first battle?</source>
        <translation>Oublier toutes les victoires et tous les scores, et reprendre à la première bataille&#xa0;?</translation>
    </message>
    <message>
        <source>Won on {level}
Best score {score}</source>
        <translation>Gagnée en {level}
Meilleur score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Your next battle</source>
        <translation>Votre prochaine bataille</translation>
    </message>
    <message>
        <source>Locked until you win {battle}</source>
        <translation>Verrouillée jusqu’à votre victoire&#xa0;: {battle}</translation>
    </message>
</context>
<context>
    <name>cities</name>
    <message>
        <source>&amp;Governor</source>
        <translation>&amp;Gouverneur</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Orders for new &amp;units</source>
        <translation>Ordres des nouvelles &amp;unités</translation>
    </message>
    <message>
        <source>Copy the plans of {city}</source>
        <translation>Copier les plans de {city}</translation>
    </message>
    <message>
        <source>They replace each city’s own. Types that a city cannot build are left out.</source>
        <translation>Ils remplacent ceux de chaque ville. Les types qu’une ville ne peut produire sont omis.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Toutes</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>Aucu&amp;ne</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Cities to copy to</source>
        <translation>Villes vers lesquelles copier</translation>
    </message>
    <message>
        <source>New units of {city}: click the place, or use the direction keys and Enter.</source>
        <translation>Nouvelles unités de {city}&#xa0;: cliquez sur le lieu, ou utilisez les touches de direction et Entrée.</translation>
    </message>
    <message>
        <source>New units of {city}: click the unit that they are to escort.</source>
        <translation>Nouvelles unités de {city}&#xa0;: cliquez sur l’unité à escorter.</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Send each unit that the city builds to a place, or aboard a ship there</source>
        <translation>Envoyer chaque unité produite par la ville en un lieu, ou à bord d’un navire qui s’y trouve</translation>
    </message>
    <message>
        <source>Clear orders for new units</source>
        <translation>Effacer les ordres des nouvelles unités</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Sélectionnez d’abord une de vos villes.</translation>
    </message>
    <message>
        <source>This city gives its new units no orders.</source>
        <translation>Cette ville ne donne aucun ordre à ses nouvelles unités.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Choisissez une de vos unités.</translation>
    </message>
    <message>
        <source>{type}: {order}</source>
        <translation>{type}&#xa0;: {order}</translation>
    </message>
    <message>
        <source>{type}: join {group} and {order}</source>
        <translation>{type}&#xa0;: rejoindre {group} et {order}</translation>
    </message>
    <message>
        <source>{types}, and round again</source>
        <translation>{types}, en boucle</translation>
    </message>
    <message>
        <source>yet to choose</source>
        <translation>choix à venir</translation>
    </message>
    <message>
        <source>Governor ({aim}): {choice}.</source>
        <translation>Gouverneur ({aim})&#xa0;: {choice}.</translation>
    </message>
    <message>
        <source>Next: {queue}.</source>
        <translation>Ensuite&#xa0;: {queue}.</translation>
    </message>
    <message>
        <source>New units. {orders}.</source>
        <translation>Nouvelles unités. {orders}.</translation>
    </message>
    <message>
        <source>a unit that is lost</source>
        <translation>une unité perdue</translation>
    </message>
    <message>
        <source>Select one of your cities</source>
        <translation>Sélectionnez une de vos villes</translation>
    </message>
    <message>
        <source>City plans</source>
        <translation>Plans de la ville</translation>
    </message>
    <message>
        <source>Governor for new cities</source>
        <translation>Gouverneur des nouvelles villes</translation>
    </message>
    <message>
        <source>The governor’s decisions</source>
        <translation>Les décisions du gouverneur</translation>
    </message>
    <message>
        <source>Orders for new units</source>
        <translation>Ordres des nouvelles unités</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Définir</translation>
    </message>
    <message>
        <source>Copy to…</source>
        <translation>Copier vers…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Gouverneur</translation>
    </message>
    <message>
        <source>Choose a line in the city’s plans that can go there.</source>
        <translation>Choisissez dans les plans de la ville une ligne qui peut y aller.</translation>
    </message>
    <message>
        <source>The city’s queue, its governor, and orders for its new units</source>
        <translation>La file de la ville, son gouverneur et les ordres de ses nouvelles unités</translation>
    </message>
    <message>
        <source>Move up the queue</source>
        <translation>Monter dans la file</translation>
    </message>
    <message>
        <source>Move down the queue</source>
        <translation>Descendre dans la file</translation>
    </message>
    <message>
        <source>Remove from the plans</source>
        <translation>Retirer des plans</translation>
    </message>
    <message>
        <source>{type}: {when}</source>
        <translation>{type}&#xa0;: {when}</translation>
    </message>
    <message>
        <source>Add what is to be built next.</source>
        <translation>Ajoutez ce qu’il faut produire ensuite.</translation>
    </message>
    <message>
        <source>They ask for orders.</source>
        <translation>Elles demandent des ordres.</translation>
    </message>
    <message>
        <source>New cities get</source>
        <translation>Nouvelles villes</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>New units</source>
        <translation>Nouvelles unités</translation>
    </message>
    <message>
        <source>Turn {turn}: {choice}</source>
        <translation>Tour {turn}&#xa0;: {choice}</translation>
    </message>
    <message>
        <source>Also join a group</source>
        <translation>Rejoindre aussi un groupe</translation>
    </message>
    <message>
        <source>For one type</source>
        <translation>Pour un seul type</translation>
    </message>
    <message numerus="yes">
        <source>Copied to %n cities.</source>
        <translation>
            <numerusform>Copié vers %n ville.</numerusform>
            <numerusform>Copié vers %n villes.</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Latest choice</source>
        <translation>Dernier choix</translation>
    </message>
    <message>
        <source>Governors</source>
        <translation>Gouverneurs</translation>
    </message>
    <message>
        <source>Your cities and their plans will be listed here.</source>
        <translation>Vos villes et leurs plans seront listés ici.</translation>
    </message>
    <message>
        <source>Cities with a governor or a queue: {planned} of {all}</source>
        <translation>Villes avec gouverneur ou file&#xa0;: {planned} sur {all}</translation>
    </message>
    <message>
        <source>No governor</source>
        <translation>Sans gouverneur</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défense</translation>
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
        <translation>Recherche</translation>
    </message>
    <message>
        <source>You choose what the city builds.</source>
        <translation>Vous choisissez ce que produit la ville.</translation>
    </message>
    <message>
        <source>Builds whatever the war most needs, as a computer player would.</source>
        <translation>Produit ce dont la guerre a le plus besoin, comme le ferait l’ordinateur.</translation>
    </message>
    <message>
        <source>Builds for the safety of this city.</source>
        <translation>Produit pour la sécurité de cette ville.</translation>
    </message>
    <message>
        <source>Builds what finds and takes new cities.</source>
        <translation>Produit de quoi trouver et prendre de nouvelles villes.</translation>
    </message>
    <message>
        <source>Builds ships. In a city with no way to the sea, it is balanced.</source>
        <translation>Produit des navires. Dans une ville sans accès à la mer, il est équilibré.</translation>
    </message>
    <message>
        <source>Has first call on money for research, and builds only fuel and guards.</source>
        <translation>A la priorité sur l’argent pour la recherche, et ne produit que carburant et gardes.</translation>
    </message>
    <message>
        <source>Ask for orders</source>
        <translation>Demander des ordres</translation>
    </message>
    <message>
        <source>Go to a rally point…</source>
        <translation>Aller à un point de ralliement…</translation>
    </message>
    <message>
        <source>Patrol to…</source>
        <translation>Patrouiller vers…</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Survey round…</source>
        <translation>Surveiller autour de…</translation>
    </message>
    <message>
        <source>Escort…</source>
        <translation>Escorter…</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Monter la garde</translation>
    </message>
    <message>
        <source>Defend the city</source>
        <translation>Défendre la ville</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Se retrancher</translation>
    </message>
    <message>
        <source>Wait for cargo</source>
        <translation>Attendre une cargaison</translation>
    </message>
    <message>
        <source>ask for orders</source>
        <translation>demander des ordres</translation>
    </message>
    <message>
        <source>go to {object}</source>
        <translation>aller à {object}</translation>
    </message>
    <message>
        <source>patrol to {object}</source>
        <translation>patrouiller vers {object}</translation>
    </message>
    <message>
        <source>explore</source>
        <translation>explorer</translation>
    </message>
    <message>
        <source>survey round {object}</source>
        <translation>surveiller autour de {object}</translation>
    </message>
    <message>
        <source>escort {object}</source>
        <translation>escorter {object}</translation>
    </message>
    <message>
        <source>stand sentry</source>
        <translation>monter la garde</translation>
    </message>
    <message>
        <source>defend the city</source>
        <translation>défendre la ville</translation>
    </message>
    <message>
        <source>dig in</source>
        <translation>se retrancher</translation>
    </message>
    <message>
        <source>wait for cargo</source>
        <translation>attendre une cargaison</translation>
    </message>
    <message>
        <source>{subject}, because an enemy is near</source>
        <translation>{subject}, car un ennemi est proche</translation>
    </message>
    <message>
        <source>{subject}, to defend the city</source>
        <translation>{subject}, pour défendre la ville</translation>
    </message>
    <message>
        <source>{subject}, because the city is short of fuel</source>
        <translation>{subject}, car la ville manque de carburant</translation>
    </message>
    <message>
        <source>{subject}, because you have too few scouts</source>
        <translation>{subject}, car vous manquez d’éclaireurs</translation>
    </message>
    <message>
        <source>{subject}, as the best value for the front</source>
        <translation>{subject}, le plus rentable pour le front</translation>
    </message>
    <message>
        <source>{subject}, to take and hold more ground</source>
        <translation>{subject}, pour prendre et tenir du terrain</translation>
    </message>
    <message>
        <source>{subject}, to carry troops overseas</source>
        <translation>{subject}, pour porter des troupes outre-mer</translation>
    </message>
    <message>
        <source>{subject}, because the fleet has too few</source>
        <translation>{subject}, car la flotte en manque</translation>
    </message>
    <message>
        <source>{subject}, because the air force has too few</source>
        <translation>{subject}, car l’aviation en manque</translation>
    </message>
    <message>
        <source>{subject} again, to save retooling</source>
        <translation>{subject} à nouveau, pour éviter une reconversion</translation>
    </message>
    <message>
        <source>Research in {subject}, as the cheapest level on offer</source>
        <translation>Recherche en {subject}, le niveau le moins cher proposé</translation>
    </message>
    <message>
        <source>Nothing more, to save money and resources</source>
        <translation>Plus rien, pour économiser argent et ressources</translation>
    </message>
    <message>
        <source>Nothing more is needed now</source>
        <translation>Rien de plus n’est nécessaire pour l’instant</translation>
    </message>
    <message>
        <source>{subject}, by your order</source>
        <translation>{subject}, sur votre ordre</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Tous les types</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>A computer player is to act: call play() first.</source>
        <translation>C’est à un ordinateur de jouer&#xa0;: appelez d’abord play().</translation>
    </message>
    <message>
        <source>A map leaves no world to generate with a size or a preset.</source>
        <translation>Avec une carte, il n’y a pas de monde à générer selon une taille ou un préréglage.</translation>
    </message>
    <message>
        <source>The name of the picture must end in .png or .bmp.</source>
        <translation>Le nom de l’image doit se terminer par .png ou .bmp.</translation>
    </message>
    <message>
        <source>Saved a map of {width}x{height} tiles as {file}</source>
        <translation>Carte de {width}x{height} cases enregistrée sous {file}</translation>
    </message>
    <message>
        <source>rexqt is no longer on your desktop.</source>
        <translation>rexqt n’est plus sur votre bureau.</translation>
    </message>
    <message>
        <source>Saved games and maps now open with a double click. Repeat this if rexqt moves.</source>
        <translation>Les sauvegardes et les cartes s’ouvrent désormais d’un double-clic. Recommencez si rexqt est déplacé.</translation>
    </message>
    <message>
        <source>--patience is a number of minutes, from 0.</source>
        <translation>--patience est un nombre de minutes, à partir de 0.</translation>
    </message>
    <message>
        <source>{player}: {code}</source>
        <translation>{player}&#xa0;: {code}</translation>
    </message>
    <message>
        <source>Hosting {game} at turn {turn}. Send each person their own line. Ctrl+C stops.</source>
        <translation>Hébergement de {game} au tour {turn}. Envoyez à chacun sa propre ligne. Ctrl+C arrête.</translation>
    </message>
    <message>
        <source>Only this computer can join. For others, add --listen 0.0.0.0</source>
        <translation>Seul cet ordinateur peut rejoindre la partie. Pour les autres, ajoutez --listen 0.0.0.0</translation>
    </message>
    <message>
        <source>a saved game or a map</source>
        <translation>une sauvegarde ou une carte</translation>
    </message>
    <message>
        <source>secret until the game is over</source>
        <translation>secret jusqu’à la fin de la partie</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>yes, in the game editor</source>
        <translation>oui, dans l’éditeur de parties</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Au trait</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>match nul</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Landmasses</source>
        <translation>Masses terrestres</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>Saved a map from seed {seed}, with fairness {score:.2f}, as {file}</source>
        <translation>Carte de graine {seed}, d’équité {score:.2f}, enregistrée sous {file}</translation>
    </message>
    <message>
        <source>Saved a new game of {game}, from seed {seed}, as {file}</source>
        <translation>Nouvelle partie de {game}, de graine {seed}, enregistrée sous {file}</translation>
    </message>
    <message>
        <source>It is a letter for {player}, who plays first.</source>
        <translation>C’est une lettre pour {player}, qui joue en premier.</translation>
    </message>
    <message>
        <source>The log leads to the saved game. Commands: {commands}. State: {state}</source>
        <translation>Le journal mène bien à la sauvegarde. Commandes&#xa0;: {commands}. État&#xa0;: {state}</translation>
    </message>
    <message>
        <source>Until the game is over, only your own side can be shown.</source>
        <translation>Tant que la partie n’est pas terminée, seul votre camp peut être montré.</translation>
    </message>
    <message>
        <source>Saved a time-lapse as {file}. Frames: {frames}.</source>
        <translation>Accéléré enregistré sous {file}. Images&#xa0;: {frames}.</translation>
    </message>
    <message>
        <source>{file}: warning: {text}</source>
        <translation>{file}&#xa0;: avertissement&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{file}: valid rules for {game}.</source>
        <translation>{file}&#xa0;: règles valides pour {game}.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusées</translation>
    </message>
    <message>
        <source>ms a turn</source>
        <translation>ms par tour</translation>
    </message>
    <message>
        <source>{percent}% interval</source>
        <translation>Intervalle à {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>A human cannot play in a simulation. Choose from: {bots}; or use rexqt new.</source>
        <translation>Un humain ne peut pas jouer dans une simulation. Choisissez parmi&#xa0;: {bots}&#xa0;; ou utilisez rexqt new.</translation>
    </message>
    <message>
        <source>The {bot} computer player stood in for the people in this game.</source>
        <translation>L’ordinateur {bot} a remplacé les humains dans cette partie.</translation>
    </message>
    <message>
        <source>There is no display for a window. See rexqt --help for what needs none.</source>
        <translation>Il n’y a pas d’écran où ouvrir une fenêtre. Voyez rexqt --help pour ce qui s’en passe.</translation>
    </message>
    <message>
        <source>Qt cannot be loaded, so there can be no window: {reason}.</source>
        <translation>Impossible de charger Qt, et donc d’ouvrir une fenêtre&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Qt cannot open a window: {reason}</source>
        <translation>Qt ne peut pas ouvrir de fenêtre&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Name a bot as module:function, such as raider:play, not as &apos;{name}&apos;.</source>
        <translation>Nommez un bot sous la forme module:fonction, comme raider:play, et non «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The bot {name} cannot be imported. {fault}</source>
        <translation>Impossible d’importer le bot {name}. {fault}</translation>
    </message>
    <message>
        <source>{file} has no function called {function}.</source>
        <translation>{file} n’a pas de fonction nommée {function}.</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. If you trust it, add --bot {name}</source>
        <translation>Le bot {name} a une place dans cette partie. Si vous lui faites confiance, ajoutez --bot {name}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>{game} is not played on a map, so it takes no {option}.</source>
        <translation>{game} ne se joue pas sur une carte, et n’accepte donc pas {option}.</translation>
    </message>
</context>
<context>
    <name>client</name>
    <message>
        <source>rexqt is an independent work: it follows the rules of their manuals, and holds none of their code, art or text.</source>
        <translation>rexqt est une œuvre indépendante&#xa0;: il suit les règles de leurs manuels, et ne contient rien de leur code, de leurs images ni de leurs textes.</translation>
    </message>
    <message>
        <source>The Earth maps come from NOAA’s ETOPO relief data, which is in the public domain.</source>
        <translation>Les cartes de la Terre proviennent des données de relief ETOPO de la NOAA, qui sont dans le domaine public.</translation>
    </message>
    <message>
        <source>Its windows are drawn by Qt, through PySide6, under the GNU LGPL version 3.</source>
        <translation>Ses fenêtres sont dessinées par Qt, via PySide6, sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>Toutes les langues sauf l’anglais sont traduites par un modèle de langage.</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>À propos de rexqt</translation>
    </message>
    <message>
        <source>Free software, under the MIT licence</source>
        <translation>Logiciel libre, sous licence MIT</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>The game was not opened</source>
        <translation>La partie n’a pas été ouverte</translation>
    </message>
    <message>
        <source>The game was not started</source>
        <translation>La partie n’a pas été lancée</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. It is a program, so it is run only if you start rexqt with this file and --bot {name}</source>
        <translation>Le bot {name} a une place dans cette partie. C’est un programme&#xa0;: il n’est donc exécuté que si vous lancez rexqt avec ce fichier et --bot {name}</translation>
    </message>
    <message>
        <source>Let the computer take its seat</source>
        <translation>Laisser sa place à l’ordinateur</translation>
    </message>
    <message>
        <source>A bot is missing</source>
        <translation>Il manque un bot</translation>
    </message>
    <message>
        <source>A bot has failed, and will only end its rounds</source>
        <translation>Un bot a échoué, et ne fera plus que passer ses tours</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre une place</translation>
    </message>
    <message>
        <source>Only computers play in this game. Whose place will you take?</source>
        <translation>Seuls des ordinateurs jouent dans cette partie. Quelle place prenez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Play as {player}</source>
        <translation>Jouer {player}</translation>
    </message>
    <message>
        <source>Accept the offer to resign</source>
        <translation>Accepter l’offre d’abandon</translation>
    </message>
    <message>
        <source>{rivals} can see no way left to win. Accept, and the victory is yours now.</source>
        <translation>{rivals}&#xa0;: plus aucun espoir de gagner. Acceptez, et la victoire est à vous sur-le-champ.</translation>
    </message>
    <message>
        <source>If you play on you will not be asked again, but you can still accept from the Game menu.</source>
        <translation>Si vous continuez, la question ne sera plus posée, mais vous pourrez encore accepter dans le menu Partie.</translation>
    </message>
    <message>
        <source>An offer to resign</source>
        <translation>Une offre d’abandon</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Your rivals are not offering to resign.</source>
        <translation>Vos rivaux ne proposent pas d’abandonner.</translation>
    </message>
    <message>
        <source>Unsaved work was found</source>
        <translation>Un travail non enregistré a été retrouvé</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Your unsaved work is backed up, and is offered if the editor stops.</source>
        <translation>Votre travail non enregistré a une copie de secours, proposée si l’éditeur s’arrête.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be backed up. {cause}</source>
        <translation>Copie de secours impossible pour le travail non enregistré. {cause}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Planned moves</source>
        <translation>Déplacements prévus</translation>
    </message>
    <message>
        <source>Enemy reach</source>
        <translation>Portée ennemie</translation>
    </message>
    <message>
        <source>Go by several points. Shift-click on the map does the same</source>
        <translation>Passer par plusieurs points. Maj+clic sur la carte fait de même</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et touches</translation>
    </message>
    <message>
        <source>Gesture, mark or key</source>
        <translation>Geste, marque ou touche</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Rechercher une commande…</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>Modifier les touches…</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Tour</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Ordres</translation>
    </message>
    <message>
        <source>&amp;Standing orders</source>
        <translation>Ordres perma&amp;nents</translation>
    </message>
    <message>
        <source>&amp;Missions</source>
        <translation>&amp;Missions</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message numerus="yes">
        <source>%n units are in danger</source>
        <translation>
            <numerusform>%n unité en danger</numerusform>
            <numerusform>%n unités en danger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city alarms</source>
        <translation>
            <numerusform>%n alerte de ville</numerusform>
            <numerusform>%n alertes de ville</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units have stopped</source>
        <translation>
            <numerusform>%n unité arrêtée</numerusform>
            <numerusform>%n unités arrêtées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sentries have woken</source>
        <translation>
            <numerusform>%n sentinelle réveillée</numerusform>
            <numerusform>%n sentinelles réveillées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missions need you</source>
        <translation>
            <numerusform>%n mission vous attend</numerusform>
            <numerusform>%n missions vous attendent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities are idle</source>
        <translation>
            <numerusform>%n ville inactive</numerusform>
            <numerusform>%n villes inactives</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>&amp;Ville</translation>
    </message>
    <message numerus="yes">
        <source>It stops for fuel %n times</source>
        <translation>
            <numerusform>%n arrêt pour le carburant</numerusform>
            <numerusform>%n arrêts pour le carburant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n pas&#xa0;: arrivée au tour {turn}</numerusform>
            <numerusform>%n pas&#xa0;: arrivée au tour {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: once round by turn {turn}</source>
        <translation>
            <numerusform>%n pas&#xa0;: circuit bouclé au tour {turn}</numerusform>
            <numerusform>%n pas&#xa0;: circuit bouclé au tour {turn}</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Patrouiller jusqu’ici et retour</translation>
    </message>
    <message>
        <source>Keep an area in sight, going to the ground that is longest unseen</source>
        <translation>Garder une zone à l’œil, en allant là où l’on n’a pas regardé depuis le plus longtemps</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Surveiller</translation>
    </message>
    <message>
        <source>Keep beside another unit, and leave it only to refuel</source>
        <translation>Rester à côté d’une autre unité, et ne la quitter que pour se ravitailler</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escorter</translation>
    </message>
    <message>
        <source>Set its order aside until you resume it</source>
        <translation>Mettre son ordre de côté jusqu’à ce que vous le repreniez</translation>
    </message>
    <message>
        <source>Take up the order that was paused or interrupted</source>
        <translation>Reprendre l’ordre mis en pause ou interrompu</translation>
    </message>
    <message>
        <source>Patrol: click the far end. Shift-click or Shift+Enter adds a point first.</source>
        <translation>Patrouille&#xa0;: cliquez sur l’autre bout. Maj+clic ou Maj+Entrée ajoute d’abord un point.</translation>
    </message>
    <message numerus="yes">
        <source>Go here by %n waypoints</source>
        <translation>
            <numerusform>Aller ici par %n étape</numerusform>
            <numerusform>Aller ici par %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Go here</source>
        <translation>Aller ici</translation>
    </message>
    <message numerus="yes">
        <source>Patrol round %n points</source>
        <translation>
            <numerusform>Patrouiller par %n point</numerusform>
            <numerusform>Patrouiller par %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Survey to a radius of {radius}</source>
        <translation>Surveiller dans un rayon de {radius}</translation>
    </message>
    <message>
        <source>Survey: click the centre. For another size, shift-click it and click the edge.</source>
        <translation>Surveillance&#xa0;: cliquez sur le centre. Pour une autre taille, Maj+clic dessus, puis clic sur le bord.</translation>
    </message>
    <message>
        <source>Choose another of your own units.</source>
        <translation>Choisissez une autre de vos unités.</translation>
    </message>
    <message>
        <source>Escort {unit}</source>
        <translation>Escorter {unit}</translation>
    </message>
    <message>
        <source>Choose the unit to escort.</source>
        <translation>Choisissez l’unité à escorter.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>Elle n’a pas d’ordres.</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} ne connaît aucun chemin pour y aller.</translation>
    </message>
    <message>
        <source>{unit} would have nowhere to go: the points are too close.</source>
        <translation>{unit} n’aurait nulle part où aller&#xa0;: les points sont trop proches.</translation>
    </message>
    <message>
        <source>{unit} could not do that and get back to fuel.</source>
        <translation>{unit} ne pourrait pas le faire et revenir se ravitailler.</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} n’a plus rien à explorer à sa portée.</translation>
    </message>
    <message>
        <source>{unit} can reach nothing there that is left to survey.</source>
        <translation>{unit} ne peut rien atteindre là-bas qui reste à reconnaître.</translation>
    </message>
    <message>
        <source>{unit} has nothing to escort.</source>
        <translation>{unit} n’a rien à escorter.</translation>
    </message>
    <message>
        <source>surveying round {place}</source>
        <translation>surveille autour de {place}</translation>
    </message>
    <message numerus="yes">
        <source>on a patrol of %n points, next {place}</source>
        <translation>
            <numerusform>en patrouille de %n point, prochain&#xa0;: {place}</numerusform>
            <numerusform>en patrouille de %n points, prochain&#xa0;: {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>a unit that is gone</source>
        <translation>une unité disparue</translation>
    </message>
    <message>
        <source>escorting {unit}</source>
        <translation>escorte {unit}</translation>
    </message>
    <message>
        <source>away for repair</source>
        <translation>va se faire réparer</translation>
    </message>
    <message>
        <source>away to refuel</source>
        <translation>va se ravitailler</translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>en exploration</translation>
    </message>
    <message>
        <source>{duty}; first to refuel at {place}</source>
        <translation>{duty}&#xa0;; d’abord le plein à {place}</translation>
    </message>
    <message>
        <source>Paused ({former})</source>
        <translation>En pause ({former})</translation>
    </message>
    <message>
        <source>{now}, then {former}</source>
        <translation>{now}, puis {former}</translation>
    </message>
    <message>
        <source>{now} (set aside: {former})</source>
        <translation>{now} (de côté&#xa0;: {former})</translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>en route vers {place}</translation>
    </message>
    <message numerus="yes">
        <source>going to {place} by %n waypoints</source>
        <translation>
            <numerusform>en route vers {place} par %n étape</numerusform>
            <numerusform>en route vers {place} par %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>No march or mission is under way.</source>
        <translation>Aucune marche ni mission n’est en cours.</translation>
    </message>
    <message numerus="yes">
        <source>Paused %n orders. [[Ctrl+Shift+R]] resumes all.</source>
        <translation>
            <numerusform>%n ordre mis en pause. [[Ctrl+Shift+R]] reprend tout.</numerusform>
            <numerusform>%n ordres mis en pause. [[Ctrl+Shift+R]] reprend tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause all orders</source>
        <translation>Suspendre tous les ordres</translation>
    </message>
    <message numerus="yes">
        <source>Resumed %n orders.</source>
        <translation>
            <numerusform>%n ordre repris.</numerusform>
            <numerusform>%n ordres repris.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order is paused.</source>
        <translation>Aucun ordre n’est en pause.</translation>
    </message>
    <message>
        <source>Resume all orders</source>
        <translation>Reprendre tous les ordres</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n orders. [[Ctrl+Z]] undoes that.</source>
        <translation>
            <numerusform>%n ordre annulé. [[Ctrl+Z]] le rétablit.</numerusform>
            <numerusform>%n ordres annulés. [[Ctrl+Z]] les rétablit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop all orders</source>
        <translation>Arrêter tous les ordres</translation>
    </message>
    <message>
        <source>{count} could not. {why}</source>
        <translation>Impossible pour {count}. {why}</translation>
    </message>
    <message>
        <source>Combat ledger</source>
        <translation>Registre des combats</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Your luck so far</source>
        <translation>Votre chance jusqu’ici</translation>
    </message>
    <message>
        <source>Each fight will be listed here, with its odds and its result.</source>
        <translation>Chaque combat sera listé ici, avec ses chances et son résultat.</translation>
    </message>
    <message>
        <source>The ledger of your fights: their odds, their results and your luck</source>
        <translation>Le registre de vos combats&#xa0;: leurs probabilités, leurs résultats et votre chance</translation>
    </message>
    <message>
        <source>Your attacks: {ours}. Attacks on you: {theirs}. {luck}</source>
        <translation>Vos attaques&#xa0;: {ours}. Attaques subies&#xa0;: {theirs}. {luck}</translation>
    </message>
    <message>
        <source>It is too early to speak of luck.</source>
        <translation>Il est trop tôt pour parler de chance.</translation>
    </message>
    <message>
        <source>Your fights have gone about as the odds said they would.</source>
        <translation>Vos combats se sont passés à peu près comme prévu.</translation>
    </message>
    <message>
        <source>a little lucky</source>
        <translation>un peu de chance</translation>
    </message>
    <message>
        <source>very lucky</source>
        <translation>beaucoup de chance</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this well in {share}.</source>
        <translation>Vous avez eu {how}&#xa0;: des dés honnêtes font aussi bien dans {share}.</translation>
    </message>
    <message>
        <source>a little unlucky</source>
        <translation>un peu de malchance</translation>
    </message>
    <message>
        <source>very unlucky</source>
        <translation>beaucoup de malchance</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this badly in {share}.</source>
        <translation>Vous avez eu {how}&#xa0;: des dés honnêtes font aussi mal dans {share}.</translation>
    </message>
    <message>
        <source>about one game in {games}</source>
        <translation>environ une partie sur {games}</translation>
    </message>
    <message>
        <source>less than one game in {games}</source>
        <translation>moins d’une partie sur {games}</translation>
    </message>
    <message>
        <source>Stopped, and the turn goes on. The orders stand: [[Ctrl+Shift+O]] pauses them all.</source>
        <translation>Arrêt&#xa0;; le tour continue. Les ordres sont maintenus&#xa0;: [[Ctrl+Shift+O]] les suspend tous.</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Unité suivante</translation>
    </message>
    <message>
        <source>Run standing orders</source>
        <translation>Exécuter les ordres permanents</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Aucune unité n’attend d’ordres.</translation>
    </message>
    <message>
        <source>No unit on the march has moves left.</source>
        <translation>Aucune unité en marche n’a encore de mouvement.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Woke</source>
        <translation>Réveil</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Idle city</source>
        <translation>Ville inactive</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Sans tâche</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>Nothing needs you. What does will be listed here, most urgent first.</source>
        <translation>Rien ne vous attend. Ce qui vous réclame sera listé ici, par ordre d’urgence.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Bring back what was dismissed</source>
        <translation>Rétablir ce qui a été écarté</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Take the selected lines off the list (Del). Enter goes to one.</source>
        <translation>Retirer de la liste les lignes sélectionnées (Suppr). Entrée mène à l’une d’elles.</translation>
    </message>
    <message>
        <source>Bring back {count}</source>
        <translation>Rétablir {count}</translation>
    </message>
    <message>
        <source>{unit} has no orders.</source>
        <translation>{unit} n’a pas d’ordres.</translation>
    </message>
    <message numerus="yes">
        <source>%n units have no orders.</source>
        <translation>
            <numerusform>%n unité n’a pas d’ordres.</numerusform>
            <numerusform>%n unités n’ont pas d’ordres.</numerusform>
        </translation>
    </message>
    <message>
        <source>— Turn {turn} —</source>
        <translation>— Tour {turn} —</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} est hors jeu.</translation>
    </message>
    <message>
        <source>{player} has resigned.</source>
        <translation>{player} a abandonné.</translation>
    </message>
    <message>
        <source>Solid line, dashed line</source>
        <translation>Trait plein, tirets</translation>
    </message>
    <message>
        <source>A planned move: this turn’s part, and the rest</source>
        <translation>Un déplacement prévu&#xa0;: la part de ce tour, et le reste</translation>
    </message>
    <message>
        <source>Red hatching</source>
        <translation>Hachures rouges</translation>
    </message>
    <message>
        <source>Known enemies could attack here in their next turn</source>
        <translation>Des ennemis connus pourraient attaquer ici à leur prochain tour</translation>
    </message>
    <message>
        <source>Red dashes, gold dashes</source>
        <translation>Tirets rouges, tirets dorés</translation>
    </message>
    <message>
        <source>How far its fuel goes: one way, and there and back</source>
        <translation>Son autonomie&#xa0;: aller simple, et aller-retour</translation>
    </message>
    <message>
        <source>Planned moves: solid for this turn, dashed for later ones.</source>
        <translation>Déplacements prévus&#xa0;: trait plein pour ce tour, tirets pour les suivants.</translation>
    </message>
    <message>
        <source>Hatching: what enemies seen this turn or last could attack next.</source>
        <translation>Hachures&#xa0;: ce que les ennemis vus à ce tour ou au précédent pourraient attaquer.</translation>
    </message>
    <message>
        <source>Red dashes: as far as the selected unit’s fuel goes. Gold: there and back.</source>
        <translation>Tirets rouges&#xa0;: l’autonomie de l’unité sélectionnée. Dorés&#xa0;: l’aller-retour.</translation>
    </message>
    <message>
        <source>Fuel range</source>
        <translation>Autonomie</translation>
    </message>
    <message>
        <source>R&amp;eports</source>
        <translation>&amp;Rapports</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Modifier les touches</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>Touche habituelle</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, and then press its new key.</source>
        <translation>Cliquez sur une commande, ou appuyez sur Entrée, puis appuyez sur sa nouvelle touche.</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Tout &amp;rétablir</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Revenir aux touches habituelles&#xa0;?</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>La réattribuer</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>{key} is kept for the map, the panels or the menus. Press another.</source>
        <translation>{key} est réservée à la carte, aux panneaux ou aux menus. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>{key} belongs to “{command}”. Press Enter to take it over, or another key.</source>
        <translation>{key} sert à «&#xa0;{command}&#xa0;». Appuyez sur Entrée pour la réattribuer, ou sur une autre touche.</translation>
    </message>
    <message>
        <source>Named groups will be listed here.</source>
        <translation>Les groupes nommés seront listés ici.</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nouveau groupe…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Dissoudre</translation>
    </message>
    <message>
        <source>{count} {type}</source>
        <translation>{count} {type}</translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>To give one order to many, hold Shift and drag a box round them, or use the Select menu.</source>
        <translation>Pour donner un même ordre à plusieurs unités, maintenez Maj et tracez un cadre autour d’elles, ou utilisez le menu Sélection.</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Groupe {number}</translation>
    </message>
    <message>
        <source>That order is for one unit at a time.</source>
        <translation>Cet ordre ne vaut que pour une unité à la fois.</translation>
    </message>
    <message>
        <source>{failed} of {count} could not:</source>
        <translation>Impossible pour {failed} sur {count}&#xa0;:</translation>
    </message>
    <message>
        <source>{unit}: {why}</source>
        <translation>{unit}&#xa0;: {why}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>et {count} de plus</translation>
    </message>
    <message>
        <source>There is no room for it there, on ground that suits it.</source>
        <translation>Il n’y a pas de place pour elle là-bas, sur un terrain qui lui convienne.</translation>
    </message>
    <message>
        <source>It cannot move.</source>
        <translation>Elle ne peut pas bouger.</translation>
    </message>
    <message>
        <source>None of them can:</source>
        <translation>Aucune ne le peut&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>One order for %n units</source>
        <translation>
            <numerusform>Un ordre pour %n unité</numerusform>
            <numerusform>Un ordre pour %n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units, to spread out here</source>
        <translation>
            <numerusform>Envoyer %n unité se déployer ici</numerusform>
            <numerusform>Envoyer %n unités se déployer ici</numerusform>
        </translation>
    </message>
    <message>
        <source>These will stay behind:</source>
        <translation>Celles-ci resteront en arrière&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;By number</source>
        <translation>Par &amp;numéro</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Maj+glisser</translation>
    </message>
    <message>
        <source>Select the units in a box; with Ctrl, add them</source>
        <translation>Sélectionner les unités d’un cadre&#xa0;; avec Ctrl, les ajouter</translation>
    </message>
    <message>
        <source>Shift-click a unit</source>
        <translation>Maj+clic sur une unité</translation>
    </message>
    <message>
        <source>Add it to the selection, or take it out</source>
        <translation>L’ajouter à la sélection, ou l’en retirer</translation>
    </message>
    <message>
        <source>Double-click a unit</source>
        <translation>Double-clic sur une unité</translation>
    </message>
    <message>
        <source>Select all of its type that are in view</source>
        <translation>Sélectionner toutes celles de son type à l’écran</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation>Ctrl+1 à Ctrl+9</translation>
    </message>
    <message>
        <source>With several selected: make them that group</source>
        <translation>Avec plusieurs unités sélectionnées&#xa0;: en faire ce groupe</translation>
    </message>
    <message>
        <source>All in view</source>
        <translation>Toutes à l’écran</translation>
    </message>
    <message>
        <source>All of this type</source>
        <translation>Toutes de ce type</translation>
    </message>
    <message>
        <source>All that need orders</source>
        <translation>Toutes celles sans ordres</translation>
    </message>
    <message>
        <source>A box of units</source>
        <translation>Unités dans un cadre</translation>
    </message>
    <message>
        <source>Units one by one</source>
        <translation>Unités une à une</translation>
    </message>
    <message>
        <source>Make a group…</source>
        <translation>Former un groupe…</translation>
    </message>
    <message>
        <source>Group {number} has no units.</source>
        <translation>Le groupe {number} n’a pas d’unités.</translation>
    </message>
    <message>
        <source>Select group {number}</source>
        <translation>Sélectionner le groupe {number}</translation>
    </message>
    <message>
        <source>They are now group {number}. {key} selects them.</source>
        <translation>Elles forment le groupe {number}. {key} les sélectionne.</translation>
    </message>
    <message>
        <source>No unit of yours that can move is there.</source>
        <translation>Vous n’avez là aucune unité mobile.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Sélectionnez d’abord une de vos unités.</translation>
    </message>
    <message>
        <source>All nine groups are in use. Dissolve one, or replace it with Ctrl and its digit.</source>
        <translation>Les neuf groupes sont pris. Dissolvez-en un, ou remplacez-le avec Ctrl et son chiffre.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message numerus="yes">
        <source>Select %n units</source>
        <translation>
            <numerusform>Sélectionner %n unité</numerusform>
            <numerusform>Sélectionner %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>One corner of the box</source>
        <translation>Un coin du cadre</translation>
    </message>
    <message>
        <source>Name two corners: drag, or use the direction keys and Enter.</source>
        <translation>Indiquez deux coins&#xa0;: faites glisser, ou utilisez les touches de direction et Entrée.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Ajouter à la sélection</translation>
    </message>
    <message>
        <source>Enter adds the unit under the cursor, or leaves it out. Esc ends.</source>
        <translation>Entrée ajoute l’unité sous le curseur, ou l’exclut. Échap termine.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>colonne {column}, ligne {row}</translation>
    </message>
    <message>
        <source>Click or Enter adds a waypoint: twice for the last. Or hold Shift for all but the last.</source>
        <translation>Un clic ou Entrée ajoute une étape : deux fois pour la dernière. Ou maintenez Maj sauf pour la dernière.</translation>
    </message>
    <message>
        <source>Click to add this point</source>
        <translation>Cliquez pour ajouter ce point</translation>
    </message>
    <message>
        <source>Click again to set off</source>
        <translation>Cliquez de nouveau pour partir</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrer</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Observer avec le curseur</translation>
    </message>
    <message>
        <source>Back out: to the map, from an order, or deselect</source>
        <translation>Revenir&#xa0;: à la carte, sur un ordre, ou désélectionner</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Move the cursor, and press Enter to select or inspect.</source>
        <translation>Déplacez le curseur, et appuyez sur Entrée pour sélectionner ou examiner.</translation>
    </message>
    <message>
        <source>Right-click: {order}</source>
        <translation>Clic droit&#xa0;: {order}</translation>
    </message>
    <message>
        <source>Choose where they go: use the direction keys and Enter.</source>
        <translation>Choisissez leur destination&#xa0;: utilisez les touches de direction et Entrée.</translation>
    </message>
    <message>
        <source>That is the edge of the world.</source>
        <translation>C’est le bord du monde.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>Ce n’est pas à vous de jouer.</translation>
    </message>
    <message>
        <source>Enter does the same. [[E]] ends the turn at any time.</source>
        <translation>Entrée fait de même. [[E]] finit le tour à tout moment.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>{player} is moving…</source>
        <translation>{player} joue…</translation>
    </message>
    <message>
        <source>Left undone</source>
        <translation>Reste à faire</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>Finir le tour&#xa0;?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Issue indécise</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Victory for {winner}</source>
        <translation>Victoire de {winner}</translation>
    </message>
    <message>
        <source>&amp;Map Editor</source>
        <translation>É&amp;diteur de cartes</translation>
    </message>
    <message>
        <source>Map &amp;Generator</source>
        <translation>Générate&amp;ur de cartes</translation>
    </message>
    <message>
        <source>&amp;Spec Editor</source>
        <translation>Éditeur de règ&amp;les</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Quick Game</source>
        <translation>Partie &amp;rapide</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Héberger…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>Re&amp;joindre…</translation>
    </message>
    <message>
        <source>Invite people to play over a network.</source>
        <translation>Inviter des joueurs à une partie en réseau.</translation>
    </message>
    <message>
        <source>Take up an invitation, or go back to one.</source>
        <translation>Accepter une invitation, ou en reprendre une.</translation>
    </message>
    <message>
        <source>Choose the players and the rules.</source>
        <translation>Choisir les joueurs et les règles.</translation>
    </message>
    <message>
        <source>&amp;Edit a Saved Game…</source>
        <translation>&amp;Modifier une sauvegarde…</translation>
    </message>
    <message>
        <source>P&amp;references</source>
        <translation>&amp;Préférences</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À propo&amp;s</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>Vos parties seront listées ici.</translation>
    </message>
    <message>
        <source>Wargames of the 1990s, made anew</source>
        <translation>Les wargames des années 1990, réinventés</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>The editor did not start</source>
        <translation>L’éditeur n’a pas démarré</translation>
    </message>
    <message>
        <source>The game cannot be edited</source>
        <translation>La partie ne peut pas être modifiée</translation>
    </message>
    <message>
        <source>{name}: {game}, turn {turn}</source>
        <translation>{name}&#xa0;: {game}, tour {turn}</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>Choisir un &amp;fichier…</translation>
    </message>
    <message>
        <source>You have no unfinished game.</source>
        <translation>Vous n’avez aucune partie en cours.</translation>
    </message>
    <message>
        <source>Autosave: {players}</source>
        <translation>Sauvegarde auto&#xa0;: {players}</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (partie modifiée)</translation>
    </message>
    <message>
        <source>{game} (over)</source>
        <translation>{game} (partie finie)</translation>
    </message>
    <message>
        <source>A game was interrupted</source>
        <translation>Une partie a été interrompue</translation>
    </message>
    <message>
        <source>rexqt stopped during turn {turn} of {game}, on {date}. It is kept as of your last command.</source>
        <translation>rexqt s’est arrêté pendant le tour {turn} de {game}, le {date}. La partie est conservée jusqu’à votre dernière commande.</translation>
    </message>
    <message>
        <source>The game as of your last command is in {file}</source>
        <translation>La partie, jusqu’à votre dernière commande, est dans {file}</translation>
    </message>
    <message>
        <source>A crash would now lose this turn. {cause}</source>
        <translation>Un plantage ferait maintenant perdre ce tour. {cause}</translation>
    </message>
    <message>
        <source>Sightings, battles and new units will be listed here.</source>
        <translation>Les observations, batailles et nouvelles unités seront listées ici.</translation>
    </message>
    <message>
        <source>Look at the map</source>
        <translation>Voir la carte</translation>
    </message>
    <message>
        <source>Maps ({patterns});;All files (*)</source>
        <translation>Cartes ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>A generated world</source>
        <translation>Un monde généré</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>At random from a folder…</source>
        <translation>Au hasard dans un dossier…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Ouvrir une carte</translation>
    </message>
    <message>
        <source>Choose a folder of maps</source>
        <translation>Choisir un dossier de cartes</translation>
    </message>
    <message>
        <source>At random from {folder}: {file}</source>
        <translation>Au hasard dans {folder}&#xa0;: {file}</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Comment la carte a été lue</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Revoir cette partie</translation>
    </message>
    <message>
        <source>Charts…</source>
        <translation>Graphiques…</translation>
    </message>
    <message>
        <source>Watch the next computer</source>
        <translation>Regarder l’ordinateur suivant</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Cesser de regarder</translation>
    </message>
    <message>
        <source>Back to the launcher</source>
        <translation>Retour à l’accueil</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Numéros de ligne et de colonne</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Normal animation</source>
        <translation>Animation normale</translation>
    </message>
    <message>
        <source>Fast animation</source>
        <translation>Animation rapide</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Aucune animation</translation>
    </message>
    <message>
        <source>Go to a panel first.</source>
        <translation>Allez d’abord dans un panneau.</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Fermer ce panneau</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Rétablir la disposition</translation>
    </message>
    <message>
        <source>Story and first turns</source>
        <translation>Histoire et premiers tours</translation>
    </message>
    <message>
        <source>No recovery file was written. {cause}</source>
        <translation>Aucun fichier de récupération n’a été écrit. {cause}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>rexqt met an error of its own. You can go on, but it may misbehave.</source>
        <translation>rexqt a rencontré une erreur interne. Vous pouvez continuer, mais il risque de mal fonctionner.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To tell its makers, copy this report:</source>
        <translation>Rien n’a été envoyé. Pour prévenir ses auteurs, copiez ce rapport&#xa0;:</translation>
    </message>
    <message>
        <source>Error report</source>
        <translation>Rapport d’erreur</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Autre monde</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Build this game, and open it in the game editor, which shows every side.</source>
        <translation>Créer cette partie et l’ouvrir dans l’éditeur de parties, qui montre tous les camps.</translation>
    </message>
    <message>
        <source>New game of {game}</source>
        <translation>Nouvelle partie de {game}</translation>
    </message>
    <message>
        <source>Edit first…</source>
        <translation>Modifier d’abord…</translation>
    </message>
    <message>
        <source>At least one of the players must be a person.</source>
        <translation>Au moins un des joueurs doit être humain.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Units: switch off any to play without</source>
        <translation>Unités&#xa0;: désactivez celles dont vous ne voulez pas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>{help}: {least} to {most}</source>
        <translation>{help}&#xa0;: de {least} à {most}</translation>
    </message>
    <message>
        <source>{type}: in the game</source>
        <translation>{type}&#xa0;: en jeu</translation>
    </message>
    <message>
        <source>{type}: left out</source>
        <translation>{type}&#xa0;: hors jeu</translation>
    </message>
    <message>
        <source>This shows every side, so it needs every password.</source>
        <translation>Ceci montre tous les camps&#xa0;: il faut donc tous les mots de passe.</translation>
    </message>
    <message>
        <source>Leave blank for none</source>
        <translation>Laissez vide pour aucun</translation>
    </message>
    <message>
        <source>Your &amp;password</source>
        <translation>Votre &amp;mot de passe</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>&amp;Confirmation</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Les deux mots de passe diffèrent.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>{player}’s password</source>
        <translation>Mot de passe de {player}</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Ce n’est pas le bon mot de passe.</translation>
    </message>
    <message>
        <source>My password</source>
        <translation>Mon mot de passe</translation>
    </message>
    <message>
        <source>It is asked for before your side is shown, and cannot be recovered.</source>
        <translation>Il est demandé avant de montrer votre camp, et ne peut pas être récupéré.</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a button: set a password</comment>
        <translation>Définir</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>A new language shows at the next start. Translations are model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>La nouvelle langue s’affichera au prochain démarrage. Les traductions sont faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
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
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Reduce motion: show moves as still pictures</source>
        <translation>Réduire les animations&#xa0;: montrer les déplacements en images fixes</translation>
    </message>
    <message>
        <source>Describe what is round the keyboard’s cursor</source>
        <translation>Décrire ce qui entoure le curseur du clavier</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>{program} could not be started.</source>
        <translation>Impossible de lancer {program}.</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Faire jouer un ordinateur</translation>
    </message>
    <message>
        <source>&amp;Keep to my standing orders</source>
        <translation>&amp;Respecter mes ordres permanents</translation>
    </message>
    <message>
        <source>It knows only what you know. You watch from your own seat, and can take it back at any moment. Its moves cannot be undone.</source>
        <translation>Il ne sait que ce que vous savez. Vous regardez depuis votre place, et pouvez la reprendre à tout moment. Ses coups ne peuvent pas être annulés.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Turns, counting this one</source>
        <translation>&amp;Tours, celui-ci compris</translation>
    </message>
    <message>
        <source>Play for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Let a computer play for me…</source>
        <translation>Laisser un ordinateur jouer pour moi…</translation>
    </message>
    <message>
        <source>A computer plays for {player}</source>
        <translation>Un ordinateur joue pour {player}</translation>
    </message>
    <message>
        <source>A computer plays for {player} until turn {turn}</source>
        <translation>Un ordinateur joue pour {player} jusqu’au tour {turn}</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Vers la carte</translation>
    </message>
    <message numerus="yes">
        <source>From turn {first} a computer gave %n commands. {built} The log has the rest.</source>
        <translation>
            <numerusform>Depuis le tour {first}, un ordinateur a donné %n ordre. {built} Le reste est dans le journal.</numerusform>
            <numerusform>Depuis le tour {first}, un ordinateur a donné %n ordres. {built} Le reste est dans le journal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was built.</source>
        <translation>Rien n’a été produit.</translation>
    </message>
    <message>
        <source>Built: {types}.</source>
        <translation>Production&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>You have your seat back</source>
        <translation>Vous avez repris votre place</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>No computer is playing for you.</source>
        <translation>Aucun ordinateur ne joue pour vous.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>{name} (damaged)</source>
        <translation>{name} (endommagé)</translation>
    </message>
    <message>
        <source>The spec editor makes more sets.</source>
        <translation>L’éditeur de règles permet de créer d’autres jeux de règles.</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Sauvegardes (*{suffix});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>The autosave failed. {cause}</source>
        <translation>La sauvegarde automatique a échoué. {cause}</translation>
    </message>
    <message>
        <source>The game is recovered, and not yet saved.</source>
        <translation>La partie est récupérée, mais pas encore enregistrée.</translation>
    </message>
    <message>
        <source>Unsaved play</source>
        <translation>Partie non enregistrée</translation>
    </message>
    <message>
        <source>Save this game before leaving it?</source>
        <translation>Enregistrer cette partie avant de la quitter&#xa0;?</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Your first turns</source>
        <translation>Vos premiers tours</translation>
    </message>
    <message>
        <source>Turn {turn}. Everyone else should look away now.</source>
        <translation>Tour {turn}. Que tous les autres détournent les yeux.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Montrer mon camp</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>Partie non enregistrée</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Vous ne faites que regarder.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>A computer is playing for you. Take your seat back first.</source>
        <translation>Un ordinateur joue pour vous. Reprenez d’abord votre place.</translation>
    </message>
    <message>
        <source>This game cannot be saved from here.</source>
        <translation>Cette partie ne peut pas être enregistrée d’ici.</translation>
    </message>
    <message>
        <source>Only the host has the log of this game.</source>
        <translation>Seul l’hôte a le journal de cette partie.</translation>
    </message>
    <message>
        <source>Wait until it is your round, and you have the screen to yourself.</source>
        <translation>Attendez que ce soit votre tour, et d’avoir l’écran pour vous.</translation>
    </message>
    <message>
        <source>The computers cannot be watched in this game.</source>
        <translation>On ne peut pas regarder les ordinateurs dans cette partie.</translation>
    </message>
    <message>
        <source>You are not watching the computers.</source>
        <translation>Vous ne regardez pas les ordinateurs.</translation>
    </message>
    <message>
        <source>No computer can play for you in this game.</source>
        <translation>Aucun ordinateur ne peut jouer pour vous dans cette partie.</translation>
    </message>
    <message>
        <source>You can watch the computers once every person is out of the game.</source>
        <translation>Vous pourrez regarder les ordinateurs quand tous les humains seront hors jeu.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Qui occupe la place {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>My password…</source>
        <translation>Mon mot de passe…</translation>
    </message>
    <message>
        <source>The game is not being played on this computer.</source>
        <translation>La partie ne se joue pas sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Terminez d’abord la bataille.</translation>
    </message>
    <message>
        <source>Your password is set.</source>
        <translation>Votre mot de passe est défini.</translation>
    </message>
    <message>
        <source>You have no password.</source>
        <translation>Vous n’avez pas de mot de passe.</translation>
    </message>
    <message>
        <source>Learn the game by playing it, in about ten minutes.</source>
        <translation>Apprenez le jeu en y jouant, en une dizaine de minutes.</translation>
    </message>
    <message>
        <source>Next player ([[Ctrl+Shift+W]])</source>
        <translation>Joueur suivant ([[Ctrl+Shift+W]])</translation>
    </message>
    <message>
        <source>Stop watching ([[Ctrl+.]])</source>
        <translation>Cesser de regarder ([[Ctrl+.]])</translation>
    </message>
    <message>
        <source>The computers play on. You see what {player} sees.</source>
        <translation>Les ordinateurs continuent. Vous voyez ce que voit {player}.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>{game}</source>
        <translation>{game}</translation>
    </message>
    <message>
        <source>{game} (unverified)</source>
        <translation>{game} (partie non vérifiée)</translation>
    </message>
    <message>
        <source>{player}, it is your round</source>
        <translation>{player}, à vous de jouer</translation>
    </message>
    <message>
        <source>{player}, you are called to battle</source>
        <translation>{player}, on vous appelle au combat</translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Regarder la suite</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rediffusion</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Show the map (hide it to explore unspoiled)</source>
        <translation>Montrer la carte (masquez-la pour la découvrir en jouant)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>The map is hidden.</source>
        <translation>La carte est masquée.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Jauge</translation>
    </message>
    <message>
        <source>&amp;Labels and bookmarks</source>
        <translation>Étiquettes et si&amp;gnets</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Any unit, city, label or bookmark that you know of</source>
        <translation>Toute unité, ville, étiquette ou signet que vous connaissez</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Rechercher…</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>Placer ou retirer un signet</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Signet suivant</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Signet précédent</translation>
    </message>
    <message>
        <source>You have no bookmarks. [[Ctrl+Shift+D]] sets one.</source>
        <translation>Vous n’avez aucun signet. [[Ctrl+Shift+D]] en place un.</translation>
    </message>
    <message>
        <source>There is room for {count} labels and bookmarks. Remove one first.</source>
        <translation>Il y a de la place pour {count} étiquettes et signets. Retirez-en d’abord un.</translation>
    </message>
    <message>
        <source>Type a few letters of a name, a type or an owner</source>
        <translation>Tapez quelques lettres d’un nom, d’un type ou d’un propriétaire</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Your label: {label}</source>
        <translation>Votre étiquette : {label}</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Signet</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Label a tile…</source>
        <translation>Étiqueter une case…</translation>
    </message>
    <message>
        <source>A note that only you see</source>
        <translation>Une note visible de vous uniquement</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Retirer ce signet</translation>
    </message>
    <message>
        <source>Set a bookmark here</source>
        <translation>Placer un signet ici</translation>
    </message>
    <message>
        <source>Label this tile</source>
        <translation>Étiqueter cette case</translation>
    </message>
    <message>
        <source>Point at the tile, and click or press Enter.</source>
        <translation>Pointez la case, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Only you see it. Leave it empty to remove it.</source>
        <translation>Personne d’autre ne la voit. Laissez-la vide pour la retirer.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Rien ne porte ce nom.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Tapez quelques lettres d’une commande</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Computer, at random</source>
        <translation>Ordinateur, au hasard</translation>
    </message>
    <message>
        <source>Computer, passive</source>
        <translation>Ordinateur, passif</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Ordinateur : facile</translation>
    </message>
    <message>
        <source>Computer: normal</source>
        <translation>Ordinateur : normal</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Ordinateur : difficile</translation>
    </message>
</context>
<context>
    <name>editors</name>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>À propos de rexqt</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Maps (*{suffix});;All files (*)</source>
        <translation>Cartes (*{suffix});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>La carte n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Enregistrer la carte</translation>
    </message>
    <message>
        <source>{file} does not end in {suffix}. For other formats, use File &gt; Export in the map editor.</source>
        <translation>{file} ne se termine pas par {suffix}. Pour les autres formats, utilisez Fichier &gt; Exporter dans l’éditeur de cartes.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Gisements</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Wrap &amp;east-west</source>
        <translation>Boucler d’&amp;est en ouest</translation>
    </message>
    <message>
        <source>Wrap &amp;north-south</source>
        <translation>Boucler du &amp;nord au sud</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{key} is {value}, which can be read two ways. Write {small} or {large}.</source>
        <translation>{key} vaut {value}, ce qui peut se lire de deux façons. Écrivez {small} ou {large}.</translation>
    </message>
    <message>
        <source>On macOS, move rexqt.app to Applications instead.</source>
        <translation>Sous macOS, déplacez plutôt rexqt.app dans Applications.</translation>
    </message>
    <message>
        <source>The registry cannot be changed: {reason}.</source>
        <translation>Impossible de modifier le registre&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{source}: {cause}</source>
        <translation>{source}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Lecture impossible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <translation>Il dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>It cannot be written: {reason}.</source>
        <translation>Écriture impossible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>C’est un périphérique ou un tube, pas un fichier.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} doit tenir sur une ligne de texte.</translation>
    </message>
    <message>
        <source>{key} must be {wanted}, not {value}.</source>
        <translation>{key} doit être {wanted}, et non {value}.</translation>
    </message>
    <message>
        <source>It is not valid JSON: {reason}.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{fault}.</source>
        <translation>{fault}.</translation>
    </message>
    <message>
        <source>{key} is new, so it needs {missing}. Did you mean {nearest}?</source>
        <translation>{key} est une nouvelle entrée, et il lui faut donc {missing}. Vouliez-vous dire {nearest}&#xa0;?</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>Il manque {key}.</translation>
    </message>
    <message>
        <source>There is no key {key}. Did you mean {nearest}?</source>
        <translation>La clé {key} n’existe pas. Vouliez-vous dire {nearest}&#xa0;?</translation>
    </message>
    <message>
        <source>There is no key {key}. Choose from: {known}.</source>
        <translation>La clé {key} n’existe pas. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is no key {key}.</source>
        <translation>La clé {key} n’existe pas.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>un entier de {least} à {most}</translation>
    </message>
    <message>
        <source>a whole number from {least} up</source>
        <translation>un entier à partir de {least}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>une valeur parmi {choices}</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>une liste de {count}</translation>
    </message>
    <message>
        <source>a list of at least {count}</source>
        <translation>une liste d’au moins {count}</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>text that matches {pattern}</source>
        <translation>un texte conforme à {pattern}</translation>
    </message>
    <message>
        <source>text of {least} to {most} characters</source>
        <translation>un texte de {least} à {most} caractères</translation>
    </message>
    <message>
        <source>text</source>
        <translation>un texte</translation>
    </message>
    <message>
        <source>rexqt map</source>
        <translation>Carte rexqt</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>Original Imperium Rex map</source>
        <translation>Carte de l’Imperium Rex original</translation>
    </message>
    <message>
        <source>PNG, a pixel a tile</source>
        <translation>PNG, un pixel par case</translation>
    </message>
    <message>
        <source>BMP, a pixel a tile</source>
        <translation>BMP, un pixel par case</translation>
    </message>
    <message>
        <source>Only a picture can be given another size.</source>
        <translation>Seule une image peut recevoir une autre taille.</translation>
    </message>
    <message>
        <source>cities ({count})</source>
        <translation>les villes ({count})</translation>
    </message>
    <message>
        <source>starts ({count})</source>
        <translation>les départs ({count})</translation>
    </message>
    <message>
        <source>deposits and ways ({count})</source>
        <translation>les gisements et voies ({count})</translation>
    </message>
    <message>
        <source>regions ({count})</source>
        <translation>les régions ({count})</translation>
    </message>
    <message>
        <source>the wrap</source>
        <translation>le bouclage</translation>
    </message>
    <message>
        <source>the map&apos;s name</source>
        <translation>le nom de la carte</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>la description</translation>
    </message>
    <message>
        <source>the credit</source>
        <translation>les crédits</translation>
    </message>
    <message>
        <source>the look</source>
        <translation>l’apparence</translation>
    </message>
    <message>
        <source>the generator&apos;s settings</source>
        <translation>les réglages du générateur</translation>
    </message>
    <message>
        <source>A {suffix} file holds only terrain, so it leaves out: {lost}.</source>
        <translation>Un fichier {suffix} ne contient que le terrain, et omet donc&#xa0;: {lost}.</translation>
    </message>
    <message>
        <source>{file}: warning: {note}</source>
        <translation>{file}&#xa0;: avertissement&#xa0;: {note}</translation>
    </message>
    <message>
        <source>Its extension names no format that can be written. Use one of: {known}.</source>
        <translation>Son extension ne désigne aucun format d’écriture. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>A .MAP file has exactly 15,000 bytes, but this has {size}.</source>
        <translation>Un fichier .MAP fait exactement 15&#xa0;000 octets, mais celui-ci en fait {size}.</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} has the reserved surface {surface}; a .MAP file uses only 0 to 4. Tiles with a reserved surface: {count}.</source>
        <translation>La case en colonne {column}, ligne {row} a la surface réservée {surface}&#xa0;; un fichier .MAP n’utilise que 0 à 4. Cases à surface réservée&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Only the surfaces were read: the high five bits of its bytes were left out.</source>
        <translation>Seules les surfaces ont été lues&#xa0;: les cinq bits de poids fort de ses octets ont été omis.</translation>
    </message>
    <message>
        <source>A .MAP file holds only maps of Imperium Rex.</source>
        <translation>Un fichier .MAP ne contient que des cartes d’Imperium Rex.</translation>
    </message>
    <message>
        <source>A .MAP file is always 150x100 tiles, but this map is {width}x{height}. Resize it first.</source>
        <translation>Un fichier .MAP fait toujours 150x100 cases, mais cette carte fait {width}x{height}. Redimensionnez-la d’abord.</translation>
    </message>
    <message>
        <source>It is of revision {revision}, and only {first} to {last} can be read.</source>
        <translation>Il est en révision {revision}, et seules les révisions {first} à {last} sont lisibles.</translation>
    </message>
    <message>
        <source>Unexplored hexes became ocean: {count}.</source>
        <translation>Hex inexplorés devenus océan&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Its height is odd, so it wraps only east-west.</source>
        <translation>Sa hauteur est impaire&#xa0;: elle ne boucle donc que d’est en ouest.</translation>
    </message>
    <message>
        <source>It is cut off: it has {size} bytes, and needs at least {needed}.</source>
        <translation>Il est tronqué&#xa0;: il fait {size} octets, et il en faut au moins {needed}.</translation>
    </message>
    <message>
        <source>It is cut off or damaged: {size} bytes cannot be its {count} cities.</source>
        <translation>Il est tronqué ou endommagé&#xa0;: {size} octets ne peuvent pas être ses {count} villes.</translation>
    </message>
    <message>
        <source>It is damaged: a city lies off the map, at column {column}, row {row}.</source>
        <translation>Il est endommagé&#xa0;: une ville est hors de la carte, en colonne {column}, ligne {row}.</translation>
    </message>
    <message>
        <source>Cities on the hex of another were left out: {count}.</source>
        <translation>Villes omises car sur l’hex d’une autre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cities on ground that bears none were given plains: {count}.</source>
        <translation>Villes mises en plaine car leur terrain n’en admet pas&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cities with an owner became neutral: {count}.</source>
        <translation>Villes à propriétaire devenues neutres&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cities with an impossible industry were given the usual: {count}.</source>
        <translation>Villes à l’industrie impossible ramenées à la valeur habituelle&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Roads in the forbidden zone were left out: {count}.</source>
        <translation>Routes omises dans la zone interdite&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {most} million pixels.</source>
        <translation>L’image dépasse la limite de {most} millions de pixels.</translation>
    </message>
    <message>
        <source>The picture is damaged, or is no PNG, BMP, JPEG or GIF.</source>
        <translation>L’image est endommagée, ou n’est pas au format PNG, BMP, JPEG ou GIF.</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: {reason}.</source>
        <translation>L’image est tronquée ou endommagée&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>It has many colours, so those that are alike were merged.</source>
        <translation>Elle a beaucoup de couleurs&#xa0;: celles qui se ressemblent ont été fusionnées.</translation>
    </message>
    <message>
        <source>It has {width}x{height} pixels, and was shrunk: a map has at most {most} a side.</source>
        <translation>Elle fait {width}x{height} pixels, et a été réduite&#xa0;: une carte fait au plus {most} de côté.</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Correspondance exacte</translation>
    </message>
    <message>
        <source>Guessed from the name</source>
        <translation>Déduit du nom</translation>
    </message>
    <message>
        <source>Guessed from the colour</source>
        <translation>Déduit de la couleur</translation>
    </message>
    <message>
        <source>Nothing to go by</source>
        <translation>Aucun indice</translation>
    </message>
    <message>
        <source>Features that cannot lie on water, such as {name}, were left out: {count}.</source>
        <translation>Aménagements omis car impossibles sur l’eau, comme {name}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Empty tiles became {terrain}: {count}.</source>
        <translation>Cases vides devenues {terrain}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>{swatch} as {meaning}</source>
        <translation>{swatch} pour {meaning}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>et {count} de plus</translation>
    </message>
    <message>
        <source>{how}: {what}.</source>
        <translation>{how}&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>It is grey, so it was read as heights: sea up to {sea}, and mountains above {mountains}.</source>
        <translation>Elle est grise, et a donc été lue comme des altitudes&#xa0;: mer jusqu’à {sea}, et montagnes au-dessus de {mountains}.</translation>
    </message>
    <message>
        <source>A map has from 1 to {most} tiles a side, not {width}x{height}.</source>
        <translation>Une carte fait de 1 à {most} cases de côté, et non {width}x{height}.</translation>
    </message>
    <message>
        <source>Cities and starts on water or next to another were left out: {count}.</source>
        <translation>Villes et départs omis car sur l’eau ou à côté d’un autre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cities and starts where none can stand were left out: {count}.</source>
        <translation>Villes et départs omis car sur un terrain impossible&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>It is not as Tiled writes it: {reason}.</source>
        <translation>Ce n’est pas ce qu’écrit Tiled&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>It has more than {layers} tile layers, or {cells} million tiles in all.</source>
        <translation>Elle a plus de {layers} calques de tuiles, ou de {cells} millions de tuiles en tout.</translation>
    </message>
    <message>
        <source>The tiles of the layer {name} are cut off or damaged.</source>
        <translation>Les tuiles du calque {name} sont tronquées ou endommagées.</translation>
    </message>
    <message>
        <source>The layer {name} does not hold the {width}x{height} tiles that it declares.</source>
        <translation>Le calque {name} ne contient pas les {width}x{height} tuiles qu’il déclare.</translation>
    </message>
    <message>
        <source>The layer {name} has an unknown encoding: {encoding}.</source>
        <translation>Le calque {name} a un encodage inconnu&#xa0;: {encoding}.</translation>
    </message>
    <message>
        <source>It is not valid XML: {reason}.</source>
        <translation>Ce n’est pas du XML valide&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>It declares XML entities, which Tiled never does, so it is refused.</source>
        <translation>Il déclare des entités XML, ce que Tiled ne fait jamais&#xa0;: il est donc refusé.</translation>
    </message>
    <message>
        <source>Its XML is too deeply nested, or has too many parts.</source>
        <translation>Son XML est trop imbriqué, ou compte trop d’éléments.</translation>
    </message>
    <message>
        <source>Objects that are no city, start or region on the map were left out: {count}.</source>
        <translation>Objets omis car ni ville, ni départ, ni région sur la carte&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Regions that ran off the map were cut at its edge: {count}.</source>
        <translation>Régions coupées au bord de la carte, qu’elles dépassaient&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The {key} of object {number} must be from {least} to {most}.</source>
        <translation>La valeur {key} de l’objet {number} doit aller de {least} à {most}.</translation>
    </message>
    <message>
        <source>It has no tiles in any visible tile layer.</source>
        <translation>Elle n’a de tuiles dans aucun calque de tuiles visible.</translation>
    </message>
    <message>
        <source>It uses more than {most} kinds of tile.</source>
        <translation>Elle utilise plus de {most} sortes de tuiles.</translation>
    </message>
    <message>
        <source>It names a game that rexqt lacks, {name}, so it was read as a map for {game}.</source>
        <translation>Elle désigne un jeu que rexqt n’a pas, {name}, et a donc été lue comme une carte pour {game}.</translation>
    </message>
    <message>
        <source>Its recipe is damaged, and was left out.</source>
        <translation>Sa recette est endommagée, et a été omise.</translation>
    </message>
    <message>
        <source>Tiles that a layer&apos;s offset or size puts off the map were left out: {count}.</source>
        <translation>Tuiles omises car mises hors de la carte par le décalage ou la taille d’un calque&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>It is {shape}, and the game&apos;s grid is {grid}: tiles keep their columns and rows, but not all their neighbours.</source>
        <translation>Sa grille est {shape}, et celle du jeu {grid}&#xa0;: les cases gardent leurs colonnes et leurs lignes, mais pas toutes leurs voisines.</translation>
    </message>
    <message>
        <source>Its hexes have flat tops, so its columns became rows.</source>
        <translation>Ses hex ont le sommet plat&#xa0;: ses colonnes sont donc devenues des lignes.</translation>
    </message>
    <message>
        <source>Hidden layers and image layers were left out: {count}, such as {name}.</source>
        <translation>Calques masqués et calques d’images omis&#xa0;: {count}, comme {name}.</translation>
    </message>
    <message>
        <source>Some tiles have no colours to guess from. {cause}</source>
        <translation>Certaines tuiles n’ont pas de couleurs dont déduire quoi que ce soit. {cause}</translation>
    </message>
    <message>
        <source>The tile {gid} is in none of its tilesets.</source>
        <translation>La tuile {gid} n’est dans aucun de ses jeux de tuiles.</translation>
    </message>
    <message>
        <source>{source} is not the path of a file on this computer, so it is not opened.</source>
        <translation>{source} n’est pas le chemin d’un fichier de cet ordinateur, et n’est donc pas ouvert.</translation>
    </message>
    <message>
        <source>format must be a whole number from 1 up, not {value}.</source>
        <translation>format doit être un entier à partir de 1, et non {value}.</translation>
    </message>
    <message>
        <source>It is from a newer version of rexqt: format {found}, where this one reads {newest}.</source>
        <translation>Il provient d’une version plus récente de rexqt&#xa0;: format {found}, alors que celle-ci lit le format {newest}.</translation>
    </message>
    <message>
        <source>a saved game</source>
        <translation>une sauvegarde</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>une carte</translation>
    </message>
    <message>
        <source>a map from the original Imperium Rex</source>
        <translation>une carte de l’Imperium Rex original</translation>
    </message>
    <message>
        <source>a map from the original Invasion Force</source>
        <translation>une carte de l’Invasion Force original</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>une carte Tiled</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>un jeu de tuiles Tiled</translation>
    </message>
    <message>
        <source>a TOML file</source>
        <translation>un fichier TOML</translation>
    </message>
    <message>
        <source>some other zip archive</source>
        <translation>une autre archive zip</translation>
    </message>
    <message>
        <source>some other JSON file</source>
        <translation>un autre fichier JSON</translation>
    </message>
    <message>
        <source>some other XML file</source>
        <translation>un autre fichier XML</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>une image</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>du texte brut</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un fichier vide</translation>
    </message>
    <message>
        <source>a file of another program</source>
        <translation>un fichier d’un autre programme</translation>
    </message>
    <message>
        <source>This is not {wanted}: it seems to be {found}.</source>
        <translation>Ce n’est pas {wanted}&#xa0;: on dirait {found}.</translation>
    </message>
    <message>
        <source>This game&apos;s maps must wrap.</source>
        <translation>Les cartes de ce jeu doivent boucler.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap east-west alone.</source>
        <translation>Les cartes de ce jeu ne peuvent pas boucler seulement d’est en ouest.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap north-south alone.</source>
        <translation>Les cartes de ce jeu ne peuvent pas boucler seulement du nord au sud.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap both ways.</source>
        <translation>Les cartes de ce jeu ne peuvent pas boucler dans les deux sens.</translation>
    </message>
    <message>
        <source>This game&apos;s maps do not wrap.</source>
        <translation>Les cartes de ce jeu ne bouclent pas.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>colonne {column}, ligne {row}</translation>
    </message>
    <message>
        <source>The name {name} holds a character that cannot be shown.</source>
        <translation>Le nom {name} contient un caractère impossible à afficher.</translation>
    </message>
    <message>
        <source>The city at {place} stands on water.</source>
        <translation>La ville en {place} est sur l’eau.</translation>
    </message>
    <message>
        <source>There are two cities at {place}.</source>
        <translation>Il y a deux villes en {place}.</translation>
    </message>
    <message>
        <source>The city at {place} is next to the one at {other}; leave a gap.</source>
        <translation>La ville en {place} touche celle en {other}&#xa0;; laissez un écart.</translation>
    </message>
    <message>
        <source>This game&apos;s maps have no regions.</source>
        <translation>Les cartes de ce jeu n’ont pas de régions.</translation>
    </message>
    <message>
        <source>The city at {place} has a worth, but this game&apos;s cities have none.</source>
        <translation>La ville en {place} a une valeur, mais les villes de ce jeu n’en ont pas.</translation>
    </message>
    <message>
        <source>The worth of the city at {place} must be from {least} to {most}.</source>
        <translation>La valeur de la ville en {place} doit aller de {least} à {most}.</translation>
    </message>
    <message>
        <source>The city at {place} cannot be given an owner.</source>
        <translation>La ville en {place} ne peut pas recevoir de propriétaire.</translation>
    </message>
    <message>
        <source>The owner of the city at {place} must be from 1 to {most}.</source>
        <translation>Le propriétaire de la ville en {place} doit aller de 1 à {most}.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Impossible de lire le dossier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The folder holds no map for {game}.</source>
        <translation>Le dossier ne contient aucune carte pour {game}.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled map. Choose from: {known}.</source>
        <translation>{source}&#xa0;: aucun fichier ni carte fournie de ce nom. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The key {key} is given twice.</source>
        <translation>La clé {key} figure deux fois.</translation>
    </message>
    <message>
        <source>grid must be {wanted} for this game, not {found}.</source>
        <translation>grid doit être {wanted} pour ce jeu, et non {found}.</translation>
    </message>
    <message>
        <source>A key of the legend must be one character, not {key}.</source>
        <translation>Une clé de la légende doit être un seul caractère, et non {key}.</translation>
    </message>
    <message>
        <source>There is no terrain called {name}. Choose from: {known}.</source>
        <translation>Aucun terrain ne s’appelle {name}. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The height is {height}, but the number of terrain rows is {rows}.</source>
        <translation>La hauteur est {height}, mais le nombre de lignes de terrain est {rows}.</translation>
    </message>
    <message>
        <source>The width is {width}, but the length of terrain row {row} is {found}.</source>
        <translation>La largeur est {width}, mais la longueur de la ligne de terrain {row} est {found}.</translation>
    </message>
    <message>
        <source>The letter {letter} at {place} is not in the legend.</source>
        <translation>La lettre {letter} en {place} n’est pas dans la légende.</translation>
    </message>
    <message>
        <source>There is no feature called {name}. Choose from: {known}.</source>
        <translation>Aucun aménagement ne s’appelle {name}. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There are two features at {place}.</source>
        <translation>Il y a deux aménagements en {place}.</translation>
    </message>
    <message>
        <source>Region {number} must lie on the map, from left to right and top to bottom.</source>
        <translation>La région {number} doit se trouver sur la carte, de gauche à droite et de haut en bas.</translation>
    </message>
    <message>
        <source>There is no tile at {place}: counting from 0, the last is {last}.</source>
        <translation>Il n’y a pas de case en {place}&#xa0;: en comptant à partir de 0, la dernière est {last}.</translation>
    </message>
    <message>
        <source>There is no game called {name}. Choose from: {known}.</source>
        <translation>Aucun jeu ne s’appelle {name}. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The game {name} has no maps.</source>
        <translation>Le jeu {name} n’a pas de cartes.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled set. Choose from: {known}.</source>
        <translation>{source}&#xa0;: aucun fichier ni jeu de règles fourni de ce nom. Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The set of rules “{name}” is damaged. {cause}</source>
        <translation>Le jeu de règles «&#xa0;{name}&#xa0;» est endommagé. {cause}</translation>
    </message>
    <message>
        <source>The name of a set must be one line of 1 to {most} characters.</source>
        <translation>Le nom d’un jeu de règles doit tenir sur une ligne de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>{file} cannot be deleted: {reason}.</source>
        <translation>Impossible de supprimer {file}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Its name must end in .toml, .csv or .txt.</source>
        <translation>Son nom doit se terminer par .toml, .csv ou .txt.</translation>
    </message>
    <message>
        <source>a rules file</source>
        <translation>un fichier de règles</translation>
    </message>
    <message>
        <source>It holds a key with far too many parts.</source>
        <translation>Il contient une clé qui a beaucoup trop de parties.</translation>
    </message>
    <message>
        <source>It is not valid TOML: {reason}.</source>
        <translation>Ce n’est pas du TOML valide&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>These rules are for another game: {found}, not {wanted}.</source>
        <translation>Ces règles sont destinées à un autre jeu&#xa0;: {found}, et non {wanted}.</translation>
    </message>
    <message>
        <source>A setting is written KEY=VALUE, such as wrap=on.</source>
        <translation>Un réglage s’écrit CLÉ=VALEUR, par exemple wrap=on.</translation>
    </message>
    <message>
        <source>It holds a character that cannot be shown.</source>
        <translation>Il contient un caractère impossible à afficher.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>{key} is {value} here but {other} on line {line}. Remove one.</source>
        <translation>{key} vaut {value} ici, mais {other} à la ligne {line}. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>line {line}: A quotation mark is not closed at the end of its cell.</source>
        <translation>ligne {line}&#xa0;: un guillemet n’est pas refermé à la fin de sa cellule.</translation>
    </message>
    <message>
        <source>It has no header: a row with the titles key and value.</source>
        <translation>Il n’a pas d’en-tête&#xa0;: une ligne avec les titres key et value.</translation>
    </message>
    <message>
        <source>Its header has a quotation mark that is never closed.</source>
        <translation>Son en-tête contient un guillemet jamais refermé.</translation>
    </message>
    <message>
        <source>line {line}: {value} is in a row with no key. Give it one, or clear it.</source>
        <translation>ligne {line}&#xa0;: {value} est dans une ligne sans clé. Donnez-lui-en une, ou effacez cette valeur.</translation>
    </message>
    <message>
        <source>line {line}: {value} is under no title. Clear it, or quote a cell that holds {mark}.</source>
        <translation>ligne {line}&#xa0;: {value} n’est sous aucun titre. Effacez cette valeur, ou mettez entre guillemets toute cellule contenant {mark}.</translation>
    </message>
    <message>
        <source>line {line}: {name} takes only a value. If {title} is for notes, put # before it.</source>
        <translation>ligne {line}&#xa0;: {name} ne prend qu’une valeur. Si {title} sert aux notes, faites-le précéder de #.</translation>
    </message>
    <message>
        <source>Its key is nothing but dots.</source>
        <translation>Sa clé n’est faite que de points.</translation>
    </message>
    <message>
        <source>line {line}: {key} is set as a whole on line {other}. Remove one.</source>
        <translation>ligne {line}&#xa0;: la clé {key} est définie en bloc à la ligne {other}. Retirez l’une des deux.</translation>
    </message>
    <message>
        <source>The rules of {game}</source>
        <translation>Les règles de {game}</translation>
    </message>
    <message>
        <source>A * marks what differs from the defaults.</source>
        <translation>Un * signale ce qui diffère des valeurs par défaut.</translation>
    </message>
    <message>
        <source>What the figures of a type mean</source>
        <translation>Ce que signifient les valeurs d’un type</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>This game by mail has been altered since rexqt wrote it.</source>
        <translation>Cette partie par courrier a été altérée depuis que rexqt l’a écrite.</translation>
    </message>
    <message>
        <source>Saved games of {game} cannot be edited; only those of {others} can.</source>
        <translation>Les sauvegardes de {game} ne sont pas modifiables&#xa0;; seules celles de {others} le sont.</translation>
    </message>
    <message>
        <source>It has passwords or goes by mail, so only a window opens it until it is over.</source>
        <translation>Elle a des mots de passe ou se joue par courrier&#xa0;: seule une fenêtre peut l’ouvrir avant sa fin.</translation>
    </message>
    <message>
        <source>{part} is missing</source>
        <translation>il manque {part}</translation>
    </message>
    <message>
        <source>This saved game is cut off or damaged.</source>
        <translation>Cette sauvegarde est tronquée ou endommagée.</translation>
    </message>
    <message>
        <source>{part} cannot be unpacked</source>
        <translation>impossible de décompresser {part}</translation>
    </message>
    <message>
        <source>Its rules are damaged, or from a newer version of rexqt. {fault}</source>
        <translation>Ses règles sont endommagées, ou viennent d’une version plus récente de rexqt. {fault}</translation>
    </message>
    <message>
        <source>It needs a computer player that this version of rexqt lacks: {name}.</source>
        <translation>Il lui faut un joueur ordinateur absent de cette version de rexqt&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>ses éléments ne concordent pas</translation>
    </message>
    <message>
        <source>it lists fewer players than the game has sides</source>
        <translation>elle liste moins de joueurs que la partie n’a de camps</translation>
    </message>
    <message>
        <source>This saved game is damaged: {detail}.</source>
        <translation>Cette sauvegarde est endommagée&#xa0;: {detail}.</translation>
    </message>
    <message numerus="yes">
        <source>The library is full, with %n entries.</source>
        <translation>
            <numerusform>La bibliothèque est pleine, avec %n entrée.</numerusform>
            <numerusform>La bibliothèque est pleine, avec %n entrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be set aside: {reason}.</source>
        <translation>Impossible de mettre {file} de côté&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The name must be one line of 1 to {most} characters.</source>
        <translation>Le nom doit tenir sur une ligne de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>Play four turn-based wargames</source>
        <translation>Jouer à quatre jeux de guerre au tour par tour</translation>
    </message>
    <message>
        <source>Draw maps and edit saved games</source>
        <translation>Dessiner des cartes et modifier des parties enregistrées</translation>
    </message>
    <message>
        <source>Change the rules of a game</source>
        <translation>Modifier les règles d’un jeu</translation>
    </message>
    <message>
        <source>Make random maps</source>
        <translation>Créer des cartes aléatoires</translation>
    </message>
</context>
<context>
    <name>game_editor</name>
    <message>
        <source>Click where it goes, or press Enter there. Esc cancels.</source>
        <translation>Cliquez sur la destination, ou appuyez-y sur Entrée. Échap annule.</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>inexploré</translation>
    </message>
    <message>
        <source>Choose a unit or a city first.</source>
        <translation>Choisissez d’abord une unité ou une ville.</translation>
    </message>
    <message>
        <source>That is only a sighting. Look at the whole truth to edit it.</source>
        <translation>Ce n’est qu’une observation. Affichez toute la vérité pour la modifier.</translation>
    </message>
    <message>
        <source>Add {type}</source>
        <translation>Ajouter {type}</translation>
    </message>
    <message>
        <source>Move {piece}</source>
        <translation>Déplacer {piece}</translation>
    </message>
    <message>
        <source>Remove {piece}</source>
        <translation>Retirer {piece}</translation>
    </message>
    <message>
        <source>{subject}: {setting}</source>
        <translation>{subject}&#xa0;: {setting}</translation>
    </message>
    <message>
        <source>Rules from {file}</source>
        <translation>Règles de {file}</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Sauvegardes (*{suffix});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Règles (*.toml *.csv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>Enregistrer les modifications de {file}&#xa0;?</translation>
    </message>
    <message>
        <source>Replace the rules</source>
        <translation>Remplacer les règles</translation>
    </message>
    <message>
        <source>The rules were not replaced</source>
        <translation>Les règles n’ont pas été remplacées</translation>
    </message>
    <message>
        <source>The game now has the rules of {file}.</source>
        <translation>La partie a désormais les règles de {file}.</translation>
    </message>
    <message>
        <source>It cannot be played</source>
        <translation>Impossible d’y jouer</translation>
    </message>
    <message>
        <source>A copy of the game is opening.</source>
        <translation>Une copie de la partie s’ouvre.</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>Nothing is here. Choose a type in the Side panel, and add it.</source>
        <translation>Il n’y a rien ici. Choisissez un type dans le panneau Camp, et ajoutez-le.</translation>
    </message>
    <message>
        <source>{side} has not seen this tile.</source>
        <translation>{side} n’a pas vu cette case.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Choose a type in the Side panel first.</source>
        <translation>Choisissez d’abord un type dans le panneau Camp.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>{column}, {row}: unexplored</source>
        <translation>{column}, {row}&#xa0;: inexploré</translation>
    </message>
    <message>
        <source>{column}, {row}: {ground}</source>
        <translation>{column}, {row}&#xa0;: {ground}</translation>
    </message>
    <message>
        <source>The side’s units and cities are listed here.</source>
        <translation>Les unités et les villes du camp sont listées ici.</translation>
    </message>
    <message>
        <source>An editor stopped before its changes to {file} were saved.</source>
        <translation>Un éditeur s’est arrêté avant l’enregistrement de ses modifications de {file}.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Click a tile to choose it. Right-click another to move the chosen piece there.</source>
        <translation>Cliquez sur une case pour la choisir. Un clic droit sur une autre y déplace la pièce choisie.</translation>
    </message>
    <message>
        <source>The game is over: it can be looked at, but not changed.</source>
        <translation>La partie est terminée&#xa0;: on peut la consulter, mais pas la modifier.</translation>
    </message>
    <message>
        <source>Click, or arrows</source>
        <translation>Clic, ou flèches</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Choisir une case</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Move the chosen piece there</source>
        <translation>Y déplacer la pièce choisie</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Glisser, ou Ctrl+flèches</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>The whole truth</source>
        <translation>Toute la vérité</translation>
    </message>
    <message>
        <source>Look as</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replace the rules…</source>
        <translation>Remplacer les règles…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Add to the tile</source>
        <translation>Ajouter à la case</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Retour à la carte</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Point de vue du camp suivant</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Rétablir la disposition</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message>
        <source>Turn {turn}, {player} to move</source>
        <translation>Tour {turn}, à {player} de jouer</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (partie modifiée)</translation>
    </message>
    <message>
        <source>{game} – Game editor</source>
        <translation>{game} – Éditeur de parties</translation>
    </message>
    <message>
        <source>Remove every password</source>
        <translation>Retirer tous les mots de passe</translation>
    </message>
    <message>
        <source>In a game by mail, each person sets their own password as they play.</source>
        <translation>Dans une partie par courrier, chacun choisit son mot de passe en jouant.</translation>
    </message>
    <message numerus="yes">
        <source>%n players have a password.</source>
        <translation>
            <numerusform>%n joueur a un mot de passe.</numerusform>
            <numerusform>%n joueurs ont un mot de passe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a person’s side in the Side panel first.</source>
        <translation>Choisissez d’abord le camp d’une personne dans le panneau Camp.</translation>
    </message>
    <message>
        <source>Nobody has a password.</source>
        <translation>Personne n’a de mot de passe.</translation>
    </message>
    <message>
        <source>This side’s password…</source>
        <translation>Mot de passe de ce camp…</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Help on this</source>
        <translation>Aide sur ce point</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Encyclopédie</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Its chances against each other type</source>
        <translation>Ses chances contre chaque autre type</translation>
    </message>
    <message>
        <source>(usually {value})</source>
        <translation>(d’ordinaire {value})</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>By ground</source>
        <translation>Par terrain</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>It attacks, and wins</source>
        <translation>Attaque, et gagne</translation>
    </message>
    <message>
        <source>It is attacked, and loses</source>
        <translation>Subit l’attaque, et perd</translation>
    </message>
    <message>
        <source>Help page</source>
        <translation>Page d’aide</translation>
    </message>
    <message numerus="yes">
        <source>%n places mention “{query}”</source>
        <translation>
            <numerusform>%n passage mentionne «&#xa0;{query}&#xa0;»</numerusform>
            <numerusform>%n passages mentionnent «&#xa0;{query}&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>Try fewer words, or other ones. The manual is in English.</source>
        <translation>Essayez moins de mots, ou d’autres. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Dans tous les jeux</translation>
    </message>
    <message>
        <source>Maps and rules of your own</source>
        <translation>Vos propres cartes et règles</translation>
    </message>
    <message>
        <source>For programmers</source>
        <translation>Pour les programmeurs</translation>
    </message>
    <message>
        <source>Help – {game}</source>
        <translation>Aide – {game}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>in-time</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>End turn or step</source>
        <translation>Finir le tour ou l’étape</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Send them along the arrow</source>
        <translation>Les envoyer suivant la flèche</translation>
    </message>
    <message>
        <source>Take the default army</source>
        <translation>Prendre l’armée par défaut</translation>
    </message>
    <message>
        <source>End the muster</source>
        <translation>Finir la mobilisation</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unité sans ordres</numerusform>
            <numerusform>%n unités sans ordres</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend {points} BP</source>
        <translation>Dépenser {points} BP</translation>
    </message>
    <message numerus="yes">
        <source>Fight %n battles</source>
        <translation>
            <numerusform>Livrer %n bataille</numerusform>
            <numerusform>Livrer %n batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Cliquez là où {unit} doit aller, ou appuyez sur Espace pour attendre.</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to stay and make this a supply city.</source>
        <translation>Cliquez là où {unit} doit aller, ou appuyez sur Espace pour rester et faire de cette ville une ville de ravitaillement.</translation>
    </message>
    <message>
        <source>You have bought no units. End the muster without any?</source>
        <translation>Vous n’avez acheté aucune unité. Finir la mobilisation malgré tout&#xa0;?</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Aucune unité n’attend d’ordres.</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>Abandonner cette partie&#xa0;? Vos unités disparaissent et vos villes deviennent neutres.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>An enemy is in {city}. Drive it out, or it may take the city.</source>
        <translation>Un ennemi est dans {city}. Chassez-le, ou il risque de prendre la ville.</translation>
    </message>
    <message>
        <source>{unit} is standing by, with an enemy beside it.</source>
        <translation>{unit} est en veille, avec un ennemi à côté.</translation>
    </message>
    <message>
        <source>{city} has no room for a new unit. Move one out, or reinforce it.</source>
        <translation>{city} n’a pas de place pour une nouvelle unité. Faites-en sortir une, ou renforcez-la.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Invaded</source>
        <translation>Envahie</translation>
    </message>
    <message>
        <source>Near its HQ: never misses</source>
        <translation>Près de son QG&#xa0;: ne rate jamais</translation>
    </message>
    <message>
        <source>Winning as it stands</source>
        <translation>Gagne en l’état</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Aller ici</translation>
    </message>
    <message>
        <source>To shell this hex instead, press [[F]] or Fire at.</source>
        <translation>Pour bombarder plutôt cet hex, appuyez sur [[F]] ou sur Tirer sur.</translation>
    </message>
    <message>
        <source>Fire: {chance}</source>
        <translation>Tirer&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Move and fire: {chance}</source>
        <translation>Avancer et tirer&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>It would hurt nobody.</source>
        <translation>Cela ne toucherait personne.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Elle y est déjà.</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Permuter</translation>
    </message>
    <message>
        <source>Deploy here</source>
        <translation>Déployer ici</translation>
    </message>
    <message>
        <source>It then cannot fire in this step.</source>
        <translation>Elle ne pourra plus tirer à cette étape.</translation>
    </message>
    <message numerus="yes">
        <source>%n targets, for up to {damage} damage</source>
        <translation>
            <numerusform>%n cible, jusqu’à {damage} de dégâts</numerusform>
            <numerusform>%n cibles, jusqu’à {damage} de dégâts</numerusform>
        </translation>
    </message>
    <message>
        <source>It will no longer be dug in.</source>
        <translation>Elle ne sera plus retranchée.</translation>
    </message>
    <message>
        <source>No enemy can hit it there without moving</source>
        <translation>Aucun ennemi ne peut l’y toucher sans bouger</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies can hit it there, for {damage} in all</source>
        <translation>
            <numerusform>%n ennemi peut l’y toucher, pour {damage} en tout</numerusform>
            <numerusform>%n ennemis peuvent l’y toucher, pour {damage} en tout</numerusform>
        </translation>
    </message>
    <message>
        <source>{piece}: {condition}</source>
        <translation>{piece}&#xa0;: {condition}</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Se retrancher</translation>
    </message>
    <message>
        <source>Dig all in</source>
        <translation>Tout retrancher</translation>
    </message>
    <message>
        <source>Default layout</source>
        <translation>Placement type</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>Cible suivante</translation>
    </message>
    <message>
        <source>Fire from where it stands. Artillery may aim at any hex in range.</source>
        <translation>Tirer sans bouger. L’artillerie peut viser tout hex à portée.</translation>
    </message>
    <message>
        <source>Fire at</source>
        <translation>Tirer sur</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Attack with all</source>
        <translation>Tous à l’attaque</translation>
    </message>
    <message>
        <source>Every piece that has yet to act moves, if it may, and fires. The step ends.</source>
        <translation>Chaque pièce qui n’a pas agi se déplace, si elle le peut, et tire. L’étape prend fin.</translation>
    </message>
    <message>
        <source>End the step. Pieces that have not fired lose their shot.</source>
        <translation>Finir l’étape. Les pièces qui n’ont pas tiré perdent leur tir.</translation>
    </message>
    <message>
        <source>End step</source>
        <translation>Finir l’étape</translation>
    </message>
    <message>
        <source>The computer fights the rest of this battle for you.</source>
        <translation>L’ordinateur livre pour vous le reste de cette bataille.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Déléguer</translation>
    </message>
    <message>
        <source>Always hand battles over</source>
        <translation>Toujours déléguer les batailles</translation>
    </message>
    <message>
        <source>Deploy as shown</source>
        <translation>Déployer ainsi</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces can act</source>
        <translation>
            <numerusform>%n pièce peut agir</numerusform>
            <numerusform>%n pièces peuvent agir</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>Feu à volonté</translation>
    </message>
    <message>
        <source>Click a hex or an enemy, or press Space to hold.</source>
        <translation>Cliquez sur un hex ou un ennemi, ou appuyez sur Espace pour tenir.</translation>
    </message>
    <message>
        <source>It has no target in this step.</source>
        <translation>Elle n’a pas de cible à cette étape.</translation>
    </message>
    <message>
        <source>Click where it should fire, or move the cursor and press Enter.</source>
        <translation>Cliquez là où elle doit tirer, ou déplacez le curseur et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>by the smaller share of pieces lost</source>
        <translation>par une plus faible part de pièces perdues</translation>
    </message>
    <message>
        <source>by more pieces in the middle, with losses equal</source>
        <translation>par plus de pièces au centre, à pertes égales</translation>
    </message>
    <message>
        <source>as the defender, all else being level</source>
        <translation>en tant que défenseur, tout le reste étant égal</translation>
    </message>
    <message>
        <source>{player} deploys</source>
        <translation>{player} se déploie</translation>
    </message>
    <message>
        <source>Opening exchange of fire</source>
        <translation>Premier échange de tirs</translation>
    </message>
    <message>
        <source>{player} moves and fires</source>
        <translation>{player} se déplace et tire</translation>
    </message>
    <message>
        <source>{player} returns fire</source>
        <translation>{player} riposte</translation>
    </message>
    <message>
        <source>by destroying every piece</source>
        <translation>en détruisant toutes les pièces</translation>
    </message>
    <message>
        <source>Lost {lost} of {brought}: {percent}%</source>
        <translation>Pertes&#xa0;: {lost} sur {brought}, soit {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, moves {move}</source>
        <translation>{category}, {hits} PV sur {full}, mouvement {move}</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, dug in</source>
        <translation>{category}, {hits} PV sur {full}, en retranchement</translation>
    </message>
    <message>
        <source>costs {cost}</source>
        <translation>coûte {cost}</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>infranchissable</translation>
    </message>
    <message>
        <source>cover −{cover}</source>
        <translation>couvert −{cover}</translation>
    </message>
    <message>
        <source>blocks fire</source>
        <translation>bloque le tir</translation>
    </message>
    <message>
        <source>sees over woods and buildings</source>
        <translation>voit par-dessus bois et bâtiments</translation>
    </message>
    <message>
        <source>{terrain}: {traits}</source>
        <translation>{terrain}&#xa0;: {traits}</translation>
    </message>
    <message>
        <source>{miss}% to miss</source>
        <translation>{miss}&#xa0;% de rater</translation>
    </message>
    <message>
        <source>cannot miss</source>
        <translation>ne peut rater</translation>
    </message>
    <message>
        <source>{damage} to {piece} ({left} left)</source>
        <translation>{damage} à {piece} (reste {left})</translation>
    </message>
    <message>
        <source>destroys {piece}</source>
        <translation>détruit {piece}</translation>
    </message>
    <message>
        <source>friendly {piece}</source>
        <translation>{piece} (votre camp)</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>raté</translation>
    </message>
    <message>
        <source>no harm done</source>
        <translation>aucun dégât</translation>
    </message>
    <message>
        <source>{player}’s {piece}: {effects}.</source>
        <translation>{piece} ({player})&#xa0;: {effects}.</translation>
    </message>
    <message>
        <source>{player} wins</source>
        <translation>{player} l’emporte</translation>
    </message>
    <message>
        <source>The battle at {place}</source>
        <translation>La bataille de {place}</translation>
    </message>
    <message>
        <source>Press Enter to do so.</source>
        <translation>Appuyez sur Entrée pour le faire.</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Le dernier ordre a été annulé.</translation>
    </message>
    <message>
        <source>No battle is being fought.</source>
        <translation>Aucune bataille n’est en cours.</translation>
    </message>
    <message>
        <source>Select one of your pieces first.</source>
        <translation>Sélectionnez d’abord une de vos pièces.</translation>
    </message>
    <message>
        <source>March and fight, from Marathon to an alien landing.</source>
        <translation>Marchez et combattez, de Marathon à l’invasion extraterrestre.</translation>
    </message>
    <message>
        <source>Battles in Time was published by QQP; its manual names no author.</source>
        <translation>Battles in Time a été édité par QQP&#xa0;; son manuel ne cite aucun auteur.</translation>
    </message>
    <message>
        <source>An ancient skirmish against the computer, on a new map.</source>
        <translation>Une escarmouche antique contre l’ordinateur, sur une nouvelle carte.</translation>
    </message>
    <message>
        <source>Small: a quick clash</source>
        <translation>Petite&#xa0;: un choc rapide</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Large: room for four</source>
        <translation>Grande&#xa0;: de la place pour quatre</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Immense</translation>
    </message>
    <message>
        <source>Era</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>BP (0: usual)</source>
        <translation>BP (0&#xa0;: habituel)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Basic and detailed sight</source>
        <translation>Vue sommaire et détaillée</translation>
    </message>
    <message>
        <source>Headquarters’ range</source>
        <translation>Portée des quartiers généraux</translation>
    </message>
    <message>
        <source>It is about to attack, and cannot leave.</source>
        <translation>Elle va attaquer, et ne peut pas partir.</translation>
    </message>
    <message>
        <source>It stops when the enemy is in reach, and leaves the attack to you.</source>
        <translation>Elle s’arrête quand l’ennemi est à portée, et vous laisse décider de l’attaque.</translation>
    </message>
    <message>
        <source>Out of reach this turn.</source>
        <translation>Hors d’atteinte à ce tour.</translation>
    </message>
    <message>
        <source>There is no way there.</source>
        <translation>Aucun chemin n’y mène.</translation>
    </message>
    <message numerus="yes">
        <source>March to {place}: %n turns</source>
        <translation>
            <numerusform>Marcher vers {place}&#xa0;: %n tour</numerusform>
            <numerusform>Marcher vers {place}&#xa0;: %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the {unit} here</source>
        <translation>Placer ici&#xa0;: {unit}</translation>
    </message>
    <message>
        <source>Send the loser here</source>
        <translation>Envoyer le vaincu ici</translation>
    </message>
    <message>
        <source>Muster {unit} here instead</source>
        <translation>Mobiliser plutôt {unit} ici</translation>
    </message>
    <message>
        <source>Move: {cost} of {points} MP</source>
        <translation>Déplacement&#xa0;: {cost} PM sur {points}</translation>
    </message>
    <message>
        <source>This type of unit cannot take a city.</source>
        <translation>Ce type d’unité ne peut pas prendre de ville.</translation>
    </message>
    <message>
        <source>Join the attack</source>
        <translation>Se joindre à l’attaque</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Overrun it, with no battle</source>
        <translation>La submerger, sans bataille</translation>
    </message>
    <message>
        <source>Fought as the turn ends. The odds assume that all advance.</source>
        <translation>Livrée en fin de tour. Les chances supposent que tous avancent.</translation>
    </message>
    <message>
        <source>It takes to the water, and cannot land in the same turn.</source>
        <translation>Elle prend la mer, et ne peut débarquer au même tour.</translation>
    </message>
    <message>
        <source>Each turn it goes where it sees most, out of reach of known enemies.</source>
        <translation>À chaque tour, elle va là où elle voit le plus, hors d’atteinte des ennemis connus.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>It is not on the march.</source>
        <translation>Elle n’est pas en marche.</translation>
    </message>
    <message>
        <source>It has no paused march.</source>
        <translation>Elle n’a pas de marche en pause.</translation>
    </message>
    <message>
        <source>{unit} was wiped out at {place}.</source>
        <translation>{unit}&#xa0;: unité anéantie à {place}.</translation>
    </message>
    <message>
        <source>{unit} was caught at {place}.</source>
        <translation>{unit}&#xa0;: unité capturée à {place}.</translation>
    </message>
    <message>
        <source>{unit} had no retreat from {place}, and is lost.</source>
        <translation>{unit}&#xa0;: aucune retraite possible de {place}, l’unité est perdue.</translation>
    </message>
    <message>
        <source>{unit} has halted: it sighted {enemy}.</source>
        <translation>{unit} fait halte&#xa0;: {enemy} en vue.</translation>
    </message>
    <message>
        <source>{unit} has stopped exploring: it has nowhere safe to go.</source>
        <translation>{unit} cesse d’explorer&#xa0;: aucun endroit sûr où aller.</translation>
    </message>
    <message>
        <source>{unit} has halted: {enemy} holds its goal. It attacks only if told to.</source>
        <translation>{unit} fait halte&#xa0;: {enemy} occupe sa destination. Pas d’attaque sans ordre.</translation>
    </message>
    <message>
        <source>{unit} has halted: there is no way on.</source>
        <translation>{unit} fait halte&#xa0;: la voie est sans issue.</translation>
    </message>
    <message numerus="yes">
        <source>Sighting report: %n enemy units in sight. [[F4]] lists them.</source>
        <translation>
            <numerusform>Rapport d’observation&#xa0;: %n unité ennemie en vue. [[F4]] l’affiche.</numerusform>
            <numerusform>Rapport d’observation&#xa0;: %n unités ennemies en vue. [[F4]] les liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sighted at {place}: {unit}.</source>
        <translation>En vue à {place}&#xa0;: {unit}.</translation>
    </message>
    <message>
        <source>{unit} was reinforced for {price} BP: {pieces}.</source>
        <translation>{unit} a reçu des renforts pour {price} BP&#xa0;: {pieces}.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP.</source>
        <translation>{unit}&#xa0;: unité levée pour {price} BP.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP: {pieces}.</source>
        <translation>{unit}&#xa0;: unité levée pour {price} BP, avec {pieces}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has healed %n hit points.</source>
        <translation>
            <numerusform>{unit} a récupéré %n point de vie.</numerusform>
            <numerusform>{unit} a récupéré %n points de vie.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} has woken: it sighted {enemy}.</source>
        <translation>{unit} se réveille&#xa0;: {enemy} en vue.</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender} at {place}.</source>
        <translation>{attacker} attaque {defender} à {place}.</translation>
    </message>
    <message>
        <source>{winner} won at {place}, losing {lost} of {brought} pieces to {killed} of {met}.</source>
        <translation>{winner} a gagné à {place}. Pièces perdues&#xa0;: {lost} sur {brought}, contre {killed} sur {met}.</translation>
    </message>
    <message>
        <source>{player} fell back to {place}.</source>
        <translation>{player} se replie sur {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{city} will be yours in %n turns.</source>
        <translation>
            <numerusform>{city} sera à vous dans %n tour.</numerusform>
            <numerusform>{city} sera à vous dans %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} will be a supply city in %n turns.</source>
        <translation>
            <numerusform>{city} sera une ville de ravitaillement dans %n tour.</numerusform>
            <numerusform>{city} sera une ville de ravitaillement dans %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} has taken {city}.</source>
        <translation>{player} a pris {city}.</translation>
    </message>
    <message>
        <source>{city} is now a supply city.</source>
        <translation>{city} est désormais une ville de ravitaillement.</translation>
    </message>
    <message>
        <source>{city} has shrunk to {value}: an enemy is near.</source>
        <translation>{city} a décliné à {value}&#xa0;: un ennemi est proche.</translation>
    </message>
    <message>
        <source>Your cities scored {score}, making {total}, and yielded {income} BP.</source>
        <translation>Vos villes ont marqué {score}, soit {total} au total, et rapporté {income} BP.</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>un ennemi</translation>
    </message>
    <message>
        <source>{enemy} at {place}</source>
        <translation>{enemy} à {place}</translation>
    </message>
    <message>
        <source>Buy a unit…</source>
        <translation>Acheter…</translation>
    </message>
    <message>
        <source>Default army</source>
        <translation>Armée par défaut</translation>
    </message>
    <message>
        <source>Spend your buy points on a mixed force, placed for you.</source>
        <translation>Dépenser vos points d’achat en une force mixte, placée pour vous.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation>En veille</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Annuler l’ordre</translation>
    </message>
    <message>
        <source>Reinforce…</source>
        <translation>Renforcer…</translation>
    </message>
    <message>
        <source>Swap pieces…</source>
        <translation>Échanger…</translation>
    </message>
    <message>
        <source>False roster…</source>
        <translation>Faux effectif…</translation>
    </message>
    <message>
        <source>None of your supply cities has room for a new unit.</source>
        <translation>Aucune de vos villes de ravitaillement n’a de place pour une nouvelle unité.</translation>
    </message>
    <message>
        <source>Place the unit: click a marked hex, or move the cursor and press Enter.</source>
        <translation>Placez l’unité&#xa0;: cliquez sur un hex marqué, ou déplacez le curseur et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>You cannot afford another unit.</source>
        <translation>Vous n’avez pas de quoi payer une autre unité.</translation>
    </message>
    <message>
        <source>Click where it should go, or move the cursor and press Enter.</source>
        <translation>Cliquez sur sa destination, ou déplacez le curseur et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>Elle n’a pas d’ordres.</translation>
    </message>
    <message>
        <source>Drag a piece to another shaded hex, or click it and then the hex. A defender that digs in takes no splash, but can move only one hex.</source>
        <translation>Faites glisser une pièce vers un autre hex ombré, ou cliquez sur elle puis sur l’hex. Un défenseur retranché ne subit pas d’éclats, mais ne peut bouger que d’un hex.</translation>
    </message>
    <message>
        <source>The sides take turns to fire one piece each, without moving. Click a flagged enemy.</source>
        <translation>Les camps font tirer une pièce chacun à leur tour, sans bouger. Cliquez sur un ennemi à fanion.</translation>
    </message>
    <message>
        <source>Click a hex to move, or an enemy to close and fire. A flag shows the damage that it would do from here, a disc after a move, and an arrow what it could take. From a dotted hex it has a target.</source>
        <translation>Cliquez sur un hex pour bouger, ou sur un ennemi pour approcher et tirer. Un fanion indique les dégâts infligés d’ici, un disque ceux après déplacement, et une flèche ceux qu’elle risque. D’un hex pointillé, elle a une cible.</translation>
    </message>
    <message>
        <source>Each piece may fire once, without moving. Click a flagged enemy.</source>
        <translation>Chaque pièce peut tirer une fois, sans bouger. Cliquez sur un ennemi à fanion.</translation>
    </message>
    <message>
        <source>Range for</source>
        <translation>Portée pour</translation>
    </message>
    <message>
        <source>{damage} HP</source>
        <translation>{damage} PV</translation>
    </message>
    <message>
        <source>vs {category}</source>
        <translation>contre {category}</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>La bataille est finie</translation>
    </message>
    <message>
        <source>Opening shots: {player}</source>
        <translation>Premiers tirs&#xa0;: {player}</translation>
    </message>
    <message numerus="yes">
        <source>At {place}: %n phases to come</source>
        <translation>
            <numerusform>À {place}&#xa0;: %n phase à venir</numerusform>
            <numerusform>À {place}&#xa0;: %n phases à venir</numerusform>
        </translation>
    </message>
    <message>
        <source>At {place}: phase {phase} of {phases}</source>
        <translation>À {place}&#xa0;: phase {phase} sur {phases}</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>C’est la dernière étape.</translation>
    </message>
    <message>
        <source>Next: {step}.</source>
        <translation>Ensuite&#xa0;: {step}.</translation>
    </message>
    <message>
        <source>{player} is winning {ground}. Losses: {lost} of {brought}, against {killed} of {met}.</source>
        <translation>{player} mène {ground}. Pertes&#xa0;: {lost} sur {brought}, contre {killed} sur {met}.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Your units will be listed here.</source>
        <translation>Vos unités seront listées ici.</translation>
    </message>
    <message>
        <source>{count} of at most {most} units</source>
        <translation>{count} sur {most} unités au plus</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Terminez d’abord la bataille.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>Occupation</translation>
    </message>
    <message>
        <source>The cities will be listed here.</source>
        <translation>Les villes seront listées ici.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Yours score {value} and yield {income} BP a turn</source>
        <translation>Les vôtres marquent {value} et rapportent {income} BP par tour</translation>
    </message>
    <message>
        <source>Sighting report</source>
        <translation>Observations</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Enemy units that you see, or saw lately, will be listed here.</source>
        <translation>Les unités ennemies que vous voyez, ou avez vues récemment, seront listées ici.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Détaillée</translation>
    </message>
    <message>
        <source>Lost on turn {turn}</source>
        <translation>Contact perdu au tour {turn}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>City value</source>
        <translation>Valeur des villes</translation>
    </message>
    <message>
        <source>The scores will be charted here, turn by turn.</source>
        <translation>Les scores seront tracés ici, tour par tour.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Mobilisation</translation>
    </message>
    <message>
        <source>Turn {turn} of {limit}</source>
        <translation>Tour {turn} sur {limit}</translation>
    </message>
    <message>
        <source>Buy points: {points}. Your cities yield {gain} as each turn ends, from turn {first}.</source>
        <translation>Points d’achat&#xa0;: {points}. Vos villes rapportent {gain} à chaque fin de tour, à partir du tour {first}.</translation>
    </message>
    <message>
        <source>{points} BP</source>
        <translation>{points} BP</translation>
    </message>
    <message>
        <source>The score of {player}: {score}, and {value} more a turn from cities</source>
        <translation>Score de {player}&#xa0;: {score}, et {value} de plus par tour grâce aux villes</translation>
    </message>
    <message>
        <source>out</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>Take the default army, or buy units of your own and place them in the outlined area, where you can still move them. Rivals see none of it. Points that you do not spend are kept.</source>
        <translation>Prenez l’armée par défaut, ou achetez vos propres unités et placez-les dans la zone délimitée, où vous pourrez encore les déplacer. Vos rivaux n’en voient rien. Les points non dépensés sont conservés.</translation>
    </message>
    <message>
        <source>The winner chooses where the loser goes. Click one of the dotted hexes, or press a direction key.</source>
        <translation>Le vainqueur choisit où va le vaincu. Cliquez sur un des hex pointillés, ou appuyez sur une touche de direction.</translation>
    </message>
    <message>
        <source>The selected unit and its orders will be shown here.</source>
        <translation>L’unité sélectionnée et ses ordres s’afficheront ici.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>La mobilisation</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any hex to look at it.</source>
        <translation>Cliquez sur une de vos unités pour lui donner des ordres, ou sur un hex pour l’examiner.</translation>
    </message>
    <message>
        <source>Rivals see {pieces}</source>
        <translation>Vos rivaux voient {pieces}</translation>
    </message>
    <message>
        <source>Click the hex again for the other unit there.</source>
        <translation>Recliquez sur l’hex pour l’autre unité qui s’y trouve.</translation>
    </message>
    <message>
        <source>{left} of {full} MP</source>
        <translation>{left} PM sur {full}</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>{player}’s {unit}</source>
        <translation>{unit} ({player})</translation>
    </message>
    <message>
        <source>{count}&#xa0;×&#xa0;{piece}</source>
        <translation>{count}&#xa0;×&#xa0;{piece}</translation>
    </message>
    <message>
        <source>no pieces</source>
        <translation>aucune pièce</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces, the largest {piece}</source>
        <translation>
            <numerusform>%n pièce&#xa0;: {piece}</numerusform>
            <numerusform>%n pièces, la plus grosse&#xa0;: {piece}</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}, last seen on turn {turn}</source>
        <translation>{unit}, dernier contact au tour {turn}</translation>
    </message>
    <message>
        <source>{unit}: {contents}</source>
        <translation>{unit}&#xa0;: {contents}</translation>
    </message>
    <message>
        <source>{terrain}: {cost} MP to enter</source>
        <translation>{terrain}&#xa0;: {cost} PM pour entrer</translation>
    </message>
    <message>
        <source>a city: {cost} MP to enter</source>
        <translation>une ville&#xa0;: {cost} PM pour entrer</translation>
    </message>
    <message>
        <source>{terrain}, with a road: {cost} MP to enter</source>
        <translation>{terrain}, avec route&#xa0;: {cost} PM pour entrer</translation>
    </message>
    <message>
        <source>attacks when the turn ends</source>
        <translation>attaque en fin de tour</translation>
    </message>
    <message>
        <source>marching to {place}</source>
        <translation>en marche vers {place}</translation>
    </message>
    <message numerus="yes">
        <source>marching to {place}: %n waypoints to go</source>
        <translation>
            <numerusform>en marche vers {place}&#xa0;: encore %n étape</numerusform>
            <numerusform>en marche vers {place}&#xa0;: encore %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>en exploration</translation>
    </message>
    <message>
        <source>its march is paused</source>
        <translation>sa marche est en pause</translation>
    </message>
    <message>
        <source>standing by until it sights an enemy</source>
        <translation>en veille jusqu’à voir un ennemi</translation>
    </message>
    <message>
        <source>waiting this turn</source>
        <translation>attend ce tour-ci</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>a bougé</translation>
    </message>
    <message>
        <source>no orders</source>
        <translation>sans ordres</translation>
    </message>
    <message numerus="yes">
        <source>a supply city in %n turns</source>
        <translation>
            <numerusform>ville de ravitaillement dans %n tour</numerusform>
            <numerusform>ville de ravitaillement dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>takes the city as this turn ends</source>
        <translation>prend la ville à la fin de ce tour</translation>
    </message>
    <message numerus="yes">
        <source>takes the city in %n turns, this one included</source>
        <translation>
            <numerusform>prend la ville en %n tour, celui-ci compris</numerusform>
            <numerusform>prend la ville en %n tours, celui-ci compris</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} ({owner}), value {value}</source>
        <translation>{city} ({owner}), valeur {value}</translation>
    </message>
    <message>
        <source>{city} (yours), value {value}</source>
        <translation>{city} (à vous), valeur {value}</translation>
    </message>
    <message>
        <source>the objective</source>
        <translation>l’objectif</translation>
    </message>
    <message>
        <source>a supply city: its owner buys and heals here</source>
        <translation>ville de ravitaillement&#xa0;: son propriétaire y achète et s’y soigne</translation>
    </message>
    <message>
        <source>grows by {gain} a turn, if no enemy is near</source>
        <translation>croît de {gain} par tour, si aucun ennemi n’est proche</translation>
    </message>
    <message>
        <source>shrinks by {loss} a turn: an enemy is near</source>
        <translation>décline de {loss} par tour&#xa0;: un ennemi est proche</translation>
    </message>
    <message>
        <source>yields {bonus} more BP, near your headquarters</source>
        <translation>rapporte {bonus} BP de plus, près de votre quartier général</translation>
    </message>
    <message>
        <source>About {chance}% to win</source>
        <translation>Environ {chance}&#xa0;% de gagner</translation>
    </message>
    <message>
        <source>About {chance}% to win ({least}% to {most}%)</source>
        <translation>Environ {chance}&#xa0;% de gagner (de {least}&#xa0;% à {most}&#xa0;%)</translation>
    </message>
    <message>
        <source>Pieces likely lost: yours {own}, theirs {enemy}</source>
        <translation>Pertes probables en pièces&#xa0;: vous {own}, eux {enemy}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}&#xa0;; {second}</translation>
    </message>
    <message>
        <source>sees {sight} hexes</source>
        <translation>voit à {sight} hex</translation>
    </message>
    <message>
        <source>sees {sight} hexes, {detail} in detail</source>
        <translation>voit à {sight} hex, à {detail} en détail</translation>
    </message>
    <message>
        <source>within {reach} hexes, attacks never miss and cities yield more</source>
        <translation>à {reach} hex ou moins, les attaques ne ratent jamais et les villes rapportent plus</translation>
    </message>
    <message>
        <source>pieces cost {percent}%</source>
        <translation>les pièces coûtent {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>takes cities</source>
        <translation>prend les villes</translation>
    </message>
    <message>
        <source>cannot fight</source>
        <translation>ne peut pas combattre</translation>
    </message>
    <message>
        <source>is never healed or reinforced</source>
        <translation>ne reçoit ni soins ni renforts</translation>
    </message>
    <message>
        <source>shows a false roster until its first battle</source>
        <translation>montre un faux effectif jusqu’à sa première bataille</translation>
    </message>
    <message>
        <source>rivals cannot tell its type</source>
        <translation>les rivaux ignorent son type</translation>
    </message>
    <message>
        <source>misses {percent}% from range {reach}</source>
        <translation>rate à {percent}&#xa0;% dès la portée {reach}</translation>
    </message>
    <message>
        <source>artillery: needs no line of fire, splashes, and moves or fires</source>
        <translation>artillerie&#xa0;: se passe de ligne de tir, fait des éclats, et bouge ou tire</translation>
    </message>
    <message>
        <source>The battle must be finished first.</source>
        <translation>Il faut d’abord terminer la bataille.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Sélectionnez d’abord une de vos unités.</translation>
    </message>
    <message>
        <source>2 / 3 / 4 means 3 damage up to range 2, 2 up to range 3, and 1 up to range 4. Strength is at equal cost.</source>
        <translation>2 / 3 / 4 signifie 3 dégâts jusqu’à la portée 2, 2 jusqu’à la portée 3 et 1 jusqu’à la portée 4. La force s’entend à coût égal.</translation>
    </message>
    <message>
        <source>&amp;Mixed</source>
        <translation>&amp;Mixte</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>{price} of your {points} BP  ·  {count} of {most} pieces  ·  {move} MP a turn</source>
        <translation>{price} de vos {points} BP  ·  {count} sur {most} pièces  ·  {move} PM par tour</translation>
    </message>
    <message>
        <source>Buy a unit</source>
        <translation>Acheter une unité</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>{unit}, {price} BP</source>
        <translation>{unit}, {price} BP</translation>
    </message>
    <message>
        <source>Reinforce {unit}</source>
        <translation>Renforcer {unit}</translation>
    </message>
    <message>
        <source>It holds {pieces}.</source>
        <translation>Elle contient {pieces}.</translation>
    </message>
    <message>
        <source>False roster</source>
        <translation>Faux effectif</translation>
    </message>
    <message>
        <source>Show this</source>
        <translation>Montrer ceci</translation>
    </message>
    <message numerus="yes">
        <source>Rivals will see these %n pieces, at no cost to you</source>
        <translation>
            <numerusform>Vos rivaux verront %n pièce, sans frais pour vous</numerusform>
            <numerusform>Vos rivaux verront ces %n pièces, sans frais pour vous</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add</source>
        <translation>Cliquez pour ajouter</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Strong against</source>
        <translation>Fort contre</translation>
    </message>
    <message>
        <source>Crowds, from afar</source>
        <translation>Les groupes, de loin</translation>
    </message>
    <message>
        <source>{piece}: {hits} of {full} HP</source>
        <translation>{piece}&#xa0;: {hits} PV sur {full}</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Une place vide</translation>
    </message>
    <message>
        <source>Swap pieces</source>
        <translation>Échanger des pièces</translation>
    </message>
    <message>
        <source>Click a piece, or Tab to it and press Space, to send it to the other unit.</source>
        <translation>Cliquez sur une pièce, ou atteignez-la avec Tab et appuyez sur Espace, pour l’envoyer à l’autre unité.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n pieces, {move} MP a turn</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n pièce, {move} PM par tour</numerusform>
            <numerusform>{unit}&#xa0;: %n pièces, {move} PM par tour</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: empty, so it is disbanded</source>
        <translation>{unit}&#xa0;: unité vide, donc dissoute</translation>
    </message>
    <message>
        <source>Load a template</source>
        <translation>Charger un modèle</translation>
    </message>
    <message>
        <source>Name this roster</source>
        <translation>Nommez cet effectif</translation>
    </message>
    <message>
        <source>&amp;Keep as template</source>
        <translation>&amp;Garder comme modèle</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Saved rosters</source>
        <translation>Effectifs enregistrés</translation>
    </message>
    <message>
        <source>Name of the roster</source>
        <translation>Nom de l’effectif</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth has no general who has ever met its like. So the candidates are sent back through time, to learn on the fields where war was learned.</source>
        <translation>Une flotte venue d’une autre étoile approche, et aucun général de la Terre n’a jamais rien affronté de tel. Les candidats sont donc envoyés dans le passé, pour apprendre sur les champs où l’on a appris la guerre.</translation>
    </message>
    <message>
        <source>This is one of your trials. Each turn you score the value of your cities, and the cost of every enemy piece that you destroy. The top score at the turn limit wins.</source>
        <translation>Voici l’une de vos épreuves. À chaque tour, vous marquez la valeur de vos villes et le coût de chaque pièce ennemie détruite. Le meilleur score à la limite de tours l’emporte.</translation>
    </message>
    <message>
        <source>Click a hex to move the selected unit. An Army takes a city by staying in it. Small Armies are quicker.</source>
        <translation>Cliquez sur un hex pour déplacer l’unité sélectionnée. Une Armée prend une ville en y restant. Les petites Armées vont plus vite.</translation>
    </message>
    <message>
        <source>Point at an enemy for an estimate, and click to attack. Battles are fought when you end the turn.</source>
        <translation>Pointez un ennemi pour une estimation, et cliquez pour attaquer. Les batailles se livrent quand vous finissez le tour.</translation>
    </message>
    <message>
        <source>On the field, click a flagged enemy to fire. The side that loses the smaller share of its pieces wins.</source>
        <translation>Sur le champ de bataille, cliquez sur un ennemi à fanion pour tirer. Le camp qui perd la plus faible part de ses pièces gagne.</translation>
    </message>
    <message>
        <source>Muster first: Enter takes the default army, or [[B]] builds your own. Enter again ends the muster.</source>
        <translation>Mobilisez d’abord&#xa0;: Entrée prend l’armée par défaut, [[B]] compose la vôtre. Entrée à nouveau clôt la mobilisation.</translation>
    </message>
    <message>
        <source>[[A]] attacks with every piece, [[O]] hands the battle to the computer, and [[Shift+F1]] lists all the keys.</source>
        <translation>[[A]] attaque avec toutes les pièces, [[O]] délègue la bataille à l’ordinateur, et [[Shift+F1]] liste toutes les touches.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Select your unit or piece; or move, attack or fire there</source>
        <translation>Sélectionner votre unité ou pièce&#xa0;; ou y aller, y attaquer, y tirer</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Look at a hex, a piece’s ranges, or fire from a hex. On your unit: move there</source>
        <translation>Examiner un hex, les portées d’une pièce ou le tir depuis un hex. Sur votre unité&#xa0;: y aller</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Scroll the map. While deploying: move a piece, or swap two</source>
        <translation>Faire défiler la carte. Au déploiement&#xa0;: déplacer une pièce, ou en permuter deux</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Left, Right, Home, PgUp, End, PgDn, or 4 6 7 9 1 3</source>
        <translation>Gauche, Droite, Début, Pg préc., Fin, Pg suiv., ou 4 6 7 9 1 3</translation>
    </message>
    <message>
        <source>Step the unit, or move the cursor. On the field they always move the cursor</source>
        <translation>Avancer l’unité d’un pas, ou déplacer le curseur. Sur le champ de bataille, toujours le curseur</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Act at the cursor, or press the prominent button</source>
        <translation>Agir au curseur, ou actionner le bouton principal</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Let the unit wait, or the piece hold. Any key skips an animation</source>
        <translation>Faire attendre l’unité, ou tenir la pièce. Toute touche passe une animation</translation>
    </message>
    <message>
        <source>White square</source>
        <translation>Carré blanc</translation>
    </message>
    <message>
        <source>A supply city</source>
        <translation>Une ville de ravitaillement</translation>
    </message>
    <message>
        <source>Faded unit</source>
        <translation>Unité estompée</translation>
    </message>
    <message>
        <source>Where an enemy was last seen</source>
        <translation>Là où un ennemi a été vu en dernier</translation>
    </message>
    <message>
        <source>Flag with 3, 2 or 1</source>
        <translation>Fanion marqué 3, 2 ou 1</translation>
    </message>
    <message>
        <source>The damage that your piece would do. Slashed, it may miss</source>
        <translation>Les dégâts que ferait votre pièce. Barré, elle peut rater</translation>
    </message>
    <message>
        <source>Disc with 3, 2 or 1</source>
        <translation>Disque marqué 3, 2 ou 1</translation>
    </message>
    <message>
        <source>The damage that your piece could do after a move. Click to close and fire</source>
        <translation>Les dégâts que pourrait faire votre pièce après déplacement. Cliquez pour approcher et tirer</translation>
    </message>
    <message>
        <source>Arrow with 3, 2 or 1</source>
        <translation>Flèche marquée 3, 2 ou 1</translation>
    </message>
    <message>
        <source>The damage that this enemy could do to your piece</source>
        <translation>Les dégâts que cet ennemi pourrait faire à votre pièce</translation>
    </message>
    <message>
        <source>Time ran out on turn {turn}, and {winner} has the top score.</source>
        <translation>Le temps s’est écoulé au tour {turn}, et {winner} a le meilleur score.</translation>
    </message>
    <message>
        <source>The scores were level on turn {turn}, and {winner} has the richer cities.</source>
        <translation>Les scores étaient à égalité au tour {turn}, et {winner} a les villes les plus riches.</translation>
    </message>
    <message>
        <source>On turn {turn} there was nothing to choose between the sides.</source>
        <translation>Au tour {turn}, rien ne départageait les camps.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} was the last side standing.</source>
        <translation>Au tour {turn}, {winner} était le dernier camp en lice.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} took the objective.</source>
        <translation>Au tour {turn}, {winner} a pris l’objectif.</translation>
    </message>
    <message>
        <source>On turn {turn} the objective was still untaken.</source>
        <translation>Au tour {turn}, l’objectif n’était toujours pas pris.</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batailles gagnées</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destructions</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Votre guerre a pris fin au tour {turn}. Les autres poursuivent le combat.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You have no such piece on the field.</source>
        <translation>Vous n’avez pas cette pièce sur le champ de bataille.</translation>
    </message>
    <message>
        <source>Each piece needs one hex to itself.</source>
        <translation>Chaque pièce a besoin d’un hex pour elle seule.</translation>
    </message>
    <message>
        <source>Pieces deploy on the passable hexes of your shaded zone.</source>
        <translation>Les pièces se déploient sur les hex praticables de votre zone ombrée.</translation>
    </message>
    <message>
        <source>Only the defender can dig in.</source>
        <translation>Seul le défenseur peut se retrancher.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces have yet to be placed.</source>
        <translation>
            <numerusform>Il reste %n pièce à placer.</numerusform>
            <numerusform>Il reste %n pièces à placer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery cannot fire in the step in which it has moved.</source>
        <translation>L’artillerie ne peut pas tirer à l’étape où elle a bougé.</translation>
    </message>
    <message>
        <source>That hex is not on the field.</source>
        <translation>Cet hex n’est pas sur le champ de bataille.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>C’est hors de portée.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>C’est trop près pour l’artillerie.</translation>
    </message>
    <message>
        <source>There is no enemy there.</source>
        <translation>Il n’y a pas d’ennemi à cet endroit.</translation>
    </message>
    <message>
        <source>The line of fire is blocked.</source>
        <translation>La ligne de tir est bloquée.</translation>
    </message>
    <message>
        <source>Pieces only fire in this step.</source>
        <translation>À cette étape, les pièces ne font que tirer.</translation>
    </message>
    <message>
        <source>It has already moved in this step.</source>
        <translation>Elle a déjà bougé à cette étape.</translation>
    </message>
    <message>
        <source>Another piece stands there.</source>
        <translation>Une autre pièce s’y trouve.</translation>
    </message>
    <message>
        <source>A piece that is dug in can move only one hex.</source>
        <translation>Une pièce retranchée ne peut bouger que d’un hex.</translation>
    </message>
    <message>
        <source>It cannot get there in one move.</source>
        <translation>Elle ne peut pas y arriver en un déplacement.</translation>
    </message>
    <message>
        <source>That cannot be done at this stage of the battle.</source>
        <translation>C’est impossible à ce stade de la bataille.</translation>
    </message>
    <message>
        <source>That piece has finished for this step.</source>
        <translation>Cette pièce a fini pour cette étape.</translation>
    </message>
    <message>
        <source>A rough guess: you know only their number and their largest piece.</source>
        <translation>Estimation grossière&#xa0;: vous ne connaissez que leur nombre et leur plus grosse pièce.</translation>
    </message>
    <message>
        <source>From the pieces that they show, which could be a false roster.</source>
        <translation>D’après les pièces qu’ils montrent, qui pourraient être un faux effectif.</translation>
    </message>
    <message>
        <source>From their exact pieces. The field and the dice are yet to be seen.</source>
        <translation>D’après leurs pièces exactes. Restent le terrain et les dés.</translation>
    </message>
    <message>
        <source>scenario.objective: the map has no city called &apos;{name}&apos; for seat 1 to take.</source>
        <translation>scenario.objective&#xa0;: la carte n’a pas de ville nommée «&#xa0;{name}&#xa0;» à prendre pour le joueur 1.</translation>
    </message>
    <message>
        <source>forces.{name}: there is no room for it at {column}, {row}.</source>
        <translation>forces.{name}&#xa0;: il n’y a pas de place en {column}, {row}.</translation>
    </message>
    <message>
        <source>No unit on sale captures, so no city can be taken.</source>
        <translation>Aucune unité en vente ne capture&#xa0;: aucune ville ne peut donc être prise.</translation>
    </message>
    <message>
        <source>No piece is on sale to seat {seat}.</source>
        <translation>Aucune pièce n’est en vente pour le joueur {seat}.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot afford any opening army.</source>
        <translation>Le joueur {seat} ne peut s’offrir aucune armée de départ.</translation>
    </message>
    <message>
        <source>{piece}: it can hit nothing at any range.</source>
        <translation>{piece}&#xa0;: ne peut rien toucher, à aucune portée.</translation>
    </message>
    <message>
        <source>The two fire by turns in the open, averaged over the ranges at which the first can hit.</source>
        <translation>Les deux tirent tour à tour à découvert&#xa0;; moyenne sur les portées où la première peut toucher.</translation>
    </message>
    <message>
        <source>The computer fights six battles on plains, each type attacking in three of them.</source>
        <translation>L’ordinateur livre six batailles en plaine, chaque type attaquant dans trois d’entre elles.</translation>
    </message>
    <message>
        <source>It cannot show a false roster.</source>
        <translation>Elle ne peut pas montrer de faux effectif.</translation>
    </message>
    <message>
        <source>Choose at least one piece.</source>
        <translation>Choisissez au moins une pièce.</translation>
    </message>
    <message>
        <source>No more of your units may stop in that hex.</source>
        <translation>Aucune autre de vos unités ne peut s’arrêter sur cet hex.</translation>
    </message>
    <message>
        <source>Purchases arrive only in your supply cities.</source>
        <translation>Les achats n’arrivent que dans vos villes de ravitaillement.</translation>
    </message>
    <message>
        <source>Nothing can be bought in a city that holds an enemy unit.</source>
        <translation>On ne peut rien acheter dans une ville où se trouve une unité ennemie.</translation>
    </message>
    <message>
        <source>That type of unit is not on sale.</source>
        <translation>Ce type d’unité n’est pas en vente.</translation>
    </message>
    <message numerus="yes">
        <source>A side may have at most %n units.</source>
        <translation>
            <numerusform>Un camp peut avoir au plus %n unité.</numerusform>
            <numerusform>Un camp peut avoir au plus %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least one piece.</source>
        <translation>Il lui faut au moins une pièce.</translation>
    </message>
    <message>
        <source>A unit buys pieces only before it moves, in one of your supply cities.</source>
        <translation>Une unité n’achète des pièces qu’avant de bouger, dans une de vos villes de ravitaillement.</translation>
    </message>
    <message numerus="yes">
        <source>Opening units stand within %n hexes of your cities.</source>
        <translation>
            <numerusform>Les unités de départ se placent à %n hex au plus de vos villes.</numerusform>
            <numerusform>Les unités de départ se placent à %n hex au plus de vos villes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening units stand on land.</source>
        <translation>Les unités de départ se placent à terre.</translation>
    </message>
    <message>
        <source>That hex is too near a rival.</source>
        <translation>Cet hex est trop près d’un rival.</translation>
    </message>
    <message>
        <source>{unit}: its pieces cannot be changed.</source>
        <translation>{unit}&#xa0;: ses pièces ne peuvent pas être changées.</translation>
    </message>
    <message>
        <source>{unit}: it holds no pieces.</source>
        <translation>{unit}&#xa0;: ne contient pas de pièces.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: it holds at most %n pieces.</source>
        <translation>
            <numerusform>{unit}&#xa0;: contient au plus %n pièce.</numerusform>
            <numerusform>{unit}&#xa0;: contient au plus %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>That type of piece is not on sale to you.</source>
        <translation>Ce type de pièce n’est pas en vente pour vous.</translation>
    </message>
    <message>
        <source>It needs a false roster of at least one piece.</source>
        <translation>Il lui faut un faux effectif d’au moins une pièce.</translation>
    </message>
    <message>
        <source>That costs {price} BP, and you have {points}.</source>
        <translation>Cela coûte {price} BP, et vous en avez {points}.</translation>
    </message>
    <message>
        <source>Units move once every side has placed its opening army.</source>
        <translation>Les unités bougent une fois que chaque camp a placé son armée de départ.</translation>
    </message>
    <message>
        <source>It has too few movement points left.</source>
        <translation>Il lui reste trop peu de points de mouvement.</translation>
    </message>
    <message>
        <source>That hex is not on the map.</source>
        <translation>Cet hex n’est pas sur la carte.</translation>
    </message>
    <message>
        <source>A unit that has taken to the water cannot land until next turn.</source>
        <translation>Une unité qui a pris la mer ne peut débarquer qu’au tour suivant.</translation>
    </message>
    <message>
        <source>No unit can step from water into a city.</source>
        <translation>Aucune unité ne peut passer de l’eau à une ville.</translation>
    </message>
    <message>
        <source>A unit with no pieces cannot attack.</source>
        <translation>Une unité sans pièces ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>No attack starts from water or enters it.</source>
        <translation>Aucune attaque ne part de l’eau ni n’y entre.</translation>
    </message>
    <message>
        <source>Entering an enemy&apos;s hex ends a unit&apos;s move.</source>
        <translation>Entrer sur l’hex d’un ennemi clôt le déplacement d’une unité.</translation>
    </message>
    <message>
        <source>A route goes from each hex to a neighbour.</source>
        <translation>Un trajet va de chaque hex à un hex voisin.</translation>
    </message>
    <message>
        <source>A march needs somewhere to go.</source>
        <translation>Une marche a besoin d’une destination.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Vous n’avez pas cette unité.</translation>
    </message>
    <message>
        <source>The muster is over.</source>
        <translation>La mobilisation est terminée.</translation>
    </message>
    <message>
        <source>It keeps the post that the scenario gave it until the muster is over.</source>
        <translation>Elle garde le poste que lui donne le scénario jusqu’à la fin de la mobilisation.</translation>
    </message>
    <message>
        <source>It was unmasked in battle.</source>
        <translation>Elle a été démasquée au combat.</translation>
    </message>
    <message>
        <source>Pieces are swapped between two units in one hex.</source>
        <translation>Les pièces s’échangent entre deux unités d’un même hex.</translation>
    </message>
    <message>
        <source>Pieces are swapped only before either unit has moved.</source>
        <translation>Les pièces ne s’échangent que si aucune des deux unités n’a bougé.</translation>
    </message>
    <message>
        <source>The unit has no such piece.</source>
        <translation>L’unité n’a pas cette pièce.</translation>
    </message>
    <message>
        <source>A retreat is to a neighbouring land hex with room, which no one else holds.</source>
        <translation>Une retraite se fait vers un hex terrestre voisin qui a de la place et que personne d’autre ne tient.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <translation>Antiquité</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Poudre à canon</translation>
    </message>
    <message>
        <source>World war</source>
        <translation>Guerre mondiale</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Alien future</source>
        <translation>Futur extraterrestre</translation>
    </message>
    <message>
        <source>light</source>
        <translation>léger</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>lourd</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>plaines</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>collines</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>river</source>
        <translation>fleuve</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montagnes</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>terrain dégagé</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colline</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>bâtiments</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>ruisseau</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>rocher</translation>
    </message>
</context>
<context>
    <name>in_time</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Buy points</source>
        <translation>Points d’achat</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batailles gagnées</translation>
    </message>
    <message>
        <source>Battles lost</source>
        <translation>Batailles perdues</translation>
    </message>
</context>
<context>
    <name>invasion</name>
    <message>
        <source>Skip: it has nothing useful to do</source>
        <translation>Passer&#xa0;: rien d’utile à faire</translation>
    </message>
    <message>
        <source>The prize is worth the risk</source>
        <translation>L’enjeu vaut le risque</translation>
    </message>
    <message>
        <source>It has little fuel to spare</source>
        <translation>Il lui reste peu de carburant</translation>
    </message>
    <message>
        <source>It is badly damaged</source>
        <translation>L’unité est très endommagée</translation>
    </message>
    <message>
        <source>Rest until repaired</source>
        <translation>Repos jusqu’à réparation</translation>
    </message>
    <message>
        <source>{city} is there to be taken</source>
        <translation>{city} est à prendre</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Décharger</translation>
    </message>
    <message>
        <source>Lie here while the troops land</source>
        <translation>Mouiller ici pendant le débarquement</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>L’unité est vide</translation>
    </message>
    <message>
        <source>Load troops</source>
        <translation>Embarquer des troupes</translation>
    </message>
    <message>
        <source>There is more to see within its reach</source>
        <translation>Il reste à voir à sa portée</translation>
    </message>
    <message>
        <source>Its work lies overseas</source>
        <translation>Sa tâche est outre-mer</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>Embarquer</translation>
    </message>
    <message>
        <source>Nothing within its reach needs doing</source>
        <translation>Rien à faire à sa portée</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Monter la garde</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Ville suivante</translation>
    </message>
    <message>
        <source>Production…</source>
        <translation>Production…</translation>
    </message>
    <message>
        <source>Pass turns until something happens</source>
        <translation>Passer les tours jusqu’au prochain événement</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Capituler…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unité sans ordres</numerusform>
            <numerusform>%n unités sans ordres</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for a new unit</source>
        <translation>Attendre une unité</translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Bouger %n unité, finir le tour</numerusform>
            <numerusform>Bouger %n unités, finir le tour</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, press [[A]] for advice, or Space to skip it.</source>
        <translation>Cliquez là où {unit} doit aller, appuyez sur [[A]] pour un conseil, ou sur Espace pour passer.</translation>
    </message>
    <message>
        <source>The turn is not over: {unit} has stopped with moves left.</source>
        <translation>Le tour n’est pas fini&#xa0;: {unit} a fait halte sans épuiser son mouvement.</translation>
    </message>
    <message>
        <source>If the turn ends now, fuel will run out for {units}.</source>
        <translation>Si le tour finit maintenant, le carburant manquera pour {units}.</translation>
    </message>
    <message>
        <source>Send home</source>
        <translation>Faire rentrer</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Finir quand même</translation>
    </message>
    <message>
        <source>At a shared screen, turns cannot be passed with units on the march.</source>
        <translation>Sur un écran partagé, on ne peut pas passer les tours avec des unités en marche.</translation>
    </message>
    <message>
        <source>Give your units and new cities their orders first.</source>
        <translation>Donnez d’abord leurs ordres à vos unités et à vos nouvelles villes.</translation>
    </message>
    <message>
        <source>{city} has yet to be told what to build.</source>
        <translation>{city} ne sait pas encore quoi produire.</translation>
    </message>
    <message>
        <source>Choose what {city} builds</source>
        <translation>Choisir la production de {city}</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>Abandonner cette partie&#xa0;? Vos unités disparaissent et vos villes deviennent neutres.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Capituler</translation>
    </message>
    <message>
        <source>{unit} is past its point of no return.</source>
        <translation>{unit} a dépassé son point de non-retour.</translation>
    </message>
    <message>
        <source>{unit} must turn for home this turn.</source>
        <translation>{unit} doit faire demi-tour ce tour-ci.</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} est à portée de {enemy}.</translation>
    </message>
    <message>
        <source>−{amount}% as {type}</source>
        <translation>−{amount}&#xa0;% en tant que {type}</translation>
    </message>
    <message>
        <source>−{amount}% against {foe}</source>
        <translation>−{amount}&#xa0;% contre {foe}</translation>
    </message>
    <message>
        <source>−{amount}% for its cargo</source>
        <translation>−{amount}&#xa0;% pour sa cargaison</translation>
    </message>
    <message>
        <source>+{amount} for cover in {terrain}</source>
        <translation>+{amount} pour le couvert ({terrain})</translation>
    </message>
    <message>
        <source>+{amount} for high ground in {terrain}</source>
        <translation>+{amount} pour la hauteur ({terrain})</translation>
    </message>
    <message>
        <source>+{amount} into {target}</source>
        <translation>+{amount} vers {target}</translation>
    </message>
    <message>
        <source>+{amount} dug in</source>
        <translation>+{amount} pour le retranchement</translation>
    </message>
    <message>
        <source>If it is a stack, another may defend, and all fall</source>
        <translation>Si c’est une pile, une autre unité peut défendre, et toutes tombent</translation>
    </message>
    <message>
        <source>A garrison, if there is one, fights in place of the militia</source>
        <translation>La garnison, s’il y en a une, combat à la place de la milice</translation>
    </message>
    <message>
        <source>It defends worse if it has cargo aboard</source>
        <translation>Sa défense est moindre avec une cargaison à bord</translation>
    </message>
    <message>
        <source>It is out of sight, and may have gone</source>
        <translation>La cible est hors de vue, et peut-être partie</translation>
    </message>
    <message>
        <source>Strike at {city}</source>
        <translation>Frapper {city}</translation>
    </message>
    <message>
        <source>It fights the first unit inside, if there is any, and takes nothing</source>
        <translation>Combat la première unité à l’intérieur, s’il y en a une, et ne prend rien</translation>
    </message>
    <message>
        <source>Assault {target}: {percent}% to take it</source>
        <translation>Assaut sur {target}&#xa0;: {percent}&#xa0;% de la prendre</translation>
    </message>
    <message>
        <source>Bombard {target}: {percent}% to win</source>
        <translation>Bombarder {target}&#xa0;: {percent}&#xa0;% de gagner</translation>
    </message>
    <message>
        <source>Attack {target}: {percent}% to win</source>
        <translation>Attaquer {target}&#xa0;: {percent}&#xa0;% de gagner</translation>
    </message>
    <message>
        <source>The winner stays to hold the city, and leaves play</source>
        <translation>Le vainqueur reste tenir la ville, et quitte le jeu</translation>
    </message>
    <message>
        <source>Attack {total}: {parts}</source>
        <translation>Attaque {total}&#xa0;: {parts}</translation>
    </message>
    <message>
        <source>Defence {total}: {parts}</source>
        <translation>Défense {total}&#xa0;: {parts}</translation>
    </message>
    <message>
        <source>{percent}% a round; you must win {needed} before you lose {bearable}</source>
        <translation>{percent}&#xa0;% par assaut&#xa0;; il faut en gagner {needed} avant d’en perdre {bearable}</translation>
    </message>
    <message>
        <source>efficiency {amount}</source>
        <translation>efficacité {amount}</translation>
    </message>
    <message>
        <source>{unit} needs neither fuel nor repair.</source>
        <translation>{unit} n’a besoin ni de carburant ni de réparations.</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Remise en état</translation>
    </message>
    <message>
        <source>Take cities by land, sea and air. The quickest to learn.</source>
        <translation>Prenez des villes par terre, mer et air. Le plus vite appris.</translation>
    </message>
    <message>
        <source>Invasion Force (1996) was made by Tony Belding, with Brannen Hough, Ed Snyder and Lorne LaLiberte.</source>
        <translation>Invasion Force (1996) a été créé par Tony Belding, avec Brannen Hough, Ed Snyder et Lorne LaLiberte.</translation>
    </message>
    <message>
        <source>You against one computer, on a new world of 60 × 40.</source>
        <translation>Vous contre un ordinateur, sur un nouveau monde de 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an hour or two</source>
        <translation>Petite&#xa0;: une heure ou deux</translation>
    </message>
    <message>
        <source>Standard: an evening</source>
        <translation>Standard&#xa0;: une soirée</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Immense</translation>
    </message>
    <message>
        <source>Full: every unit, mines and forts</source>
        <translation>Complet&#xa0;: toutes les unités, mines et forts</translation>
    </message>
    <message>
        <source>Classic: the original’s defaults</source>
        <translation>Classique&#xa0;: les réglages de l’original</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Wraps east to west</source>
        <translation>Boucle d’est en ouest</translation>
    </message>
    <message>
        <source>Wraps both ways</source>
        <translation>Boucle dans les deux sens</translation>
    </message>
    <message>
        <source>Stacking: friends may share a hex</source>
        <translation>Empilement&#xa0;: les unités amies peuvent partager un hex</translation>
    </message>
    <message>
        <source>Units defend the city that they are in</source>
        <translation>Les unités défendent la ville où elles sont</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Land mines</source>
        <translation>Mines terrestres</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <translation>Mines marines</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <translation>Agressivité</translation>
    </message>
    <message>
        <source>Easy: model 4</source>
        <translation>Facile&#xa0;: modèle 4</translation>
    </message>
    <message>
        <source>Normal: model 5</source>
        <translation>Normal&#xa0;: modèle 5</translation>
    </message>
    <message>
        <source>Hard: model 5, deeper</source>
        <translation>Difficile&#xa0;: modèle 5, approfondi</translation>
    </message>
    <message>
        <source>Model 1: infantry</source>
        <translation>Modèle 1&#xa0;: infanterie</translation>
    </message>
    <message>
        <source>Model 2: adds armor</source>
        <translation>Modèle 2&#xa0;: plus les blindés</translation>
    </message>
    <message>
        <source>Model 3: adds aircraft</source>
        <translation>Modèle 3&#xa0;: plus les avions</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Replay the combat report</source>
        <translation>Revoir le rapport de combat</translation>
    </message>
    <message>
        <source>Play it at the start of each turn</source>
        <translation>Le montrer au début de chaque tour</translation>
    </message>
    <message>
        <source>Go to the notice of a new unit</source>
        <translation>Aller à l’avis de nouvelle unité</translation>
    </message>
    <message>
        <source>Notices of new land units</source>
        <translation>Avis de nouvelles unités terrestres</translation>
    </message>
    <message>
        <source>Notices of new aircraft</source>
        <translation>Avis de nouveaux avions</translation>
    </message>
    <message>
        <source>Nobody has attacked you since your last turn.</source>
        <translation>Personne ne vous a attaqué depuis votre dernier tour.</translation>
    </message>
    <message>
        <source>Go next to it</source>
        <translation>Aller à côté</translation>
    </message>
    <message>
        <source>That ends its move</source>
        <translation>Cela clôt son déplacement</translation>
    </message>
    <message>
        <source>Costs {cost} movement points, and it has {points}</source>
        <translation>Coûte {cost} points de mouvement, sur {points} disponibles</translation>
    </message>
    <message numerus="yes">
        <source>Send %n units here</source>
        <translation>
            <numerusform>Envoyer %n unité ici</numerusform>
            <numerusform>Envoyer %n unités ici</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units next to it</source>
        <translation>
            <numerusform>Envoyer %n unité à côté</numerusform>
            <numerusform>Envoyer %n unités à côté</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Patrouiller jusqu’ici et retour</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Rentrer</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} n’a plus rien à explorer à sa portée.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to explore and land.</source>
        <translation>{unit} a trop peu de carburant pour explorer et atterrir.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n hex&#xa0;: arrivée au tour {turn}</numerusform>
            <numerusform>%n hex&#xa0;: arrivée au tour {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives this turn</source>
        <translation>
            <numerusform>%n hex&#xa0;: arrivée ce tour-ci</numerusform>
            <numerusform>%n hex&#xa0;: arrivée ce tour-ci</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on {ship}</source>
        <translation>Se poser sur {ship}</translation>
    </message>
    <message>
        <source>Board {ship}</source>
        <translation>Embarquer sur {ship}</translation>
    </message>
    <message>
        <source>Enter {city}</source>
        <translation>Entrer dans {city}</translation>
    </message>
    <message>
        <source>Move here ({ground})</source>
        <translation>Aller ici ({ground})</translation>
    </message>
    <message>
        <source>Close in, to attack on a later turn</source>
        <translation>Approcher, pour attaquer à un prochain tour</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get in; a failure costs the turn</source>
        <translation>Terrain difficile&#xa0;: {percent}&#xa0;% d’y entrer&#xa0;; un échec coûte le tour</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get there without delay</source>
        <translation>Terrain difficile&#xa0;: {percent}&#xa0;% d’arriver sans retard</translation>
    </message>
    <message>
        <source>An enemy mine lies there: {percent}% that it does damage</source>
        <translation>Une mine ennemie s’y trouve&#xa0;: {percent}&#xa0;% qu’elle fasse des dégâts</translation>
    </message>
    <message>
        <source>It refuels there</source>
        <translation>Y fait le plein</translation>
    </message>
    <message>
        <source>Fuel there: {fuel}, and {hexes} of it gets it home</source>
        <translation>Carburant à l’arrivée&#xa0;: {fuel}, dont {hexes} pour rentrer</translation>
    </message>
    <message>
        <source>{unit} will run out of fuel there and crash.</source>
        <translation>{unit} y tombera en panne sèche et s’écrasera.</translation>
    </message>
    <message>
        <source>{unit} will be past the point of no return, with {fuel} fuel.</source>
        <translation>{unit} aura dépassé le point de non-retour, avec {fuel} de carburant.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on.</source>
        <translation>{unit} fait halte&#xa0;: aucun chemin connu.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} fait halte&#xa0;: la voie est bloquée.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it needs its fuel to get home.</source>
        <translation>{unit} fait halte&#xa0;: il lui faut son carburant pour rentrer.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} attend des ordres&#xa0;: ennemi en vue.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a city.</source>
        <translation>{unit} fait halte&#xa0;: ville découverte.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} fait halte&#xa0;: plus rien à explorer à sa portée.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it can see no more of its area.</source>
        <translation>{unit} fait halte&#xa0;: plus rien à voir dans sa zone.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the unit that it was escorting is gone.</source>
        <translation>{unit} fait halte&#xa0;: l’unité escortée a disparu.</translation>
    </message>
    <message>
        <source>{unit} has woken: its ship is beside an enemy or a city to take.</source>
        <translation>{unit} se réveille&#xa0;: son navire est à côté d’un ennemi ou d’une ville à prendre.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} attend des ordres&#xa0;: impossible de faire ce que sa ville demande aux nouvelles unités.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a mine.</source>
        <translation>{unit} fait halte&#xa0;: mine découverte.</translation>
    </message>
    <message numerus="yes">
        <source>%n attacks on you</source>
        <translation>
            <numerusform>%n attaque subie</numerusform>
            <numerusform>%n attaques subies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units lost</source>
        <translation>
            <numerusform>%n unité perdue</numerusform>
            <numerusform>%n unités perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>{attacks}, and {losses}. [[F7]] replays the report.</source>
        <translation>{attacks}, et {losses}. [[F7]] rejoue le rapport.</translation>
    </message>
    <message>
        <source>no unit lost</source>
        <translation>aucune unité perdue</translation>
    </message>
    <message>
        <source>the militia of {city}</source>
        <translation>la milice de {city}</translation>
    </message>
    <message>
        <source>{attacker} destroyed {defender}.</source>
        <translation>{attacker} a détruit {defender}.</translation>
    </message>
    <message>
        <source>{attacker} attacked {defender}, and was destroyed.</source>
        <translation>{attacker} a attaqué {defender}, et a succombé.</translation>
    </message>
    <message>
        <source>{news} Lost with it: {units}.</source>
        <translation>{news} Autres pertes&#xa0;: {units}.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy {type} at {place}.</source>
        <translation>{unit} attend des ordres&#xa0;: ennemi en vue à {place} ({type}).</translation>
    </message>
    <message>
        <source>You have taken {city}!</source>
        <translation>Vous avez pris {city}&#xa0;!</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} est tombée aux mains de {player}.</translation>
    </message>
    <message>
        <source>{unit} struck at {place}, and found nothing to hit.</source>
        <translation>{unit} a frappé à {place}, sans rien trouver à toucher.</translation>
    </message>
    <message>
        <source>{unit} struck a mine, and was destroyed.</source>
        <translation>{unit} a heurté une mine, et a succombé.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} a heurté une mine, et perdu %n PV.</numerusform>
            <numerusform>{unit} a heurté une mine, et perdu %n PV.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was unharmed.</source>
        <translation>{unit} a déclenché une mine, et en sort indemne.</translation>
    </message>
    <message>
        <source>The enemy mine at {place} has been cleared.</source>
        <translation>La mine ennemie à {place} a été neutralisée.</translation>
    </message>
    <message>
        <source>Your mine at {place} has been cleared.</source>
        <translation>Votre mine à {place} a été neutralisée.</translation>
    </message>
    <message>
        <source>Sighted {enemy} at {place}.</source>
        <translation>En vue à {place}&#xa0;: {enemy}.</translation>
    </message>
    <message>
        <source>Found an enemy mine at {place}.</source>
        <translation>Mine ennemie découverte à {place}.</translation>
    </message>
    <message>
        <source>{city} is held by {player}.</source>
        <translation>{city} est tenue par {player}.</translation>
    </message>
    <message>
        <source>Found the neutral city of {city}.</source>
        <translation>Ville neutre découverte&#xa0;: {city}.</translation>
    </message>
    <message>
        <source>{city} is building {type}.</source>
        <translation>{city} produit&#xa0;: {type}.</translation>
    </message>
    <message>
        <source>{city} has built {unit}.</source>
        <translation>{city} a produit {unit}.</translation>
    </message>
    <message>
        <source>{unit} is ready.</source>
        <translation>{unit} est disponible.</translation>
    </message>
    <message>
        <source>{unit} is whole again.</source>
        <translation>{unit} a retrouvé tous ses PV.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and crashed.</source>
        <translation>{unit}&#xa0;: panne sèche, l’appareil s’est écrasé.</translation>
    </message>
    <message>
        <source>{unit} was short of movement, and did not get in ({ground}).</source>
        <translation>{unit} manquait de mouvement, et n’a pas pu entrer ({ground}).</translation>
    </message>
    <message>
        <source>{unit} has laid a mine.</source>
        <translation>{unit} a posé une mine.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard, and is full.</source>
        <translation>
            <numerusform>{unit} a embarqué %n unité, et n’a plus de place.</numerusform>
            <numerusform>{unit} a embarqué %n unités, et n’a plus de place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard.</source>
        <translation>
            <numerusform>{unit} a embarqué %n unité.</numerusform>
            <numerusform>{unit} a embarqué %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Go to a hex by the quickest known way, however many turns it takes</source>
        <translation>Aller à un hex par le plus court chemin connu, quel que soit le nombre de tours</translation>
    </message>
    <message>
        <source>All go to</source>
        <translation>Tous y aller</translation>
    </message>
    <message>
        <source>Send it to a hex, with those in its stack that have no other orders</source>
        <translation>L’envoyer sur un hex, avec les unités de sa pile qui n’ont pas d’autre ordre</translation>
    </message>
    <message>
        <source>Explore until it meets an enemy or a city to take. Aircraft refuel by themselves</source>
        <translation>Explorer jusqu’à rencontrer un ennemi ou une ville à prendre. Les avions se ravitaillent seuls</translation>
    </message>
    <message>
        <source>All explore</source>
        <translation>Tous explorer</translation>
    </message>
    <message>
        <source>Send it exploring, with those in its stack that have no other orders</source>
        <translation>L’envoyer explorer, avec les unités de sa pile qui n’ont pas d’autre ordre</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouiller</translation>
    </message>
    <message>
        <source>Patrol between here and another hex, until it sees an enemy</source>
        <translation>Patrouiller entre ici et un autre hex, jusqu’à voir un ennemi</translation>
    </message>
    <message>
        <source>Go home: to the nearest city, or for an aircraft the nearest place to land</source>
        <translation>Rentrer&#xa0;: à la ville la plus proche ou, pour un avion, au terrain le plus proche</translation>
    </message>
    <message>
        <source>Go for repair or fuel, and then carry on with its order</source>
        <translation>Aller se réparer ou se ravitailler, puis reprendre son ordre</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Sentinelle</translation>
    </message>
    <message>
        <source>Sentry: ask for no orders until an enemy comes; damaged in a city, until repaired</source>
        <translation>Sentinelle&#xa0;: ne pas demander d’ordres avant l’arrivée d’un ennemi ou, si endommagée en ville, avant réparation</translation>
    </message>
    <message>
        <source>All sentry</source>
        <translation>Tous sentinelle</translation>
    </message>
    <message>
        <source>Put it on sentry, with those in its stack that have no other orders</source>
        <translation>La mettre en sentinelle, avec les unités de sa pile qui n’ont pas d’autre ordre</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Se retrancher</translation>
    </message>
    <message>
        <source>Fortify: dig in for a whole turn, and defend better until it moves</source>
        <translation>Se retrancher&#xa0;: creuser un tour entier, et mieux se défendre jusqu’au prochain déplacement</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Annuler l’ordre</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Load: a ship takes its neighbours aboard each turn until full; others go aboard</source>
        <translation>Charger&#xa0;: un navire embarque ses voisins à chaque tour jusqu’à être plein&#xa0;; les autres unités embarquent</translation>
    </message>
    <message>
        <source>Unload: wake the cargo, to step ashore or take off</source>
        <translation>Décharger&#xa0;: réveiller la cargaison, pour débarquer ou décoller</translation>
    </message>
    <message>
        <source>Lay mine</source>
        <translation>Miner</translation>
    </message>
    <message>
        <source>Lay a mine in this hex, which takes a whole turn</source>
        <translation>Poser une mine sur cet hex, ce qui prend un tour entier</translation>
    </message>
    <message>
        <source>Clear mine</source>
        <translation>Déminer</translation>
    </message>
    <message>
        <source>Clear an enemy mine next to it, which takes a whole turn</source>
        <translation>Neutraliser une mine ennemie voisine, ce qui prend un tour entier</translation>
    </message>
    <message>
        <source>Build airbase</source>
        <translation>Bâtir une base</translation>
    </message>
    <message>
        <source>Turn the unit into an airbase, for good</source>
        <translation>Transformer l’unité en base aérienne, définitivement</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Skip: end its move. An aircraft still burns fuel</source>
        <translation>Passer&#xa0;: finir son déplacement. Un avion consomme quand même</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Wait: send it to the back of the queue</source>
        <translation>Attendre&#xa0;: la renvoyer en fin de file</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Conseiller</translation>
    </message>
    <message>
        <source>Ask the advisor for a move; ask again to carry it out</source>
        <translation>Demander un coup au conseiller&#xa0;; redemander pour le jouer</translation>
    </message>
    <message>
        <source>Cycle stack</source>
        <translation>Unité dessous</translation>
    </message>
    <message>
        <source>Select the next unit in this hex</source>
        <translation>Sélectionner l’unité suivante de cet hex</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>It is alone here, or the rest have other orders.</source>
        <translation>L’unité est seule ici, ou les autres ont d’autres ordres.</translation>
    </message>
    <message>
        <source>No other unit of yours is in this hex.</source>
        <translation>Vous n’avez pas d’autre unité sur cet hex.</translation>
    </message>
    <message>
        <source>{order}: click the hex, or use the direction keys and Enter.</source>
        <translation>{order}&#xa0;: cliquez sur l’hex, ou utilisez les touches de direction et Entrée.</translation>
    </message>
    <message>
        <source>The cargo is awake, but has no move left or nowhere to land.</source>
        <translation>La cargaison est réveillée, mais n’a plus de mouvement ou nulle part où débarquer.</translation>
    </message>
    <message>
        <source>Clear this mine</source>
        <translation>Neutraliser cette mine</translation>
    </message>
    <message>
        <source>Choose the mine to clear.</source>
        <translation>Choisissez la mine à neutraliser.</translation>
    </message>
    <message>
        <source>{unit} burns fuel while it waits, and will not get home.</source>
        <translation>{unit} consomme en attendant, et ne pourra pas rentrer.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Les unités présentes dans la ville seront listées ici.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds.</source>
        <translation>Cliquez sur une de vos villes pour choisir sa production.</translation>
    </message>
    <message>
        <source>port</source>
        <translation>port</translation>
    </message>
    <message>
        <source>inland</source>
        <translation>intérieur</translation>
    </message>
    <message>
        <source>Choose what it builds: click, or press [[P]].</source>
        <translation>Choisissez sa production&#xa0;: cliquez, ou appuyez sur [[P]].</translation>
    </message>
    <message>
        <source>Its governor chooses as the turn ends, unless you do.</source>
        <translation>Son gouverneur choisit en fin de tour, si vous ne le faites pas.</translation>
    </message>
    <message>
        <source>A change starts afresh, and takes {percent}% longer.</source>
        <translation>Un changement repart de zéro, et prend {percent}&#xa0;% de temps en plus.</translation>
    </message>
    <message>
        <source>Mute land units</source>
        <translation>Taire les unités terrestres</translation>
    </message>
    <message>
        <source>Mute aircraft</source>
        <translation>Taire les avions</translation>
    </message>
    <message>
        <source>The ship’s name</source>
        <translation>Le nom du navire</translation>
    </message>
    <message>
        <source>Type a name of your own for the ship.</source>
        <translation>Saisissez un nom de votre choix pour le navire.</translation>
    </message>
    <message>
        <source>Mute these notices</source>
        <translation>Couper ces avis</translation>
    </message>
    <message>
        <source>No notice of a new unit is waiting.</source>
        <translation>Aucun avis de nouvelle unité n’est en attente.</translation>
    </message>
    <message>
        <source>{city} has built {unit}</source>
        <translation>{city} a produit {unit}</translation>
    </message>
    <message>
        <source>Next: {product}. Click to change.</source>
        <translation>Ensuite&#xa0;: {product}. Cliquez pour changer.</translation>
    </message>
    <message>
        <source>Next ({count} more)</source>
        <translation>Suivant (encore {count})</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Muted. The Reports menu turns these notices on again.</source>
        <translation>Avis désactivés. Le menu Rapports permet de les rétablir.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message numerus="yes">
        <source>of %n cities</source>
        <translation>
            <numerusform>sur %n ville</numerusform>
            <numerusform>sur %n villes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>explored</source>
        <translation>exploré</translation>
    </message>
    <message>
        <source>The unit that awaits your orders will be shown here.</source>
        <translation>L’unité qui attend vos ordres s’affichera ici.</translation>
    </message>
    <message>
        <source>Aboard {ship}</source>
        <translation>À bord de {ship}</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>À {city}</translation>
    </message>
    <message>
        <source>{left} of {full} movement points</source>
        <translation>{left} points de mouvement sur {full}</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>PV {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Carburant {left}/{full}</translation>
    </message>
    <message>
        <source>Cargo {left}/{full}</source>
        <translation>Cargaison {left}/{full}</translation>
    </message>
    <message>
        <source>Mines {left}/{full}</source>
        <translation>Mines {left}/{full}</translation>
    </message>
    <message>
        <source>defence +{bonus}</source>
        <translation>défense +{bonus}</translation>
    </message>
    <message>
        <source>slowed by damage</source>
        <translation>ralentie par les dégâts</translation>
    </message>
    <message>
        <source>past its point of no return</source>
        <translation>point de non-retour dépassé</translation>
    </message>
    <message>
        <source>{fuel} fuel to spare</source>
        <translation>{fuel} de carburant en réserve</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} ({player})</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>inexploré</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>your mine</source>
        <translation>votre mine</translation>
    </message>
    <message>
        <source>an enemy mine</source>
        <translation>une mine ennemie</translation>
    </message>
    <message numerus="yes">
        <source>{left} of %n hits</source>
        <translation>
            <numerusform>{left} sur %n PV</numerusform>
            <numerusform>{left} sur %n PV</numerusform>
        </translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>en retranchement</translation>
    </message>
    <message>
        <source>last seen on turn {turn}</source>
        <translation>dernier contact au tour {turn}</translation>
    </message>
    <message>
        <source>a neutral city</source>
        <translation>une ville neutre</translation>
    </message>
    <message>
        <source>held by {player}</source>
        <translation>tenue par {player}</translation>
    </message>
    <message>
        <source>last seen building {type}</source>
        <translation>dernière production vue&#xa0;: {type}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} dans %n tour</numerusform>
            <numerusform>{type} dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>en route vers {place}</translation>
    </message>
    <message>
        <source>on patrol to {place} and back to {start}</source>
        <translation>en patrouille vers {place}, retour à {start}</translation>
    </message>
    <message>
        <source>going home</source>
        <translation>sur le retour</translation>
    </message>
    <message>
        <source>under repair</source>
        <translation>en réparation</translation>
    </message>
    <message>
        <source>aboard, on sentry</source>
        <translation>à bord, en sentinelle</translation>
    </message>
    <message>
        <source>on sentry</source>
        <translation>en sentinelle</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>en chargement</translation>
    </message>
    <message>
        <source>digging in</source>
        <translation>se retranche</translation>
    </message>
    <message numerus="yes">
        <source>building an airbase: %n turns to go</source>
        <translation>
            <numerusform>bâtit une base aérienne&#xa0;: encore %n tour</numerusform>
            <numerusform>bâtit une base aérienne&#xa0;: encore %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>awaiting orders</source>
        <translation>attend des ordres</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>à bord</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>disponible</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>a bougé</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>vitesse {speed}</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n PV</numerusform>
            <numerusform>%n PV</numerusform>
        </translation>
    </message>
    <message>
        <source>damage {damage}</source>
        <translation>dégâts {damage}</translation>
    </message>
    <message>
        <source>range {range}</source>
        <translation>portée {range}</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender}</source>
        <translation>{attacker} attaque {defender}</translation>
    </message>
    <message>
        <source>Its chance: {percent}%</source>
        <translation>Ses chances&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Survey mode</source>
        <translation>Mode observation</translation>
    </message>
    <message>
        <source>Survey: Enter selects, [[P]] builds, [[M]] goes here, [[G]] leaves.</source>
        <translation>Observation&#xa0;: Entrée sélectionne, [[P]] produit, [[M]] va ici, [[G]] quitte.</translation>
    </message>
    <message>
        <source>Your advisor’s move: Enter or [[A]] carries it out, and Esc declines.</source>
        <translation>Le coup de votre conseiller : Entrée ou [[A]] l’exécute, Échap le refuse.</translation>
    </message>
    <message>
        <source>Lose the aircraft?</source>
        <translation>Perdre l’avion&#xa0;?</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Le faire quand même</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>et {count} de plus</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Sélectionnez d’abord une de vos unités.</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Sélectionnez d’abord une de vos villes.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Your units will be listed here, in the order in which they are offered.</source>
        <translation>Vos unités seront listées ici, dans l’ordre où elles vous sont proposées.</translation>
    </message>
    <message numerus="yes">
        <source>%n units. Click one to select it.</source>
        <translation>
            <numerusform>%n unité. Cliquez dessus pour la sélectionner.</numerusform>
            <numerusform>%n unités. Cliquez sur l’une d’elles pour la sélectionner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building</source>
        <translation>En production</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Ready on turn</source>
        <translation>Prête au tour</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Unités présentes</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>You hold no city.</source>
        <translation>Vous ne tenez aucune ville.</translation>
    </message>
    <message>
        <source>Click a city to change what it builds.</source>
        <translation>Cliquez sur une ville pour changer sa production.</translation>
    </message>
    <message>
        <source>War report</source>
        <translation>Rapport de guerre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Soonest, in turns</source>
        <translation>Au plus tôt (tours)</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Enemy killed</source>
        <translation>Ennemis détruits</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>You hold {held} of {all} cities, and have explored {percent}% of the world.</source>
        <translation>Vous tenez {held} des {all} villes, et avez exploré {percent}&#xa0;% du monde.</translation>
    </message>
    <message>
        <source>Combat report</source>
        <translation>Rapport de combat</translation>
    </message>
    <message>
        <source>{actual} won, {expected} expected</source>
        <translation>victoires&#xa0;: {actual}, attendues&#xa0;: {expected}</translation>
    </message>
    <message>
        <source>Attacker’s odds</source>
        <translation>Chances de l’attaquant</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Défaite</translation>
    </message>
    <message numerus="yes">
        <source>{result}; %n more fell</source>
        <translation>
            <numerusform>{result}&#xa0;; %n autre perte</numerusform>
            <numerusform>{result}&#xa0;; %n autres pertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Port at {place}</source>
        <translation>Port à {place}</translation>
    </message>
    <message>
        <source>Inland at {place}</source>
        <translation>Dans les terres, à {place}</translation>
    </message>
    <message>
        <source>The treaty lasted as long as the ink took to dry. You have one city, its factories, and a chart that ends at the town gates. Somewhere over the water, a rival is unrolling one just like it.</source>
        <translation>Le traité a duré le temps que l’encre sèche. Vous avez une ville, ses usines, et une carte qui s’arrête à ses portes. Quelque part au-delà des flots, un rival déroule la même.</translation>
    </message>
    <message>
        <source>There is no money to count and nothing to research. Cities build units, units take cities, and the last side standing wins.</source>
        <translation>Pas d’argent à compter, pas de recherche. Les villes produisent des unités, les unités prennent des villes, et le dernier camp en lice gagne.</translation>
    </message>
    <message>
        <source>Choose what your city builds. Infantry is quickest, and takes cities.</source>
        <translation>Choisissez la production de votre ville. L’infanterie est la plus vite prête, et prend les villes.</translation>
    </message>
    <message>
        <source>Click where the blinking unit should go. Move onto a city or an enemy to attack; hover for odds.</source>
        <translation>Cliquez là où doit aller l’unité qui clignote. Allez sur une ville ou un ennemi pour attaquer&#xa0;; survolez pour voir vos chances.</translation>
    </message>
    <message>
        <source>To cross the sea, build a transport in a port. [[L]] loads it, and [[U]] unloads it.</source>
        <translation>Pour traverser la mer, construisez un transport dans un port. [[L]] le charge, et [[U]] le décharge.</translation>
    </message>
    <message>
        <source>The gold button always says what is next. [[A]] asks the advisor for a move, and [[Shift+F1]] lists the keys.</source>
        <translation>Le bouton doré indique toujours la suite. [[A]] demande un coup au conseiller, et [[Shift+F1]] liste les touches.</translation>
    </message>
    <message>
        <source>Click a hex</source>
        <translation>Clic sur un hex</translation>
    </message>
    <message>
        <source>Step or go there, or attack</source>
        <translation>Y faire un pas, y aller ou attaquer</translation>
    </message>
    <message>
        <source>Click your own unit or city</source>
        <translation>Clic sur votre unité ou ville</translation>
    </message>
    <message>
        <source>Select it; again, the next in the stack. Next door, board or land</source>
        <translation>La sélectionner&#xa0;; à nouveau, la suivante de la pile. Juste à côté, embarquer ou atterrir</translation>
    </message>
    <message>
        <source>Right-click your own</source>
        <translation>Clic droit sur les vôtres</translation>
    </message>
    <message>
        <source>Move into that hex</source>
        <translation>Entrer sur cet hex</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Clic droit ailleurs</translation>
    </message>
    <message>
        <source>Inspect the hex</source>
        <translation>Examiner l’hex</translation>
    </message>
    <message>
        <source>7 9 4 6 1 3, or T Y F H V B</source>
        <translation>7 9 4 6 1 3, ou T Y F H V B</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Faire un pas, ou déplacer le curseur</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Glisser, ou Ctrl+flèches</translation>
    </message>
    <message>
        <source>Move the view; the wheel zooms</source>
        <translation>Déplacer la vue&#xa0;; la molette zoome</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Confirm the cursor’s hex, or press the gold button</source>
        <translation>Valider l’hex du curseur, ou actionner le bouton doré</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Contour blanc</translation>
    </message>
    <message>
        <source>Where the unit can get to this turn</source>
        <translation>Là où l’unité peut aller ce tour-ci</translation>
    </message>
    <message>
        <source>Shift-click a hex</source>
        <translation>Maj+clic sur un hex</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Gold dashes</source>
        <translation>Tirets dorés</translation>
    </message>
    <message>
        <source>An aircraft’s point of no return</source>
        <translation>Le point de non-retour d’un avion</translation>
    </message>
    <message>
        <source>Red dashes</source>
        <translation>Tirets rouges</translation>
    </message>
    <message>
        <source>As far as its fuel goes</source>
        <translation>La limite de son carburant</translation>
    </message>
    <message>
        <source>Red hex</source>
        <translation>Hex rouge</translation>
    </message>
    <message>
        <source>An enemy mine</source>
        <translation>Une mine ennemie</translation>
    </message>
    <message>
        <source>Pennant</source>
        <translation>Fanion</translation>
    </message>
    <message>
        <source>A city’s rally point</source>
        <translation>Le point de ralliement d’une ville</translation>
    </message>
    <message>
        <source>Cream number</source>
        <translation>Nombre crème</translation>
    </message>
    <message>
        <source>Units in a stack</source>
        <translation>Unités d’une pile</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Nombre noir</translation>
    </message>
    <message>
        <source>Hits left, or an aircraft’s fuel</source>
        <translation>PV restants, ou carburant d’un avion</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Nombre bleu</translation>
    </message>
    <message>
        <source>Units aboard, or in the city</source>
        <translation>Unités à bord, ou dans la ville</translation>
    </message>
    <message>
        <source>Faded counter</source>
        <translation>Pion estompé</translation>
    </message>
    <message>
        <source>An enemy where it was last seen</source>
        <translation>Un ennemi, là où il a été vu en dernier</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Unités produites</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Détruites</translation>
    </message>
    <message>
        <source>On turn {turn} the war goes on.</source>
        <translation>Au tour {turn}, la guerre continue.</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Votre guerre a pris fin au tour {turn}. Les autres poursuivent le combat.</translation>
    </message>
    <message>
        <source>By turn {turn} nobody was left to fight.</source>
        <translation>Au tour {turn}, il ne restait personne pour combattre.</translation>
    </message>
    <message>
        <source>On turn {turn} the guns fell silent. {winner} is the last side standing.</source>
        <translation>Au tour {turn}, les canons se sont tus. {winner} est le dernier camp en lice.</translation>
    </message>
    <message>
        <source>turn {turn} (retooling +{delay})</source>
        <translation>tour {turn} (reconversion +{delay})</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>tour {turn}</translation>
    </message>
    <message>
        <source>{type} could not do that as things stand</source>
        <translation>{type}&#xa0;: impossible en l’état</translation>
    </message>
    <message>
        <source>Nothing that a city builds can capture, so no city can be taken.</source>
        <translation>Rien de ce que produit une ville ne capture&#xa0;: aucune ville ne peut donc être prise.</translation>
    </message>
    <message>
        <source>No ship carries troops, so the sea cannot be crossed.</source>
        <translation>Aucun navire ne porte de troupes&#xa0;: la mer est donc infranchissable.</translation>
    </message>
    <message>
        <source>{type} can enter no terrain, so it can never leave its city.</source>
        <translation>{type} ne peut entrer sur aucun terrain, et ne quittera donc jamais sa ville.</translation>
    </message>
    <message>
        <source>One fight to the death between whole units, with no bonus from the ground.</source>
        <translation>Un combat à mort entre unités intactes, sans bonus de terrain.</translation>
    </message>
    <message>
        <source>Forces of equal cost meet one against one until either is gone. The row&apos;s type attacks.</source>
        <translation>Des forces de coût égal s’affrontent un contre un jusqu’à l’élimination de l’une. Le type de la ligne attaque.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Vous n’avez pas cette unité.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>Vous n’avez pas cette ville.</translation>
    </message>
    <message>
        <source>No governor has that aim in this game.</source>
        <translation>Aucun gouverneur n’a cet objectif dans ce jeu.</translation>
    </message>
    <message>
        <source>No city builds that.</source>
        <translation>Aucune ville ne produit cela.</translation>
    </message>
    <message>
        <source>{type} is switched off in this game.</source>
        <translation>{type}&#xa0;: ce type est désactivé dans cette partie.</translation>
    </message>
    <message>
        <source>{city} is no port, and cannot build ships.</source>
        <translation>{city} n’est pas un port, et ne peut pas construire de navires.</translation>
    </message>
    <message>
        <source>{unit} cannot attack a city.</source>
        <translation>{unit} ne peut pas attaquer une ville.</translation>
    </message>
    <message>
        <source>{unit} cannot attack aircraft.</source>
        <translation>{unit} ne peut pas attaquer les avions.</translation>
    </message>
    <message>
        <source>{unit} can attack only a hex that it could enter.</source>
        <translation>{unit} ne peut attaquer qu’un hex qui lui est accessible.</translation>
    </message>
    <message>
        <source>{unit} has no mines left. Any of your cities restocks it.</source>
        <translation>{unit} n’a plus de mines. Toutes vos villes peuvent lui en fournir.</translation>
    </message>
    <message>
        <source>No mine can be laid in a city.</source>
        <translation>On ne peut pas poser de mine dans une ville.</translation>
    </message>
    <message>
        <source>This hex is mined already.</source>
        <translation>Cet hex est déjà miné.</translation>
    </message>
    <message>
        <source>{unit} has no enemy mine beside it that it can clear.</source>
        <translation>{unit} n’a aucune mine ennemie voisine à neutraliser.</translation>
    </message>
    <message>
        <source>{unit} cannot handle mines.</source>
        <translation>{unit} ne sait pas manier les mines.</translation>
    </message>
    <message>
        <source>Such mines are switched off in this game.</source>
        <translation>Ces mines sont désactivées dans cette partie.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} doit d’abord débarquer.</translation>
    </message>
    <message>
        <source>That takes a whole turn, and {unit} has begun this one.</source>
        <translation>Cela prend un tour entier, et {unit} a entamé celui-ci.</translation>
    </message>
    <message>
        <source>One of your units is in the way, and stacking is off.</source>
        <translation>Une de vos unités barre le passage, et l’empilement est désactivé.</translation>
    </message>
    <message>
        <source>{city} is no port.</source>
        <translation>{city} n’est pas un port.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {terrain}.</source>
        <translation>{unit} ne peut pas entrer sur ce terrain&#xa0;: {terrain}.</translation>
    </message>
    <message>
        <source>{unit} takes no orders.</source>
        <translation>{unit} ne prend pas d’ordres.</translation>
    </message>
    <message>
        <source>An aircraft must land before it stands sentry.</source>
        <translation>Un avion doit atterrir avant de monter la garde.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} n’est pas en marche.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} y est déjà.</translation>
    </message>
    <message>
        <source>That is {hexes} hexes away, and {unit} would run out of its {fuel} fuel.</source>
        <translation>C’est à {hexes} hex, et {unit} épuiserait ses {fuel} de carburant.</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} ne connaît aucun chemin pour y aller.</translation>
    </message>
    <message>
        <source>A patrol needs two different hexes of the map.</source>
        <translation>Une patrouille exige deux hex différents de la carte.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to get there and land.</source>
        <translation>{unit} a trop peu de carburant pour y aller et atterrir.</translation>
    </message>
    <message>
        <source>{unit} knows no way home.</source>
        <translation>{unit} ne connaît aucun chemin pour rentrer.</translation>
    </message>
    <message>
        <source>{unit} is at home already.</source>
        <translation>{unit} est déjà à bon port.</translation>
    </message>
    <message>
        <source>{unit} carries nothing.</source>
        <translation>{unit} ne transporte rien.</translation>
    </message>
    <message>
        <source>{unit} is full.</source>
        <translation>{unit} n’a plus de place.</translation>
    </message>
    <message>
        <source>{unit} cannot move.</source>
        <translation>{unit} ne peut pas bouger.</translation>
    </message>
    <message>
        <source>{unit} has no movement left this turn.</source>
        <translation>{unit} n’a plus de mouvement à ce tour.</translation>
    </message>
    <message>
        <source>A step goes to one of the six hexes round the unit.</source>
        <translation>Un pas mène à l’un des six hex autour de l’unité.</translation>
    </message>
    <message>
        <source>{carrier} has no room for {unit}.</source>
        <translation>{carrier} n’a pas de place pour {unit}.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} ne peut pas transporter {unit}.</translation>
    </message>
    <message>
        <source>There is nothing to board in this hex.</source>
        <translation>Il n’y a rien où embarquer sur cet hex.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} est déjà à bord.</translation>
    </message>
    <message>
        <source>{unit} has nothing aboard.</source>
        <translation>{unit} n’a rien à bord.</translation>
    </message>
    <message>
        <source>{unit} cannot dig in.</source>
        <translation>{unit} ne peut pas se retrancher.</translation>
    </message>
    <message>
        <source>Fortification is switched off in this game.</source>
        <translation>La fortification est désactivée dans cette partie.</translation>
    </message>
    <message>
        <source>Troops dig in only on land, outside a city.</source>
        <translation>Les troupes ne se retranchent qu’à terre, hors des villes.</translation>
    </message>
    <message>
        <source>{unit} cannot build an airbase.</source>
        <translation>{unit} ne peut pas bâtir de base aérienne.</translation>
    </message>
    <message>
        <source>A city needs no airbase: aircraft land there already.</source>
        <translation>Une ville n’a pas besoin de base aérienne&#xa0;: les avions s’y posent déjà.</translation>
    </message>
    <message>
        <source>No airbase can be built on {terrain}.</source>
        <translation>Impossible de bâtir une base aérienne sur ce terrain&#xa0;: {terrain}.</translation>
    </message>
    <message>
        <source>A hex has room for only one airbase.</source>
        <translation>Un hex ne peut accueillir qu’une base aérienne.</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>plaines</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>désert</translation>
    </message>
    <message>
        <source>the forbidden zone</source>
        <translation>zone interdite</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>broussailles</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>jungle</translation>
    </message>
    <message>
        <source>rugged ground</source>
        <translation>rocaille</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>collines</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montagnes</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>pics</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>shallows</source>
        <translation>hauts-fonds</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océan</translation>
    </message>
    <message>
        <source>the depths</source>
        <translation>abysses</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>{number}th {type}</source>
        <translation>{type} nº&#xa0;{number}</translation>
    </message>
    <message>
        <source>{number}st {type}</source>
        <translation>{type} nº&#xa0;{number}</translation>
    </message>
    <message>
        <source>{number}nd {type}</source>
        <translation>{type} nº&#xa0;{number}</translation>
    </message>
    <message>
        <source>{number}rd {type}</source>
        <translation>{type} nº&#xa0;{number}</translation>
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
        <translation>D’autres personnes jouent encore cette partie, et vous en apprendriez les secrets.</translation>
    </message>
    <message>
        <source>The game is over here. Go back to an earlier move.</source>
        <translation>La partie est terminée à ce point. Revenez à un coup antérieur.</translation>
    </message>
    <message>
        <source>No person can play this side. Look as another.</source>
        <translation>Aucun humain ne peut jouer ce camp. Changez de point de vue.</translation>
    </message>
    <message>
        <source>This side is out by now. Go back to an earlier move.</source>
        <translation>Ce camp est déjà hors jeu. Revenez à un coup antérieur.</translation>
    </message>
    <message>
        <source>A game could not be played: {cause}</source>
        <translation>Une partie n’a pas pu être jouée&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The log cannot be read: {reason}.</source>
        <translation>Impossible de lire le journal&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The log diverges at command {number} of {all}, in turn {turn}: {cause}</source>
        <translation>Le journal diverge à la commande {number} sur {all}, au tour {turn}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The log plays to its end, in turn {turn}, but the game differs in: {parts}.</source>
        <translation>Le journal se rejoue jusqu’au bout, au tour {turn}, mais la partie diffère par&#xa0;: {parts}.</translation>
    </message>
    <message>
        <source>This game still has secrets to keep. Open it, and replay your own side.</source>
        <translation>Cette partie a encore des secrets à garder. Ouvrez-la, et revoyez votre propre camp.</translation>
    </message>
    <message>
        <source>The replay stops in turn {turn}, where the log parts from the game.</source>
        <translation>La rediffusion s’arrête au tour {turn}, où le journal s’écarte de la partie.</translation>
    </message>
    <message>
        <source>The log plays to its end, but does not lead to the saved game.</source>
        <translation>Le journal se rejoue jusqu’au bout, mais ne mène pas à la sauvegarde.</translation>
    </message>
</context>
<context>
    <name>mail</name>
    <message>
        <source>Your letters are written there. If the others share that folder with you, there is nothing to send, and you are told when a letter comes.</source>
        <translation>Vos lettres y sont écrites. Si les autres partagent ce dossier avec vous, il n’y a rien à envoyer, et l’arrivée d’une lettre vous est signalée.</translation>
    </message>
    <message>
        <source>&amp;Fight battles by hand (each takes dozens of letters)</source>
        <translation>&amp;Livrer les batailles à la main (des dizaines de lettres chacune)</translation>
    </message>
    <message>
        <source>The folder for letters</source>
        <translation>Le dossier des lettres</translation>
    </message>
    <message>
        <source>Play by mail</source>
        <translation>Jouer par courrier</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>&amp;Vous jouez</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Choisir…</translation>
    </message>
    <message>
        <source>Folder for letters</source>
        <translation>Dossier des lettres</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>I am {player}</source>
        <translation>Je suis {player}</translation>
    </message>
    <message>
        <source>Choose a folder that exists, and that you can write in.</source>
        <translation>Choisissez un dossier qui existe, et où vous pouvez écrire.</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter un mot</translation>
    </message>
    <message>
        <source>It goes into the letter, for everyone to read:</source>
        <translation>Il est joint à la lettre, et tous pourront le lire&#xa0;:</translation>
    </message>
    <message>
        <source>{fault}.

{cause}

Nothing has been changed.</source>
        <translation>{fault}.

{cause}

Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Each person plays on their own computer. When your turn ends, rexqt writes a letter: one file, which you send to the next player.</source>
        <translation>Chacun joue sur son propre ordinateur. À la fin de votre tour, rexqt écrit une lettre&#xa0;: un fichier, que vous envoyez au joueur suivant.</translation>
    </message>
    <message>
        <source>A letter has come in another game: {file}</source>
        <translation>Une lettre est arrivée pour une autre partie&#xa0;: {file}</translation>
    </message>
    <message>
        <source>It is not the letter that this game awaits, but belongs to {game}.</source>
        <translation>Ce n’est pas la lettre qu’attend cette partie&#xa0;: elle appartient à {game}.</translation>
    </message>
    <message>
        <source>This is no letter, but a later copy of your game from another computer.</source>
        <translation>Ce n’est pas une lettre, mais une copie plus récente de votre partie, venue d’un autre ordinateur.</translation>
    </message>
    <message>
        <source>A copy from elsewhere</source>
        <translation>Une copie venue d’ailleurs</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game is new to this computer.</source>
        <translation>Ce fichier est pour {player}, dans {game}. Cette partie est nouvelle sur cet ordinateur.</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game has been played elsewhere, so there is no copy here to show that its earlier turns are unchanged.</source>
        <translation>Ce fichier est pour {player}, dans {game}. Cette partie a été jouée ailleurs&#xa0;: aucune copie ici ne prouve que ses tours précédents sont inchangés.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>A letter is &amp;waiting: {game}, turn {turn}</source>
        <translation>Une lettre vous &amp;attend&#xa0;: {game}, tour {turn}</translation>
    </message>
    <message>
        <source>Open the game as it stands</source>
        <translation>Ouvrir la partie en l’état</translation>
    </message>
    <message>
        <source>a game of {game} ({people})</source>
        <translation>une partie de {game} ({people})</translation>
    </message>
    <message>
        <source>{player}, turn {turn}: {text}</source>
        <translation>{player}, tour {turn}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Notes go with your letter, to everyone.</source>
        <translation>Les mots partent avec votre lettre, pour tout le monde.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Write a note, and press Enter</source>
        <translation>Écrivez un mot, et appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Ma&amp;il</source>
        <translation>&amp;Courrier</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Autre dossier…</translation>
    </message>
    <message>
        <source>Play on at one screen…</source>
        <translation>Continuer sur un seul écran…</translation>
    </message>
    <message>
        <source>Everyone will take their turns at this computer, so each must give their password. It becomes a game of its own, and the one by mail stays as it was last saved.</source>
        <translation>Tout le monde jouera sur cet ordinateur : chacun doit donc donner son mot de passe. Cela devient une partie distincte, et celle par courrier reste telle qu’elle a été enregistrée.</translation>
    </message>
    <message>
        <source>Letters…</source>
        <translation>Lettres…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Écrire un mot</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>No letter was written</source>
        <translation>Aucune lettre n’a été écrite</translation>
    </message>
    <message>
        <source>Your turn is safe. Only its file is missing.</source>
        <translation>Votre tour est à l’abri. Seul son fichier manque.</translation>
    </message>
    <message>
        <source>The letter was not written</source>
        <translation>La lettre n’a pas été écrite</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who is out, and need not answer.</source>
        <translation>Envoyez «&#xa0;{file}&#xa0;» à {player}, qui est hors jeu et n’a pas à répondre.</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who plays next.</source>
        <translation>Envoyez «&#xa0;{file}&#xa0;» à {player}, qui joue ensuite.</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who has yet to see the end.</source>
        <translation>Envoyez «&#xa0;{file}&#xa0;» à {player}, qui n’a pas encore vu la fin.</translation>
    </message>
    <message>
        <source>Folder: {folder}
If you share it, there is nothing to send.</source>
        <translation>Dossier&#xa0;: {folder}
Si vous le partagez, il n’y a rien à envoyer.</translation>
    </message>
    <message>
        <source>Your letter is ready</source>
        <translation>Votre lettre est prête</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter un mot…</translation>
    </message>
    <message>
        <source>It is your turn</source>
        <translation>C’est à vous de jouer</translation>
    </message>
    <message>
        <source>When you end it, a letter is written in {folder}</source>
        <translation>À la fin de votre tour, une lettre est écrite dans {folder}</translation>
    </message>
    <message>
        <source>No letter is owed.</source>
        <translation>Aucune lettre n’est due.</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Vous êtes hors jeu</translation>
    </message>
    <message>
        <source>There is nothing to send. A last letter will show you how it ends.</source>
        <translation>Il n’y a rien à envoyer. Une dernière lettre vous montrera la fin.</translation>
    </message>
    <message>
        <source>“{file}” is there, but is not whole. It may still be arriving.</source>
        <translation>«&#xa0;{file}&#xa0;» est là, mais incomplet. Il est peut-être encore en cours d’arrivée.</translation>
    </message>
    <message>
        <source>When a letter comes, drop it on this window, or put it in the folder.</source>
        <translation>Quand une lettre arrive, déposez-la sur cette fenêtre, ou mettez-la dans le dossier.</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A new game by mail</source>
        <translation>Une nouvelle partie par courrier</translation>
    </message>
    <message>
        <source>Letter {number}, from {player}</source>
        <translation>Lettre {number}, de {player}</translation>
    </message>
    <message>
        <source>{player} writes: “{text}”</source>
        <translation>{player} écrit&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>The Notes panel has earlier notes too.</source>
        <translation>Le panneau Mots contient aussi les précédents.</translation>
    </message>
    <message>
        <source>The game has been changed in the game editor.</source>
        <translation>La partie a été modifiée dans l’éditeur de parties.</translation>
    </message>
    <message>
        <source>This letter is unverified. {why}</source>
        <translation>Cette lettre n’est pas vérifiée. {why}</translation>
    </message>
    <message numerus="yes">
        <source>Verified by playing %n commands again.</source>
        <translation>
            <numerusform>Vérifiée en rejouant %n commande.</numerusform>
            <numerusform>Vérifiée en rejouant %n commandes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}, for {player}.</source>
        <translation>Tour {turn}, pour {player}.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Montrer mon camp</translation>
    </message>
    <message>
        <source>“{file}” is in the folder.</source>
        <translation>«&#xa0;{file}&#xa0;» est dans le dossier.</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>Une lettre est arrivée</translation>
    </message>
    <message>
        <source>The folder was not changed</source>
        <translation>Le dossier n’a pas été changé</translation>
    </message>
    <message>
        <source>The note will go with your letter.</source>
        <translation>Le mot partira avec votre lettre.</translation>
    </message>
    <message>
        <source>Play at one screen</source>
        <translation>Jouer sur un seul écran</translation>
    </message>
    <message>
        <source>The note is in the letter.</source>
        <translation>Le mot est dans la lettre.</translation>
    </message>
    <message>
        <source>It is not your turn until the next letter comes. See the Mail menu.</source>
        <translation>Ce n’est pas à vous de jouer avant la prochaine lettre. Voyez le menu Courrier.</translation>
    </message>
    <message>
        <source>See to the last letters first.</source>
        <translation>Occupez-vous d’abord des dernières lettres.</translation>
    </message>
    <message>
        <source>Play by &amp;mail</source>
        <translation>Jouer par &amp;courrier</translation>
    </message>
    <message>
        <source>Each person plays on their own computer.</source>
        <translation>Chacun joue sur son propre ordinateur.</translation>
    </message>
    <message>
        <source>Play on by mail…</source>
        <translation>Continuer par courrier…</translation>
    </message>
    <message>
        <source>It holds some other game.</source>
        <translation>Il contient une autre partie.</translation>
    </message>
    <message>
        <source>An old letter</source>
        <translation>Une ancienne lettre</translation>
    </message>
    <message>
        <source>A letter that you have opened before</source>
        <translation>Une lettre que vous avez déjà ouverte</translation>
    </message>
    <message>
        <source>An altered letter</source>
        <translation>Une lettre altérée</translation>
    </message>
    <message>
        <source>Somebody else’s letter</source>
        <translation>La lettre de quelqu’un d’autre</translation>
    </message>
    <message>
        <source>A letter of another game</source>
        <translation>Une lettre d’une autre partie</translation>
    </message>
    <message>
        <source>An old copy of a game by mail</source>
        <translation>Une ancienne copie d’une partie par courrier</translation>
    </message>
    <message>
        <source>It does not follow from your own copy. {how}</source>
        <translation>Elle ne fait pas suite à votre copie. {how}</translation>
    </message>
    <message>
        <source>This game is played by mail already.</source>
        <translation>Cette partie se joue déjà par courrier.</translation>
    </message>
    <message>
        <source>A game by mail needs two people or more.</source>
        <translation>Une partie par courrier exige au moins deux humains.</translation>
    </message>
    <message>
        <source>A bot of your own cannot play by mail: the others could not run it.</source>
        <translation>Votre propre bot ne peut pas jouer par courrier&#xa0;: les autres ne pourraient pas l’exécuter.</translation>
    </message>
    <message>
        <source>This turn has been sent already, from another window.</source>
        <translation>Ce tour a déjà été envoyé, depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>It was played in rexqt {theirs}, and this is {ours}.</source>
        <translation>Elle a été jouée dans rexqt {theirs}, et ceci est la version {ours}.</translation>
    </message>
    <message>
        <source>The turns from before it went by mail do not replay in this version.</source>
        <translation>Les tours antérieurs au jeu par courrier ne se rejouent pas dans cette version.</translation>
    </message>
    <message>
        <source>It bears the mark of one of your games, but began as another.</source>
        <translation>Elle porte la marque d’une de vos parties, mais en était une autre au départ.</translation>
    </message>
    <message>
        <source>Its players are not the same.</source>
        <translation>Ses joueurs ne sont pas les mêmes.</translation>
    </message>
    <message>
        <source>This file is for {player}, and on this computer you play {you}.</source>
        <translation>Ce fichier est pour {player}, et sur cet ordinateur vous jouez {you}.</translation>
    </message>
    <message>
        <source>This copy is from turn {turn}, and the game has gone on since.</source>
        <translation>Cette copie date du tour {turn}, et la partie a continué depuis.</translation>
    </message>
    <message>
        <source>Letter {number} has come before, and this one differs. Was it played twice?</source>
        <translation>La lettre {number} est déjà arrivée, et celle-ci diffère. A-t-elle été jouée deux fois&#xa0;?</translation>
    </message>
    <message>
        <source>You have opened letter {number} already.</source>
        <translation>Vous avez déjà ouvert la lettre {number}.</translation>
    </message>
    <message>
        <source>This is letter {number}, and the game has reached letter {latest}.</source>
        <translation>C’est la lettre {number}, et la partie en est à la lettre {latest}.</translation>
    </message>
    <message>
        <source>Its earlier turns are not those that were played.</source>
        <translation>Ses tours précédents ne sont pas ceux qui ont été joués.</translation>
    </message>
    <message>
        <source>Its battles are not fought as was agreed.</source>
        <translation>Ses batailles ne sont pas livrées comme convenu.</translation>
    </message>
    <message>
        <source>It no longer says that the game was edited.</source>
        <translation>Elle n’indique plus que la partie a été modifiée.</translation>
    </message>
    <message>
        <source>Your password is not the one that you set.</source>
        <translation>Votre mot de passe n’est pas celui que vous avez défini.</translation>
    </message>
    <message>
        <source>It holds a turn of yours that was not played on this computer.</source>
        <translation>Elle contient un de vos tours qui n’a pas été joué sur cet ordinateur.</translation>
    </message>
    <message>
        <source>It is not addressed to the player whose turn it is.</source>
        <translation>Elle n’est pas adressée au joueur dont c’est le tour.</translation>
    </message>
    <message>
        <source>Somebody has given orders for your side.</source>
        <translation>Quelqu’un a donné des ordres pour votre camp.</translation>
    </message>
    <message>
        <source>Its commands cannot be played again.</source>
        <translation>Ses commandes ne peuvent pas être rejouées.</translation>
    </message>
    <message>
        <source>Its commands do not lead to the position that it holds.</source>
        <translation>Ses commandes ne mènent pas à la position qu’elle contient.</translation>
    </message>
    <message>
        <source>Its rules are not the same.</source>
        <translation>Ses règles ne sont pas les mêmes.</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Miss</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>Nearest enemies: {list}</source>
        <translation>Ennemis les plus proches&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Nearest cities: {list}</source>
        <translation>Villes les plus proches&#xa0;: {list}</translation>
    </message>
    <message>
        <source>{what} ({distance} {direction})</source>
        <translation>{what} ({distance} {direction})</translation>
    </message>
    <message>
        <source>{directions}: {what}</source>
        <translation>{directions}&#xa0;: {what}</translation>
    </message>
    <message>
        <source>This is the edge of the map</source>
        <translation>C’est le bord de la carte</translation>
    </message>
    <message>
        <source>All round: {what}</source>
        <translation>Tout autour&#xa0;: {what}</translation>
    </message>
</context>
<context>
    <name>map_editor</name>
    <message>
        <source>Radius </source>
        <translation>Rayon </translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Rayon du pinceau</translation>
    </message>
    <message>
        <source>From the middle tile to the rim: 1 paints one tile, and 3 paints five across.</source>
        <translation>De la case centrale au bord&#xa0;: 1 peint une case, et 3 en peint cinq de large.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>{width} × {height} tiles</source>
        <translation>{width} × {height} cases</translation>
    </message>
    <message>
        <source>Nearest starts: {list}</source>
        <translation>Départs les plus proches&#xa0;: {list}</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Checking the map…</source>
        <translation>Vérification de la carte…</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>fairness {score:.2f}</source>
        <translation>équité {score:.2f}</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}.</source>
        <translation>Pertes, faute de terrain&#xa0;: {things}.</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}. Later starts move up a seat.</source>
        <translation>Pertes, faute de terrain&#xa0;: {things}. Les départs suivants remontent d’une place.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Name and description</source>
        <translation>Nom et description</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Description</translation>
    </message>
    <message>
        <source>&amp;Credit</source>
        <translation>&amp;Crédits</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>New Game shows these beside the map.</source>
        <translation>Nouvelle partie les affiche à côté de la carte.</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>&amp;Propriétaire</translation>
    </message>
    <message>
        <source>The game names a city that has no name.</source>
        <translation>Le jeu nomme lui-même une ville sans nom.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Place {seat}</translation>
    </message>
    <message>
        <source>Sprinkle cities</source>
        <translation>Semer des villes</translation>
    </message>
    <message>
        <source>&amp;Inland cities</source>
        <translation>Villes &amp;intérieures</translation>
    </message>
    <message>
        <source>&amp;Ports</source>
        <translation>&amp;Ports</translation>
    </message>
    <message>
        <source>&amp;Coastal cities</source>
        <translation>Villes &amp;côtières</translation>
    </message>
    <message>
        <source>Sprinkle</source>
        <translation>Semer</translation>
    </message>
    <message>
        <source>They are added at random, clear of those that are there.</source>
        <translation>Elles sont ajoutées au hasard, à l’écart de celles qui existent.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>{step}, losing {things}</source>
        <translation>{step}, avec perte de {things}</translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n ville</numerusform>
            <numerusform>%n villes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n starts</source>
        <translation>
            <numerusform>%n départ</numerusform>
            <numerusform>%n départs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deposits or ways</source>
        <translation>
            <numerusform>%n gisement ou voie</numerusform>
            <numerusform>%n gisements ou voies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stretches of road</source>
        <translation>
            <numerusform>%n tronçon de route</numerusform>
            <numerusform>%n tronçons de route</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regions</source>
        <translation>
            <numerusform>%n région</numerusform>
            <numerusform>%n régions</numerusform>
        </translation>
    </message>
    <message>
        <source>{counts} ({names})</source>
        <translation>{counts} ({names})</translation>
    </message>
    <message>
        <source>Start {seat}</source>
        <translation>Départ {seat}</translation>
    </message>
    <message>
        <source>the city at {column}, {row}</source>
        <translation>la ville en {column}, {row}</translation>
    </message>
    <message>
        <source>Region {seat}</source>
        <translation>Région {seat}</translation>
    </message>
    <message>
        <source>HQ {seat}</source>
        <translation>QG {seat}</translation>
    </message>
    <message>
        <source>Every seat has its start. Drag one to move it.</source>
        <translation>Chaque place a son départ. Faites-en glisser un pour le déplacer.</translation>
    </message>
    <message>
        <source>There is a city here already.</source>
        <translation>Il y a déjà une ville ici.</translation>
    </message>
    <message>
        <source>Maps and saved games (*{map} *{save});;All files (*)</source>
        <translation>Cartes et sauvegardes (*{map} *{save});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exporté sous {file}.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Save the changes to {map}?</source>
        <translation>Enregistrer les modifications de {map}&#xa0;?</translation>
    </message>
    <message>
        <source>An editor stopped before {map} ({width} × {height}) was saved.</source>
        <translation>Un éditeur s’est arrêté avant l’enregistrement de {map} ({width} × {height}).</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Terrain</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Size and wrap</source>
        <translation>Taille et bouclage</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Rows and columns to add at each edge. A negative number crops.</source>
        <translation>Lignes et colonnes à ajouter à chaque bord. Un nombre négatif rogne.</translation>
    </message>
    <message>
        <source>New &amp;ground</source>
        <translation>Nouveau &amp;terrain</translation>
    </message>
    <message>
        <source>It will be {width} × {height}. This removes {things}.</source>
        <translation>Elle fera {width} × {height}. Cela supprime {things}.</translation>
    </message>
    <message>
        <source>It will be {width} × {height}, with all that stands on it.</source>
        <translation>Elle fera {width} × {height}, avec tout ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>The selected rows &amp;become</source>
        <translation>Les lignes sélectionnées &amp;deviennent</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>The picture is grey, so it is read as heights, from {lowest} to {highest}. Lighter is higher.</source>
        <translation>L’image est grise, et se lit donc comme des altitudes, de {lowest} à {highest}. Plus c’est clair, plus c’est haut.</translation>
    </message>
    <message>
        <source>&amp;Sea level</source>
        <translation>Niveau de la &amp;mer</translation>
    </message>
    <message>
        <source>&amp;Mountain line</source>
        <translation>&amp;Seuil des montagnes</translation>
    </message>
    <message>
        <source>{terrain} {share:.0%}</source>
        <translation>{terrain} {share:.0%}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>Importer {file}</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>&amp;Garder les proportions</translation>
    </message>
    <message>
        <source>Show the &amp;original</source>
        <translation>Montrer l’&amp;original</translation>
    </message>
    <message>
        <source>Si&amp;ze in tiles</source>
        <translation>&amp;Taille en cases</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Maps and pictures ({patterns});;All files (*)</source>
        <translation>Cartes et images ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Painted picture, with cities (*.png *.bmp)</source>
        <translation>Image peinte, avec les villes (*.png *.bmp)</translation>
    </message>
    <message>
        <source>It cannot be imported</source>
        <translation>Importation impossible</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Comment la carte a été lue</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The map was not exported</source>
        <translation>La carte n’a pas été exportée</translation>
    </message>
    <message>
        <source>The open map keeps all of it.</source>
        <translation>La carte ouverte conserve tout.</translation>
    </message>
    <message>
        <source>Export only the terrain?</source>
        <translation>N’exporter que le terrain&#xa0;?</translation>
    </message>
    <message>
        <source>Export the terrain</source>
        <translation>Exporter le terrain</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Start from a bundled map</source>
        <translation>Partir d’une carte fournie</translation>
    </message>
    <message>
        <source>Rules for checks and playtests</source>
        <translation>Règles des vérifications et des essais</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>Pe&amp;indre</translation>
    </message>
    <message>
        <source>Maps that you open or save appear here</source>
        <translation>Les cartes que vous ouvrez ou enregistrez apparaissent ici</translation>
    </message>
    <message>
        <source>About {ink}</source>
        <translation>À propos de&#xa0;: {ink}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Règles (*.toml *.csv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose rules</source>
        <translation>Choisir des règles</translation>
    </message>
    <message>
        <source>These rules cannot be used</source>
        <translation>Ces règles sont inutilisables</translation>
    </message>
    <message>
        <source>{game} has no regions.</source>
        <translation>{game} n’a pas de régions.</translation>
    </message>
    <message>
        <source>{game} has no such tool.</source>
        <translation>{game} n’a pas cet outil.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouveau…</translation>
    </message>
    <message>
        <source>Generate a random map…</source>
        <translation>Générer une carte aléatoire…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Edit a saved game…</source>
        <translation>Modifier une sauvegarde…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Fill the selection</source>
        <translation>Remplir la sélection</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Retourner de gauche à droite</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Retourner de haut en bas</translation>
    </message>
    <message>
        <source>Change the city…</source>
        <translation>Modifier la ville…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Annuler, ou tout désélectionner</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>{tool}. {guide}</source>
        <translation>{tool}. {guide}</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pinceau plus grand</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pinceau plus petit</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Remplir rectangles et ellipses</translation>
    </message>
    <message>
        <source>Paint with terrain {number}</source>
        <translation>Peindre avec le terrain {number}</translation>
    </message>
    <message>
        <source>Paint with feature {number}</source>
        <translation>Peindre avec l’aménagement {number}</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Symétrie</translation>
    </message>
    <message>
        <source>Next symmetry</source>
        <translation>Symétrie suivante</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>Found two cities first.</source>
        <translation>Fondez d’abord deux villes.</translation>
    </message>
    <message>
        <source>Name and description…</source>
        <translation>Nom et description…</translation>
    </message>
    <message>
        <source>Size and wrap…</source>
        <translation>Taille et bouclage…</translation>
    </message>
    <message>
        <source>Clear to the chosen terrain</source>
        <translation>Tout remplacer par le terrain choisi</translation>
    </message>
    <message>
        <source>Sprinkle cities…</source>
        <translation>Semer des villes…</translation>
    </message>
    <message>
        <source>Connect cities</source>
        <translation>Relier les villes</translation>
    </message>
    <message>
        <source>Lay roads between the cities</source>
        <translation>Tracer des routes entre les villes</translation>
    </message>
    <message>
        <source>Play this map now, against the computer</source>
        <translation>Jouer cette carte maintenant, contre l’ordinateur</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Draw a region first.</source>
        <translation>Tracez d’abord une région.</translation>
    </message>
    <message>
        <source>Playtest from the regions</source>
        <translation>Essayer à partir des régions</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Numéros de ligne et de colonne</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Retour à la carte</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Rétablir la disposition</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Clic ou glisser</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Utiliser l’outil</translation>
    </message>
    <message>
        <source>Shift+click or Shift+drag</source>
        <translation>Maj+clic ou Maj+glisser</translation>
    </message>
    <message>
        <source>Paint a new map’s ground, lift the chosen feature, or delete a city</source>
        <translation>Peindre le terrain d’une carte vierge, ôter l’aménagement choisi, ou supprimer une ville</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Pick up a tile’s ink, or cancel a drag</source>
        <translation>Prélever l’encre d’une case, ou annuler un glissement</translation>
    </message>
    <message>
        <source>Middle drag, Ctrl+drag or Ctrl+arrows</source>
        <translation>Glisser du bouton du milieu, Ctrl+glisser ou Ctrl+flèches</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor; five tiles with Alt</source>
        <translation>Déplacer le curseur&#xa0;; de cinq cases avec Alt</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Click at the cursor, or mark a corner</source>
        <translation>Cliquer au curseur, ou marquer un coin</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Maj+flèches</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Glisser, jusqu’au relâchement de Maj</translation>
    </message>
    <message>
        <source>Space or middle click</source>
        <translation>Espace ou clic du milieu</translation>
    </message>
    <message>
        <source>Show or hide the palette</source>
        <translation>Afficher ou masquer la palette</translation>
    </message>
    <message>
        <source>It can lie on: {terrains}.</source>
        <translation>Peut se trouver sur&#xa0;: {terrains}.</translation>
    </message>
    <message>
        <source>It can lie on any terrain.</source>
        <translation>Peut se trouver sur tout terrain.</translation>
    </message>
    <message>
        <source>It can lie on any terrain but: {terrains}.</source>
        <translation>Peut se trouver sur tout terrain sauf&#xa0;: {terrains}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The places on the map are listed here.</source>
        <translation>Les lieux de la carte sont listés ici.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Earlier seat</source>
        <translation>Place précédente</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>Start {seat}: {name}</source>
        <translation>Départ {seat}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{name} (seat {seat})</source>
        <translation>{name} (place {seat})</translation>
    </message>
    <message>
        <source>Reorder the seats</source>
        <translation>Réordonner les places</translation>
    </message>
    <message>
        <source>Remove a region</source>
        <translation>Retirer une région</translation>
    </message>
    <message>
        <source>Remove a city</source>
        <translation>Retirer une ville</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>No problems. Any that arise are listed here.</source>
        <translation>Aucun problème. Ceux qui surviennent sont listés ici.</translation>
    </message>
    <message>
        <source>Blocks play: {problem}</source>
        <translation>Empêche de jouer&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>Place starts, and they are compared here.</source>
        <translation>Placez des départs, et ils seront comparés ici.</translation>
    </message>
    <message>
        <source>{score:.2f} ({shares})</source>
        <translation>{score:.2f} ({shares})</translation>
    </message>
    <message>
        <source>No score until it has starts and cities</source>
        <translation>Pas de score sans départs ni villes</translation>
    </message>
    <message>
        <source>0.00: a start has too few cities in reach</source>
        <translation>0,00&#xa0;: un départ a trop peu de villes à portée</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Each terrain’s share appears here.</source>
        <translation>La part de chaque terrain s’affiche ici.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>This copy of unsaved work is damaged.</source>
        <translation>Cette copie du travail non enregistré est endommagée.</translation>
    </message>
    <message>
        <source>A side must be from 1 to {most} tiles; this is {width} × {height}.</source>
        <translation>Un côté doit faire de 1 à {most} cases&#xa0;; ici, {width} × {height}.</translation>
    </message>
    <message>
        <source>This game’s maps are at least {width} × {height}.</source>
        <translation>Les cartes de ce jeu font au moins {width} × {height}.</translation>
    </message>
    <message>
        <source>Hexes wrap north-south only with an even number of rows.</source>
        <translation>Les hexagones ne bouclent du nord au sud qu’avec un nombre pair de lignes.</translation>
    </message>
    <message>
        <source>Cities founded: {count}.</source>
        <translation>Villes fondées&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cities founded: {count} of {wanted}. There is no fit ground for more.</source>
        <translation>Villes fondées&#xa0;: {count} sur {wanted}. Il n’y a pas de terrain convenable pour les autres.</translation>
    </message>
    <message>
        <source>No road was laid: the cities are joined already, or lie out of reach.</source>
        <translation>Aucune route n’a été tracée&#xa0;: les villes sont déjà reliées, ou hors d’atteinte.</translation>
    </message>
    <message>
        <source>Tiles of road laid: {count}.</source>
        <translation>Cases de route tracées&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Aucune symétrie</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Mirror four ways</source>
        <translation>Miroir quadruple</translation>
    </message>
    <message>
        <source>Rotate by halves</source>
        <translation>Rotation par moitiés</translation>
    </message>
    <message>
        <source>Rotate by thirds</source>
        <translation>Rotation par tiers</translation>
    </message>
    <message>
        <source>Rotate by quarters</source>
        <translation>Rotation par quarts</translation>
    </message>
    <message>
        <source>Rotate by sixths</source>
        <translation>Rotation par sixièmes</translation>
    </message>
    <message>
        <source>{tool}: {ink}</source>
        <translation>{tool}&#xa0;: {ink}</translation>
    </message>
    <message>
        <source>{tool}: {ink} removed</source>
        <translation>{tool}&#xa0;: retrait ({ink})</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to remove. [ and ] set the radius; a right-click picks up ink.</source>
        <translation>Faites glisser pour peindre, ou avec Maj pour retirer. [ et ] règlent le rayon&#xa0;; un clic droit prélève l’encre.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to remove cities, roads and all else that stands on the ground.</source>
        <translation>Faites glisser pour retirer villes, routes et tout ce qui se trouve sur le terrain.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Esc cancels.</source>
        <translation>Faites glisser d’un bout à l’autre. Échap annule.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. [[O]] switches between outline and filled.</source>
        <translation>Faites glisser d’un coin à l’autre. [[O]] alterne entre contour et plein.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Click to fill all the joined tiles of one terrain.</source>
        <translation>Cliquez pour remplir toutes les cases contiguës d’un même terrain.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a tile to paint with what it holds. A right-click does so too.</source>
        <translation>Cliquez sur une case pour peindre avec son contenu. Un clic droit fait de même.</translation>
    </message>
    <message>
        <source>{width} × {height}</source>
        <translation>{width} × {height}</translation>
    </message>
    <message>
        <source>Click to found a city. Click one to change it, drag it to move it, Shift+click to remove it.</source>
        <translation>Cliquez pour fonder une ville. Cliquez sur une ville pour la modifier, faites-la glisser pour la déplacer, Maj+clic pour la retirer.</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Déplacer une ville</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Click land or a city to give the next seat its start. Drag one to move it.</source>
        <translation>Cliquez sur la terre ou une ville pour donner son départ à la place suivante. Faites glisser un départ pour le déplacer.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Drag out a seat’s region, or drag a corner of one. Click a city in it to make it the HQ.</source>
        <translation>Tracez la région d’une place, ou faites glisser un de ses coins. Cliquez sur une de ses villes pour en faire le QG.</translation>
    </message>
    <message>
        <source>Every seat has its region. Reshape one, or remove it in Places.</source>
        <translation>Chaque place a sa région. Modifiez-en une, ou retirez-la dans Lieux.</translation>
    </message>
    <message>
        <source>An HQ is a city inside a region.</source>
        <translation>Un QG est une ville située dans une région.</translation>
    </message>
    <message>
        <source>Choose an HQ</source>
        <translation>Choisir un QG</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Drag a rectangle to copy, cut, fill or flip, and drag that to move it.</source>
        <translation>Tracez un rectangle à copier, couper, remplir ou retourner, et faites-le glisser pour le déplacer.</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Click to lay the copy down. [[X]] and [[Y]] flip it, and Esc puts it away.</source>
        <translation>Cliquez pour poser la copie. [[X]] et [[Y]] la retournent, et Échap la range.</translation>
    </message>
    <message>
        <source>Select part of the map first.</source>
        <translation>Sélectionnez d’abord une partie de la carte.</translation>
    </message>
    <message>
        <source>Copy part of a map first.</source>
        <translation>Copiez d’abord une partie d’une carte.</translation>
    </message>
    <message>
        <source>Fill the selection: {ink}</source>
        <translation>Remplir la sélection&#xa0;: {ink}</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Équité</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Clear to {ink}</source>
        <translation>Tout remplacer par&#xa0;: {ink}</translation>
    </message>
    <message>
        <source>Name a city</source>
        <translation>Nommer une ville</translation>
    </message>
    <message>
        <source>Change a city</source>
        <translation>Modifier une ville</translation>
    </message>
    <message>
        <source>Point at a city, and press [[F2]].</source>
        <translation>Pointez une ville, et appuyez sur [[F2]].</translation>
    </message>
    <message>
        <source>The map cannot be played yet</source>
        <translation>La carte n’est pas encore jouable</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>La partie s’ouvre dans sa propre fenêtre.</translation>
    </message>
    <message>
        <source>{map} – {game} – Map editor {version}</source>
        <translation>{map} – {game} – Éditeur de cartes {version}</translation>
    </message>
</context>
<context>
    <name>map_generator</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>recipe.{key} is not a setting that the generator offers.</source>
        <translation>recipe.{key} n’est pas un réglage proposé par le générateur.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Monde</translation>
    </message>
    <message>
        <source>&amp;Terrain shares</source>
        <translation>Parts de &amp;terrain</translation>
    </message>
    <message>
        <source>The outline of the land.</source>
        <translation>Le contour des terres.</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Préréglage</translation>
    </message>
    <message>
        <source>The same settings and seed always give the same map.</source>
        <translation>Les mêmes réglages et la même graine donnent toujours la même carte.</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Columns and rows of tiles.</source>
        <translation>Colonnes et lignes de cases.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Tai&amp;lle</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>The share of the map that is land. Auto leaves it to the preset.</source>
        <translation>La part de terre de la carte. Auto s’en remet au préréglage.</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>T&amp;erres</translation>
    </message>
    <message>
        <source>From smooth coasts and level ground to crags, bays and islets.</source>
        <translation>Des côtes lisses et des sols plats aux falaises, baies et îlots.</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>&amp;Relief</translation>
    </message>
    <message>
        <source>From dry to wet: more lakes, swamps and forests.</source>
        <translation>Du sec à l’humide&#xa0;: plus de lacs, de marais et de forêts.</translation>
    </message>
    <message>
        <source>&amp;Climate</source>
        <translation>Cl&amp;imat</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Colonie</translation>
    </message>
    <message>
        <source>How many players have a start.</source>
        <translation>Le nombre de joueurs ayant un départ.</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>All the cities, the starts among them. Auto suits the size.</source>
        <translation>Toutes les villes, départs compris. Auto s’adapte à la taille.</translation>
    </message>
    <message>
        <source>C&amp;ities</source>
        <translation>&amp;Villes</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>The work on this map could not be started: {reason}.</source>
        <translation>Impossible de lancer le travail sur cette carte&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>The work stopped unfinished, perhaps for want of memory.</source>
        <translation>Le travail s’est arrêté avant la fin, peut-être faute de mémoire.</translation>
    </message>
    <message>
        <source>This map was not generated, so it has no settings.</source>
        <translation>Cette carte n’a pas été générée, et n’a donc pas de réglages.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Drag, or arrows</source>
        <translation>Glisser, ou flèches</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>There is no map yet.</source>
        <translation>Il n’y a pas encore de carte.</translation>
    </message>
    <message>
        <source>No map is being made.</source>
        <translation>Aucune carte n’est en cours de création.</translation>
    </message>
    <message>
        <source>Open a map’s settings…</source>
        <translation>Ouvrir les réglages d’une carte…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save the map under a name made from its settings.</source>
        <translation>Enregistrer la carte sous un nom tiré de ses réglages.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Save the map, and open it in the map editor.</source>
        <translation>Enregistrer la carte, et l’ouvrir dans l’éditeur de cartes.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play the first seat, against the computer.</source>
        <translation>Jouer à la première place, contre l’ordinateur.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Autre monde</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>La précédente</translation>
    </message>
    <message>
        <source>There was no map before this one.</source>
        <translation>Il n’y avait pas de carte avant celle-ci.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Afficher sur la carte</translation>
    </message>
    <message>
        <source>Colour each tile by what the flood fill makes of it.</source>
        <translation>Colorer chaque case selon ce qu’en fait le remplissage.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Continent</translation>
    </message>
    <message>
        <source>Its ocean coast</source>
        <translation>Sa côte océanique</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Île</translation>
    </message>
    <message>
        <source>Cut off from the ocean</source>
        <translation>Coupé de l’océan</translation>
    </message>
    <message>
        <source>Judging the starts</source>
        <translation>Évaluation des départs</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Équité</translation>
    </message>
    <message>
        <source>The score and its parts will appear with the map.</source>
        <translation>Le score et ses composantes apparaîtront avec la carte.</translation>
    </message>
    <message>
        <source>Fairness {score:.2f}</source>
        <translation>Équité {score:.2f}</translation>
    </message>
    <message>
        <source>A start has fewer than two cities within reach.</source>
        <translation>Un départ a moins de deux villes à portée.</translation>
    </message>
    <message>
        <source>A lone start has nobody to be compared with.</source>
        <translation>Un départ unique ne peut être comparé à aucun autre.</translation>
    </message>
    <message>
        <source>The worst start against the best: {shares}.</source>
        <translation>Le pire départ face au meilleur&#xa0;: {shares}.</translation>
    </message>
    <message>
        <source>All to Auto</source>
        <translation>Tout en Auto</translation>
    </message>
    <message>
        <source>{total}% is set. The other settings shape the rest.</source>
        <translation>Part fixée&#xa0;: {total}&#xa0;%. Les autres réglages façonnent le reste.</translation>
    </message>
    <message>
        <source>{total}% is set, which is more than the whole map.</source>
        <translation>Part fixée&#xa0;: {total}&#xa0;%, soit plus que la carte entière.</translation>
    </message>
    <message>
        <source>Drag the map to pan, and turn the wheel to zoom.</source>
        <translation>Faites glisser la carte pour la déplacer, et tournez la molette pour zoomer.</translation>
    </message>
    <message>
        <source>Map generator</source>
        <translation>Générateur de cartes</translation>
    </message>
    <message>
        <source>Open a map’s settings</source>
        <translation>Ouvrir les réglages d’une carte</translation>
    </message>
    <message>
        <source>The map was not opened</source>
        <translation>La carte n’a pas été ouverte</translation>
    </message>
    <message>
        <source>The map cannot be edited</source>
        <translation>La carte ne peut pas être modifiée</translation>
    </message>
    <message>
        <source>The map cannot be played</source>
        <translation>La carte n’est pas jouable</translation>
    </message>
    <message>
        <source>Cancelled. Change a setting to try again.</source>
        <translation>Annulé. Changez un réglage pour réessayer.</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Enregistré sous {file}</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>La partie s’ouvre dans sa propre fenêtre.</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>Ce n’est pas à vous de jouer.</translation>
    </message>
    <message>
        <source>That is no order that a player can give.</source>
        <translation>Ce n’est pas un ordre qu’un joueur peut donner.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters.</source>
        <translation>Un nom compte au plus {most} caractères.</translation>
    </message>
    <message>
        <source>A name can hold only printable characters.</source>
        <translation>Un nom ne peut contenir que des caractères imprimables.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>That cannot be undone: it showed you something new or rolled the dice.</source>
        <translation>Annulation impossible&#xa0;: cette action vous a révélé quelque chose ou a lancé les dés.</translation>
    </message>
    <message>
        <source>Only the game editor can do that.</source>
        <translation>Seul l’éditeur de parties peut faire cela.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be edited.</source>
        <translation>Une partie de {game} ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>The game would be unsound: {fault}.</source>
        <translation>La partie serait incohérente&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>The map is for another game: {game}.</source>
        <translation>La carte est destinée à un autre jeu&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>{game} takes {least} to {most} players, not {count}.</source>
        <translation>{game} se joue de {least} à {most} joueurs, pas à {count}.</translation>
    </message>
    <message>
        <source>{game} takes {most} players, not {count}.</source>
        <translation>{game} se joue à {most} joueurs, pas à {count}.</translation>
    </message>
    <message>
        <source>There is no player called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;{name}&#xa0;». Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>{value} is not a command of {game}: {reason}.</source>
        <translation>{value} n’est pas une commande de {game}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot} failed in turn {turn}. {fault}</source>
        <translation>Le bot {bot} a échoué au tour {turn}. {fault}</translation>
    </message>
    <message>
        <source>It gave no command, so its round was ended.</source>
        <translation>Il n’a donné aucune commande&#xa0;: son tour a donc été terminé.</translation>
    </message>
    <message>
        <source>{command} was refused: {reason}</source>
        <translation>La commande {command} a été refusée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Its memory is not plain data, so it could not be saved: {reason}.</source>
        <translation>Sa mémoire n’est pas faite de données simples, et n’a pas pu être enregistrée&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot}, first in turn {turn}: {what}</source>
        <translation>Le bot {bot}, dès le tour {turn}&#xa0;: {what}</translation>
    </message>
    <message>
        <source>{file}, line {line}: {error}</source>
        <translation>{file}, ligne {line}&#xa0;: {error}</translation>
    </message>
    <message>
        <source>{error}</source>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Groups are numbered from 1 to {last}.</source>
        <translation>Les groupes sont numérotés de 1 à {last}.</translation>
    </message>
    <message>
        <source>A group can hold only your own units.</source>
        <translation>Un groupe ne peut contenir que vos propres unités.</translation>
    </message>
</context>
<context>
    <name>missions</name>
    <message>
        <source>Carrier</source>
        <translation>Porteur</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Occupé</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Keep {level}</source>
        <translation>Maintenir {level}</translation>
    </message>
    <message>
        <source>Move end A</source>
        <translation>Déplacer A</translation>
    </message>
    <message>
        <source>Move end B</source>
        <translation>Déplacer B</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>Rendez-vous</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>That must be known ground on which the troops can stand.</source>
        <translation>Il faut un terrain connu où les troupes peuvent se tenir.</translation>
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
            <numerusform>%n défenseur a été vu à proximité.</numerusform>
            <numerusform>%n défenseurs ont été vus à proximité.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships make %n crossings.</source>
        <translation>
            <numerusform>Les navires font %n traversée.</numerusform>
            <numerusform>Les navires font %n traversées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies are in reach of the crossing: {percent}% that a transport is sunk.</source>
        <translation>
            <numerusform>%n ennemi est à portée de la traversée : {percent} % de risque qu’un transport soit coulé.</numerusform>
            <numerusform>%n ennemis sont à portée de la traversée : {percent} % de risque qu’un transport soit coulé.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>C’est impossible en l’état</translation>
    </message>
    <message>
        <source>Tick only ships that can reach both ends, and one at least.</source>
        <translation>Ne cochez que des navires pouvant atteindre les deux bouts, et au moins un.</translation>
    </message>
    <message>
        <source>It needs a ship</source>
        <translation>Il faut un navire</translation>
    </message>
    <message numerus="yes">
        <source>A crossing takes %n turns</source>
        <translation>
            <numerusform>Une traversée prend %n tour</numerusform>
            <numerusform>Une traversée prend %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Send troops to the far side, and they take the ferry by themselves.</source>
        <translation>Envoyez des troupes de l’autre côté&#xa0;: elles prendront la navette d’elles-mêmes.</translation>
    </message>
    <message>
        <source>No fuel can be reached by sea: ships will stop when they run low.</source>
        <translation>Aucun carburant n’est accessible par mer&#xa0;: les navires s’arrêteront quand ils en manqueront.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>Your missions will be listed here.</source>
        <translation>Vos missions seront listées ici.</translation>
    </message>
    <message>
        <source>By {ferry}</source>
        <translation>Par {ferry}</translation>
    </message>
    <message>
        <source>Take a city…</source>
        <translation>Prendre une ville…</translation>
    </message>
    <message>
        <source>Point at a city, even overseas, and the staff plans an operation to take it</source>
        <translation>Pointez une ville, même outre-mer, et l’état-major prépare une opération pour la prendre</translation>
    </message>
    <message>
        <source>Ferry route…</source>
        <translation>Ligne de navette…</translation>
    </message>
    <message>
        <source>Draw it once, and troops sent to the far side cross by themselves</source>
        <translation>Tracez-la une fois, et les troupes envoyées de l’autre côté traversent d’elles-mêmes</translation>
    </message>
    <message>
        <source>Adjust mission…</source>
        <translation>Ajuster la mission…</translation>
    </message>
    <message>
        <source>Pause mission</source>
        <translation>Suspendre la mission</translation>
    </message>
    <message>
        <source>Resume mission</source>
        <translation>Reprendre la mission</translation>
    </message>
    <message>
        <source>Cancel mission</source>
        <translation>Annuler la mission</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>You know of no city to take. Explore first.</source>
        <translation>Vous ne connaissez aucune ville à prendre. Explorez d’abord.</translation>
    </message>
    <message>
        <source>Point at the city to take, and click or press Enter.</source>
        <translation>Pointez la ville à prendre, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Plan an operation to take {city}</source>
        <translation>Préparer une opération pour prendre {city}</translation>
    </message>
    <message>
        <source>Point at a city that is not yours.</source>
        <translation>Pointez une ville qui n’est pas à vous.</translation>
    </message>
    <message>
        <source>Start the route here</source>
        <translation>Commencer la ligne ici</translation>
    </message>
    <message>
        <source>Now pick the other end</source>
        <translation>Choisissez maintenant l’autre bout</translation>
    </message>
    <message>
        <source>Pick the route&apos;s two ends: a port of yours, or any coast.</source>
        <translation>Choisissez les deux bouts de la ligne&#xa0;: un de vos ports, ou n’importe quelle côte.</translation>
    </message>
    <message>
        <source>Point at the new place, and click or press Enter.</source>
        <translation>Pointez le nouveau lieu, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Select a mission in the Missions list, or one of its units.</source>
        <translation>Sélectionnez une mission dans la liste Missions, ou l’une de ses unités.</translation>
    </message>
    <message>
        <source>It is running.</source>
        <translation>Elle est en cours.</translation>
    </message>
    <message>
        <source>It is paused.</source>
        <translation>Elle est en pause.</translation>
    </message>
    <message>
        <source>Units of the plan</source>
        <translation>Unités du plan</translation>
    </message>
    <message>
        <source>Unit (Space ticks)</source>
        <translation>Unité (Espace coche)</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Move point {number} of the plan</source>
        <translation>Déplacer le point {number} du plan</translation>
    </message>
    <message>
        <source>Then press on (P)</source>
        <translation>Puis poursuivre (P)</translation>
    </message>
    <message>
        <source>Go on from city to city, whatever the losses, until none is known</source>
        <translation>Aller de ville en ville, quelles que soient les pertes, tant qu’il en reste de connues</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Valider (Entrée)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>Abandonner (Échap)</translation>
    </message>
    <message>
        <source>A mission is shown here while you plan it.</source>
        <translation>Une mission s’affiche ici pendant que vous la préparez.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escorte</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Avions</translation>
    </message>
    <message>
        <source>Mustering</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Embarquement</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Débarquement</translation>
    </message>
    <message>
        <source>Assaulting</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>no way on is known</source>
        <translation>aucun chemin n’est connu</translation>
    </message>
    <message>
        <source>the way is blocked</source>
        <translation>la voie est bloquée</translation>
    </message>
    <message>
        <source>there is too little fuel to go on, and none in reach</source>
        <translation>le carburant manque pour continuer, et il n’y en a pas à portée</translation>
    </message>
    <message>
        <source>it has no ship with room</source>
        <translation>aucun de ses navires n’a de place</translation>
    </message>
    <message>
        <source>there is no beach left to land on</source>
        <translation>il ne reste aucune plage où débarquer</translation>
    </message>
    <message>
        <source>it is far behind its timetable</source>
        <translation>elle a pris beaucoup de retard</translation>
    </message>
    <message>
        <source>the odds have collapsed</source>
        <translation>les chances se sont effondrées</translation>
    </message>
    <message>
        <source>its source has none to spare, and none is coming</source>
        <translation>sa source n’a rien à céder, et rien n’arrive</translation>
    </message>
    <message>
        <source>its source is lost</source>
        <translation>sa source est perdue</translation>
    </message>
    <message>
        <source>it has no carrier left</source>
        <translation>elle n’a plus de porteur</translation>
    </message>
    <message>
        <source>a carrier is full of other cargo</source>
        <translation>un porteur est plein d’une autre cargaison</translation>
    </message>
    <message>
        <source>you have too many units to pack another container</source>
        <translation>vous avez trop d’unités pour remplir un autre conteneur</translation>
    </message>
    <message>
        <source>{mission}: the forces are mustering.</source>
        <translation>{mission}&#xa0;: les forces se rassemblent.</translation>
    </message>
    <message>
        <source>{mission}: the troops are going aboard.</source>
        <translation>{mission}&#xa0;: les troupes embarquent.</translation>
    </message>
    <message>
        <source>{mission}: all are aboard, and the convoy has sailed.</source>
        <translation>{mission}&#xa0;: tout le monde est à bord, et le convoi a appareillé.</translation>
    </message>
    <message>
        <source>{mission}: the convoy has reached its beach.</source>
        <translation>{mission}&#xa0;: le convoi a atteint sa plage.</translation>
    </message>
    <message>
        <source>{mission}: the assault has begun.</source>
        <translation>{mission}&#xa0;: l’assaut a commencé.</translation>
    </message>
    <message>
        <source>{mission}: the city is yours. Its units stay to hold it.</source>
        <translation>{mission} : la ville est à vous. Les unités restent pour la tenir.</translation>
    </message>
    <message>
        <source>{mission}: the ships go back for more troops.</source>
        <translation>{mission} : les navires repartent chercher des troupes.</translation>
    </message>
    <message>
        <source>{mission}: the troops press on to this city next.</source>
        <translation>{mission}&#xa0;: les troupes poursuivent vers cette ville.</translation>
    </message>
    <message>
        <source>{mission}: it has failed, for no troops are left.</source>
        <translation>{mission}&#xa0;: échec, il ne reste plus de troupes.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the city is no more.</source>
        <translation>{mission}&#xa0;: mission annulée, la ville n’existe plus.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the place is lost.</source>
        <translation>{mission}&#xa0;: mission annulée, le lieu est perdu.</translation>
    </message>
    <message>
        <source>{mission}: a carrier is lost. The others go on.</source>
        <translation>{mission}&#xa0;: un porteur est perdu. Les autres continuent.</translation>
    </message>
    <message>
        <source>{mission}: going on after losses.</source>
        <translation>{mission}&#xa0;: la mission continue malgré des pertes.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot keep up, and has left it.</source>
        <translation>{mission}&#xa0;: {unit} ne peut pas suivre, et quitte la mission.</translation>
    </message>
    <message>
        <source>{mission}: the beach is blocked, and another is chosen.</source>
        <translation>{mission}&#xa0;: la plage est bloquée, une autre est choisie.</translation>
    </message>
    <message>
        <source>{mission}: the city has changed hands. It goes on.</source>
        <translation>{mission}&#xa0;: la ville a changé de mains. La mission continue.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot go on, and needs orders.</source>
        <translation>{mission}&#xa0;: {unit} ne peut pas continuer, et attend des ordres.</translation>
    </message>
    <message>
        <source>Ferry {first} – {second}</source>
        <translation>Navette {first} – {second}</translation>
    </message>
    <message>
        <source>Fuel for {place}</source>
        <translation>Carburant pour {place}</translation>
    </message>
    <message>
        <source>Supplies for {place}</source>
        <translation>Ravitaillement pour {place}</translation>
    </message>
    <message>
        <source>Operation {city}</source>
        <translation>Opération {city}</translation>
    </message>
    <message>
        <source>Stopped: {why}</source>
        <translation>À l’arrêt&#xa0;: {why}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Waiting in {source}</source>
        <translation>En attente à {source}</translation>
    </message>
    <message>
        <source>Going to {source}</source>
        <translation>En route vers {source}</translation>
    </message>
    <message>
        <source>Waiting for troops</source>
        <translation>Attend des troupes</translation>
    </message>
    <message>
        <source>{aboard} aboard, {waiting} to fetch</source>
        <translation>{aboard} à bord, {waiting} à chercher</translation>
    </message>
    <message numerus="yes">
        <source>%n carriers</source>
        <translation>
            <numerusform>%n porteur</numerusform>
            <numerusform>%n porteurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n land units</source>
        <translation>
            <numerusform>%n unité terrestre</numerusform>
            <numerusform>%n unités terrestres</numerusform>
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
            <numerusform>%n escorteur</numerusform>
            <numerusform>%n escorteurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n depots</source>
        <translation>
            <numerusform>%n dépôt</numerusform>
            <numerusform>%n dépôts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n aircraft</source>
        <translation>
            <numerusform>%n avion</numerusform>
            <numerusform>%n avions</numerusform>
        </translation>
    </message>
    <message>
        <source>no units</source>
        <translation>aucune unité</translation>
    </message>
    <message>
        <source>Odds {percent}%, attacks on turn {turn}</source>
        <translation>Chances {percent}&#xa0;%, attaque au tour {turn}</translation>
    </message>
    <message>
        <source>{mission}, which a computer began, is paused.</source>
        <translation>{mission} : en pause, après son lancement par un ordinateur.</translation>
    </message>
    <message>
        <source>{mission} has stopped: {why}.</source>
        <translation>{mission} est à l’arrêt&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>{news} See {unit}.</source>
        <translation>{news} Voir {unit}.</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>une unité</translation>
    </message>
    <message>
        <source>{news} The cause: {why}.</source>
        <translation>{news} La cause : {why}.</translation>
    </message>
    <message>
        <source>An operation has succeeded</source>
        <translation>Une opération a réussi</translation>
    </message>
    <message>
        <source>with {mission}, which is paused</source>
        <translation>avec {mission}, en pause</translation>
    </message>
    <message>
        <source>with {mission}</source>
        <translation>avec {mission}</translation>
    </message>
    <message>
        <source>Nothing needs hauling in this game.</source>
        <translation>Il n’y a rien à acheminer dans ce jeu.</translation>
    </message>
    <message>
        <source>You have no such mission.</source>
        <translation>Vous n’avez pas cette mission.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Vous n’avez pas cette unité.</translation>
    </message>
    <message>
        <source>The forecast makes no sense.</source>
        <translation>La prévision n’a pas de sens.</translation>
    </message>
    <message>
        <source>An operation needs a unit that can take a city.</source>
        <translation>Une opération exige une unité capable de prendre une ville.</translation>
    </message>
    <message>
        <source>A ferry route needs two different ends.</source>
        <translation>Une ligne de navette exige deux bouts différents.</translation>
    </message>
    <message>
        <source>A ferry route needs a ship that carries troops.</source>
        <translation>Une ligne de navette exige un navire qui transporte des troupes.</translation>
    </message>
    <message>
        <source>{unit} has no part to play in such a mission.</source>
        <translation>{unit} n’a aucun rôle à jouer dans une telle mission.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to reach the ferry.</source>
        <translation>{unit} n’a pas assez de carburant pour atteindre la navette.</translation>
    </message>
    <message>
        <source>{unit} knows no way there by land, nor to the ferry&apos;s pier.</source>
        <translation>{unit} ne connaît aucun chemin par la terre, ni jusqu’au quai de la navette.</translation>
    </message>
    <message>
        <source>You have no ship that carries troops.</source>
        <translation>Vous n’avez aucun navire qui transporte des troupes.</translation>
    </message>
    <message>
        <source>No known sea joins the two.</source>
        <translation>Aucune mer connue ne relie les deux.</translation>
    </message>
    <message>
        <source>A route ends at a port of yours, or on a coast.</source>
        <translation>Une ligne aboutit à un de vos ports, ou sur une côte.</translation>
    </message>
    <message>
        <source>knows no way to both ends</source>
        <translation>ne connaît pas de chemin vers les deux bouts</translation>
    </message>
    <message>
        <source>cannot cross on one tank</source>
        <translation>ne peut pas traverser avec un seul plein</translation>
    </message>
    <message>
        <source>has no airfield within range</source>
        <translation>n’a aucun aérodrome à portée</translation>
    </message>
    <message>
        <source>knows no way from the beach to the city</source>
        <translation>ne connaît pas de chemin de la plage à la ville</translation>
    </message>
    <message>
        <source>needs a ship and a beach</source>
        <translation>a besoin d’un navire et d’une plage</translation>
    </message>
    <message>
        <source>has no place aboard</source>
        <translation>n’a pas de place à bord</translation>
    </message>
    <message>
        <source>knows no way to the beach</source>
        <translation>ne connaît pas de chemin vers la plage</translation>
    </message>
    <message>
        <source>knows no way to the rendezvous</source>
        <translation>ne connaît pas de chemin vers le rendez-vous</translation>
    </message>
    <message>
        <source>is {lack} short of fuel</source>
        <translation>a besoin de {lack} de carburant en plus</translation>
    </message>
    <message>
        <source>You have no troops that can take a city. Build some first.</source>
        <translation>Vous n’avez pas de troupes capables de prendre une ville. Produisez-en d’abord.</translation>
    </message>
    <message>
        <source>No known way leads there by land, and you have no transport.</source>
        <translation>Aucun chemin connu n’y mène par la terre, et vous n’avez pas de transport.</translation>
    </message>
    <message>
        <source>No transport knows a beach that leads to it. Scout its coast.</source>
        <translation>Aucun transport ne connaît de plage qui y mène. Explorez sa côte.</translation>
    </message>
    <message>
        <source>The aircraft lack the fuel to come back unless the city falls.</source>
        <translation>Les avions n’ont pas le carburant pour revenir si la ville ne tombe pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n units lack the fuel. Refuel them, or take a depot.</source>
        <translation>
            <numerusform>%n unité manque de carburant. Ravitaillez-la, ou emportez un dépôt.</numerusform>
            <numerusform>%n unités manquent de carburant. Ravitaillez-les, ou emportez un dépôt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the ticked units cannot take part.</source>
        <translation>
            <numerusform>%n des unités cochées ne peut pas participer.</numerusform>
            <numerusform>%n des unités cochées ne peuvent pas participer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the sea first, or take more escorts.</source>
        <translation>Dégagez d’abord la mer, ou prenez plus d’escorteurs.</translation>
    </message>
    <message>
        <source>No idle troops can get there. Tick units to take them off other work.</source>
        <translation>Aucune troupe libre ne peut s’y rendre. Cochez des unités pour les retirer à d’autres tâches.</translation>
    </message>
    <message numerus="yes">
        <source>Too few: it would take %n more like {unit} for 90%.</source>
        <translation>
            <numerusform>Trop peu&#xa0;: il faudrait %n unité de plus comme {unit} pour 90&#xa0;%.</numerusform>
            <numerusform>Trop peu&#xa0;: il faudrait %n unités de plus comme {unit} pour 90&#xa0;%.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too weak: no number of such units would make it safe.</source>
        <translation>Trop faible&#xa0;: aucun nombre de telles unités ne garantirait le succès.</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>Copy invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>The players will be listed once the host answers.</source>
        <translation>Les joueurs seront listés dès que l’hôte répondra.</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Rien n’a encore été dit.</translation>
    </message>
    <message>
        <source>Write to everyone, and press Enter</source>
        <translation>Écrivez à tous, et appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Faire jouer un ordinateur</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <translation>{player}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>A computer is playing</source>
        <translation>Un ordinateur joue</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>Se reconnecter</translation>
    </message>
    <message>
        <source>Players and chat</source>
        <translation>Joueurs et discussion</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>The host has yet to start the game.</source>
        <translation>L’hôte n’a pas encore lancé la partie.</translation>
    </message>
    <message>
        <source>{status} Waiting for {player}, who is away.</source>
        <translation>{status} En attente de {player}, qui n’est pas là.</translation>
    </message>
    <message>
        <source>The host has stopped.</source>
        <translation>L’hôte s’est arrêté.</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>&amp;New game of {game}…</source>
        <translation>&amp;Nouvelle partie de {game}…</translation>
    </message>
    <message>
        <source>A copy of a &amp;saved game…</source>
        <translation>Une copie d’une &amp;sauvegarde…</translation>
    </message>
    <message>
        <source>Make a game with a person in each friend’s seat. It will be listed here.</source>
        <translation>Créez une partie avec un humain à la place de chaque ami. Elle sera listée ici.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Other computers too</source>
        <translation>Les autres ordinateurs aussi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Ouvrir le salon</translation>
    </message>
    <message>
        <source>Starting the host…</source>
        <translation>Démarrage de l’hôte…</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>&amp;Vous jouez</translation>
    </message>
    <message>
        <source>&amp;Who can join</source>
        <translation>&amp;Qui peut rejoindre</translation>
    </message>
    <message>
        <source>&amp;Address for guests</source>
        <translation>&amp;Adresse pour les invités</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>As</source>
        <translation>En tant que</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Rejointe</translation>
    </message>
    <message>
        <source>The games that you join will be listed here.</source>
        <translation>Les parties que vous rejoignez seront listées ici.</translation>
    </message>
    <message>
        <source>Paste the invitation that the host sent you</source>
        <translation>Collez l’invitation que l’hôte vous a envoyée</translation>
    </message>
    <message>
        <source>Or go back to a game</source>
        <translation>Ou reprenez une partie</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>The game opens when the host starts it.</source>
        <translation>La partie s’ouvrira quand l’hôte la lancera.</translation>
    </message>
    <message>
        <source>Choose each person, copy their invitation, and send it to them alone: it is the key to their seat. They can also join after you start.</source>
        <translation>Choisissez chaque personne, copiez son invitation et ne l’envoyez qu’à elle&#xa0;: c’est la clé de sa place. Elle peut aussi vous rejoindre après le lancement.</translation>
    </message>
    <message>
        <source>{advice} Only this computer can join.</source>
        <translation>{advice} Seul cet ordinateur peut rejoindre la partie.</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>En attente de l’hôte…</translation>
    </message>
    <message>
        <source>{player}, over the network</source>
        <translation>{player}, en réseau</translation>
    </message>
    <message>
        <source>The host saves the game as it goes.</source>
        <translation>L’hôte enregistre la partie au fur et à mesure.</translation>
    </message>
    <message>
        <source>The host keeps the log of this game until it is decided.</source>
        <translation>L’hôte garde le journal de cette partie jusqu’à son issue.</translation>
    </message>
    <message>
        <source>The others cannot play on without you. The game is saved, and their invitations will hold when you host it again.</source>
        <translation>Les autres ne peuvent pas continuer sans vous. La partie est enregistrée, et leurs invitations resteront valables quand vous l’hébergerez à nouveau.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Cesser d’héberger</translation>
    </message>
    <message>
        <source>The host refused that.</source>
        <translation>L’hôte a refusé.</translation>
    </message>
    <message>
        <source>{cause} Trying again…</source>
        <translation>{cause} Nouvelle tentative…</translation>
    </message>
    <message>
        <source>Calling {place}…</source>
        <translation>Appel de {place}…</translation>
    </message>
    <message>
        <source>You are the host. The game is saved as it goes.</source>
        <translation>Vous êtes l’hôte. La partie est enregistrée au fur et à mesure.</translation>
    </message>
    <message>
        <source>Connected to {place}.</source>
        <translation>Connecté à {place}.</translation>
    </message>
    <message>
        <source>The host has changed the rules. Join the game anew.</source>
        <translation>L’hôte a changé les règles. Rejoignez à nouveau la partie.</translation>
    </message>
    <message>
        <source>Cannot listen on {address}, port {port}: {reason}.</source>
        <translation>Impossible d’écouter sur {address}, port {port}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>A computer plays for {player} until they come back.</source>
        <translation>Un ordinateur joue pour {player} jusqu’à son retour.</translation>
    </message>
    <message>
        <source>The game was not saved, and play goes on. {cause}</source>
        <translation>La partie n’a pas été enregistrée, et le jeu continue. {cause}</translation>
    </message>
    <message>
        <source>{player} has joined.</source>
        <translation>{player} a rejoint la partie.</translation>
    </message>
    <message>
        <source>{player} has left.</source>
        <translation>{player} a quitté la partie.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not an IP address, such as 127.0.0.1 or 0.0.0.0.</source>
        <translation>«&#xa0;{address}&#xa0;» n’est pas une adresse IP, comme 127.0.0.1 ou 0.0.0.0.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is neither a computer’s name nor an IP address.</source>
        <translation>«&#xa0;{address}&#xa0;» n’est ni un nom d’ordinateur ni une adresse IP.</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Un port est un nombre de 0 à 65535.</translation>
    </message>
    <message>
        <source>Only computers play in this game, so there is nobody to invite.</source>
        <translation>Seuls des ordinateurs jouent dans cette partie&#xa0;: il n’y a personne à inviter.</translation>
    </message>
    <message>
        <source>A game by mail cannot be hosted: its host could see every side.</source>
        <translation>Une partie par courrier ne peut pas être hébergée&#xa0;: son hôte verrait tous les camps.</translation>
    </message>
    <message>
        <source>This game has passwords. Use Host in the launcher, which asks for them.</source>
        <translation>Cette partie a des mots de passe. Utilisez Héberger, à l’accueil, qui les demande.</translation>
    </message>
    <message>
        <source>{folder}: The host’s keys are damaged. Delete this folder for new invitations.</source>
        <translation>{folder}&#xa0;: les clés de l’hôte sont endommagées. Supprimez ce dossier pour obtenir de nouvelles invitations.</translation>
    </message>
    <message>
        <source>That is not an invitation. One begins with rexqt://</source>
        <translation>Ce n’est pas une invitation. Une invitation commence par rexqt://</translation>
    </message>
    <message>
        <source>The invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>L’invitation est tronquée ou mal saisie. Copiez-la en entier.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>La connexion avec l’hôte a été perdue.</translation>
    </message>
    <message>
        <source>What answers at {place} is not the game of this invitation. It was told nothing.</source>
        <translation>Ce qui répond à {place} n’est pas la partie de cette invitation. Rien ne lui a été transmis.</translation>
    </message>
    <message>
        <source>The host runs rexqt {theirs}, and this is {ours}. Both need the same version.</source>
        <translation>L’hôte utilise rexqt {theirs}, et ceci est la version {ours}. Il faut la même version des deux côtés.</translation>
    </message>
    <message>
        <source>No host answers at {place}.</source>
        <translation>Aucun hôte ne répond à {place}.</translation>
    </message>
    <message>
        <source>A message between the host and this computer made no sense.</source>
        <translation>Un message entre l’hôte et cet ordinateur était incompréhensible.</translation>
    </message>
    <message>
        <source>The host has no seat for this invitation. Ask for a new one.</source>
        <translation>L’hôte n’a pas de place pour cette invitation. Demandez-en une nouvelle.</translation>
    </message>
    <message>
        <source>Your seat has been joined from another window, with your invitation.</source>
        <translation>Votre place a été prise depuis une autre fenêtre, avec votre invitation.</translation>
    </message>
    <message>
        <source>The host refused a message that was too large.</source>
        <translation>L’hôte a refusé un message trop volumineux.</translation>
    </message>
    <message>
        <source>The host was sent too many messages too quickly, and has hung up.</source>
        <translation>L’hôte a reçu trop de messages trop vite, et a raccroché.</translation>
    </message>
    <message>
        <source>That move has been made already.</source>
        <translation>Ce coup a déjà été joué.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
        <source>A computer can replace only a person who is away.</source>
        <translation>Un ordinateur ne peut remplacer qu’une personne absente.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>There are no charts</source>
        <translation>Il n’y a pas de graphiques</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Relecture de la partie…</translation>
    </message>
    <message>
        <source>Point at a chart for its figures.</source>
        <translation>Pointez un graphique pour voir ses chiffres.</translation>
    </message>
    <message>
        <source>The other sides are shown once the game is over.</source>
        <translation>Les autres camps sont montrés une fois la partie terminée.</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Until the game is over, you can look only as yourself.</source>
        <translation>Tant que la partie n’est pas terminée, vous n’avez que votre point de vue.</translation>
    </message>
    <message>
        <source>Time-lapse…</source>
        <translation>Accéléré…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Back a turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Last notable event</source>
        <translation>Fait marquant précédent</translation>
    </message>
    <message>
        <source>Next notable event</source>
        <translation>Fait marquant suivant</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Go to turn…</source>
        <translation>Aller au tour…</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Point de vue du camp suivant</translation>
    </message>
    <message>
        <source>Save a time-lapse…</source>
        <translation>Enregistrer un accéléré…</translation>
    </message>
    <message>
        <source>Play from here as a new game</source>
        <translation>Jouer d’ici dans une nouvelle partie</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fermer la rediffusion</translation>
    </message>
    <message>
        <source>{times}×</source>
        <translation>{times}×</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Par tours</translation>
    </message>
    <message>
        <source>Speed (&lt; and &gt;)</source>
        <translation>Vitesse (&lt; et &gt;)</translation>
    </message>
    <message>
        <source>Whose eyes you see with ([[Ctrl+Tab]])</source>
        <translation>Le point de vue adopté ([[Ctrl+Tab]])</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message>
        <source>Nothing else of note lies that way.</source>
        <translation>Rien d’autre de marquant dans ce sens.</translation>
    </message>
    <message>
        <source>Go to turn</source>
        <translation>Aller au tour</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>Tour&#xa0;:</translation>
    </message>
    <message>
        <source>Start a new game from here, in turn {turn}, as {player}? The old game stays as it is.</source>
        <translation>Lancer une nouvelle partie d’ici, au tour {turn}, en tant que {player}&#xa0;? L’ancienne reste telle quelle.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play against computers</source>
        <translation>Jouer contre des ordinateurs</translation>
    </message>
    <message>
        <source>Keep the other people</source>
        <translation>Garder les autres humains</translation>
    </message>
    <message>
        <source>The game cannot be replayed</source>
        <translation>La partie ne peut pas être revue</translation>
    </message>
    <message>
        <source>The name of a time-lapse must end in .gif or .webp.</source>
        <translation>Le nom d’un accéléré doit se terminer par .gif ou .webp.</translation>
    </message>
    <message>
        <source>Save a time-lapse</source>
        <translation>Enregistrer un accéléré</translation>
    </message>
    <message>
        <source>The time-lapse was not saved</source>
        <translation>L’accéléré n’a pas été enregistré</translation>
    </message>
    <message>
        <source>What {player} knew</source>
        <translation>Ce que savait {player}</translation>
    </message>
    <message>
        <source>What should the picture show?</source>
        <translation>Que doit montrer l’image&#xa0;?</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Tous les camps</translation>
    </message>
    <message>
        <source>Painting each turn…</source>
        <translation>Dessin de chaque tour…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Écriture du fichier…</translation>
    </message>
    <message numerus="yes">
        <source>%n fights</source>
        <translation>
            <numerusform>%n combat</numerusform>
            <numerusform>%n combats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n captures</source>
        <translation>
            <numerusform>%n prise</numerusform>
            <numerusform>%n prises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sides out</source>
        <translation>
            <numerusform>%n camp éliminé</numerusform>
            <numerusform>%n camps éliminés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edits</source>
        <translation>
            <numerusform>%n modification</numerusform>
            <numerusform>%n modifications</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>{turn}: {events}</source>
        <translation>{turn}&#xa0;: {events}</translation>
    </message>
    <message>
        <source>This is a replay. Nothing in it can be changed.</source>
        <translation>Ceci est une rediffusion. Rien ne peut y être modifié.</translation>
    </message>
    <message>
        <source>Replay of {game}</source>
        <translation>Rediffusion de {game}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rediffusion</translation>
    </message>
    <message>
        <source>This is a replay already.</source>
        <translation>C’est déjà une rediffusion.</translation>
    </message>
</context>
<context>
    <name>rex</name>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n alerte</numerusform>
            <numerusform>%n alertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name, of up to 19 characters:</source>
        <translation>Nom, de 19 caractères au plus&#xa0;:</translation>
    </message>
    <message>
        <source>A ship built here could not reach the ocean.</source>
        <translation>Un navire construit ici ne pourrait pas gagner l’océan.</translation>
    </message>
    <message>
        <source>{unit} can still unpack: [[Shift+U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} peut encore déballer&#xa0;: [[Shift+U]]. [[N]] passe à l’unité suivante.</translation>
    </message>
    <message>
        <source>{unit} can still unload: [[U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} peut encore décharger&#xa0;: [[U]]. [[N]] passe à l’unité suivante.</translation>
    </message>
    <message>
        <source>{unit} needs a move to lay here, so not before next turn. [[N]] goes on.</source>
        <translation>{unit} a besoin d’un mouvement pour poser ici&#xa0;: pas avant le prochain tour. [[N]] passe à la suite.</translation>
    </message>
    <message>
        <source>{unit} can still lay here: [[Y]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} peut encore poser ici&#xa0;: [[Y]]. [[N]] passe à l’unité suivante.</translation>
    </message>
    <message>
        <source>{unit} waits for an aircraft that needs its fuel, and will then go on.</source>
        <translation>{unit} attend un avion qui a besoin de son carburant, puis repartira.</translation>
    </message>
    <message>
        <source>{city} has idle production: {lines}.</source>
        <translation>{city} a des filières inactives&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>{city} has not fired at the enemy in its range.</source>
        <translation>{city} n’a pas tiré sur l’ennemi à sa portée.</translation>
    </message>
    <message>
        <source>{city} is ready to research: {lines}.</source>
        <translation>{city} peut lancer une recherche&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>You have no scout, and only a scout finds deposits. Build one.</source>
        <translation>Vous n’avez pas d’éclaireur, et lui seul trouve les gisements. Produisez-en un.</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.</source>
        <translation>
            <numerusform>%n case autour de {city} n’est pas prospectée. Envoyez-y un éclaireur chercher des gisements.</numerusform>
            <numerusform>%n cases autour de {city} ne sont pas prospectées. Envoyez-y un éclaireur chercher des gisements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no city. Take one within %n turns, or you are out.</source>
        <translation>
            <numerusform>Vous n’avez plus de ville. Prenez-en une d’ici %n tour, ou vous serez hors jeu.</numerusform>
            <numerusform>Vous n’avez plus de ville. Prenez-en une d’ici %n tours, ou vous serez hors jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no city. Take one: you are out when your last unit is lost.</source>
        <translation>Vous n’avez plus de ville. Prenez-en une&#xa0;: vous serez hors jeu à la perte de votre dernière unité.</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Prendre une ville</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} est à portée de {enemy}.</translation>
    </message>
    <message>
        <source>The next stop of {train} has been lost. Change its schedule.</source>
        <translation>Le prochain arrêt de {train} est perdu. Modifiez son horaire.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel. Bring a depot to it by porter.</source>
        <translation>{unit} est à sec. Amenez-lui un dépôt par porteur.</translation>
    </message>
    <message>
        <source>{unit} has only {fuel} fuel, and no depot is out where it could fill up.</source>
        <translation>{unit} n’a que {fuel} de carburant, et aucun dépôt n’est déployé pour faire le plein.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has only {fuel} fuel. The nearest depot is %n steps away.</source>
        <translation>
            <numerusform>{unit} n’a que {fuel} de carburant. Le dépôt le plus proche est à %n pas.</numerusform>
            <numerusform>{unit} n’a que {fuel} de carburant. Le dépôt le plus proche est à %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{news} %n more units at rest are short of fuel.</source>
        <translation>
            <numerusform>{news} %n autre unité au repos manque de carburant.</numerusform>
            <numerusform>{news} %n autres unités au repos manquent de carburant.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} has only {fuel} fuel left. Build a depot there.</source>
        <translation>{city} n’a plus que {fuel} de carburant. Produisez-y un dépôt.</translation>
    </message>
    <message>
        <source>{city} has no fuel, so what it builds cannot move. Build a depot there.</source>
        <translation>{city} n’a pas de carburant&#xa0;: ce qu’elle produit ne peut pas bouger. Produisez-y un dépôt.</translation>
    </message>
    <message>
        <source>{base} lacks {goods}, and collects none. It must be hauled there.</source>
        <translation>{base} manque de {goods}, et n’en collecte pas. Il faut lui en acheminer.</translation>
    </message>
    <message>
        <source>{base} is full, with {goods}. Haul it to a city.</source>
        <translation>{base} est pleine, avec {goods}. Acheminez ce stock vers une ville.</translation>
    </message>
    <message>
        <source>{unit} knows no way into range that it has the fuel for.</source>
        <translation>{unit} ne connaît aucun chemin pour arriver à portée avec son carburant.</translation>
    </message>
    <message>
        <source>Fly to the target</source>
        <translation>Voler vers la cible</translation>
    </message>
    <message>
        <source>Too far to bomb this turn. From there:</source>
        <translation>Trop loin pour bombarder ce tour-ci. De là&#xa0;:</translation>
    </message>
    <message>
        <source>{who} has no bombs aboard.</source>
        <translation>{who} n’a pas de bombes à bord.</translation>
    </message>
    <message>
        <source>Chance to destroy it: {percent}%</source>
        <translation>Chance de destruction&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Bomb the {work}</source>
        <translation>Bombarder&#xa0;: {work}</translation>
    </message>
    <message>
        <source>Bomb {enemy}</source>
        <translation>Bombarder {enemy}</translation>
    </message>
    <message>
        <source>A bomb never takes a city’s last hit</source>
        <translation>Une bombe n’ôte jamais le dernier PV d’une ville</translation>
    </message>
    <message>
        <source>The {work} under it would go too</source>
        <translation>Serait aussi détruit, en dessous&#xa0;: {work}</translation>
    </message>
    <message>
        <source>Drop bomb</source>
        <translation>Larguer</translation>
    </message>
    <message>
        <source>Drop a bomb on an enemy, or on road, rail or canal</source>
        <translation>Larguer une bombe sur un ennemi, une route, un rail ou un canal</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Intercepter</translation>
    </message>
    <message>
        <source>Bring down an enemy satellite</source>
        <translation>Abattre un satellite ennemi</translation>
    </message>
    <message>
        <source>Launch/steer</source>
        <translation>Lancer/guider</translation>
    </message>
    <message>
        <source>Launch a satellite, or change the orbit of one</source>
        <translation>Lancer un satellite, ou changer son orbite</translation>
    </message>
    <message>
        <source>Rename satellite</source>
        <translation>Renommer le satellite</translation>
    </message>
    <message>
        <source>Destroy satellite</source>
        <translation>Détruire le satellite</translation>
    </message>
    <message numerus="yes">
        <source>%n bombs aboard</source>
        <translation>
            <numerusform>%n bombe à bord</numerusform>
            <numerusform>%n bombes à bord</numerusform>
        </translation>
    </message>
    <message>
        <source>no bombs: move it to a tile beside a base that has some, and press Load</source>
        <translation>pas de bombes&#xa0;: placez-le à côté d’une base qui en a, et appuyez sur Charger</translation>
    </message>
    <message>
        <source>a bomber loads it from a neighbouring tile</source>
        <translation>un bombardier la charge depuis une case voisine</translation>
    </message>
    <message>
        <source>click the way that it should fly</source>
        <translation>cliquez dans la direction où il doit voler</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles left</source>
        <translation>
            <numerusform>%n missile restant</numerusform>
            <numerusform>%n missiles restants</numerusform>
        </translation>
    </message>
    <message>
        <source>sees satellites at range {sight} (yellow) and hits at {reach} (red)</source>
        <translation>voit les satellites à {sight} (jaune) et les touche à {reach} (rouge)</translation>
    </message>
    <message>
        <source>{who} has no moves left this round.</source>
        <translation>{who} n’a plus de mouvement à ce tour.</translation>
    </message>
    <message>
        <source>Choose what to bomb: an enemy, or a tile of road, rail or canal.</source>
        <translation>Choisissez quoi bombarder&#xa0;: un ennemi, ou une case de route, de rail ou de canal.</translation>
    </message>
    <message>
        <source>No enemy satellite is within its range.</source>
        <translation>Aucun satellite ennemi n’est à sa portée.</translation>
    </message>
    <message>
        <source>Choose a satellite: click, or use the arrows and Enter.</source>
        <translation>Choisissez un satellite&#xa0;: cliquez, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Choose one of your own in orbit in the Satellites panel first.</source>
        <translation>Choisissez d’abord un des vôtres en orbite dans le panneau Satellites.</translation>
    </message>
    <message>
        <source>You have no satellite in orbit.</source>
        <translation>Vous n’avez aucun satellite en orbite.</translation>
    </message>
    <message>
        <source>Point the way for {unit}, or at its own tile to hold it there.</source>
        <translation>Pointez la direction de {unit}, ou sa propre case pour l’y maintenir.</translation>
    </message>
    <message>
        <source>{unit} was destroyed. Undo brings it back.</source>
        <translation>{unit}&#xa0;: destruction effectuée. Annuler permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>heading east</source>
        <translation>cap à l’est</translation>
    </message>
    <message>
        <source>heading south-east</source>
        <translation>cap au sud-est</translation>
    </message>
    <message>
        <source>heading south</source>
        <translation>cap au sud</translation>
    </message>
    <message>
        <source>heading south-west</source>
        <translation>cap au sud-ouest</translation>
    </message>
    <message>
        <source>heading west</source>
        <translation>cap à l’ouest</translation>
    </message>
    <message>
        <source>heading north-west</source>
        <translation>cap au nord-ouest</translation>
    </message>
    <message>
        <source>heading north</source>
        <translation>cap au nord</translation>
    </message>
    <message>
        <source>heading north-east</source>
        <translation>cap au nord-est</translation>
    </message>
    <message>
        <source>holding its place</source>
        <translation>stationnaire</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>tour {turn}</translation>
    </message>
    <message>
        <source>Launch, {orbit}</source>
        <translation>Lancer, {orbit}</translation>
    </message>
    <message>
        <source>Change orbit: {orbit}</source>
        <translation>Changer d’orbite&#xa0;: {orbit}</translation>
    </message>
    <message numerus="yes">
        <source>It flies %n tiles a turn, and scans at range {range}</source>
        <translation>
            <numerusform>Il parcourt %n case par tour, et détecte à une portée de {range}</numerusform>
            <numerusform>Il parcourt %n cases par tour, et détecte à une portée de {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>It scans at range {range} every turn</source>
        <translation>Il détecte à une portée de {range} à chaque tour</translation>
    </message>
    <message>
        <source>Changes of orbit left after this: {count}</source>
        <translation>Changements d’orbite restants ensuite&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Bring down {enemy}</source>
        <translation>Abattre {enemy}</translation>
    </message>
    <message>
        <source>A missile never misses</source>
        <translation>Un missile ne rate jamais</translation>
    </message>
    <message>
        <source>It is the last: the defense will be dismantled</source>
        <translation>C’est le dernier&#xa0;: la défense sera démantelée</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellite</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Changes left</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satellites</translation>
    </message>
    <message>
        <source>Your satellites, and the enemy’s that you see, will be listed here.</source>
        <translation>Vos satellites, et ceux de l’ennemi que vous voyez, seront listés ici.</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>À {city}</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>{unit} is in orbit. It flies and scans as each turn begins.</source>
        <translation>{unit} est en orbite. Il avance et détecte au début de chaque tour.</translation>
    </message>
    <message>
        <source>Overhead: {enemy}.</source>
        <translation>Dans le ciel&#xa0;: {enemy}.</translation>
    </message>
    <message>
        <source>{unit} brought down {enemy}.</source>
        <translation>{unit} a abattu {enemy}.</translation>
    </message>
    <message>
        <source>{unit} has been shot down.</source>
        <translation>{unit} a été abattu.</translation>
    </message>
    <message>
        <source>Next unit that needs orders; this one loses nothing</source>
        <translation>Prochaine unité sans ordres&#xa0;; celle-ci ne perd rien</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Ville suivante</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Abandonner…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unité sans ordres</numerusform>
            <numerusform>%n unités sans ordres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Bouger %n unité, finir le tour</numerusform>
            <numerusform>Bouger %n unités, finir le tour</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Cliquez là où {unit} doit aller, ou appuyez sur Espace pour attendre.</translation>
    </message>
    <message numerus="yes">
        <source>The turn is not over: %n units have stopped with moves left.</source>
        <translation>
            <numerusform>Le tour n’est pas fini&#xa0;: %n unité s’est arrêtée sans épuiser son mouvement.</numerusform>
            <numerusform>Le tour n’est pas fini&#xa0;: %n unités se sont arrêtées sans épuiser leur mouvement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a line to see to it. Idle production and research will not stop you twice.</source>
        <translation>Cliquez sur une ligne pour vous en occuper. Production inactive et recherche ne vous arrêteront pas deux fois.</translation>
    </message>
    <message>
        <source>You have no headquarters.</source>
        <translation>Vous n’avez pas de quartier général.</translation>
    </message>
    <message>
        <source>Choose a headquarters</source>
        <translation>Choisir un QG</translation>
    </message>
    <message>
        <source>Select a city, and press “Make headquarters” in its panel.</source>
        <translation>Sélectionnez une ville, et appuyez sur «&#xa0;Établir le QG&#xa0;» dans son panneau.</translation>
    </message>
    <message>
        <source>Give up this game? Your cities go to the Neutral Player.</source>
        <translation>Abandonner cette partie&#xa0;? Vos villes iront au Joueur neutre.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Produire…</translation>
    </message>
    <message>
        <source>Research {tech}</source>
        <translation>Recherche {tech}</translation>
    </message>
    <message>
        <source>Make headquarters</source>
        <translation>Établir le QG</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Sélectionnez d’abord une de vos villes.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself.</source>
        <translation>{unit} ne peut pas se déplacer par ses propres moyens.</translation>
    </message>
    <message>
        <source>Explore until an enemy is in range. It refuels by itself</source>
        <translation>Explorer jusqu’à ce qu’un ennemi soit à portée. Fait le plein sans aide</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Go round two or more points until it sees an enemy. It refuels by itself</source>
        <translation>Circuler entre deux points ou plus jusqu’à voir un ennemi. L’unité se ravitaille seule</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouiller</translation>
    </message>
    <message>
        <source>Lay here</source>
        <translation>Poser ici</translation>
    </message>
    <message>
        <source>Put a segment, a mine or a detector on this unit’s own tile</source>
        <translation>Poser un tronçon, une mine ou un détecteur sur la case de cette unité</translation>
    </message>
    <message>
        <source>Drag a line on the map, and the constructor builds it</source>
        <translation>Tracez une ligne sur la carte, et le poseur la construit</translation>
    </message>
    <message>
        <source>Lay a line</source>
        <translation>Poser une ligne</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Lay a segment on every suitable tile that it comes to</source>
        <translation>Poser un tronçon sur chaque case adaptée qu’il atteint</translation>
    </message>
    <message numerus="yes">
        <source>%n mines left</source>
        <translation>
            <numerusform>%n mine restante</numerusform>
            <numerusform>%n mines restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n detectors left</source>
        <translation>
            <numerusform>%n détecteur restant</numerusform>
            <numerusform>%n détecteurs restants</numerusform>
        </translation>
    </message>
    <message>
        <source>each with range {range}</source>
        <translation>de portée {range} chacun</translation>
    </message>
    <message numerus="yes">
        <source>with %n segments left</source>
        <translation>
            <numerusform>avec %n tronçon restant</numerusform>
            <numerusform>avec %n tronçons restants</numerusform>
        </translation>
    </message>
    <message>
        <source>of which the line needs {count}</source>
        <translation>dont {count} pour la ligne</translation>
    </message>
    <message>
        <source>laying as it goes</source>
        <translation>pose en avançant</translation>
    </message>
    <message>
        <source>Laid at {place}: {feature}.</source>
        <translation>Pose effectuée à {place}&#xa0;: {feature}.</translation>
    </message>
    <message numerus="yes">
        <source>The detector at {place} reports an enemy moving within %n tiles.</source>
        <translation>
            <numerusform>Le détecteur à {place} signale un ennemi en mouvement dans un rayon de %n case.</numerusform>
            <numerusform>Le détecteur à {place} signale un ennemi en mouvement dans un rayon de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} struck a mine and was destroyed.</source>
        <translation>{unit} a heurté une mine et a succombé.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} a heurté une mine, et perdu %n PV.</numerusform>
            <numerusform>{unit} a heurté une mine, et perdu %n PV.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was not hurt.</source>
        <translation>{unit} a déclenché une mine, et en sort indemne.</translation>
    </message>
    <message>
        <source>Drag the line, or choose its two ends: click, or use the arrows and Enter.</source>
        <translation>Tracez la ligne, ou choisissez ses deux bouts&#xa0;: cliquez, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>{sentence} A {type} builds only on: {surfaces}.</source>
        <translation>{sentence} {type} ne construit que sur&#xa0;: {surfaces}.</translation>
    </message>
    <message>
        <source>An enemy holds that tile.</source>
        <translation>Un ennemi occupe cette case.</translation>
    </message>
    <message>
        <source>Start the {feature} here: {ground}</source>
        <translation>Commencer ici ({feature})&#xa0;: {ground}</translation>
    </message>
    <message>
        <source>No {feature} can be laid between those tiles.</source>
        <translation>Impossible de poser entre ces cases&#xa0;: {feature}.</translation>
    </message>
    <message>
        <source>That line needs no {feature}.</source>
        <translation>Rien à poser sur cette ligne ({feature}).</translation>
    </message>
    <message>
        <source>{unit} knows no way to the start that it has the fuel for.</source>
        <translation>{unit} ne connaît aucun chemin vers le départ avec son carburant.</translation>
    </message>
    <message numerus="yes">
        <source>Lay {feature}: %n segments, of {left} left</source>
        <translation>
            <numerusform>Poser ({feature})&#xa0;: %n tronçon, sur {left} en réserve</numerusform>
            <numerusform>Poser ({feature})&#xa0;: %n tronçons, sur {left} en réserve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will run out %n segments short</source>
        <translation>
            <numerusform>Il lui manquera %n tronçon</numerusform>
            <numerusform>Il lui manquera %n tronçons</numerusform>
        </translation>
    </message>
    <message>
        <source>It has not the fuel to finish</source>
        <translation>Il n’a pas assez de carburant pour finir</translation>
    </message>
    <message>
        <source>It crosses unexplored ground, and may have to bend</source>
        <translation>La ligne traverse l’inconnu, et devra peut-être dévier</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on the line</source>
        <translation>Les gardes de {city} peuvent tirer sur la ligne</translation>
    </message>
    <message numerus="yes">
        <source>It first goes %n steps to the start</source>
        <translation>
            <numerusform>Il fait d’abord %n pas jusqu’au départ</numerusform>
            <numerusform>Il fait d’abord %n pas jusqu’au départ</numerusform>
        </translation>
    </message>
    <message>
        <source>The guards of {city} can fire on its way there</source>
        <translation>Les gardes de {city} peuvent tirer sur son trajet</translation>
    </message>
    <message>
        <source>Your mine at {place} has gone off, or been dug up.</source>
        <translation>Votre mine à {place} a explosé, ou a été déterrée.</translation>
    </message>
    <message>
        <source>Your detector at {place} has fallen silent.</source>
        <translation>Votre détecteur à {place} ne répond plus.</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Démolir</translation>
    </message>
    <message>
        <source>Fire at a tile of road, rail or canal</source>
        <translation>Tirer sur une case de route, de rail ou de canal</translation>
    </message>
    <message>
        <source>Devastate…</source>
        <translation>Dévaster…</translation>
    </message>
    <message>
        <source>Destroy the city that it is in, and all inside, for good</source>
        <translation>Détruire définitivement la ville où il se trouve, et tout ce qu’elle contient</translation>
    </message>
    <message>
        <source>{attacker} destroyed the {feature} at {place}.</source>
        <translation>{attacker} a détruit un ouvrage à {place}&#xa0;: {feature}.</translation>
    </message>
    <message>
        <source>{attacker} attacked the {feature} at {place}, and missed.</source>
        <translation>{attacker} a attaqué un ouvrage à {place} ({feature}), et l’a manqué.</translation>
    </message>
    <message>
        <source>Your {feature} at {place} has been destroyed.</source>
        <translation>Votre {feature} à {place} n’existe plus.</translation>
    </message>
    <message>
        <source>The ground shakes: somewhere, a city has been devastated.</source>
        <translation>Le sol tremble&#xa0;: quelque part, une ville a été dévastée.</translation>
    </message>
    <message>
        <source>{city} has been devastated. Nothing is left of it.</source>
        <translation>{city} a été dévastée. Il n’en reste rien.</translation>
    </message>
    <message>
        <source>{who} is unarmed.</source>
        <translation>{who} n’a pas d’armes.</translation>
    </message>
    <message>
        <source>No clear road, rail or canal is in its range.</source>
        <translation>Aucune case libre de route, de rail ou de canal n’est à sa portée.</translation>
    </message>
    <message>
        <source>Choose the road, rail or canal: click, or use the arrows and Enter.</source>
        <translation>Choisissez la route, le rail ou le canal&#xa0;: cliquez, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Fire at the {feature}</source>
        <translation>Tirer sur&#xa0;: {feature}</translation>
    </message>
    <message numerus="yes">
        <source>Destroy {city}, and the %n units in it? This cannot be undone.</source>
        <translation>
            <numerusform>Détruire {city}, et %n unité qui s’y trouve&#xa0;? C’est irréversible.</numerusform>
            <numerusform>Détruire {city}, et les %n unités qui s’y trouvent&#xa0;? C’est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>{question} It is your last city.</source>
        <translation>{question} C’est votre dernière ville.</translation>
    </message>
    <message>
        <source>Devastate</source>
        <translation>Dévaster</translation>
    </message>
    <message>
        <source>Scout, build, fuel and conquer a world of free cities.</source>
        <translation>Explorez, produisez, ravitaillez et conquérez un monde de villes libres.</translation>
    </message>
    <message>
        <source>Imperium Rex (1995) was made by Glenn Robins and Jens Winslow of Brainstorm Software.</source>
        <translation>Imperium Rex (1995) a été créé par Glenn Robins et Jens Winslow, de Brainstorm Software.</translation>
    </message>
    <message>
        <source>You against the Neutral Player, on a new world of 60 × 40.</source>
        <translation>Vous contre le Joueur neutre, sur un nouveau monde de 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an evening</source>
        <translation>Petite&#xa0;: une soirée</translation>
    </message>
    <message>
        <source>Standard: a few evenings</source>
        <translation>Standard&#xa0;: quelques soirées</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge, as in the original</source>
        <translation>Immense, comme l’original</translation>
    </message>
    <message>
        <source>The world wraps east to west</source>
        <translation>Le monde boucle d’est en ouest</translation>
    </message>
    <message>
        <source>Regions: each player starts with a realm</source>
        <translation>Régions&#xa0;: chaque joueur débute avec un royaume</translation>
    </message>
    <message>
        <source>Quick victory: holding most cities wins</source>
        <translation>Victoire rapide&#xa0;: tenir la plupart des villes</translation>
    </message>
    <message>
        <source>Pooled resources: nothing needs hauling</source>
        <translation>Ressources communes&#xa0;: rien à acheminer</translation>
    </message>
    <message>
        <source>Neutral Player</source>
        <translation>Joueur neutre</translation>
    </message>
    <message>
        <source>Gentle: builds slowly</source>
        <translation>Clément&#xa0;: produit lentement</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Fierce: builds fast, and twice as much</source>
        <translation>Féroce&#xa0;: produit vite, et deux fois plus</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Surveyed area</source>
        <translation>Zone prospectée</translation>
    </message>
    <message>
        <source>Scan range</source>
        <translation>Portée de détection</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>Portée d’attaque</translation>
    </message>
    <message>
        <source>Units show fuel, not hits</source>
        <translation>Unités&#xa0;: carburant plutôt que PV</translation>
    </message>
    <message>
        <source>Cities show turns to build, not guards</source>
        <translation>Villes&#xa0;: tours de production plutôt que gardes</translation>
    </message>
    <message>
        <source>Move here: {ground}</source>
        <translation>Aller ici&#xa0;: {ground}</translation>
    </message>
    <message>
        <source>Enter {leader}</source>
        <translation>Entrer dans {leader}</translation>
    </message>
    <message>
        <source>Your own mine lies there. To risk it, use Move to.</source>
        <translation>Votre propre mine s’y trouve. Pour prendre le risque, utilisez Aller à.</translation>
    </message>
    <message>
        <source>Refuel from {leader}</source>
        <translation>Faire le plein à {leader}</translation>
    </message>
    <message>
        <source>Enter {leader} and refuel</source>
        <translation>Entrer dans {leader} et faire le plein</translation>
    </message>
    <message>
        <source>Board {leader}</source>
        <translation>Embarquer sur {leader}</translation>
    </message>
    <message>
        <source>Be mended by {leader}, a hit a turn</source>
        <translation>Se faire réparer par {leader}, un PV par tour</translation>
    </message>
    <message>
        <source>Follow {leader}</source>
        <translation>Suivre {leader}</translation>
    </message>
    <message>
        <source>Close with {enemy}</source>
        <translation>Approcher de {enemy}</translation>
    </message>
    <message>
        <source>Too far to fire this turn. From there:</source>
        <translation>Trop loin pour tirer ce tour-ci. De là&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Arrives on turn {turn}, after %n steps</source>
        <translation>
            <numerusform>Arrivée au tour {turn}, après %n pas</numerusform>
            <numerusform>Arrivée au tour {turn}, après %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives this turn, after %n steps</source>
        <translation>
            <numerusform>Arrivée ce tour-ci, après %n pas</numerusform>
            <numerusform>Arrivée ce tour-ci, après %n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>It will stop to ask the way at the junction at {place}</source>
        <translation>Il s’arrêtera à l’aiguillage de {place} pour demander son chemin</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on that tile</source>
        <translation>Les gardes de {city} peuvent tirer sur cette case</translation>
    </message>
    <message>
        <source>Your own mine lies there, and will go off</source>
        <translation>Votre propre mine s’y trouve, et explosera</translation>
    </message>
    <message>
        <source>Fuel on arrival: {fuel}</source>
        <translation>Carburant à l’arrivée&#xa0;: {fuel}</translation>
    </message>
    <message>
        <source>It will run dry over water and be lost</source>
        <translation>L’unité tombera à sec au-dessus de l’eau et sera perdue</translation>
    </message>
    <message numerus="yes">
        <source>Not enough to get back to a depot, %n steps away</source>
        <translation>
            <numerusform>Pas assez pour regagner un dépôt, à %n pas</numerusform>
            <numerusform>Pas assez pour regagner un dépôt, à %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shots, each {percent}% to hit</source>
        <translation>
            <numerusform>%n tir, à {percent}&#xa0;% de toucher</numerusform>
            <numerusform>%n tirs, chacun à {percent}&#xa0;% de toucher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expect {damage} damage, of its %n hits</source>
        <translation>
            <numerusform>Dégâts attendus&#xa0;: {damage}, sur %n PV</numerusform>
            <numerusform>Dégâts attendus&#xa0;: {damage}, sur ses %n PV</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to take the city now: {percent}%</source>
        <translation>Chance de prendre la ville maintenant&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Attack {enemy}</source>
        <translation>Attaquer {enemy}</translation>
    </message>
    <message>
        <source>&amp;Works</source>
        <translation>Travau&amp;x</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Emballer…</translation>
    </message>
    <message>
        <source>Put some of this base’s stock in containers, for a porter to haul</source>
        <translation>Mettre une part du stock de cette base en conteneurs, pour qu’un porteur l’achemine</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Déballer</translation>
    </message>
    <message>
        <source>Empty this container, or all that are in this porter or base, into the stock</source>
        <translation>Vider dans le stock ce conteneur, ou tous ceux de ce porteur ou de cette base</translation>
    </message>
    <message>
        <source>containers with {goods}</source>
        <translation>conteneurs avec {goods}</translation>
    </message>
    <message>
        <source>Resources need no hauling in this game.</source>
        <translation>Dans cette partie, les ressources n’ont pas à être acheminées.</translation>
    </message>
    <message>
        <source>Select a city, a settlement, or a porter inside one.</source>
        <translation>Sélectionnez une ville, une colonie, ou un porteur qui s’y trouve.</translation>
    </message>
    <message>
        <source>{base} has nothing to pack.</source>
        <translation>{base} n’a rien à emballer.</translation>
    </message>
    <message>
        <source>Packed {goods}.</source>
        <translation>Emballé&#xa0;: {goods}.</translation>
    </message>
    <message>
        <source>Select a container, or a porter or base that holds one.</source>
        <translation>Sélectionnez un conteneur, ou un porteur ou une base qui en contient un.</translation>
    </message>
    <message>
        <source>{base} received {goods}.</source>
        <translation>{base} a reçu {goods}.</translation>
    </message>
    <message>
        <source>Pack in {base}</source>
        <translation>Emballer à {base}</translation>
    </message>
    <message>
        <source>&amp;Fill the porter</source>
        <translation>&amp;Remplir le porteur</translation>
    </message>
    <message>
        <source>Leave them in {base}</source>
        <translation>Les laisser à {base}</translation>
    </message>
    <message>
        <source>Onto {porter}: room for {room}</source>
        <translation>Sur {porter}&#xa0;: place pour {room}</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Emballer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Where the containers go</source>
        <translation>Destination des conteneurs</translation>
    </message>
    <message>
        <source>of {stock}; other cities lack {lack}</source>
        <translation>sur {stock}&#xa0;; il en manque {lack} aux autres villes</translation>
    </message>
    <message>
        <source>of {stock}</source>
        <translation>sur {stock}</translation>
    </message>
    <message>
        <source>Choose what to pack. A container holds {most} units, in any mix.</source>
        <translation>Choisissez quoi emballer. Un conteneur contient {most} unités, mélangées à volonté.</translation>
    </message>
    <message numerus="yes">
        <source>%n containers, of up to {most} units.</source>
        <translation>
            <numerusform>%n conteneur, de {most} unités au plus.</numerusform>
            <numerusform>%n conteneurs, de {most} unités au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers, loaded at once.</source>
        <translation>
            <numerusform>%n conteneur, chargé aussitôt.</numerusform>
            <numerusform>%n conteneurs, chargés aussitôt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers: {aboard} loaded at once, the rest left here.</source>
        <translation>
            <numerusform>%n conteneur&#xa0;: {aboard} à bord aussitôt, le reste laissé ici.</numerusform>
            <numerusform>%n conteneurs&#xa0;: {aboard} à bord aussitôt, le reste laissé ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Go to the nearest repair unit or city, stay until whole, and then carry on</source>
        <translation>Aller au réparateur ou à la ville la plus proche, y rester jusqu’à réparation, puis reprendre</translation>
    </message>
    <message numerus="yes">
        <source>%n repairs left</source>
        <translation>
            <numerusform>%n réparation restante</numerusform>
            <numerusform>%n réparations restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>this turn’s is done</source>
        <translation>celle de ce tour est faite</translation>
    </message>
    <message>
        <source>a repair unit left inside mends it</source>
        <translation>un réparateur laissé à l’intérieur la répare</translation>
    </message>
    <message numerus="yes">
        <source>{unit} was mended, to {hits} of %n hits.</source>
        <translation>
            <numerusform>{unit}&#xa0;: réparation à {hits} sur %n PV.</numerusform>
            <numerusform>{unit}&#xa0;: réparation à {hits} sur %n PV.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} is not damaged.</source>
        <translation>{unit} n’a pas de dégâts.</translation>
    </message>
    <message>
        <source>Send a repair unit into the settlement, and leave it there.</source>
        <translation>Envoyez un réparateur dans la colonie, et laissez-le là.</translation>
    </message>
    <message>
        <source>{unit} can reach no repair unit and no city.</source>
        <translation>{unit} ne peut atteindre ni réparateur ni ville.</translation>
    </message>
    <message>
        <source>Point at the place to keep fuelled, and click or press Enter.</source>
        <translation>Pointez le lieu à ravitailler en carburant, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Point at the city to keep supplied, and click or press Enter.</source>
        <translation>Pointez la ville à approvisionner, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Point at any place, and porters or trains bring depots as they are needed</source>
        <translation>Pointez un lieu, et des porteurs ou des trains y apportent des dépôts selon les besoins</translation>
    </message>
    <message>
        <source>Keep a place fuelled…</source>
        <translation>Ravitailler un lieu…</translation>
    </message>
    <message>
        <source>Point at a city, and porters or trains bring resources as they are needed</source>
        <translation>Pointez une ville, et des porteurs ou des trains y apportent des ressources selon les besoins</translation>
    </message>
    <message>
        <source>Keep a city supplied…</source>
        <translation>Approvisionner une ville…</translation>
    </message>
    <message>
        <source>You have no porter or train to carry it. Build one first.</source>
        <translation>Vous n’avez ni porteur ni train pour l’acheminer. Produisez-en un d’abord.</translation>
    </message>
    <message>
        <source>You have no other city or settlement to fetch it from.</source>
        <translation>Vous n’avez pas d’autre ville ou colonie où aller le chercher.</translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>C’est impossible en l’état</translation>
    </message>
    <message>
        <source>Up to {rate} fuel a turn</source>
        <translation>Jusqu’à {rate} de carburant par tour</translation>
    </message>
    <message>
        <source>Up to {rate} resources a turn</source>
        <translation>Jusqu’à {rate} ressources par tour</translation>
    </message>
    <message>
        <source>Only {store} fuel to be had</source>
        <translation>Seulement {store} de carburant disponible</translation>
    </message>
    <message>
        <source>Only {store} resources to be had</source>
        <translation>Seulement {store} ressources disponibles</translation>
    </message>
    <message numerus="yes">
        <source>From {source}, %n turns there and back.</source>
        <translation>
            <numerusform>Depuis {source}, %n tour aller-retour.</numerusform>
            <numerusform>Depuis {source}, %n tours aller-retour.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first load can come on turn {turn}.</source>
        <translation>Le premier chargement peut arriver au tour {turn}.</translation>
    </message>
    <message>
        <source>The source builds depots, at your cost, when it has none to spare.</source>
        <translation>La source produit des dépôts, à vos frais, quand elle n’en a pas à céder.</translation>
    </message>
    <message>
        <source>More carriers would bring more.</source>
        <translation>Plus de porteurs en apporteraient davantage.</translation>
    </message>
    <message>
        <source>{fuel} fuel there; keeps {level}</source>
        <translation>{fuel} de carburant sur place&#xa0;; maintient {level}</translation>
    </message>
    <message>
        <source>Has {stock}; keeps {level} of each</source>
        <translation>A {stock}&#xa0;; maintient {level} de chaque</translation>
    </message>
    <message>
        <source>Its source is lost. Choose another.</source>
        <translation>Sa source est perdue. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Untick the carriers that cannot make the run, or choose another source.</source>
        <translation>Décochez les porteurs qui ne peuvent pas faire le trajet, ou choisissez une autre source.</translation>
    </message>
    <message>
        <source>No idle porter or train can make the run. Tick one, or build one.</source>
        <translation>Aucun porteur ni train libre ne peut faire le trajet. Cochez-en un, ou produisez-en un.</translation>
    </message>
    <message>
        <source>{source} cannot build depots.</source>
        <translation>{source} ne peut pas produire de dépôts.</translation>
    </message>
    <message>
        <source>{source} has no depot to spare yet.</source>
        <translation>{source} n’a pas encore de dépôt à céder.</translation>
    </message>
    <message>
        <source>{source} does not collect {goods}.</source>
        <translation>{source} ne collecte pas de {goods}.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Fonder</translation>
    </message>
    <message>
        <source>Turn this unit into its settlement or defence, where it stands</source>
        <translation>Transformer sur place cette unité en sa colonie ou sa défense</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>Stop this settlement collecting, and save the fees; or start it again</source>
        <translation>Arrêter la collecte de cette colonie, pour en économiser les frais&#xa0;; ou la relancer</translation>
    </message>
    <message>
        <source>{unit} was founded at {place}.</source>
        <translation>Fondation de {unit} à {place}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>In stock: {stock}. It holds up to {limit} of each.</source>
        <translation>En stock&#xa0;: {stock}. Capacité&#xa0;: {limit} de chaque.</translation>
    </message>
    <message>
        <source>A settlement here would reach no known deposit that is free.</source>
        <translation>Une colonie ici n’atteindrait aucun gisement connu et libre.</translation>
    </message>
    <message>
        <source>A settlement here would collect {goods} a turn.</source>
        <translation>Une colonie ici collecterait {goods} par tour.</translation>
    </message>
    <message>
        <source>A turn brings {goods}.</source>
        <translation>Un tour rapporte {goods}.</translation>
    </message>
    <message>
        <source>{gain} {store}</source>
        <translation>{gain} {store}</translation>
    </message>
    <message>
        <source>Its jobs wait for {goods}.</source>
        <translation>Ses productions attendent {goods}.</translation>
    </message>
    <message>
        <source>Arrows lead from deposits to the bases that collect them. Amber is what a job lacks.</source>
        <translation>Les flèches vont des gisements aux bases qui les exploitent. En ambre, ce qui manque à une production.</translation>
    </message>
    <message>
        <source>Supply overlay</source>
        <translation>Approvisionnement</translation>
    </message>
    <message>
        <source>uncollected</source>
        <translation>inexploité</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>suspendu</translation>
    </message>
    <message>
        <source>contested</source>
        <translation>contesté</translation>
    </message>
    <message>
        <source>base full</source>
        <translation>base pleine</translation>
    </message>
    <message>
        <source>{resource} {price}</source>
        <translation>{resource} {price}</translation>
    </message>
    <message>
        <source>Packs now sell at: {prices} MC.</source>
        <translation>Les lots se vendent maintenant&#xa0;: {prices} MC.</translation>
    </message>
    <message numerus="yes">
        <source>Bought %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Achat de %n lot de {resource} pour {credits} MC.</numerusform>
            <numerusform>Achat de %n lots de {resource} pour {credits} MC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Vente de %n lot de {resource} pour {credits} MC.</numerusform>
            <numerusform>Vente de %n lots de {resource} pour {credits} MC.</numerusform>
        </translation>
    </message>
    <message>
        <source>{trade} The order for {ordered} was cut short.</source>
        <translation>{trade} L’ordre de {ordered} a été réduit.</translation>
    </message>
    <message>
        <source>Packs to buy, or below zero to sell</source>
        <translation>Lots à acheter ou, en négatif, à vendre</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a button: place an order</comment>
        <translation>Passer l’ordre</translation>
    </message>
    <message>
        <source>Withdraw this order</source>
        <translation>Retirer cet ordre</translation>
    </message>
    <message>
        <source>Sell {selling} · Buy {buying} MC</source>
        <translation>Vente {selling} · Achat {buying} MC</translation>
    </message>
    <message numerus="yes">
        <source>Market: %n packs
In HQ: {units} {resource}</source>
        <translation>
            <numerusform>Marché&#xa0;: %n lot
Au QG&#xa0;: {units} {resource}</numerusform>
            <numerusform>Marché&#xa0;: %n lots
Au QG&#xa0;: {units} {resource}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote: no trade.</source>
        <translation>Devis&#xa0;: aucune transaction.</translation>
    </message>
    <message>
        <source>Pending: {terms}.</source>
        <translation>En attente&#xa0;: {terms}.</translation>
    </message>
    <message>
        <source>Quote: {terms}.</source>
        <translation>Devis&#xa0;: {terms}.</translation>
    </message>
    <message>
        <source>{quote} Cut short: {cause}.</source>
        <translation>{quote} Ordre réduit&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Buy what is lacking</source>
        <translation>Acheter ce qui manque</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>MC</source>
        <translation>MC</translation>
    </message>
    <message>
        <source>The selling prices of past turns will be drawn here.</source>
        <translation>Les prix de vente des tours passés seront tracés ici.</translation>
    </message>
    <message>
        <source>Waiting jobs lack {goods}.</source>
        <translation>Il manque {goods} aux productions en attente.</translation>
    </message>
    <message>
        <source>You cannot buy any of it</source>
        <translation>Vous ne pouvez rien en acheter</translation>
    </message>
    <message>
        <source>Buy what they lack: {price} MC</source>
        <translation>Acheter ce qui manque&#xa0;: {price} MC</translation>
    </message>
    <message>
        <source>Buy part of it: {price} MC</source>
        <translation>En acheter une partie&#xa0;: {price} MC</translation>
    </message>
    <message>
        <source>Only a headquarters can trade.</source>
        <translation>Seul un quartier général peut commercer.</translation>
    </message>
    <message>
        <source>Your orders are settled as your round ends, and leave you {credits} MC.</source>
        <translation>Vos ordres sont exécutés à la fin de votre tour, et vous laissent {credits} MC.</translation>
    </message>
    <message>
        <source>Your headquarters trades in packs of {units}. Order below zero to sell.</source>
        <translation>Votre quartier général négocie par lots de {units}. Un ordre négatif est une vente.</translation>
    </message>
    <message numerus="yes">
        <source>buy %n packs for {credits} MC</source>
        <translation>
            <numerusform>acheter %n lot pour {credits} MC</numerusform>
            <numerusform>acheter %n lots pour {credits} MC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sell %n packs for {credits} MC</source>
        <translation>
            <numerusform>vendre %n lot pour {credits} MC</numerusform>
            <numerusform>vendre %n lots pour {credits} MC</numerusform>
        </translation>
    </message>
    <message>
        <source>you have no headquarters</source>
        <translation>vous n’avez pas de quartier général</translation>
    </message>
    <message>
        <source>the market will take no more</source>
        <translation>le marché n’en prend plus</translation>
    </message>
    <message>
        <source>your headquarters has no more to sell</source>
        <translation>votre quartier général n’en a plus à vendre</translation>
    </message>
    <message>
        <source>the market has no more</source>
        <translation>le marché n’en a plus</translation>
    </message>
    <message>
        <source>your headquarters has no room for more</source>
        <translation>votre quartier général n’a plus de place</translation>
    </message>
    <message>
        <source>your money runs out</source>
        <translation>l’argent vous manque</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on that it has the fuel for.</source>
        <translation>{unit} fait halte&#xa0;: aucun chemin connu avec ce qui lui reste de carburant.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} fait halte&#xa0;: la voie est bloquée.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} attend des ordres&#xa0;: impossible de faire ce que sa ville demande aux nouvelles unités.</translation>
    </message>
    <message>
        <source>{unit} has stopped: what it was following is gone.</source>
        <translation>{unit} fait halte&#xa0;: l’unité suivie a disparu.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} attend des ordres&#xa0;: ennemi en vue.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it is low on fuel.</source>
        <translation>{unit} attend des ordres&#xa0;: son carburant est bas.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} fait halte&#xa0;: plus rien à explorer à sa portée.</translation>
    </message>
    <message>
        <source>{unit} has surveyed all of its area that it can reach.</source>
        <translation>{unit} a reconnu toute la partie accessible de sa zone.</translation>
    </message>
    <message>
        <source>{unit} is at a junction, and asks the way.</source>
        <translation>{unit} est à un aiguillage, et demande son chemin.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it struck a mine.</source>
        <translation>{unit} a heurté une mine, et fait halte.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it is out of fuel.</source>
        <translation>{unit} fait halte&#xa0;: panne sèche.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and fell into the sea.</source>
        <translation>{unit}&#xa0;: panne sèche et chute en mer.</translation>
    </message>
    <message>
        <source>{unit} was lost with its porter.</source>
        <translation>{unit} a disparu avec son porteur.</translation>
    </message>
    <message>
        <source>{unit} was lost with its city.</source>
        <translation>{unit} a disparu avec sa ville.</translation>
    </message>
    <message>
        <source>{unit} was lost with its settlement.</source>
        <translation>{unit} a disparu avec sa colonie.</translation>
    </message>
    <message>
        <source>{unit} has done all its work and been dismantled.</source>
        <translation>{unit} a fini son travail&#xa0;: l’unité est démantelée.</translation>
    </message>
    <message>
        <source>{unit} was destroyed on your order.</source>
        <translation>{unit}&#xa0;: destruction sur votre ordre.</translation>
    </message>
    <message>
        <source>{unit} was disbanded.</source>
        <translation>{unit}&#xa0;: unité dissoute.</translation>
    </message>
    <message>
        <source>{unit} is empty and has been dismantled.</source>
        <translation>{unit} est vide&#xa0;: l’unité est démantelée.</translation>
    </message>
    <message>
        <source>Discovered {enemy}, a city of {player}.</source>
        <translation>Découverte de {enemy}, une ville de {player}.</translation>
    </message>
    <message>
        <source>Discovered {enemy}.</source>
        <translation>Découverte&#xa0;: {enemy}.</translation>
    </message>
    <message>
        <source>Sighted: {enemy}.</source>
        <translation>En vue&#xa0;: {enemy}.</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} est tombée aux mains de {player}.</translation>
    </message>
    <message>
        <source>{city} is yours. It needs guards and a fuel depot.</source>
        <translation>{city} est à vous. Il lui faut des gardes et un dépôt de carburant.</translation>
    </message>
    <message>
        <source>{city} has an enemy in range. Select it, then the target, to fire.</source>
        <translation>{city} a un ennemi à portée. Sélectionnez-la, puis la cible, pour tirer.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy at {place}: {enemy}.</source>
        <translation>{unit} attend des ordres&#xa0;: ennemi en vue à {place} ({enemy}).</translation>
    </message>
    <message>
        <source>{attacker} bombed and destroyed {target}.</source>
        <translation>{attacker} a bombardé et détruit {target}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} a bombardé {target}&#xa0;: {damage} de dégâts, reste {left}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target}, and did no harm.</source>
        <translation>{attacker} a bombardé {target}, sans faire de dégâts.</translation>
    </message>
    <message>
        <source>{attacker} killed the last guard of {target}.</source>
        <translation>{attacker} a tué le dernier garde de {target}.</translation>
    </message>
    <message>
        <source>{attacker} destroyed {target}.</source>
        <translation>{attacker} a détruit {target}.</translation>
    </message>
    <message>
        <source>{attacker} hit {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} a touché {target}&#xa0;: {damage} de dégâts, reste {left}.</translation>
    </message>
    <message>
        <source>{attacker} fired at {target} and missed.</source>
        <translation>{attacker} a tiré sur {target}, sans toucher.</translation>
    </message>
    <message>
        <source>Something unseen</source>
        <translation>Un ennemi invisible</translation>
    </message>
    <message>
        <source>{city} built: {type}. It cannot move until the city has a fuel depot.</source>
        <translation>{city} a produit&#xa0;: {type}. L’unité ne bougera pas tant que la ville n’aura pas de dépôt de carburant.</translation>
    </message>
    <message>
        <source>{city} built: {type}.</source>
        <translation>{city} a produit&#xa0;: {type}.</translation>
    </message>
    <message>
        <source>{city} has reached {tech} level {level}.</source>
        <translation>{city} a atteint le niveau {level} en {tech}.</translation>
    </message>
    <message>
        <source>{city} failed to reach {tech} level {level}. It may try next turn.</source>
        <translation>{city} n’a pas atteint le niveau {level} en {tech}. Elle pourra réessayer au prochain tour.</translation>
    </message>
    <message>
        <source>Found a deposit of {resource}.</source>
        <translation>Gisement de {resource} découvert.</translation>
    </message>
    <message>
        <source>{unit} took on {amount} fuel.</source>
        <translation>{unit} a pris {amount} de carburant.</translation>
    </message>
    <message>
        <source>{unit} is repaired.</source>
        <translation>{unit}&#xa0;: réparation terminée.</translation>
    </message>
    <message>
        <source>{city} is now your headquarters.</source>
        <translation>{city} est désormais votre quartier général.</translation>
    </message>
    <message numerus="yes">
        <source>You hold most of the world. Keep it for %n more turns to win.</source>
        <translation>
            <numerusform>Vous tenez la majeure partie du monde. Gardez-la encore %n tour pour gagner.</numerusform>
            <numerusform>Vous tenez la majeure partie du monde. Gardez-la encore %n tours pour gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} holds most of the world, and will win in %n turns.</source>
        <translation>
            <numerusform>{player} tient la majeure partie du monde, et gagnera dans %n tour.</numerusform>
            <numerusform>{player} tient la majeure partie du monde, et gagnera dans %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build in {city}</source>
        <translation>Produire à {city}</translation>
    </message>
    <message>
        <source>What to build</source>
        <translation>Que produire</translation>
    </message>
    <message>
        <source>&amp;Repeat until I say otherwise</source>
        <translation>&amp;Répéter jusqu’à nouvel ordre</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Produire</translation>
    </message>
    <message>
        <source>This replaces {type}. Its resources come back; its time and {price} MC do not.</source>
        <translation>Ceci remplace {type}. Ses ressources vous reviennent, mais pas son temps ni ses {price} MC.</translation>
    </message>
    <message>
        <source>It will wait until {goods} is hauled here: this city collects none.</source>
        <translation>La production attendra qu’on achemine {goods} ici&#xa0;: cette ville n’en collecte pas.</translation>
    </message>
    <message>
        <source>It will wait until you have {price} more.</source>
        <translation>La production attendra que vous ayez {price} de plus.</translation>
    </message>
    <message>
        <source>{tech} line: {turns}, {price}</source>
        <translation>Filière {tech}&#xa0;: {turns}, {price}</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Put this job first in the queue for the stock</source>
        <translation>Donner à cette production la priorité sur le stock</translation>
    </message>
    <message>
        <source>Cancel. The resources come back, but not the money</source>
        <translation>Annuler. Les ressources vous reviennent, mais pas l’argent</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>{tech} level {level}</source>
        <translation>{tech} niveau {level}</translation>
    </message>
    <message>
        <source>Idle: choose what to build…</source>
        <translation>Inactive&#xa0;: choisir quoi produire…</translation>
    </message>
    <message numerus="yes">
        <source>Research in %n turns</source>
        <translation>
            <numerusform>Recherche dans %n tour</numerusform>
            <numerusform>Recherche dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Research: {price} MC</source>
        <translation>Recherche&#xa0;: {price} MC</translation>
    </message>
    <message>
        <source>An attempt succeeds {chance}% of the time. It brings: {gains}.</source>
        <translation>Une tentative réussit dans {chance}&#xa0;% des cas. Elle apporte&#xa0;: {gains}.</translation>
    </message>
    <message>
        <source>Guards fire at will</source>
        <translation>Gardes&#xa0;: feu à volonté</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Les unités présentes dans la ville seront listées ici.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds and researches.</source>
        <translation>Cliquez sur une de vos villes pour choisir sa production et ses recherches.</translation>
    </message>
    <message numerus="yes">
        <source>{type}: {guards} of %n guards, {hits} hits</source>
        <translation>
            <numerusform>{type}&#xa0;: {guards} sur %n garde, {hits} PV</numerusform>
            <numerusform>{type}&#xa0;: {guards} sur %n gardes, {hits} PV</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fuel} fuel in %n depots.</source>
        <translation>
            <numerusform>{fuel} de carburant dans %n dépôt.</numerusform>
            <numerusform>{fuel} de carburant dans %n dépôts.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fuel: units built here cannot move. Build a Fuel Depot.</source>
        <translation>Pas de carburant&#xa0;: les unités produites ici ne peuvent pas bouger. Produisez un Dépôt de carburant.</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <translation>MégaCrédits (MC)</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Par tour</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Jobs that you cannot yet pay for will be listed here, oldest first.</source>
        <translation>Les productions que vous ne pouvez pas encore payer seront listées ici, par ancienneté.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Waiting for the stock</source>
        <translation>En attente du stock</translation>
    </message>
    <message numerus="yes">
        <source>You hold {held} of the world’s %n cities.</source>
        <translation>
            <numerusform>Vous tenez {held} sur %n ville du monde.</numerusform>
            <numerusform>Vous tenez {held} des %n villes du monde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {needed} for %n turns wins.</source>
        <translation>
            <numerusform>En tenir {needed} pendant %n tour donne la victoire.</numerusform>
            <numerusform>En tenir {needed} pendant %n tours donne la victoire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take them all to win.</source>
        <translation>Prenez-les toutes pour gagner.</translation>
    </message>
    <message>
        <source>The last player left wins.</source>
        <translation>Le dernier joueur en lice gagne.</translation>
    </message>
    <message>
        <source>{held} {aim} You have {objects} units and cities, and may build up to {most}.</source>
        <translation>{held} {aim} Vous avez {objects} unités et villes, et pouvez aller jusqu’à {most}.</translation>
    </message>
    <message numerus="yes">
        <source>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tiles.</source>
        <translation>
            <numerusform>L’impôt rapporte {tax} MC par tour, {each} par niveau technologique. La collecte coûte {fees} MC. Les bases exploitent les gisements prospectés dans un rayon de %n case.</numerusform>
            <numerusform>L’impôt rapporte {tax} MC par tour, {each} par niveau technologique. La collecte coûte {fees} MC. Les bases exploitent les gisements prospectés dans un rayon de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Filter by name or order</source>
        <translation>Filtrer par nom ou par ordre</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Your cities and units will be listed here.</source>
        <translation>Vos villes et unités seront listées ici.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Sans tâche</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message>
        <source>{resource}: {stock} in stock, {gain} a turn</source>
        <translation>{resource}&#xa0;: {stock} en stock, {gain} par tour</translation>
    </message>
    <message>
        <source>Fuel in all your depots</source>
        <translation>Carburant de tous vos dépôts</translation>
    </message>
    <message>
        <source>What it holds will be listed here.</source>
        <translation>Son contenu sera listé ici.</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any tile to inspect it.</source>
        <translation>Cliquez sur une de vos unités pour lui donner des ordres, ou sur une case pour l’examiner.</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>PV {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Carburant {left}/{full}</translation>
    </message>
    <message>
        <source>Moves {left}/{full}</source>
        <translation>Mouvement {left}/{full}</translation>
    </message>
    <message>
        <source>it fills up when your next turn begins</source>
        <translation>le plein sera fait au début de votre prochain tour</translation>
    </message>
    <message>
        <source>room for {room} of {capacity}</source>
        <translation>place pour {room} sur {capacity}</translation>
    </message>
    <message numerus="yes">
        <source>leaving this ground takes %n moves</source>
        <translation>
            <numerusform>quitter ce terrain coûte %n mouvement</numerusform>
            <numerusform>quitter ce terrain coûte %n mouvements</numerusform>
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
            <numerusform>%n tir de portée {range}</numerusform>
            <numerusform>%n tirs de portée {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>aim {percent}%</source>
        <translation>précision {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>exposure {percent}%</source>
        <translation>vulnérabilité {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>scan range {range}</source>
        <translation>détection {range}</translation>
    </message>
    <message>
        <source>Here: {figures}.</source>
        <translation>Ici&#xa0;: {figures}.</translation>
    </message>
    <message>
        <source>A city of {player}. Its technology shows only while it is in sight.</source>
        <translation>Une ville de {player}. Sa technologie n’apparaît que lorsqu’elle est en vue.</translation>
    </message>
    <message>
        <source>{tech} {level}</source>
        <translation>{tech} {level}</translation>
    </message>
    <message>
        <source>A city of {player}, at {levels}. It can keep {guards} guards.</source>
        <translation>Une ville de {player}, en {levels}. Elle peut entretenir {guards} gardes.</translation>
    </message>
    <message>
        <source>Collected by {city}.</source>
        <translation>Exploité par {city}.</translation>
    </message>
    <message>
        <source>A rival claimed this deposit first.</source>
        <translation>Un rival a revendiqué ce gisement avant vous.</translation>
    </message>
    <message>
        <source>Surveyed.</source>
        <translation>Case prospectée.</translation>
    </message>
    <message>
        <source>Not yet surveyed for deposits.</source>
        <translation>Case pas encore prospectée.</translation>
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
        <translation>gratuit</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>inexploré</translation>
    </message>
    <message>
        <source>your {trap}</source>
        <translation>votre {trap}</translation>
    </message>
    <message>
        <source>{resource} deposit</source>
        <translation>gisement de {resource}</translation>
    </message>
    <message>
        <source>the Neutral Player</source>
        <translation>le Joueur neutre</translation>
    </message>
    <message>
        <source>Neutral {type}</source>
        <translation>{type} neutre</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} ({player})</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>En vue</translation>
    </message>
    <message>
        <source>Seen over {turns} turns ago</source>
        <translation>Dernier contact il y a plus de {turns} tours</translation>
    </message>
    <message numerus="yes">
        <source>Seen %n turns ago</source>
        <translation>
            <numerusform>Dernier contact il y a %n tour</numerusform>
            <numerusform>Dernier contact il y a %n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of %n hits</source>
        <translation>
            <numerusform>{hits} sur %n PV</numerusform>
            <numerusform>{hits} sur %n PV</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guards</source>
        <translation>
            <numerusform>%n garde</numerusform>
            <numerusform>%n gardes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guards}, with %n hits in all</source>
        <translation>
            <numerusform>{guards}, avec %n PV en tout</numerusform>
            <numerusform>{guards}, avec %n PV en tout</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n PV</numerusform>
            <numerusform>%n PV</numerusform>
        </translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>vitesse {speed}</translation>
    </message>
    <message>
        <source>fuel {fuel}</source>
        <translation>carburant {fuel}</translation>
    </message>
    <message>
        <source>carries {weight}</source>
        <translation>porte {weight}</translation>
    </message>
    <message>
        <source>{type} needs {price}</source>
        <translation>{type}&#xa0;: il manque {price}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} dans %n tour</numerusform>
            <numerusform>{type} dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>{type} waits: too many units</source>
        <translation>{type} attend&#xa0;: trop d’unités</translation>
    </message>
    <message>
        <source>{tax} MC more tax a turn</source>
        <translation>{tax} MC d’impôt en plus par tour</translation>
    </message>
    <message numerus="yes">
        <source>room for %n more guards</source>
        <translation>
            <numerusform>de la place pour %n garde de plus</numerusform>
            <numerusform>de la place pour %n gardes de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>A lost base</source>
        <translation>Une base perdue</translation>
    </message>
    <message>
        <source>Rail at {column}, {row}</source>
        <translation>Rail en {column}, {row}</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n turns</source>
        <translation>
            <numerusform>Attendre %n tour</numerusform>
            <numerusform>Attendre %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Going to {column}, {row}</source>
        <translation>En route vers {column}, {row}</translation>
    </message>
    <message>
        <source>Going to {leader}</source>
        <translation>En route vers {leader}</translation>
    </message>
    <message>
        <source>For repair by {leader}</source>
        <translation>À réparer par {leader}</translation>
    </message>
    <message>
        <source>Following {leader}</source>
        <translation>Suit {leader}</translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n turns</source>
        <translation>
            <numerusform>Attend %n tour</numerusform>
            <numerusform>Attend %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Held on the way to {stop}</source>
        <translation>Bloqué en route vers {stop}</translation>
    </message>
    <message>
        <source>Next stop: {stop}</source>
        <translation>Prochain arrêt&#xa0;: {stop}</translation>
    </message>
    <message>
        <source>Laying a line to {column}, {row}</source>
        <translation>Pose une ligne vers {column}, {row}</translation>
    </message>
    <message>
        <source>Defending {place}</source>
        <translation>Défend {place}</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>En réparation</translation>
    </message>
    <message>
        <source>On standby</source>
        <translation>En veille</translation>
    </message>
    <message>
        <source>Waiting a turn</source>
        <translation>Attend un tour</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendue</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Collecte</translation>
    </message>
    <message>
        <source>Holds {goods}</source>
        <translation>Contient {goods}</translation>
    </message>
    <message>
        <source>Aboard {carrier}</source>
        <translation>À bord de {carrier}</translation>
    </message>
    <message>
        <source>Out of fuel</source>
        <translation>À sec</translation>
    </message>
    <message>
        <source>Awaits launch</source>
        <translation>Attend son lancement</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>En place</translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>Sans ordres</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>A bougé</translation>
    </message>
    <message>
        <source>Overhead: {satellite}</source>
        <translation>Dans le ciel&#xa0;: {satellite}</translation>
    </message>
    <message>
        <source>Click to select</source>
        <translation>Cliquez pour sélectionner</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Sélectionnez d’abord une de vos unités.</translation>
    </message>
    <message>
        <source>Priority cargo</source>
        <translation>Cargaison prioritaire</translation>
    </message>
    <message>
        <source>{unit}, in {holder}</source>
        <translation>{unit}, dans {holder}</translation>
    </message>
    <message>
        <source>No priority cargo</source>
        <translation>Aucune cargaison prioritaire</translation>
    </message>
    <message>
        <source>The train keeps to its schedule, and loads this before all else.</source>
        <translation>Le train suit son horaire, et charge ceci avant tout le reste.</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>&amp;Prendre</translation>
    </message>
    <message>
        <source>&amp;Deliver to</source>
        <translation>&amp;Livrer à</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Rail and air</source>
        <translation>Rai&amp;l et air</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>Make a train’s schedule, or add to it, by choosing stops on the map</source>
        <translation>Créer ou compléter l’horaire d’un train, en choisissant des arrêts sur la carte</translation>
    </message>
    <message>
        <source>Own way</source>
        <translation>Autonome</translation>
    </message>
    <message>
        <source>Let the train find its own way at junctions, and not ask</source>
        <translation>Laisser le train choisir sa voie aux aiguillages, sans demander</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Send the train on round its schedule</source>
        <translation>Relancer le train sur son horaire</translation>
    </message>
    <message>
        <source>Priority…</source>
        <translation>Priorité…</translation>
    </message>
    <message>
        <source>Priority cargo: have a scheduled train take a unit from base to base</source>
        <translation>Cargaison prioritaire&#xa0;: faire porter une unité d’une base à l’autre par un train régulier</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Affecter</translation>
    </message>
    <message>
        <source>Put the train on the schedule that the Trains panel shows</source>
        <translation>Affecter le train à l’horaire affiché dans le panneau Trains</translation>
    </message>
    <message>
        <source>Send to stop</source>
        <translation>Aller à l’arrêt</translation>
    </message>
    <message>
        <source>Make the stop selected in the Trains panel the train’s next</source>
        <translation>Faire de l’arrêt sélectionné dans le panneau Trains le prochain du train</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>Take the train off its schedule</source>
        <translation>Retirer le train de son horaire</translation>
    </message>
    <message>
        <source>hauls {goods}</source>
        <translation>achemine {goods}</translation>
    </message>
    <message>
        <source>asks the way at junctions</source>
        <translation>demande son chemin aux aiguillages</translation>
    </message>
    <message>
        <source>keeps to {schedule}</source>
        <translation>suit {schedule}</translation>
    </message>
    <message>
        <source>Resume puts it back on {schedule}</source>
        <translation>Reprendre le remet sur {schedule}</translation>
    </message>
    <message>
        <source>to deliver {cargo} to {base}</source>
        <translation>doit livrer {cargo} à {base}</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}, and took on {taken}.</source>
        <translation>{train} a déposé {left} à {base}, et chargé {taken}.</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}.</source>
        <translation>{train} a déposé {left} à {base}.</translation>
    </message>
    <message>
        <source>{cargo} has left {base} by rail.</source>
        <translation>{cargo} a quitté {base} par le rail.</translation>
    </message>
    <message>
        <source>{cargo} has come to {base} by rail.</source>
        <translation>{cargo} a rejoint {base} par le rail.</translation>
    </message>
    <message>
        <source>{train} is held: its line is blocked. It will go on when it can.</source>
        <translation>{train} est retenu&#xa0;: sa voie est bloquée. Il repartira dès que possible.</translation>
    </message>
    <message>
        <source>{train} needs orders: what it was bound for has been lost.</source>
        <translation>{train} attend des ordres&#xa0;: sa destination est perdue.</translation>
    </message>
    <message>
        <source>Select a train first.</source>
        <translation>Sélectionnez d’abord un train.</translation>
    </message>
    <message>
        <source>Its next stop has been lost. Remove that stop in the Trains panel.</source>
        <translation>Son prochain arrêt est perdu. Retirez cet arrêt dans le panneau Trains.</translation>
    </message>
    <message>
        <source>It is keeping to its schedule.</source>
        <translation>Il suit son horaire.</translation>
    </message>
    <message>
        <source>Choose a schedule in the Trains panel first.</source>
        <translation>Choisissez d’abord un horaire dans le panneau Trains.</translation>
    </message>
    <message>
        <source>The train is not on this schedule.</source>
        <translation>Le train ne suit pas cet horaire.</translation>
    </message>
    <message>
        <source>The train is on this schedule already.</source>
        <translation>Le train suit déjà cet horaire.</translation>
    </message>
    <message>
        <source>Select a stop first.</source>
        <translation>Sélectionnez d’abord un arrêt.</translation>
    </message>
    <message>
        <source>Nothing aboard or at its stops can be taken to another of them.</source>
        <translation>Rien, à bord ou à ses arrêts, ne peut être porté à un autre de ses arrêts.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Bound here</source>
        <translation>Attendus ici</translation>
    </message>
    <message>
        <source>No schedules</source>
        <translation>Aucun horaire</translation>
    </message>
    <message>
        <source>Press +, then click the stops on the map.</source>
        <translation>Appuyez sur +, puis cliquez sur les arrêts sur la carte.</translation>
    </message>
    <message>
        <source>Turns to wait</source>
        <translation>Tours d’attente</translation>
    </message>
    <message>
        <source>Turns to wait: </source>
        <translation>Tours d’attente&#xa0;: </translation>
    </message>
    <message>
        <source>New schedule</source>
        <translation>Nouvel horaire</translation>
    </message>
    <message>
        <source>Rename the schedule</source>
        <translation>Renommer l’horaire</translation>
    </message>
    <message>
        <source>Delete the schedule</source>
        <translation>Supprimer l’horaire</translation>
    </message>
    <message>
        <source>Add stops on the map</source>
        <translation>Ajouter des arrêts sur la carte</translation>
    </message>
    <message>
        <source>Add a wait after the stop</source>
        <translation>Ajouter une attente après l’arrêt</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>Monter l’arrêt</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>Descendre l’arrêt</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Retirer l’arrêt</translation>
    </message>
    <message>
        <source>You have no schedules.</source>
        <translation>Vous n’avez aucun horaire.</translation>
    </message>
    <message>
        <source>The stop can go no further.</source>
        <translation>L’arrêt ne peut pas aller plus loin.</translation>
    </message>
    <message>
        <source>{schedule} was deleted. Undo brings it back.</source>
        <translation>{schedule} a été supprimé. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>{number}. {stop}</source>
        <translation>{number}. {stop}</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Load</source>
        <comment>a column: what it carries</comment>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>Your trains will be listed here.</source>
        <translation>Vos trains seront listés ici.</translation>
    </message>
    <message>
        <source>Schedule {number}</source>
        <translation>Horaire {number}</translation>
    </message>
    <message>
        <source>all {resource}</source>
        <translation>tout le {resource}</translation>
    </message>
    <message>
        <source>unload everything</source>
        <translation>tout décharger</translation>
    </message>
    <message>
        <source>unload {goods}</source>
        <translation>décharger {goods}</translation>
    </message>
    <message>
        <source>load {goods}</source>
        <translation>charger {goods}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}. Move it off.</source>
        <translation>{train} est retenu&#xa0;: {blocker} occupe sa voie à {place}. Dégagez-la.</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}.</source>
        <translation>{train} est retenu&#xa0;: {blocker} occupe sa voie à {place}.</translation>
    </message>
    <message>
        <source>It has no stops yet.</source>
        <translation>Il n’a pas encore d’arrêts.</translation>
    </message>
    <message numerus="yes">
        <source>Round trip: %n turns.</source>
        <translation>
            <numerusform>Circuit&#xa0;: %n tour.</numerusform>
            <numerusform>Circuit&#xa0;: %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loop is broken.</source>
        <translation>La boucle est rompue.</translation>
    </message>
    <message>
        <source>No rail leads to stop {number}.</source>
        <translation>Aucun rail ne mène à l’arrêt {number}.</translation>
    </message>
    <message>
        <source>A base at which it calls has been lost.</source>
        <translation>Une base qu’il dessert est perdue.</translation>
    </message>
    <message>
        <source>No stop has fuel.</source>
        <translation>Aucun arrêt n’a de carburant.</translation>
    </message>
    <message>
        <source>{schedule} is ready. {round_trip}</source>
        <translation>{schedule} est prêt. {round_trip}</translation>
    </message>
    <message>
        <source>Choose the next stop, or the last again to wait there. Esc finishes.</source>
        <translation>Choisissez l’arrêt suivant, ou à nouveau le dernier pour y attendre. Échap termine.</translation>
    </message>
    <message>
        <source>Choose the first stop: one of your bases, or a tile of rail.</source>
        <translation>Choisissez le premier arrêt&#xa0;: une de vos bases, ou une case de rail.</translation>
    </message>
    <message>
        <source>Close the loop and finish</source>
        <translation>Fermer la boucle et terminer</translation>
    </message>
    <message>
        <source>Stop {number}: {stop}</source>
        <translation>Arrêt {number}&#xa0;: {stop}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Décharger</translation>
    </message>
    <message>
        <source>The most {resource} to move. Type 0 for all</source>
        <translation>Le maximum de {resource} à transférer. Tapez 0 pour tout</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>When whole</source>
        <translation>Remise à neuf</translation>
    </message>
    <message>
        <source>Repair</source>
        <comment>a column</comment>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destructions</translation>
    </message>
    <message>
        <source>Out of fuel over water</source>
        <translation>À sec au-dessus de l’eau</translation>
    </message>
    <message>
        <source>Its porter was lost</source>
        <translation>Son porteur a été perdu</translation>
    </message>
    <message>
        <source>Its city was lost</source>
        <translation>Sa ville a été perdue</translation>
    </message>
    <message>
        <source>Its settlement was lost</source>
        <translation>Sa colonie a été perdue</translation>
    </message>
    <message>
        <source>Hits and losses</source>
        <translation>Dégâts et pertes</translation>
    </message>
    <message>
        <source>Nothing of yours has been hit or lost lately.</source>
        <translation>Vous n’avez subi ni dégâts ni pertes récemment.</translation>
    </message>
    <message>
        <source>Damaged now</source>
        <translation>Dégâts actuels</translation>
    </message>
    <message>
        <source>All your units and guards are whole.</source>
        <translation>Toutes vos unités et tous vos gardes sont intacts.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits left</source>
        <translation>
            <numerusform>%n PV restant</numerusform>
            <numerusform>%n PV restants</numerusform>
        </translation>
    </message>
    <message>
        <source>Last guard killed</source>
        <translation>Dernier garde tué</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Une mine</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capture</translation>
    </message>
    <message>
        <source>A missile</source>
        <translation>Un missile</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>Votre propre ordre</translation>
    </message>
    <message>
        <source>A guard is wounded, or still in training</source>
        <translation>Un garde est blessé, ou encore en formation</translation>
    </message>
    <message numerus="yes">
        <source>In {city}: whole in %n turns</source>
        <translation>
            <numerusform>À {city}&#xa0;: à neuf dans %n tour</numerusform>
            <numerusform>À {city}&#xa0;: à neuf dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs a city or a repair unit</source>
        <translation>Il lui faut une ville ou un réparateur</translation>
    </message>
    <message>
        <source>Message from {player}: “{line}”</source>
        <translation>Message de {player}&#xa0;: «&#xa0;{line}&#xa0;»</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Gisement</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ce tour-ci</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Gisements</translation>
    </message>
    <message>
        <source>The deposits that your scouts find will be listed here.</source>
        <translation>Les gisements que trouvent vos éclaireurs seront listés ici.</translation>
    </message>
    <message>
        <source>{collected} collected of {known} known. A base reaches {range} tiles.</source>
        <translation>Exploités&#xa0;: {collected} sur {known} connus. Une base porte à {range} cases.</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Exploité</translation>
    </message>
    <message>
        <source>Out of reach of every base</source>
        <translation>Hors de portée de toute base</translation>
    </message>
    <message>
        <source>The settlement is suspended</source>
        <translation>La colonie est suspendue</translation>
    </message>
    <message>
        <source>A rival claimed it first</source>
        <translation>Un rival l’a revendiqué avant vous</translation>
    </message>
    <message>
        <source>The stock is full</source>
        <translation>Le stock est plein</translation>
    </message>
    <message>
        <source>No money for the fee</source>
        <translation>Pas d’argent pour les frais</translation>
    </message>
    <message>
        <source>Due next round, if there is room and money</source>
        <translation>Au prochain tour, s’il y a la place et l’argent</translation>
    </message>
    <message>
        <source>{actual} damage, {expected} expected</source>
        <translation>dégâts&#xa0;: {actual}, attendus&#xa0;: {expected}</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>Dégâts attendus</translation>
    </message>
    <message>
        <source>{damage} damage</source>
        <translation>{damage} de dégâts</translation>
    </message>
    <message>
        <source>{damage} damage, and it fell</source>
        <translation>{damage} de dégâts, cible abattue</translation>
    </message>
    <message>
        <source>Your cities’ lines will be listed here.</source>
        <translation>Les filières de vos villes seront listées ici.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Filière</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Tours restants</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Prochain essai</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Apporte</translation>
    </message>
    <message>
        <source>Select one row first.</source>
        <translation>Sélectionnez d’abord une ligne.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Put first</source>
        <translation>Mettre en tête</translation>
    </message>
    <message>
        <source>{working} at work, {waiting} waiting, {idle} idle</source>
        <translation>{working} au travail, {waiting} en attente, {idle} sans tâche</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Technologie</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>You have {credits} MC. An attempt succeeds {chance}% of the time.</source>
        <translation>Vous avez {credits} MC. Une tentative réussit dans {chance}&#xa0;% des cas.</translation>
    </message>
    <message>
        <source>{type}, repeating</source>
        <translation>{type}, en boucle</translation>
    </message>
    <message>
        <source>Waiting (no. {place}) for {price}</source>
        <translation>En attente (nº&#xa0;{place}) de {price}</translation>
    </message>
    <message>
        <source>Waiting for room: you have too many units</source>
        <translation>En attente de place&#xa0;: vous avez trop d’unités</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Au travail</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Niveau maximal</translation>
    </message>
    <message numerus="yes">
        <source>In %n turns</source>
        <translation>
            <numerusform>Dans %n tour</numerusform>
            <numerusform>Dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: too dear</source>
        <translation>Possible, mais trop cher</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Possible</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>The messages that you send and receive will be listed here.</source>
        <translation>Les messages que vous envoyez et recevez seront listés ici.</translation>
    </message>
    <message>
        <source>Write one line, and press Enter</source>
        <translation>Écrivez une ligne, et appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>A message is read as its reader’s next round begins. A memo is yours alone.</source>
        <translation>Un message est lu au début du prochain tour de son destinataire. Un mémo n’est que pour vous.</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Mémo</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>What you began with</source>
        <translation>Ce que vous aviez au départ</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôt</translation>
    </message>
    <message>
        <source>From your cities’ tech levels</source>
        <translation>Des niveaux technologiques de vos villes</translation>
    </message>
    <message>
        <source>From deposits, for a fee</source>
        <translation>Des gisements, moyennant des frais</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Spent on jobs; new depots bring fuel</source>
        <translation>Dépensé en production&#xa0;; les nouveaux dépôts apportent du carburant</translation>
    </message>
    <message>
        <source>Failed attempts too</source>
        <translation>Échecs compris</translation>
    </message>
    <message>
        <source>Traded</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Bought and sold on the market</source>
        <translation>Acheté et vendu sur le marché</translation>
    </message>
    <message>
        <source>Plundered</source>
        <translation>Pillage</translation>
    </message>
    <message>
        <source>Found in captured cities</source>
        <translation>Trouvé dans les villes prises</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Consommation</translation>
    </message>
    <message>
        <source>By units on the move</source>
        <translation>Par les unités en mouvement</translation>
    </message>
    <message>
        <source>Lost with whatever held it</source>
        <translation>Perdu avec ce qui le contenait</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Given or taken in the game editor</source>
        <translation>Donné ou retiré dans l’éditeur de parties</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagées</translation>
    </message>
    <message>
        <source>On order</source>
        <translation>En commande</translation>
    </message>
    <message>
        <source>Built in all</source>
        <translation>Total produit</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Cities known</source>
        <translation>Villes connues</translation>
    </message>
    <message>
        <source>Units known</source>
        <translation>Unités connues</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Blé</translation>
    </message>
    <message>
        <source>Mineral</source>
        <translation>Minerai</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Pétrole</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Turn {turn}, after {hours} h {minutes:02} min of play</source>
        <translation>Tour {turn}, après {hours} h {minutes:02} min de jeu</translation>
    </message>
    <message>
        <source>Cities, units and satellites. Building stops at {most}.</source>
        <translation>Villes, unités et satellites. La production s’arrête à {most}.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>The world has {count}.</source>
        <translation>Le monde en compte {count}.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>You have built {count}.</source>
        <translation>Vous en avez produit {count}.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unités ennemies détruites</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Villes prises</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Villes perdues</translation>
    </message>
    <message>
        <source>Deposits collected this round</source>
        <translation>Gisements exploités ce tour-ci</translation>
    </message>
    <message>
        <source>Has won</source>
        <translation>A gagné</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Hors jeu</translation>
    </message>
    <message numerus="yes">
        <source>Holds most of the world, and wins in %n turns</source>
        <translation>
            <numerusform>Tient la majeure partie du monde, et gagne dans %n tour</numerusform>
            <numerusform>Tient la majeure partie du monde, et gagne dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>In every stock, hold and tank</source>
        <translation>Dans tous les stocks, soutes et réservoirs</translation>
    </message>
    <message>
        <source>Held now</source>
        <translation>Solde actuel</translation>
    </message>
    <message>
        <source>World views</source>
        <translation>Vues du monde</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The world as you know it will be shown here.</source>
        <translation>Le monde tel que vous le connaissez s’affichera ici.</translation>
    </message>
    <message>
        <source>Map of the world</source>
        <translation>Carte du monde</translation>
    </message>
    <message>
        <source>{view}: {player}, turn {turn}</source>
        <translation>{view}&#xa0;: {player}, tour {turn}</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>L’image n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exporté sous {file}.</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>Exporter la vue</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>{player} cities</source>
        <translation>Villes&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Quartier général</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Colonie</translation>
    </message>
    <message>
        <source>Uncollected</source>
        <translation>Inexploité</translation>
    </message>
    <message>
        <source>Claimed by a rival</source>
        <translation>Revendiqué par un rival</translation>
    </message>
    <message>
        <source>Your bases</source>
        <translation>Vos bases</translation>
    </message>
    <message>
        <source>Your objects</source>
        <translation>Vos objets</translation>
    </message>
    <message>
        <source>Known objects</source>
        <translation>Objets connus</translation>
    </message>
    <message>
        <source>Known resources</source>
        <translation>Ressources connues</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastructures</translation>
    </message>
    <message>
        <source>Collected deposits</source>
        <translation>Gisements exploités</translation>
    </message>
    <message>
        <source>The last fuel convoy sailed sixty years ago. When it failed to return, each city shut its gates, counted its barrels, and forgot the way to the next. Now they fly one red flag and agree on one thing only: that nobody shall rule them again.</source>
        <translation>Le dernier convoi de carburant a appareillé il y a soixante ans. Comme il ne revenait pas, chaque ville a fermé ses portes, compté ses barils et oublié le chemin de sa voisine. Aujourd’hui, elles arborent un même drapeau rouge et ne s’accordent que sur un point&#xa0;: plus personne ne les gouvernera.</translation>
    </message>
    <message>
        <source>This spring your engineers relit the old refinery. You have a city, a depot of fuel, and a scout that still flies. Somewhere past the edge of your charts is a world to be made whole, and it will not thank you for it.</source>
        <translation>Ce printemps, vos ingénieurs ont rallumé la vieille raffinerie. Vous avez une ville, un dépôt de carburant et un éclaireur qui vole encore. Quelque part au-delà de vos cartes, un monde est à réunifier, et il ne vous en remerciera pas.</translation>
    </message>
    <message>
        <source>Fly your scout about: click where it should go. It finds cities, and deposits for yours to collect.</source>
        <translation>Faites voler votre éclaireur&#xa0;: cliquez sur sa destination. Il trouve des villes, et des gisements à exploiter.</translation>
    </message>
    <message>
        <source>Click your city and build armies. Five together can take a young city; one at a time they die.</source>
        <translation>Cliquez sur votre ville et produisez des armées. À cinq, elles peuvent prendre une jeune ville&#xa0;; une à une, elles meurent.</translation>
    </message>
    <message>
        <source>Every step burns fuel. Right-click your city or a depot to send a unit back to fill up.</source>
        <translation>Chaque pas consomme du carburant. Faites un clic droit sur votre ville ou un dépôt pour y renvoyer une unité faire le plein.</translation>
    </message>
    <message>
        <source>Take cities to win: hover over their count in the top bar for how many. The gold button always says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Prenez des villes pour gagner&#xa0;: survolez leur compteur dans la barre du haut pour savoir combien. Le bouton doré indique toujours la suite, et [[Shift+F1]] liste les touches.</translation>
    </message>
    <message>
        <source>Each base builds from its own stock. Haul what it lacks: Pack it onto a porter, or run a train.</source>
        <translation>Chaque base produit sur son propre stock. Acheminez ce qui lui manque&#xa0;: emballez-le sur un porteur, ou faites circuler un train.</translation>
    </message>
    <message>
        <source>On turn {turn} the last red flag came down. {winner} rules every city in the world.</source>
        <translation>Au tour {turn}, le dernier drapeau rouge a été amené. {winner} règne sur toutes les villes du monde.</translation>
    </message>
    <message>
        <source>By turn {turn} {winner} had held most of the world so long that the rest gave in.</source>
        <translation>Au tour {turn}, {winner} tenait la majeure partie du monde depuis si longtemps que le reste a cédé.</translation>
    </message>
    <message>
        <source>On turn {turn} the last rival left the field. The world is {winner}’s to take.</source>
        <translation>Au tour {turn}, le dernier rival a quitté le champ de bataille. Le monde s’offre à {winner}.</translation>
    </message>
    <message>
        <source>By turn {turn} no empire was left. The free cities shut their gates again.</source>
        <translation>Au tour {turn}, il ne restait aucun empire. Les villes libres ont refermé leurs portes.</translation>
    </message>
    <message>
        <source>Your empire ended on turn {turn}. The war goes on without you.</source>
        <translation>Votre empire a pris fin au tour {turn}. La guerre continue sans vous.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Unités produites</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Click your own piece</source>
        <translation>Clic sur votre pion</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>Le sélectionner</translation>
    </message>
    <message>
        <source>Click elsewhere</source>
        <translation>Clic ailleurs</translation>
    </message>
    <message>
        <source>Move there, or attack</source>
        <translation>Y aller, ou attaquer</translation>
    </message>
    <message>
        <source>Right-click your own piece</source>
        <translation>Clic droit sur votre pion</translation>
    </message>
    <message>
        <source>Enter, board, refuel or follow</source>
        <translation>Entrer, embarquer, faire le plein ou suivre</translation>
    </message>
    <message>
        <source>Shift-click elsewhere</source>
        <translation>Maj+clic ailleurs</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Clic droit ailleurs</translation>
    </message>
    <message>
        <source>Inspect the tile</source>
        <translation>Examiner la case</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Glisser, ou Ctrl+flèches</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, or 2 4 6 8</source>
        <translation>Flèches, ou 2 4 6 8</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Faire un pas, ou déplacer le curseur</translation>
    </message>
    <message>
        <source>Home PgUp End PgDn, or 7 9 1 3</source>
        <translation>Début, Pg préc., Fin, Pg suiv., ou 7 9 1 3</translation>
    </message>
    <message>
        <source>The same, diagonally</source>
        <translation>De même, en diagonale</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Confirm the cursor’s tile, or press the gold button</source>
        <translation>Valider la case du curseur, ou actionner le bouton doré</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Wait a turn, or skip an animation</source>
        <translation>Attendre un tour, ou passer une animation</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Contour blanc</translation>
    </message>
    <message>
        <source>Where the selected unit can get to this turn</source>
        <translation>Là où l’unité sélectionnée peut aller ce tour-ci</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Hachures</translation>
    </message>
    <message>
        <source>Ground round a city that no scout has surveyed</source>
        <translation>Terrain autour d’une ville qu’aucun éclaireur n’a prospecté</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Nombre noir</translation>
    </message>
    <message>
        <source>Hits, guards or fuel; “5t” is a sighting 5 turns old</source>
        <translation>PV, gardes ou carburant&#xa0;; «&#xa0;5t&#xa0;» est une observation vieille de 5 tours</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Nombre bleu</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Unités présentes</translation>
    </message>
    <message>
        <source>needs {tech} {level}</source>
        <translation>exige {tech} {level}</translation>
    </message>
    <message>
        <source>waits for room</source>
        <translation>attend de la place</translation>
    </message>
    <message>
        <source>turn {turn} ({tech})</source>
        <translation>tour {turn} ({tech})</translation>
    </message>
    <message>
        <source>{type} cannot stand there</source>
        <translation>{type} ne peut pas s’y tenir</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Follow a unit, enter a city, board a porter or refuel at a depot</source>
        <translation>Suivre une unité, entrer dans une ville, embarquer sur un porteur ou faire le plein à un dépôt</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Fill up here, or go to the nearest fuel and then carry on with its order</source>
        <translation>Faire le plein ici, ou aller au carburant le plus proche puis reprendre son ordre</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Faire le plein</translation>
    </message>
    <message>
        <source>Wait: ask for no orders this turn</source>
        <translation>Attendre&#xa0;: ne pas demander d’ordres ce tour-ci</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Standby: ask for no orders until an enemy is seen</source>
        <translation>Veille&#xa0;: ne pas demander d’ordres avant de voir un ennemi</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Veille</translation>
    </message>
    <message>
        <source>Attack the enemies that come near the base at hand, or else near this tile</source>
        <translation>Attaquer les ennemis qui approchent de la base voisine, ou à défaut de cette case</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Annuler l’ordre</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Dissoudre</translation>
    </message>
    <message>
        <source>Erase sighting</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Choose where to go: click, or use the arrows and Enter.</source>
        <translation>Choisissez la destination&#xa0;: cliquez, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Choose one of your own units or cities.</source>
        <translation>Choisissez une de vos unités ou de vos villes.</translation>
    </message>
    <message>
        <source>Choose what to follow, enter or board.</source>
        <translation>Choisissez quoi suivre, ou bien où entrer ou embarquer.</translation>
    </message>
    <message>
        <source>No enemy is in sight.</source>
        <translation>Aucun ennemi n’est en vue.</translation>
    </message>
    <message>
        <source>Choose a target: click, or use the arrows and Enter.</source>
        <translation>Choisissez une cible&#xa0;: cliquez, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>You have no fuel that it can reach.</source>
        <translation>Vous n’avez pas de carburant à sa portée.</translation>
    </message>
    <message>
        <source>{unit} cannot reach any fuel.</source>
        <translation>{unit} ne peut atteindre aucun carburant.</translation>
    </message>
    <message>
        <source>A bomber with room takes on bombs while it stands beside their base.</source>
        <translation>Un bombardier qui a de la place embarque des bombes quand il est à côté de leur base.</translation>
    </message>
    <message>
        <source>Nothing in its city or beside it can board now.</source>
        <translation>Rien, dans sa ville ou à côté, ne peut embarquer maintenant.</translation>
    </message>
    <message>
        <source>No porter with room for it is in its city or beside it, or it has no moves left.</source>
        <translation>Aucun porteur n’a de place pour cette unité dans sa ville ou à côté, ou elle n’a plus de mouvement.</translation>
    </message>
    <message>
        <source>All the troops that fit</source>
        <translation>Toutes les troupes possibles</translation>
    </message>
    <message>
        <source>There is nothing to unload.</source>
        <translation>Il n’y a rien à décharger.</translation>
    </message>
    <message>
        <source>Nothing can land: it needs a move left, fuel, and a free tile that suits it.</source>
        <translation>Rien ne peut débarquer&#xa0;: il faut du mouvement, du carburant et une case libre adaptée.</translation>
    </message>
    <message>
        <source>Choose where {unit} lands. Esc keeps the rest aboard.</source>
        <translation>Choisissez où débarque {unit}. Échap garde le reste à bord.</translation>
    </message>
    <message numerus="yes">
        <source>%n units stay aboard: landing needs a move, fuel and a free tile.</source>
        <translation>
            <numerusform>%n unité reste à bord&#xa0;: débarquer exige du mouvement, du carburant et une case libre.</numerusform>
            <numerusform>%n unités restent à bord&#xa0;: débarquer exige du mouvement, du carburant et une case libre.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation>Une ville doit avoir un nom.</translation>
    </message>
    <message>
        <source>{unit} was disbanded. Undo brings it back.</source>
        <translation>{unit}&#xa0;: unité dissoute. Annuler la rétablit.</translation>
    </message>
    <message>
        <source>Inspect an old sighting first: right-click it.</source>
        <translation>Examinez d’abord une ancienne observation&#xa0;: faites un clic droit dessus.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>That side cannot be given that type.</source>
        <translation>Ce camp ne peut pas recevoir ce type.</translation>
    </message>
    <message>
        <source>A game keeps every type in its role, but these rules lack {type}.</source>
        <translation>Une partie garde chaque type dans son rôle, mais il manque {type} à ces règles.</translation>
    </message>
    <message>
        <source>objects.{kind}.{key} is {most}, but {player}’s {unit} has {has}.</source>
        <translation>objects.{kind}.{key} vaut {most}, mais {unit} ({player}) a {has}.</translation>
    </message>
    <message>
        <source>There is no such side.</source>
        <translation>Ce camp n’existe pas.</translation>
    </message>
    <message>
        <source>{player} is out of the game.</source>
        <translation>{player} est hors jeu.</translation>
    </message>
    <message>
        <source>There is no such unit or city.</source>
        <translation>Cette unité ou cette ville n’existe pas.</translation>
    </message>
    <message>
        <source>A game needs at least one city.</source>
        <translation>Une partie exige au moins une ville.</translation>
    </message>
    <message>
        <source>{unit} is inside something. Move it out before it changes sides.</source>
        <translation>{unit} est à l’intérieur de quelque chose. Faites sortir l’unité avant de la changer de camp.</translation>
    </message>
    <message>
        <source>That side hauls nothing, so it cannot be given a container.</source>
        <translation>Ce camp n’achemine rien, et ne peut donc pas recevoir de conteneur.</translation>
    </message>
    <message>
        <source>{piece} is there, and belongs to {player}.</source>
        <translation>{piece} s’y trouve, et appartient à {player}.</translation>
    </message>
    <message>
        <source>A settlement needs a tile to itself.</source>
        <translation>Une colonie a besoin d’une case pour elle seule.</translation>
    </message>
    <message>
        <source>{type} cannot stand in the open on {surface}.</source>
        <translation>{type} ne peut pas se tenir à découvert sur cette surface&#xa0;: {surface}.</translation>
    </message>
    <message>
        <source>{type} must stand on rail or in a base.</source>
        <translation>{type} doit être sur un rail ou dans une base.</translation>
    </message>
    <message>
        <source>{piece} is there already.</source>
        <translation>{piece} s’y trouve déjà.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Une ville ne peut pas être sur l’eau.</translation>
    </message>
    <message>
        <source>A base needs bare ground, though a settlement may be on a deposit.</source>
        <translation>Une base exige un terrain nu, mais une colonie peut être sur un gisement.</translation>
    </message>
    <message>
        <source>A base cannot stand next to a city or a settlement.</source>
        <translation>Une base ne peut pas toucher une ville ou une colonie.</translation>
    </message>
    <message>
        <source>MegaCredits</source>
        <translation>MégaCrédits</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gardes</translation>
    </message>
    <message>
        <source>{tech} level</source>
        <translation>Niveau {tech}</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>À l’intérieur</translation>
    </message>
    <message>
        <source>That cannot be changed in that way.</source>
        <translation>Cela ne peut pas être modifié ainsi.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters, all printable.</source>
        <translation>Un nom compte au plus {most} caractères, tous imprimables.</translation>
    </message>
    <message>
        <source>{setting} must be one of: {choices}.</source>
        <translation>{setting} doit être une valeur parmi&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}.</source>
        <translation>{setting} doit aller de {least} à {most}.</translation>
    </message>
    <message>
        <source>Make another city the headquarters instead.</source>
        <translation>Faites plutôt d’une autre ville le quartier général.</translation>
    </message>
    <message>
        <source>Nothing at the first level surveys, so cities will be slow to find deposits.</source>
        <translation>Rien ne prospecte au premier niveau&#xa0;: les villes tarderont à trouver des gisements.</translation>
    </message>
    <message>
        <source>Nothing at the first level supplies fuel, so new units cannot move.</source>
        <translation>Rien ne fournit de carburant au premier niveau&#xa0;: les nouvelles unités ne pourront pas bouger.</translation>
    </message>
    <message>
        <source>Nothing that a city builds can attack, so no city can be taken.</source>
        <translation>Rien de ce que produit une ville ne peut attaquer&#xa0;: aucune ville ne peut donc être prise.</translation>
    </message>
    <message>
        <source>Guards cannot be hit, so no city can be taken.</source>
        <translation>Les gardes ne peuvent pas être touchés&#xa0;: aucune ville ne peut donc être prise.</translation>
    </message>
    <message>
        <source>The row’s fires first.</source>
        <translation>Le type de la ligne tire en premier.</translation>
    </message>
    <message>
        <source>They fight on open ground in full sight, and nobody retreats.</source>
        <translation>Ils combattent à découvert, bien en vue, et personne ne se replie.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Vous n’avez pas cette unité.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>Vous n’avez pas cette ville.</translation>
    </message>
    <message>
        <source>You have no such satellite in orbit.</source>
        <translation>Vous n’avez pas ce satellite en orbite.</translation>
    </message>
    <message>
        <source>You have no such unit or city.</source>
        <translation>Vous n’avez pas cette unité ou cette ville.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities take no standing orders.</source>
        <translation>Les villes du Joueur neutre ne prennent pas d’ordres permanents.</translation>
    </message>
    <message>
        <source>{unit} cannot destroy a city.</source>
        <translation>{unit} ne peut pas détruire une ville.</translation>
    </message>
    <message>
        <source>{unit} works only from inside one of your own cities.</source>
        <translation>{unit} n’agit que de l’intérieur d’une de vos villes.</translation>
    </message>
    <message>
        <source>A new headquarters is chosen only when the old one is lost.</source>
        <translation>On ne choisit un nouveau quartier général qu’après avoir perdu l’ancien.</translation>
    </message>
    <message>
        <source>There is no enemy there to attack.</source>
        <translation>Il n’y a là aucun ennemi à attaquer.</translation>
    </message>
    <message>
        <source>That sighting is old. The enemy must be spotted again first.</source>
        <translation>Cette observation est ancienne. Il faut d’abord repérer l’ennemi à nouveau.</translation>
    </message>
    <message>
        <source>That is beyond the range of {who}, which is {range}.</source>
        <translation>C’est au-delà de la portée de {who}, qui est de {range}.</translation>
    </message>
    <message>
        <source>{who} cannot fire from inside a base or a porter.</source>
        <translation>{who} ne peut pas tirer de l’intérieur d’une base ou d’un porteur.</translation>
    </message>
    <message>
        <source>{who} has fired its volley for this round.</source>
        <translation>{who} a tiré sa salve pour ce tour.</translation>
    </message>
    <message>
        <source>Containers are packed in a city or a settlement.</source>
        <translation>Les conteneurs se remplissent dans une ville ou une colonie.</translation>
    </message>
    <message>
        <source>A container holds from 1 to {most} units.</source>
        <translation>Un conteneur contient de 1 à {most} unités.</translation>
    </message>
    <message>
        <source>{base} has only {amount} {resource}.</source>
        <translation>{base} n’a que {amount} {resource}.</translation>
    </message>
    <message>
        <source>You have as many units as a side can have.</source>
        <translation>Vous avez autant d’unités qu’un camp peut en avoir.</translation>
    </message>
    <message>
        <source>{unit} is no container.</source>
        <translation>{unit} n’est pas un conteneur.</translation>
    </message>
    <message>
        <source>A container is unpacked in a city or a settlement.</source>
        <translation>Un conteneur se déballe dans une ville ou une colonie.</translation>
    </message>
    <message>
        <source>{base} has no room for so much {resource}.</source>
        <translation>{base} n’a pas de place pour autant de {resource}.</translation>
    </message>
    <message>
        <source>There is no road, rail or canal there.</source>
        <translation>Il n’y a là ni route, ni rail, ni canal.</translation>
    </message>
    <message>
        <source>Something stands on it.</source>
        <translation>Quelque chose s’y trouve.</translation>
    </message>
    <message>
        <source>A bomb is dropped on a neighbouring tile.</source>
        <translation>Une bombe se largue sur une case voisine.</translation>
    </message>
    <message>
        <source>That enemy cannot be bombed.</source>
        <translation>Cet ennemi ne peut pas être bombardé.</translation>
    </message>
    <message>
        <source>There is no enemy there, and no clear road, rail or canal.</source>
        <translation>Il n’y a là ni ennemi, ni route, rail ou canal libre.</translation>
    </message>
    <message>
        <source>No {feature} can be laid on {surface}.</source>
        <translation>Pas de {feature} possible sur cette surface&#xa0;: {surface}.</translation>
    </message>
    <message>
        <source>This tile has a feature already: {feature}.</source>
        <translation>Cette case a déjà un aménagement&#xa0;: {feature}.</translation>
    </message>
    <message>
        <source>Nothing but a settlement can be built on a deposit.</source>
        <translation>Seule une colonie peut être bâtie sur un gisement.</translation>
    </message>
    <message>
        <source>{unit} has nothing to lay.</source>
        <translation>{unit} n’a rien à poser.</translation>
    </message>
    <message>
        <source>{unit} must stand in the open to do that.</source>
        <translation>{unit} doit être à découvert pour cela.</translation>
    </message>
    <message>
        <source>{unit} has no moves left this round.</source>
        <translation>{unit} n’a plus de mouvement à ce tour.</translation>
    </message>
    <message>
        <source>A line must have tiles, and all of them on the map.</source>
        <translation>Une ligne doit avoir des cases, toutes sur la carte.</translation>
    </message>
    <message>
        <source>{unit} lays no road, rail or canal.</source>
        <translation>{unit} ne pose ni route, ni rail, ni canal.</translation>
    </message>
    <message>
        <source>{unit} needs no fuel.</source>
        <translation>{unit} n’a pas besoin de carburant.</translation>
    </message>
    <message>
        <source>{unit} is full already.</source>
        <translation>{unit} a déjà le plein.</translation>
    </message>
    <message>
        <source>There is no depot there that {unit} can reach.</source>
        <translation>Il n’y a là aucun dépôt que {unit} puisse atteindre.</translation>
    </message>
    <message>
        <source>A message goes to another player.</source>
        <translation>Un message s’adresse à un autre joueur.</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} est hors jeu.</translation>
    </message>
    <message>
        <source>A message is one line of 1 to {most} characters.</source>
        <translation>Un message tient sur une ligne de 1 à {most} caractères.</translation>
    </message>
    <message numerus="yes">
        <source>The market never holds more than %n packs.</source>
        <translation>
            <numerusform>Le marché ne contient jamais plus de %n lot.</numerusform>
            <numerusform>Le marché ne contient jamais plus de %n lots.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} cannot be moved.</source>
        <translation>Impossible de déplacer {unit}.</translation>
    </message>
    <message>
        <source>{unit} is in the way.</source>
        <translation>{unit} barre le passage.</translation>
    </message>
    <message>
        <source>{unit} runs only on rail.</source>
        <translation>{unit} ne roule que sur les rails.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {surface}.</source>
        <translation>{unit} ne peut pas aller sur cette surface&#xa0;: {surface}.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself, except into a base or porter beside it.</source>
        <translation>{unit} ne peut pas bouger par ses propres moyens, sauf pour entrer dans une base ou un porteur voisin.</translation>
    </message>
    <message>
        <source>A step must go to a neighbouring tile.</source>
        <translation>Un pas doit mener à une case voisine.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel.</source>
        <translation>{unit} est à sec.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} n’est pas en marche.</translation>
    </message>
    <message>
        <source>A settlement cannot be disbanded.</source>
        <translation>Une colonie ne peut pas être dissoute.</translation>
    </message>
    <message>
        <source>A unit cannot be disbanded inside a base or a porter.</source>
        <translation>Une unité ne peut pas être dissoute dans une base ou un porteur.</translation>
    </message>
    <message>
        <source>{unit} must be unloaded first.</source>
        <translation>Il faut d’abord décharger {unit}.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} y est déjà.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} doit d’abord débarquer.</translation>
    </message>
    <message>
        <source>{unit} is too far from that place to defend it.</source>
        <translation>{unit} est trop loin de ce lieu pour le défendre.</translation>
    </message>
    <message>
        <source>A unit can follow only one of your own.</source>
        <translation>Une unité ne peut suivre qu’une des vôtres.</translation>
    </message>
    <message>
        <source>A unit cannot follow itself or its own cargo.</source>
        <translation>Une unité ne peut suivre ni elle-même ni sa cargaison.</translation>
    </message>
    <message>
        <source>{unit} moves only one tile, in or out of a base or porter.</source>
        <translation>{unit} ne bouge que d’une case, pour entrer dans une base ou un porteur, ou en sortir.</translation>
    </message>
    <message>
        <source>That is {steps} steps away, and {unit} has fuel for {fuel}.</source>
        <translation>C’est à {steps} pas, et {unit} a du carburant pour {fuel}.</translation>
    </message>
    <message>
        <source>{unit} knows no line of rail there that it has the fuel for.</source>
        <translation>{unit} ne connaît aucune voie ferrée pour y aller avec son carburant.</translation>
    </message>
    <message>
        <source>{unit} knows no way there that it has the fuel for.</source>
        <translation>{unit} ne connaît aucun chemin pour y aller avec son carburant.</translation>
    </message>
    <message>
        <source>No city can build that.</source>
        <translation>Aucune ville ne peut produire cela.</translation>
    </message>
    <message>
        <source>{type} needs {tech} level {level}.</source>
        <translation>{type} exige le niveau {level} en {tech}.</translation>
    </message>
    <message>
        <source>{city} has all the guards that its technology allows.</source>
        <translation>{city} a tous les gardes que permet sa technologie.</translation>
    </message>
    <message>
        <source>The Neutral Player does not build that.</source>
        <translation>Le Joueur neutre ne produit pas cela.</translation>
    </message>
    <message>
        <source>The Neutral Player builds one thing at a time.</source>
        <translation>Le Joueur neutre ne produit qu’une chose à la fois.</translation>
    </message>
    <message>
        <source>Nothing is being built there.</source>
        <translation>Rien n’y est en production.</translation>
    </message>
    <message>
        <source>No job is waiting there.</source>
        <translation>Aucune production n’y est en attente.</translation>
    </message>
    <message>
        <source>That job is first in the queue already.</source>
        <translation>Cette production est déjà en tête de file.</translation>
    </message>
    <message>
        <source>There is no such schedule.</source>
        <translation>Cet horaire n’existe pas.</translation>
    </message>
    <message>
        <source>A name has at most {most} printable characters.</source>
        <translation>Un nom compte au plus {most} caractères imprimables.</translation>
    </message>
    <message>
        <source>A train calls only at your own cities and settlements.</source>
        <translation>Un train ne dessert que vos villes et vos colonies.</translation>
    </message>
    <message>
        <source>A stop must be one of your bases, or a tile of rail.</source>
        <translation>Un arrêt doit être une de vos bases, ou une case de rail.</translation>
    </message>
    <message>
        <source>A train waits from 1 to {most} turns.</source>
        <translation>Un train attend de 1 à {most} tours.</translation>
    </message>
    <message>
        <source>The schedule has no such stop.</source>
        <translation>L’horaire n’a pas cet arrêt.</translation>
    </message>
    <message>
        <source>{unit} has no schedule.</source>
        <translation>{unit} n’a pas d’horaire.</translation>
    </message>
    <message>
        <source>A priority cargo must be aboard, or in a base at which the train calls.</source>
        <translation>Une cargaison prioritaire doit être à bord, ou dans une base que le train dessert.</translation>
    </message>
    <message>
        <source>It must go to another base at which the train calls.</source>
        <translation>Elle doit aller à une autre base que le train dessert.</translation>
    </message>
    <message>
        <source>{unit} is not at a stop of its schedule.</source>
        <translation>{unit} n’est pas à un arrêt de son horaire.</translation>
    </message>
    <message>
        <source>{unit} is no train.</source>
        <translation>{unit} n’est pas un train.</translation>
    </message>
    <message>
        <source>You have no such repair unit.</source>
        <translation>Vous n’avez pas ce réparateur.</translation>
    </message>
    <message>
        <source>{repairer} cannot repair itself.</source>
        <translation>{repairer} ne peut pas se réparer lui-même.</translation>
    </message>
    <message>
        <source>A settlement is repaired from inside, by a repair unit left there.</source>
        <translation>Une colonie se répare de l’intérieur, par un réparateur laissé sur place.</translation>
    </message>
    <message>
        <source>{unit} must be beside {repairer}, or in the same base.</source>
        <translation>{unit} doit être à côté de {repairer}, ou dans la même base.</translation>
    </message>
    <message>
        <source>{repairer} has done its repair for this round.</source>
        <translation>{repairer} a fait sa réparation pour ce tour.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities advance by themselves.</source>
        <translation>Les villes du Joueur neutre progressent d’elles-mêmes.</translation>
    </message>
    <message>
        <source>That technology is at its highest level.</source>
        <translation>Cette technologie est à son niveau maximal.</translation>
    </message>
    <message numerus="yes">
        <source>The next level can be attempted in %n turns.</source>
        <translation>
            <numerusform>Le niveau suivant pourra être tenté dans %n tour.</numerusform>
            <numerusform>Le niveau suivant pourra être tenté dans %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>An attempt costs {price} MC, and you have {credits}.</source>
        <translation>Une tentative coûte {price} MC, et vous en avez {credits}.</translation>
    </message>
    <message>
        <source>Your headquarters has fallen. Choose another city for it first.</source>
        <translation>Votre quartier général est tombé. Choisissez-lui d’abord une autre ville.</translation>
    </message>
    <message>
        <source>{unit} is no satellite.</source>
        <translation>{unit} n’est pas un satellite.</translation>
    </message>
    <message>
        <source>{unit} has no fuel left to change its orbit.</source>
        <translation>{unit} n’a plus de carburant pour changer d’orbite.</translation>
    </message>
    <message>
        <source>{unit} is in that orbit already.</source>
        <translation>{unit} est déjà sur cette orbite.</translation>
    </message>
    <message>
        <source>{unit} has no missiles for satellites.</source>
        <translation>{unit} n’a pas de missiles antisatellites.</translation>
    </message>
    <message>
        <source>{unit} can fire next round.</source>
        <translation>{unit} pourra tirer au prochain tour.</translation>
    </message>
    <message>
        <source>No enemy satellite is there within the range of {unit}.</source>
        <translation>Il n’y a là aucun satellite ennemi à portée de {unit}.</translation>
    </message>
    <message>
        <source>A satellite flies in one of eight directions, or holds its place.</source>
        <translation>Un satellite vole dans l’une des huit directions, ou reste stationnaire.</translation>
    </message>
    <message>
        <source>No enemy is marked there.</source>
        <translation>Aucun ennemi n’est marqué à cet endroit.</translation>
    </message>
    <message>
        <source>That enemy is in sight. Only an old sighting can be erased.</source>
        <translation>Cet ennemi est en vue. Seule une ancienne observation peut être oubliée.</translation>
    </message>
    <message>
        <source>{unit} founds nothing.</source>
        <translation>{unit} ne fonde rien.</translation>
    </message>
    <message>
        <source>A settlement cannot stand next to a city or another settlement.</source>
        <translation>Une colonie ne peut pas toucher une ville ou une autre colonie.</translation>
    </message>
    <message>
        <source>Only a settlement can be told not to collect.</source>
        <translation>Seule une colonie peut recevoir l’ordre de ne pas collecter.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} ne peut pas transporter {unit}.</translation>
    </message>
    <message>
        <source>{carrier} has room for {room}, and {unit} weighs {weight}.</source>
        <translation>{carrier} a de la place pour {room}, et {unit} pèse {weight}.</translation>
    </message>
    <message>
        <source>{carrier} will have no room for {unit} once the units on their way to it are aboard.</source>
        <translation>{carrier} n’aura plus de place pour {unit} une fois embarquées les unités en route.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} est déjà à bord.</translation>
    </message>
    <message>
        <source>A bomb is loaded only onto a bomber that stands beside its base.</source>
        <translation>Une bombe ne se charge que sur un bombardier placé à côté de sa base.</translation>
    </message>
    <message>
        <source>Outside a base, a unit boards by moving onto its carrier.</source>
        <translation>Hors d’une base, une unité embarque en allant sur son porteur.</translation>
    </message>
    <message>
        <source>{unit} is not aboard anything.</source>
        <translation>{unit} n’est à bord de rien.</translation>
    </message>
    <message>
        <source>Outside a base, a unit lands by moving to a tile beside its carrier.</source>
        <translation>Hors d’une base, une unité débarque en allant sur une case voisine de son porteur.</translation>
    </message>
    <message>
        <source>The Neutral Player never resigns.</source>
        <translation>Le Joueur neutre n’abandonne jamais.</translation>
    </message>
    <message>
        <source>Resources are pooled in this game, so every city has them already.</source>
        <translation>Les ressources sont communes dans cette partie&#xa0;: chaque ville en dispose déjà.</translation>
    </message>
    <message>
        <source>By the rules of this game, no type of unit can carry that.</source>
        <translation>Selon les règles de cette partie, aucun type d’unité ne peut transporter cela.</translation>
    </message>
    <message>
        <source>Point at one of your cities.</source>
        <translation>Pointez une de vos villes.</translation>
    </message>
    <message>
        <source>That is not yours. Point at a place near it.</source>
        <translation>Ce n’est pas à vous. Pointez un lieu proche.</translation>
    </message>
    <message>
        <source>The source must be another of your cities or settlements.</source>
        <translation>La source doit être une autre de vos villes ou colonies.</translation>
    </message>
    <message>
        <source>The amount to keep must be from 1 to {most}.</source>
        <translation>La quantité à maintenir doit aller de 1 à {most}.</translation>
    </message>
    <message>
        <source>{unit} cannot carry that.</source>
        <translation>{unit} ne peut pas transporter cela.</translation>
    </message>
    <message>
        <source>A supply run needs a porter or a train.</source>
        <translation>Un convoi de ravitaillement exige un porteur ou un train.</translation>
    </message>
    <message>
        <source>has no way to the source</source>
        <translation>n’a pas de chemin vers la source</translation>
    </message>
    <message>
        <source>has no rail to it</source>
        <translation>n’a pas de rail pour y aller</translation>
    </message>
    <message>
        <source>has no way there</source>
        <translation>n’a pas de chemin pour y aller</translation>
    </message>
    <message>
        <source>lacks the fuel to start</source>
        <translation>manque de carburant pour partir</translation>
    </message>
    <message>
        <source>has too small a tank</source>
        <translation>a un réservoir trop petit</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terre</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montagnes</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>jungle</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>blé</translation>
    </message>
    <message>
        <source>mineral</source>
        <translation>minerai</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>pétrole</translation>
    </message>
    <message>
        <source>Terra</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Aero</source>
        <translation>Aéro</translation>
    </message>
    <message>
        <source>Hydro</source>
        <translation>Hydro</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>rail</translation>
    </message>
    <message>
        <source>canal</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>détecteur</translation>
    </message>
    <message>
        <source>{turns}t</source>
        <translation>{turns}t</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{key} must be at most {limit}</source>
        <translation>{key} doit valoir au plus {limit}</translation>
    </message>
    <message>
        <source>{key} must be at least 1</source>
        <translation>{key} doit valoir au moins 1</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is not in {table}</source>
        <translation>{key} nomme &apos;{name}&apos;, qui n’est pas dans {table}</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit</source>
        <translation>{key} nomme &apos;{name}&apos;, qui n’est pas un type d’unité</translation>
    </message>
    <message>
        <source>{key} must have a row &apos;{row}&apos;</source>
        <translation>{key} doit avoir une ligne &apos;{row}&apos;</translation>
    </message>
    <message>
        <source>{key} must be enough for the attacker&apos;s and the defender&apos;s</source>
        <translation>{key} doit suffire à l’attaquant et au défenseur</translation>
    </message>
    <message numerus="yes">
        <source>{key} must have room for the %n pieces that a side can bring</source>
        <translation>
            <numerusform>{key} doit avoir la place pour %n pièce qu’un camp peut amener</numerusform>
            <numerusform>{key} doit avoir la place pour les %n pièces qu’un camp peut amener</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a unit that captures or bluffs</source>
        <translation>{key} doit valoir au moins 1 pour une unité qui capture ou bluffe</translation>
    </message>
    <message>
        <source>{key} must number from {least} to {most}</source>
        <translation>{key} doit compter de {least} à {most} éléments</translation>
    </message>
    <message>
        <source>{key} must be a type that every city can build</source>
        <translation>{key} doit être un type que toute ville peut construire</translation>
    </message>
    <message>
        <source>{key} must be on: no game can do without {type}</source>
        <translation>{key} doit être activé : aucune partie ne peut se passer de {type}</translation>
    </message>
    <message>
        <source>{key} must leave out forbidden, which nothing enters</source>
        <translation>{key} doit omettre forbidden, où rien n’entre</translation>
    </message>
    <message>
        <source>{key} must be above 0 for aircraft, and 0 for anything else</source>
        <translation>{key} doit dépasser 0 pour les avions, et valoir 0 pour tout le reste</translation>
    </message>
    <message>
        <source>{key} can be 0 only for a base on land, which no city builds</source>
        <translation>{key} ne peut valoir 0 que pour une base terrestre, qu’aucune ville ne construit</translation>
    </message>
    <message>
        <source>{key} must be empty for aircraft</source>
        <translation>{key} doit être vide pour les avions</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is a carrier or a base itself</source>
        <translation>{key} nomme &apos;{name}&apos;, qui est lui-même un porteur ou une base</translation>
    </message>
    <message>
        <source>{key} must name a base, and only for a unit on land</source>
        <translation>{key} doit nommer une base, et seulement pour une unité terrestre</translation>
    </message>
    <message>
        <source>{key} must be off for a unit that carries others, since a capture uses it up</source>
        <translation>{key} doit être désactivé pour une unité qui en porte d’autres, car une capture la consomme</translation>
    </message>
    <message>
        <source>{key} must be empty for a unit that carries others</source>
        <translation>{key} doit être vide pour une unité qui en porte d’autres</translation>
    </message>
    <message>
        <source>{key} must be left out of a city or guard</source>
        <translation>{key} doit être omis pour une ville ou une garde</translation>
    </message>
    <message>
        <source>{key} must be left out of a city, settlement or guard</source>
        <translation>{key} doit être omis pour une ville, une colonie ou une garde</translation>
    </message>
    <message>
        <source>{key} must be left out: no city can build a city or a settlement</source>
        <translation>{key} doit être omis : aucune ville ne peut construire une ville ou une colonie</translation>
    </message>
    <message>
        <source>{key} must be 0: a settlement is unarmed</source>
        <translation>{key} doit valoir 0 : une colonie n’est pas armée</translation>
    </message>
    <message>
        <source>{key} must be true of a settlement or a satellite</source>
        <translation>{key} doit être vrai pour une colonie ou un satellite</translation>
    </message>
    <message>
        <source>{key} must be 0 for a type that supplies fuel</source>
        <translation>{key} doit valoir 0 pour un type qui fournit du carburant</translation>
    </message>
    <message>
        <source>{key} must be 0 for a container</source>
        <translation>{key} doit valoir 0 pour un conteneur</translation>
    </message>
    <message>
        <source>{key} must be left out of a container</source>
        <translation>{key} doit être omis pour un conteneur</translation>
    </message>
    <message>
        <source>{key} must name a type of unit that is fixed</source>
        <translation>{key} doit nommer un type d’unité fixe</translation>
    </message>
    <message>
        <source>{key} must be empty: a type that is used up by its work cannot be a carrier</source>
        <translation>{key} doit être vide : un type que son travail consomme ne peut pas être un porteur</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, but a carrier cannot be carried</source>
        <translation>{key} nomme &apos;{name}&apos;, mais un porteur ne peut pas être porté</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is fixed</source>
        <translation>{key} nomme &apos;{name}&apos;, qui est fixe</translation>
    </message>
    <message>
        <source>{key} must total 100</source>
        <translation>{key} doit totaliser 100</translation>
    </message>
    <message>
        <source>{key} must be from 2 to {limit}</source>
        <translation>{key} doit aller de 2 à {limit}</translation>
    </message>
    <message>
        <source>{key} must have gentle, standard and fierce</source>
        <translation>{key} doit contenir gentle, standard et fierce</translation>
    </message>
    <message>
        <source>{key} must have exactly one type with the role &apos;{role}&apos;</source>
        <translation>{key} doit avoir exactement un type de rôle &apos;{role}&apos;</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit that a city can hold</source>
        <translation>{key} nomme &apos;{name}&apos;, qui n’est pas un type d’unité qu’une ville peut abriter</translation>
    </message>
    <message numerus="yes">
        <source>{key} times the %n guards that a city can have must be at most {limit}</source>
        <translation>
            <numerusform>{key} multiplié par %n garde qu’une ville peut avoir doit valoir au plus {limit}</numerusform>
            <numerusform>{key} multiplié par les %n gardes qu’une ville peut avoir doit valoir au plus {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must have the rows 1 and 2, and no other</source>
        <translation>{key} doit avoir les lignes 1 et 2, et aucune autre</translation>
    </message>
    <message>
        <source>{key} must have a type with the role &apos;reactor&apos;</source>
        <translation>{key} doit avoir un type de rôle &apos;reactor&apos;</translation>
    </message>
    <message>
        <source>{key} must have at least one row</source>
        <translation>{key} doit avoir au moins une ligne</translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a missile</source>
        <translation>{key} doit valoir au moins 1 pour un missile</translation>
    </message>
    <message>
        <source>{key} must be printable, with no space at either end</source>
        <translation>{key} doit être imprimable, sans espace aux extrémités</translation>
    </message>
    <message>
        <source>{key} must total from 1 to {limit}</source>
        <translation>{key} doit totaliser de 1 à {limit}</translation>
    </message>
</context>
<context>
    <name>specs</name>
    <message>
        <source>The block does not fit here: it is {rows} by {columns} cells.</source>
        <translation>Le bloc ne tient pas ici&#xa0;: il fait {rows} sur {columns} cellules.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} doit tenir sur une ligne de texte.</translation>
    </message>
    <message>
        <source>{key} names {value}, which is not in {table}.</source>
        <translation>{key} désigne {value}, qui n’est pas dans {table}.</translation>
    </message>
    <message>
        <source>How often, in percent, a row’s type beats a column’s when each side spends the same.</source>
        <translation>En pourcentage, la fréquence à laquelle le type d’une ligne bat celui d’une colonne, à dépense égale.</translation>
    </message>
    <message>
        <source>How often, in percent, one of a row’s type destroys one of a column’s.</source>
        <translation>En pourcentage, la fréquence à laquelle une unité du type d’une ligne en détruit une du type d’une colonne.</translation>
    </message>
    <message>
        <source>Types to match</source>
        <translation>Types à confronter</translation>
    </message>
    <message>
        <source>Kind of duel</source>
        <translation>Genre de duel</translation>
    </message>
    <message>
        <source>Results of duels</source>
        <translation>Résultats des duels</translation>
    </message>
    <message>
        <source>At equal cost</source>
        <translation>À coût égal</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>Un contre un</translation>
    </message>
    <message>
        <source>Prices are in brackets. ▲ and ▼ mark a change.</source>
        <translation>Les prix sont entre parenthèses. ▲ et ▼ signalent un changement.</translation>
    </message>
    <message>
        <source>{first} cannot be matched against {second}.</source>
        <translation>Impossible de confronter {first} et {second}.</translation>
    </message>
    <message>
        <source>{first} beats {second} {now}% of the time.</source>
        <translation>{first} bat {second} dans {now}&#xa0;% des cas.</translation>
    </message>
    <message>
        <source>{now} Under the old rules, {then}%.</source>
        <translation>{now} Avec les anciennes règles, {then}&#xa0;%.</translation>
    </message>
    <message>
        <source>Change {key}</source>
        <translation>Modifier {key}</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Règles (*.toml *.csv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation>TOML (*.toml)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Tableur (*.csv)</translation>
    </message>
    <message>
        <source>Text to print (*.txt)</source>
        <translation>Texte à imprimer (*.txt)</translation>
    </message>
    <message>
        <source>The rules were not saved</source>
        <translation>Les règles n’ont pas été enregistrées</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Unsaved rules</source>
        <translation>Règles non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Enregistrer les modifications de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Ouvrir des règles</translation>
    </message>
    <message>
        <source>Open a named set</source>
        <translation>Ouvrir un jeu de règles</translation>
    </message>
    <message>
        <source>Delete a named set</source>
        <translation>Supprimer un jeu de règles</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete “{name}” for good? Saved games keep their rules.</source>
        <translation>Supprimer définitivement «&#xa0;{name}&#xa0;»&#xa0;? Les sauvegardes gardent leurs règles.</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Enregistrer les règles</translation>
    </message>
    <message>
        <source>A .txt file is only for printing, and cannot be opened again. Use Export.</source>
        <translation>Un fichier .txt ne sert qu’à l’impression, et ne peut pas être rouvert. Utilisez Exporter.</translation>
    </message>
    <message>
        <source>Save as a named set</source>
        <translation>Enregistrer comme jeu de règles</translation>
    </message>
    <message>
        <source>The name under which New Game will offer these rules:</source>
        <translation>Le nom sous lequel Nouvelle partie proposera ces règles&#xa0;:</translation>
    </message>
    <message>
        <source>There is a set called “{name}” already.</source>
        <translation>Il existe déjà un jeu de règles nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The rules were not exported</source>
        <translation>Les règles n’ont pas été exportées</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>Exporter les règles</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Exporté vers {file}.</translation>
    </message>
    <message>
        <source>The game could not start</source>
        <translation>La partie n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>A game under these rules is starting.</source>
        <translation>Une partie démarre avec ces règles.</translation>
    </message>
    <message>
        <source>The rules as they stand are in {file}</source>
        <translation>Les règles, en l’état, sont dans {file}</translation>
    </message>
    <message>
        <source>The rules were not opened</source>
        <translation>Les règles n’ont pas été ouvertes</translation>
    </message>
    <message>
        <source>Saving writes {file} afresh, with every value. Any title, notes and comments in it will be lost, and so will its order of rows and columns.</source>
        <translation>L’enregistrement réécrit {file} en entier, avec toutes les valeurs. Ses titres, notes et commentaires seront perdus, ainsi que l’ordre de ses lignes et colonnes.</translation>
    </message>
    <message>
        <source>Rewrite the spreadsheet?</source>
        <translation>Réécrire la feuille de calcul&#xa0;?</translation>
    </message>
    <message>
        <source>Save as another file…</source>
        <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>La réécrire</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>The sets that New Game offers:</source>
        <translation>Les jeux de règles que propose Nouvelle partie&#xa0;:</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Cocher</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>As last saved</source>
        <translation>Dernier enregistrement</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Computer games</source>
        <translation>Parties automatiques</translation>
    </message>
    <message>
        <source>Balance lab</source>
        <translation>Labo d’équilibrage</translation>
    </message>
    <message>
        <source>Old rules</source>
        <translation>Anciennes règles</translation>
    </message>
    <message>
        <source>Typing, Enter or F2</source>
        <translation>Saisie, Entrée ou F2</translation>
    </message>
    <message>
        <source>Edit a cell. Enter keeps it, and Esc drops it</source>
        <translation>Modifier une cellule. Entrée valide, et Échap abandonne</translation>
    </message>
    <message>
        <source>Space, or a click</source>
        <translation>Espace, ou un clic</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>Cocher ou décocher</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Glisser, ou Maj+flèches</translation>
    </message>
    <message>
        <source>Select a block of cells</source>
        <translation>Sélectionner un bloc de cellules</translation>
    </message>
    <message>
        <source>Click a column’s title</source>
        <translation>Clic sur le titre d’une colonne</translation>
    </message>
    <message>
        <source>Sort by it</source>
        <translation>Trier selon celle-ci</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Type</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>No set has been saved yet.</source>
        <translation>Aucun jeu de règles n’a encore été enregistré.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open a named set…</source>
        <translation>Ouvrir un jeu de règles…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save as a named set…</source>
        <translation>Enregistrer comme jeu de règles…</translation>
    </message>
    <message>
        <source>Delete a named set…</source>
        <translation>Supprimer un jeu de règles…</translation>
    </message>
    <message>
        <source>Write every value to a spreadsheet, a text to print or a TOML file</source>
        <translation>Écrire toutes les valeurs dans une feuille de calcul, un texte à imprimer ou un fichier TOML</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Start a game against the computer under these rules</source>
        <translation>Lancer une partie contre l’ordinateur avec ces règles</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Put the selected cells back to their defaults</source>
        <translation>Remettre les cellules sélectionnées à leur valeur par défaut</translation>
    </message>
    <message>
        <source>Revert everything</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>Choose the row of a type first.</source>
        <translation>Choisissez d’abord la ligne d’un type.</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>Dupliquer…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>No type has been removed.</source>
        <translation>Aucun type n’a été retiré.</translation>
    </message>
    <message>
        <source>Bring back removed types</source>
        <translation>Rétablir les types retirés</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>Feuille suivante</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>Feuille précédente</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Choisir le jeu</translation>
    </message>
    <message>
        <source>Find a row</source>
        <translation>Rechercher une ligne</translation>
    </message>
    <message>
        <source>There is no problem.</source>
        <translation>Il n’y a aucun problème.</translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation>Aller au problème</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>{key}: its price, which follows from the rest.</source>
        <translation>{key}&#xa0;: son prix, qui découle du reste.</translation>
    </message>
    <message>
        <source>{key}: {help}.</source>
        <translation>{key}&#xa0;: {help}.</translation>
    </message>
    <message>
        <source>{help} It takes {wanted}.</source>
        <translation>{help} Valeur attendue&#xa0;: {wanted}.</translation>
    </message>
    <message>
        <source>{help} Type their keys, with spaces between.</source>
        <translation>{help} Saisissez leurs clés, séparées par des espaces.</translation>
    </message>
    <message>
        <source>{help} In files it is {key}.</source>
        <translation>{help} Dans les fichiers, c’est {key}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{help} Default: {default}</source>
        <translation>{help} Par défaut&#xa0;: {default}</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (nouveau)</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>By surface</source>
        <translation>Par surface</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>What each type costs, and its other figures</source>
        <translation>Le coût de chaque type, et ses autres valeurs</translation>
    </message>
    <message>
        <source>Names and kinds</source>
        <translation>Noms et genres</translation>
    </message>
    <message>
        <source>What each type is called, and what kind of thing it is</source>
        <translation>Le nom de chaque type, et le genre de chose dont il s’agit</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>What each type can do</source>
        <translation>Ce que chaque type sait faire</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>The figures that belong to no one type</source>
        <translation>Les valeurs qui n’appartiennent à aucun type</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>The figures in force. Type over one to set it outright; Delete frees it.</source>
        <translation>Les valeurs en vigueur. Saisissez-en une pour l’imposer&#xa0;; Suppr la libère.</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Place {seat}</translation>
    </message>
    <message>
        <source>Play computer games</source>
        <translation>Lancer les parties</translation>
    </message>
    <message>
        <source>In all games</source>
        <translation>Sur toutes les parties</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v sur %m parties</translation>
    </message>
    <message>
        <source>Who won and what was built, under the old rules and the new, will appear here.</source>
        <translation>Les vainqueurs et la production, avec les anciennes règles et les nouvelles, s’afficheront ici.</translation>
    </message>
    <message>
        <source>Games under each</source>
        <translation>Parties par version</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <translation>Tours au plus</translation>
    </message>
    <message>
        <source>Cancelled. Any figures are of the seeds that were finished.</source>
        <translation>Annulé. Les chiffres éventuels portent sur les graines terminées.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Two computer players meet in the same games under each.</source>
        <translation>Deux ordinateurs s’affrontent dans les mêmes parties avec chaque version.</translation>
    </message>
    <message>
        <source>Finished. A few games show large changes only.</source>
        <translation>Terminé. Quelques parties ne révèlent que les grands changements.</translation>
    </message>
    <message>
        <source>Won by player {number}</source>
        <translation>Gagnées par le joueur {number}</translation>
    </message>
    <message>
        <source>Won by the neutrals</source>
        <translation>Gagnées par les neutres</translation>
    </message>
    <message>
        <source>Not won by anyone</source>
        <translation>Sans vainqueur</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>Tours joués</translation>
    </message>
    <message>
        <source>{name} built</source>
        <translation>Production&#xa0;: {name}</translation>
    </message>
    <message>
        <source>The rules have changed since these games were played.</source>
        <translation>Les règles ont changé depuis ces parties.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Silhouette</source>
        <translation>&amp;Silhouette</translation>
    </message>
    <message>
        <source>New {name}</source>
        <translation>Nouveau&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>The last type cannot be removed.</source>
        <translation>Le dernier type ne peut pas être retiré.</translation>
    </message>
    <message>
        <source>{name} is removed, and nothing names it now. Undo brings it back.</source>
        <translation>Le type {name} est retiré, et plus rien ne le désigne. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>{name}{mark} – Rules of {game}</source>
        <translation>{name}{mark} – {game}, règles</translation>
    </message>
    <message>
        <source>Sheet of rules</source>
        <translation>Feuille de règles</translation>
    </message>
    <message>
        <source>These rules load and can be played. Any problem will be listed here.</source>
        <translation>Ces règles se chargent et sont jouables. Tout problème sera listé ici.</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Types to list</source>
        <translation>Types à lister</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Tous les types</translation>
    </message>
</context>
<context>
    <name>staff</name>
    <message>
        <source>A queue holds at most {most} entries.</source>
        <translation>Une file contient au plus {most} éléments.</translation>
    </message>
    <message>
        <source>That city cannot build such a type.</source>
        <translation>Cette ville ne peut pas produire ce type.</translation>
    </message>
    <message>
        <source>New units of one type can have only one order.</source>
        <translation>Les nouvelles unités d’un même type ne peuvent avoir qu’un ordre.</translation>
    </message>
    <message>
        <source>New units cannot be given that order.</source>
        <translation>Les nouvelles unités ne peuvent pas recevoir cet ordre.</translation>
    </message>
    <message>
        <source>There is no group of that number.</source>
        <translation>Aucun groupe ne porte ce numéro.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>New units are in the city already. Choose another place.</source>
        <translation>Les nouvelles unités sont déjà dans la ville. Choisissez un autre lieu.</translation>
    </message>
    <message>
        <source>{city} has no governor.</source>
        <translation>{city} n’a pas de gouverneur.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Villes prises</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Villes perdues</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unités ennemies détruites</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>A patrol needs two different points.</source>
        <translation>Une patrouille exige deux points différents.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} points.</source>
        <translation>Un itinéraire compte de 1 à {most} points.</translation>
    </message>
    <message>
        <source>A survey has a radius of 1 to {most}.</source>
        <translation>Une surveillance a un rayon de 1 à {most}.</translation>
    </message>
    <message>
        <source>Choose another of your own units to escort.</source>
        <translation>Choisissez une autre de vos unités à escorter.</translation>
    </message>
    <message>
        <source>Its order is paused already.</source>
        <translation>Son ordre est déjà en pause.</translation>
    </message>
    <message>
        <source>It has no order to pause.</source>
        <translation>L’unité n’a pas d’ordre à mettre en pause.</translation>
    </message>
    <message>
        <source>It has no order to resume.</source>
        <translation>L’unité n’a pas d’ordre à reprendre.</translation>
    </message>
</context>
<context>
    <name>tau_seti</name>
    <message>
        <source>End turns until a ship arrives, an enemy is sighted or anything else happens</source>
        <translation>Enchaîner les tours jusqu’à l’arrivée d’un vaisseau, un ennemi en vue ou tout autre événement</translation>
    </message>
    <message>
        <source>Fly on</source>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up this war? The other side wins.</source>
        <translation>Abandonner cette guerre&#xa0;? L’autre camp gagne.</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>{ship} needs you</source>
        <translation>{ship} vous attend</translation>
    </message>
    <message>
        <source>{ship} is in danger</source>
        <translation>{ship} est en danger</translation>
    </message>
    <message>
        <source>{ship} needs orders</source>
        <translation>{ship} attend des ordres</translation>
    </message>
    <message>
        <source>{ship} has a target in range, and no fire order</source>
        <translation>{ship} a une cible à portée, et pas d’ordre de tir</translation>
    </message>
    <message>
        <source>Build your first ships</source>
        <translation>Construire vos vaisseaux</translation>
    </message>
    <message numerus="yes">
        <source>%n ships can fire</source>
        <translation>
            <numerusform>%n vaisseau peut tirer</numerusform>
            <numerusform>%n vaisseaux peuvent tirer</numerusform>
        </translation>
    </message>
    <message>
        <source>A prize is in reach</source>
        <translation>Une prise est à portée</translation>
    </message>
    <message numerus="yes">
        <source>%n ships need orders</source>
        <translation>
            <numerusform>%n vaisseau sans ordres</numerusform>
            <numerusform>%n vaisseaux sans ordres</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {ship} should go, or press Space to let it wait.</source>
        <translation>Cliquez là où {ship} doit aller, ou appuyez sur Espace pour le faire attendre.</translation>
    </message>
    <message>
        <source>Click a line to see to it.</source>
        <translation>Cliquez sur une ligne pour vous en occuper.</translation>
    </message>
    <message>
        <source>&amp;Autoshoot and end turn</source>
        <translation>Tir &amp;auto et fin du tour</translation>
    </message>
    <message>
        <source>Click a target, or press [[W]] to autoshoot.</source>
        <translation>Cliquez sur une cible, ou appuyez sur [[W]] pour le tir auto.</translation>
    </message>
    <message>
        <source>Click {hulk} to capture it, or press [[T]] and Enter.</source>
        <translation>Cliquez sur {hulk} pour le capturer, ou appuyez sur [[T]] et Entrée.</translation>
    </message>
    <message>
        <source>The other player has orders to give each turn.</source>
        <translation>L’autre joueur a des ordres à donner à chaque tour.</translation>
    </message>
    <message>
        <source>No ship is on its way anywhere.</source>
        <translation>Aucun vaisseau n’est en route.</translation>
    </message>
    <message>
        <source>Point at an enemy ship, or at the enemy star base.</source>
        <translation>Pointez un vaisseau ennemi, ou la base stellaire ennemie.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n targets here: click again for the next</source>
        <translation>
            <numerusform>%n cible ici&#xa0;: recliquez pour la suivante</numerusform>
            <numerusform>une des %n cibles ici&#xa0;: recliquez pour la suivante</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a ship.</source>
        <translation>Pointez un vaisseau.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n here: click again for the next</source>
        <translation>
            <numerusform>%n ici&#xa0;: recliquez pour le suivant</numerusform>
            <numerusform>un des %n ici&#xa0;: recliquez pour le suivant</numerusform>
        </translation>
    </message>
    <message>
        <source>click for them all, and again for each in turn</source>
        <translation>cliquez pour les prendre tous, et à nouveau pour chacun à son tour</translation>
    </message>
    <message>
        <source>Base {number}</source>
        <translation>Base {number}</translation>
    </message>
    <message>
        <source>rally point</source>
        <translation>point de ralliement</translation>
    </message>
    <message>
        <source>can stop here</source>
        <translation>arrêt possible ici</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>déclenchement</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>explosion</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>MAXA</source>
        <translation>MAXA</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Ship designer</source>
        <translation>Bureau d’études</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Ajouter la classe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Without a reactor nothing aboard works.</source>
        <translation>Sans réacteur, rien ne fonctionne à bord.</translation>
    </message>
    <message>
        <source>Without an engine it must be towed.</source>
        <translation>Sans moteur, il doit être remorqué.</translation>
    </message>
    <message numerus="yes">
        <source>It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.</source>
        <translation>
            <numerusform>Il traverse un quadrant en %n tour. Une classe est définitive, et vous en avez {used} sur {most}.</numerusform>
            <numerusform>Il traverse un quadrant en %n tours. Une classe est définitive, et vous en avez {used} sur {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>One powers the whole ship</source>
        <translation>Un seul alimente tout le vaisseau</translation>
    </message>
    <message>
        <source>Raises MAXA</source>
        <translation>Augmente MAXA</translation>
    </message>
    <message>
        <source>Sees {range}; one is enough</source>
        <translation>Voit à {range}&#xa0;; un seul suffit</translation>
    </message>
    <message>
        <source>{chance}% to stop a laser</source>
        <translation>{chance}&#xa0;% d’arrêter un laser</translation>
    </message>
    <message>
        <source>{chance}% to weaken a missile</source>
        <translation>{chance}&#xa0;% d’affaiblir un missile</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}</source>
        <translation>Portée {range}, dégâts {damage}</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}, {rounds} rounds</source>
        <translation>Portée {range}, dégâts {damage}, {rounds} munitions</translation>
    </message>
    <message>
        <source>Soaks up hits, unharmed</source>
        <translation>Encaisse les coups sans dommage</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>At most {most}</source>
        <translation>{most} au plus</translation>
    </message>
    <message>
        <source>{figure} each</source>
        <translation>{figure} chacun</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>De départ</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Library of designs</source>
        <translation>Bibliothèque de plans</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>RU</source>
        <translation>RU</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>&amp;Keep in library</source>
        <translation>&amp;Garder en bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>The library cannot be used, and is left as it is. {cause}</source>
        <translation>La bibliothèque est inutilisable, et reste telle quelle. {cause}</translation>
    </message>
    <message>
        <source>The library has another design called {name}. Replace it?</source>
        <translation>La bibliothèque a déjà un plan nommé {name}. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>These rules do not allow {name}. {cause}</source>
        <translation>Ces règles n’autorisent pas {name}. {cause}</translation>
    </message>
    <message>
        <source>Remove {name} from the library for good?</source>
        <translation>Retirer définitivement {name} de la bibliothèque&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Trial duel against</source>
        <translation>Duel d’essai contre</translation>
    </message>
    <message>
        <source>Fleets of about equal &amp;cost</source>
        <translation>Flottes de &amp;coût comparable</translation>
    </message>
    <message>
        <source>One of the duels is told here, volley by volley.</source>
        <translation>Un des duels est raconté ici, salve par salve.</translation>
    </message>
    <message>
        <source>It cannot fight without a reactor.</source>
        <translation>Il ne peut pas combattre sans réacteur.</translation>
    </message>
    <message numerus="yes">
        <source>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.</source>
        <translation>
            <numerusform>{ours} contre {theirs}, sur %n duel&#xa0;: victoires {wins}, défaites {losses}, nuls {draws}.</numerusform>
            <numerusform>{ours} contre {theirs}, sur %n duels&#xa0;: victoires {wins}, défaites {losses}, nuls {draws}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Theirs: {fire}</source>
        <translation>Eux&#xa0;: {fire}</translation>
    </message>
    <message>
        <source>Yours: {fire}</source>
        <translation>Vous&#xa0;: {fire}</translation>
    </message>
    <message>
        <source>hulk</source>
        <translation>épave</translation>
    </message>
    <message>
        <source>&amp;Yard</source>
        <translation>C&amp;hantier</translation>
    </message>
    <message>
        <source>Design starships, and fly them under Newton’s laws.</source>
        <translation>Concevez des vaisseaux, et pilotez-les selon les lois de Newton.</translation>
    </message>
    <message>
        <source>The manual of the original Battles of Tau Seti names no author.</source>
        <translation>Le manuel du Battles of Tau Seti original ne cite aucun auteur.</translation>
    </message>
    <message>
        <source>You against the computer at level 1</source>
        <translation>Vous contre l’ordinateur au niveau 1</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <translation>Bases de réparation</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Modules repaired a turn</source>
        <translation>Modules réparés par tour</translation>
    </message>
    <message>
        <source>Siege: a star base yields few VP a turn</source>
        <translation>Siège&#xa0;: une base stellaire rapporte peu de VP par tour</translation>
    </message>
    <message>
        <source>The computer’s point defence goes by its level</source>
        <translation>La défense rapprochée de l’ordinateur dépend de son niveau</translation>
    </message>
    <message>
        <source>Income ×</source>
        <translation>Revenus ×</translation>
    </message>
    <message>
        <source>Computer: easy (level 1)</source>
        <translation>Ordinateur&#xa0;: facile (niveau 1)</translation>
    </message>
    <message>
        <source>Computer: normal (level 5)</source>
        <translation>Ordinateur&#xa0;: normal (niveau 5)</translation>
    </message>
    <message>
        <source>Computer: hard (level 9)</source>
        <translation>Ordinateur&#xa0;: difficile (niveau 9)</translation>
    </message>
    <message>
        <source>Computer: level {level}</source>
        <translation>Ordinateur&#xa0;: niveau {level}</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Examiner</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Chantier</translation>
    </message>
    <message>
        <source>Buy ships and armies</source>
        <translation>Acheter des vaisseaux et des armées</translation>
    </message>
    <message>
        <source>Design a class…</source>
        <translation>Concevoir…</translation>
    </message>
    <message>
        <source>Replay the last turn</source>
        <translation>Revoir le dernier tour</translation>
    </message>
    <message>
        <source>No turn has been played yet.</source>
        <translation>Aucun tour n’a encore été joué.</translation>
    </message>
    <message>
        <source>Animation is off, in the View menu. The battle log ([[F6]]) has every shot.</source>
        <translation>L’animation est désactivée dans le menu Affichage. Le journal de combat ([[F6]]) contient tous les tirs.</translation>
    </message>
    <message>
        <source>&amp;Fire</source>
        <translation>&amp;Feu</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>Mar&amp;ques</translation>
    </message>
    <message>
        <source>No enemy is in range of a weapon that is ready.</source>
        <translation>Aucun ennemi n’est à portée d’une arme prête.</translation>
    </message>
    <message>
        <source>Pick a target for all weapons; press again for each type in turn</source>
        <translation>Choisir une cible pour toutes les armes&#xa0;; appuyez à nouveau pour chaque type à son tour</translation>
    </message>
    <message>
        <source>Autoshoot: random targets in range, for the selected ships</source>
        <translation>Tir auto&#xa0;: des cibles à portée au hasard, pour les vaisseaux sélectionnés</translation>
    </message>
    <message>
        <source>Autoshoot</source>
        <translation>Tir auto</translation>
    </message>
    <message>
        <source>Sector fire</source>
        <translation>Tir de secteur</translation>
    </message>
    <message>
        <source>Autoshoot for the sector under the cursor, or the selected ship’s</source>
        <translation>Tir auto pour le secteur sous le curseur, ou celui du vaisseau sélectionné</translation>
    </message>
    <message>
        <source>Fleet fire</source>
        <translation>Tir de flotte</translation>
    </message>
    <message>
        <source>Autoshoot for the whole fleet; again, and the whole fleet holds its fire</source>
        <translation>Tir auto pour toute la flotte&#xa0;; à nouveau, et toute la flotte cesse le feu</translation>
    </message>
    <message>
        <source>It has no fire order.</source>
        <translation>Il n’a pas d’ordre de tir.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Cesser le feu</translation>
    </message>
    <message>
        <source>Put the next free mark on the ship pointed at, inspected or selected, or take it off</source>
        <translation>Poser la prochaine marque libre sur le vaisseau pointé, examiné ou sélectionné, ou la retirer</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Fire on the enemy star base</source>
        <translation>Tirer sur la base stellaire ennemie</translation>
    </message>
    <message>
        <source>Fire on mark {number}, or pick the friend that has it</source>
        <translation>Tirer sur la marque {number}, ou choisir l’allié qui la porte</translation>
    </message>
    <message>
        <source>Put mark {number} on a ship</source>
        <translation>Poser la marque {number} sur un vaisseau</translation>
    </message>
    <message>
        <source>all weapons</source>
        <translation>toutes les armes</translation>
    </message>
    <message>
        <source>Target for {weapons}: click, or press Enter. [[N]]: next target. [[F]]: next weapon.</source>
        <translation>Cible pour {weapons}&#xa0;: cliquez, ou appuyez sur Entrée. [[N]]&#xa0;: cible suivante. [[F]]&#xa0;: arme suivante.</translation>
    </message>
    <message>
        <source>The fire already ordered should be enough.</source>
        <translation>Les tirs déjà ordonnés devraient suffire.</translation>
    </message>
    <message>
        <source>No ship in sight has mark {number}.</source>
        <translation>Aucun vaisseau en vue ne porte la marque {number}.</translation>
    </message>
    <message>
        <source>Point at a ship, or select one, to mark it.</source>
        <translation>Pointez ou sélectionnez un vaisseau pour le marquer.</translation>
    </message>
    <message>
        <source>Every mark is in use: Alt and a number moves one to {ship}.</source>
        <translation>Toutes les marques sont prises&#xa0;: Alt et un chiffre en déplace une sur {ship}.</translation>
    </message>
    <message>
        <source>There is no other ship near.</source>
        <translation>Il n’y a pas d’autre vaisseau à proximité.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Type an address, or a percent and a bearing</source>
        <translation>Saisir une adresse, ou un pourcentage et un cap</translation>
    </message>
    <message>
        <source>Type order…</source>
        <translation>Saisir un ordre…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopper</translation>
    </message>
    <message>
        <source>It has no move order.</source>
        <translation>Il n’a pas d’ordre de mouvement.</translation>
    </message>
    <message>
        <source>Cut engines</source>
        <translation>Couper les gaz</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Join: follow a leader in formation</source>
        <translation>Rejoindre&#xa0;: suivre un chef en formation</translation>
    </message>
    <message>
        <source>Tow, capture</source>
        <translation>Remorque, prise</translation>
    </message>
    <message>
        <source>Tow a friend, or capture an enemy that has no working reactor</source>
        <translation>Remorquer un allié, ou capturer un ennemi sans réacteur en état</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Larguer</translation>
    </message>
    <message>
        <source>There is no army of yours on a base in this sector.</source>
        <translation>Vous n’avez aucune armée sur une base de ce secteur.</translation>
    </message>
    <message>
        <source>Load armies</source>
        <translation>Charger armées</translation>
    </message>
    <message>
        <source>It carries no army.</source>
        <translation>Il ne porte aucune armée.</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Décharger</translation>
    </message>
    <message>
        <source>Click where to fly, or use the arrows and Enter. [[N]] goes to the next base.</source>
        <translation>Cliquez sur la destination, ou utilisez les flèches et Entrée. [[N]] passe à la base suivante.</translation>
    </message>
    <message>
        <source>Click the leader, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Cliquez sur le chef, ou appuyez sur Entrée. [[N]] passe au vaisseau suivant.</translation>
    </message>
    <message>
        <source>Click the ship to tow, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Cliquez sur le vaisseau à remorquer, ou appuyez sur Entrée. [[N]] passe au vaisseau suivant.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>Fly to within range of {base}</source>
        <translation>Voler jusqu’à portée de {base}</translation>
    </message>
    <message>
        <source>Fly to {base}</source>
        <translation>Voler vers {base}</translation>
    </message>
    <message>
        <source>Fly to {address}</source>
        <translation>Voler vers {address}</translation>
    </message>
    <message>
        <source>{ship} is there, or bound there: they may collide</source>
        <translation>{ship} s’y trouve ou s’y rend&#xa0;: risque de collision</translation>
    </message>
    <message>
        <source>at the pace of {ship}: Shift+click hurries</source>
        <translation>à l’allure de {ship}&#xa0;: Maj+clic pour se hâter</translation>
    </message>
    <message numerus="yes">
        <source>%n ships will wait until the way is clear</source>
        <translation>
            <numerusform>%n vaisseau attendra que la voie soit libre</numerusform>
            <numerusform>%n vaisseaux attendront que la voie soit libre</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrust at {percent}% on bearing {bearing}</source>
        <translation>Poussée à {percent}&#xa0;% au cap {bearing}</translation>
    </message>
    <message>
        <source>next turn: {motion}</source>
        <translation>prochain tour&#xa0;: {motion}</translation>
    </message>
    <message>
        <source>too slow to be sure of keeping formation: {ships}</source>
        <translation>vitesse peut-être insuffisante pour tenir la formation&#xa0;: {ships}</translation>
    </message>
    <message numerus="yes">
        <source>{ship} arrives %n turns early</source>
        <translation>
            <numerusform>{ship} arrive avec %n tour d’avance</numerusform>
            <numerusform>{ship} arrive avec %n tours d’avance</numerusform>
        </translation>
    </message>
    <message>
        <source>No selected ship has a weapon ready.</source>
        <translation>Aucun vaisseau sélectionné n’a d’arme prête.</translation>
    </message>
    <message>
        <source>Fire on {target}</source>
        <translation>Tirer sur {target}</translation>
    </message>
    <message>
        <source>{count} {weapon}: {effect}</source>
        <translation>{count} {weapon}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>chance of leaving it a hulk: {chance}</source>
        <translation>chance d’en faire une épave&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>the fire already ordered on it should be enough</source>
        <translation>les tirs déjà ordonnés sur lui devraient suffire</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are kept back: Shift+click adds them</source>
        <translation>
            <numerusform>%n missile est gardé en réserve&#xa0;: Maj+clic l’ajoute</numerusform>
            <numerusform>%n missiles sont gardés en réserve&#xa0;: Maj+clic les ajoute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are likely to be wasted</source>
        <translation>
            <numerusform>%n missile sera sans doute gaspillé</numerusform>
            <numerusform>%n missiles seront sans doute gaspillés</numerusform>
        </translation>
    </message>
    <message>
        <source>under siege it yields at most {limit} VP a turn</source>
        <translation>assiégée, elle rapporte au plus {limit} VP par tour</translation>
    </message>
    <message>
        <source>Follow {ship} in formation</source>
        <translation>Suivre {ship} en formation</translation>
    </message>
    <message>
        <source>Capture {ship}</source>
        <translation>Capturer {ship}</translation>
    </message>
    <message>
        <source>it is yours this turn if it has no working reactor</source>
        <translation>il est à vous ce tour-ci s’il n’a pas de réacteur en état</translation>
    </message>
    <message>
        <source>Take {ship} in tow</source>
        <translation>Prendre {ship} en remorque</translation>
    </message>
    <message>
        <source>its engines idle, and its mass slows the tower</source>
        <translation>ses moteurs s’arrêtent, et sa masse ralentit le remorqueur</translation>
    </message>
    <message>
        <source>{hulk} drifts too fast to wait for. Match its {motion} by thrust.</source>
        <translation>{hulk} dérive trop vite pour l’attendre. Alignez-vous sur lui à la poussée&#xa0;: {motion}.</translation>
    </message>
    <message>
        <source>{ship} cannot catch {hulk} in time.</source>
        <translation>{ship} ne peut pas rattraper {hulk} à temps.</translation>
    </message>
    <message>
        <source>Send {ship} to meet {hulk}</source>
        <translation>Envoyer {ship} à la rencontre de {hulk}</translation>
    </message>
    <message>
        <source>it can be captured there if it has no working reactor</source>
        <translation>il pourra y être capturé s’il n’a pas de réacteur en état</translation>
    </message>
    <message>
        <source>Point at another of your ships.</source>
        <translation>Pointez un autre de vos vaisseaux.</translation>
    </message>
    <message>
        <source>Next ship; or, while an order waits for one, the next target</source>
        <translation>Vaisseau suivant&#xa0;; ou cible suivante, quand un ordre en attend une</translation>
    </message>
    <message>
        <source>Next ship</source>
        <translation>Vaisseau suivant</translation>
    </message>
    <message>
        <source>Previous ship</source>
        <translation>Vaisseau précédent</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Son chef</translation>
    </message>
    <message>
        <source>Select the ships in this sector</source>
        <translation>Sélectionner les vaisseaux de ce secteur</translation>
    </message>
    <message>
        <source>Select all ships</source>
        <translation>Sélectionner tous les vaisseaux</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrer</translation>
    </message>
    <message>
        <source>Your star base</source>
        <translation>Votre base stellaire</translation>
    </message>
    <message>
        <source>Zoom to the quadrant, then the sector</source>
        <translation>Zoomer sur le quadrant, puis le secteur</translation>
    </message>
    <message>
        <source>Zoom out by one grid</source>
        <translation>Dézoomer d’une grille</translation>
    </message>
    <message>
        <source>You have no ships.</source>
        <translation>Vous n’avez aucun vaisseau.</translation>
    </message>
    <message>
        <source>No selected ship follows a leader.</source>
        <translation>Aucun vaisseau sélectionné ne suit de chef.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it still has a working reactor.</source>
        <translation>{ship} n’a pas pu aborder {target}&#xa0;: il a encore un réacteur en état.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it is in tow.</source>
        <translation>{ship} n’a pas pu aborder {target}&#xa0;: il est en remorque.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: the fleet is full.</source>
        <translation>{ship} n’a pas pu aborder {target}&#xa0;: la flotte est au complet.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: there is no room for its class.</source>
        <translation>{ship} n’a pas pu aborder {target}&#xa0;: il n’y a plus de place pour sa classe.</translation>
    </message>
    <message>
        <source>{ship} has arrived at {address}.</source>
        <translation>{ship} est arrivé en {address}.</translation>
    </message>
    <message>
        <source>{ship} has stopped at {address}.</source>
        <translation>{ship} s’est arrêté en {address}.</translation>
    </message>
    <message>
        <source>{ship} has no thrust left, and its move order has lapsed.</source>
        <translation>{ship} n’a plus de poussée, et son ordre de mouvement est caduc.</translation>
    </message>
    <message>
        <source>{ship} could not keep up, and has left its formation.</source>
        <translation>{ship} n’a pas pu suivre, et a quitté sa formation.</translation>
    </message>
    <message>
        <source>{ship} has lost its leader.</source>
        <translation>{ship} a perdu son chef.</translation>
    </message>
    <message>
        <source>{enemy} has come within {distance}</source>
        <translation>{enemy} s’est approché à {distance}</translation>
    </message>
    <message>
        <source>it is under fire</source>
        <translation>il est sous le feu</translation>
    </message>
    <message>
        <source>it has no thrust</source>
        <translation>il n’a pas de poussée</translation>
    </message>
    <message>
        <source>the ship that it escorted is lost</source>
        <translation>le vaisseau qu’il escortait est perdu</translation>
    </message>
    <message>
        <source>the base is blockaded or full, or the RU have run out</source>
        <translation>la base est sous blocus ou pleine, ou les RU sont épuisées</translation>
    </message>
    <message>
        <source>Your {army} was destroyed in ground combat.</source>
        <translation>Votre armée {army} a été détruite dans un combat au sol.</translation>
    </message>
    <message>
        <source>Your {army} died with its ship’s last reactor.</source>
        <translation>Votre armée {army} a péri avec le dernier réacteur de son vaisseau.</translation>
    </message>
    <message>
        <source>Your {army} was lost with its ship.</source>
        <translation>Votre armée {army} a été perdue avec son vaisseau.</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message>
        <source>{firer} fired {count} {weapon} at {harm}.</source>
        <translation>{firer} a tiré {count} {weapon} sur {harm}.</translation>
    </message>
    <message>
        <source>{firer} hit {base} with {count} {weapon}: {points} VP, making {total}.</source>
        <translation>{firer} a touché {base} avec {count} {weapon}&#xa0;: {points} VP, soit {total} au total.</translation>
    </message>
    <message>
        <source>A G Bomb went off at {address}, and caught {harms}.</source>
        <translation>Une Bombe G a explosé en {address}, et a atteint {harms}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Ground combat on {base}: your armies lost {own} ER, and theirs {enemy}.</source>
        <translation>Combat au sol sur {base}&#xa0;: vos armées ont perdu {own} ER, et les leurs {enemy}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships}.</source>
        <translation>Une collision en {address} a détruit {ships}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships} and hit {harm}.</source>
        <translation>Une collision en {address} a détruit {ships} et touché {harm}.</translation>
    </message>
    <message>
        <source>{ship} was launched.</source>
        <translation>{ship} a été lancé.</translation>
    </message>
    <message>
        <source>{hulk} was captured by {captor}.</source>
        <translation>{hulk} a été capturé par {captor}.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}. You can build its class.</source>
        <translation>{captor} a capturé {hulk}, désormais {prize}. Vous pouvez construire sa classe.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}.</source>
        <translation>{captor} a capturé {hulk}, désormais {prize}.</translation>
    </message>
    <message>
        <source>{ship} left the map, and is lost.</source>
        <translation>{ship} a quitté la carte, et est perdu.</translation>
    </message>
    <message>
        <source>{ship} took on missiles.</source>
        <translation>{ship} a embarqué des missiles.</translation>
    </message>
    <message>
        <source>{ship} had {modules} repaired for {cost} RU.</source>
        <translation>{ship} a fait réparer {modules} pour {cost} RU.</translation>
    </message>
    <message>
        <source>Enemy in sight: {ships}.</source>
        <translation>Ennemi en vue&#xa0;: {ships}.</translation>
    </message>
    <message>
        <source>{ship}, on watch, reports: {why}.</source>
        <translation>{ship}, en veille, signale&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>{ship} has broken off ({duty}): {why}.</source>
        <translation>{ship} s’est interrompu ({duty})&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>{army} was raised on your star base.</source>
        <translation>L’armée {army} a été levée sur votre base stellaire.</translation>
    </message>
    <message>
        <source>You now own {base}.</source>
        <translation>Vous possédez désormais {base}.</translation>
    </message>
    <message>
        <source>You no longer own {base}.</source>
        <translation>Vous ne possédez plus {base}.</translation>
    </message>
    <message>
        <source>The enemy no longer owns {base}.</source>
        <translation>L’ennemi ne possède plus {base}.</translation>
    </message>
    <message>
        <source>The enemy now owns {base}.</source>
        <translation>L’ennemi possède désormais {base}.</translation>
    </message>
    <message>
        <source>No repairs at your star base: a powered enemy is in its quadrant.</source>
        <translation>Pas de réparations à votre base stellaire&#xa0;: un ennemi alimenté est dans son quadrant.</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, now a hulk)</source>
        <translation>{ship} ({disabled} hors service, désormais une épave)</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, {left} left)</source>
        <translation>{ship} ({disabled} hors service, reste {left})</translation>
    </message>
    <message>
        <source>modules lost: theirs {dealt}, yours {taken}</source>
        <translation>modules perdus&#xa0;: eux {dealt}, vous {taken}</translation>
    </message>
    <message numerus="yes">
        <source>%n ships of yours lost all power</source>
        <translation>
            <numerusform>%n de vos vaisseaux a perdu toute énergie</numerusform>
            <numerusform>%n de vos vaisseaux ont perdu toute énergie</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} scored {points} VP</source>
        <translation>{side} a marqué {points} VP</translation>
    </message>
    <message>
        <source>{news}. [[V]] replays the turn.</source>
        <translation>{news}. [[V]] rejoue le tour.</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, a friend</source>
        <translation>Marque {number}&#xa0;: {ship}, un allié</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, out of range</source>
        <translation>Marque {number}&#xa0;: {ship}, hors de portée</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, in range</source>
        <translation>Marque {number}&#xa0;: {ship}, à portée</translation>
    </message>
    <message>
        <source>Mark {number} is not in use. [[D]] marks a ship.</source>
        <translation>La marque {number} est libre. [[D]] marque un vaisseau.</translation>
    </message>
    <message>
        <source>Marks: [[D]] puts one on a ship, and its number then fires on it.</source>
        <translation>Marques&#xa0;: [[D]] en pose une sur un vaisseau, puis son chiffre tire dessus.</translation>
    </message>
    <message>
        <source>Select an armed ship, and its weapons and their targets appear here.</source>
        <translation>Sélectionnez un vaisseau armé&#xa0;: ses armes et leurs cibles s’afficheront ici.</translation>
    </message>
    <message>
        <source>Pick its target on the map</source>
        <translation>Choisir sa cible sur la carte</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}</source>
        <translation>{code}&#xa0;: {ready} en batterie, portée {range}</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}, {rounds} left</source>
        <translation>{code}&#xa0;: {ready} en batterie, portée {range}, reste {rounds}</translation>
    </message>
    <message>
        <source>No target in range</source>
        <translation>Aucune cible à portée</translation>
    </message>
    <message>
        <source>None can fire</source>
        <translation>Aucun ne peut tirer</translation>
    </message>
    <message>
        <source>{target}, {distance} away</source>
        <translation>{target}, à {distance}</translation>
    </message>
    <message>
        <source>Several targets</source>
        <translation>Plusieurs cibles</translation>
    </message>
    <message>
        <source>marks in reach: {marks}</source>
        <translation>marques à portée&#xa0;: {marks}</translation>
    </message>
    <message>
        <source>expect {effect}</source>
        <translation>prévision&#xa0;: {effect}</translation>
    </message>
    <message numerus="yes">
        <source>expect {effect}; %n missiles are likely to be wasted</source>
        <translation>
            <numerusform>prévision&#xa0;: {effect}&#xa0;; %n missile sera sans doute gaspillé</numerusform>
            <numerusform>prévision&#xa0;: {effect}&#xa0;; %n missiles seront sans doute gaspillés</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Groupe {number}</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Select some ships, and press [[Ctrl+K]] to name them as a group.</source>
        <translation>Sélectionnez des vaisseaux, et appuyez sur [[Ctrl+K]] pour en faire un groupe nommé.</translation>
    </message>
    <message>
        <source>You have no groups. [[Ctrl+K]] makes one of the selected ships.</source>
        <translation>Vous n’avez aucun groupe. [[Ctrl+K]] en forme un avec les vaisseaux sélectionnés.</translation>
    </message>
    <message>
        <source>Name the selected ships as a group…</source>
        <translation>Nommer les vaisseaux sélectionnés en groupe…</translation>
    </message>
    <message>
        <source>The name of another group adds them to it</source>
        <translation>Le nom d’un autre groupe les y ajoute</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Groupe suivant</translation>
    </message>
    <message>
        <source>Dissolve the group</source>
        <translation>Dissoudre le groupe</translation>
    </message>
    <message numerus="yes">
        <source>You have %n groups: dissolve one first.</source>
        <translation>
            <numerusform>Vous avez %n groupe&#xa0;: dissolvez-le d’abord.</numerusform>
            <numerusform>Vous avez %n groupes&#xa0;: dissolvez-en un d’abord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a group first.</source>
        <translation>Sélectionnez d’abord un groupe.</translation>
    </message>
    <message>
        <source>Right-click a ship or a base, or put the cursor on it and press [[I]]. What you know of it appears here.</source>
        <translation>Faites un clic droit sur un vaisseau ou une base, ou placez-y le curseur et appuyez sur [[I]]. Ce que vous en savez s’affichera ici.</translation>
    </message>
    <message>
        <source>{left} of {full} modules undamaged</source>
        <translation>Modules intacts&#xa0;: {left} sur {full}</translation>
    </message>
    <message>
        <source>ER is an army’s efficiency rating: its strength, out of 100.</source>
        <translation>ER est l’indice d’efficacité d’une armée : sa force, sur 100.</translation>
    </message>
    <message>
        <source>An address, such as 54 22 54, is the row and column of a quadrant, a sector and a location.</source>
        <translation>Une adresse, comme 54 22 54, donne la ligne et la colonne d’un quadrant, d’un secteur et d’une position.</translation>
    </message>
    <message>
        <source>{address}, {motion}</source>
        <translation>{address}, {motion}</translation>
    </message>
    <message>
        <source>It has mark {number}.</source>
        <translation>Il porte la marque {number}.</translation>
    </message>
    <message>
        <source>It looks like a class that you know: {modules}.</source>
        <translation>Il ressemble à une classe que vous connaissez&#xa0;: {modules}.</translation>
    </message>
    <message>
        <source>It seems to be a hulk. Select a ship and click it, to go and capture it.</source>
        <translation>On dirait une épave. Sélectionnez un vaisseau et cliquez sur elle pour aller la capturer.</translation>
    </message>
    <message>
        <source>No scanner can tell whether its reactors work.</source>
        <translation>Aucun scanner ne peut dire si ses réacteurs fonctionnent.</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>The enemy’s side</source>
        <translation>Le camp ennemi</translation>
    </message>
    <message>
        <source>Each shot at it scores {each} VP. You have {points} of {goal}.</source>
        <translation>Chaque tir sur elle marque {each} VP. Vous en avez {points} sur {goal}.</translation>
    </message>
    <message>
        <source>Ships are launched here, and mended while at rest in its sector.</source>
        <translation>Les vaisseaux sont lancés ici, et réparés à l’arrêt dans son secteur.</translation>
    </message>
    <message>
        <source>Owner and armies: ? Scan it, or land an army on it, to know.</source>
        <translation>Propriétaire et armées&#xa0;: ? Pour le savoir, scannez-la ou débarquez-y une armée.</translation>
    </message>
    <message>
        <source>Nobody owns it. To own it you need an army on it, no enemy army, and no powered enemy in its quadrant.</source>
        <translation>Elle n’est à personne. Pour la posséder, il y faut une de vos armées, aucune armée ennemie, et aucun ennemi alimenté dans son quadrant.</translation>
    </message>
    <message>
        <source>{side} owns it.</source>
        <translation>Elle appartient à {side}.</translation>
    </message>
    <message>
        <source>{actual} modules, of {expected} expected</source>
        <translation>modules&#xa0;: {actual}, attendus&#xa0;: {expected}</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>up to {modules}</source>
        <translation>jusqu’à {modules}</translation>
    </message>
    <message>
        <source>{disabled} disabled by {count} {weapon}</source>
        <translation>{disabled} hors service par {count} {weapon}</translation>
    </message>
    <message>
        <source>#</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>The ship’s number</source>
        <translation>Le numéro du vaisseau</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Sa classe</translation>
    </message>
    <message>
        <source>Row and column of its quadrant, sector and location</source>
        <translation>Ligne et colonne de son quadrant, de son secteur et de sa position</translation>
    </message>
    <message>
        <source>Crs</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Course: 000 is up and 090 is right</source>
        <translation>Cap&#xa0;: 000 vers le haut, 090 vers la droite</translation>
    </message>
    <message>
        <source>Spd</source>
        <translation>Vit</translation>
    </message>
    <message>
        <source>Speed, in locations a turn</source>
        <translation>Vitesse, en positions par tour</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Armies aboard</source>
        <translation>Armées à bord</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>TM</translation>
    </message>
    <message>
        <source>Total modules</source>
        <translation>Total des modules</translation>
    </message>
    <message>
        <source>DM</source>
        <translation>ME</translation>
    </message>
    <message>
        <source>Damaged modules</source>
        <translation>Modules endommagés</translation>
    </message>
    <message>
        <source>DE</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>The quadrant of its destination</source>
        <translation>Le quadrant de sa destination</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Whether it has a working reactor</source>
        <translation>S’il a un réacteur en état</translation>
    </message>
    <message>
        <source>Emy</source>
        <translation>Enn</translation>
    </message>
    <message>
        <source>Whether an enemy is in range of its weapons</source>
        <translation>Si un ennemi est à portée de ses armes</translation>
    </message>
    <message>
        <source>W</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Whether it has an order to fire</source>
        <translation>S’il a un ordre de tir</translation>
    </message>
    <message>
        <source>Mov</source>
        <translation>Mvt</translation>
    </message>
    <message>
        <source>Its move order: MVT, ACC, STP or FLL</source>
        <translation>Son ordre de mouvement&#xa0;: MVT, ACC, STP ou FLL</translation>
    </message>
    <message>
        <source>Rep</source>
        <translation>Rép</translation>
    </message>
    <message>
        <source>Whether it is being repaired</source>
        <translation>S’il est en réparation</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Mrq</translation>
    </message>
    <message>
        <source>Its mark</source>
        <translation>Sa marque</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Signes</translation>
    </message>
    <message>
        <source>Point at a row for what its flags mean</source>
        <translation>Pointez une ligne pour savoir ce que disent ses signes</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>O</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The ships that you buy are listed here.</source>
        <translation>Les vaisseaux que vous achetez sont listés ici.</translation>
    </message>
    <message>
        <source>{used} of your {most} class slots are taken. [[Y]] opens the designer.</source>
        <translation>Emplacements de classe pris&#xa0;: {used} sur {most}. [[Y]] ouvre le bureau d’études.</translation>
    </message>
    <message>
        <source>Point at the place, and click or press Enter.</source>
        <translation>Pointez le lieu, puis cliquez ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The enemy ships that your scanners see are listed here.</source>
        <translation>Les vaisseaux ennemis que voient vos scanners sont listés ici.</translation>
    </message>
    <message>
        <source>Shift or Ctrl selects several, to order them together.</source>
        <translation>Maj ou Ctrl en sélectionne plusieurs, pour leur donner un même ordre.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>ER</source>
        <translation>ER</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>The armies that you buy are listed here.</source>
        <translation>Les armées que vous achetez sont listées ici.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Quadrant</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Vos armées</translation>
    </message>
    <message>
        <source>Enemy armies</source>
        <translation>Armées ennemies</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>A ? stands until you scan a base, or land an army on it.</source>
        <translation>Un ? reste affiché tant que vous n’avez ni scanné la base ni débarqué d’armée dessus.</translation>
    </message>
    <message>
        <source>Battle log</source>
        <translation>Journal de combat</translation>
    </message>
    <message>
        <source>Firer</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Parés</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Each volley, blast, collision and army’s shot is listed here, the latest first.</source>
        <translation>Chaque salve, explosion, collision et tir d’armée est listé ici, du plus récent au plus ancien.</translation>
    </message>
    <message>
        <source>Met: by shields or point defence. Lost and left: modules, or an army’s ER.</source>
        <translation>Parés&#xa0;: par boucliers ou défense rapprochée. Pertes et reste&#xa0;: des modules, ou l’ER d’une armée.</translation>
    </message>
    <message>
        <source>Hulk</source>
        <translation>Épave</translation>
    </message>
    <message>
        <source>Star base</source>
        <translation>Base stellaire</translation>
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
        <translation>Collision</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruit</translation>
    </message>
    <message>
        <source>Support {support}</source>
        <translation>Appui {support}</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>{module}: {left} of {count} undamaged</source>
        <translation>{module}&#xa0;: {left} en état sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>{module}: {left} of {count} undamaged, holding %n missiles</source>
        <translation>
            <numerusform>{module}&#xa0;: {left} en état sur {count}, avec %n missile</numerusform>
            <numerusform>{module}&#xa0;: {left} en état sur {count}, avec %n missiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {number}: {army}, ER {er}</source>
        <translation>Place {number}&#xa0;: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number}, overloaded: {army}, ER {er}</source>
        <translation>Place {number}, en surcharge&#xa0;: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number} is empty</source>
        <translation>La place {number} est vide</translation>
    </message>
    <message>
        <source>Slot {number} is out of use until the ship is repaired</source>
        <translation>La place {number} est inutilisable tant que le vaisseau n’est pas réparé</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En file</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>Au tour</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Move one of these to the front</source>
        <translation>En faire passer un en tête</translation>
    </message>
    <message>
        <source>Take one of these off the queue</source>
        <translation>En retirer un de la file</translation>
    </message>
    <message>
        <source>Click a ship of yours, drag a box round several, or press [[N]]. Its card and its orders appear here.</source>
        <translation>Cliquez sur un de vos vaisseaux, encadrez-en plusieurs, ou appuyez sur [[N]]. Sa fiche et ses ordres s’afficheront ici.</translation>
    </message>
    <message>
        <source>MAXA {maxa}</source>
        <translation>MAXA {maxa}</translation>
    </message>
    <message>
        <source>MAXA {maxa}, towing {tow}</source>
        <translation>MAXA {maxa}, remorque {tow}</translation>
    </message>
    <message>
        <source>will try to capture {ship}</source>
        <translation>tentera de capturer {ship}</translation>
    </message>
    <message>
        <source>It needs repairs. {why}</source>
        <translation>Il a besoin de réparations. {why}</translation>
    </message>
    <message>
        <source>It has room for missiles. {why}</source>
        <translation>Il a de la place pour des missiles. {why}</translation>
    </message>
    <message>
        <source>it will be repaired and restocked here</source>
        <translation>il sera réparé et réapprovisionné ici</translation>
    </message>
    <message numerus="yes">
        <source>lowest MAXA {maxa}; %n armies aboard</source>
        <translation>
            <numerusform>MAXA minimale {maxa}&#xa0;; %n armée à bord</numerusform>
            <numerusform>MAXA minimale {maxa}&#xa0;; %n armées à bord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n vaisseau</numerusform>
            <numerusform>%n vaisseaux</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {ships}</source>
        <translation>{group}&#xa0;: {ships}</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>À bord</translation>
    </message>
    <message>
        <source>On the base</source>
        <translation>Sur la base</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}</source>
        <translation>Armées&#xa0;: {aboard} sur {slots}</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}; damaged, it can load only {room}</source>
        <translation>Armées&#xa0;: {aboard} sur {slots}&#xa0;; endommagé, il ne peut en charger que {room}</translation>
    </message>
    <message>
        <source>{armies}. Click a row to load or unload.</source>
        <translation>{armies}. Cliquez sur une ligne pour charger ou décharger.</translation>
    </message>
    <message>
        <source>Reinforcement units: {ru}, and {income} a turn. Repair bases and VP raise it.</source>
        <translation>Unités de renfort&#xa0;: {ru}, et {income} par tour. Les bases de réparation et les VP augmentent ce revenu.</translation>
    </message>
    <message>
        <source>{ru} RU</source>
        <translation>{ru} RU</translation>
    </message>
    <message>
        <source>Ships, of at most {most}</source>
        <translation>Vaisseaux, sur {most} au plus</translation>
    </message>
    <message>
        <source>Armies, of at most {most}</source>
        <translation>Armées, sur {most} au plus</translation>
    </message>
    <message>
        <source>Repair bases that you own</source>
        <translation>Bases de réparation que vous possédez</translation>
    </message>
    <message>
        <source>{side} has {points} of the {goal} victory points that win</source>
        <translation>{side} a {points} des {goal} points de victoire nécessaires</translation>
    </message>
    <message>
        <source>Class or army</source>
        <translation>Classe ou armée</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Enter or a double click buys it</source>
        <translation>Entrée ou un double-clic l’achète</translation>
    </message>
    <message>
        <source>Its price, in reinforcement units</source>
        <translation>Son prix, en unités de renfort</translation>
    </message>
    <message>
        <source>Maximum acceleration: the speed that it can gain or lose in a turn</source>
        <translation>Accélération maximale&#xa0;: la vitesse qu’il peut gagner ou perdre en un tour</translation>
    </message>
    <message>
        <source>How many you have</source>
        <translation>Combien vous en avez</translation>
    </message>
    <message>
        <source>deals up to {damage} damage a turn and reaches {range}</source>
        <translation>inflige jusqu’à {damage} de dégâts par tour et porte à {range}</translation>
    </message>
    <message>
        <source>unarmed</source>
        <translation>sans armes</translation>
    </message>
    <message>
        <source>sees {range}</source>
        <translation>voit à {range}</translation>
    </message>
    <message>
        <source>has no scanner</source>
        <translation>n’a pas de scanner</translation>
    </message>
    <message numerus="yes">
        <source>carries %n armies</source>
        <translation>
            <numerusform>porte %n armée</numerusform>
            <numerusform>porte %n armées</numerusform>
        </translation>
    </message>
    <message>
        <source>What you can buy appears here.</source>
        <translation>Ce que vous pouvez acheter s’affiche ici.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>En file</translation>
    </message>
    <message>
        <source>Buy it when there is money</source>
        <translation>Acheter dès qu’il y a de l’argent</translation>
    </message>
    <message>
        <source>Choose something in the Yard first.</source>
        <translation>Choisissez d’abord quelque chose au Chantier.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Buy for {price} RU</source>
        <translation>Acheter&#xa0;: {price} RU</translation>
    </message>
    <message>
        <source>Combat rating {rating}. It waits on your star base for a ship to load it.</source>
        <translation>Valeur au combat {rating}. Elle attend sur votre base stellaire qu’un vaisseau la charge.</translation>
    </message>
    <message>
        <source>Tow it into place. It goes off when a powered enemy comes within {trigger}, and hurts all within {blast}.</source>
        <translation>Remorquez-la en place. Elle explose quand un ennemi alimenté approche à {trigger}, et touche tout dans un rayon de {blast}.</translation>
    </message>
    <message>
        <source>the first takes one of your {most} class slots</source>
        <translation>la première occupe un de vos {most} emplacements de classe</translation>
    </message>
    <message>
        <source>an unseen ship</source>
        <translation>un vaisseau invisible</translation>
    </message>
    <message>
        <source>enemy {ship}</source>
        <translation>{ship} (ennemi)</translation>
    </message>
    <message>
        <source>your star base</source>
        <translation>votre base stellaire</translation>
    </message>
    <message>
        <source>the enemy star base</source>
        <translation>la base stellaire ennemie</translation>
    </message>
    <message>
        <source>repair base {number}</source>
        <translation>la base de réparation {number}</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>à l’arrêt</translation>
    </message>
    <message>
        <source>speed {speed}, course {course}</source>
        <translation>vitesse {speed}, cap {course}</translation>
    </message>
    <message>
        <source>{distance} from {origin}, on bearing {bearing}</source>
        <translation>à {distance} de {origin}, au cap {bearing}</translation>
    </message>
    <message>
        <source>{left} of {size} modules undamaged</source>
        <translation>modules intacts&#xa0;: {left} sur {size}</translation>
    </message>
    <message>
        <source>in tow behind {ship}</source>
        <translation>en remorque derrière {ship}</translation>
    </message>
    <message>
        <source>no working reactor: it takes no orders until it is repaired</source>
        <translation>pas de réacteur en état&#xa0;: aucun ordre possible avant réparation</translation>
    </message>
    <message numerus="yes">
        <source>setting off for {address} in %n turns</source>
        <translation>
            <numerusform>part pour {address} dans %n tour</numerusform>
            <numerusform>part pour {address} dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>flying to {address}, at its group’s pace</source>
        <translation>en vol vers {address}, à l’allure de son groupe</translation>
    </message>
    <message>
        <source>flying to {address}</source>
        <translation>en vol vers {address}</translation>
    </message>
    <message>
        <source>thrusting at {percent}% on bearing {bearing}</source>
        <translation>poussée à {percent}&#xa0;% au cap {bearing}</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>freine</translation>
    </message>
    <message>
        <source>following {ship}</source>
        <translation>suit {ship}</translation>
    </message>
    <message>
        <source>no move order</source>
        <translation>pas d’ordre de mouvement</translation>
    </message>
    <message>
        <source>coasting</source>
        <translation>sur son erre</translation>
    </message>
    <message>
        <source>paused: {duty}</source>
        <translation>en pause&#xa0;: {duty}</translation>
    </message>
    <message>
        <source>on patrol between {places}</source>
        <translation>en patrouille entre {places}</translation>
    </message>
    <message>
        <source>on a route to {places}</source>
        <translation>en route vers {places}</translation>
    </message>
    <message>
        <source>escorting {ship}</source>
        <translation>escorte {ship}</translation>
    </message>
    <message>
        <source>escorting a ship that is lost</source>
        <translation>escorte un vaisseau perdu</translation>
    </message>
    <message>
        <source>refitting</source>
        <translation>en remise en état</translation>
    </message>
    <message>
        <source>refitting, and then {duty}</source>
        <translation>en remise en état, puis {duty}</translation>
    </message>
    <message>
        <source>on watch</source>
        <translation>en veille</translation>
    </message>
    <message>
        <source>Patrol</source>
        <comment>a status</comment>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Escort</source>
        <comment>a status</comment>
        <translation>Escorte</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouiller</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escorter</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Remise en état</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Veille</translation>
    </message>
    <message>
        <source>In tow</source>
        <translation>En remorque</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>Thrusting</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Freinage</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>En formation</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Coasting</source>
        <translation>Sur son erre</translation>
    </message>
    <message numerus="yes">
        <source>{ship} will collide with {other} in %n turns</source>
        <translation>
            <numerusform>{ship} heurtera {other} dans %n tour</numerusform>
            <numerusform>{ship} heurtera {other} dans %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>{ship} will leave the map this turn, and be lost</source>
        <translation>{ship} quittera la carte ce tour-ci, et sera perdu</translation>
    </message>
    <message>
        <source>{ship} cannot brake, and will drift off the map unless it is towed</source>
        <translation>{ship} ne peut pas freiner, et dérivera hors de la carte s’il n’est pas remorqué</translation>
    </message>
    <message>
        <source>{ship} will leave the map, even if it brakes from next turn</source>
        <translation>{ship} quittera la carte, même s’il freine dès le prochain tour</translation>
    </message>
    <message numerus="yes">
        <source>left so, it leaves the map in %n turns</source>
        <translation>
            <numerusform>à ce train, il quitte la carte dans %n tour</numerusform>
            <numerusform>à ce train, il quitte la carte dans %n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there in %n turns, and at rest one later</source>
        <translation>
            <numerusform>arrivée dans %n tour, et arrêt au suivant</numerusform>
            <numerusform>arrivée dans %n tours, et arrêt au suivant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still under way after %n turns</source>
        <translation>
            <numerusform>encore en route après %n tour</numerusform>
            <numerusform>encore en route après %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>about {modules} of {left} modules</source>
        <translation>environ {modules} modules sur {left}</translation>
    </message>
    <message>
        <source>up to {modules} of {left} modules</source>
        <translation>jusqu’à {modules} modules sur {left}</translation>
    </message>
    <message>
        <source>{side} fires</source>
        <translation>{side} tire</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Réparations</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Embarquement</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <translation>Bombe G</translation>
    </message>
    <message>
        <source>Ground combat</source>
        <translation>Combat au sol</translation>
    </message>
    <message>
        <source>Lost in the deep</source>
        <translation>Perdu dans le vide</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturé</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Observer avec le curseur</translation>
    </message>
    <message>
        <source>Inspect what is under the cursor</source>
        <translation>Examiner ce qui est sous le curseur</translation>
    </message>
    <message>
        <source>Back out: from an order, or deselect</source>
        <translation>Revenir&#xa0;: sur un ordre, ou désélectionner</translation>
    </message>
    <message>
        <source>Left and Right turn the thrust, Up and Down set it. Enter or a click orders it.</source>
        <translation>Gauche et Droite orientent la poussée, Haut et Bas la règlent. Entrée ou un clic donne l’ordre.</translation>
    </message>
    <message>
        <source>Put the cursor on a ship or a base first.</source>
        <translation>Placez d’abord le curseur sur un vaisseau ou une base.</translation>
    </message>
    <message>
        <source>Select one of your ships first.</source>
        <translation>Sélectionnez d’abord un de vos vaisseaux.</translation>
    </message>
    <message>
        <source>It has no standing order.</source>
        <translation>Il n’a pas d’ordre permanent.</translation>
    </message>
    <message>
        <source>Add stops to the route, one after another</source>
        <translation>Ajouter des étapes à l’itinéraire, l’une après l’autre</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Go to and fro, or round the waypoints, until an enemy comes near</source>
        <translation>Aller et venir, ou faire le tour des étapes, jusqu’à l’approche d’un ennemi</translation>
    </message>
    <message>
        <source>Go wherever another ship of yours goes</source>
        <translation>Aller partout où va un autre de vos vaisseaux</translation>
    </message>
    <message>
        <source>Be repaired and restocked, and then carry on</source>
        <translation>Se faire réparer et réapprovisionner, puis reprendre</translation>
    </message>
    <message>
        <source>Tell you when an enemy comes near, or hits it</source>
        <translation>Vous prévenir quand un ennemi approche ou le touche</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Pause all, and the build queue</source>
        <translation>Tout suspendre, file de construction comprise</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Tout reprendre</translation>
    </message>
    <message>
        <source>Stop every ship</source>
        <translation>Stopper tous les vaisseaux</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Where new ships are sent</source>
        <translation>Où sont envoyés les nouveaux vaisseaux</translation>
    </message>
    <message>
        <source>Clear the rally point</source>
        <translation>Effacer le point de ralliement</translation>
    </message>
    <message>
        <source>No standing order is running.</source>
        <translation>Aucun ordre permanent n’est en cours.</translation>
    </message>
    <message>
        <source>No standing order can be resumed.</source>
        <translation>Aucun ordre permanent ne peut être repris.</translation>
    </message>
    <message>
        <source>No ship has an order to stop.</source>
        <translation>Aucun vaisseau n’a d’ordre à arrêter.</translation>
    </message>
    <message>
        <source>Click each stop in turn, or use the arrows and Enter. Esc ends.</source>
        <translation>Cliquez sur chaque étape dans l’ordre, ou utilisez les flèches et Entrée. Échap termine.</translation>
    </message>
    <message>
        <source>Stop {letter}: {place}</source>
        <translation>Étape {letter}&#xa0;: {place}</translation>
    </message>
    <message>
        <source>Click the far end of the patrol, or use the arrows and Enter.</source>
        <translation>Cliquez sur l’autre bout de la patrouille, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Patrol round the waypoints and {place}</source>
        <translation>Patrouiller par les étapes et {place}</translation>
    </message>
    <message>
        <source>Patrol between here and {place}</source>
        <translation>Patrouiller entre ici et {place}</translation>
    </message>
    <message>
        <source>Click the ship to escort, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Cliquez sur le vaisseau à escorter, ou appuyez sur Entrée. [[N]] passe au vaisseau suivant.</translation>
    </message>
    <message>
        <source>Click where new ships should go. [[N]] goes to the next base.</source>
        <translation>Cliquez là où doivent aller les nouveaux vaisseaux. [[N]] passe à la base suivante.</translation>
    </message>
    <message>
        <source>Escort {ship}</source>
        <translation>Escorter {ship}</translation>
    </message>
    <message>
        <source>Send new ships to {place}</source>
        <translation>Envoyer les nouveaux vaisseaux vers {place}</translation>
    </message>
    <message>
        <source>It began with a letter to a newspaper about the smell of a river. By the time the replies had been answered, Tau Seti had two parties: ECCAPOOP, who want the mess cleaned up, and WAPADOOP, who ask what mess.</source>
        <translation>Tout a commencé par une lettre à un journal sur l’odeur d’une rivière. Le temps de répondre aux réponses, Tau Seti comptait deux partis&#xa0;: ECCAPOOP, qui veut qu’on nettoie cette saleté, et WAPADOOP, qui demande quelle saleté.</translation>
    </message>
    <message>
        <source>Each has now built a star base, at opposite corners of the system, and voted its admiral a budget. A base can stand a hundred hits. The debate will be closed when one of them has had them all.</source>
        <translation>Chacun a maintenant bâti une base stellaire, aux deux extrémités du système, et voté un budget à son amiral. Une base peut encaisser cent coups. Le débat sera clos quand l’une d’elles les aura tous reçus.</translation>
    </message>
    <message>
        <source>Select a ship and click where it should go: its track shows each turn, and where it stops. Drag from a ship to steer by hand, and remember that nothing slows down by itself.</source>
        <translation>Sélectionnez un vaisseau et cliquez sur sa destination&#xa0;: sa trajectoire montre chaque tour, et où il s’arrête. Faites glisser depuis un vaisseau pour piloter à la main, et n’oubliez pas que rien ne ralentit tout seul.</translation>
    </message>
    <message>
        <source>Buy ships and armies in the Yard ([[B]]), or design a class of your own ([[Y]]).</source>
        <translation>Achetez vaisseaux et armées au Chantier ([[B]]), ou concevez votre propre classe ([[Y]]).</translation>
    </message>
    <message>
        <source>Load armies ([[L]]), show all of space ([[Ctrl+0]]) and click a repair base. Fly on ([[Shift+E]]) until you are there, and unload ([[U]]). The bases you own pay for the war.</source>
        <translation>Chargez des armées ([[L]]), affichez tout l’espace ([[Ctrl+0]]) et cliquez sur une base de réparation. Poursuivez ([[Shift+E]]) jusqu’à l’arrivée, et déchargez ([[U]]). Vos bases financent la guerre.</translation>
    </message>
    <message>
        <source>Click an enemy in range to fire. Each shot at their star base is a victory point. The gold button says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Cliquez sur un ennemi à portée pour tirer. Chaque tir sur sa base stellaire vaut un point de victoire. Le bouton doré indique la suite, et [[Shift+F1]] liste les touches.</translation>
    </message>
    <message>
        <source>Click your own ship</source>
        <translation>Clic sur votre vaisseau</translation>
    </message>
    <message>
        <source>Select it; with Shift, as well as the others</source>
        <translation>Le sélectionner&#xa0;; avec Maj, en plus des autres</translation>
    </message>
    <message>
        <source>Drag a box</source>
        <translation>Tracer un cadre</translation>
    </message>
    <message>
        <source>Select the ships in it</source>
        <translation>Sélectionner les vaisseaux qu’il contient</translation>
    </message>
    <message>
        <source>Click space or a base</source>
        <translation>Clic dans l’espace ou sur une base</translation>
    </message>
    <message>
        <source>Fly there at the slowest ship’s pace; with Shift, each as soon as it can</source>
        <translation>Y voler à l’allure du plus lent&#xa0;; avec Maj, chacun au plus vite</translation>
    </message>
    <message>
        <source>Drag from your own ship</source>
        <translation>Glisser depuis votre vaisseau</translation>
    </message>
    <message>
        <source>Set its thrust</source>
        <translation>Régler sa poussée</translation>
    </message>
    <message>
        <source>Click an enemy</source>
        <translation>Clic sur un ennemi</translation>
    </message>
    <message>
        <source>Fire as much as it needs; with Shift, every weapon that reaches it</source>
        <translation>Tirer juste ce qu’il faut&#xa0;; avec Maj, toutes les armes à portée</translation>
    </message>
    <message>
        <source>Click an enemy hulk</source>
        <translation>Clic sur une épave ennemie</translation>
    </message>
    <message>
        <source>Capture it, or fly to meet it</source>
        <translation>La capturer, ou voler à sa rencontre</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Inspect a ship or a base; elsewhere, deselect</source>
        <translation>Examiner un vaisseau ou une base&#xa0;; ailleurs, désélectionner</translation>
    </message>
    <message>
        <source>Right-drag, or Ctrl+arrows</source>
        <translation>Glisser du bouton droit, ou Ctrl+flèches</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, Home PgUp End PgDn</source>
        <translation>Flèches, Début, Pg préc., Fin, Pg suiv.</translation>
    </message>
    <message>
        <source>Move the cursor; zoom in for finer steps</source>
        <translation>Déplacer le curseur&#xa0;; zoomez pour des pas plus fins</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Click at the cursor, or press the gold button</source>
        <translation>Cliquer au curseur, ou actionner le bouton doré</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Add the ship at the cursor; with no cursor, let a ship wait</source>
        <translation>Ajouter le vaisseau au curseur&#xa0;; sans curseur, faire attendre un vaisseau</translation>
    </message>
    <message>
        <source>Numbers on a track</source>
        <translation>Nombres sur une trajectoire</translation>
    </message>
    <message>
        <source>Turns from now; a square is rest, a cross is a loss</source>
        <translation>Les tours à venir&#xa0;; un carré est un arrêt, une croix une perte</translation>
    </message>
    <message>
        <source>Green area</source>
        <translation>Zone verte</translation>
    </message>
    <message>
        <source>What your scanners see</source>
        <translation>Ce que voient vos scanners</translation>
    </message>
    <message>
        <source>× ⚑ ◎ !</source>
        <translation>× ⚑ ◎ !</translation>
    </message>
    <message>
        <source>Ships drawn as one; armies; a mark; danger ahead</source>
        <translation>Vaisseaux dessinés en un seul&#xa0;; armées&#xa0;; une marque&#xa0;; danger en vue</translation>
    </message>
    <message>
        <source>On turn {turn} the debate was closed. {winner} has the last word on Tau Seti.</source>
        <translation>Au tour {turn}, le débat a été clos. {winner} a le dernier mot sur Tau Seti.</translation>
    </message>
    <message>
        <source>On turn {turn} {loser} conceded the point. {winner} has Tau Seti.</source>
        <translation>Au tour {turn}, {loser} s’est rendu à l’argument. Tau Seti est à {winner}.</translation>
    </message>
    <message>
        <source>By turn {turn} neither side could fire another shot. The argument goes on.</source>
        <translation>Au tour {turn}, aucun camp ne pouvait plus tirer. La querelle continue.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>VP</translation>
    </message>
    <message>
        <source>Ships built</source>
        <translation>Vaisseaux construits</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>Modules hit</source>
        <translation>Modules touchés</translation>
    </message>
    <message>
        <source>Bases taken</source>
        <translation>Bases prises</translation>
    </message>
    <message>
        <source>RU earned</source>
        <translation>RU gagnées</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Type an address, such as 43 67 24, or a percent and a bearing, such as 50% 090.</source>
        <translation>Saisissez une adresse, comme 43 67 24, ou un pourcentage et un cap, comme 50% 090.</translation>
    </message>
    <message>
        <source>Type an order</source>
        <translation>Saisir un ordre</translation>
    </message>
    <message>
        <source>No working reactor</source>
        <translation>Pas de réacteur en état</translation>
    </message>
    <message>
        <source>In danger of leaving the battle area</source>
        <translation>Risque de quitter la zone de combat</translation>
    </message>
    <message>
        <source>Following a leader</source>
        <translation>Suit un chef</translation>
    </message>
    <message>
        <source>Towing, or in tow</source>
        <translation>Remorque, ou en remorque</translation>
    </message>
    <message>
        <source>An enemy is in range</source>
        <translation>Un ennemi est à portée</translation>
    </message>
    <message>
        <source>Ordered to fire</source>
        <translation>A un ordre de tir</translation>
    </message>
    <message>
        <source>Moving to an address</source>
        <translation>En route vers une adresse</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>Accélère</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Freine</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>En réparation</translation>
    </message>
    <message>
        <source>Against the computer, both RU multipliers are {fixed}.</source>
        <translation>Contre l’ordinateur, les deux multiplicateurs de RU valent {fixed}.</translation>
    </message>
    <message>
        <source>No ship can carry a weapon, so nobody can score.</source>
        <translation>Aucun vaisseau ne peut porter d’arme&#xa0;: personne ne peut donc marquer.</translation>
    </message>
    <message>
        <source>No ship can carry an engine, so nothing can move.</source>
        <translation>Aucun vaisseau ne peut porter de moteur&#xa0;: rien ne peut donc bouger.</translation>
    </message>
    <message>
        <source>No ship can scan, so no enemy will ever be seen.</source>
        <translation>Aucun vaisseau ne peut scanner&#xa0;: aucun ennemi ne sera donc jamais vu.</translation>
    </message>
    <message>
        <source>No ship can carry an army, so no repair base can be taken.</source>
        <translation>Aucun vaisseau ne peut porter d’armée&#xa0;: aucune base de réparation ne peut donc être prise.</translation>
    </message>
    <message>
        <source>{name} has no reactor, so it can do nothing.</source>
        <translation>{name} n’a pas de réacteur, et ne peut donc rien faire.</translation>
    </message>
    <message>
        <source>Two classes are called {name}, and a side can have only one.</source>
        <translation>Deux classes s’appellent {name}, et un camp ne peut en avoir qu’une.</translation>
    </message>
    <message>
        <source>One ship of each closes from the longest range, until one has no reactor. The row fires first.</source>
        <translation>Un vaisseau de chaque approche depuis la portée maximale, jusqu’à ce que l’un n’ait plus de réacteur. Celui de la ligne tire en premier.</translation>
    </message>
    <message>
        <source>Fleets of about equal cost close from the longest range. A draw counts half.</source>
        <translation>Des flottes de coût comparable approchent depuis la portée maximale. Un nul compte pour moitié.</translation>
    </message>
    <message>
        <source>It must be in the sector of a repair base or of your star base.</source>
        <translation>Il doit être dans le secteur d’une base de réparation ou de votre base stellaire.</translation>
    </message>
    <message>
        <source>You have no such army on this base.</source>
        <translation>Vous n’avez pas cette armée sur cette base.</translation>
    </message>
    <message>
        <source>It must be at rest to load an army.</source>
        <translation>Il doit être à l’arrêt pour charger une armée.</translation>
    </message>
    <message>
        <source>It has no room: each army needs {modules} undamaged modules, armour aside.</source>
        <translation>Il n’a pas de place&#xa0;: chaque armée exige {modules} modules intacts, hors blindage.</translation>
    </message>
    <message>
        <source>No such army is aboard.</source>
        <translation>Cette armée n’est pas à bord.</translation>
    </message>
    <message>
        <source>A ship with no working reactor takes no orders.</source>
        <translation>Un vaisseau sans réacteur en état ne prend pas d’ordres.</translation>
    </message>
    <message>
        <source>That costs {price} RU, and you have {ru}.</source>
        <translation>Cela coûte {price} RU, et vous en avez {ru}.</translation>
    </message>
    <message>
        <source>There is no such weapon.</source>
        <translation>Cette arme n’existe pas.</translation>
    </message>
    <message>
        <source>It has no working {code}.</source>
        <translation>Il n’a pas de {code} en état.</translation>
    </message>
    <message>
        <source>Its {code} have no rounds left.</source>
        <translation>Ses {code} n’ont plus de munitions.</translation>
    </message>
    <message>
        <source>The target is {distance} away, and {code} reach {range}.</source>
        <translation>La cible est à {distance}, et les {code} portent à {range}.</translation>
    </message>
    <message>
        <source>No ship has an order to fire.</source>
        <translation>Aucun vaisseau n’a d’ordre de tir.</translation>
    </message>
    <message>
        <source>A mark is from 1 to {most}.</source>
        <translation>Une marque va de 1 à {most}.</translation>
    </message>
    <message>
        <source>That mark is not in use.</source>
        <translation>Cette marque n’est pas utilisée.</translation>
    </message>
    <message>
        <source>You have no such ship.</source>
        <translation>Vous n’avez pas ce vaisseau.</translation>
    </message>
    <message>
        <source>That is outside the battle area.</source>
        <translation>C’est hors de la zone de combat.</translation>
    </message>
    <message>
        <source>Its engines are idle while it is in tow.</source>
        <translation>Ses moteurs sont coupés tant qu’il est en remorque.</translation>
    </message>
    <message>
        <source>It has no working engine.</source>
        <translation>Il n’a pas de moteur en état.</translation>
    </message>
    <message>
        <source>It has no navigation order.</source>
        <translation>Il n’a pas d’ordre de navigation.</translation>
    </message>
    <message>
        <source>It is already at rest.</source>
        <translation>Il est déjà à l’arrêt.</translation>
    </message>
    <message>
        <source>Thrust is from 0 to {most}% of MAXA.</source>
        <translation>La poussée va de 0 à {most}&#xa0;% de MAXA.</translation>
    </message>
    <message>
        <source>A bearing is from 000 to 359.</source>
        <translation>Un cap va de 000 à 359.</translation>
    </message>
    <message>
        <source>A ship can wait from 0 to {most} turns.</source>
        <translation>Un vaisseau peut attendre de 0 à {most} tours.</translation>
    </message>
    <message>
        <source>No ship can keep that pace.</source>
        <translation>Aucun vaisseau ne peut tenir cette allure.</translation>
    </message>
    <message>
        <source>A ship cannot follow itself.</source>
        <translation>Un vaisseau ne peut pas se suivre lui-même.</translation>
    </message>
    <message>
        <source>{ship} is following another ship.</source>
        <translation>{ship} suit un autre vaisseau.</translation>
    </message>
    <message>
        <source>{ship} is in tow.</source>
        <translation>{ship} est en remorque.</translation>
    </message>
    <message>
        <source>It leads a formation of its own.</source>
        <translation>Il mène sa propre formation.</translation>
    </message>
    <message numerus="yes">
        <source>A leader must be within %n locations.</source>
        <translation>
            <numerusform>Un chef doit être à %n position au plus.</numerusform>
            <numerusform>Un chef doit être à %n positions au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both ships must be at rest to join.</source>
        <translation>Les deux vaisseaux doivent être à l’arrêt pour se rejoindre.</translation>
    </message>
    <message>
        <source>The queue holds at most {most}.</source>
        <translation>La file contient au plus {most} éléments.</translation>
    </message>
    <message>
        <source>You have no such class.</source>
        <translation>Vous n’avez pas cette classe.</translation>
    </message>
    <message>
        <source>There is no rally point.</source>
        <translation>Il n’y a pas de point de ralliement.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>La file est vide.</translation>
    </message>
    <message>
        <source>{bill} RU are kept for this turn’s repairs.</source>
        <translation>{bill} RU sont réservées aux réparations de ce tour.</translation>
    </message>
    <message>
        <source>It must be in the sector of your star base, or of a base that you own.</source>
        <translation>Il doit être dans le secteur de votre base stellaire, ou d’une base que vous possédez.</translation>
    </message>
    <message>
        <source>It must be at rest to be repaired.</source>
        <translation>Il doit être à l’arrêt pour être réparé.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} stops.</source>
        <translation>Un itinéraire compte de 1 à {most} étapes.</translation>
    </message>
    <message>
        <source>A patrol needs two different places.</source>
        <translation>Une patrouille exige deux lieux différents.</translation>
    </message>
    <message>
        <source>There is no such base.</source>
        <translation>Cette base n’existe pas.</translation>
    </message>
    <message>
        <source>It needs no repairs, and no missiles.</source>
        <translation>Il n’a besoin ni de réparations ni de missiles.</translation>
    </message>
    <message>
        <source>A ship cannot escort itself.</source>
        <translation>Un vaisseau ne peut pas s’escorter lui-même.</translation>
    </message>
    <message>
        <source>{ship} is an escort itself.</source>
        <translation>{ship} est lui-même un escorteur.</translation>
    </message>
    <message>
        <source>It has an escort of its own.</source>
        <translation>Il a sa propre escorte.</translation>
    </message>
    <message>
        <source>Its standing order is already paused.</source>
        <translation>Son ordre permanent est déjà en pause.</translation>
    </message>
    <message>
        <source>Its standing order is not paused.</source>
        <translation>Son ordre permanent n’est pas en pause.</translation>
    </message>
    <message>
        <source>No such enemy is in sight.</source>
        <translation>Cet ennemi n’est pas en vue.</translation>
    </message>
    <message>
        <source>{ship} already has a tow.</source>
        <translation>{ship} remorque déjà un vaisseau.</translation>
    </message>
    <message numerus="yes">
        <source>A tow must be within %n locations.</source>
        <translation>
            <numerusform>Le vaisseau à remorquer doit être à %n position au plus.</numerusform>
            <numerusform>Le vaisseau à remorquer doit être à %n positions au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their velocities may differ by at most {most}, in x and in y.</source>
        <translation>Leurs vitesses peuvent différer de {most} au plus, en x et en y.</translation>
    </message>
    <message>
        <source>A ship cannot tow itself.</source>
        <translation>Un vaisseau ne peut pas se remorquer lui-même.</translation>
    </message>
    <message>
        <source>{ship} is already boarding it.</source>
        <translation>{ship} l’aborde déjà.</translation>
    </message>
    <message>
        <source>Only the towing ship can release a tow.</source>
        <translation>Seul le remorqueur peut larguer la remorque.</translation>
    </message>
    <message>
        <source>It is towing nothing.</source>
        <translation>Il ne remorque rien.</translation>
    </message>
    <message>
        <source>There is no such module.</source>
        <translation>Ce module n’existe pas.</translation>
    </message>
    <message>
        <source>A class can have from 0 to {most} {code}.</source>
        <translation>Une classe peut avoir de 0 à {most} {code}.</translation>
    </message>
    <message>
        <source>A class has from 1 to {most} modules.</source>
        <translation>Une classe compte de 1 à {most} modules.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n classes, and can have no more.</source>
        <translation>
            <numerusform>Vous avez %n classe, et ne pouvez en avoir plus.</numerusform>
            <numerusform>Vous avez %n classes, et ne pouvez en avoir plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Il faut un nom à une classe.</translation>
    </message>
    <message>
        <source>You already have a class called {name}.</source>
        <translation>Vous avez déjà une classe nommée {name}.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ships, and can have no more.</source>
        <translation>
            <numerusform>Vous avez %n vaisseau, et ne pouvez en avoir plus.</numerusform>
            <numerusform>Vous avez %n vaisseaux, et ne pouvez en avoir plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such type of army.</source>
        <translation>Ce type d’armée n’existe pas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n armies, and can have no more.</source>
        <translation>
            <numerusform>Vous avez %n armée, et ne pouvez en avoir plus.</numerusform>
            <numerusform>Vous avez %n armées, et ne pouvez en avoir plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Enemy modules disabled</source>
        <translation>Modules ennemis mis hors service</translation>
    </message>
    <message>
        <source>Nearest bases: {list}</source>
        <translation>Bases les plus proches&#xa0;: {list}</translation>
    </message>
    <message>
        <source>{what}, {distance} away</source>
        <translation>{what}, à {distance}</translation>
    </message>
    <message>
        <source>empty space</source>
        <translation>espace vide</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>outer space</comment>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>terms</name>
    <message>
        <source>Land</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Mountains</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Swamp</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Jungle</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Jungle</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Blé</translation>
    </message>
    <message>
        <source>Mineral</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Minerai</translation>
    </message>
    <message>
        <source>Oil</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Pétrole</translation>
    </message>
    <message>
        <source>Road</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Route</translation>
    </message>
    <message>
        <source>Rail</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Canal</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Three home islands in a sea of smaller ones, where nobody gets far without ships.</source>
        <extracomment>rex: the map Archipelago</extracomment>
        <translation>Trois îles de départ dans une mer d’îlots, où nul ne va loin sans navires.</translation>
    </message>
    <message>
        <source>Our own round world, with its real cities, mountains, jungles and swamps.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Notre monde rond, avec ses vraies villes, montagnes, jungles et marais.</translation>
    </message>
    <message>
        <source>Relief: ETOPO 20-minute data, public domain, from NOAA/PMEL/TMAP’s Ferret. Resampled and altered for play; NOAA does not endorse this map.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Relief&#xa0;: données ETOPO à 20 minutes, domaine public, issues de Ferret (NOAA/PMEL/TMAP). Rééchantillonnées et modifiées pour le jeu&#xa0;; la NOAA ne cautionne pas cette carte.</translation>
    </message>
    <message>
        <source>The same round world and cities, with no rough ground to slow an advance.</source>
        <extracomment>rex: the map Earth, land and water only</extracomment>
        <translation>Le même monde rond et les mêmes villes, sans terrain difficile pour freiner l’avance.</translation>
    </message>
    <message>
        <source>A small world of three realms round an inland sea, for a short game.</source>
        <extracomment>rex: the map Three Crowns</extracomment>
        <translation>Un petit monde de trois royaumes autour d’une mer intérieure, pour une partie courte.</translation>
    </message>
    <message>
        <source>Two players, two matching lands, and one neck of ground between them.</source>
        <extracomment>rex: the map Twin Realms</extracomment>
        <translation>Deux joueurs, deux terres jumelles, et un seul isthme entre elles.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Clément</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Fierce</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Féroce</translation>
    </message>
    <message>
        <source>We had the gates oiled for your arrival. You will not be needing them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Nous avions graissé les portes pour votre arrivée. Vous n’en aurez pas l’usage.</translation>
    </message>
    <message>
        <source>Your soldiers may stay. We have set aside a field for them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Vos soldats peuvent rester. Nous leur avons réservé un champ.</translation>
    </message>
    <message>
        <source>Sixty years without an emperor, and the harvest has never been better.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Soixante ans sans empereur, et jamais la récolte n’a été si belle.</translation>
    </message>
    <message>
        <source>Send more. Our gunners are paid by the piece.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Envoyez-en d’autres. Nos canonniers sont payés à la pièce.</translation>
    </message>
    <message>
        <source>We have read your proclamation. It burned very evenly.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Nous avons lu votre proclamation. Elle a fort bien brûlé.</translation>
    </message>
    <message>
        <source>Count your barrels tonight. We have.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Comptez vos barils ce soir. Nous, c’est fait.</translation>
    </message>
    <message>
        <source>That was the night watch. The day shift is larger.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Ce n’était que le guet de nuit. L’équipe de jour est plus nombreuse.</translation>
    </message>
    <message>
        <source>Our council voted on your offer. The cannon had the casting vote.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Notre conseil a voté sur votre offre. Le canon avait voix prépondérante.</translation>
    </message>
    <message>
        <source>Do keep the crown. We hear that it catches rainwater.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Gardez donc la couronne. Il paraît qu’elle recueille l’eau de pluie.</translation>
    </message>
    <message>
        <source>We return your flag under separate cover, in several parts.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Nous vous renvoyons votre drapeau sous pli séparé, en plusieurs morceaux.</translation>
    </message>
    <message>
        <source>A long way from home, and so little in the tank.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Si loin de chez vous, et si peu dans le réservoir.</translation>
    </message>
    <message>
        <source>The red flag is not dyed that colour for nothing.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Ce n’est pas pour rien que notre drapeau est rouge.</translation>
    </message>
    <message>
        <source>That wall was due for repair in any case.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Ce mur était à refaire, de toute façon.</translation>
    </message>
    <message>
        <source>Take the city, then. We have hidden all the spoons.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Prenez donc la ville. Nous avons caché toutes les cuillères.</translation>
    </message>
    <message>
        <source>You may rule us, but you will never get a straight answer out of us.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Vous nous gouvernerez peut-être, mais jamais vous n’aurez de réponse franche.</translation>
    </message>
    <message>
        <source>Every town that you take is one more that you have to feed.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Chaque ville que vous prenez est une ville de plus à nourrir.</translation>
    </message>
    <message>
        <source>We were told that empires had gone out of fashion.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>On nous avait dit que les empires étaient passés de mode.</translation>
    </message>
    <message>
        <source>The other cities have been informed. They are very cross.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Les autres villes sont prévenues. Elles sont très fâchées.</translation>
    </message>
    <message>
        <source>Is this about the convoy? We have no idea where it went.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>C’est au sujet du convoi&#xa0;? Nous ignorons tout à fait où il est passé.</translation>
    </message>
    <message>
        <source>Our grandmothers outlasted better tyrants than you.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Nos grands-mères ont enterré de meilleurs tyrans que vous.</translation>
    </message>
    <message>
        <source>Enjoy the refinery. The third valve sticks, and we shall not say which way.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Profitez de la raffinerie. La troisième vanne coince, et nous ne dirons pas dans quel sens.</translation>
    </message>
    <message>
        <source>We propose a truce, for about as long as it takes to build a cruiser.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Nous proposons une trêve, à peu près le temps de construire un croiseur.</translation>
    </message>
    <message>
        <source>You have our attention. You will not have our taxes.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Vous avez notre attention. Vous n’aurez pas nos impôts.</translation>
    </message>
    <message>
        <source>History will record that you were rude.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>L’Histoire retiendra votre impolitesse.</translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Navire</translation>
    </message>
    <message>
        <source>City</source>
        <extracomment>rex: objects.city.name</extracomment>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Builds units, pays tax and collects the deposits round it. Only its guards defend it.</source>
        <extracomment>rex: objects.city.description</extracomment>
        <translation>Construit des unités, paie l’impôt et exploite les gisements alentour. Seules ses gardes la défendent.</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <extracomment>rex: objects.headquarters.name</extracomment>
        <translation>Quartier général</translation>
    </message>
    <message>
        <source>Your first city. If it falls, you choose another.</source>
        <extracomment>rex: objects.headquarters.description</extracomment>
        <translation>Votre première ville. Si elle tombe, vous en choisissez une autre.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>rex: objects.guard.name</extracomment>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Never leaves its city. Guards are all that defends one: it falls with the last.</source>
        <extracomment>rex: objects.guard.description</extracomment>
        <translation>Ne quitte jamais sa ville. Seuls les gardes la défendent&#xa0;: elle tombe avec le dernier.</translation>
    </message>
    <message>
        <source>Army</source>
        <extracomment>rex: objects.army.name</extracomment>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Cheap, hard to hit, and at home on any ground. Attack in numbers.</source>
        <extracomment>rex: objects.army.description</extracomment>
        <translation>Bon marché, dure à toucher et à l’aise sur tout terrain. Attaquez en nombre.</translation>
    </message>
    <message>
        <source>Photon Cannon</source>
        <extracomment>rex: objects.photon_cannon.name</extracomment>
        <translation>Canon à photons</translation>
    </message>
    <message>
        <source>Outranges a city&apos;s guards, but goes only where a porter takes it.</source>
        <extracomment>rex: objects.photon_cannon.description</extracomment>
        <translation>Porte plus loin que les gardes d’une ville, mais ne se déplace qu’en porteur.</translation>
    </message>
    <message>
        <source>Laser Tank</source>
        <extracomment>rex: objects.laser_tank.name</extracomment>
        <translation>Char laser</translation>
    </message>
    <message>
        <source>Sturdy and hard-hitting. Needs a road to cross mountains or swamp.</source>
        <extracomment>rex: objects.laser_tank.description</extracomment>
        <translation>Robuste et puissant. Il lui faut une route pour franchir montagnes et marais.</translation>
    </message>
    <message>
        <source>Fuel Depot</source>
        <extracomment>rex: objects.fuel_depot.name</extracomment>
        <translation>Dépôt de carburant</translation>
    </message>
    <message>
        <source>The only source of fuel. Keep one in every city that builds units.</source>
        <extracomment>rex: objects.fuel_depot.description</extracomment>
        <translation>La seule source de carburant. Gardez-en un dans chaque ville qui produit des unités.</translation>
    </message>
    <message>
        <source>Terra-Porter</source>
        <extracomment>rex: objects.terra_porter.name</extracomment>
        <translation>Terra-porteur</translation>
    </message>
    <message>
        <source>A convoy that hauls troops, cannons and depots overland.</source>
        <extracomment>rex: objects.terra_porter.description</extracomment>
        <translation>Un convoi qui achemine troupes, canons et dépôts par voie de terre.</translation>
    </message>
    <message>
        <source>Hover-Scout</source>
        <extracomment>rex: objects.hover_scout.name</extracomment>
        <translation>Aéro-éclaireur</translation>
    </message>
    <message>
        <source>Goes anywhere, and alone can find the deposits that cities collect.</source>
        <extracomment>rex: objects.hover_scout.description</extracomment>
        <translation>Va partout, et lui seul trouve les gisements qu’exploitent les villes.</translation>
    </message>
    <message>
        <source>Gunship</source>
        <extracomment>rex: objects.gunship.name</extracomment>
        <translation>Hélico d’assaut</translation>
    </message>
    <message>
        <source>Heavily armed, quick, and short of range. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.gunship.description</extracomment>
        <translation>Bien armé, rapide, peu d’autonomie. Perdu s’il tombe à sec au-dessus de l’eau.</translation>
    </message>
    <message>
        <source>Aero-Porter</source>
        <extracomment>rex: objects.aero_porter.name</extracomment>
        <translation>Aéro-porteur</translation>
    </message>
    <message>
        <source>Flies cargo over anything, and is easy prey. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_porter.description</extracomment>
        <translation>Survole tout avec sa cargaison, mais fait une proie facile. Perdu s’il tombe à sec au-dessus de l’eau.</translation>
    </message>
    <message>
        <source>Aero-Fighter</source>
        <extracomment>rex: objects.aero_fighter.name</extracomment>
        <translation>Aéro-chasseur</translation>
    </message>
    <message>
        <source>Very fast and hard to hit. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_fighter.description</extracomment>
        <translation>Très rapide et dur à toucher. Perdu s’il tombe à sec au-dessus de l’eau.</translation>
    </message>
    <message>
        <source>Gun Boat</source>
        <extracomment>rex: objects.gun_boat.name</extracomment>
        <translation>Canonnière</translation>
    </message>
    <message>
        <source>An army afloat: cheap and hard to hit.</source>
        <extracomment>rex: objects.gun_boat.description</extracomment>
        <translation>Une armée flottante&#xa0;: bon marché et dure à toucher.</translation>
    </message>
    <message>
        <source>Hydro-Porter</source>
        <extracomment>rex: objects.hydro_porter.name</extracomment>
        <translation>Hydro-porteur</translation>
    </message>
    <message>
        <source>Ferries a whole invasion, its fuel and its aircraft.</source>
        <extracomment>rex: objects.hydro_porter.description</extracomment>
        <translation>Transporte toute une invasion, son carburant et ses avions.</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <extracomment>rex: objects.destroyer.name</extracomment>
        <translation>Destroyer</translation>
    </message>
    <message>
        <source>The fastest ship. Well armoured, and sees submarines.</source>
        <extracomment>rex: objects.destroyer.description</extracomment>
        <translation>Le navire le plus rapide. Bien blindé, il voit les sous-marins.</translation>
    </message>
    <message>
        <source>Submarine</source>
        <extracomment>rex: objects.submarine.name</extracomment>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Seen only by cities, destroyers and other submarines.</source>
        <extracomment>rex: objects.submarine.description</extracomment>
        <translation>Visible seulement des villes, des destroyers et des autres sous-marins.</translation>
    </message>
    <message>
        <source>Battle Cruiser</source>
        <extracomment>rex: objects.battle_cruiser.name</extracomment>
        <translation>Croiseur de bataille</translation>
    </message>
    <message>
        <source>Shells cities from beyond their reach, but is blind to submarines.</source>
        <extracomment>rex: objects.battle_cruiser.description</extracomment>
        <translation>Pilonne les villes hors de leur portée, mais ne voit pas les sous-marins.</translation>
    </message>
    <message>
        <source>Settlement</source>
        <extracomment>rex: objects.settlement.name</extracomment>
        <translation>Colonie</translation>
    </message>
    <message>
        <source>Collects the deposits round it and shelters units. On water it is a bridge.</source>
        <extracomment>rex: objects.settlement.description</extracomment>
        <translation>Exploite les gisements alentour et abrite des unités. Sur l’eau, elle sert de pont.</translation>
    </message>
    <message>
        <source>Settler Unit</source>
        <extracomment>rex: objects.settler_unit.name</extracomment>
        <translation>Colons</translation>
    </message>
    <message>
        <source>Founds a settlement, to collect deposits that no city reaches.</source>
        <extracomment>rex: objects.settler_unit.description</extracomment>
        <translation>Fondent une colonie, pour exploiter des gisements hors de portée des villes.</translation>
    </message>
    <message>
        <source>Hydro-Settler Unit</source>
        <extracomment>rex: objects.hydro_settler_unit.name</extracomment>
        <translation>Hydro-colons</translation>
    </message>
    <message>
        <source>Founds a settlement on water: a rig, or a bridge across a strait.</source>
        <extracomment>rex: objects.hydro_settler_unit.description</extracomment>
        <translation>Fondent une colonie sur l’eau&#xa0;: une plateforme, ou un pont sur un détroit.</translation>
    </message>
    <message>
        <source>Resource Container</source>
        <extracomment>rex: objects.resource_container.name</extracomment>
        <translation>Conteneur</translation>
    </message>
    <message>
        <source>Packed in one base, hauled by porter, and unpacked in another.</source>
        <extracomment>rex: objects.resource_container.description</extracomment>
        <translation>Rempli dans une base, acheminé par porteur et vidé dans une autre.</translation>
    </message>
    <message>
        <source>Repair Unit</source>
        <extracomment>rex: objects.repair_unit.name</extracomment>
        <translation>Réparateur</translation>
    </message>
    <message>
        <source>Mends one hit a round, of a unit beside it or the settlement it is in.</source>
        <extracomment>rex: objects.repair_unit.description</extracomment>
        <translation>Rend un PV par tour à une unité voisine ou à la colonie où il se trouve.</translation>
    </message>
    <message>
        <source>Road Constructor</source>
        <extracomment>rex: objects.road_constructor.name</extracomment>
        <translation>Poseur de routes</translation>
    </message>
    <message>
        <source>Lays road, which opens mountains, swamp and jungle to quick travel.</source>
        <extracomment>rex: objects.road_constructor.description</extracomment>
        <translation>Trace des routes, qui font traverser vite montagnes, marais et jungle.</translation>
    </message>
    <message>
        <source>Rail Constructor</source>
        <extracomment>rex: objects.rail_constructor.name</extracomment>
        <translation>Poseur de rails</translation>
    </message>
    <message>
        <source>Lays rail. Quick on its own line, and one tile a turn off it.</source>
        <extracomment>rex: objects.rail_constructor.description</extracomment>
        <translation>Pose des rails. Rapide sur sa voie, une case par tour ailleurs.</translation>
    </message>
    <message>
        <source>Rail Transport</source>
        <extracomment>rex: objects.rail_transport.name</extracomment>
        <translation>Train</translation>
    </message>
    <message>
        <source>A train: hauls units, and resources on a schedule, along anyone&apos;s rail.</source>
        <extracomment>rex: objects.rail_transport.description</extracomment>
        <translation>Un train&#xa0;: achemine des unités, et des ressources selon un horaire, sur les rails de n’importe qui.</translation>
    </message>
    <message>
        <source>Canal Constructor</source>
        <extracomment>rex: objects.canal_constructor.name</extracomment>
        <translation>Creuseur de canaux</translation>
    </message>
    <message>
        <source>Digs canal through plain land, for ships to pass.</source>
        <extracomment>rex: objects.canal_constructor.description</extracomment>
        <translation>Creuse des canaux en plaine, pour le passage des navires.</translation>
    </message>
    <message>
        <source>Mine Layer</source>
        <extracomment>rex: objects.mine_layer.name</extracomment>
        <translation>Poseur de mines</translation>
    </message>
    <message>
        <source>Lays one hidden mine, on land or water. It spares neither side.</source>
        <extracomment>rex: objects.mine_layer.description</extracomment>
        <translation>Pose une mine cachée, sur terre ou sur l’eau. Elle n’épargne aucun camp.</translation>
    </message>
    <message>
        <source>Detector Placer</source>
        <extracomment>rex: objects.detector_placer.name</extracomment>
        <translation>Poseur de détecteurs</translation>
    </message>
    <message>
        <source>Plants hidden detectors, which report enemies that move near them.</source>
        <extracomment>rex: objects.detector_placer.description</extracomment>
        <translation>Pose des détecteurs cachés, qui signalent les ennemis passant à proximité.</translation>
    </message>
    <message>
        <source>Anti-Sat Builder</source>
        <extracomment>rex: objects.anti_sat_builder.name</extracomment>
        <translation>Bâtisseur antisat</translation>
    </message>
    <message>
        <source>Builds an Anti-Sat Defense where it stands, even inside a base.</source>
        <extracomment>rex: objects.anti_sat_builder.description</extracomment>
        <translation>Bâtit une défense antisat sur place, même dans une base.</translation>
    </message>
    <message>
        <source>Anti-Sat Defense</source>
        <extracomment>rex: objects.anti_sat_defense.name</extracomment>
        <translation>Défense antisat</translation>
    </message>
    <message>
        <source>Watches the sky, and brings down a satellite with each missile.</source>
        <extracomment>rex: objects.anti_sat_defense.description</extracomment>
        <translation>Surveille le ciel, et abat un satellite par missile.</translation>
    </message>
    <message>
        <source>City Devastator</source>
        <extracomment>rex: objects.city_devastator.name</extracomment>
        <translation>Dévastateur</translation>
    </message>
    <message>
        <source>Destroys one of your own cities from inside, to deny it to the enemy.</source>
        <extracomment>rex: objects.city_devastator.description</extracomment>
        <translation>Détruit de l’intérieur une de vos villes, pour en priver l’ennemi.</translation>
    </message>
    <message>
        <source>Stealth Bomber</source>
        <extracomment>rex: objects.stealth_bomber.name</extracomment>
        <translation>Bombardier furtif</translation>
    </message>
    <message>
        <source>Long-ranged and hard to see. Takes on bombs while beside their base.</source>
        <extracomment>rex: objects.stealth_bomber.description</extracomment>
        <translation>Endurant et discret. Embarque des bombes à côté de leur base.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>rex: objects.bomb.name</extracomment>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Dropped by a bomber on units, guards, road, rail or canal. Never captures.</source>
        <extracomment>rex: objects.bomb.description</extracomment>
        <translation>Larguée par un bombardier sur unités, gardes, routes, rails ou canaux. Ne capture jamais.</translation>
    </message>
    <message>
        <source>Spy Satellite</source>
        <extracomment>rex: objects.spy_satellite.name</extracomment>
        <translation>Satellite espion</translation>
    </message>
    <message>
        <source>Maps the world from orbit, and shows who is on it.</source>
        <extracomment>rex: objects.spy_satellite.description</extracomment>
        <translation>Cartographie le monde depuis l’orbite, et montre qui s’y trouve.</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>rex: options</extracomment>
        <translation>Options</translation>
    </message>
    <message>
        <source>Quick victory</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Victoire rapide</translation>
    </message>
    <message>
        <source>Holding most cities for some turns wins</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Tenir la plupart des villes quelques tours donne la victoire</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Bouclage</translation>
    </message>
    <message>
        <source>A generated world wraps east-west</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Un monde généré boucle d’est en ouest</translation>
    </message>
    <message>
        <source>Pooled</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Stock commun</translation>
    </message>
    <message>
        <source>All of a seat&apos;s bases share one stock</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Toutes les bases d’un joueur partagent un stock</translation>
    </message>
    <message>
        <source>Regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Each seat starts with one of the map&apos;s regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Chaque joueur débute avec une des régions de la carte</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>How hard the Neutral Player is</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>La force du Joueur neutre</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>rex: victory</extracomment>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>City share</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Part des villes</translation>
    </message>
    <message>
        <source>Percent of all cities for a quick victory</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Pourcentage des villes pour une victoire rapide</translation>
    </message>
    <message>
        <source>Turns running</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>Tours d’affilée</translation>
    </message>
    <message>
        <source>Turns for which that share must be held</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>Tours pendant lesquels il faut tenir cette part</translation>
    </message>
    <message>
        <source>Turns without city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>Tours sans ville</translation>
    </message>
    <message>
        <source>Turns that a seat lasts with no city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>Tours de survie d’un joueur sans ville</translation>
    </message>
    <message>
        <source>Research</source>
        <extracomment>rex: research</extracomment>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Research wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Délai de recherche</translation>
    </message>
    <message>
        <source>Turns before levels 2 to 5</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Tours avant les niveaux 2 à 5</translation>
    </message>
    <message>
        <source>Price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Research price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Prix de la recherche</translation>
    </message>
    <message>
        <source>MC to attempt levels 2 to 5</source>
        <extracomment>rex: research.price</extracomment>
        <translation>MC pour tenter les niveaux 2 à 5</translation>
    </message>
    <message>
        <source>Success</source>
        <extracomment>rex: research.success</extracomment>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>The chance that an attempt succeeds</source>
        <extracomment>rex: research.success</extracomment>
        <translation>La chance qu’une tentative réussisse</translation>
    </message>
    <message>
        <source>Neutral success</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>Réussite des neutres</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player&apos;s does</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>La chance que celle du Joueur neutre réussisse</translation>
    </message>
    <message>
        <source>Cities</source>
        <extracomment>rex: cities</extracomment>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Guard increment</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Gardes par niveau</translation>
    </message>
    <message>
        <source>More guards for each level above the first</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Gardes en plus par niveau au-delà du premier</translation>
    </message>
    <message>
        <source>Tax</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>Impôt</translation>
    </message>
    <message>
        <source>MC a turn for each tech level</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>MC par tour et par niveau technologique</translation>
    </message>
    <message>
        <source>Collection range</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Rayon de collecte</translation>
    </message>
    <message>
        <source>Tiles within which a base collects deposits</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Rayon, en cases, où une base exploite les gisements</translation>
    </message>
    <message>
        <source>Collection fee</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>Frais de collecte</translation>
    </message>
    <message>
        <source>MC for each unit collected</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>MC par unité collectée</translation>
    </message>
    <message>
        <source>Deposit yield</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>Units that a deposit gives a turn</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Unités qu’un gisement donne par tour</translation>
    </message>
    <message>
        <source>Pool limit</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Limite commune</translation>
    </message>
    <message>
        <source>The most of each resource in a pooled stock</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Le maximum de chaque ressource dans un stock commun</translation>
    </message>
    <message>
        <source>City limit</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Limite par ville</translation>
    </message>
    <message>
        <source>The most of each resource in a city&apos;s own stock</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Le maximum de chaque ressource dans le stock d’une ville</translation>
    </message>
    <message>
        <source>Settlement limit</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Limite par colonie</translation>
    </message>
    <message>
        <source>The most of each resource in a settlement</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Le maximum de chaque ressource dans une colonie</translation>
    </message>
    <message>
        <source>Repair</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Hits that a sheltered unit regains a turn</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>PV qu’une unité à l’abri regagne par tour</translation>
    </message>
    <message>
        <source>Self survey turns</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Délai d’autoprospection</translation>
    </message>
    <message>
        <source>Turns held before it surveys its own range</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Tours de possession avant qu’elle prospecte ses environs</translation>
    </message>
    <message>
        <source>Plunder</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Units of each resource in a city of the Neutral Player</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Unités de chaque ressource dans une ville du Joueur neutre</translation>
    </message>
    <message>
        <source>Fuel</source>
        <extracomment>rex: fuel</extracomment>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Spare fuel, beyond the way back, below which an order stops</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Réserve, en plus du trajet de retour, sous laquelle un ordre s’arrête</translation>
    </message>
    <message>
        <source>Standby alarm</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Alarme de veille</translation>
    </message>
    <message>
        <source>Fuel at which an aircraft on standby wakes</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Carburant auquel un avion en veille se réveille</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>rex: features</extracomment>
        <translation>Aménagements</translation>
    </message>
    <message>
        <source>Deposit spotting</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>Repérage des gisements</translation>
    </message>
    <message>
        <source>The chance to survey a tile in range, each step</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>La chance de prospecter une case à portée, à chaque pas</translation>
    </message>
    <message>
        <source>Rail road hit</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>Toucher rail et route</translation>
    </message>
    <message>
        <source>The chance of being hit, for rail and road</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>La chance d’être touché, pour le rail et la route</translation>
    </message>
    <message>
        <source>Canal hit</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>Toucher un canal</translation>
    </message>
    <message>
        <source>The chance of being hit, for a canal</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>La chance d’être touché, pour un canal</translation>
    </message>
    <message>
        <source>Detector range</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Portée des détecteurs</translation>
    </message>
    <message>
        <source>Tiles within which a detector notices movement</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Rayon, en cases, où un détecteur perçoit un mouvement</translation>
    </message>
    <message>
        <source>Detector scanning</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Acuité des détecteurs</translation>
    </message>
    <message>
        <source>Times the mover&apos;s being scanned: the chance of a report</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Multipliée par la visibilité de l’unité&#xa0;: la chance d’un signalement</translation>
    </message>
    <message>
        <source>Detector being scanned</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Visibilité des détecteurs</translation>
    </message>
    <message>
        <source>Times the mover&apos;s scanning: the chance to lose it</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Multipliée par l’acuité de l’unité&#xa0;: la chance de le perdre</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>rex: market</extracomment>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Units in a pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Unités par lot</translation>
    </message>
    <message>
        <source>Most packs</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Lots maximum</translation>
    </message>
    <message>
        <source>The most packs of each resource on the market</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Le maximum de lots de chaque ressource sur le marché</translation>
    </message>
    <message>
        <source>Opening packs</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Lots initiaux</translation>
    </message>
    <message>
        <source>Packs of each resource on the market at the start</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Lots de chaque ressource sur le marché au départ</translation>
    </message>
    <message>
        <source>Demand step</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Pas de la demande</translation>
    </message>
    <message>
        <source>Packs fewer for each MC more</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Lots en moins par MC de plus</translation>
    </message>
    <message>
        <source>Commission</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Commission</translation>
    </message>
    <message>
        <source>Percent that a buyer pays on top</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Pourcentage payé en sus par l’acheteur</translation>
    </message>
    <message>
        <source>Neutral wait</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Délai des neutres</translation>
    </message>
    <message>
        <source>The most turns between the Neutral Player&apos;s trades</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Le maximum de tours entre deux transactions du Joueur neutre</translation>
    </message>
    <message>
        <source>Neutral packs</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Lots des neutres</translation>
    </message>
    <message>
        <source>The most packs in a trade by the Neutral Player</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Le maximum de lots par transaction du Joueur neutre</translation>
    </message>
    <message>
        <source>Reaction chance</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>Chance de réaction</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player answers a trade</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>La chance que le Joueur neutre réponde à une transaction</translation>
    </message>
    <message>
        <source>Reaction packs</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Lots de réaction</translation>
    </message>
    <message>
        <source>The most packs with which it answers</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Le maximum de lots de sa réponse</translation>
    </message>
    <message>
        <source>Practice minimum</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Minimum en solo</translation>
    </message>
    <message>
        <source>Packs by which it counters a lone seat at once</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Lots par lesquels il contre aussitôt un joueur seul</translation>
    </message>
    <message>
        <source>Practice chance</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>Chance en solo</translation>
    </message>
    <message>
        <source>The chance that it counters by each pack more</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>La chance qu’il contre de chaque lot supplémentaire</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <extracomment>rex: ceiling</extracomment>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Objects</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Objets</translation>
    </message>
    <message>
        <source>The ceiling on one side&apos;s objects, cities included</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Le plafond d’objets d’un camp, villes comprises</translation>
    </message>
    <message>
        <source>Per city</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>Par ville</translation>
    </message>
    <message>
        <source>Or this many for each city on the map, if that is more</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>Ou ce nombre par ville de la carte, si cela fait plus</translation>
    </message>
    <message>
        <source>Nothing is built that would come this near the ceiling</source>
        <extracomment>rex: ceiling.margin</extracomment>
        <translation>Rien n’est produit qui approcherait autant du plafond</translation>
    </message>
    <message>
        <source>Neutral</source>
        <extracomment>rex: neutral</extracomment>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Difficultés</translation>
    </message>
    <message>
        <source>Neutral difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Difficultés des neutres</translation>
    </message>
    <message>
        <source>What each difficulty makes of the Neutral Player</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Ce que chaque difficulté fait du Joueur neutre</translation>
    </message>
    <message>
        <source>Build time factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Facteur de durée</translation>
    </message>
    <message>
        <source>Force factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Facteur de force</translation>
    </message>
    <message>
        <source>How much longer it takes to build a unit</source>
        <extracomment>rex: neutral.difficulties.*.build_time_factor</extracomment>
        <translation>De combien sa production d’unités est ralentie</translation>
    </message>
    <message>
        <source>Field units a city keeps, times 1 + its top level</source>
        <extracomment>rex: neutral.difficulties.*.force_factor</extracomment>
        <translation>Unités de campagne d’une ville, fois 1 + son meilleur niveau</translation>
    </message>
    <message>
        <source>Home range</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Rayon de la ville</translation>
    </message>
    <message>
        <source>It engages enemies this near a unit&apos;s city</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Il attaque les ennemis à cette distance de la ville d’une unité</translation>
    </message>
    <message>
        <source>Own range</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Rayon propre</translation>
    </message>
    <message>
        <source>It engages enemies this near the unit itself</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Il attaque les ennemis à cette distance de l’unité elle-même</translation>
    </message>
    <message>
        <source>Raids after turn</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Raids après le tour</translation>
    </message>
    <message>
        <source>The turn after which it may raid</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Le tour après lequel il peut lancer des raids</translation>
    </message>
    <message>
        <source>Raid chance</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>Chance de raid</translation>
    </message>
    <message>
        <source>The chance a turn that a full force sets out</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>La chance par tour qu’une force au complet parte</translation>
    </message>
    <message>
        <source>Patrol chance</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>Chance de patrouille</translation>
    </message>
    <message>
        <source>The chance a turn that an idle scout sets out</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>La chance par tour qu’un éclaireur inactif parte</translation>
    </message>
    <message>
        <source>Mines per city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Mines par ville</translation>
    </message>
    <message>
        <source>Mines that it keeps round each city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Mines qu’il entretient autour de chaque ville</translation>
    </message>
    <message>
        <source>Mines nearest</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Mines au plus près</translation>
    </message>
    <message>
        <source>It lays mines from this far from a city</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Il mine à partir de cette distance d’une ville</translation>
    </message>
    <message>
        <source>Mines farthest</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Mines au plus loin</translation>
    </message>
    <message>
        <source>It lays mines up to this far from a city</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Il mine jusqu’à cette distance d’une ville</translation>
    </message>
    <message>
        <source>Water mining chance</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>Chance de minage en mer</translation>
    </message>
    <message>
        <source>The chance that a layer mines each tile of water it enters</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>La chance qu’un poseur mine chaque case d’eau où il entre</translation>
    </message>
    <message>
        <source>Water mining distance</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Distance de minage en mer</translation>
    </message>
    <message>
        <source>It mines water only this far from home</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Il ne mine l’eau qu’à cette distance de chez lui</translation>
    </message>
    <message>
        <source>Devastation chance</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>Chance de dévastation</translation>
    </message>
    <message>
        <source>The chance a round that it razes a falling city</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>La chance par tour qu’il rase une ville près de tomber</translation>
    </message>
    <message>
        <source>Message chance</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>Chance de message</translation>
    </message>
    <message>
        <source>The chance that it has a word to say after a fight</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>La chance qu’il ait un mot à dire après un combat</translation>
    </message>
    <message>
        <source>Taunts in attack</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Piques en attaque</translation>
    </message>
    <message>
        <source>Taunts for a seat that it attacked</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Piques pour un joueur qu’il a attaqué</translation>
    </message>
    <message>
        <source>Taunts in defence</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Piques en défense</translation>
    </message>
    <message>
        <source>Taunts for a seat that attacked it</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Piques pour un joueur qui l’a attaqué</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>rex: start</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Start stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Stock de départ</translation>
    </message>
    <message>
        <source>What each seat starts with</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Ce que chaque joueur possède au départ</translation>
    </message>
    <message>
        <source>Units of grain</source>
        <extracomment>rex: start.stock.grain</extracomment>
        <translation>Unités de blé</translation>
    </message>
    <message>
        <source>Units of mineral</source>
        <extracomment>rex: start.stock.mineral</extracomment>
        <translation>Unités de minerai</translation>
    </message>
    <message>
        <source>Units of oil</source>
        <extracomment>rex: start.stock.oil</extracomment>
        <translation>Unités de pétrole</translation>
    </message>
    <message>
        <source>Credits</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>MégaCrédits (MC)</translation>
    </message>
    <message>
        <source>Starting units</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Unités de départ</translation>
    </message>
    <message>
        <source>The units in each headquarters at the start</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Les unités de chaque quartier général au départ</translation>
    </message>
    <message>
        <source>Guards</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Gardes</translation>
    </message>
    <message>
        <source>Guards in every city at the start</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Gardes de chaque ville au départ</translation>
    </message>
    <message>
        <source>Deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Gisements</translation>
    </message>
    <message>
        <source>Start deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Gisements de départ</translation>
    </message>
    <message>
        <source>Known deposits round each headquarters</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Gisements connus autour de chaque quartier général</translation>
    </message>
    <message>
        <source>Neighbour nearest</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Voisine au plus près</translation>
    </message>
    <message>
        <source>No neutral city is nearer a headquarters</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Aucune ville neutre n’est plus près d’un quartier général</translation>
    </message>
    <message>
        <source>Neighbour farthest</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Voisine au plus loin</translation>
    </message>
    <message>
        <source>A young neutral city is no farther, overland</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Une jeune ville neutre n’est pas plus loin, par voie de terre</translation>
    </message>
    <message>
        <source>World</source>
        <extracomment>rex: world</extracomment>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Spread</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>The chance to refuse a site near another city</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>La chance de refuser un site proche d’une autre ville</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Tiles within which a site is near another city</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Distance, en cases, où un site est proche d’une autre ville</translation>
    </message>
    <message>
        <source>Deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Chances de gisements</translation>
    </message>
    <message>
        <source>World deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Chances de gisements du monde</translation>
    </message>
    <message>
        <source>The chances of 1 to 5 deposits by a city; they total 100</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Les chances de 1 à 5 gisements près d’une ville&#xa0;; leur total fait 100</translation>
    </message>
    <message>
        <source>Max age</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>Âge maximal</translation>
    </message>
    <message>
        <source>A neutral city&apos;s greatest age, in tens of turns</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>L’âge maximal d’une ville neutre, en dizaines de tours</translation>
    </message>
    <message>
        <source>Cities and deposits</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Villes et gisements</translation>
    </message>
    <message>
        <source>What maps hold, scaled to their area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Ce que contiennent les cartes, selon leur superficie</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Each deposit</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Chaque gisement</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Villes intérieures</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Villes côtières</translation>
    </message>
    <message>
        <source>Island cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Villes insulaires</translation>
    </message>
    <message>
        <source>Tiles on the map</source>
        <extracomment>rex: world.quotas.*.area</extracomment>
        <translation>Cases de la carte</translation>
    </message>
    <message>
        <source>Deposits of each resource</source>
        <extracomment>rex: world.quotas.*.each_deposit</extracomment>
        <translation>Gisements de chaque ressource</translation>
    </message>
    <message>
        <source>Neutral cities with no water beside them</source>
        <extracomment>rex: world.quotas.*.inland_cities</extracomment>
        <translation>Villes neutres sans eau à côté</translation>
    </message>
    <message>
        <source>Neutral cities with some water beside them</source>
        <extracomment>rex: world.quotas.*.coastal_cities</extracomment>
        <translation>Villes neutres avec de l’eau à côté</translation>
    </message>
    <message>
        <source>Neutral cities with water all round</source>
        <extracomment>rex: world.quotas.*.island_cities</extracomment>
        <translation>Villes neutres entourées d’eau</translation>
    </message>
    <message>
        <source>City names</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Noms de villes</translation>
    </message>
    <message>
        <source>Taken in order, and cut to 19 characters</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Pris dans l’ordre, et coupés à 19 caractères</translation>
    </message>
    <message>
        <source>Exactly this many, whatever the area</source>
        <extracomment>rex: world.each_deposit</extracomment>
        <translation>Exactement ce nombre, quelle que soit la superficie</translation>
    </message>
    <message>
        <source>Surface modifiers</source>
        <extracomment>rex: footings</extracomment>
        <translation>Modificateurs de surface</translation>
    </message>
    <message>
        <source>What each surface adds to home figures</source>
        <extracomment>rex: footings</extracomment>
        <translation>Ce que chaque surface ajoute aux valeurs de base</translation>
    </message>
    <message>
        <source>Movement cost</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Coût de déplacement</translation>
    </message>
    <message>
        <source>Being hit</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Vulnérabilité</translation>
    </message>
    <message>
        <source>Hitting</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Scan range</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Portée de détection</translation>
    </message>
    <message>
        <source>Being scanned</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Movement points to leave the surface</source>
        <extracomment>rex: footings.*.*.leave</extracomment>
        <translation>Points de mouvement pour quitter la surface</translation>
    </message>
    <message>
        <source>Added to the chance of being hit</source>
        <extracomment>rex: footings.*.*.being_hit</extracomment>
        <translation>S’ajoute à la chance d’être touché</translation>
    </message>
    <message>
        <source>Added to the chance of hitting</source>
        <extracomment>rex: footings.*.*.hitting</extracomment>
        <translation>S’ajoute à la chance de toucher</translation>
    </message>
    <message>
        <source>Added to the scan range</source>
        <extracomment>rex: footings.*.*.scan_range</extracomment>
        <translation>S’ajoute à la portée de détection</translation>
    </message>
    <message>
        <source>Added to the chance of being seen</source>
        <extracomment>rex: footings.*.*.being_scanned</extracomment>
        <translation>S’ajoute à la chance d’être vu</translation>
    </message>
    <message>
        <source>The types of object</source>
        <extracomment>rex: objects</extracomment>
        <translation>Les types d’objets</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>rex: objects</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>rex: objects</extracomment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>rex: objects</extracomment>
        <translation>Description</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>rex: objects</extracomment>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Tech</source>
        <extracomment>rex: objects</extracomment>
        <translation>Techno</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>rex: objects</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>rex: objects</extracomment>
        <translation>PV</translation>
    </message>
    <message>
        <source>Shots</source>
        <extracomment>rex: objects</extracomment>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Build turns</source>
        <extracomment>rex: objects</extracomment>
        <translation>Tours de production</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>rex: objects</extracomment>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>rex: objects</extracomment>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Carries</source>
        <extracomment>rex: objects</extracomment>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Charges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Cost grain</source>
        <extracomment>rex: objects</extracomment>
        <translation>Coût en blé</translation>
    </message>
    <message>
        <source>Cost mineral</source>
        <extracomment>rex: objects</extracomment>
        <translation>Coût en minerai</translation>
    </message>
    <message>
        <source>Cost oil</source>
        <extracomment>rex: objects</extracomment>
        <translation>Coût en pétrole</translation>
    </message>
    <message>
        <source>Cost credits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Coût en crédits</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <extracomment>rex: objects</extracomment>
        <translation>Surfaces</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Attack range</source>
        <extracomment>rex: objects</extracomment>
        <translation>Portée d’attaque</translation>
    </message>
    <message>
        <source>Scanning</source>
        <extracomment>rex: objects</extracomment>
        <translation>Acuité</translation>
    </message>
    <message>
        <source>By surface</source>
        <extracomment>rex: objects</extracomment>
        <translation>Par surface</translation>
    </message>
    <message>
        <source>Surveys</source>
        <extracomment>rex: objects</extracomment>
        <translation>Prospecte</translation>
    </message>
    <message>
        <source>Supplies fuel</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ravitaille</translation>
    </message>
    <message>
        <source>Submerges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Plonge</translation>
    </message>
    <message>
        <source>Sees submerged</source>
        <extracomment>rex: objects</extracomment>
        <translation>Voit sous l’eau</translation>
    </message>
    <message>
        <source>Crashes when dry</source>
        <extracomment>rex: objects</extracomment>
        <translation>S’écrase à sec</translation>
    </message>
    <message>
        <source>Road bonus</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bonus de route</translation>
    </message>
    <message>
        <source>Is fixed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Est fixe</translation>
    </message>
    <message>
        <source>Shelters</source>
        <extracomment>rex: objects</extracomment>
        <translation>Abrite</translation>
    </message>
    <message>
        <source>Founds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Fonde</translation>
    </message>
    <message>
        <source>Lays</source>
        <extracomment>rex: objects</extracomment>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Repairs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Répare</translation>
    </message>
    <message>
        <source>Packs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Emballe</translation>
    </message>
    <message>
        <source>Runs on rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Roule sur rail</translation>
    </message>
    <message>
        <source>Crawls off rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Lent hors rail</translation>
    </message>
    <message>
        <source>Explodes</source>
        <extracomment>rex: objects</extracomment>
        <translation>Explose</translation>
    </message>
    <message>
        <source>Orbits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Sees satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Voit les satellites</translation>
    </message>
    <message>
        <source>Downs satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Abat les satellites</translation>
    </message>
    <message>
        <source>Devastates</source>
        <extracomment>rex: objects</extracomment>
        <translation>Dévaste</translation>
    </message>
    <message>
        <source>Uses canals</source>
        <extracomment>rex: objects</extracomment>
        <translation>Suit les canaux</translation>
    </message>
    <message>
        <source>Hit by mines</source>
        <extracomment>rex: objects</extracomment>
        <translation>Craint les mines</translation>
    </message>
    <message>
        <source>Can be bombed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bombardable</translation>
    </message>
    <message>
        <source>Neutral builds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Produit par les neutres</translation>
    </message>
    <message>
        <source>What players call it</source>
        <extracomment>rex: objects.*.name</extracomment>
        <translation>Le nom que lui donnent les joueurs</translation>
    </message>
    <message>
        <source>Its silhouette</source>
        <extracomment>rex: objects.*.picture</extracomment>
        <translation>Sa silhouette</translation>
    </message>
    <message>
        <source>What a city&apos;s catalogue says of it</source>
        <extracomment>rex: objects.*.description</extracomment>
        <translation>Ce qu’en dit le catalogue d’une ville</translation>
    </message>
    <message>
        <source>One type each is the city, headquarters and guard</source>
        <extracomment>rex: objects.*.role</extracomment>
        <translation>Ville, quartier général et garde ont chacun un seul type</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>rex: a choice of objects.*.role</extracomment>
        <translation>Unité</translation>
    </message>
    <message>
        <source>The line that builds it; without one, none does</source>
        <extracomment>rex: objects.*.tech</extracomment>
        <translation>La filière qui le produit&#xa0;; sans filière, il n’est pas produit</translation>
    </message>
    <message>
        <source>Terra</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Aero</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Aéro</translation>
    </message>
    <message>
        <source>Hydro</source>
        <extracomment>rex: a choice of objects.*.tech</extracomment>
        <translation>Hydro</translation>
    </message>
    <message>
        <source>The tech level that a city needs</source>
        <extracomment>rex: objects.*.level</extracomment>
        <translation>Le niveau technologique requis d’une ville</translation>
    </message>
    <message>
        <source>Damage that it takes; for a city, its base guard limit</source>
        <extracomment>rex: objects.*.hits</extracomment>
        <translation>Dégâts qu’il encaisse&#xa0;; pour une ville, sa limite de gardes de base</translation>
    </message>
    <message>
        <source>Shots in one attack</source>
        <extracomment>rex: objects.*.shots</extracomment>
        <translation>Tirs par attaque</translation>
    </message>
    <message>
        <source>Steps on a full tank; for a depot, what it holds</source>
        <extracomment>rex: objects.*.fuel</extracomment>
        <translation>Pas avec un plein&#xa0;; pour un dépôt, sa contenance</translation>
    </message>
    <message>
        <source>Turns that a city takes to build it</source>
        <extracomment>rex: objects.*.build_turns</extracomment>
        <translation>Tours qu’une ville met à le produire</translation>
    </message>
    <message>
        <source>What it weighs as cargo</source>
        <extracomment>rex: objects.*.weight</extracomment>
        <translation>Son poids en cargaison</translation>
    </message>
    <message>
        <source>The weight that it can carry</source>
        <extracomment>rex: objects.*.capacity</extracomment>
        <translation>Le poids qu’il peut porter</translation>
    </message>
    <message>
        <source>The types that it takes as cargo</source>
        <extracomment>rex: objects.*.carries</extracomment>
        <translation>Les types qu’il embarque</translation>
    </message>
    <message>
        <source>Its segments, mines, repairs, missiles or orbit changes</source>
        <extracomment>rex: objects.*.charges</extracomment>
        <translation>Ses tronçons, mines, réparations, missiles ou changements d’orbite</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Coût</translation>
    </message>
    <message>
        <source>What a city pays to build it</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Ce qu’une ville paie pour le produire</translation>
    </message>
    <message>
        <source>Where it may go</source>
        <extracomment>rex: objects.*.surfaces</extracomment>
        <translation>Où il peut aller</translation>
    </message>
    <message>
        <source>Movement points a round</source>
        <extracomment>rex: objects.*.speed</extracomment>
        <translation>Points de mouvement par tour</translation>
    </message>
    <message>
        <source>Percent; times the attacker&apos;s hitting</source>
        <extracomment>rex: objects.*.being_hit</extracomment>
        <translation>En pourcentage&#xa0;; multipliée par la précision de l’attaquant</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being hit</source>
        <extracomment>rex: objects.*.hitting</extracomment>
        <translation>En pourcentage&#xa0;; multipliée par la vulnérabilité de la cible</translation>
    </message>
    <message>
        <source>Tiles that it fires</source>
        <extracomment>rex: objects.*.attack_range</extracomment>
        <translation>Portée de tir, en cases</translation>
    </message>
    <message>
        <source>Tiles that it sees</source>
        <extracomment>rex: objects.*.scan_range</extracomment>
        <translation>Portée de vue, en cases</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being scanned</source>
        <extracomment>rex: objects.*.scanning</extracomment>
        <translation>En pourcentage&#xa0;; multipliée par la visibilité de la cible</translation>
    </message>
    <message>
        <source>Percent; times the watcher&apos;s scanning</source>
        <extracomment>rex: objects.*.being_scanned</extracomment>
        <translation>En pourcentage&#xa0;; multipliée par l’acuité de l’observateur</translation>
    </message>
    <message>
        <source>The modifiers that surfaces give it</source>
        <extracomment>rex: objects.*.footing</extracomment>
        <translation>Les modificateurs que lui donnent les surfaces</translation>
    </message>
    <message>
        <source>Exceptions, by surface</source>
        <extracomment>rex: objects.*.on</extracomment>
        <translation>Exceptions, par surface</translation>
    </message>
    <message>
        <source>The chance of being hit there</source>
        <extracomment>rex: objects.*.on.*.being_hit</extracomment>
        <translation>La chance d’y être touché</translation>
    </message>
    <message>
        <source>The chance of hitting from there</source>
        <extracomment>rex: objects.*.on.*.hitting</extracomment>
        <translation>La chance de toucher de là</translation>
    </message>
    <message>
        <source>Tiles that it fires from there</source>
        <extracomment>rex: objects.*.on.*.attack_range</extracomment>
        <translation>Portée de tir de là, en cases</translation>
    </message>
    <message>
        <source>Tiles that it sees from there</source>
        <extracomment>rex: objects.*.on.*.scan_range</extracomment>
        <translation>Portée de vue de là, en cases</translation>
    </message>
    <message>
        <source>The chance of seeing from there</source>
        <extracomment>rex: objects.*.on.*.scanning</extracomment>
        <translation>La chance de voir de là</translation>
    </message>
    <message>
        <source>The chance of being seen there</source>
        <extracomment>rex: objects.*.on.*.being_scanned</extracomment>
        <translation>La chance d’y être vu</translation>
    </message>
    <message>
        <source>Finds deposits as it moves</source>
        <extracomment>rex: objects.*.surveys</extracomment>
        <translation>Trouve des gisements en se déplaçant</translation>
    </message>
    <message>
        <source>Others fill up from it</source>
        <extracomment>rex: objects.*.supplies_fuel</extracomment>
        <translation>Les autres y font le plein</translation>
    </message>
    <message>
        <source>Hidden from all that cannot see under water</source>
        <extracomment>rex: objects.*.submerges</extracomment>
        <translation>Caché à tout ce qui ne voit pas sous l’eau</translation>
    </message>
    <message>
        <source>Can spot a type that submerges</source>
        <extracomment>rex: objects.*.sees_submerged</extracomment>
        <translation>Peut repérer un type qui plonge</translation>
    </message>
    <message>
        <source>Burns fuel idling over water; lost if dry</source>
        <extracomment>rex: objects.*.crashes_when_dry</extracomment>
        <translation>Consomme à l’arrêt au-dessus de l’eau&#xa0;; perdu s’il est à sec</translation>
    </message>
    <message>
        <source>May follow a road over any surface</source>
        <extracomment>rex: objects.*.road_bonus</extracomment>
        <translation>Peut suivre une route sur toute surface</translation>
    </message>
    <message>
        <source>Stays where it was made</source>
        <extracomment>rex: objects.*.is_fixed</extracomment>
        <translation>Reste là où il a été créé</translation>
    </message>
    <message>
        <source>A base: it collects, and any unit may enter it</source>
        <extracomment>rex: objects.*.shelters</extracomment>
        <translation>Une base&#xa0;: elle collecte, et toute unité peut y entrer</translation>
    </message>
    <message>
        <source>The type that it turns into where it stands</source>
        <extracomment>rex: objects.*.founds</extracomment>
        <translation>Le type en lequel il se transforme sur place</translation>
    </message>
    <message>
        <source>The feature on which it spends its charges</source>
        <extracomment>rex: objects.*.lays</extracomment>
        <translation>L’aménagement auquel il consacre ses charges</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Detector</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Détecteur</translation>
    </message>
    <message>
        <source>Spends its charges mending others</source>
        <extracomment>rex: objects.*.repairs</extracomment>
        <translation>Consacre ses charges à réparer les autres</translation>
    </message>
    <message>
        <source>As a container, the units of resources that it holds</source>
        <extracomment>rex: objects.*.packs</extracomment>
        <translation>Pour un conteneur, les unités de ressources qu’il contient</translation>
    </message>
    <message>
        <source>A train: keeps to rail, and runs schedules</source>
        <extracomment>rex: objects.*.runs_on_rail</extracomment>
        <translation>Un train&#xa0;: reste sur les rails et suit des horaires</translation>
    </message>
    <message>
        <source>A step from bare ground ends its move</source>
        <extracomment>rex: objects.*.crawls_off_rail</extracomment>
        <translation>Un pas hors des rails met fin à son déplacement</translation>
    </message>
    <message>
        <source>A bomb: its shots count only when it is dropped</source>
        <extracomment>rex: objects.*.explodes</extracomment>
        <translation>Une bombe&#xa0;: ses tirs ne comptent qu’au largage</translation>
    </message>
    <message>
        <source>A satellite: launched, it flies its speed each round</source>
        <extracomment>rex: objects.*.orbits</extracomment>
        <translation>Un satellite&#xa0;: une fois lancé, il avance de sa vitesse à chaque tour</translation>
    </message>
    <message>
        <source>Can spot satellites in orbit</source>
        <extracomment>rex: objects.*.sees_satellites</extracomment>
        <translation>Peut repérer les satellites en orbite</translation>
    </message>
    <message>
        <source>Fires its charges, at satellites only</source>
        <extracomment>rex: objects.*.downs_satellites</extracomment>
        <translation>Tire ses charges, sur les satellites uniquement</translation>
    </message>
    <message>
        <source>Can destroy its own side&apos;s city from inside</source>
        <extracomment>rex: objects.*.devastates</extracomment>
        <translation>Peut détruire de l’intérieur une ville de son camp</translation>
    </message>
    <message>
        <source>May follow a canal overland</source>
        <extracomment>rex: objects.*.uses_canals</extracomment>
        <translation>Peut suivre un canal dans les terres</translation>
    </message>
    <message>
        <source>Sets off a mine that it steps on</source>
        <extracomment>rex: objects.*.hit_by_mines</extracomment>
        <translation>Déclenche les mines sur lesquelles il passe</translation>
    </message>
    <message>
        <source>A bomb can be dropped on it</source>
        <extracomment>rex: objects.*.can_be_bombed</extracomment>
        <translation>Peut être la cible d’une bombe</translation>
    </message>
    <message>
        <source>The Neutral Player may build it</source>
        <extracomment>rex: objects.*.neutral_builds</extracomment>
        <translation>Le Joueur neutre peut le produire</translation>
    </message>
    <message>
        <source>Plains</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Plaines</translation>
    </message>
    <message>
        <source>Desert</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Scrub</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Broussailles</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Rugged</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Rocaille</translation>
    </message>
    <message>
        <source>Hills</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Peaks</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Pics</translation>
    </message>
    <message>
        <source>Shallows</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Hauts-fonds</translation>
    </message>
    <message>
        <source>Ocean</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Depths</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Abysses</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Our own round world for up to eight, with its real cities, deserts, forests and ice.</source>
        <extracomment>invasion: the map Earth</extracomment>
        <translation>Notre monde rond, jusqu’à huit joueurs, avec ses vraies villes, déserts, forêts et glaces.</translation>
    </message>
    <message>
        <source>Four realms of snow, jungle, sand and stone whirl round one rich island. A bridge leads to it from each.</source>
        <extracomment>invasion: the map Four Winds</extracomment>
        <translation>Quatre royaumes de neige, de jungle, de sable et de pierre tournoient autour d’une île riche. Un pont y mène depuis chacun.</translation>
    </message>
    <message>
        <source>Eight islands are all that is left of a crater’s rim. Each has a neighbour on either hand, and the richest cities stand round the fallen star.</source>
        <extracomment>invasion: the map Shattered Ring</extracomment>
        <translation>Huit îles, c’est tout ce qui reste du bord d’un cratère. Chacune a une voisine de chaque côté, et les villes les plus riches entourent l’étoile tombée.</translation>
    </message>
    <message>
        <source>Two small islands, the same from either side, across a narrow strait. Take your own, then build a transport.</source>
        <extracomment>invasion: the map Two Shores</extracomment>
        <translation>Deux petites îles symétriques, séparées par un étroit chenal. Prenez la vôtre, puis construisez un transport.</translation>
    </message>
    <message>
        <source>Infantry</source>
        <extracomment>invasion: units.infantry.name</extracomment>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Quick to raise, and the root of every empire. Takes cities, digs in, lays mines and builds airbases.</source>
        <extracomment>invasion: units.infantry.description</extracomment>
        <translation>Vite levée, elle fonde tout empire. Prend les villes, se retranche, pose des mines et bâtit des bases aériennes.</translation>
    </message>
    <message>
        <source>Armor</source>
        <extracomment>invasion: units.armor.name</extracomment>
        <translation>Blindé</translation>
    </message>
    <message>
        <source>Twice as fast and twice as tough as infantry, and at its best in the desert. Takes cities.</source>
        <extracomment>invasion: units.armor.description</extracomment>
        <translation>Deux fois plus rapide et plus solide que l’infanterie, il excelle dans le désert. Prend les villes.</translation>
    </message>
    <message>
        <source>Air cavalry</source>
        <extracomment>invasion: units.air_cavalry.name</extracomment>
        <translation>Cavalerie aérienne</translation>
    </message>
    <message>
        <source>Troops in helicopters, who take cities beyond a strait or a swamp. Cannot attack aircraft.</source>
        <extracomment>invasion: units.air_cavalry.description</extracomment>
        <translation>Des troupes héliportées, qui prennent les villes par-delà un détroit ou un marais. N’attaque pas les avions.</translation>
    </message>
    <message>
        <source>Fighter</source>
        <extracomment>invasion: units.fighter.name</extracomment>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>The best scout, and deadly to bombers. Learns what a city builds, but cannot attack one.</source>
        <extracomment>invasion: units.fighter.description</extracomment>
        <translation>Le meilleur éclaireur, fatal aux bombardiers. Découvre ce que produit une ville, mais ne peut l’attaquer.</translation>
    </message>
    <message>
        <source>Bomber</source>
        <extracomment>invasion: units.bomber.name</extracomment>
        <translation>Bombardier</translation>
    </message>
    <message>
        <source>Hits hard and far, and raids the units inside a city. Cannot attack aircraft.</source>
        <extracomment>invasion: units.bomber.description</extracomment>
        <translation>Frappe fort et loin, jusqu’aux unités à l’intérieur d’une ville. N’attaque pas les avions.</translation>
    </message>
    <message>
        <source>Transport</source>
        <extracomment>invasion: units.transport.name</extracomment>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Carries six infantry or three armor overseas. Nearly helpless without an escort.</source>
        <extracomment>invasion: units.transport.description</extracomment>
        <translation>Porte outre-mer six infanteries ou trois blindés. Presque sans défense s’il n’est pas escorté.</translation>
    </message>
    <message>
        <source>Unseen but by cities, destroyers, cruisers and its own kind. Three hits a torpedo, and a thin skin.</source>
        <extracomment>invasion: units.submarine.description</extracomment>
        <translation>Visible seulement des villes, destroyers, croiseurs et de ses semblables. Trois dégâts par torpille, mais une coque mince.</translation>
    </message>
    <message>
        <source>The fastest ship: a scout and an escort. Finds submarines, and lays and sweeps mines.</source>
        <extracomment>invasion: units.destroyer.description</extracomment>
        <translation>Le navire le plus rapide&#xa0;: éclaireur et escorteur. Repère les sous-marins, pose et drague les mines.</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <extracomment>invasion: units.cruiser.name</extracomment>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>A sturdy warship that finds submarines and shells the shore.</source>
        <extracomment>invasion: units.cruiser.description</extracomment>
        <translation>Un solide navire de guerre qui repère les sous-marins et pilonne la côte.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <extracomment>invasion: units.battleship.name</extracomment>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Slow to build and very hard to sink. Shells the shore, but cannot see a submarine.</source>
        <extracomment>invasion: units.battleship.description</extracomment>
        <translation>Long à construire et très dur à couler. Pilonne la côte, mais ne voit pas les sous-marins.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <extracomment>invasion: units.carrier.name</extracomment>
        <translation>Porte-avions</translation>
    </message>
    <message>
        <source>An airfield at sea for eight fighters. Weak in a fight, and weaker with aircraft aboard.</source>
        <extracomment>invasion: units.carrier.description</extracomment>
        <translation>Un aérodrome flottant pour huit chasseurs. Faible au combat, plus encore avec des avions à bord.</translation>
    </message>
    <message>
        <source>Airbase</source>
        <extracomment>invasion: units.airbase.name</extracomment>
        <translation>Base aérienne</translation>
    </message>
    <message>
        <source>Refuels twenty aircraft. Infantry turns itself into one, and it defends as infantry does.</source>
        <extracomment>invasion: units.airbase.description</extracomment>
        <translation>Ravitaille vingt avions. Une infanterie se transforme en base, qui se défend comme elle.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Empilement</translation>
    </message>
    <message>
        <source>Friends may share any hex</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Les unités amies peuvent partager tout hex</translation>
    </message>
    <message>
        <source>Defend cities</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>Défense des villes</translation>
    </message>
    <message>
        <source>A city&apos;s garrison fights in place of its militia</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>La garnison d’une ville combat à la place de sa milice</translation>
    </message>
    <message>
        <source>Fortification</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Troops may dig in</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Les troupes peuvent se retrancher</translation>
    </message>
    <message>
        <source>Land mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Mines terrestres</translation>
    </message>
    <message>
        <source>Troops may lay mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Les troupes peuvent poser des mines</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Mines marines</translation>
    </message>
    <message>
        <source>Ships may lay mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Les navires peuvent poser des mines</translation>
    </message>
    <message>
        <source>How a generated world wraps</source>
        <extracomment>invasion: options.wrap</extracomment>
        <translation>Le bouclage d’un monde généré</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Plat</translation>
    </message>
    <message>
        <source>East-west</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Est-ouest</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>invasion: players</extracomment>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Each seat&apos;s efficiencies</source>
        <extracomment>invasion: players</extracomment>
        <translation>Les efficacités de chaque joueur</translation>
    </message>
    <message>
        <source>Production</source>
        <extracomment>invasion: players</extracomment>
        <translation>Production</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>invasion: players</extracomment>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>invasion: players</extracomment>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <extracomment>invasion: players</extracomment>
        <translation>Agressivité</translation>
    </message>
    <message>
        <source>Efficiency: the higher, the sooner cities build</source>
        <extracomment>invasion: players.*.production</extracomment>
        <translation>Efficacité&#xa0;: plus elle est haute, plus les villes produisent vite</translation>
    </message>
    <message>
        <source>Efficiency in attack</source>
        <extracomment>invasion: players.*.attack</extracomment>
        <translation>Efficacité en attaque</translation>
    </message>
    <message>
        <source>Efficiency in defence</source>
        <extracomment>invasion: players.*.defence</extracomment>
        <translation>Efficacité en défense</translation>
    </message>
    <message>
        <source>Of a computer: low guards and masses, high strikes early</source>
        <extracomment>invasion: players.*.aggressiveness</extracomment>
        <translation>Pour un ordinateur&#xa0;: basse, il se garde et se masse&#xa0;; haute, il frappe tôt</translation>
    </message>
    <message>
        <source>Movement</source>
        <extracomment>invasion: movement</extracomment>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Open hex</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Hex dégagé</translation>
    </message>
    <message>
        <source>Points a turn for each hex of a unit&apos;s speed</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Points par tour pour chaque hex de vitesse d’une unité</translation>
    </message>
    <message>
        <source>Points to go from one road hex to the next</source>
        <extracomment>invasion: movement.road</extracomment>
        <translation>Points pour passer d’un hex de route au suivant</translation>
    </message>
    <message>
        <source>Own city</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Ville amie</translation>
    </message>
    <message>
        <source>Points to enter one&apos;s own city, which ends the move</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Points pour entrer dans sa propre ville, ce qui clôt le déplacement</translation>
    </message>
    <message>
        <source>Disembark</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Débarquer</translation>
    </message>
    <message>
        <source>Points to leave a ship or a base</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Points pour quitter un navire ou une base</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Frappe</translation>
    </message>
    <message>
        <source>Points for an attack that does not advance</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Points pour une attaque sans avance</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Points a turn for a unit slowed by damage</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Points par tour d’une unité ralentie par les dégâts</translation>
    </message>
    <message>
        <source>Least</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Fewer points than this are lost</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>En dessous de ce nombre, les points sont perdus</translation>
    </message>
    <message>
        <source>Least after attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>Minimum après attaque</translation>
    </message>
    <message>
        <source>The same, after an attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>De même, après une attaque</translation>
    </message>
    <message>
        <source>Combat</source>
        <extracomment>invasion: combat</extracomment>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Militia</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>Milice</translation>
    </message>
    <message>
        <source>The type that defends every city, and that it first builds</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>Le type qui défend chaque ville, et qu’elle produit d’abord</translation>
    </message>
    <message>
        <source>Neutral defence</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>Défense neutre</translation>
    </message>
    <message>
        <source>The efficiency of a neutral city&apos;s militia</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>L’efficacité de la milice d’une ville neutre</translation>
    </message>
    <message>
        <source>Fortified</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>Retranché</translation>
    </message>
    <message>
        <source>Added to the defence of a unit that has dug in</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>S’ajoute à la défense d’une unité retranchée</translation>
    </message>
    <message>
        <source>Slots lost</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Places perdues</translation>
    </message>
    <message>
        <source>Slots that a ship loses for each point of damage</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Places qu’un navire perd par point de dégâts</translation>
    </message>
    <message>
        <source>Industry</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>Output a turn, unless the map gives a city its own</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Production par tour, sauf si la carte en fixe une pour la ville</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>Référence</translation>
    </message>
    <message>
        <source>The efficiency at which output equals industry</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>L’efficacité à laquelle la production égale l’industrie</translation>
    </message>
    <message>
        <source>Retooling</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Reconversion</translation>
    </message>
    <message>
        <source>A new product starts this share of its cost behind</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Un nouveau produit démarre avec ce retard, en part de son coût</translation>
    </message>
    <message>
        <source>Hits mended on entering, and for each turn of rest</source>
        <extracomment>invasion: cities.repair</extracomment>
        <translation>PV réparés à l’entrée, et par tour de repos</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Repos</translation>
    </message>
    <message>
        <source>A unit rests if it ends its turn with more points than this</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Une unité se repose si elle finit son tour avec plus de points que cela</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>invasion: mines</extracomment>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Chance</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>That a mine does damage when it is struck</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>Qu’une mine heurtée fasse des dégâts</translation>
    </message>
    <message>
        <source>Land damage</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>Dégâts sur terre</translation>
    </message>
    <message>
        <source>Of a land mine</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>D’une mine terrestre</translation>
    </message>
    <message>
        <source>Sea damage</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>Dégâts en mer</translation>
    </message>
    <message>
        <source>Of a sea mine</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>D’une mine marine</translation>
    </message>
    <message>
        <source>Of a generated map of 60x40. Other sizes are scaled from it</source>
        <extracomment>invasion: world.cities</extracomment>
        <translation>Pour une carte générée de 60x40. Les autres tailles sont proportionnelles</translation>
    </message>
    <message>
        <source>Ports</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>Ports</translation>
    </message>
    <message>
        <source>The share of them that lie by the ocean</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>La part de celles qui bordent l’océan</translation>
    </message>
    <message>
        <source>Roads</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Cities this many open hexes apart, or fewer, get a road</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Une route relie les villes distantes d’au plus ce nombre d’hex dégagés</translation>
    </message>
    <message>
        <source>Dealt at random, and cut to 19 characters</source>
        <extracomment>invasion: world.city_names</extracomment>
        <translation>Tirés au hasard, et coupés à 19 caractères</translation>
    </message>
    <message>
        <source>Units</source>
        <extracomment>invasion: units</extracomment>
        <translation>Unités</translation>
    </message>
    <message>
        <source>The types of unit</source>
        <extracomment>invasion: units</extracomment>
        <translation>Les types d’unités</translation>
    </message>
    <message>
        <source>Domain</source>
        <extracomment>invasion: units</extracomment>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Available</source>
        <extracomment>invasion: units</extracomment>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Essential</source>
        <extracomment>invasion: units</extracomment>
        <translation>Indispensable</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>invasion: units</extracomment>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>invasion: units</extracomment>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Slowed at</source>
        <extracomment>invasion: units</extracomment>
        <translation>Ralenti à</translation>
    </message>
    <message>
        <source>Movement costs</source>
        <extracomment>invasion: units</extracomment>
        <translation>Coûts de déplacement</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <extracomment>invasion: units</extracomment>
        <translation>Inexploré</translation>
    </message>
    <message>
        <source>Attack cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Malus d’attaque</translation>
    </message>
    <message>
        <source>Defence cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Malus de défense</translation>
    </message>
    <message>
        <source>Laden cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Malus en charge</translation>
    </message>
    <message>
        <source>Cut against</source>
        <extracomment>invasion: units</extracomment>
        <translation>Malus contre</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>invasion: units</extracomment>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>High ground</source>
        <extracomment>invasion: units</extracomment>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Attack into</source>
        <extracomment>invasion: units</extracomment>
        <translation>Attaque vers</translation>
    </message>
    <message>
        <source>Defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Rang de défense</translation>
    </message>
    <message>
        <source>Air defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Rang de défense aérienne</translation>
    </message>
    <message>
        <source>Captures</source>
        <extracomment>invasion: units</extracomment>
        <translation>Capture</translation>
    </message>
    <message>
        <source>Raids</source>
        <extracomment>invasion: units</extracomment>
        <translation>Fait des raids</translation>
    </message>
    <message>
        <source>Bombards</source>
        <extracomment>invasion: units</extracomment>
        <translation>Bombarde</translation>
    </message>
    <message>
        <source>Attacks aircraft</source>
        <extracomment>invasion: units</extracomment>
        <translation>Attaque les avions</translation>
    </message>
    <message>
        <source>Intercepts</source>
        <extracomment>invasion: units</extracomment>
        <translation>Intercepte</translation>
    </message>
    <message>
        <source>Has sonar</source>
        <extracomment>invasion: units</extracomment>
        <translation>A un sonar</translation>
    </message>
    <message>
        <source>Spies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Espionne</translation>
    </message>
    <message>
        <source>Uses roads</source>
        <extracomment>invasion: units</extracomment>
        <translation>Suit les routes</translation>
    </message>
    <message>
        <source>Fortifies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Se retranche</translation>
    </message>
    <message>
        <source>Becomes</source>
        <extracomment>invasion: units</extracomment>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Site turns</source>
        <extracomment>invasion: units</extracomment>
        <translation>Tours de chantier</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>invasion: units</extracomment>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Ships need a port; aircraft need fuel</source>
        <extracomment>invasion: units.*.domain</extracomment>
        <translation>Il faut un port aux navires, du carburant aux avions</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>Air</translation>
    </message>
    <message>
        <source>Sea</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Switched on for this game</source>
        <extracomment>invasion: units.*.available</extracomment>
        <translation>Activé pour cette partie</translation>
    </message>
    <message>
        <source>It cannot be switched off</source>
        <extracomment>invasion: units.*.essential</extracomment>
        <translation>Ne peut pas être désactivé</translation>
    </message>
    <message>
        <source>The output that builds it; at 0 no city does</source>
        <extracomment>invasion: units.*.cost</extracomment>
        <translation>La production nécessaire&#xa0;; à 0, aucune ville ne le produit</translation>
    </message>
    <message>
        <source>Damage that destroys it</source>
        <extracomment>invasion: units.*.hits</extracomment>
        <translation>Dégâts qui le détruisent</translation>
    </message>
    <message>
        <source>Dealt for each round of a fight that it wins</source>
        <extracomment>invasion: units.*.damage</extracomment>
        <translation>Infligés à chaque assaut qu’il gagne dans un combat</translation>
    </message>
    <message>
        <source>Open hexes a turn</source>
        <extracomment>invasion: units.*.speed</extracomment>
        <translation>Hex dégagés par tour</translation>
    </message>
    <message>
        <source>Hexes on a full tank, for aircraft</source>
        <extracomment>invasion: units.*.range</extracomment>
        <translation>Hex avec un plein, pour les avions</translation>
    </message>
    <message>
        <source>The damage that slows it</source>
        <extracomment>invasion: units.*.slowed_at</extracomment>
        <translation>Les dégâts qui le ralentissent</translation>
    </message>
    <message>
        <source>Its slots for cargo, undamaged</source>
        <extracomment>invasion: units.*.capacity</extracomment>
        <translation>Ses places de cargaison, sans dégâts</translation>
    </message>
    <message>
        <source>The types that it takes, and the slots that each fills</source>
        <extracomment>invasion: units.*.carries</extracomment>
        <translation>Les types qu’il embarque, et les places que chacun occupe</translation>
    </message>
    <message>
        <source>Mines that it carries; it finds and clears too</source>
        <extracomment>invasion: units.*.mines</extracomment>
        <translation>Mines qu’il emporte&#xa0;; il sait aussi repérer et déminer</translation>
    </message>
    <message>
        <source>Points to enter a terrain. One left out is barred</source>
        <extracomment>invasion: units.*.entry</extracomment>
        <translation>Points pour entrer sur un terrain. Un terrain omis est interdit</translation>
    </message>
    <message>
        <source>What a route allows for a hex never seen</source>
        <extracomment>invasion: units.*.unexplored</extracomment>
        <translation>Ce qu’un trajet prévoit pour un hex jamais vu</translation>
    </message>
    <message>
        <source>Percent off its attack efficiency</source>
        <extracomment>invasion: units.*.attack_cut</extracomment>
        <translation>Pourcentage ôté à son efficacité en attaque</translation>
    </message>
    <message>
        <source>Percent off its defence efficiency</source>
        <extracomment>invasion: units.*.defence_cut</extracomment>
        <translation>Pourcentage ôté à son efficacité en défense</translation>
    </message>
    <message>
        <source>Percent off its defence with cargo aboard</source>
        <extracomment>invasion: units.*.laden_cut</extracomment>
        <translation>Pourcentage ôté à sa défense avec une cargaison à bord</translation>
    </message>
    <message>
        <source>Percent off its defence against these attackers</source>
        <extracomment>invasion: units.*.cut_against</extracomment>
        <translation>Pourcentage ôté à sa défense contre ces attaquants</translation>
    </message>
    <message>
        <source>Added to its defence in a terrain</source>
        <extracomment>invasion: units.*.cover</extracomment>
        <translation>S’ajoute à sa défense sur un terrain</translation>
    </message>
    <message>
        <source>Added in a terrain, to attack or defend, against a type that has these too</source>
        <extracomment>invasion: units.*.high_ground</extracomment>
        <translation>S’ajoute sur un terrain, en attaque comme en défense, contre un type qui en a aussi</translation>
    </message>
    <message>
        <source>Added to its attack into a terrain</source>
        <extracomment>invasion: units.*.attack_into</extracomment>
        <translation>S’ajoute à son attaque vers un terrain</translation>
    </message>
    <message>
        <source>In a stack, the lowest rank defends</source>
        <extracomment>invasion: units.*.defence_rank</extracomment>
        <translation>Dans une pile, le rang le plus bas défend</translation>
    </message>
    <message>
        <source>Its rank when an interceptor attacks</source>
        <extracomment>invasion: units.*.air_defence_rank</extracomment>
        <translation>Son rang quand un intercepteur attaque</translation>
    </message>
    <message>
        <source>Takes cities, and is used up in doing so</source>
        <extracomment>invasion: units.*.captures</extracomment>
        <translation>Prend les villes, et disparaît ce faisant</translation>
    </message>
    <message>
        <source>Strikes at the units inside a city</source>
        <extracomment>invasion: units.*.raids</extracomment>
        <translation>Frappe les unités à l’intérieur d’une ville</translation>
    </message>
    <message>
        <source>Fires on cities and hexes that it cannot enter</source>
        <extracomment>invasion: units.*.bombards</extracomment>
        <translation>Tire sur les villes et les hex où il ne peut entrer</translation>
    </message>
    <message>
        <source>May attack aircraft in flight</source>
        <extracomment>invasion: units.*.attacks_aircraft</extracomment>
        <translation>Peut attaquer les avions en vol</translation>
    </message>
    <message>
        <source>Meets a stack&apos;s aircraft first</source>
        <extracomment>invasion: units.*.intercepts</extracomment>
        <translation>Affronte d’abord les avions d’une pile</translation>
    </message>
    <message>
        <source>Seen only by cities and sonar; sees only ships</source>
        <extracomment>invasion: units.*.submerges</extracomment>
        <translation>Visible seulement des villes et des sonars&#xa0;; ne voit que les navires</translation>
    </message>
    <message>
        <source>Sees submerged ships</source>
        <extracomment>invasion: units.*.has_sonar</extracomment>
        <translation>Voit les navires en plongée</translation>
    </message>
    <message>
        <source>Learns what a city beside it builds</source>
        <extracomment>invasion: units.*.spies</extracomment>
        <translation>Découvre ce que produit une ville voisine</translation>
    </message>
    <message>
        <source>Moves faster on roads, and crosses bridges</source>
        <extracomment>invasion: units.*.uses_roads</extracomment>
        <translation>Va plus vite sur route, et franchit les ponts</translation>
    </message>
    <message>
        <source>May dig in</source>
        <extracomment>invasion: units.*.fortifies</extracomment>
        <translation>Peut se retrancher</translation>
    </message>
    <message>
        <source>The base that it can turn itself into</source>
        <extracomment>invasion: units.*.becomes</extracomment>
        <translation>La base en laquelle il peut se transformer</translation>
    </message>
    <message>
        <source>For a base: the turns to build it on a terrain</source>
        <extracomment>invasion: units.*.site_turns</extracomment>
        <translation>Pour une base&#xa0;: les tours pour la bâtir sur un terrain</translation>
    </message>
    <message>
        <source>What new ones are called. With none, they are numbered</source>
        <extracomment>invasion: units.*.names</extracomment>
        <translation>Les noms des nouvelles unités. À défaut, elles sont numérotées</translation>
    </message>
    <message>
        <source>Reactor</source>
        <extracomment>tau-seti: modules.rct.name</extracomment>
        <translation>Réacteur</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>tau-seti: modules.eng.name</extracomment>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Scanner</source>
        <extracomment>tau-seti: modules.scn.name</extracomment>
        <translation>Scanner</translation>
    </message>
    <message>
        <source>Shield</source>
        <extracomment>tau-seti: modules.shd.name</extracomment>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Point Defence</source>
        <extracomment>tau-seti: modules.pdf.name</extracomment>
        <translation>Défense rapprochée</translation>
    </message>
    <message>
        <source>Short Range Laser</source>
        <extracomment>tau-seti: modules.srl.name</extracomment>
        <translation>Laser courte portée</translation>
    </message>
    <message>
        <source>Long Range Laser</source>
        <extracomment>tau-seti: modules.lrl.name</extracomment>
        <translation>Laser longue portée</translation>
    </message>
    <message>
        <source>Short Range Missile</source>
        <extracomment>tau-seti: modules.srm.name</extracomment>
        <translation>Missile courte portée</translation>
    </message>
    <message>
        <source>Long Range Missile</source>
        <extracomment>tau-seti: modules.lrm.name</extracomment>
        <translation>Missile longue portée</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>tau-seti: modules.arm.name</extracomment>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Light Regular</source>
        <extracomment>tau-seti: armies.light_regular.name</extracomment>
        <translation>Régulière légère</translation>
    </message>
    <message>
        <source>Heavy Regular</source>
        <extracomment>tau-seti: armies.heavy_regular.name</extracomment>
        <translation>Régulière lourde</translation>
    </message>
    <message>
        <source>Repair rate</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Cadence de réparation</translation>
    </message>
    <message>
        <source>Modules mended a ship a turn</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Modules réparés par vaisseau et par tour</translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>How hard every engine pushes</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>La poussée de chaque moteur</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Bases de réparation</translation>
    </message>
    <message>
        <source>How many there are</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Leur nombre</translation>
    </message>
    <message>
        <source>Siege</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Siège</translation>
    </message>
    <message>
        <source>A star base yields only so many victory points a turn</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Une base stellaire ne rapporte qu’un nombre limité de points de victoire par tour</translation>
    </message>
    <message>
        <source>Handicap</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>The computer&apos;s point defence goes by its level</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>La défense rapprochée de l’ordinateur dépend de son niveau</translation>
    </message>
    <message>
        <source>Each seat&apos;s own settings</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>Les réglages propres à chaque joueur</translation>
    </message>
    <message>
        <source>RU multiplier</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>Multiplicateur de RU</translation>
    </message>
    <message>
        <source>Of its income, except in a solo game</source>
        <extracomment>tau-seti: players.*.multiplier</extracomment>
        <translation>De ses revenus, sauf en solo</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Victory points that win</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Points de victoire pour gagner</translation>
    </message>
    <message>
        <source>Per hit</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Par coup au but</translation>
    </message>
    <message>
        <source>Victory points for a shot at the enemy star base</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Points de victoire pour un tir sur la base stellaire ennemie</translation>
    </message>
    <message>
        <source>Siege limit</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Limite de siège</translation>
    </message>
    <message>
        <source>The most that a star base yields a turn in a siege</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Le maximum que rapporte par tour une base stellaire assiégée</translation>
    </message>
    <message>
        <source>Economy</source>
        <extracomment>tau-seti: economy</extracomment>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>RU that each side starts with</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>RU de chaque camp au départ</translation>
    </message>
    <message>
        <source>RU a turn whatever happens, before the multiplier</source>
        <extracomment>tau-seti: economy.flat</extracomment>
        <translation>RU par tour quoi qu’il arrive, avant le multiplicateur</translation>
    </message>
    <message>
        <source>All bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>Toutes les bases</translation>
    </message>
    <message>
        <source>RU a turn, shared among all the repair bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>RU par tour, à répartir entre toutes les bases de réparation</translation>
    </message>
    <message>
        <source>Per point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Par point</translation>
    </message>
    <message>
        <source>Hundredths of an RU a turn for each victory point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Centièmes de RU par tour et par point de victoire</translation>
    </message>
    <message>
        <source>Repair cost</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>Coût de réparation</translation>
    </message>
    <message>
        <source>RU to mend a module</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>RU pour réparer un module</translation>
    </message>
    <message>
        <source>Solo multiplier</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Multiplicateur solo</translation>
    </message>
    <message>
        <source>For both sides, when a person plays the computer</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Pour les deux camps, quand un humain affronte l’ordinateur</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>tau-seti: limits</extracomment>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Ships</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>The most ships that a side can have</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Le maximum de vaisseaux d’un camp</translation>
    </message>
    <message>
        <source>Armies</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Armées</translation>
    </message>
    <message>
        <source>The most armies that a side can have</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Le maximum d’armées d’un camp</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Classes</translation>
    </message>
    <message>
        <source>The most classes that a side can have</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Le maximum de classes d’un camp</translation>
    </message>
    <message>
        <source>Modules</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Modules</translation>
    </message>
    <message>
        <source>The most modules in a class</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Le maximum de modules d’une classe</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Target marks that a side can place</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Marques de cible qu’un camp peut placer</translation>
    </message>
    <message>
        <source>Flight</source>
        <extracomment>tau-seti: flight</extracomment>
        <translation>Vol</translation>
    </message>
    <message>
        <source>Thrust bonus</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>Bonus de poussée</translation>
    </message>
    <message>
        <source>Added to the thrust option</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>S’ajoute à l’option de poussée</translation>
    </message>
    <message>
        <source>Thrust factor</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Facteur de poussée</translation>
    </message>
    <message>
        <source>Times that sum: the push of one engine</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Multiplié par cette somme&#xa0;: la poussée d’un moteur</translation>
    </message>
    <message>
        <source>Throttle</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Gaz</translation>
    </message>
    <message>
        <source>The highest percent of MAXA for Accelerate</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Le pourcentage maximal de MAXA pour Accélérer</translation>
    </message>
    <message>
        <source>Join range</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Portée de ralliement</translation>
    </message>
    <message>
        <source>Locations within which a ship can join a leader</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Distance, en positions, où un vaisseau peut rallier un chef</translation>
    </message>
    <message>
        <source>Tow range</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Portée de remorquage</translation>
    </message>
    <message>
        <source>Locations within which a ship can be taken in tow</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Distance, en positions, où un vaisseau peut être pris en remorque</translation>
    </message>
    <message>
        <source>Tow speed</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>Vitesse de remorquage</translation>
    </message>
    <message>
        <source>The most that their velocities may differ in x and in y</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>L’écart maximal de leurs vitesses en x et en y</translation>
    </message>
    <message>
        <source>Intercepted</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>Intercepté</translation>
    </message>
    <message>
        <source>The share of its damage that a hit missile still does</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>La part de ses dégâts qu’inflige encore un missile touché</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Handicaps</translation>
    </message>
    <message>
        <source>Combat handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Handicaps de combat</translation>
    </message>
    <message>
        <source>Point defence&apos;s chance at levels 0 to 9</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>La chance de la défense rapprochée aux niveaux 0 à 9</translation>
    </message>
    <message>
        <source>Modules per army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Modules par armée</translation>
    </message>
    <message>
        <source>Undamaged modules, armour aside, that carry one army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Modules intacts, hors blindage, pour porter une armée</translation>
    </message>
    <message>
        <source>First ER</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>ER initial</translation>
    </message>
    <message>
        <source>The efficiency rating of a new army</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>L’indice d’efficacité d’une nouvelle armée</translation>
    </message>
    <message>
        <source>Top ER</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>ER maximal</translation>
    </message>
    <message>
        <source>The highest efficiency rating</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>L’indice d’efficacité le plus élevé</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>ER gained by firing</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>ER gagné en tirant</translation>
    </message>
    <message>
        <source>ER gained a turn on the star base or an owned base</source>
        <extracomment>tau-seti: ground.rest</extracomment>
        <translation>ER gagné par tour sur la base stellaire ou une base possédée</translation>
    </message>
    <message>
        <source>Hardship</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>Privations</translation>
    </message>
    <message>
        <source>ER lost a turn on a base that is not owned</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>ER perdu par tour sur une base non possédée</translation>
    </message>
    <message>
        <source>Support limit</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>Limite d’appui</translation>
    </message>
    <message>
        <source>The most support that ships can give a shot</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>L’appui maximal que les vaisseaux donnent à un tir</translation>
    </message>
    <message>
        <source>Divisor</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Diviseur</translation>
    </message>
    <message>
        <source>Rating × ER + support, over this, is the ER lost</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Valeur × ER + appui, divisé par ce nombre, donne l’ER perdu</translation>
    </message>
    <message>
        <source>Star base from</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Base stellaire, min.</translation>
    </message>
    <message>
        <source>A star base is at least this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Une base stellaire est au moins à ce nombre de quadrants du bord</translation>
    </message>
    <message>
        <source>Star base to</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Base stellaire, max.</translation>
    </message>
    <message>
        <source>A star base is at most this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Une base stellaire est au plus à ce nombre de quadrants du bord</translation>
    </message>
    <message>
        <source>Repair bases from</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Bases de réparation, min.</translation>
    </message>
    <message>
        <source>Repair bases are at least this many quadrants in</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Les bases de réparation sont au moins à ce nombre de quadrants du bord</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <extracomment>tau-seti: bomb</extracomment>
        <translation>Bombe G</translation>
    </message>
    <message>
        <source>Bomb modules</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Modules de la bombe</translation>
    </message>
    <message>
        <source>How many of each module it has</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Son nombre de modules de chaque type</translation>
    </message>
    <message>
        <source>Trigger range</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Portée de déclenchement</translation>
    </message>
    <message>
        <source>A powered enemy this near sets it off</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Un ennemi alimenté la déclenche à cette distance</translation>
    </message>
    <message>
        <source>Blast range</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Rayon d’explosion</translation>
    </message>
    <message>
        <source>Locations within which its blast does damage</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Rayon, en positions, où son explosion fait des dégâts</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Dégâts d’explosion</translation>
    </message>
    <message>
        <source>Damage at that range, and more for each location nearer</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Dégâts à cette distance, et davantage à chaque position plus proche</translation>
    </message>
    <message>
        <source>The types of module, in the order of repair</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Les types de modules, dans l’ordre de réparation</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Code</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Most</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Support</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Appui</translation>
    </message>
    <message>
        <source>Overload</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Surcharge</translation>
    </message>
    <message>
        <source>Its name in narrow columns</source>
        <extracomment>tau-seti: modules.*.code</extracomment>
        <translation>Son nom dans les colonnes étroites</translation>
    </message>
    <message>
        <source>What it does</source>
        <extracomment>tau-seti: modules.*.role</extracomment>
        <translation>Ce qu’il fait</translation>
    </message>
    <message>
        <source>Point defence</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Défense rapprochée</translation>
    </message>
    <message>
        <source>Laser</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Missile</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Missile</translation>
    </message>
    <message>
        <source>What it adds to a ship&apos;s mass</source>
        <extracomment>tau-seti: modules.*.mass</extracomment>
        <translation>Ce qu’il ajoute à la masse d’un vaisseau</translation>
    </message>
    <message>
        <source>Its price in RU</source>
        <extracomment>tau-seti: modules.*.cost</extracomment>
        <translation>Son prix en RU</translation>
    </message>
    <message>
        <source>The most that one class can have</source>
        <extracomment>tau-seti: modules.*.most</extracomment>
        <translation>Le maximum pour une classe</translation>
    </message>
    <message>
        <source>Locations that a weapon or a scanner reaches</source>
        <extracomment>tau-seti: modules.*.range</extracomment>
        <translation>Portée d’une arme ou d’un scanner, en positions</translation>
    </message>
    <message>
        <source>Modules that a weapon&apos;s shot picks</source>
        <extracomment>tau-seti: modules.*.damage</extracomment>
        <translation>Modules visés par le tir d’une arme</translation>
    </message>
    <message>
        <source>Missiles that a launcher holds</source>
        <extracomment>tau-seti: modules.*.rounds</extracomment>
        <translation>Missiles que contient un lanceur</translation>
    </message>
    <message>
        <source>What it adds to the shots of armies in its sector</source>
        <extracomment>tau-seti: modules.*.support</extracomment>
        <translation>Ce qu’il ajoute aux tirs des armées de son secteur</translation>
    </message>
    <message>
        <source>That a shield or point defence meets a shot</source>
        <extracomment>tau-seti: modules.*.chance</extracomment>
        <translation>Qu’un bouclier ou une défense rapprochée pare un tir</translation>
    </message>
    <message>
        <source>The chance that meeting a shot disables it</source>
        <extracomment>tau-seti: modules.*.overload</extracomment>
        <translation>La chance que parer un tir le mette hors service</translation>
    </message>
    <message>
        <source>The types of army</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Les types d’armées</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Its combat rating</source>
        <extracomment>tau-seti: armies.*.rating</extracomment>
        <translation>Sa valeur au combat</translation>
    </message>
    <message>
        <source>Of its icon, as #rrggbb</source>
        <extracomment>tau-seti: armies.*.colour</extracomment>
        <translation>De son icône, au format #rrggbb</translation>
    </message>
    <message>
        <source>The starter classes</source>
        <extracomment>tau-seti: classes</extracomment>
        <translation>Les classes de départ</translation>
    </message>
    <message>
        <source>River</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Fleuve</translation>
    </message>
    <message>
        <source>Egypt in 1942. The desert narrows between the sea and the cliffs of the Qattara Depression, and there is no flank to turn.</source>
        <extracomment>in-time: the map El Alamein</extracomment>
        <translation>L’Égypte en 1942. Le désert se resserre entre la mer et les falaises de la dépression de Qattara&#xa0;: aucun flanc à tourner.</translation>
    </message>
    <message>
        <source>Australia, after the landing. The cities of the coast still stand, and three roads lead from them to the red centre.</source>
        <extracomment>in-time: the map Last Stand</extracomment>
        <translation>L’Australie, après le débarquement. Les villes de la côte tiennent encore, et trois routes en partent vers le Centre rouge.</translation>
    </message>
    <message>
        <source>Attica in 490 BC. Two roads run from Athens round Mount Pentelikon to the bay, where the Persians are camped by the Great Marsh.</source>
        <extracomment>in-time: the map Marathon</extracomment>
        <translation>L’Attique en 490 av. J.-C. Deux routes contournent le Pentélique d’Athènes à la baie, où les Perses campent près du Grand Marais.</translation>
    </message>
    <message>
        <source>The gates of the Baltic, in a war that never was. Four mainland powers face the rich islands between them, and the bridges are down.</source>
        <extracomment>in-time: the map The Straits</extracomment>
        <translation>Les portes de la Baltique, dans une guerre qui n’a jamais eu lieu. Quatre puissances continentales font face aux riches îles qui les séparent, et les ponts sont coupés.</translation>
    </message>
    <message>
        <source>Brabant in 1815. The Brussels road climbs over one ridge after another, and crosses the road from Namur at Quatre Bras.</source>
        <extracomment>in-time: the map Waterloo</extracomment>
        <translation>Le Brabant en 1815. La route de Bruxelles franchit crête après crête, et croise celle de Namur aux Quatre-Bras.</translation>
    </message>
    <message>
        <source>North Africa in 202 BC. An open plain lies between the valley of the Bagradas and the hills, five days from Carthage.</source>
        <extracomment>in-time: the map Zama</extracomment>
        <translation>L’Afrique du Nord en 202 av. J.-C. Une vaste plaine s’étend entre la vallée du Bagradas et les collines, à cinq jours de Carthage.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Antiquité</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Poudre à canon</translation>
    </message>
    <message>
        <source>World war</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Guerre mondiale</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Extraterrestre</translation>
    </message>
    <message>
        <source>Buildings</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>in-time: a row of terrain.plains.field</extracomment>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Rock</source>
        <extracomment>in-time: a row of terrain.hills.field</extracomment>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Stream</source>
        <extracomment>in-time: a row of terrain.river.field</extracomment>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>in-time: a row of field</extracomment>
        <translation>Dégagé</translation>
    </message>
    <message>
        <source>SDU</source>
        <extracomment>in-time: units.sdu.name</extracomment>
        <translation>UDS</translation>
    </message>
    <message>
        <source>Recon</source>
        <extracomment>in-time: units.recon.name</extracomment>
        <translation>Reco</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <extracomment>in-time: units.camouflage.name</extracomment>
        <translation>Camouflage</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>in-time: pieces.spearmen.name</extracomment>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Horsemen</source>
        <extracomment>in-time: pieces.horsemen.name</extracomment>
        <translation>Cavaliers</translation>
    </message>
    <message>
        <source>Archers</source>
        <extracomment>in-time: pieces.archers.name</extracomment>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Levy</source>
        <extracomment>in-time: pieces.levy.name</extracomment>
        <translation>Levée</translation>
    </message>
    <message>
        <source>War elephant</source>
        <extracomment>in-time: pieces.war_elephant.name</extracomment>
        <translation>Éléphant de guerre</translation>
    </message>
    <message>
        <source>Catapult</source>
        <extracomment>in-time: pieces.catapult.name</extracomment>
        <translation>Catapulte</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <extracomment>in-time: pieces.grenadiers.name</extracomment>
        <translation>Grenadiers</translation>
    </message>
    <message>
        <source>Hussars</source>
        <extracomment>in-time: pieces.hussars.name</extracomment>
        <translation>Hussards</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <extracomment>in-time: pieces.riflemen.name</extracomment>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Field cannon</source>
        <extracomment>in-time: pieces.field_cannon.name</extracomment>
        <translation>Canon de campagne</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>in-time: pieces.tank.name</extracomment>
        <translation>Char</translation>
    </message>
    <message>
        <source>Armoured car</source>
        <extracomment>in-time: pieces.armoured_car.name</extracomment>
        <translation>Automitrailleuse</translation>
    </message>
    <message>
        <source>Anti-tank gun</source>
        <extracomment>in-time: pieces.anti_tank_gun.name</extracomment>
        <translation>Canon antichar</translation>
    </message>
    <message>
        <source>Rifle squad</source>
        <extracomment>in-time: pieces.rifle_squad.name</extracomment>
        <translation>Fusiliers</translation>
    </message>
    <message>
        <source>Howitzer</source>
        <extracomment>in-time: pieces.howitzer.name</extracomment>
        <translation>Obusier</translation>
    </message>
    <message>
        <source>Battle tank</source>
        <extracomment>in-time: pieces.battle_tank.name</extracomment>
        <translation>Char de combat</translation>
    </message>
    <message>
        <source>Missile team</source>
        <extracomment>in-time: pieces.missile_team.name</extracomment>
        <translation>Équipe missile</translation>
    </message>
    <message>
        <source>Mechanised squad</source>
        <extracomment>in-time: pieces.mechanised_squad.name</extracomment>
        <translation>Groupe mécanisé</translation>
    </message>
    <message>
        <source>Rocket battery</source>
        <extracomment>in-time: pieces.rocket_battery.name</extracomment>
        <translation>Lance-roquettes</translation>
    </message>
    <message>
        <source>Strider</source>
        <extracomment>in-time: pieces.strider.name</extracomment>
        <translation>Arpenteur</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <extracomment>in-time: pieces.skimmer.name</extracomment>
        <translation>Glisseur</translation>
    </message>
    <message>
        <source>Phase lancer</source>
        <extracomment>in-time: pieces.phase_lancer.name</extracomment>
        <translation>Lancier phasique</translation>
    </message>
    <message>
        <source>Drone swarm</source>
        <extracomment>in-time: pieces.drone_swarm.name</extracomment>
        <translation>Essaim de drones</translation>
    </message>
    <message>
        <source>Monolith</source>
        <extracomment>in-time: pieces.monolith.name</extracomment>
        <translation>Monolithe</translation>
    </message>
    <message>
        <source>Plasma mortar</source>
        <extracomment>in-time: pieces.plasma_mortar.name</extracomment>
        <translation>Mortier à plasma</translation>
    </message>
    <message>
        <source>Era</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>Époque</translation>
    </message>
    <message>
        <source>The era whose pieces are sold</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>L’époque dont les pièces sont en vente</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>The top score after this turn wins</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Le meilleur score après ce tour l’emporte</translation>
    </message>
    <message>
        <source>Scenario</source>
        <extracomment>in-time: scenario</extracomment>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>New supply</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Nouveau ravitaillement</translation>
    </message>
    <message>
        <source>A captured city can become a supply city</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Une ville prise peut devenir une ville de ravitaillement</translation>
    </message>
    <message>
        <source>Objective</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>A city, by name, that seat 1 must take: its only way to win</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Le nom d’une ville que le joueur 1 doit prendre&#xa0;: son seul moyen de gagner</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>The campaign battle to be briefed on</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>La bataille de la campagne dont afficher le briefing</translation>
    </message>
    <message>
        <source>In campaign</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>En campagne</translation>
    </message>
    <message>
        <source>A win in that battle moves the campaign on</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>Gagner cette bataille fait avancer la campagne</translation>
    </message>
    <message>
        <source>Buy points</source>
        <extracomment>in-time: players</extracomment>
        <translation>Points d’achat</translation>
    </message>
    <message>
        <source>Eras</source>
        <extracomment>in-time: players</extracomment>
        <translation>Époques</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>in-time: players</extracomment>
        <translation>Favorite</translation>
    </message>
    <message>
        <source>For the opening army; 0 for the era&apos;s usual</source>
        <extracomment>in-time: players.*.buy_points</extracomment>
        <translation>Pour l’armée de départ&#xa0;; 0 pour la valeur habituelle de l’époque</translation>
    </message>
    <message>
        <source>Those it buys from; none for the game&apos;s era</source>
        <extracomment>in-time: players.*.eras</extracomment>
        <translation>Celles où il achète&#xa0;; aucune pour l’époque de la partie</translation>
    </message>
    <message>
        <source>A piece that the computer buys more of</source>
        <extracomment>in-time: players.*.favourite</extracomment>
        <translation>Une pièce que l’ordinateur achète plus volontiers</translation>
    </message>
    <message>
        <source>For the opening army, in each era</source>
        <extracomment>in-time: buy_points</extracomment>
        <translation>Pour l’armée de départ, à chaque époque</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>in-time: strategy</extracomment>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Most units</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Unités maximum</translation>
    </message>
    <message>
        <source>The most units that a side may have</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Le maximum d’unités d’un camp</translation>
    </message>
    <message>
        <source>Stack</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Pile</translation>
    </message>
    <message>
        <source>The most units of a side that may stop in a hex</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Le maximum d’unités d’un camp pouvant s’arrêter sur un hex</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Pieces in a load. Each load after the first slows an Army</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Pièces par charge. Chaque charge après la première ralentit une Armée</translation>
    </message>
    <message>
        <source>Road cost</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Coût des routes</translation>
    </message>
    <message>
        <source>Movement points to enter a road</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Points de mouvement pour entrer sur une route</translation>
    </message>
    <message>
        <source>City cost</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Coût des villes</translation>
    </message>
    <message>
        <source>Movement points to enter a city</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Points de mouvement pour entrer dans une ville</translation>
    </message>
    <message>
        <source>Muster range</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Rayon de mobilisation</translation>
    </message>
    <message>
        <source>Hexes round its cities in which a side sets up</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Hex autour de ses villes où un camp se met en place</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Turns for which a unit that is out of sight stays marked</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Tours pendant lesquels une unité hors de vue reste marquée</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <extracomment>in-time: cities.least</extracomment>
        <translation>La valeur la plus basse</translation>
    </message>
    <message>
        <source>The highest value</source>
        <extracomment>in-time: cities.most</extracomment>
        <translation>La valeur la plus haute</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>Habituelle</translation>
    </message>
    <message>
        <source>The value of a neutral city, unless the map gives one</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>La valeur d’une ville neutre, sauf si la carte en fixe une</translation>
    </message>
    <message>
        <source>The value of a starting city, unless the map gives one</source>
        <extracomment>in-time: cities.start</extracomment>
        <translation>La valeur d’une ville de départ, sauf si la carte en fixe une</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Région</translation>
    </message>
    <message>
        <source>Hexes within which an enemy makes it shrink</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Rayon, en hex, où un ennemi la fait décliner</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>What it gains or loses in a turn</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Ce qu’elle gagne ou perd par tour</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Vitesse de prise</translation>
    </message>
    <message>
        <source>Value that each piece of an Army takes in a turn</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Valeur que prend par tour chaque pièce d’une Armée</translation>
    </message>
    <message>
        <source>Capture turns</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Tours de prise</translation>
    </message>
    <message>
        <source>The most turns that taking it needs</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Le maximum de tours pour la prendre</translation>
    </message>
    <message>
        <source>Supply turns</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Tours de ravitaillement</translation>
    </message>
    <message>
        <source>Turns of occupation that make it a supply city</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Tours d’occupation qui en font une ville de ravitaillement</translation>
    </message>
    <message>
        <source>Value per point</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Valeur par point</translation>
    </message>
    <message>
        <source>Value owned for each buy point a turn</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Valeur à posséder pour un point d’achat par tour</translation>
    </message>
    <message>
        <source>Command bonus</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Bonus de commandement</translation>
    </message>
    <message>
        <source>More buy points a turn if a headquarters is near</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Points d’achat en plus par tour si un quartier général est proche</translation>
    </message>
    <message>
        <source>First income</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Premier revenu</translation>
    </message>
    <message>
        <source>The first turn in which cities yield buy points</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Le premier tour où les villes rapportent des points d’achat</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Champ de bataille</translation>
    </message>
    <message>
        <source>Cities field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Champ de bataille des villes</translation>
    </message>
    <message>
        <source>Percent of a city&apos;s field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Pourcentage du champ de bataille d’une ville</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Of the field</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Du champ de bataille</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>in-time: battle.rows</extracomment>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Attacker columns</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Colonnes de l’attaquant</translation>
    </message>
    <message>
        <source>Columns in which the attacker deploys</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Colonnes où l’attaquant se déploie</translation>
    </message>
    <message>
        <source>Defender columns</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Colonnes du défenseur</translation>
    </message>
    <message>
        <source>Columns in which the defender deploys</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Colonnes où le défenseur se déploie</translation>
    </message>
    <message>
        <source>Back columns</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Colonnes arrière</translation>
    </message>
    <message>
        <source>Columns at each end that do not count in a tie</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Colonnes, à chaque bout, qui ne comptent pas en cas d’égalité</translation>
    </message>
    <message>
        <source>Hit points of every piece</source>
        <extracomment>in-time: battle.hits</extracomment>
        <translation>Points de vie de chaque pièce</translation>
    </message>
    <message>
        <source>Phases</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Phases in a small battle</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Phases d’une petite bataille</translation>
    </message>
    <message>
        <source>Large phases</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Phases (grande)</translation>
    </message>
    <message>
        <source>Phases in a large battle</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Phases d’une grande bataille</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Pieces, on both sides together, that make a battle large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Total de pièces des deux camps qui fait une grande bataille</translation>
    </message>
    <message>
        <source>Splash</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Éclats</translation>
    </message>
    <message>
        <source>Damage round the hex that artillery hits</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Dégâts autour de l’hex frappé par l’artillerie</translation>
    </message>
    <message>
        <source>Artillery nearest</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>Portée min. d’artillerie</translation>
    </message>
    <message>
        <source>The shortest range of artillery</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>La portée minimale de l’artillerie</translation>
    </message>
    <message>
        <source>Terrain</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>The ground of the strategic map</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Le terrain de la carte stratégique</translation>
    </message>
    <message>
        <source>Movement points to enter it</source>
        <extracomment>in-time: terrain.*.cost</extracomment>
        <translation>Points de mouvement pour y entrer</translation>
    </message>
    <message>
        <source>Percent of its field</source>
        <extracomment>in-time: terrain.*.field</extracomment>
        <translation>Pourcentage de son champ de bataille</translation>
    </message>
    <message>
        <source>The ground of a field</source>
        <extracomment>in-time: field</extracomment>
        <translation>Le terrain d’un champ de bataille</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>in-time: field</extracomment>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Vantage</source>
        <extracomment>in-time: field</extracomment>
        <translation>Surplomb</translation>
    </message>
    <message>
        <source>Movement points to enter it; 0 if it is impassable</source>
        <extracomment>in-time: field.*.cost</extracomment>
        <translation>Points de mouvement pour y entrer&#xa0;; 0 s’il est infranchissable</translation>
    </message>
    <message>
        <source>What it takes off direct damage, down to 1</source>
        <extracomment>in-time: field.*.cover</extracomment>
        <translation>Ce qu’il ôte aux dégâts directs, jusqu’à 1 au minimum</translation>
    </message>
    <message>
        <source>Whether it blocks fire. A vantage sees over low</source>
        <extracomment>in-time: field.*.screen</extracomment>
        <translation>S’il bloque le tir. D’un surplomb, on voit par-dessus un écran bas</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Low</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Bas</translation>
    </message>
    <message>
        <source>High</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>A piece on it fires over low screens</source>
        <extracomment>in-time: field.*.vantage</extracomment>
        <translation>Une pièce qui s’y tient tire par-dessus les écrans bas</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>in-time: units</extracomment>
        <translation>Contenance</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>in-time: units</extracomment>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Sight</source>
        <extracomment>in-time: units</extracomment>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>in-time: units</extracomment>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Slowing</source>
        <extracomment>in-time: units</extracomment>
        <translation>Ralentissement</translation>
    </message>
    <message>
        <source>Piece price</source>
        <extracomment>in-time: units</extracomment>
        <translation>Prix des pièces</translation>
    </message>
    <message>
        <source>Replenishes</source>
        <extracomment>in-time: units</extracomment>
        <translation>Se reconstitue</translation>
    </message>
    <message>
        <source>Looks like</source>
        <extracomment>in-time: units</extracomment>
        <translation>Ressemble à</translation>
    </message>
    <message>
        <source>Bluffs</source>
        <extracomment>in-time: units</extracomment>
        <translation>Bluffe</translation>
    </message>
    <message>
        <source>Command</source>
        <extracomment>in-time: units</extracomment>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Allowed</source>
        <extracomment>in-time: units</extracomment>
        <translation>Autorisé</translation>
    </message>
    <message>
        <source>Buy points, without its pieces</source>
        <extracomment>in-time: units.*.price</extracomment>
        <translation>Points d’achat, sans ses pièces</translation>
    </message>
    <message>
        <source>The most pieces. With none it cannot fight</source>
        <extracomment>in-time: units.*.holds</extracomment>
        <translation>Le maximum de pièces. Sans pièce, elle ne peut combattre</translation>
    </message>
    <message>
        <source>Movement points</source>
        <extracomment>in-time: units.*.move</extracomment>
        <translation>Points de mouvement</translation>
    </message>
    <message>
        <source>Hexes within which it has basic sight</source>
        <extracomment>in-time: units.*.sight</extracomment>
        <translation>Rayon de sa vue sommaire, en hex</translation>
    </message>
    <message>
        <source>Hexes within which it has detailed sight</source>
        <extracomment>in-time: units.*.detail</extracomment>
        <translation>Rayon de sa vue détaillée, en hex</translation>
    </message>
    <message>
        <source>Movement points lost for each further load of pieces</source>
        <extracomment>in-time: units.*.slowing</extracomment>
        <translation>Points de mouvement perdus par charge de pièces supplémentaire</translation>
    </message>
    <message>
        <source>Percent of their cost that its pieces are bought for</source>
        <extracomment>in-time: units.*.piece_price</extracomment>
        <translation>Pourcentage de leur coût auquel ses pièces s’achètent</translation>
    </message>
    <message>
        <source>It takes cities, and keeps a side with none in play</source>
        <extracomment>in-time: units.*.captures</extracomment>
        <translation>Prend les villes, et maintient en jeu un camp qui n’en a plus</translation>
    </message>
    <message>
        <source>It heals, buys pieces and swaps them</source>
        <extracomment>in-time: units.*.replenishes</extracomment>
        <translation>Se soigne, achète des pièces et en échange</translation>
    </message>
    <message>
        <source>The type that rivals take it for</source>
        <extracomment>in-time: units.*.looks_like</extracomment>
        <translation>Le type pour lequel les rivaux la prennent</translation>
    </message>
    <message>
        <source>It shows a false roster until its first battle</source>
        <extracomment>in-time: units.*.bluffs</extracomment>
        <translation>Montre un faux effectif jusqu’à sa première bataille</translation>
    </message>
    <message>
        <source>Hexes within which it helps cities and attacks</source>
        <extracomment>in-time: units.*.command</extracomment>
        <translation>Rayon, en hex, où elle aide les villes et les attaques</translation>
    </message>
    <message>
        <source>It can be bought</source>
        <extracomment>in-time: units.*.allowed</extracomment>
        <translation>Peut être achetée</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>The types of piece</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Les types de pièces</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Vs light three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre légers, trois</translation>
    </message>
    <message>
        <source>Vs light two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre légers, deux</translation>
    </message>
    <message>
        <source>Vs light one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre légers, un</translation>
    </message>
    <message>
        <source>Vs heavy three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre lourds, trois</translation>
    </message>
    <message>
        <source>Vs heavy two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre lourds, deux</translation>
    </message>
    <message>
        <source>Vs heavy one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre lourds, un</translation>
    </message>
    <message>
        <source>Vs fast three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre rapides, trois</translation>
    </message>
    <message>
        <source>Vs fast two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre rapides, deux</translation>
    </message>
    <message>
        <source>Vs fast one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contre rapides, un</translation>
    </message>
    <message>
        <source>Miss from</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Rate dès</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>The era in which it is sold</source>
        <extracomment>in-time: pieces.*.era</extracomment>
        <translation>L’époque où elle est en vente</translation>
    </message>
    <message>
        <source>What it counts as when it is fired on</source>
        <extracomment>in-time: pieces.*.category</extracomment>
        <translation>Sa catégorie quand on lui tire dessus</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Léger</translation>
    </message>
    <message>
        <source>Heavy</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Lourd</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Buy points, and the score for destroying it</source>
        <extracomment>in-time: pieces.*.cost</extracomment>
        <translation>Points d’achat, et score pour sa destruction</translation>
    </message>
    <message>
        <source>Movement points on a field</source>
        <extracomment>in-time: pieces.*.move</extracomment>
        <translation>Points de mouvement sur un champ de bataille</translation>
    </message>
    <message>
        <source>Vs light</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Contre légers</translation>
    </message>
    <message>
        <source>Its ranges against light pieces</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Ses portées contre les pièces légères</translation>
    </message>
    <message>
        <source>Three</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>Trois</translation>
    </message>
    <message>
        <source>The longest range for 3 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>La portée maximale pour 3 dégâts&#xa0;; 0 pour aucune</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>Deux</translation>
    </message>
    <message>
        <source>The longest range for 2 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>La portée maximale pour 2 dégâts&#xa0;; 0 pour aucune</translation>
    </message>
    <message>
        <source>One</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>Un</translation>
    </message>
    <message>
        <source>The longest range for 1 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>La portée maximale pour 1 dégât&#xa0;; 0 pour aucune</translation>
    </message>
    <message>
        <source>Vs heavy</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Contre lourds</translation>
    </message>
    <message>
        <source>Its ranges against heavy pieces</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Ses portées contre les pièces lourdes</translation>
    </message>
    <message>
        <source>Vs fast</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Contre rapides</translation>
    </message>
    <message>
        <source>Its ranges against fast pieces</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Ses portées contre les pièces rapides</translation>
    </message>
    <message>
        <source>The range from which it can miss</source>
        <extracomment>in-time: pieces.*.miss_from</extracomment>
        <translation>La distance à partir de laquelle elle peut rater</translation>
    </message>
    <message>
        <source>The chance that it then misses</source>
        <extracomment>in-time: pieces.*.miss</extracomment>
        <translation>La chance qu’elle rate alors</translation>
    </message>
    <message>
        <source>It splashes, and needs no line of fire</source>
        <extracomment>in-time: pieces.*.artillery</extracomment>
        <translation>Fait des éclats, et se passe de ligne de tir</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Units that stand on the map from the start</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Unités présentes sur la carte dès le départ</translation>
    </message>
    <message>
        <source>Seat</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Place</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <extracomment>in-time: forces.*.seat</extracomment>
        <translation>À qui elle appartient</translation>
    </message>
    <message>
        <source>Its type</source>
        <extracomment>in-time: forces.*.unit</extracomment>
        <translation>Son type</translation>
    </message>
    <message>
        <source>Where it stands, counted from 0</source>
        <extracomment>in-time: forces.*.column</extracomment>
        <translation>Sa position, comptée à partir de 0</translation>
    </message>
    <message>
        <source>What it holds</source>
        <extracomment>in-time: forces.*.pieces</extracomment>
        <translation>Ce qu’elle contient</translation>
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
        <translation>Vous savez mobiliser, marcher, livrer bataille et prendre une ville. Dans une vraie partie, le meilleur score à la limite de tours l’emporte&#xa0;: prenez tôt des villes, et dépensez les points d’achat qu’elles rapportent.</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Mobiliser</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Prendre une ville</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marcher</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Gagner la bataille</translation>
    </message>
    <message>
        <source>Take the fort</source>
        <translation>Prendre le fort</translation>
    </message>
    <message>
        <source>Buy points buy more units. Take this one as it is.</source>
        <translation>Les points d’achat paient de nouvelles unités. Prenez celle-ci telle quelle.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it to muster an army.</source>
        <translation>Le bouton doré propose toujours la prochaine chose à faire. Cliquez dessus pour mobiliser une armée.</translation>
    </message>
    <message>
        <source>You need an Army. Buy the default one.</source>
        <translation>Il vous faut une Armée. Achetez celle par défaut.</translation>
    </message>
    <message>
        <source>Your Army is a band of pieces. Click the gold button to set out.</source>
        <translation>Votre Armée est un groupe de pièces. Cliquez sur le bouton doré pour partir.</translation>
    </message>
    <message>
        <source>You must save up for a new Army.</source>
        <translation>Vous devez économiser pour une nouvelle Armée.</translation>
    </message>
    <message>
        <source>Battles are fought as the turn ends.</source>
        <translation>Les batailles se livrent en fin de tour.</translation>
    </message>
    <message>
        <source>An Army takes a city by staying in it.</source>
        <translation>Une Armée prend une ville en y restant.</translation>
    </message>
    <message>
        <source>A march goes on by itself, turn after turn.</source>
        <translation>Une marche se poursuit seule, tour après tour.</translation>
    </message>
    <message>
        <source>Your Army has used its moves.</source>
        <translation>Votre Armée a épuisé son mouvement.</translation>
    </message>
    <message>
        <source>One of your units is there already.</source>
        <translation>Une de vos unités s’y trouve déjà.</translation>
    </message>
    <message>
        <source>Cities score points. Click this one to move your Army in.</source>
        <translation>Les villes rapportent des points. Cliquez sur celle-ci pour y faire entrer votre Armée.</translation>
    </message>
    <message>
        <source>Click here, beyond the white outline. One click orders a march of several turns.</source>
        <translation>Cliquez ici, au-delà du contour blanc. Un seul clic ordonne une marche de plusieurs tours.</translation>
    </message>
    <message>
        <source>Click here to march on.</source>
        <translation>Cliquez ici pour poursuivre la marche.</translation>
    </message>
    <message>
        <source>An enemy! Point at it to see your chances, and click to attack.</source>
        <translation>Un ennemi&#xa0;! Pointez-le pour voir vos chances, et cliquez pour attaquer.</translation>
    </message>
    <message>
        <source>Click the Red Fort. Take it, and you have won.</source>
        <translation>Cliquez sur Red Fort, le fort rouge. Prenez-le, et vous aurez gagné.</translation>
    </message>
    <message>
        <source>These are your Army’s pieces. Click the gold button to deploy them as shown.</source>
        <translation>Voici les pièces de votre Armée. Cliquez sur le bouton doré pour les déployer ainsi.</translation>
    </message>
    <message>
        <source>The beaten side falls back. Click the gold button to send it off.</source>
        <translation>Le camp battu se replie. Cliquez sur le bouton doré pour le faire partir.</translation>
    </message>
    <message>
        <source>The number on an enemy is the damage that you would do. Click it to fire.</source>
        <translation>Le nombre sur un ennemi indique les dégâts que vous feriez. Cliquez dessus pour tirer.</translation>
    </message>
    <message>
        <source>Or press {key} for the next target, and Enter.</source>
        <translation>Ou appuyez sur {key} pour la cible suivante, puis sur Entrée.</translation>
    </message>
    <message>
        <source>You need not move each piece. Click Attack with all, and they advance and fire.</source>
        <translation>Inutile de déplacer chaque pièce. Cliquez sur Tous à l’attaque&#xa0;: elles avancent et tirent.</translation>
    </message>
    <message>
        <source>Cities score every turn, so race for the free ones. An Army takes one by staying in it.</source>
        <translation>Les villes rapportent à chaque tour&#xa0;: foncez sur celles qui sont libres. Une Armée les prend en y restant.</translation>
    </message>
    <message>
        <source>It must stay there to take the city. Two of your units can join in one attack on it.</source>
        <translation>Elle doit y rester pour prendre la ville. Deux de vos unités peuvent l’attaquer ensemble.</translation>
    </message>
    <message>
        <source>A march never attacks. Point at an enemy for an estimate, and click it to fight.</source>
        <translation>Une marche n’attaque jamais. Pointez un ennemi pour une estimation, et cliquez dessus pour combattre.</translation>
    </message>
    <message>
        <source>New units appear only in supply cities, and a hex holds two.</source>
        <translation>Les nouvelles unités n’apparaissent que dans les villes de ravitaillement, et un hex en contient deux.</translation>
    </message>
    <message>
        <source>You can build, weigh the odds and land on another shore. A real game begins with one city and no units: take the white cities near you first, and then build a transport in a port.</source>
        <translation>Vous savez produire, peser vos chances et débarquer sur une autre rive. Une vraie partie commence avec une ville et aucune unité&#xa0;: prenez d’abord les villes blanches proches, puis construisez un transport dans un port.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Produire</translation>
    </message>
    <message>
        <source>Weigh the odds</source>
        <translation>Peser les chances</translation>
    </message>
    <message>
        <source>Let it explore</source>
        <translation>Laisser explorer</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>Embarquer</translation>
    </message>
    <message>
        <source>Cross the sea</source>
        <translation>Traverser la mer</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Débarquer</translation>
    </message>
    <message>
        <source>Take the city</source>
        <translation>Prendre la ville</translation>
    </message>
    <message>
        <source>Cities build units, and units take cities. Click {type}.</source>
        <translation>Les villes produisent des unités, et les unités prennent des villes. Cliquez sur {type}.</translation>
    </message>
    <message>
        <source>Or choose it with the arrow keys and Enter.</source>
        <translation>Ou choisissez avec les flèches et Entrée.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city needs a job.</source>
        <translation>Le bouton doré propose toujours la prochaine chose à faire. Cliquez dessus&#xa0;: votre ville attend une tâche.</translation>
    </message>
    <message>
        <source>Your {type} is being built.</source>
        <translation>En production&#xa0;: {type}.</translation>
    </message>
    <message>
        <source>Go to your city.</source>
        <translation>Allez à votre ville.</translation>
    </message>
    <message>
        <source>Have your city build: {type}.</source>
        <translation>Faites produire à votre ville&#xa0;: {type}.</translation>
    </message>
    <message>
        <source>{unit} has used its moves.</source>
        <translation>{unit} a épuisé son mouvement.</translation>
    </message>
    <message>
        <source>A journey goes on by itself, turn after turn.</source>
        <translation>Un trajet se poursuit seul, tour après tour.</translation>
    </message>
    <message>
        <source>You are red. Point at the blue raider to see your odds, and click to attack.</source>
        <translation>Vous jouez les rouges. Pointez le pillard bleu pour voir vos chances, et cliquez pour attaquer.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and this ship charts the sea.</source>
        <translation>Inutile de piloter chaque unité. Cliquez sur Explorer, et ce navire cartographie la mer.</translation>
    </message>
    <message>
        <source>Click the enemy’s city to assault it. The last side with a city wins.</source>
        <translation>Cliquez sur la ville ennemie pour lui donner l’assaut. Le dernier camp à avoir une ville gagne.</translation>
    </message>
    <message>
        <source>Troops cross the sea by transport. Click the transport to go aboard.</source>
        <translation>Les troupes traversent la mer en transport. Cliquez sur le transport pour embarquer.</translation>
    </message>
    <message>
        <source>Click here to bring the transport to your shore.</source>
        <translation>Cliquez ici pour amener le transport à votre rive.</translation>
    </message>
    <message>
        <source>Click the shore beside your transport to go there.</source>
        <translation>Cliquez sur la rive à côté de votre transport pour y aller.</translation>
    </message>
    <message>
        <source>Click the sea by the far shore. However far it is, one click is enough.</source>
        <translation>Cliquez sur la mer près de l’autre rive. Quelle que soit la distance, un clic suffit.</translation>
    </message>
    <message>
        <source>Troops sleep on the voyage. Click Unload to wake them.</source>
        <translation>Les troupes dorment pendant la traversée. Cliquez sur Décharger pour les réveiller.</translation>
    </message>
    <message>
        <source>Click the beach to go ashore.</source>
        <translation>Cliquez sur la plage pour débarquer.</translation>
    </message>
    <message>
        <source>A friend is standing where it must go, so click Go to first.</source>
        <translation>Une unité amie occupe la destination&#xa0;: cliquez d’abord sur Aller à.</translation>
    </message>
    <message>
        <source>Begin with infantry: it is quickest, and takes the white cities. Only ports build ships.</source>
        <translation>Commencez par l’infanterie&#xa0;: c’est la plus vite prête, et elle prend les villes blanches. Seuls les ports construisent des navires.</translation>
    </message>
    <message>
        <source>When in doubt, ask the advisor. It shows a move with its odds and its reason.</source>
        <translation>Dans le doute, consultez le conseiller. Il montre un coup, avec ses chances et sa raison.</translation>
    </message>
    <message>
        <source>An aircraft crashes unless it lands in time. Gold dashes show how far it may go.</source>
        <translation>Un avion s’écrase s’il n’atterrit pas à temps. Les tirets dorés montrent jusqu’où il peut aller.</translation>
    </message>
    <message>
        <source>A city’s own militia is weak. Attack the enemy first, or stand a unit in its way.</source>
        <translation>La milice d’une ville est faible. Attaquez l’ennemi en premier, ou barrez-lui la route avec une unité.</translation>
    </message>
    <message>
        <source>No order starts a fight, so a unit stops to ask. Point at an enemy or a city for the odds.</source>
        <translation>Aucun ordre n’engage le combat&#xa0;: l’unité s’arrête pour demander. Pointez un ennemi ou une ville pour voir les chances.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Couper les astuces</translation>
    </message>
    <message>
        <source>Hints for a first game</source>
        <translation>Astuces pour une première partie</translation>
    </message>
    <message>
        <source>Show every hint again</source>
        <translation>Remontrer toutes les astuces</translation>
    </message>
    <message>
        <source>{hint} The key for “{order}” is {key}.</source>
        <translation>{hint} La touche pour «&#xa0;{order}&#xa0;» est {key}.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Hints are off. The Help menu switches them on again.</source>
        <translation>Les astuces sont coupées. Le menu Aide permet de les réactiver.</translation>
    </message>
    <message>
        <source>Hints are on, and each will be shown again.</source>
        <translation>Les astuces sont activées, et chacune sera montrée à nouveau.</translation>
    </message>
    <message>
        <source>Or press {key}.</source>
        <translation>Ou appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Or press Enter.</source>
        <translation>Ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Or press {key}, move the cursor there with the arrow keys, and press Enter.</source>
        <translation>Ou appuyez sur {key}, amenez-y le curseur avec les flèches, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys.</source>
        <translation>Ou allez-y avec Tab et les flèches.</translation>
    </message>
    <message>
        <source>The game lists what you have left undone. It can wait: end the turn.</source>
        <translation>Le jeu liste ce qu’il vous reste à faire. Cela peut attendre&#xa0;: finissez le tour.</translation>
    </message>
    <message>
        <source>Go on to {unit}, which is waiting for orders.</source>
        <translation>Passez à {unit}, qui attend des ordres.</translation>
    </message>
    <message>
        <source>{unit} is waiting for orders. The gold button leads to it.</source>
        <translation>{unit} attend des ordres. Le bouton doré vous y mène.</translation>
    </message>
    <message>
        <source>Click {unit} to select it.</source>
        <translation>Cliquez sur {unit} pour sélectionner cette unité.</translation>
    </message>
    <message>
        <source>{unit} is busy.</source>
        <translation>{unit} a déjà une tâche.</translation>
    </message>
    <message>
        <source>The selected unit has nothing to do this turn. Click {order}.</source>
        <translation>L’unité sélectionnée n’a rien à faire ce tour-ci. Cliquez sur {order}.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button: something else needs you first.</source>
        <translation>{reason} Cliquez sur le bouton doré&#xa0;: autre chose vous attend d’abord.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button to end the turn.</source>
        <translation>{reason} Cliquez sur le bouton doré pour finir le tour.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Passer cette étape</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Step {number} of {count}: {title}</source>
        <translation>Étape {number} sur {count}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>No step is left.</source>
        <translation>Il ne reste aucune étape.</translation>
    </message>
    <message>
        <source>You can build, scout, refuel and take a city. Real cities are better guarded, so attack with five armies at once, and build a Fuel Depot in each that you take.</source>
        <translation>Vous savez produire, explorer, ravitailler et prendre une ville. Les vraies villes sont mieux gardées&#xa0;: attaquez avec cinq armées à la fois, et produisez un Dépôt de carburant dans chaque ville prise.</translation>
    </message>
    <message>
        <source>Build an army</source>
        <translation>Produire une armée</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Faire le plein</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Click {type} in the list.</source>
        <translation>Cliquez sur {type} dans la liste.</translation>
    </message>
    <message>
        <source>Armies take cities. Tick Repeat, to build one after another.</source>
        <translation>Les armées prennent les villes. Cochez Répéter pour les produire l’une après l’autre.</translation>
    </message>
    <message>
        <source>Or reach it with Tab, and press Space.</source>
        <translation>Ou atteignez-le avec Tab, et appuyez sur Espace.</translation>
    </message>
    <message>
        <source>Now click Build.</source>
        <translation>Cliquez maintenant sur Produire.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city is idle.</source>
        <translation>Le bouton doré propose toujours la prochaine chose à faire. Cliquez dessus&#xa0;: votre ville est inactive.</translation>
    </message>
    <message>
        <source>You are white, and must find a city to take. Click the ringed tile to fly your scout there.</source>
        <translation>Vous jouez les blancs, et devez trouver une ville à prendre. Cliquez sur la case cerclée pour y envoyer votre éclaireur.</translation>
    </message>
    <message>
        <source>The scout is on its way to fuel.</source>
        <translation>L’éclaireur va faire le plein.</translation>
    </message>
    <message>
        <source>Every step burns fuel, and an empty unit is stuck. Click Refuel to fill up at your city.</source>
        <translation>Chaque pas consomme du carburant, et une unité à sec est immobilisée. Cliquez sur Faire le plein pour vous ravitailler à votre ville.</translation>
    </message>
    <message>
        <source>That is all for now.</source>
        <translation>C’est tout pour l’instant.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and the scout maps the island.</source>
        <translation>Inutile de piloter chaque unité. Cliquez sur Explorer, et l’éclaireur cartographie l’île.</translation>
    </message>
    <message>
        <source>Your armies have done all that they can.</source>
        <translation>Vos armées ont fait tout ce qu’elles pouvaient.</translation>
    </message>
    <message>
        <source>A city lies to the east. Click there to march.</source>
        <translation>Une ville se trouve à l’est. Cliquez là-bas pour y marcher.</translation>
    </message>
    <message>
        <source>Click the red city to send {unit} against it.</source>
        <translation>Cliquez sur la ville rouge pour envoyer {unit} l’attaquer.</translation>
    </message>
    <message>
        <source>Point at the city for the odds, and click to fire. Kill its guard, and it is yours.</source>
        <translation>Pointez la ville pour voir vos chances, et cliquez pour tirer. Tuez son garde, et elle est à vous.</translation>
    </message>
    <message>
        <source>Or press {key} to aim at it, and press Enter.</source>
        <translation>Ou appuyez sur {key} pour le viser, puis sur Entrée.</translation>
    </message>
    <message>
        <source>Each city has only its own fuel, so make a Fuel Depot its first job.</source>
        <translation>Chaque ville n’a que son propre carburant&#xa0;: commencez par un Dépôt de carburant.</translation>
    </message>
    <message>
        <source>Every new unit fills its tank from this city’s depots, and they do not refill.</source>
        <translation>Chaque nouvelle unité fait le plein aux dépôts de cette ville, qui ne se remplissent pas.</translation>
    </message>
    <message>
        <source>Every step burns one fuel, and an empty unit cannot move. Send it back in time.</source>
        <translation>Chaque pas consomme 1 de carburant, et une unité à sec ne bouge plus. Rappelez-la à temps.</translation>
    </message>
    <message>
        <source>A city collects only the deposits that a scout has found in its range.</source>
        <translation>Une ville n’exploite que les gisements qu’un éclaireur a trouvés à sa portée.</translation>
    </message>
    <message>
        <source>Each level brings better units and more tax. A failure costs only the money.</source>
        <translation>Chaque niveau apporte de meilleures unités et plus d’impôts. Un échec ne coûte que l’argent.</translation>
    </message>
    <message>
        <source>Only guards defend a city, and units inside are lost with it. Train another guard.</source>
        <translation>Seuls les gardes défendent une ville, et les unités à l’intérieur tombent avec elle. Formez un autre garde.</translation>
    </message>
    <message>
        <source>A unit breaks off its order when something needs your decision. Give it a new one.</source>
        <translation>Une unité interrompt son ordre quand une décision vous revient. Donnez-lui-en un nouveau.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer une vraie partie</translation>
    </message>
    <message>
        <source>A gentle one, with hints.</source>
        <translation>Une partie facile, avec des astuces.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Start the tutorial</source>
        <translation>Lancer le tutoriel</translation>
    </message>
    <message>
        <source>You have won the tutorial</source>
        <translation>Vous avez gagné le tutoriel</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Continuer ici</translation>
    </message>
    <message>
        <source>That was the last step</source>
        <translation>C’était la dernière étape</translation>
    </message>
    <message>
        <source>You can design a ship, fly it, take a base and fire. A real enemy has a fleet, and it takes 100 hits to win: take repair bases first, and spend their income on warships.</source>
        <translation>Vous savez concevoir un vaisseau, le piloter, prendre une base et tirer. Un vrai ennemi a une flotte, et il faut 100 coups au but pour gagner&#xa0;: prenez d’abord des bases de réparation, et dépensez leurs revenus en vaisseaux de guerre.</translation>
    </message>
    <message>
        <source>Design a ship</source>
        <translation>Concevoir un vaisseau</translation>
    </message>
    <message>
        <source>Buy it</source>
        <translation>L’acheter</translation>
    </message>
    <message>
        <source>Load an army</source>
        <translation>Charger une armée</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopper</translation>
    </message>
    <message>
        <source>Take a base</source>
        <translation>Prendre une base</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>A ship is made of modules. Click {design} to start from it.</source>
        <translation>Un vaisseau est fait de modules. Cliquez sur {design} pour partir de ce plan.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys, and press Enter.</source>
        <translation>Ou atteignez-le avec Tab et les flèches, et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Add an engine. MAXA, the speed that it can gain in a turn, goes up.</source>
        <translation>Ajoutez un moteur. MAXA, la vitesse qu’il peut gagner en un tour, augmente.</translation>
    </message>
    <message>
        <source>That will do, since nobody fires back today. Click Add class.</source>
        <translation>Cela suffira, puisque personne ne riposte aujourd’hui. Cliquez sur Ajouter la classe.</translation>
    </message>
    <message>
        <source>{reason} Choose End turn in the Turn menu.</source>
        <translation>{reason} Choisissez Fin du tour dans le menu Tour.</translation>
    </message>
    <message>
        <source>In this war you design your own ships. Open the designer.</source>
        <translation>Dans cette guerre, vous concevez vos propres vaisseaux. Ouvrez le bureau d’études.</translation>
    </message>
    <message>
        <source>You must save up for it.</source>
        <translation>Vous devez économiser pour l’acheter.</translation>
    </message>
    <message>
        <source>The Yard sells ships and armies. Click Buy, for one {type}.</source>
        <translation>Le Chantier vend vaisseaux et armées. Cliquez sur Acheter, pour un exemplaire de {type}.</translation>
    </message>
    <message>
        <source>An army is waiting on your star base. Click Load armies to take it aboard.</source>
        <translation>Une armée attend sur votre base stellaire. Cliquez sur Charger armées pour l’embarquer.</translation>
    </message>
    <message>
        <source>Your army is on your star base. Click it to fly back.</source>
        <translation>Votre armée est sur votre base stellaire. Cliquez sur la base pour y retourner.</translation>
    </message>
    <message>
        <source>Thrust stays on, so it gains speed each turn.</source>
        <translation>La poussée reste active&#xa0;: il gagne donc de la vitesse à chaque tour.</translation>
    </message>
    <message>
        <source>Now fire the engines: click Accelerate.</source>
        <translation>Allumez maintenant les moteurs&#xa0;: cliquez sur Accélérer.</translation>
    </message>
    <message>
        <source>Click here to thrust this way. The farther from the ship, the harder.</source>
        <translation>Cliquez ici pour pousser dans cette direction. Plus c’est loin du vaisseau, plus c’est fort.</translation>
    </message>
    <message>
        <source>Or turn the thrust with the arrow keys, and press Enter.</source>
        <translation>Ou orientez la poussée avec les flèches, et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>A square shows where it will come to rest.</source>
        <translation>Un carré montre où il s’arrêtera.</translation>
    </message>
    <message>
        <source>In space nothing slows down by itself. Click Stop to brake.</source>
        <translation>Dans l’espace, rien ne ralentit tout seul. Cliquez sur Stopper pour freiner.</translation>
    </message>
    <message>
        <source>The flight takes some turns. Click Fly on to pass them all.</source>
        <translation>Le vol dure quelques tours. Cliquez sur Poursuivre pour tous les passer.</translation>
    </message>
    <message>
        <source>A base that you hold pays you, and mends your ships.</source>
        <translation>Une base que vous tenez vous rapporte, et répare vos vaisseaux.</translation>
    </message>
    <message>
        <source>Click the repair base. The autopilot will thrust and brake for you.</source>
        <translation>Cliquez sur la base de réparation. Le pilote automatique poussera et freinera pour vous.</translation>
    </message>
    <message>
        <source>You have arrived. Click Unload to land your army on the base.</source>
        <translation>Vous y êtes. Cliquez sur Décharger pour débarquer votre armée sur la base.</translation>
    </message>
    <message>
        <source>The guns fire as the turn ends, and ten hits win.</source>
        <translation>Les armes tirent en fin de tour, et dix coups au but donnent la victoire.</translation>
    </message>
    <message>
        <source>The enemy star base is in range. Click it to fire: each shot scores.</source>
        <translation>La base stellaire ennemie est à portée. Cliquez dessus pour tirer&#xa0;: chaque tir marque.</translation>
    </message>
    <message>
        <source>Click the enemy star base, to fly within range.</source>
        <translation>Cliquez sur la base stellaire ennemie, pour voler jusqu’à portée.</translation>
    </message>
    <message>
        <source>Or press {key}, choose it with the arrow keys, and press Enter.</source>
        <translation>Ou appuyez sur {key}, choisissez avec les flèches, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Repair bases pay for the war. Buy armies, load them, and send a ship to the nearest.</source>
        <translation>Les bases de réparation financent la guerre. Achetez des armées, chargez-les, et envoyez un vaisseau à la plus proche.</translation>
    </message>
    <message>
        <source>A ship keeps its speed until it brakes, and braking takes as long as speeding up did.</source>
        <translation>Un vaisseau garde sa vitesse jusqu’à ce qu’il freine, et freiner prend autant de temps qu’accélérer.</translation>
    </message>
    <message>
        <source>Ships never fire unbidden, and a fire order lasts only one turn.</source>
        <translation>Les vaisseaux ne tirent jamais sans ordre, et un ordre de tir ne dure qu’un tour.</translation>
    </message>
    <message>
        <source>A ship on watch only wakes. Right-click an enemy to see what it is before you fight.</source>
        <translation>Un vaisseau en veille ne fait que vous alerter. Faites un clic droit sur un ennemi pour l’examiner avant de combattre.</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Float this panel, to move it</source>
        <translation>Détacher ce panneau, pour le déplacer</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Fermer ce panneau</translation>
    </message>
    <message>
        <source>Table: {columns}</source>
        <translation>Tableau&#xa0;: {columns}</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Aucune ligne ne correspond au filtre.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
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
        <translation>Battles in Time exige une carte d’hexagones.</translation>
    </message>
    <message>
        <source>A map for Battles in Time neither wraps nor takes shares of terrain.</source>
        <translation>Une carte pour Battles in Time ne boucle pas et n’accepte pas de parts de terrain.</translation>
    </message>
    <message numerus="yes">
        <source>Entering it costs %n movement points.</source>
        <translation>
            <numerusform>Y entrer coûte %n point de mouvement.</numerusform>
            <numerusform>Y entrer coûte %n points de mouvement.</numerusform>
        </translation>
    </message>
    <message>
        <source>No battle is fought on it, and no city is entered from it.</source>
        <translation>On n’y livre aucune bataille, et on n’entre dans aucune ville depuis ce terrain.</translation>
    </message>
    <message>
        <source>A road over it costs {cost}.</source>
        <translation>Une route y coûte {cost}.</translation>
    </message>
    <message>
        <source>{share}% {ground}</source>
        <translation>{ground} {share}&#xa0;%</translation>
    </message>
    <message>
        <source>Its field of battle has {parts}.</source>
        <translation>Son champ de bataille comprend&#xa0;: {parts}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>No road can cross open water.</source>
        <translation>Aucune route ne peut traverser la pleine eau.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Une ville ne peut pas être sur l’eau.</translation>
    </message>
    <message>
        <source>{city} stands on water.</source>
        <translation>{city} est sur l’eau.</translation>
    </message>
    <message>
        <source>Each player needs a city, and the map has only one.</source>
        <translation>Il faut une ville à chaque joueur, et la carte n’en a qu’une.</translation>
    </message>
    <message>
        <source>{city} has only water round it, from which no unit can enter a city.</source>
        <translation>{city} n’est entourée que d’eau, d’où aucune unité ne peut entrer dans une ville.</translation>
    </message>
    <message>
        <source>The game will keep the value of {city} from {least} to {most}.</source>
        <translation>Le jeu maintiendra la valeur de {city} entre {least} et {most}.</translation>
    </message>
    <message>
        <source>Within {points} movement points: two turns for an Army of middling size.</source>
        <translation>À {points} points de mouvement au plus&#xa0;: deux tours pour une Armée de taille moyenne.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>{figure} points to enter: {types}.</source>
        <translation>{figure} points pour y entrer&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Defence {figure:+}: {types}.</source>
        <translation>Défense {figure:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Attack and defence {figure:+}, against each other: {types}.</source>
        <translation>Attaque et défense {figure:+}, entre eux&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Attack into it {figure:+}: {types}.</source>
        <translation>Attaque vers ce terrain {figure:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Turns to build {types} here: {figure}.</source>
        <translation>Tours pour y bâtir {types}&#xa0;: {figure}.</translation>
    </message>
    <message>
        <source>Nothing can enter it, and no road can cross it.</source>
        <translation>Rien ne peut y entrer, et aucune route ne peut le traverser.</translation>
    </message>
    <message>
        <source>Closed to {types}.</source>
        <translation>Interdit à&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Holds no city. A city next to it is a port.</source>
        <translation>N’accueille pas de ville. Une ville voisine est un port.</translation>
    </message>
    <message>
        <source>A road over it is a bridge.</source>
        <translation>Une route y devient un pont.</translation>
    </message>
    <message>
        <source>Holds no city.</source>
        <translation>N’accueille pas de ville.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, hits {hits}, damage {damage}.</source>
        <translation>{type}&#xa0;: vitesse {speed}, PV {hits}, dégâts {damage}.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, range {range}, hits {hits}, damage {damage}.</source>
        <translation>{type}&#xa0;: vitesse {speed}, portée {range}, PV {hits}, dégâts {damage}.</translation>
    </message>
    <message>
        <source>Invasion Force needs a map of hexes.</source>
        <translation>Invasion Force exige une carte d’hexagones.</translation>
    </message>
    <message>
        <source>Industry</source>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>No road can cross the forbidden zone.</source>
        <translation>Aucune route ne peut traverser la zone interdite.</translation>
    </message>
    <message>
        <source>A city needs no road: it joins those beside it.</source>
        <translation>Une ville n’a pas besoin de route&#xa0;: elle relie celles qui la touchent.</translation>
    </message>
    <message>
        <source>A city cannot stand on peaks, swamp, ice or the forbidden zone.</source>
        <translation>Une ville ne peut pas être sur des pics, un marais, de la glace ou la zone interdite.</translation>
    </message>
    <message>
        <source>{city} stands on ground that bears no city: {terrain}.</source>
        <translation>{city} est sur un terrain qui n’admet pas de ville&#xa0;: {terrain}.</translation>
    </message>
    <message>
        <source>Within a march of {turns} turns for {troops}, over the ground and its roads.</source>
        <translation>À {turns} tours de marche au plus pour {troops}, selon le terrain et ses routes.</translation>
    </message>
    <message>
        <source>A map that wraps north-south must wrap east-west too.</source>
        <translation>Une carte qui boucle du nord au sud doit aussi boucler d’est en ouest.</translation>
    </message>
    <message>
        <source>A map that wraps both ways needs an even height: use {less} or {more}, not {height}.</source>
        <translation>Une carte qui boucle dans les deux sens exige une hauteur paire&#xa0;: utilisez {less} ou {more}, et non {height}.</translation>
    </message>
    <message>
        <source>Chance of being hit {change:+}: {types}.</source>
        <translation>Chance d’être touché {change:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Chance of hitting {change:+}: {types}.</source>
        <translation>Chance de toucher {change:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Scan range {change:+}: {types}.</source>
        <translation>Portée de détection {change:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Chance of being seen {change:+}: {types}.</source>
        <translation>Chance d’être vu {change:+}&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Open only to {types}.</source>
        <translation>Accessible seulement à&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Can hold {feature}.</source>
        <translation>Peut accueillir&#xa0;: {feature}.</translation>
    </message>
    <message>
        <source>Takes {points} movement points to leave: {types}.</source>
        <translation>En sortir coûte {points} points de mouvement&#xa0;: {types}.</translation>
    </message>
    <message>
        <source>Takes 1 movement point to leave.</source>
        <translation>En sortir coûte 1 point de mouvement.</translation>
    </message>
    <message>
        <source>{names} and {others} others</source>
        <translation>{names} et {others} autres</translation>
    </message>
    <message>
        <source>The cities that each region owns, and the deposits in their collection range.</source>
        <translation>Les villes de chaque région, et les gisements dans leur rayon de collecte.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} deposits fit round a headquarters.</source>
        <translation>Seuls {fitted} gisements sur {count} tiennent autour d’un quartier général.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n features that lay under cities.</source>
        <translation>
            <numerusform>%n aménagement situé sous une ville a été omis.</numerusform>
            <numerusform>%n aménagements situés sous des villes ont été omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but the map or the city counts allow none.</source>
        <translation>Un joueur seul a besoin d’une ville neutre, mais la carte ou le nombre de villes n’en permet aucune.</translation>
    </message>
    <message>
        <source>Imperium Rex needs a map of squares.</source>
        <translation>Imperium Rex exige une carte de carrés.</translation>
    </message>
    <message>
        <source>The map has {name} on water, at column {column}, row {row}.</source>
        <translation>La carte a {name} sur l’eau, en colonne {column}, ligne {row}.</translation>
    </message>
    <message>
        <source>Nothing can lie under a city.</source>
        <translation>Rien ne peut se trouver sous une ville.</translation>
    </message>
    <message>
        <source>A city cannot stand next to another.</source>
        <translation>Une ville ne peut pas en toucher une autre.</translation>
    </message>
    <message>
        <source>No {feature} can lie on {surface}.</source>
        <translation>Pas de {feature} possible sur cette surface&#xa0;: {surface}.</translation>
    </message>
    <message>
        <source>{city} touches another city; leave a gap.</source>
        <translation>{city} touche une autre ville&#xa0;; laissez un écart.</translation>
    </message>
    <message>
        <source>{city} has a feature under it, which the game will leave out.</source>
        <translation>{city} a un aménagement sous elle, que le jeu omettra.</translation>
    </message>
    <message>
        <source>Region {number} has no city.</source>
        <translation>La région {number} n’a pas de ville.</translation>
    </message>
    <message>
        <source>Region {number} has no headquarters among its cities.</source>
        <translation>La région {number} n’a pas de quartier général parmi ses villes.</translation>
    </message>
    <message>
        <source>Regions {first} and {second} overlap.</source>
        <translation>Les régions {first} et {second} se chevauchent.</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <translation>Villes intérieures</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <translation>Villes côtières</translation>
    </message>
    <message>
        <source>Island cities</source>
        <translation>Villes insulaires</translation>
    </message>
    <message>
        <source>Deposits of each kind</source>
        <translation>Gisements de chaque sorte</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but only {fitted} fit on this map.</source>
        <translation>world.{key} vaut {count}, mais cette carte n’a de place que pour {fitted}.</translation>
    </message>
    <message>
        <source>{things}: only {fitted} of {count} fit on this map.</source>
        <translation>{things}&#xa0;: cette carte n’a de place que pour {fitted} sur {count}.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} cities fit. Ask for fewer cities, more land or a larger map.</source>
        <translation>Il n’y a de place que pour {fitted} villes sur {count}. Demandez moins de villes, plus de terres ou une carte plus grande.</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but may be {most} at most.</source>
        <translation>world.{key} vaut {count}, mais ne peut dépasser {most}.</translation>
    </message>
    <message>
        <source>These rules have no armed type that moves over land.</source>
        <translation>Ces règles n’ont aucun type armé qui se déplace sur terre.</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground).</source>
        <translation>À {turns} tours au plus pour {troops} (vitesse {speed}, freinée par le terrain).</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground), with {ferry} over the ocean (speed {knots}; turns to build and board: {wait}; to land: 1).</source>
        <translation>À {turns} tours au plus pour {troops} (vitesse {speed}, freinée par le terrain), avec {ferry} sur l’océan (vitesse {knots}&#xa0;; tours pour produire et embarquer&#xa0;: {wait}&#xa0;; pour débarquer&#xa0;: 1).</translation>
    </message>
    <message>
        <source>Each player needs a region. Players: {seats}. Regions on the map: {count}.</source>
        <translation>Il faut une région à chaque joueur. Joueurs&#xa0;: {seats}. Régions sur la carte&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but region 1 holds them all.</source>
        <translation>Un joueur seul a besoin d’une ville neutre, mais la région 1 les contient toutes.</translation>
    </message>
    <message>
        <source>The map is cramped: a headquarters is close to another city.</source>
        <translation>La carte est exiguë&#xa0;: un quartier général est proche d’une autre ville.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n headquarters.</source>
        <translation>
            <numerusform>La carte a trop peu de terres libres pour %n quartier général.</numerusform>
            <numerusform>La carte a trop peu de terres libres pour %n quartiers généraux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no cities to count. A game will add its own, as fairly as it can.</source>
        <translation>La carte n’a pas de villes à compter. Une partie ajoutera les siennes, aussi équitablement que possible.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n starts.</source>
        <translation>
            <numerusform>La carte a trop peu de terres libres pour %n départ.</numerusform>
            <numerusform>La carte a trop peu de terres libres pour %n départs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player needs a city. Players: {seats}. Cities on the map: {count}.</source>
        <translation>Il faut une ville à chaque joueur. Joueurs&#xa0;: {seats}. Villes sur la carte&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}, not {value}.</source>
        <translation>{setting} doit aller de {least} à {most}, et non valoir {value}.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Continents</translation>
    </message>
    <message>
        <source>Pangaea</source>
        <translation>Pangée</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Inland sea</source>
        <translation>Mer intérieure</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En miroir</translation>
    </message>
    <message>
        <source>The map&apos;s terrain does not give a known surface for each tile.</source>
        <translation>Le terrain de la carte ne donne pas une surface connue à chaque case.</translation>
    </message>
    <message>
        <source>The map has a city or a feature beyond its edge.</source>
        <translation>La carte a une ville ou un aménagement au-delà de son bord.</translation>
    </message>
    <message>
        <source>The map has two cities on one tile.</source>
        <translation>La carte a deux villes sur une même case.</translation>
    </message>
    <message>
        <source>The map has an unknown feature: {name}.</source>
        <translation>La carte a un aménagement inconnu&#xa0;: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n cities that may be out of reach by land and sea.</source>
        <translation>
            <numerusform>La carte a %n ville peut-être inaccessible par terre et par mer.</numerusform>
            <numerusform>La carte a %n villes peut-être inaccessibles par terre et par mer.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no land for any city.</source>
        <translation>Il n’y a de terre pour aucune ville.</translation>
    </message>
    <message>
        <source>Too few cities: {count} neutral, where the starts need at least {wanted}.</source>
        <translation>Trop peu de villes neutres&#xa0;: {count}, alors que les départs en exigent au moins {wanted}.</translation>
    </message>
    <message>
        <source>Too few cities will fit on so little land.</source>
        <translation>Trop peu de villes tiendront sur si peu de terres.</translation>
    </message>
    <message>
        <source>{city} is a stranded start: no way by land or sea leads to an enemy.</source>
        <translation>{city} est un départ isolé&#xa0;: aucun chemin, par terre ou par mer, ne mène à un ennemi.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody can reach %n cities by land or sea.</source>
        <translation>
            <numerusform>Personne ne peut atteindre %n ville par terre ou par mer.</numerusform>
            <numerusform>Personne ne peut atteindre %n villes par terre ou par mer.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} is a port on a lake: its ships cannot reach the ocean.</source>
        <translation>{city} est un port sur un lac&#xa0;: ses navires ne peuvent pas gagner l’océan.</translation>
    </message>
    <message>
        <source>There are {count} starts for {seats} seats at most; the rest will be neutral.</source>
        <translation>Il y a {count} départs pour {seats} places au plus&#xa0;; les autres seront neutres.</translation>
    </message>
    <message>
        <source>The game will cut the name {city} to {most} characters.</source>
        <translation>Le jeu coupera le nom {city} à {most} caractères.</translation>
    </message>
    <message>
        <source>The city at {column}, {row}</source>
        <translation>La ville en {column}, {row}</translation>
    </message>
    <message>
        <source>Raising the land</source>
        <translation>Soulèvement des terres</translation>
    </message>
    <message>
        <source>Founding the cities</source>
        <translation>Fondation des villes</translation>
    </message>
    <message>
        <source>The size must be from {least} to {most}, not {size}.</source>
        <translation>La taille doit aller de {least} à {most}, et non valoir {size}.</translation>
    </message>
    <message>
        <source>There is no preset called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Aucun préréglage ne s’appelle «&#xa0;{name}&#xa0;». Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>Cities need ground and ships need sea: land must be from {least}% to {most}%, not {land}%.</source>
        <translation>Il faut du sol aux villes et de la mer aux navires&#xa0;: les terres doivent couvrir de {least}&#xa0;% à {most}&#xa0;%, et non {land}&#xa0;%.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>Le nombre de places</translation>
    </message>
    <message>
        <source>The number of cities, with a start and two more for each seat,</source>
        <translation>Le nombre de villes, avec un départ et deux autres par place,</translation>
    </message>
    <message>
        <source>There is no terrain called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>Aucun terrain ne s’appelle «&#xa0;{name}&#xa0;». Choisissez parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The share of {terrain}</source>
        <translation>La part du terrain {terrain}</translation>
    </message>
    <message>
        <source>The terrains&apos; shares must total at most 100%, not {total}%.</source>
        <translation>Les parts des terrains doivent totaliser au plus 100&#xa0;%, et non {total}&#xa0;%.</translation>
    </message>
</context>
</TS>
