<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>campaign</name>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>Capture the {city} by the end of turn {turn}. Nothing else wins.</source>
        <translation>Captura {city} antes de que acabe el turno {turn}. No hay otra forma de ganar.</translation>
    </message>
    <message>
        <source>Have the top score after turn {turn}, or be the last side standing.</source>
        <translation>Ten la mayor puntuación tras el turno {turn}, o sé el último bando en pie.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>490 BC</source>
        <translation>490 a.&#xa0;C.</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Atenas</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persia</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth must choose one commander to meet it. The candidates are being sent back through time to prove themselves. Your trial opens in Attica, where a Persian army has come ashore by the Great Marsh.</source>
        <translation>Una flota de otra estrella está en camino, y la Tierra debe elegir a quien le haga frente. Los candidatos viajan al pasado para demostrar su valía. Tu prueba empieza en el Ática, donde un ejército persa ha desembarcado junto al Gran Pantano.</translation>
    </message>
    <message>
        <source>Two roads lead round the mountain to Marathon. The coast road is open; the hill road passes Kephisia, which is yours for the price of a small Army.</source>
        <translation>Dos caminos rodean la montaña hasta Maratón. El de la costa está despejado; el de las colinas pasa por Kephisia, que será tuya al precio de un pequeño ejército.</translation>
    </message>
    <message>
        <source>Marching, taking cities, and which piece beats which.</source>
        <translation>Marchar, tomar ciudades y qué pieza vence a cuál.</translation>
    </message>
    <message>
        <source>Click a hex to march, or right-click one where you have an Army already. Send two Armies to Marathon and one to Kephisia: a city is yours when an Army has stayed in it. Spend new BP in Athens.</source>
        <translation>Haz clic en un hexágono para marchar, o clic derecho si ya tienes allí un ejército. Envía dos ejércitos a Maratón y uno a Kephisia: una ciudad es tuya cuando un ejército ha permanecido en ella. Gasta los nuevos BP en Atenas.</translation>
    </message>
    <message>
        <source>Each turn you score the value of your cities and the cost of the pieces that you destroy. Hold both towns and you will pull ahead.</source>
        <translation>Cada turno sumas el valor de tus ciudades y el costo de las piezas que destruyes. Conserva ambas villas y tomarás ventaja.</translation>
    </message>
    <message>
        <source>Spearmen beat Horsemen, Horsemen beat Archers, and Archers beat Spearmen. Two Armies in one hex fight as one.</source>
        <translation>Los lanceros vencen a los jinetes; los jinetes, a los arqueros; y los arqueros, a los lanceros. Dos ejércitos en un hexágono luchan como uno.</translation>
    </message>
    <message>
        <source>Press Enter for ready-made Armies, or [[B]] to build your own; Enter again starts the battle. Army 1 is the guard of Athens: press [[S]] to keep it there.</source>
        <translation>Pulsa Intro para usar ejércitos ya formados, o [[B]] para crear los tuyos; otro Intro inicia la batalla. El Ejército 1 es la guardia de Atenas: pulsa [[S]] para dejarlo allí.</translation>
    </message>
    <message>
        <source>Point at an enemy for the odds before you attack. On the field, click a marked enemy to close and fire. [[A]] attacks with every piece, and [[O]] lets the computer fight it all.</source>
        <translation>Señala a un enemigo para ver las probabilidades antes de atacar. En el campo, haz clic en un enemigo marcado para acercarte y disparar. [[A]] ataca con todas las piezas y [[O]] deja todo el combate a la IA.</translation>
    </message>
    <message>
        <source>The Persians take to their ships, and a runner sets off for Athens. Far in the future, the examiners move your name up their list.</source>
        <translation>Los persas vuelven a sus naves y un corredor parte hacia Atenas. En un futuro lejano, los examinadores suben tu nombre en su lista.</translation>
    </message>
    <message>
        <source>Zama</source>
        <translation>Zama</translation>
    </message>
    <message>
        <source>202 BC</source>
        <translation>202 a.&#xa0;C.</translation>
    </message>
    <message>
        <source>Rome</source>
        <translation>Roma</translation>
    </message>
    <message>
        <source>Carthage</source>
        <translation>Cartago</translation>
    </message>
    <message>
        <source>The examiners have seen you win near home. Now they give you Scipio’s legions, deep in Africa and a long march from your only base. Hannibal is coming over the plain with more men than you have, and with elephants.</source>
        <translation>Los examinadores te han visto ganar cerca de casa. Ahora te dan las legiones de Escipión, en lo profundo de África y a una larga marcha de tu única base. Aníbal viene por la llanura con más hombres que tú, y con elefantes.</translation>
    </message>
    <message>
        <source>Zama is the prize, and lies as open to him as to you. Race him to it, or first make sure of Sicca and Mactaris and fight with a base at your back.</source>
        <translation>Zama es el premio, tan a su alcance como al tuyo. Adelántate a él, o asegura antes Sicca y Mactaris y lucha con una base a tu espalda.</translation>
    </message>
    <message>
        <source>Static defences, and making a captured city a supply city.</source>
        <translation>Defensas estáticas, y convertir una ciudad capturada en ciudad de suministro.</translation>
    </message>
    <message>
        <source>You can buy and heal only in a supply city, which has a white square. Keep any unit in a captured city for 3 more turns and it becomes one.</source>
        <translation>Solo puedes comprar y curar en una ciudad de suministro, marcada con un cuadrado blanco. Mantén cualquier unidad 3 turnos más en una ciudad capturada y pasará a serlo.</translation>
    </message>
    <message>
        <source>An SDU is a static defence. Its pieces cost a quarter less, but it hardly moves and never heals. Buy one to guard a city, and free an Army.</source>
        <translation>Una UDE es una unidad de defensa estática. Sus piezas cuestan un cuarto menos, pero apenas se mueve y nunca se cura. Compra una para guardar una ciudad y libera un ejército.</translation>
    </message>
    <message>
        <source>Elephants crush Horsemen and Spearmen, but must come close. Archers kill them from 2 hexes away.</source>
        <translation>Los elefantes aplastan a jinetes y lanceros, pero deben acercarse. Los arqueros los matan a 2 hexágonos.</translation>
    </message>
    <message>
        <source>Catapults shoot far, and splash all round the hex that they hit. Spread out or dig in against them, and bring some of your own.</source>
        <translation>Las catapultas llegan lejos y dañan todo lo que rodea el hexágono alcanzado. Dispérsate o atrinchérate contra ellas, y trae las tuyas.</translation>
    </message>
    <message>
        <source>A city grows each turn, unless an enemy is within 2 hexes: then it shrinks.</source>
        <translation>Una ciudad crece cada turno, salvo que haya un enemigo a 2 hexágonos o menos: entonces mengua.</translation>
    </message>
    <message>
        <source>The elephants are scattered and Carthage asks for terms. You have learned to feed an army far from home. Next, you will learn what gunpowder does.</source>
        <translation>Los elefantes huyen y Cartago pide la paz. Has aprendido a alimentar un ejército lejos de casa. Ahora aprenderás lo que hace la pólvora.</translation>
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
        <translation>Napoleón</translation>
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
        <translation>Cualquiera puede repetir una victoria, dicen los examinadores, y te entregan el último ejército de Napoleón. Wellington está en Bruselas y Blücher en Namur. Juntos te superan en número; pero en esta historia han reñido, y cada uno lucha por su cuenta.</translation>
    </message>
    <message>
        <source>From the crossroads at Quatre Bras you can strike north to Waterloo or east to Ligny. Whichever foe you leave alone will grow rich.</source>
        <translation>Desde el cruce de Quatre Bras puedes atacar al norte, hacia Waterloo, o al este, hacia Ligny. El enemigo al que dejes en paz se hará rico.</translation>
    </message>
    <message>
        <source>Headquarters, guns, and two foes at once.</source>
        <translation>Cuarteles generales, cañones y dos enemigos a la vez.</translation>
    </message>
    <message>
        <source>Buy a Headquarters and keep it behind your Armies. In battles that you begin within 4 hexes of it, you never miss.</source>
        <translation>Compra un cuartel general y mantenlo tras tus ejércitos. En las batallas que inicies a 4 hexágonos o menos de él, nunca fallas.</translation>
    </message>
    <message>
        <source>It also sees far, and each of your cities in its range yields 2 more BP a turn.</source>
        <translation>También ve lejos, y cada ciudad tuya en su radio da 2 BP más por turno.</translation>
    </message>
    <message>
        <source>Grenadiers beat Hussars, Hussars beat Riflemen, and Riflemen beat Grenadiers. Cannon fire over everything, and splash friend and foe.</source>
        <translation>Los granaderos vencen a los húsares; los húsares, a los fusileros; y los fusileros, a los granaderos. Los cañones disparan por encima de todo, y su metralla daña a amigos y enemigos.</translation>
    </message>
    <message>
        <source>You must outscore both foes. Beat the nearer with your whole army, then turn on whichever leads.</source>
        <translation>Debes superar en puntos a ambos enemigos. Vence al más cercano con todo tu ejército y luego vuélvete contra el que vaya delante.</translation>
    </message>
    <message>
        <source>By nightfall the road to Brussels is open. The examiners put history back as they found it, and strike most of the other names from their list.</source>
        <translation>Al anochecer, el camino de Bruselas está abierto. Los examinadores dejan la historia como la encontraron y tachan casi todos los demás nombres de su lista.</translation>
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
        <translation>Octavo Ejército</translation>
    </message>
    <message>
        <source>Panzer Army</source>
        <translation>Ejército Panzer</translation>
    </message>
    <message>
        <source>The invaders will dig in where they land, so you must learn to break a line. Rommel’s runs from the sea to the cliffs of the Qattara Depression. His tanks wait behind it, and so do the towns that will win him the battle if you sit still.</source>
        <translation>Los invasores se atrincherarán donde aterricen, así que debes aprender a romper una línea. La de Rommel va del mar a los riscos de la depresión de Qattara. Tras ella esperan sus tanques, y también las poblaciones que le darán la batalla si no te mueves.</translation>
    </message>
    <message>
        <source>The line is strongest on the coast road and weakest in the south, far from your supplies. Break it at one place, and make him watch another.</source>
        <translation>La línea es más fuerte en la carretera de la costa y más débil al sur, lejos de tus suministros. Rómpela por un punto y haz que él vigile otro.</translation>
    </message>
    <message>
        <source>Camouflage, armour, and a line to breach.</source>
        <translation>Camuflaje, blindados y una línea que romper.</translation>
    </message>
    <message>
        <source>The line is made of SDUs, which look like Armies. A Recon within 2 hexes shows exactly what each one holds.</source>
        <translation>La línea está formada por UDE, que parecen ejércitos. Unos exploradores a 2 hexágonos o menos muestran qué contiene cada una.</translation>
    </message>
    <message>
        <source>Camouflage shows a false roster until it fights. Press [[L]] to make one Rifle squad look like a dozen Tanks, or Tanks look like nothing much.</source>
        <translation>El camuflaje muestra una plantilla falsa hasta que combate. Pulsa [[L]] para que una escuadra de fusiles parezca una docena de tanques, o que unos tanques parezcan poca cosa.</translation>
    </message>
    <message>
        <source>Tanks beat Armoured cars, Armoured cars beat Anti-tank guns, and Anti-tank guns beat Tanks.</source>
        <translation>Los tanques vencen a los autos blindados; estos, a los cañones antitanque; y estos, a los tanques.</translation>
    </message>
    <message>
        <source>Two of your units can attack a hex together. SDUs never heal, so every hit on the line lasts.</source>
        <translation>Dos unidades tuyas pueden atacar juntas un hexágono. Las UDE nunca se curan, así que cada impacto en la línea perdura.</translation>
    </message>
    <message>
        <source>The line is broken, and the coast road fills with traffic heading west. Three candidates are left, besides you. The examiners would like you to meet.</source>
        <translation>La línea está rota, y la carretera de la costa se llena de tráfico hacia el oeste. Quedan tres candidatos, además de ti. Los examinadores quieren presentártelos.</translation>
    </message>
    <message>
        <source>The Straits</source>
        <translation>Los Estrechos</translation>
    </message>
    <message>
        <source>The 2020s</source>
        <translation>Década de 2020</translation>
    </message>
    <message>
        <source>Jutland</source>
        <translation>Jutlandia</translation>
    </message>
    <message>
        <source>Scania</source>
        <translation>Escania</translation>
    </message>
    <message>
        <source>Pomerania</source>
        <translation>Pomerania</translation>
    </message>
    <message>
        <source>Holstein</source>
        <translation>Holstein</translation>
    </message>
    <message>
        <source>The last trial is a war that never was. Each of the four remaining candidates is given a shore of the Baltic narrows, with the bridges down and the rich islands lying between. Only one of you will command for Earth.</source>
        <translation>La última prueba es una guerra que nunca fue. Cada uno de los cuatro candidatos recibe una orilla de los estrechos del Báltico, con los puentes caídos y las ricas islas en medio. Solo uno tendrá el mando de la Tierra.</translation>
    </message>
    <message>
        <source>Odense is at your door, and Copenhagen is worth the most and wanted by all. But every Army that you send to sea leaves the road from Kiel less guarded.</source>
        <translation>Odense está a tu puerta, y Copenhague es la más valiosa y todos la quieren. Pero cada ejército que envíes al mar deja menos guardada la carretera de Kiel.</translation>
    </message>
    <message>
        <source>Landings from the sea, and four sides.</source>
        <translation>Desembarcos, y cuatro bandos.</translation>
    </message>
    <message>
        <source>Any unit can put to sea, and moves there as on a road. It cannot land until its next turn.</source>
        <translation>Cualquier unidad puede hacerse a la mar, donde se mueve como por carretera. No puede desembarcar hasta su siguiente turno.</translation>
    </message>
    <message>
        <source>Nothing attacks from the water or enters a city from it. Land on an empty hex, then march.</source>
        <translation>Nadie ataca desde el agua ni entra desde ella en una ciudad. Desembarca en un hexágono vacío y luego marcha.</translation>
    </message>
    <message>
        <source>A beaten unit cannot retreat to sea. With no land to fall back on, it is lost: so is theirs.</source>
        <translation>Una unidad vencida no puede retirarse al mar. Sin tierra a la que replegarse, se pierde; las suyas también.</translation>
    </message>
    <message>
        <source>Gunships beat Battle tanks, Battle tanks beat Missile teams, and Missile teams beat Gunships.</source>
        <translation>Los artilleros aéreos vencen a los carros de combate; estos, a los equipos de misiles; y estos, a los artilleros aéreos.</translation>
    </message>
    <message>
        <source>The other three salute, and the command is yours. There is no time for a ceremony: something has just come down in Australia.</source>
        <translation>Los otros tres saludan, y el mando es tuyo. No hay tiempo para ceremonias: algo acaba de descender en Australia.</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Último bastión</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Mañana</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>La Tierra</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>El Enjambre</translation>
    </message>
    <message>
        <source>This is no trial. The first ship stands in the red centre of Australia, building the beacon that will call down the rest. The examiners have opened every door in time, and all the armies that you ever led are marching through.</source>
        <translation>Esto no es una prueba. La primera nave se alza en el centro rojo de Australia y construye la baliza que llamará a las demás. Los examinadores han abierto todas las puertas del tiempo, y por ellas marchan todos los ejércitos que has mandado.</translation>
    </message>
    <message>
        <source>Three roads lead to the Landing Site. Strike at once, against their whole first wave; or take the outback towns, outbuild them, and race the clock.</source>
        <translation>Tres carreteras llevan a la zona de aterrizaje (Landing Site). Ataca ya, contra toda su primera oleada; o toma los pueblos del interior, produce más que ellos y corre contra el reloj.</translation>
    </message>
    <message>
        <source>Pieces of all four eras, against the aliens’ own.</source>
        <translation>Piezas de las cuatro eras, contra las de los alienígenas.</translation>
    </message>
    <message>
        <source>Score counts for nothing here. Armies with 15 pieces between them take the Landing Site at once; 8 pieces need two turns, and fewer need three.</source>
        <translation>Aquí la puntuación no cuenta. Ejércitos que sumen 15 piezas toman la zona de aterrizaje al instante; 8 piezas necesitan dos turnos, y menos, tres.</translation>
    </message>
    <message>
        <source>Striders are heavy, Skimmers fast and Phase lancers light. Send Gunships, Missile teams and Battle tanks against them, in that order.</source>
        <translation>Los zancudos son pesados; los deslizadores, rápidos; y los lanceros de fase, ligeros. Envía contra ellos artilleros aéreos, equipos de misiles y carros de combate, respectivamente.</translation>
    </message>
    <message>
        <source>Old pieces are cheap, and take as many hits as new ones. Anti-tank guns stop a Monolith, and massed artillery breaks a picket.</source>
        <translation>Las piezas antiguas son baratas y aguantan tanto como las nuevas. Los cañones antitanque frenan a un monolito, y la artillería en masa rompe una avanzada.</translation>
    </message>
    <message>
        <source>Make a supply city near the front, and bring a Headquarters to the assault.</source>
        <translation>Crea una ciudad de suministro cerca del frente y lleva un cuartel general al asalto.</translation>
    </message>
    <message>
        <source>The beacon goes dark, and the ship with it.</source>
        <translation>La baliza se apaga, y la nave con ella.</translation>
    </message>
    <message>
        <source>For nine days the fleet hangs beyond the Moon, listening for a signal that does not come. On the tenth it turns away. It had studied every weapon on Earth, but never thought to meet them all at once, under someone who had learned each in its own day.</source>
        <translation>Durante nueve días la flota aguarda tras la Luna, atenta a una señal que no llega. Al décimo da media vuelta. Había estudiado todas las armas de la Tierra, pero nunca pensó hallarlas juntas, al mando de alguien que aprendió cada una en su época.</translation>
    </message>
    <message>
        <source>One by one the doors in time are closed. The spearmen go home to their olive harvest, the grenadiers to their bivouacs, and the tank crews to their desert. None of them will be believed.</source>
        <translation>Una a una se cierran las puertas del tiempo. Los lanceros vuelven a sus olivares, los granaderos a sus vivacs y los tanquistas a su desierto. Nadie les creerá.</translation>
    </message>
    <message>
        <source>The examiners had set out to find the greatest commander of all time. They write down your name, and close the book.</source>
        <translation>Los examinadores buscaban al mayor comandante de todos los tiempos. Anotan tu nombre y cierran el libro.</translation>
    </message>
    <message>
        <source>Six battles, from Marathon to an alien landing. Each win opens the next.</source>
        <translation>Seis batallas, de Maratón a una invasión alienígena. Cada victoria abre la siguiente.</translation>
    </message>
    <message>
        <source>Campa&amp;ign…</source>
        <translation>Ca&amp;mpaña…</translation>
    </message>
    <message>
        <source>The campaign…</source>
        <translation>La campaña…</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>{battle} · {date}</source>
        <translation>{battle} · {date}</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <translation>Tu objetivo: {goal}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Only an unedited battle that is fought in the campaign moves it on.</source>
        <translation>Solo una batalla sin editar y librada en la campaña la hace avanzar.</translation>
    </message>
    <message>
        <source>The win was not recorded. {cause} Once that is put right, open this game again.</source>
        <translation>No se registró la victoria. {cause} Cuando esté resuelto, vuelve a abrir esta partida.</translation>
    </message>
    <message>
        <source>Next: {battle}</source>
        <translation>Siguiente: {battle}</translation>
    </message>
    <message>
        <source>{result}

{news}</source>
        <translation>{result}

{news}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Bandos</translation>
    </message>
    <message>
        <source>New here</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>{side} (you) {points} BP</source>
        <translation>{side} (tú) {points} BP</translation>
    </message>
    <message>
        <source>{side} {points} BP</source>
        <translation>{side} {points} BP</translation>
    </message>
    <message>
        <source>The commander of all time</source>
        <translation>Comandante de todos los tiempos</translation>
    </message>
    <message>
        <source>{score} on {level}</source>
        <translation>{score} en {level}</translation>
    </message>
    <message>
        <source>Close the book</source>
        <translation>Cerrar el libro</translation>
    </message>
    <message>
        <source>The campaign of Battles in Time</source>
        <translation>La campaña de Battles in Time</translation>
    </message>
    <message>
        <source>To battle</source>
        <translation>A la batalla</translation>
    </message>
    <message>
        <source>Single b&amp;attle</source>
        <translation>Batalla &amp;suelta</translation>
    </message>
    <message>
        <source>Any battle, locked or not. Winning it does not move the campaign on.</source>
        <translation>Cualquier batalla, bloqueada o no. Ganarla no hace avanzar la campaña.</translation>
    </message>
    <message>
        <source>&amp;Start over…</source>
        <translation>&amp;Reiniciar…</translation>
    </message>
    <message>
        <source>Forget every win and score.</source>
        <translation>Olvidar todas las victorias y puntuaciones.</translation>
    </message>
    <message>
        <source>The &amp;ending</source>
        <translation>El &amp;final</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Volver a leerlo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Every win is kept.</source>
        <translation>Se conservan todas las victorias.</translation>
    </message>
    <message>
        <source>The trial of the ages</source>
        <translation>La prueba de los siglos</translation>
    </message>
    <message>
        <source>&amp;Foes</source>
        <translation>&amp;Enemigos</translation>
    </message>
    <message>
        <source>{won} of {battles} battles won</source>
        <translation>Batallas ganadas: {won} de {battles}</translation>
    </message>
    <message>
        <source>Your progress cannot be read. Mend the file, or start over. {cause}</source>
        <translation>No se puede leer tu progreso. Repara el archivo o reinicia. {cause}</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Forget every win and score, and begin again from the first battle?</source>
        <translation>¿Olvidar todas las victorias y puntuaciones y volver a la primera batalla?</translation>
    </message>
    <message>
        <source>Won on {level}
Best score {score}</source>
        <translation>Ganada en {level}
Récord: {score}</translation>
    </message>
    <message>
        <source>Your next battle</source>
        <translation>Tu próxima batalla</translation>
    </message>
    <message>
        <source>Locked until you win {battle}</source>
        <translation>Bloqueada hasta ganar {battle}</translation>
    </message>
</context>
<context>
    <name>cities</name>
    <message>
        <source>&amp;Governor</source>
        <translation>&amp;Gobernador</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Cola</translation>
    </message>
    <message>
        <source>Orders for new &amp;units</source>
        <translation>Órdenes para &amp;unidades nuevas</translation>
    </message>
    <message>
        <source>Copy the plans of {city}</source>
        <translation>Copiar los planes de {city}</translation>
    </message>
    <message>
        <source>They replace each city’s own. Types that a city cannot build are left out.</source>
        <translation>Sustituyen a los de cada ciudad. Se omiten los tipos que una ciudad no puede construir.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Cities to copy to</source>
        <translation>Ciudades a las que copiar</translation>
    </message>
    <message>
        <source>New units of {city}: click the place, or use the direction keys and Enter.</source>
        <translation>Unidades nuevas de {city}: haz clic en el lugar, o usa las teclas de dirección e Intro.</translation>
    </message>
    <message>
        <source>New units of {city}: click the unit that they are to escort.</source>
        <translation>Unidades nuevas de {city}: haz clic en la unidad que deben escoltar.</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Punto de reunión</translation>
    </message>
    <message>
        <source>Send each unit that the city builds to a place, or aboard a ship there</source>
        <translation>Enviar cada unidad que construya la ciudad a un lugar, o a bordo de un barco allí</translation>
    </message>
    <message>
        <source>Clear orders for new units</source>
        <translation>Anular órdenes para unidades nuevas</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Selecciona antes una de tus ciudades.</translation>
    </message>
    <message>
        <source>This city gives its new units no orders.</source>
        <translation>Esta ciudad no da órdenes a sus unidades nuevas.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Elige una de tus unidades.</translation>
    </message>
    <message>
        <source>{type}: {order}</source>
        <translation>{type}: {order}</translation>
    </message>
    <message>
        <source>{type}: join {group} and {order}</source>
        <translation>{type}: unirse a {group} y {order}</translation>
    </message>
    <message>
        <source>{types}, and round again</source>
        <translation>{types}, y vuelta a empezar</translation>
    </message>
    <message>
        <source>yet to choose</source>
        <translation>aún por elegir</translation>
    </message>
    <message>
        <source>Governor ({aim}): {choice}.</source>
        <translation>Gobernador ({aim}): {choice}.</translation>
    </message>
    <message>
        <source>Next: {queue}.</source>
        <translation>Después: {queue}.</translation>
    </message>
    <message>
        <source>New units. {orders}.</source>
        <translation>Unidades nuevas. {orders}.</translation>
    </message>
    <message>
        <source>a unit that is lost</source>
        <translation>una unidad perdida</translation>
    </message>
    <message>
        <source>Select one of your cities</source>
        <translation>Selecciona una de tus ciudades</translation>
    </message>
    <message>
        <source>City plans</source>
        <translation>Planes de ciudad</translation>
    </message>
    <message>
        <source>Governor for new cities</source>
        <translation>Gobernador de ciudades nuevas</translation>
    </message>
    <message>
        <source>The governor’s decisions</source>
        <translation>Decisiones del gobernador</translation>
    </message>
    <message>
        <source>Orders for new units</source>
        <translation>Órdenes para unidades nuevas</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Copy to…</source>
        <translation>Copiar a…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Gobernador</translation>
    </message>
    <message>
        <source>Choose a line in the city’s plans that can go there.</source>
        <translation>Elige en los planes de la ciudad una línea que pueda ir ahí.</translation>
    </message>
    <message>
        <source>The city’s queue, its governor, and orders for its new units</source>
        <translation>La cola de la ciudad, su gobernador y las órdenes para sus unidades nuevas</translation>
    </message>
    <message>
        <source>Move up the queue</source>
        <translation>Subir en la cola</translation>
    </message>
    <message>
        <source>Move down the queue</source>
        <translation>Bajar en la cola</translation>
    </message>
    <message>
        <source>Remove from the plans</source>
        <translation>Quitar de los planes</translation>
    </message>
    <message>
        <source>{type}: {when}</source>
        <translation>{type}: {when}</translation>
    </message>
    <message>
        <source>Add what is to be built next.</source>
        <translation>Añade lo que se construirá después.</translation>
    </message>
    <message>
        <source>They ask for orders.</source>
        <translation>Piden órdenes.</translation>
    </message>
    <message>
        <source>New cities get</source>
        <translation>Ciudades nuevas</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>New units</source>
        <translation>Unidades nuevas</translation>
    </message>
    <message>
        <source>Turn {turn}: {choice}</source>
        <translation>Turno {turn}: {choice}</translation>
    </message>
    <message>
        <source>Also join a group</source>
        <translation>Unirse además a un grupo</translation>
    </message>
    <message>
        <source>For one type</source>
        <translation>Para un tipo</translation>
    </message>
    <message numerus="yes">
        <source>Copied to %n cities.</source>
        <translation>
            <numerusform>Copiado a %n ciudad.</numerusform>
            <numerusform>Copiado a %n ciudades.</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Latest choice</source>
        <translation>Última decisión</translation>
    </message>
    <message>
        <source>Governors</source>
        <translation>Gobernadores</translation>
    </message>
    <message>
        <source>Your cities and their plans will be listed here.</source>
        <translation>Aquí aparecerán tus ciudades y sus planes.</translation>
    </message>
    <message>
        <source>Cities with a governor or a queue: {planned} of {all}</source>
        <translation>Ciudades con gobernador o cola: {planned} de {all}</translation>
    </message>
    <message>
        <source>No governor</source>
        <translation>Sin gobernador</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Expansión</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>You choose what the city builds.</source>
        <translation>Tú eliges qué construye la ciudad.</translation>
    </message>
    <message>
        <source>Builds whatever the war most needs, as a computer player would.</source>
        <translation>Construye lo que más pide la guerra, como haría la IA.</translation>
    </message>
    <message>
        <source>Builds for the safety of this city.</source>
        <translation>Construye para la seguridad de esta ciudad.</translation>
    </message>
    <message>
        <source>Builds what finds and takes new cities.</source>
        <translation>Construye lo que encuentra y toma ciudades nuevas.</translation>
    </message>
    <message>
        <source>Builds ships. In a city with no way to the sea, it is balanced.</source>
        <translation>Construye barcos. En una ciudad sin salida al mar, es equilibrado.</translation>
    </message>
    <message>
        <source>Has first call on money for research, and builds only fuel and guards.</source>
        <translation>Tiene prioridad sobre el dinero para investigar, y solo construye combustible y guardias.</translation>
    </message>
    <message>
        <source>Ask for orders</source>
        <translation>Pedir órdenes</translation>
    </message>
    <message>
        <source>Go to a rally point…</source>
        <translation>Ir a un punto de reunión…</translation>
    </message>
    <message>
        <source>Patrol to…</source>
        <translation>Patrullar hasta…</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Survey round…</source>
        <translation>Vigilar en torno a…</translation>
    </message>
    <message>
        <source>Escort…</source>
        <translation>Escoltar…</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Montar guardia</translation>
    </message>
    <message>
        <source>Defend the city</source>
        <translation>Defender la ciudad</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Atrincherar</translation>
    </message>
    <message>
        <source>Wait for cargo</source>
        <translation>Esperar carga</translation>
    </message>
    <message>
        <source>ask for orders</source>
        <translation>pedir órdenes</translation>
    </message>
    <message>
        <source>go to {object}</source>
        <translation>ir a {object}</translation>
    </message>
    <message>
        <source>patrol to {object}</source>
        <translation>patrullar hasta {object}</translation>
    </message>
    <message>
        <source>explore</source>
        <translation>explorar</translation>
    </message>
    <message>
        <source>survey round {object}</source>
        <translation>vigilar en torno a {object}</translation>
    </message>
    <message>
        <source>escort {object}</source>
        <translation>escoltar a {object}</translation>
    </message>
    <message>
        <source>stand sentry</source>
        <translation>montar guardia</translation>
    </message>
    <message>
        <source>defend the city</source>
        <translation>defender la ciudad</translation>
    </message>
    <message>
        <source>dig in</source>
        <translation>atrincherarse</translation>
    </message>
    <message>
        <source>wait for cargo</source>
        <translation>esperar carga</translation>
    </message>
    <message>
        <source>{subject}, because an enemy is near</source>
        <translation>{subject}, porque hay un enemigo cerca</translation>
    </message>
    <message>
        <source>{subject}, to defend the city</source>
        <translation>{subject}, para defender la ciudad</translation>
    </message>
    <message>
        <source>{subject}, because the city is short of fuel</source>
        <translation>{subject}, porque a la ciudad le falta combustible</translation>
    </message>
    <message>
        <source>{subject}, because you have too few scouts</source>
        <translation>{subject}, porque tienes pocos exploradores</translation>
    </message>
    <message>
        <source>{subject}, as the best value for the front</source>
        <translation>{subject}, por ser lo más rentable para el frente</translation>
    </message>
    <message>
        <source>{subject}, to take and hold more ground</source>
        <translation>{subject}, para tomar y conservar más terreno</translation>
    </message>
    <message>
        <source>{subject}, to carry troops overseas</source>
        <translation>{subject}, para llevar tropas por mar</translation>
    </message>
    <message>
        <source>{subject}, because the fleet has too few</source>
        <translation>{subject}, porque escasea en la flota</translation>
    </message>
    <message>
        <source>{subject}, because the air force has too few</source>
        <translation>{subject}, porque escasea en la aviación</translation>
    </message>
    <message>
        <source>{subject} again, to save retooling</source>
        <translation>{subject} otra vez, para evitar la reconversión</translation>
    </message>
    <message>
        <source>Research in {subject}, as the cheapest level on offer</source>
        <translation>Investigar {subject}, por ser el nivel más barato disponible</translation>
    </message>
    <message>
        <source>Nothing more, to save money and resources</source>
        <translation>Nada más, para ahorrar dinero y recursos</translation>
    </message>
    <message>
        <source>Nothing more is needed now</source>
        <translation>Por ahora no hace falta nada más</translation>
    </message>
    <message>
        <source>{subject}, by your order</source>
        <translation>{subject}, por orden tuya</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos los tipos</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>A computer player is to act: call play() first.</source>
        <translation>Le toca a un jugador de la IA: llama antes a play().</translation>
    </message>
    <message>
        <source>A map leaves no world to generate with a size or a preset.</source>
        <translation>Con un mapa no hay mundo que generar a partir de un tamaño o un preajuste.</translation>
    </message>
    <message>
        <source>The name of the picture must end in .png or .bmp.</source>
        <translation>El nombre de la imagen debe acabar en .png o .bmp.</translation>
    </message>
    <message>
        <source>Saved a map of {width}x{height} tiles as {file}</source>
        <translation>Mapa de {width}x{height} casillas guardado como {file}</translation>
    </message>
    <message>
        <source>rexqt is no longer on your desktop.</source>
        <translation>rexqt ya no está en tu escritorio.</translation>
    </message>
    <message>
        <source>Saved games and maps now open with a double click. Repeat this if rexqt moves.</source>
        <translation>Las partidas guardadas y los mapas ya se abren con doble clic. Repite esto si mueves rexqt.</translation>
    </message>
    <message>
        <source>--patience is a number of minutes, from 0.</source>
        <translation>--patience es un número de minutos, desde 0.</translation>
    </message>
    <message>
        <source>{player}: {code}</source>
        <translation>{player}: {code}</translation>
    </message>
    <message>
        <source>Hosting {game} at turn {turn}. Send each person their own line. Ctrl+C stops.</source>
        <translation>Alojando {game} en el turno {turn}. Envía a cada persona su línea. Ctrl+C detiene.</translation>
    </message>
    <message>
        <source>Only this computer can join. For others, add --listen 0.0.0.0</source>
        <translation>Solo puede unirse este equipo. Para otros, añade --listen 0.0.0.0</translation>
    </message>
    <message>
        <source>a saved game or a map</source>
        <translation>una partida guardada o un mapa</translation>
    </message>
    <message>
        <source>secret until the game is over</source>
        <translation>secreta hasta que acabe la partida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>yes, in the game editor</source>
        <translation>sí, en el editor de partidas</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Le toca a</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Landmasses</source>
        <translation>Masas de tierra</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicios</translation>
    </message>
    <message>
        <source>Saved a map from seed {seed}, with fairness {score:.2f}, as {file}</source>
        <translation>Mapa de la semilla {seed}, con equidad {score:.2f}, guardado como {file}</translation>
    </message>
    <message>
        <source>Saved a new game of {game}, from seed {seed}, as {file}</source>
        <translation>Nueva partida de {game}, de la semilla {seed}, guardada como {file}</translation>
    </message>
    <message>
        <source>It is a letter for {player}, who plays first.</source>
        <translation>Es una carta para {player}, que juega primero.</translation>
    </message>
    <message>
        <source>The log leads to the saved game. Commands: {commands}. State: {state}</source>
        <translation>El registro lleva a la partida guardada. Órdenes: {commands}. Estado: {state}</translation>
    </message>
    <message>
        <source>Until the game is over, only your own side can be shown.</source>
        <translation>Hasta que acabe la partida, solo se puede mostrar tu bando.</translation>
    </message>
    <message>
        <source>Saved a time-lapse as {file}. Frames: {frames}.</source>
        <translation>Animación en cámara rápida guardada como {file}. Fotogramas: {frames}.</translation>
    </message>
    <message>
        <source>{file}: warning: {text}</source>
        <translation>{file}: aviso: {text}</translation>
    </message>
    <message>
        <source>{file}: valid rules for {game}.</source>
        <translation>{file}: reglas válidas para {game}.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construido</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>ms a turn</source>
        <translation>ms por turno</translation>
    </message>
    <message>
        <source>{percent}% interval</source>
        <translation>Intervalo del {percent}%</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún nadie</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>A human cannot play in a simulation. Choose from: {bots}; or use rexqt new.</source>
        <translation>Un humano no puede jugar en una simulación. Elige entre: {bots}; o usa rexqt new.</translation>
    </message>
    <message>
        <source>The {bot} computer player stood in for the people in this game.</source>
        <translation>La IA {bot} sustituyó a las personas de esta partida.</translation>
    </message>
    <message>
        <source>There is no display for a window. See rexqt --help for what needs none.</source>
        <translation>No hay pantalla para una ventana. Consulta en rexqt --help lo que no la necesita.</translation>
    </message>
    <message>
        <source>Qt cannot be loaded, so there can be no window: {reason}.</source>
        <translation>No se puede cargar Qt, así que no puede haber ventana: {reason}.</translation>
    </message>
    <message>
        <source>Qt cannot open a window: {reason}</source>
        <translation>Qt no puede abrir una ventana: {reason}</translation>
    </message>
    <message>
        <source>Name a bot as module:function, such as raider:play, not as &apos;{name}&apos;.</source>
        <translation>Indica un bot como módulo:función, por ejemplo raider:play, no como «{name}».</translation>
    </message>
    <message>
        <source>The bot {name} cannot be imported. {fault}</source>
        <translation>No se puede importar el bot {name}. {fault}</translation>
    </message>
    <message>
        <source>{file} has no function called {function}.</source>
        <translation>{file} no tiene ninguna función llamada {function}.</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. If you trust it, add --bot {name}</source>
        <translation>El bot {name} tiene un puesto en esta partida. Si confías en él, añade --bot {name}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>{game} is not played on a map, so it takes no {option}.</source>
        <translation>{game} no se juega en un mapa, así que no admite {option}.</translation>
    </message>
</context>
<context>
    <name>client</name>
    <message>
        <source>rexqt is an independent work: it follows the rules of their manuals, and holds none of their code, art or text.</source>
        <translation>rexqt es una obra independiente: sigue las reglas de sus manuales y no contiene nada de su código, arte ni texto.</translation>
    </message>
    <message>
        <source>The Earth maps come from NOAA’s ETOPO relief data, which is in the public domain.</source>
        <translation>Los mapas de la Tierra proceden de los datos de relieve ETOPO de la NOAA, de dominio público.</translation>
    </message>
    <message>
        <source>Its windows are drawn by Qt, through PySide6, under the GNU LGPL version 3.</source>
        <translation>Sus ventanas las dibuja Qt, mediante PySide6, bajo la GNU LGPL versión 3.</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>Todos los idiomas salvo el inglés están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>Acerca de rexqt</translation>
    </message>
    <message>
        <source>Free software, under the MIT licence</source>
        <translation>Software libre, con licencia MIT</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>The game was not opened</source>
        <translation>No se abrió la partida</translation>
    </message>
    <message>
        <source>The game was not started</source>
        <translation>No se inició la partida</translation>
    </message>
    <message>
        <source>The bot {name} has a seat in this game. It is a program, so it is run only if you start rexqt with this file and --bot {name}</source>
        <translation>El bot {name} tiene un puesto en esta partida. Es un programa, así que solo se ejecuta si inicias rexqt con este archivo y --bot {name}</translation>
    </message>
    <message>
        <source>Let the computer take its seat</source>
        <translation>Que la IA ocupe su puesto</translation>
    </message>
    <message>
        <source>A bot is missing</source>
        <translation>Falta un bot</translation>
    </message>
    <message>
        <source>A bot has failed, and will only end its rounds</source>
        <translation>Un bot ha fallado y se limitará a terminar sus rondas</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Ocupar un puesto</translation>
    </message>
    <message>
        <source>Only computers play in this game. Whose place will you take?</source>
        <translation>En esta partida solo juega la IA. ¿Qué puesto quieres ocupar?</translation>
    </message>
    <message>
        <source>Play as {player}</source>
        <translation>Jugar como {player}</translation>
    </message>
    <message>
        <source>Accept the offer to resign</source>
        <translation>Aceptar la rendición</translation>
    </message>
    <message>
        <source>{rivals} can see no way left to win. Accept, and the victory is yours now.</source>
        <translation>Ya no hay forma de ganar para {rivals}. Acepta, y la victoria es tuya.</translation>
    </message>
    <message>
        <source>If you play on you will not be asked again, but you can still accept from the Game menu.</source>
        <translation>Si sigues jugando no se te volverá a preguntar, pero aún podrás aceptar desde el menú Partida.</translation>
    </message>
    <message>
        <source>An offer to resign</source>
        <translation>Oferta de rendición</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your rivals are not offering to resign.</source>
        <translation>Tus rivales no ofrecen rendirse.</translation>
    </message>
    <message>
        <source>Unsaved work was found</source>
        <translation>Se encontró trabajo sin guardar</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your unsaved work is backed up, and is offered if the editor stops.</source>
        <translation>Hay copia de tu trabajo sin guardar, y se te ofrecerá si el editor se detiene.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be backed up. {cause}</source>
        <translation>No se puede hacer copia del trabajo sin guardar. {cause}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Planned moves</source>
        <translation>Movimientos previstos</translation>
    </message>
    <message>
        <source>Enemy reach</source>
        <translation>Alcance enemigo</translation>
    </message>
    <message>
        <source>Go by several points. Shift-click on the map does the same</source>
        <translation>Pasar por varios puntos. Mayús+clic en el mapa hace lo mismo</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Puntos de ruta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>Gesture, mark or key</source>
        <translation>Gesto, marca o tecla</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Buscar comandos…</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>Cambiar teclas…</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Turno</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>Ór&amp;denes</translation>
    </message>
    <message>
        <source>&amp;Standing orders</source>
        <translation>Órdenes &amp;permanentes</translation>
    </message>
    <message>
        <source>&amp;Missions</source>
        <translation>&amp;Misiones</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message numerus="yes">
        <source>%n units are in danger</source>
        <translation>
            <numerusform>%n unidad en peligro</numerusform>
            <numerusform>%n unidades en peligro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city alarms</source>
        <translation>
            <numerusform>%n alarma de ciudad</numerusform>
            <numerusform>%n alarmas de ciudad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units have stopped</source>
        <translation>
            <numerusform>%n unidad detenida</numerusform>
            <numerusform>%n unidades detenidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sentries have woken</source>
        <translation>
            <numerusform>%n centinela en alerta</numerusform>
            <numerusform>%n centinelas en alerta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missions need you</source>
        <translation>
            <numerusform>%n misión te necesita</numerusform>
            <numerusform>%n misiones te necesitan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities are idle</source>
        <translation>
            <numerusform>%n ciudad inactiva</numerusform>
            <numerusform>%n ciudades inactivas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>&amp;Ciudad</translation>
    </message>
    <message numerus="yes">
        <source>It stops for fuel %n times</source>
        <translation>
            <numerusform>Para a repostar %n vez</numerusform>
            <numerusform>Para a repostar %n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n paso: llega en el turno {turn}</numerusform>
            <numerusform>%n pasos: llega en el turno {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: once round by turn {turn}</source>
        <translation>
            <numerusform>%n paso: completa una vuelta en el turno {turn}</numerusform>
            <numerusform>%n pasos: completa una vuelta en el turno {turn}</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Patrullar hasta aquí y volver</translation>
    </message>
    <message>
        <source>Keep an area in sight, going to the ground that is longest unseen</source>
        <translation>Mantener una zona a la vista, yendo adonde hace más que no se mira</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Vigilar</translation>
    </message>
    <message>
        <source>Keep beside another unit, and leave it only to refuel</source>
        <translation>Seguir junto a otra unidad y dejarla solo para repostar</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escoltar</translation>
    </message>
    <message>
        <source>Set its order aside until you resume it</source>
        <translation>Dejar su orden en suspenso hasta que la reanudes</translation>
    </message>
    <message>
        <source>Take up the order that was paused or interrupted</source>
        <translation>Retomar la orden pausada o interrumpida</translation>
    </message>
    <message>
        <source>Patrol: click the far end. Shift-click or Shift+Enter adds a point first.</source>
        <translation>Patrulla: haz clic en el otro extremo. Mayús+clic o Mayús+Intro añade antes un punto.</translation>
    </message>
    <message numerus="yes">
        <source>Go here by %n waypoints</source>
        <translation>
            <numerusform>Ir aquí por %n punto de ruta</numerusform>
            <numerusform>Ir aquí por %n puntos de ruta</numerusform>
        </translation>
    </message>
    <message>
        <source>Go here</source>
        <translation>Ir aquí</translation>
    </message>
    <message numerus="yes">
        <source>Patrol round %n points</source>
        <translation>
            <numerusform>Patrullar por %n punto</numerusform>
            <numerusform>Patrullar por %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Survey to a radius of {radius}</source>
        <translation>Vigilar en un radio de {radius}</translation>
    </message>
    <message>
        <source>Survey: click the centre. For another size, shift-click it and click the edge.</source>
        <translation>Vigilar: haz clic en el centro. Para otro tamaño, Mayús+clic en él y clic en el borde.</translation>
    </message>
    <message>
        <source>Choose another of your own units.</source>
        <translation>Elige otra de tus unidades.</translation>
    </message>
    <message>
        <source>Escort {unit}</source>
        <translation>Escoltar a {unit}</translation>
    </message>
    <message>
        <source>Choose the unit to escort.</source>
        <translation>Elige la unidad que escoltar.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>No tiene órdenes.</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} no sabe cómo llegar.</translation>
    </message>
    <message>
        <source>{unit} would have nowhere to go: the points are too close.</source>
        <translation>{unit} no tendría adónde ir: los puntos están demasiado cerca.</translation>
    </message>
    <message>
        <source>{unit} could not do that and get back to fuel.</source>
        <translation>{unit} no podría hacerlo y volver a repostar.</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} no tiene nada más que explorar a su alcance.</translation>
    </message>
    <message>
        <source>{unit} can reach nothing there that is left to survey.</source>
        <translation>{unit} no alcanza allí nada que quede por vigilar.</translation>
    </message>
    <message>
        <source>{unit} has nothing to escort.</source>
        <translation>{unit} no tiene a quién escoltar.</translation>
    </message>
    <message>
        <source>surveying round {place}</source>
        <translation>vigila en torno a {place}</translation>
    </message>
    <message numerus="yes">
        <source>on a patrol of %n points, next {place}</source>
        <translation>
            <numerusform>en patrulla de %n punto; siguiente: {place}</numerusform>
            <numerusform>en patrulla de %n puntos; siguiente: {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>a unit that is gone</source>
        <translation>una unidad que ya no está</translation>
    </message>
    <message>
        <source>escorting {unit}</source>
        <translation>escolta a {unit}</translation>
    </message>
    <message>
        <source>away for repair</source>
        <translation>ha ido a repararse</translation>
    </message>
    <message>
        <source>away to refuel</source>
        <translation>ha ido a repostar</translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>explorando</translation>
    </message>
    <message>
        <source>{duty}; first to refuel at {place}</source>
        <translation>{duty}; antes reposta en {place}</translation>
    </message>
    <message>
        <source>Paused ({former})</source>
        <translation>En pausa ({former})</translation>
    </message>
    <message>
        <source>{now}, then {former}</source>
        <translation>{now}, luego {former}</translation>
    </message>
    <message>
        <source>{now} (set aside: {former})</source>
        <translation>{now} (en suspenso: {former})</translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>va hacia {place}</translation>
    </message>
    <message numerus="yes">
        <source>going to {place} by %n waypoints</source>
        <translation>
            <numerusform>va hacia {place} por %n punto de ruta</numerusform>
            <numerusform>va hacia {place} por %n puntos de ruta</numerusform>
        </translation>
    </message>
    <message>
        <source>No march or mission is under way.</source>
        <translation>No hay marchas ni misiones en curso.</translation>
    </message>
    <message numerus="yes">
        <source>Paused %n orders. [[Ctrl+Shift+R]] resumes all.</source>
        <translation>
            <numerusform>%n orden en pausa. [[Ctrl+Shift+R]] lo reanuda todo.</numerusform>
            <numerusform>%n órdenes en pausa. [[Ctrl+Shift+R]] las reanuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause all orders</source>
        <translation>Pausar todas las órdenes</translation>
    </message>
    <message numerus="yes">
        <source>Resumed %n orders.</source>
        <translation>
            <numerusform>%n orden reanudada.</numerusform>
            <numerusform>%n órdenes reanudadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order is paused.</source>
        <translation>No hay órdenes en pausa.</translation>
    </message>
    <message>
        <source>Resume all orders</source>
        <translation>Reanudar todas las órdenes</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n orders. [[Ctrl+Z]] undoes that.</source>
        <translation>
            <numerusform>%n orden anulada. [[Ctrl+Z]] lo deshace.</numerusform>
            <numerusform>%n órdenes anuladas. [[Ctrl+Z]] lo deshace.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop all orders</source>
        <translation>Anular todas las órdenes</translation>
    </message>
    <message>
        <source>{count} could not. {why}</source>
        <translation>No fue posible con {count}. {why}</translation>
    </message>
    <message>
        <source>Combat ledger</source>
        <translation>Registro de combates</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Your luck so far</source>
        <translation>Tu suerte hasta ahora</translation>
    </message>
    <message>
        <source>Each fight will be listed here, with its odds and its result.</source>
        <translation>Aquí aparecerá cada combate, con sus probabilidades y su resultado.</translation>
    </message>
    <message>
        <source>The ledger of your fights: their odds, their results and your luck</source>
        <translation>El registro de tus combates: probabilidades, resultados y tu suerte</translation>
    </message>
    <message>
        <source>Your attacks: {ours}. Attacks on you: {theirs}. {luck}</source>
        <translation>Tus ataques: {ours}. Ataques contra ti: {theirs}. {luck}</translation>
    </message>
    <message>
        <source>It is too early to speak of luck.</source>
        <translation>Es pronto para hablar de suerte.</translation>
    </message>
    <message>
        <source>Your fights have gone about as the odds said they would.</source>
        <translation>Tus combates han ido más o menos según las probabilidades.</translation>
    </message>
    <message>
        <source>a little lucky</source>
        <translation>algo de suerte</translation>
    </message>
    <message>
        <source>very lucky</source>
        <translation>mucha suerte</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this well in {share}.</source>
        <translation>Has tenido {how}: unos dados justos salen así de bien en {share}.</translation>
    </message>
    <message>
        <source>a little unlucky</source>
        <translation>algo de mala suerte</translation>
    </message>
    <message>
        <source>very unlucky</source>
        <translation>muy mala suerte</translation>
    </message>
    <message>
        <source>You have been {how}: fair dice do this badly in {share}.</source>
        <translation>Has tenido {how}: unos dados justos salen así de mal en {share}.</translation>
    </message>
    <message>
        <source>about one game in {games}</source>
        <translation>cerca de una partida de cada {games}</translation>
    </message>
    <message>
        <source>less than one game in {games}</source>
        <translation>menos de una partida de cada {games}</translation>
    </message>
    <message>
        <source>Stopped, and the turn goes on. The orders stand: [[Ctrl+Shift+O]] pauses them all.</source>
        <translation>Detenido; el turno continúa. Las órdenes siguen en pie: [[Ctrl+Shift+O]] las pausa todas.</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Siguiente unidad</translation>
    </message>
    <message>
        <source>Run standing orders</source>
        <translation>Ejecutar órdenes permanentes</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Ninguna unidad necesita órdenes.</translation>
    </message>
    <message>
        <source>No unit on the march has moves left.</source>
        <translation>A ninguna unidad en marcha le quedan movimientos.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarma</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Woke</source>
        <translation>Despierta</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>Idle city</source>
        <translation>Ciudad inactiva</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactiva</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Nothing needs you. What does will be listed here, most urgent first.</source>
        <translation>Nada requiere tu atención. Lo que surja aparecerá aquí, por orden de urgencia.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Bring back what was dismissed</source>
        <translation>Recuperar lo descartado</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Take the selected lines off the list (Del). Enter goes to one.</source>
        <translation>Quita de la lista las líneas seleccionadas (Supr). Intro lleva a una.</translation>
    </message>
    <message>
        <source>Bring back {count}</source>
        <translation>Recuperar {count}</translation>
    </message>
    <message>
        <source>{unit} has no orders.</source>
        <translation>{unit} no tiene órdenes.</translation>
    </message>
    <message numerus="yes">
        <source>%n units have no orders.</source>
        <translation>
            <numerusform>%n unidad no tiene órdenes.</numerusform>
            <numerusform>%n unidades no tienen órdenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>— Turn {turn} —</source>
        <translation>— Turno {turn} —</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} queda fuera.</translation>
    </message>
    <message>
        <source>{player} has resigned.</source>
        <translation>{player} se ha rendido.</translation>
    </message>
    <message>
        <source>Solid line, dashed line</source>
        <translation>Línea continua, línea a trazos</translation>
    </message>
    <message>
        <source>A planned move: this turn’s part, and the rest</source>
        <translation>Un movimiento previsto: la parte de este turno y el resto</translation>
    </message>
    <message>
        <source>Red hatching</source>
        <translation>Rayado rojo</translation>
    </message>
    <message>
        <source>Known enemies could attack here in their next turn</source>
        <translation>Los enemigos conocidos podrían atacar aquí en su próximo turno</translation>
    </message>
    <message>
        <source>Red dashes, gold dashes</source>
        <translation>Trazos rojos, trazos dorados</translation>
    </message>
    <message>
        <source>How far its fuel goes: one way, and there and back</source>
        <translation>Hasta dónde llega su combustible: solo ida, e ida y vuelta</translation>
    </message>
    <message>
        <source>Planned moves: solid for this turn, dashed for later ones.</source>
        <translation>Movimientos previstos: línea continua este turno, a trazos los siguientes.</translation>
    </message>
    <message>
        <source>Hatching: what enemies seen this turn or last could attack next.</source>
        <translation>Rayado: lo que podrían atacar los enemigos vistos este turno o el anterior.</translation>
    </message>
    <message>
        <source>Red dashes: as far as the selected unit’s fuel goes. Gold: there and back.</source>
        <translation>Trazos rojos: hasta donde llega el combustible de la unidad seleccionada. Dorados: ida y vuelta.</translation>
    </message>
    <message>
        <source>Fuel range</source>
        <translation>Autonomía</translation>
    </message>
    <message>
        <source>R&amp;eports</source>
        <translation>&amp;Informes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Cambiar teclas</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>Tecla habitual</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, and then press its new key.</source>
        <translation>Haz clic en un comando, o pulsa Intro sobre él, y luego pulsa su nueva tecla.</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Restablecer todo</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>¿Volver a las teclas habituales?</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Pulsa la nueva tecla para «{command}».</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Reasignarla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>{key} is kept for the map, the panels or the menus. Press another.</source>
        <translation>{key} se reserva para el mapa, los paneles o los menús. Pulsa otra.</translation>
    </message>
    <message>
        <source>{key} belongs to “{command}”. Press Enter to take it over, or another key.</source>
        <translation>{key} pertenece a «{command}». Pulsa Intro para reasignarla, u otra tecla.</translation>
    </message>
    <message>
        <source>Named groups will be listed here.</source>
        <translation>Aquí aparecerán los grupos con nombre.</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nuevo grupo…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Disolver</translation>
    </message>
    <message>
        <source>{count} {type}</source>
        <translation>{count} {type}</translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>To give one order to many, hold Shift and drag a box round them, or use the Select menu.</source>
        <translation>Para dar una orden a varias, mantén Mayús y arrastra un recuadro sobre ellas, o usa el menú Selección.</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Grupo {number}</translation>
    </message>
    <message>
        <source>That order is for one unit at a time.</source>
        <translation>Esa orden es para una sola unidad.</translation>
    </message>
    <message>
        <source>{failed} of {count} could not:</source>
        <translation>No fue posible con {failed} de {count}:</translation>
    </message>
    <message>
        <source>{unit}: {why}</source>
        <translation>{unit}: {why}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>y {count} más</translation>
    </message>
    <message>
        <source>There is no room for it there, on ground that suits it.</source>
        <translation>Allí no tiene sitio en terreno apto.</translation>
    </message>
    <message>
        <source>It cannot move.</source>
        <translation>No puede moverse.</translation>
    </message>
    <message>
        <source>None of them can:</source>
        <translation>Ninguna puede:</translation>
    </message>
    <message numerus="yes">
        <source>One order for %n units</source>
        <translation>
            <numerusform>Una orden para %n unidad</numerusform>
            <numerusform>Una orden para %n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units, to spread out here</source>
        <translation>
            <numerusform>Enviar %n unidad a desplegarse aquí</numerusform>
            <numerusform>Enviar %n unidades a desplegarse aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>These will stay behind:</source>
        <translation>Estas se quedarán atrás:</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>&amp;By number</source>
        <translation>Por &amp;número</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Mayús y arrastrar</translation>
    </message>
    <message>
        <source>Select the units in a box; with Ctrl, add them</source>
        <translation>Seleccionar las unidades de un recuadro; con Ctrl, añadirlas</translation>
    </message>
    <message>
        <source>Shift-click a unit</source>
        <translation>Mayús+clic en una unidad</translation>
    </message>
    <message>
        <source>Add it to the selection, or take it out</source>
        <translation>Añadirla a la selección o quitarla</translation>
    </message>
    <message>
        <source>Double-click a unit</source>
        <translation>Doble clic en una unidad</translation>
    </message>
    <message>
        <source>Select all of its type that are in view</source>
        <translation>Seleccionar todas las de su tipo a la vista</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation>Ctrl+1 a Ctrl+9</translation>
    </message>
    <message>
        <source>With several selected: make them that group</source>
        <translation>Con varias seleccionadas: formar con ellas ese grupo</translation>
    </message>
    <message>
        <source>All in view</source>
        <translation>Todas a la vista</translation>
    </message>
    <message>
        <source>All of this type</source>
        <translation>Todas de este tipo</translation>
    </message>
    <message>
        <source>All that need orders</source>
        <translation>Todas las que piden órdenes</translation>
    </message>
    <message>
        <source>A box of units</source>
        <translation>Un recuadro de unidades</translation>
    </message>
    <message>
        <source>Units one by one</source>
        <translation>Unidades una a una</translation>
    </message>
    <message>
        <source>Make a group…</source>
        <translation>Crear un grupo…</translation>
    </message>
    <message>
        <source>Group {number} has no units.</source>
        <translation>El grupo {number} no tiene unidades.</translation>
    </message>
    <message>
        <source>Select group {number}</source>
        <translation>Seleccionar grupo {number}</translation>
    </message>
    <message>
        <source>They are now group {number}. {key} selects them.</source>
        <translation>Ahora son el grupo {number}. {key} las selecciona.</translation>
    </message>
    <message>
        <source>No unit of yours that can move is there.</source>
        <translation>Ahí no hay ninguna unidad tuya que pueda moverse.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Selecciona antes una de tus unidades.</translation>
    </message>
    <message>
        <source>All nine groups are in use. Dissolve one, or replace it with Ctrl and its digit.</source>
        <translation>Los nueve grupos están en uso. Disuelve uno, o sustitúyelo con Ctrl y su número.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nuevo grupo</translation>
    </message>
    <message numerus="yes">
        <source>Select %n units</source>
        <translation>
            <numerusform>Seleccionar %n unidad</numerusform>
            <numerusform>Seleccionar %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>One corner of the box</source>
        <translation>Una esquina del recuadro</translation>
    </message>
    <message>
        <source>Name two corners: drag, or use the direction keys and Enter.</source>
        <translation>Indica dos esquinas: arrastra, o usa las teclas de dirección e Intro.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Añadir a la selección</translation>
    </message>
    <message>
        <source>Enter adds the unit under the cursor, or leaves it out. Esc ends.</source>
        <translation>Intro añade o excluye la unidad bajo el cursor. Esc termina.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>columna {column}, fila {row}</translation>
    </message>
    <message>
        <source>Click or Enter adds a waypoint: twice for the last. Or hold Shift for all but the last.</source>
        <translation>Un clic o Intro añade un punto de ruta: dos veces para el último. O mantén Mayús salvo en el último.</translation>
    </message>
    <message>
        <source>Click to add this point</source>
        <translation>Haz clic para añadir este punto</translation>
    </message>
    <message>
        <source>Click again to set off</source>
        <translation>Haz clic otra vez para partir</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrar</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Inspeccionar con el cursor</translation>
    </message>
    <message>
        <source>Back out: to the map, from an order, or deselect</source>
        <translation>Retroceder: al mapa, salir de una orden o deseleccionar</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Move the cursor, and press Enter to select or inspect.</source>
        <translation>Mueve el cursor y pulsa Intro para seleccionar o examinar.</translation>
    </message>
    <message>
        <source>Right-click: {order}</source>
        <translation>Clic derecho: {order}</translation>
    </message>
    <message>
        <source>Choose where they go: use the direction keys and Enter.</source>
        <translation>Elige adónde van: usa las teclas de dirección e Intro.</translation>
    </message>
    <message>
        <source>That is the edge of the world.</source>
        <translation>Ese es el borde del mundo.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>No es tu ronda.</translation>
    </message>
    <message>
        <source>Enter does the same. [[E]] ends the turn at any time.</source>
        <translation>Intro hace lo mismo. [[E]] termina el turno en cualquier momento.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>{player} is moving…</source>
        <translation>Juega {player}…</translation>
    </message>
    <message>
        <source>Left undone</source>
        <translation>Queda pendiente</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>¿Terminar el turno?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Victory for {winner}</source>
        <translation>Victoria de {winner}</translation>
    </message>
    <message>
        <source>&amp;Map Editor</source>
        <translation>Editor de &amp;mapas</translation>
    </message>
    <message>
        <source>Map &amp;Generator</source>
        <translation>&amp;Generador de mapas</translation>
    </message>
    <message>
        <source>&amp;Spec Editor</source>
        <translation>Editor de reg&amp;las</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Quick Game</source>
        <translation>Partida &amp;rápida</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Repetici&amp;ón</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Organizar…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Unirse…</translation>
    </message>
    <message>
        <source>Invite people to play over a network.</source>
        <translation>Invita a otras personas a jugar en red.</translation>
    </message>
    <message>
        <source>Take up an invitation, or go back to one.</source>
        <translation>Acepta una invitación, o vuelve a una.</translation>
    </message>
    <message>
        <source>Choose the players and the rules.</source>
        <translation>Elige los jugadores y las reglas.</translation>
    </message>
    <message>
        <source>&amp;Edit a Saved Game…</source>
        <translation>&amp;Editar partida guardada…</translation>
    </message>
    <message>
        <source>P&amp;references</source>
        <translation>&amp;Preferencias</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Acerca &amp;de</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>Aquí aparecerán las partidas que juegues.</translation>
    </message>
    <message>
        <source>Wargames of the 1990s, made anew</source>
        <translation>Juegos de guerra de los 90, renacidos</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Tus partidas</translation>
    </message>
    <message>
        <source>The editor did not start</source>
        <translation>El editor no se inició</translation>
    </message>
    <message>
        <source>The game cannot be edited</source>
        <translation>La partida no se puede editar</translation>
    </message>
    <message>
        <source>{name}: {game}, turn {turn}</source>
        <translation>{name}: {game}, turno {turn}</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>Elegir un &amp;archivo…</translation>
    </message>
    <message>
        <source>You have no unfinished game.</source>
        <translation>No tienes ninguna partida sin terminar.</translation>
    </message>
    <message>
        <source>Autosave: {players}</source>
        <translation>Autoguardado: {players}</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (editada)</translation>
    </message>
    <message>
        <source>{game} (over)</source>
        <translation>{game} (terminada)</translation>
    </message>
    <message>
        <source>A game was interrupted</source>
        <translation>Se interrumpió una partida</translation>
    </message>
    <message>
        <source>rexqt stopped during turn {turn} of {game}, on {date}. It is kept as of your last command.</source>
        <translation>rexqt se detuvo en el turno {turn} de {game}, el {date}. La partida se conserva hasta tu última orden.</translation>
    </message>
    <message>
        <source>The game as of your last command is in {file}</source>
        <translation>La partida, hasta tu última orden, está en {file}</translation>
    </message>
    <message>
        <source>A crash would now lose this turn. {cause}</source>
        <translation>Un fallo ahora haría perder este turno. {cause}</translation>
    </message>
    <message>
        <source>Sightings, battles and new units will be listed here.</source>
        <translation>Aquí aparecerán avistamientos, batallas y unidades nuevas.</translation>
    </message>
    <message>
        <source>Look at the map</source>
        <translation>Ver el mapa</translation>
    </message>
    <message>
        <source>Maps ({patterns});;All files (*)</source>
        <translation>Mapas ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A generated world</source>
        <translation>Un mundo generado</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>At random from a folder…</source>
        <translation>Al azar de una carpeta…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Abrir un mapa</translation>
    </message>
    <message>
        <source>Choose a folder of maps</source>
        <translation>Elige una carpeta de mapas</translation>
    </message>
    <message>
        <source>At random from {folder}: {file}</source>
        <translation>Al azar de {folder}: {file}</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Cómo se leyó el mapa</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>P&amp;artida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Ver repetición de la partida</translation>
    </message>
    <message>
        <source>Charts…</source>
        <translation>Gráficos…</translation>
    </message>
    <message>
        <source>Watch the next computer</source>
        <translation>Observar a la siguiente IA</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de observar</translation>
    </message>
    <message>
        <source>Back to the launcher</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Mapa entero</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Números de fila y columna</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Normal animation</source>
        <translation>Animación normal</translation>
    </message>
    <message>
        <source>Fast animation</source>
        <translation>Animación rápida</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>Go to a panel first.</source>
        <translation>Ve antes a un panel.</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Cerrar este panel</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Story and first turns</source>
        <translation>Historia y primeros turnos</translation>
    </message>
    <message>
        <source>No recovery file was written. {cause}</source>
        <translation>No se escribió un archivo de recuperación. {cause}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo ha fallado</translation>
    </message>
    <message>
        <source>rexqt met an error of its own. You can go on, but it may misbehave.</source>
        <translation>rexqt ha tenido un error interno. Puedes continuar, pero podría funcionar mal.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To tell its makers, copy this report:</source>
        <translation>No se ha enviado nada. Para avisar a sus autores, copia este informe:</translation>
    </message>
    <message>
        <source>Error report</source>
        <translation>Informe de error</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copiar el informe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Otro mundo</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Build this game, and open it in the game editor, which shows every side.</source>
        <translation>Crear esta partida y abrirla en el editor de partidas, que muestra todos los bandos.</translation>
    </message>
    <message>
        <source>New game of {game}</source>
        <translation>Nueva partida de {game}</translation>
    </message>
    <message>
        <source>Edit first…</source>
        <translation>Editar antes…</translation>
    </message>
    <message>
        <source>At least one of the players must be a person.</source>
        <translation>Al menos un jugador debe ser una persona.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Units: switch off any to play without</source>
        <translation>Unidades: desactiva las que no quieras</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>{help}: {least} to {most}</source>
        <translation>{help}: de {least} a {most}</translation>
    </message>
    <message>
        <source>{type}: in the game</source>
        <translation>{type}: en la partida</translation>
    </message>
    <message>
        <source>{type}: left out</source>
        <translation>{type}: fuera de la partida</translation>
    </message>
    <message>
        <source>This shows every side, so it needs every password.</source>
        <translation>Esto muestra todos los bandos, así que requiere todas las contraseñas.</translation>
    </message>
    <message>
        <source>Leave blank for none</source>
        <translation>En blanco si no quieres</translation>
    </message>
    <message>
        <source>Your &amp;password</source>
        <translation>Tu &amp;contraseña</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>&amp;Repítela</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Las contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>{player}’s password</source>
        <translation>Contraseña de {player}</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Esa no es la contraseña.</translation>
    </message>
    <message>
        <source>My password</source>
        <translation>Mi contraseña</translation>
    </message>
    <message>
        <source>It is asked for before your side is shown, and cannot be recovered.</source>
        <translation>Se pide antes de mostrar tu bando, y no se puede recuperar.</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a button: set a password</comment>
        <translation>Establecer</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>A new language shows at the next start. Translations are model-translated.</source>
        <translatorcomment>Model-translated, like this whole file. No native speaker has reviewed it.</translatorcomment>
        <translation>El nuevo idioma se aplica al reiniciar. Las traducciones las ha hecho un modelo.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Reduce motion: show moves as still pictures</source>
        <translation>Reducir movimiento: mostrar las jugadas como imágenes fijas</translation>
    </message>
    <message>
        <source>Describe what is round the keyboard’s cursor</source>
        <translation>Describir lo que rodea al cursor del teclado</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>{program} could not be started.</source>
        <translation>No se pudo iniciar {program}.</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Recuperar mi puesto</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Que juegue la IA</translation>
    </message>
    <message>
        <source>&amp;Keep to my standing orders</source>
        <translation>&amp;Respetar mis órdenes permanentes</translation>
    </message>
    <message>
        <source>It knows only what you know. You watch from your own seat, and can take it back at any moment. Its moves cannot be undone.</source>
        <translation>Solo sabe lo que tú sabes. La observas desde tu puesto y puedes recuperarlo cuando quieras. Sus jugadas no se pueden deshacer.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Turns, counting this one</source>
        <translation>&amp;Turnos, contando este</translation>
    </message>
    <message>
        <source>Play for me</source>
        <translation>Juega por mí</translation>
    </message>
    <message>
        <source>Let a computer play for me…</source>
        <translation>Que la IA juegue por mí…</translation>
    </message>
    <message>
        <source>A computer plays for {player}</source>
        <translation>La IA juega por {player}</translation>
    </message>
    <message>
        <source>A computer plays for {player} until turn {turn}</source>
        <translation>La IA juega por {player} hasta el turno {turn}</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Al mapa</translation>
    </message>
    <message numerus="yes">
        <source>From turn {first} a computer gave %n commands. {built} The log has the rest.</source>
        <translation>
            <numerusform>Desde el turno {first}, la IA dio %n orden. {built} El resto está en el registro.</numerusform>
            <numerusform>Desde el turno {first}, la IA dio %n órdenes. {built} El resto está en el registro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was built.</source>
        <translation>No se construyó nada.</translation>
    </message>
    <message>
        <source>Built: {types}.</source>
        <translation>Se construyó: {types}.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>You have your seat back</source>
        <translation>Has recuperado tu puesto</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>No computer is playing for you.</source>
        <translation>Ninguna IA juega por ti.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
    <message>
        <source>{name} (damaged)</source>
        <translation>{name} (dañado)</translation>
    </message>
    <message>
        <source>The spec editor makes more sets.</source>
        <translation>Con el editor de reglas puedes crear más conjuntos.</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Partidas guardadas (*{suffix});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>The autosave failed. {cause}</source>
        <translation>Falló el autoguardado. {cause}</translation>
    </message>
    <message>
        <source>The game is recovered, and not yet saved.</source>
        <translation>La partida se ha recuperado y aún no está guardada.</translation>
    </message>
    <message>
        <source>Unsaved play</source>
        <translation>Progreso sin guardar</translation>
    </message>
    <message>
        <source>Save this game before leaving it?</source>
        <translation>¿Guardar esta partida antes de dejarla?</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>Your first turns</source>
        <translation>Tus primeros turnos</translation>
    </message>
    <message>
        <source>Turn {turn}. Everyone else should look away now.</source>
        <translation>Turno {turn}. Que los demás aparten la vista.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Mostrar mi bando</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>Partida sin guardar</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Solo estás observando.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A computer is playing for you. Take your seat back first.</source>
        <translation>La IA juega por ti. Recupera antes tu puesto.</translation>
    </message>
    <message>
        <source>This game cannot be saved from here.</source>
        <translation>Esta partida no se puede guardar desde aquí.</translation>
    </message>
    <message>
        <source>Only the host has the log of this game.</source>
        <translation>Solo el anfitrión tiene el registro de esta partida.</translation>
    </message>
    <message>
        <source>Wait until it is your round, and you have the screen to yourself.</source>
        <translation>Espera a que sea tu ronda y tengas la pantalla solo para ti.</translation>
    </message>
    <message>
        <source>The computers cannot be watched in this game.</source>
        <translation>En esta partida no se puede observar a la IA.</translation>
    </message>
    <message>
        <source>You are not watching the computers.</source>
        <translation>No estás observando a la IA.</translation>
    </message>
    <message>
        <source>No computer can play for you in this game.</source>
        <translation>En esta partida la IA no puede jugar por ti.</translation>
    </message>
    <message>
        <source>You can watch the computers once every person is out of the game.</source>
        <translation>Podrás observar a la IA cuando no quede ninguna persona en la partida.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Quién juega en el puesto {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>My password…</source>
        <translation>Mi contraseña…</translation>
    </message>
    <message>
        <source>The game is not being played on this computer.</source>
        <translation>La partida no se juega en este equipo.</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Termina antes la batalla.</translation>
    </message>
    <message>
        <source>Your password is set.</source>
        <translation>Contraseña establecida.</translation>
    </message>
    <message>
        <source>You have no password.</source>
        <translation>No tienes contraseña.</translation>
    </message>
    <message>
        <source>Learn the game by playing it, in about ten minutes.</source>
        <translation>Aprende jugando, en unos diez minutos.</translation>
    </message>
    <message>
        <source>Next player ([[Ctrl+Shift+W]])</source>
        <translation>Siguiente jugador ([[Ctrl+Shift+W]])</translation>
    </message>
    <message>
        <source>Stop watching ([[Ctrl+.]])</source>
        <translation>Dejar de observar ([[Ctrl+.]])</translation>
    </message>
    <message>
        <source>The computers play on. You see what {player} sees.</source>
        <translation>La IA sigue jugando. Ves lo que ve {player}.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>{game}</source>
        <translation>{game}</translation>
    </message>
    <message>
        <source>{game} (unverified)</source>
        <translation>{game} (sin verificar)</translation>
    </message>
    <message>
        <source>{player}, it is your round</source>
        <translation>{player}, es tu ronda</translation>
    </message>
    <message>
        <source>{player}, you are called to battle</source>
        <translation>{player}, te llaman a la batalla</translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Ver el resto</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Show the map (hide it to explore unspoiled)</source>
        <translation>Mostrar el mapa (ocúltalo para explorar a ciegas)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The map is hidden.</source>
        <translation>El mapa está oculto.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Indicador</translation>
    </message>
    <message>
        <source>&amp;Labels and bookmarks</source>
        <translation>&amp;Etiquetas y marcadores</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Any unit, city, label or bookmark that you know of</source>
        <translation>Cualquier unidad, ciudad, etiqueta o marcador que conozcas</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>Poner o quitar un marcador</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Marcador siguiente</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Marcador anterior</translation>
    </message>
    <message>
        <source>You have no bookmarks. [[Ctrl+Shift+D]] sets one.</source>
        <translation>No tienes marcadores. [[Ctrl+Shift+D]] pone uno.</translation>
    </message>
    <message>
        <source>There is room for {count} labels and bookmarks. Remove one first.</source>
        <translation>Caben {count} etiquetas y marcadores. Quita antes alguno.</translation>
    </message>
    <message>
        <source>Type a few letters of a name, a type or an owner</source>
        <translation>Escribe unas letras de un nombre, un tipo o un dueño</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Your label: {label}</source>
        <translation>Tu etiqueta: {label}</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Label a tile…</source>
        <translation>Etiquetar una casilla…</translation>
    </message>
    <message>
        <source>A note that only you see</source>
        <translation>Una nota que solo ves tú</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Quitar este marcador</translation>
    </message>
    <message>
        <source>Set a bookmark here</source>
        <translation>Poner un marcador aquí</translation>
    </message>
    <message>
        <source>Label this tile</source>
        <translation>Etiquetar esta casilla</translation>
    </message>
    <message>
        <source>Point at the tile, and click or press Enter.</source>
        <translation>Señala la casilla y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Only you see it. Leave it empty to remove it.</source>
        <translation>Solo la ves tú. Déjala vacía para quitarla.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>No hay nada con ese nombre.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Escribe unas letras de un comando</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Computer, at random</source>
        <translation>IA aleatoria</translation>
    </message>
    <message>
        <source>Computer, passive</source>
        <translation>IA pasiva</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>IA: fácil</translation>
    </message>
    <message>
        <source>Computer: normal</source>
        <translation>IA: normal</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>IA: difícil</translation>
    </message>
</context>
<context>
    <name>editors</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About rexqt</source>
        <translation>Acerca de rexqt</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Maps (*{suffix});;All files (*)</source>
        <translation>Mapas (*{suffix});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>No se guardó el mapa</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Guardar el mapa</translation>
    </message>
    <message>
        <source>{file} does not end in {suffix}. For other formats, use File &gt; Export in the map editor.</source>
        <translation>{file} no acaba en {suffix}. Para otros formatos, usa Archivo &gt; Exportar en el editor de mapas.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Yacimientos</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Wrap &amp;east-west</source>
        <translation>Unir &amp;este-oeste</translation>
    </message>
    <message>
        <source>Wrap &amp;north-south</source>
        <translation>Unir &amp;norte-sur</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{key} is {value}, which can be read two ways. Write {small} or {large}.</source>
        <translation>{key} es {value}, que puede leerse de dos maneras. Escribe {small} o {large}.</translation>
    </message>
    <message>
        <source>On macOS, move rexqt.app to Applications instead.</source>
        <translation>En macOS, basta con mover rexqt.app a Aplicaciones.</translation>
    </message>
    <message>
        <source>The registry cannot be changed: {reason}.</source>
        <translation>No se puede modificar el registro: {reason}.</translation>
    </message>
    <message>
        <source>{source}: {cause}</source>
        <translation>{source}: {cause}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>No se puede leer: {reason}.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <translation>Supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Su carpeta no existe.</translation>
    </message>
    <message>
        <source>It cannot be written: {reason}.</source>
        <translation>No se puede escribir: {reason}.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Es un dispositivo o una tubería, no un archivo.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} debe ser una sola línea de texto.</translation>
    </message>
    <message>
        <source>{key} must be {wanted}, not {value}.</source>
        <translation>{key} debe ser {wanted}, no {value}.</translation>
    </message>
    <message>
        <source>It is not valid JSON: {reason}.</source>
        <translation>No es JSON válido: {reason}.</translation>
    </message>
    <message>
        <source>{fault}.</source>
        <translation>{fault}.</translation>
    </message>
    <message>
        <source>{key} is new, so it needs {missing}. Did you mean {nearest}?</source>
        <translation>{key} es nuevo, así que necesita {missing}. ¿Querías decir {nearest}?</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>Falta {key}.</translation>
    </message>
    <message>
        <source>There is no key {key}. Did you mean {nearest}?</source>
        <translation>No existe la clave {key}. ¿Querías decir {nearest}?</translation>
    </message>
    <message>
        <source>There is no key {key}. Choose from: {known}.</source>
        <translation>No existe la clave {key}. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>There is no key {key}.</source>
        <translation>No existe la clave {key}.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>un número entero de {least} a {most}</translation>
    </message>
    <message>
        <source>a whole number from {least} up</source>
        <translation>un número entero a partir de {least}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>uno de {choices}</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>una lista de {count}</translation>
    </message>
    <message>
        <source>a list of at least {count}</source>
        <translation>una lista de al menos {count}</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>text that matches {pattern}</source>
        <translation>un texto que coincida con {pattern}</translation>
    </message>
    <message>
        <source>text of {least} to {most} characters</source>
        <translation>un texto de {least} a {most} caracteres</translation>
    </message>
    <message>
        <source>text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>rexqt map</source>
        <translation>Mapa de rexqt</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Original Imperium Rex map</source>
        <translation>Mapa del Imperium Rex original</translation>
    </message>
    <message>
        <source>PNG, a pixel a tile</source>
        <translation>PNG, un píxel por casilla</translation>
    </message>
    <message>
        <source>BMP, a pixel a tile</source>
        <translation>BMP, un píxel por casilla</translation>
    </message>
    <message>
        <source>Only a picture can be given another size.</source>
        <translation>Solo a una imagen se le puede dar otro tamaño.</translation>
    </message>
    <message>
        <source>cities ({count})</source>
        <translation>ciudades ({count})</translation>
    </message>
    <message>
        <source>starts ({count})</source>
        <translation>inicios ({count})</translation>
    </message>
    <message>
        <source>deposits and ways ({count})</source>
        <translation>yacimientos y vías ({count})</translation>
    </message>
    <message>
        <source>regions ({count})</source>
        <translation>regiones ({count})</translation>
    </message>
    <message>
        <source>the wrap</source>
        <translation>la unión de bordes</translation>
    </message>
    <message>
        <source>the map&apos;s name</source>
        <translation>el nombre del mapa</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>la descripción</translation>
    </message>
    <message>
        <source>the credit</source>
        <translation>los créditos</translation>
    </message>
    <message>
        <source>the look</source>
        <translation>el aspecto</translation>
    </message>
    <message>
        <source>the generator&apos;s settings</source>
        <translation>los ajustes del generador</translation>
    </message>
    <message>
        <source>A {suffix} file holds only terrain, so it leaves out: {lost}.</source>
        <translation>Un archivo {suffix} solo guarda el terreno, así que omite: {lost}.</translation>
    </message>
    <message>
        <source>{file}: warning: {note}</source>
        <translation>{file}: aviso: {note}</translation>
    </message>
    <message>
        <source>Its extension names no format that can be written. Use one of: {known}.</source>
        <translation>Su extensión no es de un formato que se pueda escribir. Usa una de estas: {known}.</translation>
    </message>
    <message>
        <source>A .MAP file has exactly 15,000 bytes, but this has {size}.</source>
        <translation>Un archivo .MAP tiene exactamente 15&#xa0;000 bytes, pero este tiene {size}.</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} has the reserved surface {surface}; a .MAP file uses only 0 to 4. Tiles with a reserved surface: {count}.</source>
        <translation>La casilla de la columna {column}, fila {row} tiene la superficie reservada {surface}; un archivo .MAP solo usa de 0 a 4. Casillas con superficie reservada: {count}.</translation>
    </message>
    <message>
        <source>Only the surfaces were read: the high five bits of its bytes were left out.</source>
        <translation>Solo se leyeron las superficies: se omitieron los cinco bits altos de sus bytes.</translation>
    </message>
    <message>
        <source>A .MAP file holds only maps of Imperium Rex.</source>
        <translation>Un archivo .MAP solo guarda mapas de Imperium Rex.</translation>
    </message>
    <message>
        <source>A .MAP file is always 150x100 tiles, but this map is {width}x{height}. Resize it first.</source>
        <translation>Un archivo .MAP siempre mide 150x100 casillas, pero este mapa mide {width}x{height}. Cambia antes su tamaño.</translation>
    </message>
    <message>
        <source>It is of revision {revision}, and only {first} to {last} can be read.</source>
        <translation>Es de la revisión {revision}, y solo se pueden leer de la {first} a la {last}.</translation>
    </message>
    <message>
        <source>Unexplored hexes became ocean: {count}.</source>
        <translation>Hexágonos sin explorar convertidos en océano: {count}.</translation>
    </message>
    <message>
        <source>Its height is odd, so it wraps only east-west.</source>
        <translation>Su altura es impar, así que solo se une de este a oeste.</translation>
    </message>
    <message>
        <source>It is cut off: it has {size} bytes, and needs at least {needed}.</source>
        <translation>Está truncado: tiene {size} bytes y necesita al menos {needed}.</translation>
    </message>
    <message>
        <source>It is cut off or damaged: {size} bytes cannot be its {count} cities.</source>
        <translation>Está truncado o dañado: {size} bytes no pueden ser sus {count} ciudades.</translation>
    </message>
    <message>
        <source>It is damaged: a city lies off the map, at column {column}, row {row}.</source>
        <translation>Está dañado: hay una ciudad fuera del mapa, en la columna {column}, fila {row}.</translation>
    </message>
    <message>
        <source>Cities on the hex of another were left out: {count}.</source>
        <translation>Ciudades omitidas por estar en el hexágono de otra: {count}.</translation>
    </message>
    <message>
        <source>Cities on ground that bears none were given plains: {count}.</source>
        <translation>Ciudades en terreno no apto a las que se puso llanura: {count}.</translation>
    </message>
    <message>
        <source>Cities with an owner became neutral: {count}.</source>
        <translation>Ciudades con dueño que pasaron a ser neutrales: {count}.</translation>
    </message>
    <message>
        <source>Cities with an impossible industry were given the usual: {count}.</source>
        <translation>Ciudades con industria imposible a las que se dio la habitual: {count}.</translation>
    </message>
    <message>
        <source>Roads in the forbidden zone were left out: {count}.</source>
        <translation>Carreteras omitidas por estar en la zona prohibida: {count}.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {most} million pixels.</source>
        <translation>La imagen supera el límite de {most} millones de píxeles.</translation>
    </message>
    <message>
        <source>The picture is damaged, or is no PNG, BMP, JPEG or GIF.</source>
        <translation>La imagen está dañada, o no es PNG, BMP, JPEG ni GIF.</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: {reason}.</source>
        <translation>La imagen está truncada o dañada: {reason}.</translation>
    </message>
    <message>
        <source>It has many colours, so those that are alike were merged.</source>
        <translation>Tiene muchos colores, así que se fusionaron los parecidos.</translation>
    </message>
    <message>
        <source>It has {width}x{height} pixels, and was shrunk: a map has at most {most} a side.</source>
        <translation>Tiene {width}x{height} píxeles y se redujo: un mapa mide como máximo {most} por lado.</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Coincidencia exacta</translation>
    </message>
    <message>
        <source>Guessed from the name</source>
        <translation>Deducido del nombre</translation>
    </message>
    <message>
        <source>Guessed from the colour</source>
        <translation>Deducido del color</translation>
    </message>
    <message>
        <source>Nothing to go by</source>
        <translation>Sin indicios</translation>
    </message>
    <message>
        <source>Features that cannot lie on water, such as {name}, were left out: {count}.</source>
        <translation>Elementos omitidos por no poder estar en el agua, como {name}: {count}.</translation>
    </message>
    <message>
        <source>Empty tiles became {terrain}: {count}.</source>
        <translation>Casillas vacías convertidas en {terrain}: {count}.</translation>
    </message>
    <message>
        <source>{swatch} as {meaning}</source>
        <translation>{swatch} como {meaning}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>y {count} más</translation>
    </message>
    <message>
        <source>{how}: {what}.</source>
        <translation>{how}: {what}.</translation>
    </message>
    <message>
        <source>It is grey, so it was read as heights: sea up to {sea}, and mountains above {mountains}.</source>
        <translation>Es gris, así que se leyó como alturas: mar hasta {sea} y montañas por encima de {mountains}.</translation>
    </message>
    <message>
        <source>A map has from 1 to {most} tiles a side, not {width}x{height}.</source>
        <translation>Un mapa tiene de 1 a {most} casillas por lado, no {width}x{height}.</translation>
    </message>
    <message>
        <source>Cities and starts on water or next to another were left out: {count}.</source>
        <translation>Ciudades e inicios omitidos por estar en el agua o junto a otro: {count}.</translation>
    </message>
    <message>
        <source>Cities and starts where none can stand were left out: {count}.</source>
        <translation>Ciudades e inicios omitidos por estar donde no pueden: {count}.</translation>
    </message>
    <message>
        <source>It is not as Tiled writes it: {reason}.</source>
        <translation>No está como lo escribe Tiled: {reason}.</translation>
    </message>
    <message>
        <source>It has more than {layers} tile layers, or {cells} million tiles in all.</source>
        <translation>Tiene más de {layers} capas de patrones, o de {cells} millones de casillas en total.</translation>
    </message>
    <message>
        <source>The tiles of the layer {name} are cut off or damaged.</source>
        <translation>Las casillas de la capa {name} están truncadas o dañadas.</translation>
    </message>
    <message>
        <source>The layer {name} does not hold the {width}x{height} tiles that it declares.</source>
        <translation>La capa {name} no contiene las {width}x{height} casillas que declara.</translation>
    </message>
    <message>
        <source>The layer {name} has an unknown encoding: {encoding}.</source>
        <translation>La capa {name} tiene una codificación desconocida: {encoding}.</translation>
    </message>
    <message>
        <source>It is not valid XML: {reason}.</source>
        <translation>No es XML válido: {reason}.</translation>
    </message>
    <message>
        <source>It declares XML entities, which Tiled never does, so it is refused.</source>
        <translation>Declara entidades XML, cosa que Tiled nunca hace, así que se rechaza.</translation>
    </message>
    <message>
        <source>Its XML is too deeply nested, or has too many parts.</source>
        <translation>Su XML está demasiado anidado o tiene demasiadas partes.</translation>
    </message>
    <message>
        <source>Objects that are no city, start or region on the map were left out: {count}.</source>
        <translation>Objetos omitidos por no ser ciudad, inicio ni región del mapa: {count}.</translation>
    </message>
    <message>
        <source>Regions that ran off the map were cut at its edge: {count}.</source>
        <translation>Regiones recortadas por salirse del mapa: {count}.</translation>
    </message>
    <message>
        <source>The {key} of object {number} must be from {least} to {most}.</source>
        <translation>El valor {key} del objeto {number} debe estar entre {least} y {most}.</translation>
    </message>
    <message>
        <source>It has no tiles in any visible tile layer.</source>
        <translation>No tiene casillas en ninguna capa de patrones visible.</translation>
    </message>
    <message>
        <source>It uses more than {most} kinds of tile.</source>
        <translation>Usa más de {most} tipos de casilla.</translation>
    </message>
    <message>
        <source>It names a game that rexqt lacks, {name}, so it was read as a map for {game}.</source>
        <translation>Nombra un juego que rexqt no tiene, {name}, así que se leyó como mapa de {game}.</translation>
    </message>
    <message>
        <source>Its recipe is damaged, and was left out.</source>
        <translation>Su receta está dañada y se omitió.</translation>
    </message>
    <message>
        <source>Tiles that a layer&apos;s offset or size puts off the map were left out: {count}.</source>
        <translation>Casillas omitidas por quedar fuera del mapa según el desplazamiento o tamaño de su capa: {count}.</translation>
    </message>
    <message>
        <source>It is {shape}, and the game&apos;s grid is {grid}: tiles keep their columns and rows, but not all their neighbours.</source>
        <translation>Es {shape}, y la cuadrícula del juego es {grid}: las casillas conservan su columna y fila, pero no todas sus vecinas.</translation>
    </message>
    <message>
        <source>Its hexes have flat tops, so its columns became rows.</source>
        <translation>Sus hexágonos son planos por arriba, así que sus columnas pasaron a ser filas.</translation>
    </message>
    <message>
        <source>Hidden layers and image layers were left out: {count}, such as {name}.</source>
        <translation>Capas ocultas y de imagen omitidas: {count}, como {name}.</translation>
    </message>
    <message>
        <source>Some tiles have no colours to guess from. {cause}</source>
        <translation>Algunas casillas no tienen colores de los que deducir nada. {cause}</translation>
    </message>
    <message>
        <source>The tile {gid} is in none of its tilesets.</source>
        <translation>El patrón {gid} no está en ninguno de sus conjuntos de patrones.</translation>
    </message>
    <message>
        <source>{source} is not the path of a file on this computer, so it is not opened.</source>
        <translation>{source} no es la ruta de un archivo de este equipo, así que no se abre.</translation>
    </message>
    <message>
        <source>format must be a whole number from 1 up, not {value}.</source>
        <translation>format debe ser un número entero a partir de 1, no {value}.</translation>
    </message>
    <message>
        <source>It is from a newer version of rexqt: format {found}, where this one reads {newest}.</source>
        <translation>Es de una versión más reciente de rexqt: formato {found}, y esta lee el {newest}.</translation>
    </message>
    <message>
        <source>a saved game</source>
        <translation>una partida guardada</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>un mapa</translation>
    </message>
    <message>
        <source>a map from the original Imperium Rex</source>
        <translation>un mapa del Imperium Rex original</translation>
    </message>
    <message>
        <source>a map from the original Invasion Force</source>
        <translation>un mapa del Invasion Force original</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>un mapa de Tiled</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>un conjunto de patrones de Tiled</translation>
    </message>
    <message>
        <source>a TOML file</source>
        <translation>un archivo TOML</translation>
    </message>
    <message>
        <source>some other zip archive</source>
        <translation>otro tipo de archivo zip</translation>
    </message>
    <message>
        <source>some other JSON file</source>
        <translation>otro tipo de archivo JSON</translation>
    </message>
    <message>
        <source>some other XML file</source>
        <translation>otro tipo de archivo XML</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>texto plano</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un archivo vacío</translation>
    </message>
    <message>
        <source>a file of another program</source>
        <translation>un archivo de otro programa</translation>
    </message>
    <message>
        <source>This is not {wanted}: it seems to be {found}.</source>
        <translation>Esto no es {wanted}: parece ser {found}.</translation>
    </message>
    <message>
        <source>This game&apos;s maps must wrap.</source>
        <translation>Los mapas de este juego deben tener los bordes unidos.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap east-west alone.</source>
        <translation>Los mapas de este juego no pueden unirse solo de este a oeste.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap north-south alone.</source>
        <translation>Los mapas de este juego no pueden unirse solo de norte a sur.</translation>
    </message>
    <message>
        <source>This game&apos;s maps cannot wrap both ways.</source>
        <translation>Los mapas de este juego no pueden unirse en ambos sentidos.</translation>
    </message>
    <message>
        <source>This game&apos;s maps do not wrap.</source>
        <translation>Los mapas de este juego no tienen los bordes unidos.</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>columna {column}, fila {row}</translation>
    </message>
    <message>
        <source>The name {name} holds a character that cannot be shown.</source>
        <translation>El nombre {name} contiene un carácter que no se puede mostrar.</translation>
    </message>
    <message>
        <source>The city at {place} stands on water.</source>
        <translation>La ciudad de {place} está en el agua.</translation>
    </message>
    <message>
        <source>There are two cities at {place}.</source>
        <translation>Hay dos ciudades en {place}.</translation>
    </message>
    <message>
        <source>The city at {place} is next to the one at {other}; leave a gap.</source>
        <translation>La ciudad de {place} está junto a la de {other}; deja un hueco.</translation>
    </message>
    <message>
        <source>This game&apos;s maps have no regions.</source>
        <translation>Los mapas de este juego no tienen regiones.</translation>
    </message>
    <message>
        <source>The city at {place} has a worth, but this game&apos;s cities have none.</source>
        <translation>La ciudad de {place} tiene un valor, pero las de este juego no lo tienen.</translation>
    </message>
    <message>
        <source>The worth of the city at {place} must be from {least} to {most}.</source>
        <translation>El valor de la ciudad de {place} debe estar entre {least} y {most}.</translation>
    </message>
    <message>
        <source>The city at {place} cannot be given an owner.</source>
        <translation>La ciudad de {place} no puede tener dueño.</translation>
    </message>
    <message>
        <source>The owner of the city at {place} must be from 1 to {most}.</source>
        <translation>El dueño de la ciudad de {place} debe estar entre 1 y {most}.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>No se puede leer la carpeta: {reason}.</translation>
    </message>
    <message>
        <source>The folder holds no map for {game}.</source>
        <translation>La carpeta no contiene mapas de {game}.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled map. Choose from: {known}.</source>
        <translation>{source}: No existe ese archivo ni mapa incluido. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>The key {key} is given twice.</source>
        <translation>La clave {key} aparece dos veces.</translation>
    </message>
    <message>
        <source>grid must be {wanted} for this game, not {found}.</source>
        <translation>grid debe ser {wanted} en este juego, no {found}.</translation>
    </message>
    <message>
        <source>A key of the legend must be one character, not {key}.</source>
        <translation>Una clave de la leyenda debe ser un solo carácter, no {key}.</translation>
    </message>
    <message>
        <source>There is no terrain called {name}. Choose from: {known}.</source>
        <translation>No hay ningún terreno llamado {name}. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>The height is {height}, but the number of terrain rows is {rows}.</source>
        <translation>La altura es {height}, pero el número de filas de terreno es {rows}.</translation>
    </message>
    <message>
        <source>The width is {width}, but the length of terrain row {row} is {found}.</source>
        <translation>La anchura es {width}, pero la longitud de la fila de terreno {row} es {found}.</translation>
    </message>
    <message>
        <source>The letter {letter} at {place} is not in the legend.</source>
        <translation>La letra {letter} de {place} no está en la leyenda.</translation>
    </message>
    <message>
        <source>There is no feature called {name}. Choose from: {known}.</source>
        <translation>No hay ningún elemento llamado {name}. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>There are two features at {place}.</source>
        <translation>Hay dos elementos en {place}.</translation>
    </message>
    <message>
        <source>Region {number} must lie on the map, from left to right and top to bottom.</source>
        <translation>La región {number} debe estar dentro del mapa, de izquierda a derecha y de arriba abajo.</translation>
    </message>
    <message>
        <source>There is no tile at {place}: counting from 0, the last is {last}.</source>
        <translation>No hay casilla en {place}: contando desde 0, la última es {last}.</translation>
    </message>
    <message>
        <source>There is no game called {name}. Choose from: {known}.</source>
        <translation>No hay ningún juego llamado {name}. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>The game {name} has no maps.</source>
        <translation>El juego {name} no tiene mapas.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>No es un archivo de texto.</translation>
    </message>
    <message>
        <source>{source}: There is no such file or bundled set. Choose from: {known}.</source>
        <translation>{source}: No existe ese archivo ni conjunto incluido. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>The set of rules “{name}” is damaged. {cause}</source>
        <translation>El conjunto de reglas «{name}» está dañado. {cause}</translation>
    </message>
    <message>
        <source>The name of a set must be one line of 1 to {most} characters.</source>
        <translation>El nombre de un conjunto debe ser una línea de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>{file} cannot be deleted: {reason}.</source>
        <translation>No se puede eliminar {file}: {reason}.</translation>
    </message>
    <message>
        <source>Its name must end in .toml, .csv or .txt.</source>
        <translation>Su nombre debe acabar en .toml, .csv o .txt.</translation>
    </message>
    <message>
        <source>a rules file</source>
        <translation>un archivo de reglas</translation>
    </message>
    <message>
        <source>It holds a key with far too many parts.</source>
        <translation>Contiene una clave con demasiadas partes.</translation>
    </message>
    <message>
        <source>It is not valid TOML: {reason}.</source>
        <translation>No es TOML válido: {reason}.</translation>
    </message>
    <message>
        <source>These rules are for another game: {found}, not {wanted}.</source>
        <translation>Estas reglas son de otro juego: {found}, no {wanted}.</translation>
    </message>
    <message>
        <source>A setting is written KEY=VALUE, such as wrap=on.</source>
        <translation>Un ajuste se escribe CLAVE=VALOR, como wrap=on.</translation>
    </message>
    <message>
        <source>It holds a character that cannot be shown.</source>
        <translation>Contiene un carácter que no se puede mostrar.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>{key} is {value} here but {other} on line {line}. Remove one.</source>
        <translation>{key} es {value} aquí, pero {other} en la línea {line}. Quita uno.</translation>
    </message>
    <message>
        <source>line {line}: A quotation mark is not closed at the end of its cell.</source>
        <translation>línea {line}: Hay unas comillas sin cerrar al final de su celda.</translation>
    </message>
    <message>
        <source>It has no header: a row with the titles key and value.</source>
        <translation>No tiene encabezado: una fila con los títulos key y value.</translation>
    </message>
    <message>
        <source>Its header has a quotation mark that is never closed.</source>
        <translation>Su encabezado tiene unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>line {line}: {value} is in a row with no key. Give it one, or clear it.</source>
        <translation>línea {line}: {value} está en una fila sin clave. Ponle una o bórralo.</translation>
    </message>
    <message>
        <source>line {line}: {value} is under no title. Clear it, or quote a cell that holds {mark}.</source>
        <translation>línea {line}: {value} no está bajo ningún título. Bórralo, o entrecomilla la celda que contenga {mark}.</translation>
    </message>
    <message>
        <source>line {line}: {name} takes only a value. If {title} is for notes, put # before it.</source>
        <translation>línea {line}: {name} solo admite un valor. Si {title} es para notas, ponle # delante.</translation>
    </message>
    <message>
        <source>Its key is nothing but dots.</source>
        <translation>Su clave son solo puntos.</translation>
    </message>
    <message>
        <source>line {line}: {key} is set as a whole on line {other}. Remove one.</source>
        <translation>línea {line}: {key} se define por completo en la línea {other}. Quita una.</translation>
    </message>
    <message>
        <source>The rules of {game}</source>
        <translation>Las reglas de {game}</translation>
    </message>
    <message>
        <source>A * marks what differs from the defaults.</source>
        <translation>Un * marca lo que difiere de los valores predeterminados.</translation>
    </message>
    <message>
        <source>What the figures of a type mean</source>
        <translation>Qué significan las cifras de un tipo</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This game by mail has been altered since rexqt wrote it.</source>
        <translation>Esta partida por correo se ha alterado desde que rexqt la escribió.</translation>
    </message>
    <message>
        <source>Saved games of {game} cannot be edited; only those of {others} can.</source>
        <translation>Las partidas guardadas de {game} no se pueden editar; solo las de {others}.</translation>
    </message>
    <message>
        <source>It has passwords or goes by mail, so only a window opens it until it is over.</source>
        <translation>Tiene contraseñas o va por correo, así que hasta que acabe solo se abre en una ventana.</translation>
    </message>
    <message>
        <source>{part} is missing</source>
        <translation>falta {part}</translation>
    </message>
    <message>
        <source>This saved game is cut off or damaged.</source>
        <translation>Esta partida guardada está truncada o dañada.</translation>
    </message>
    <message>
        <source>{part} cannot be unpacked</source>
        <translation>no se puede descomprimir {part}</translation>
    </message>
    <message>
        <source>Its rules are damaged, or from a newer version of rexqt. {fault}</source>
        <translation>Sus reglas están dañadas o son de una versión más reciente de rexqt. {fault}</translation>
    </message>
    <message>
        <source>It needs a computer player that this version of rexqt lacks: {name}.</source>
        <translation>Necesita una IA que esta versión de rexqt no tiene: {name}.</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>sus partes no encajan</translation>
    </message>
    <message>
        <source>it lists fewer players than the game has sides</source>
        <translation>enumera menos jugadores que bandos tiene la partida</translation>
    </message>
    <message>
        <source>This saved game is damaged: {detail}.</source>
        <translation>Esta partida guardada está dañada: {detail}.</translation>
    </message>
    <message numerus="yes">
        <source>The library is full, with %n entries.</source>
        <translation>
            <numerusform>La biblioteca está llena, con %n entrada.</numerusform>
            <numerusform>La biblioteca está llena, con %n entradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be set aside: {reason}.</source>
        <translation>No se puede apartar {file}: {reason}.</translation>
    </message>
    <message>
        <source>The name must be one line of 1 to {most} characters.</source>
        <translation>El nombre debe ser una línea de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>Play four turn-based wargames</source>
        <translation>Juega a cuatro juegos de guerra por turnos</translation>
    </message>
    <message>
        <source>Draw maps and edit saved games</source>
        <translation>Dibuja mapas y edita partidas guardadas</translation>
    </message>
    <message>
        <source>Change the rules of a game</source>
        <translation>Cambia las reglas de un juego</translation>
    </message>
    <message>
        <source>Make random maps</source>
        <translation>Crea mapas aleatorios</translation>
    </message>
</context>
<context>
    <name>game_editor</name>
    <message>
        <source>Click where it goes, or press Enter there. Esc cancels.</source>
        <translation>Haz clic donde va, o pulsa Intro allí. Esc cancela.</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>Choose a unit or a city first.</source>
        <translation>Elige antes una unidad o una ciudad.</translation>
    </message>
    <message>
        <source>That is only a sighting. Look at the whole truth to edit it.</source>
        <translation>Es solo un avistamiento. Cambia a Toda la verdad para editarlo.</translation>
    </message>
    <message>
        <source>Add {type}</source>
        <translation>Añadir {type}</translation>
    </message>
    <message>
        <source>Move {piece}</source>
        <translation>Mover {piece}</translation>
    </message>
    <message>
        <source>Remove {piece}</source>
        <translation>Quitar {piece}</translation>
    </message>
    <message>
        <source>{subject}: {setting}</source>
        <translation>{subject}: {setting}</translation>
    </message>
    <message>
        <source>Rules from {file}</source>
        <translation>Reglas de {file}</translation>
    </message>
    <message>
        <source>Saved games (*{suffix});;All files (*)</source>
        <translation>Partidas guardadas (*{suffix});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Reglas (*.toml *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>¿Guardar los cambios de {file}?</translation>
    </message>
    <message>
        <source>Replace the rules</source>
        <translation>Reemplazar las reglas</translation>
    </message>
    <message>
        <source>The rules were not replaced</source>
        <translation>No se reemplazaron las reglas</translation>
    </message>
    <message>
        <source>The game now has the rules of {file}.</source>
        <translation>La partida tiene ahora las reglas de {file}.</translation>
    </message>
    <message>
        <source>It cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>A copy of the game is opening.</source>
        <translation>Se está abriendo una copia de la partida.</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
    <message>
        <source>Nothing is here. Choose a type in the Side panel, and add it.</source>
        <translation>Aquí no hay nada. Elige un tipo en el panel Bando y añádelo.</translation>
    </message>
    <message>
        <source>{side} has not seen this tile.</source>
        <translation>{side} no ha visto esta casilla.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Choose a type in the Side panel first.</source>
        <translation>Elige antes un tipo en el panel Bando.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>{column}, {row}: unexplored</source>
        <translation>{column}, {row}: sin explorar</translation>
    </message>
    <message>
        <source>{column}, {row}: {ground}</source>
        <translation>{column}, {row}: {ground}</translation>
    </message>
    <message>
        <source>The side’s units and cities are listed here.</source>
        <translation>Aquí aparecen las unidades y ciudades del bando.</translation>
    </message>
    <message>
        <source>An editor stopped before its changes to {file} were saved.</source>
        <translation>Un editor se detuvo antes de guardar sus cambios en {file}.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Click a tile to choose it. Right-click another to move the chosen piece there.</source>
        <translation>Haz clic en una casilla para elegirla. Haz clic derecho en otra para mover allí la pieza elegida.</translation>
    </message>
    <message>
        <source>The game is over: it can be looked at, but not changed.</source>
        <translation>La partida ha terminado: se puede ver, pero no cambiar.</translation>
    </message>
    <message>
        <source>Click, or arrows</source>
        <translation>Clic, o flechas</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Elegir una casilla</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Move the chosen piece there</source>
        <translation>Mover allí la pieza elegida</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Arrastrar, o Ctrl+flechas</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>The whole truth</source>
        <translation>Toda la verdad</translation>
    </message>
    <message>
        <source>Look as</source>
        <translation>Ver como</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace the rules…</source>
        <translation>Reemplazar las reglas…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Add to the tile</source>
        <translation>Añadir a la casilla</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Ver como el siguiente bando</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>El mapa entero</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message>
        <source>Turn {turn}, {player} to move</source>
        <translation>Turno {turn}, le toca a {player}</translation>
    </message>
    <message>
        <source>{game} (edited)</source>
        <translation>{game} (editada)</translation>
    </message>
    <message>
        <source>{game} – Game editor</source>
        <translation>{game} – Editor de partidas</translation>
    </message>
    <message>
        <source>Remove every password</source>
        <translation>Quitar todas las contraseñas</translation>
    </message>
    <message>
        <source>In a game by mail, each person sets their own password as they play.</source>
        <translation>En una partida por correo, cada persona pone su contraseña al jugar.</translation>
    </message>
    <message numerus="yes">
        <source>%n players have a password.</source>
        <translation>
            <numerusform>%n jugador tiene contraseña.</numerusform>
            <numerusform>%n jugadores tienen contraseña.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a person’s side in the Side panel first.</source>
        <translation>Elige primero el bando de una persona en el panel Bando.</translation>
    </message>
    <message>
        <source>Nobody has a password.</source>
        <translation>Nadie tiene contraseña.</translation>
    </message>
    <message>
        <source>This side’s password…</source>
        <translation>Contraseña de este bando…</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Help on this</source>
        <translation>Ayuda sobre esto</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopedia</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Its chances against each other type</source>
        <translation>Sus probabilidades contra cada tipo</translation>
    </message>
    <message>
        <source>(usually {value})</source>
        <translation>(normalmente {value})</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>By ground</source>
        <translation>Por terreno</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>It attacks, and wins</source>
        <translation>Ataca y gana</translation>
    </message>
    <message>
        <source>It is attacked, and loses</source>
        <translation>Defiende y pierde</translation>
    </message>
    <message>
        <source>Help page</source>
        <translation>Página de ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n places mention “{query}”</source>
        <translation>
            <numerusform>%n lugar menciona «{query}»</numerusform>
            <numerusform>%n lugares mencionan «{query}»</numerusform>
        </translation>
    </message>
    <message>
        <source>Try fewer words, or other ones. The manual is in English.</source>
        <translation>Prueba con menos palabras, o con otras. El manual está en inglés.</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>Maps and rules of your own</source>
        <translation>Tus propios mapas y reglas</translation>
    </message>
    <message>
        <source>For programmers</source>
        <translation>Para programadores</translation>
    </message>
    <message>
        <source>Help – {game}</source>
        <translation>Ayuda – {game}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>in-time</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>End turn or step</source>
        <translation>Terminar turno o paso</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>Send them along the arrow</source>
        <translation>Enviarlas por la flecha</translation>
    </message>
    <message>
        <source>Take the default army</source>
        <translation>Ejército predeterminado</translation>
    </message>
    <message>
        <source>End the muster</source>
        <translation>Terminar recluta</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unidad sin órdenes</numerusform>
            <numerusform>%n unidades sin órdenes</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend {points} BP</source>
        <translation>Gastar {points} BP</translation>
    </message>
    <message numerus="yes">
        <source>Fight %n battles</source>
        <translation>
            <numerusform>Librar %n batalla</numerusform>
            <numerusform>Librar %n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Haz clic donde deba ir {unit}, o pulsa Espacio para que espere.</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to stay and make this a supply city.</source>
        <translation>Haz clic donde deba ir {unit}, o pulsa Espacio para quedarte y hacer de esta una ciudad de suministro.</translation>
    </message>
    <message>
        <source>You have bought no units. End the muster without any?</source>
        <translation>No has comprado unidades. ¿Terminar el reclutamiento sin ninguna?</translation>
    </message>
    <message>
        <source>No unit needs orders.</source>
        <translation>Ninguna unidad necesita órdenes.</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>¿Abandonar la partida? Tus unidades desaparecen y tus ciudades pasan a ser neutrales.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>An enemy is in {city}. Drive it out, or it may take the city.</source>
        <translation>Hay un enemigo en {city}. Expúlsalo o podría tomar la ciudad.</translation>
    </message>
    <message>
        <source>{unit} is standing by, with an enemy beside it.</source>
        <translation>{unit} está en espera, con un enemigo al lado.</translation>
    </message>
    <message>
        <source>{city} has no room for a new unit. Move one out, or reinforce it.</source>
        <translation>En {city} no cabe una unidad nueva. Saca una, o refuérzala.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Invaded</source>
        <translation>Invadida</translation>
    </message>
    <message>
        <source>Near its HQ: never misses</source>
        <translation>Cerca de su CG: nunca falla</translation>
    </message>
    <message>
        <source>Winning as it stands</source>
        <translation>Va ganando</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Mover aquí</translation>
    </message>
    <message>
        <source>To shell this hex instead, press [[F]] or Fire at.</source>
        <translation>Para bombardear este hexágono, pulsa [[F]] o Disparar a.</translation>
    </message>
    <message>
        <source>Fire: {chance}</source>
        <translation>Disparar: {chance}</translation>
    </message>
    <message>
        <source>Move and fire: {chance}</source>
        <translation>Mover y disparar: {chance}</translation>
    </message>
    <message>
        <source>It would hurt nobody.</source>
        <translation>No dañaría a nadie.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Ya está ahí.</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Cambiar de sitio</translation>
    </message>
    <message>
        <source>Deploy here</source>
        <translation>Desplegar aquí</translation>
    </message>
    <message>
        <source>It then cannot fire in this step.</source>
        <translation>Luego no podrá disparar en este paso.</translation>
    </message>
    <message numerus="yes">
        <source>%n targets, for up to {damage} damage</source>
        <translation>
            <numerusform>%n blanco, hasta {damage} de daño</numerusform>
            <numerusform>%n blancos, hasta {damage} de daño</numerusform>
        </translation>
    </message>
    <message>
        <source>It will no longer be dug in.</source>
        <translation>Dejará de estar atrincherada.</translation>
    </message>
    <message>
        <source>No enemy can hit it there without moving</source>
        <translation>Ningún enemigo la alcanza ahí sin moverse</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies can hit it there, for {damage} in all</source>
        <translation>
            <numerusform>%n enemigo la alcanza ahí, con {damage} en total</numerusform>
            <numerusform>%n enemigos la alcanzan ahí, con {damage} en total</numerusform>
        </translation>
    </message>
    <message>
        <source>{piece}: {condition}</source>
        <translation>{piece}: {condition}</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Batalla</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Atrincherar</translation>
    </message>
    <message>
        <source>Dig all in</source>
        <translation>Atrincherar todo</translation>
    </message>
    <message>
        <source>Default layout</source>
        <translation>Formación base</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>Otro blanco</translation>
    </message>
    <message>
        <source>Fire from where it stands. Artillery may aim at any hex in range.</source>
        <translation>Dispara desde donde está. La artillería puede apuntar a cualquier hexágono a su alcance.</translation>
    </message>
    <message>
        <source>Fire at</source>
        <translation>Disparar a</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Attack with all</source>
        <translation>Atacar con todo</translation>
    </message>
    <message>
        <source>Every piece that has yet to act moves, if it may, and fires. The step ends.</source>
        <translation>Cada pieza que no haya actuado se mueve, si puede, y dispara. El paso termina.</translation>
    </message>
    <message>
        <source>End the step. Pieces that have not fired lose their shot.</source>
        <translation>Termina el paso. Las piezas que no hayan disparado pierden su disparo.</translation>
    </message>
    <message>
        <source>End step</source>
        <translation>Terminar paso</translation>
    </message>
    <message>
        <source>The computer fights the rest of this battle for you.</source>
        <translation>La IA libra por ti el resto de esta batalla.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Delegar</translation>
    </message>
    <message>
        <source>Always hand battles over</source>
        <translation>Delegar siempre las batallas</translation>
    </message>
    <message>
        <source>Deploy as shown</source>
        <translation>Desplegar así</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces can act</source>
        <translation>
            <numerusform>%n pieza puede actuar</numerusform>
            <numerusform>%n piezas pueden actuar</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>Disparar todas</translation>
    </message>
    <message>
        <source>Click a hex or an enemy, or press Space to hold.</source>
        <translation>Haz clic en un hexágono o un enemigo, o pulsa Espacio para mantener la posición.</translation>
    </message>
    <message>
        <source>It has no target in this step.</source>
        <translation>No tiene blanco en este paso.</translation>
    </message>
    <message>
        <source>Click where it should fire, or move the cursor and press Enter.</source>
        <translation>Haz clic donde deba disparar, o mueve el cursor y pulsa Intro.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>by the smaller share of pieces lost</source>
        <translation>por perder menor proporción de piezas</translation>
    </message>
    <message>
        <source>by more pieces in the middle, with losses equal</source>
        <translation>por tener más piezas en el centro, con bajas iguales</translation>
    </message>
    <message>
        <source>as the defender, all else being level</source>
        <translation>como defensor, al igualar en todo lo demás</translation>
    </message>
    <message>
        <source>{player} deploys</source>
        <translation>{player} despliega</translation>
    </message>
    <message>
        <source>Opening exchange of fire</source>
        <translation>Intercambio inicial de fuego</translation>
    </message>
    <message>
        <source>{player} moves and fires</source>
        <translation>{player} mueve y dispara</translation>
    </message>
    <message>
        <source>{player} returns fire</source>
        <translation>{player} responde al fuego</translation>
    </message>
    <message>
        <source>by destroying every piece</source>
        <translation>por destruir todas las piezas</translation>
    </message>
    <message>
        <source>Lost {lost} of {brought}: {percent}%</source>
        <translation>Bajas: {lost} de {brought} ({percent}%)</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, moves {move}</source>
        <translation>{category}, {hits} de {full} PV, mueve {move}</translation>
    </message>
    <message>
        <source>{category}, {hits} of {full} HP, dug in</source>
        <translation>{category}, {hits} de {full} PV, atrincherada</translation>
    </message>
    <message>
        <source>costs {cost}</source>
        <translation>cuesta {cost}</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>intransitable</translation>
    </message>
    <message>
        <source>cover −{cover}</source>
        <translation>cobertura −{cover}</translation>
    </message>
    <message>
        <source>blocks fire</source>
        <translation>bloquea el fuego</translation>
    </message>
    <message>
        <source>sees over woods and buildings</source>
        <translation>ve sobre arboledas y edificios</translation>
    </message>
    <message>
        <source>{terrain}: {traits}</source>
        <translation>{terrain}: {traits}</translation>
    </message>
    <message>
        <source>{miss}% to miss</source>
        <translation>{miss}% de fallar</translation>
    </message>
    <message>
        <source>cannot miss</source>
        <translation>no puede fallar</translation>
    </message>
    <message>
        <source>{damage} to {piece} ({left} left)</source>
        <translation>{damage} a {piece} (le quedan {left})</translation>
    </message>
    <message>
        <source>destroys {piece}</source>
        <translation>destruye a {piece}</translation>
    </message>
    <message>
        <source>friendly {piece}</source>
        <translation>{piece} (de tu bando)</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>un fallo</translation>
    </message>
    <message>
        <source>no harm done</source>
        <translation>sin daños</translation>
    </message>
    <message>
        <source>{player}’s {piece}: {effects}.</source>
        <translation>{piece} de {player}: {effects}.</translation>
    </message>
    <message>
        <source>{player} wins</source>
        <translation>Gana {player}</translation>
    </message>
    <message>
        <source>The battle at {place}</source>
        <translation>La batalla de {place}</translation>
    </message>
    <message>
        <source>Press Enter to do so.</source>
        <translation>Pulsa Intro para hacerlo.</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Se deshizo la última orden.</translation>
    </message>
    <message>
        <source>No battle is being fought.</source>
        <translation>No hay ninguna batalla en curso.</translation>
    </message>
    <message>
        <source>Select one of your pieces first.</source>
        <translation>Selecciona antes una de tus piezas.</translation>
    </message>
    <message>
        <source>March and fight, from Marathon to an alien landing.</source>
        <translation>Marcha y combate, de Maratón a una invasión alienígena.</translation>
    </message>
    <message>
        <source>Battles in Time was published by QQP; its manual names no author.</source>
        <translation>Battles in Time fue publicado por QQP; su manual no nombra a ningún autor.</translation>
    </message>
    <message>
        <source>An ancient skirmish against the computer, on a new map.</source>
        <translation>Una escaramuza antigua contra la IA, en un mapa nuevo.</translation>
    </message>
    <message>
        <source>Small: a quick clash</source>
        <translation>Pequeño: un choque rápido</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Large: room for four</source>
        <translation>Grande: caben cuatro</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Era</source>
        <translation>Era</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Límite de turnos</translation>
    </message>
    <message>
        <source>BP (0: usual)</source>
        <translation>BP (0: habitual)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Basic and detailed sight</source>
        <translation>Visión básica y detallada</translation>
    </message>
    <message>
        <source>Headquarters’ range</source>
        <translation>Radio del cuartel general</translation>
    </message>
    <message>
        <source>It is about to attack, and cannot leave.</source>
        <translation>Está a punto de atacar y no puede irse.</translation>
    </message>
    <message>
        <source>It stops when the enemy is in reach, and leaves the attack to you.</source>
        <translation>Se detiene con el enemigo a su alcance y te deja el ataque a ti.</translation>
    </message>
    <message>
        <source>Out of reach this turn.</source>
        <translation>Fuera de alcance este turno.</translation>
    </message>
    <message>
        <source>There is no way there.</source>
        <translation>No hay forma de llegar.</translation>
    </message>
    <message numerus="yes">
        <source>March to {place}: %n turns</source>
        <translation>
            <numerusform>Marchar a {place}: %n turno</numerusform>
            <numerusform>Marchar a {place}: %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the {unit} here</source>
        <translation>Colocar aquí: {unit}</translation>
    </message>
    <message>
        <source>Send the loser here</source>
        <translation>Enviar aquí al vencido</translation>
    </message>
    <message>
        <source>Muster {unit} here instead</source>
        <translation>Mejor situar aquí: {unit}</translation>
    </message>
    <message>
        <source>Move: {cost} of {points} MP</source>
        <translation>Mover: {cost} de {points} PM</translation>
    </message>
    <message>
        <source>This type of unit cannot take a city.</source>
        <translation>Este tipo de unidad no puede tomar ciudades.</translation>
    </message>
    <message>
        <source>Join the attack</source>
        <translation>Unirse al ataque</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Overrun it, with no battle</source>
        <translation>Arrollar, sin batalla</translation>
    </message>
    <message>
        <source>Fought as the turn ends. The odds assume that all advance.</source>
        <translation>Se libra al acabar el turno. El pronóstico supone que todos avanzan.</translation>
    </message>
    <message>
        <source>It takes to the water, and cannot land in the same turn.</source>
        <translation>Se hace a la mar y no puede desembarcar en el mismo turno.</translation>
    </message>
    <message>
        <source>Each turn it goes where it sees most, out of reach of known enemies.</source>
        <translation>Cada turno va adonde más ve, fuera del alcance de los enemigos conocidos.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>It is not on the march.</source>
        <translation>No está en marcha.</translation>
    </message>
    <message>
        <source>It has no paused march.</source>
        <translation>No tiene una marcha en pausa.</translation>
    </message>
    <message>
        <source>{unit} was wiped out at {place}.</source>
        <translation>{unit}: aniquilación en {place}.</translation>
    </message>
    <message>
        <source>{unit} was caught at {place}.</source>
        <translation>{unit} cayó en manos enemigas en {place}.</translation>
    </message>
    <message>
        <source>{unit} had no retreat from {place}, and is lost.</source>
        <translation>{unit} no pudo retirarse de {place} y se ha perdido.</translation>
    </message>
    <message>
        <source>{unit} has halted: it sighted {enemy}.</source>
        <translation>{unit} se ha detenido: avistó a {enemy}.</translation>
    </message>
    <message>
        <source>{unit} has stopped exploring: it has nowhere safe to go.</source>
        <translation>{unit} deja de explorar: no tiene adónde ir sin peligro.</translation>
    </message>
    <message>
        <source>{unit} has halted: {enemy} holds its goal. It attacks only if told to.</source>
        <translation>{unit} se ha detenido: {enemy} ocupa su destino. Solo ataca si se le ordena.</translation>
    </message>
    <message>
        <source>{unit} has halted: there is no way on.</source>
        <translation>{unit} se ha detenido: no hay paso.</translation>
    </message>
    <message numerus="yes">
        <source>Sighting report: %n enemy units in sight. [[F4]] lists them.</source>
        <translation>
            <numerusform>Avistamientos: %n unidad enemiga a la vista. [[F4]] la muestra.</numerusform>
            <numerusform>Avistamientos: %n unidades enemigas a la vista. [[F4]] las muestra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sighted at {place}: {unit}.</source>
        <translation>Avistamiento en {place}: {unit}.</translation>
    </message>
    <message>
        <source>{unit} was reinforced for {price} BP: {pieces}.</source>
        <translation>{unit} recibió refuerzos por {price} BP: {pieces}.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP.</source>
        <translation>Se reclutó {unit} por {price} BP.</translation>
    </message>
    <message>
        <source>{unit} was raised for {price} BP: {pieces}.</source>
        <translation>Se reclutó {unit} por {price} BP: {pieces}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has healed %n hit points.</source>
        <translation>
            <numerusform>{unit} ha recuperado %n punto de vida.</numerusform>
            <numerusform>{unit} ha recuperado %n puntos de vida.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} has woken: it sighted {enemy}.</source>
        <translation>{unit} ha despertado: avistó a {enemy}.</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender} at {place}.</source>
        <translation>{attacker} ataca a {defender} en {place}.</translation>
    </message>
    <message>
        <source>{winner} won at {place}, losing {lost} of {brought} pieces to {killed} of {met}.</source>
        <translation>{winner} ganó en {place}; perdió {lost} de {brought} piezas, frente a {killed} de {met}.</translation>
    </message>
    <message>
        <source>{player} fell back to {place}.</source>
        <translation>{player} se replegó a {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{city} will be yours in %n turns.</source>
        <translation>
            <numerusform>{city} será tuya en %n turno.</numerusform>
            <numerusform>{city} será tuya en %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} will be a supply city in %n turns.</source>
        <translation>
            <numerusform>{city} será ciudad de suministro en %n turno.</numerusform>
            <numerusform>{city} será ciudad de suministro en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} has taken {city}.</source>
        <translation>{player} ha tomado {city}.</translation>
    </message>
    <message>
        <source>{city} is now a supply city.</source>
        <translation>{city} ya es ciudad de suministro.</translation>
    </message>
    <message>
        <source>{city} has shrunk to {value}: an enemy is near.</source>
        <translation>{city} ha menguado a {value}: hay un enemigo cerca.</translation>
    </message>
    <message>
        <source>Your cities scored {score}, making {total}, and yielded {income} BP.</source>
        <translation>Tus ciudades sumaron {score}, para un total de {total}, y dieron {income} BP.</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>un enemigo</translation>
    </message>
    <message>
        <source>{enemy} at {place}</source>
        <translation>{enemy} en {place}</translation>
    </message>
    <message>
        <source>Buy a unit…</source>
        <translation>Comprar unidad…</translation>
    </message>
    <message>
        <source>Default army</source>
        <translation>Ejército base</translation>
    </message>
    <message>
        <source>Spend your buy points on a mixed force, placed for you.</source>
        <translation>Gasta tus puntos de compra en una fuerza mixta, ya colocada.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Anular órdenes</translation>
    </message>
    <message>
        <source>Reinforce…</source>
        <translation>Reforzar…</translation>
    </message>
    <message>
        <source>Swap pieces…</source>
        <translation>Cambiar piezas…</translation>
    </message>
    <message>
        <source>False roster…</source>
        <translation>Plantilla falsa…</translation>
    </message>
    <message>
        <source>None of your supply cities has room for a new unit.</source>
        <translation>En ninguna de tus ciudades de suministro cabe una unidad nueva.</translation>
    </message>
    <message>
        <source>Place the unit: click a marked hex, or move the cursor and press Enter.</source>
        <translation>Coloca la unidad: haz clic en un hexágono marcado, o mueve el cursor y pulsa Intro.</translation>
    </message>
    <message>
        <source>You cannot afford another unit.</source>
        <translation>No te alcanza para otra unidad.</translation>
    </message>
    <message>
        <source>Click where it should go, or move the cursor and press Enter.</source>
        <translation>Haz clic donde deba ir, o mueve el cursor y pulsa Intro.</translation>
    </message>
    <message>
        <source>It has no orders.</source>
        <translation>No tiene órdenes.</translation>
    </message>
    <message>
        <source>Drag a piece to another shaded hex, or click it and then the hex. A defender that digs in takes no splash, but can move only one hex.</source>
        <translation>Arrastra una pieza a otro hexágono sombreado, o haz clic en ella y luego en el hexágono. Un defensor atrincherado no sufre metralla, pero solo mueve un hexágono.</translation>
    </message>
    <message>
        <source>The sides take turns to fire one piece each, without moving. Click a flagged enemy.</source>
        <translation>Los bandos se turnan para disparar con una pieza, sin moverse. Haz clic en un enemigo con bandera.</translation>
    </message>
    <message>
        <source>Click a hex to move, or an enemy to close and fire. A flag shows the damage that it would do from here, a disc after a move, and an arrow what it could take. From a dotted hex it has a target.</source>
        <translation>Haz clic en un hexágono para mover, o en un enemigo para acercarte y disparar. La bandera indica el daño que haría desde aquí; el disco, tras moverse; y la flecha, el que podría recibir. Desde un hexágono punteado tiene blanco.</translation>
    </message>
    <message>
        <source>Each piece may fire once, without moving. Click a flagged enemy.</source>
        <translation>Cada pieza puede disparar una vez, sin moverse. Haz clic en un enemigo con bandera.</translation>
    </message>
    <message>
        <source>Range for</source>
        <translation>Alcance para</translation>
    </message>
    <message>
        <source>{damage} HP</source>
        <translation>{damage} PV</translation>
    </message>
    <message>
        <source>vs {category}</source>
        <translation>vs {category}</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>La batalla ha terminado</translation>
    </message>
    <message>
        <source>Opening shots: {player}</source>
        <translation>Primeros disparos: {player}</translation>
    </message>
    <message numerus="yes">
        <source>At {place}: %n phases to come</source>
        <translation>
            <numerusform>En {place}: queda %n fase</numerusform>
            <numerusform>En {place}: quedan %n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>At {place}: phase {phase} of {phases}</source>
        <translation>En {place}: fase {phase} de {phases}</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Este es el último paso.</translation>
    </message>
    <message>
        <source>Next: {step}.</source>
        <translation>Después: {step}.</translation>
    </message>
    <message>
        <source>{player} is winning {ground}. Losses: {lost} of {brought}, against {killed} of {met}.</source>
        <translation>{player} va ganando {ground}. Bajas: {lost} de {brought}, frente a {killed} de {met}.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Your units will be listed here.</source>
        <translation>Aquí aparecerán tus unidades.</translation>
    </message>
    <message>
        <source>{count} of at most {most} units</source>
        <translation>{count} de un máximo de {most} unidades</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Termina antes la batalla.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Suministro</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>The cities will be listed here.</source>
        <translation>Aquí aparecerán las ciudades.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Yours score {value} and yield {income} BP a turn</source>
        <translation>Las tuyas suman {value} y dan {income} BP por turno</translation>
    </message>
    <message>
        <source>Sighting report</source>
        <translation>Avistamientos</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Enemy units that you see, or saw lately, will be listed here.</source>
        <translation>Aquí aparecerán las unidades enemigas que ves o has visto hace poco.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Detallada</translation>
    </message>
    <message>
        <source>Lost on turn {turn}</source>
        <translation>Perdida en el turno {turn}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>City value</source>
        <translation>Valor de ciudades</translation>
    </message>
    <message>
        <source>The scores will be charted here, turn by turn.</source>
        <translation>Aquí se trazarán las puntuaciones, turno a turno.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Reclutar</translation>
    </message>
    <message>
        <source>Turn {turn} of {limit}</source>
        <translation>Turno {turn} de {limit}</translation>
    </message>
    <message>
        <source>Buy points: {points}. Your cities yield {gain} as each turn ends, from turn {first}.</source>
        <translation>Puntos de compra: {points}. Tus ciudades dan {gain} al acabar cada turno, desde el turno {first}.</translation>
    </message>
    <message>
        <source>{points} BP</source>
        <translation>{points} BP</translation>
    </message>
    <message>
        <source>The score of {player}: {score}, and {value} more a turn from cities</source>
        <translation>Puntuación de {player}: {score}, y {value} más por turno de sus ciudades</translation>
    </message>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>Take the default army, or buy units of your own and place them in the outlined area, where you can still move them. Rivals see none of it. Points that you do not spend are kept.</source>
        <translation>Acepta el ejército predeterminado, o compra tus unidades y colócalas en la zona marcada, donde aún podrás moverlas. Los rivales no ven nada. Los puntos que no gastes se conservan.</translation>
    </message>
    <message>
        <source>The winner chooses where the loser goes. Click one of the dotted hexes, or press a direction key.</source>
        <translation>El vencedor elige adónde va el vencido. Haz clic en un hexágono punteado o pulsa una tecla de dirección.</translation>
    </message>
    <message>
        <source>The selected unit and its orders will be shown here.</source>
        <translation>Aquí se verán la unidad seleccionada y sus órdenes.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>El reclutamiento</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any hex to look at it.</source>
        <translation>Haz clic en una unidad tuya para darle órdenes, o en cualquier hexágono para examinarlo.</translation>
    </message>
    <message>
        <source>Rivals see {pieces}</source>
        <translation>Los rivales ven {pieces}</translation>
    </message>
    <message>
        <source>Click the hex again for the other unit there.</source>
        <translation>Haz clic otra vez en el hexágono para pasar a la otra unidad.</translation>
    </message>
    <message>
        <source>{left} of {full} MP</source>
        <translation>{left} de {full} PM</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>{player}’s {unit}</source>
        <translation>{unit} de {player}</translation>
    </message>
    <message>
        <source>{count}&#xa0;×&#xa0;{piece}</source>
        <translation>{count}&#xa0;×&#xa0;{piece}</translation>
    </message>
    <message>
        <source>no pieces</source>
        <translation>sin piezas</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces, the largest {piece}</source>
        <translation>
            <numerusform>%n pieza; la mayor: {piece}</numerusform>
            <numerusform>%n piezas; la mayor: {piece}</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}, last seen on turn {turn}</source>
        <translation>{unit}; último avistamiento en el turno {turn}</translation>
    </message>
    <message>
        <source>{unit}: {contents}</source>
        <translation>{unit}: {contents}</translation>
    </message>
    <message>
        <source>{terrain}: {cost} MP to enter</source>
        <translation>{terrain}: {cost} PM para entrar</translation>
    </message>
    <message>
        <source>a city: {cost} MP to enter</source>
        <translation>una ciudad: {cost} PM para entrar</translation>
    </message>
    <message>
        <source>{terrain}, with a road: {cost} MP to enter</source>
        <translation>{terrain}, con carretera: {cost} PM para entrar</translation>
    </message>
    <message>
        <source>attacks when the turn ends</source>
        <translation>ataca al acabar el turno</translation>
    </message>
    <message>
        <source>marching to {place}</source>
        <translation>marcha hacia {place}</translation>
    </message>
    <message numerus="yes">
        <source>marching to {place}: %n waypoints to go</source>
        <translation>
            <numerusform>marcha hacia {place}: queda %n punto de ruta</numerusform>
            <numerusform>marcha hacia {place}: quedan %n puntos de ruta</numerusform>
        </translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>explorando</translation>
    </message>
    <message>
        <source>its march is paused</source>
        <translation>su marcha está en pausa</translation>
    </message>
    <message>
        <source>standing by until it sights an enemy</source>
        <translation>en espera hasta avistar a un enemigo</translation>
    </message>
    <message>
        <source>waiting this turn</source>
        <translation>espera este turno</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>ya se ha movido</translation>
    </message>
    <message>
        <source>no orders</source>
        <translation>sin órdenes</translation>
    </message>
    <message numerus="yes">
        <source>a supply city in %n turns</source>
        <translation>
            <numerusform>ciudad de suministro en %n turno</numerusform>
            <numerusform>ciudad de suministro en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>takes the city as this turn ends</source>
        <translation>toma la ciudad al acabar este turno</translation>
    </message>
    <message numerus="yes">
        <source>takes the city in %n turns, this one included</source>
        <translation>
            <numerusform>toma la ciudad en %n turno, incluido este</numerusform>
            <numerusform>toma la ciudad en %n turnos, incluido este</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} ({owner}), value {value}</source>
        <translation>{city} ({owner}), valor {value}</translation>
    </message>
    <message>
        <source>{city} (yours), value {value}</source>
        <translation>{city} (tuya), valor {value}</translation>
    </message>
    <message>
        <source>the objective</source>
        <translation>el objetivo</translation>
    </message>
    <message>
        <source>a supply city: its owner buys and heals here</source>
        <translation>ciudad de suministro: su dueño compra y cura aquí</translation>
    </message>
    <message>
        <source>grows by {gain} a turn, if no enemy is near</source>
        <translation>crece {gain} por turno, si no hay enemigos cerca</translation>
    </message>
    <message>
        <source>shrinks by {loss} a turn: an enemy is near</source>
        <translation>mengua {loss} por turno: hay un enemigo cerca</translation>
    </message>
    <message>
        <source>yields {bonus} more BP, near your headquarters</source>
        <translation>da {bonus} BP más, cerca de tu cuartel general</translation>
    </message>
    <message>
        <source>About {chance}% to win</source>
        <translation>Cerca del {chance}% de ganar</translation>
    </message>
    <message>
        <source>About {chance}% to win ({least}% to {most}%)</source>
        <translation>Cerca del {chance}% de ganar ({least}% a {most}%)</translation>
    </message>
    <message>
        <source>Pieces likely lost: yours {own}, theirs {enemy}</source>
        <translation>Bajas probables: tuyas {own}, suyas {enemy}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>sees {sight} hexes</source>
        <translation>ve a {sight} hexágonos</translation>
    </message>
    <message>
        <source>sees {sight} hexes, {detail} in detail</source>
        <translation>ve a {sight} hexágonos, a {detail} con detalle</translation>
    </message>
    <message>
        <source>within {reach} hexes, attacks never miss and cities yield more</source>
        <translation>a {reach} hexágonos o menos, los ataques no fallan y las ciudades rinden más</translation>
    </message>
    <message>
        <source>pieces cost {percent}%</source>
        <translation>las piezas cuestan el {percent}%</translation>
    </message>
    <message>
        <source>takes cities</source>
        <translation>toma ciudades</translation>
    </message>
    <message>
        <source>cannot fight</source>
        <translation>no puede luchar</translation>
    </message>
    <message>
        <source>is never healed or reinforced</source>
        <translation>nunca se cura ni se refuerza</translation>
    </message>
    <message>
        <source>shows a false roster until its first battle</source>
        <translation>muestra una plantilla falsa hasta su primera batalla</translation>
    </message>
    <message>
        <source>rivals cannot tell its type</source>
        <translation>los rivales no distinguen su tipo</translation>
    </message>
    <message>
        <source>misses {percent}% from range {reach}</source>
        <translation>falla el {percent}% desde la distancia {reach}</translation>
    </message>
    <message>
        <source>artillery: needs no line of fire, splashes, and moves or fires</source>
        <translation>artillería: no necesita línea de tiro, daña alrededor, y mueve o dispara</translation>
    </message>
    <message>
        <source>The battle must be finished first.</source>
        <translation>Antes hay que terminar la batalla.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Selecciona antes una de tus unidades.</translation>
    </message>
    <message>
        <source>2 / 3 / 4 means 3 damage up to range 2, 2 up to range 3, and 1 up to range 4. Strength is at equal cost.</source>
        <translation>2 / 3 / 4 significa 3 de daño hasta la distancia 2, 2 hasta la 3 y 1 hasta la 4. La fuerza se compara a igual costo.</translation>
    </message>
    <message>
        <source>&amp;Mixed</source>
        <translation>&amp;Mixto</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>{price} of your {points} BP  ·  {count} of {most} pieces  ·  {move} MP a turn</source>
        <translation>{price} de tus {points} BP  ·  {count} de {most} piezas  ·  {move} PM por turno</translation>
    </message>
    <message>
        <source>Buy a unit</source>
        <translation>Comprar una unidad</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>{unit}, {price} BP</source>
        <translation>{unit}, {price} BP</translation>
    </message>
    <message>
        <source>Reinforce {unit}</source>
        <translation>Reforzar {unit}</translation>
    </message>
    <message>
        <source>It holds {pieces}.</source>
        <translation>Contiene {pieces}.</translation>
    </message>
    <message>
        <source>False roster</source>
        <translation>Plantilla falsa</translation>
    </message>
    <message>
        <source>Show this</source>
        <translation>Mostrar esto</translation>
    </message>
    <message numerus="yes">
        <source>Rivals will see these %n pieces, at no cost to you</source>
        <translation>
            <numerusform>Los rivales verán %n pieza, sin costo para ti</numerusform>
            <numerusform>Los rivales verán estas %n piezas, sin costo para ti</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add</source>
        <translation>Clic para añadir</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Strong against</source>
        <translation>Fuerte contra</translation>
    </message>
    <message>
        <source>Crowds, from afar</source>
        <translation>Grupos, de lejos</translation>
    </message>
    <message>
        <source>{piece}: {hits} of {full} HP</source>
        <translation>{piece}: {hits} de {full} PV</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Un hueco libre</translation>
    </message>
    <message>
        <source>Swap pieces</source>
        <translation>Cambiar piezas</translation>
    </message>
    <message>
        <source>Click a piece, or Tab to it and press Space, to send it to the other unit.</source>
        <translation>Haz clic en una pieza, o llega a ella con Tab y pulsa Espacio, para enviarla a la otra unidad.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n pieces, {move} MP a turn</source>
        <translation>
            <numerusform>{unit}: %n pieza, {move} PM por turno</numerusform>
            <numerusform>{unit}: %n piezas, {move} PM por turno</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: empty, so it is disbanded</source>
        <translation>{unit}: sin piezas, así que se disuelve</translation>
    </message>
    <message>
        <source>Load a template</source>
        <translation>Cargar un modelo</translation>
    </message>
    <message>
        <source>Name this roster</source>
        <translation>Nombrar esta plantilla</translation>
    </message>
    <message>
        <source>&amp;Keep as template</source>
        <translation>&amp;Guardar como modelo</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Saved rosters</source>
        <translation>Plantillas guardadas</translation>
    </message>
    <message>
        <source>Name of the roster</source>
        <translation>Nombre de la plantilla</translation>
    </message>
    <message>
        <source>A fleet from another star is on its way, and Earth has no general who has ever met its like. So the candidates are sent back through time, to learn on the fields where war was learned.</source>
        <translation>Una flota de otra estrella está en camino, y la Tierra no tiene general que haya visto nada igual. Por eso los candidatos viajan al pasado, a aprender en los campos donde se aprendió la guerra.</translation>
    </message>
    <message>
        <source>This is one of your trials. Each turn you score the value of your cities, and the cost of every enemy piece that you destroy. The top score at the turn limit wins.</source>
        <translation>Esta es una de tus pruebas. Cada turno sumas el valor de tus ciudades y el costo de cada pieza enemiga que destruyes. Gana la mayor puntuación al límite de turnos.</translation>
    </message>
    <message>
        <source>Click a hex to move the selected unit. An Army takes a city by staying in it. Small Armies are quicker.</source>
        <translation>Haz clic en un hexágono para mover la unidad seleccionada. Un ejército toma una ciudad permaneciendo en ella. Los ejércitos pequeños son más rápidos.</translation>
    </message>
    <message>
        <source>Point at an enemy for an estimate, and click to attack. Battles are fought when you end the turn.</source>
        <translation>Señala a un enemigo para ver un pronóstico y haz clic para atacar. Las batallas se libran al terminar el turno.</translation>
    </message>
    <message>
        <source>On the field, click a flagged enemy to fire. The side that loses the smaller share of its pieces wins.</source>
        <translation>En el campo, haz clic en un enemigo con bandera para disparar. Gana el bando que pierda menor proporción de sus piezas.</translation>
    </message>
    <message>
        <source>Muster first: Enter takes the default army, or [[B]] builds your own. Enter again ends the muster.</source>
        <translation>Primero recluta: Intro acepta el ejército predeterminado, y [[B]] crea el tuyo. Otro Intro termina el reclutamiento.</translation>
    </message>
    <message>
        <source>[[A]] attacks with every piece, [[O]] hands the battle to the computer, and [[Shift+F1]] lists all the keys.</source>
        <translation>[[A]] ataca con todas las piezas, [[O]] delega la batalla en la IA y [[Shift+F1]] muestra todas las teclas.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Select your unit or piece; or move, attack or fire there</source>
        <translation>Seleccionar tu unidad o pieza; o mover, atacar o disparar ahí</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Look at a hex, a piece’s ranges, or fire from a hex. On your unit: move there</source>
        <translation>Ver un hexágono, los alcances de una pieza o el tiro desde un hexágono. En tu unidad: mover ahí</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Scroll the map. While deploying: move a piece, or swap two</source>
        <translation>Desplazar el mapa. Al desplegar: mover una pieza o intercambiar dos</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Left, Right, Home, PgUp, End, PgDn, or 4 6 7 9 1 3</source>
        <translation>Izquierda, Derecha, Inicio, RePág, Fin, AvPág, o 4 6 7 9 1 3</translation>
    </message>
    <message>
        <source>Step the unit, or move the cursor. On the field they always move the cursor</source>
        <translation>Mover un paso la unidad o el cursor. En el campo siempre mueven el cursor</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Act at the cursor, or press the prominent button</source>
        <translation>Actuar en el cursor, o pulsar el botón destacado</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Let the unit wait, or the piece hold. Any key skips an animation</source>
        <translation>Dejar esperar a la unidad o mantener la pieza. Cualquier tecla salta una animación</translation>
    </message>
    <message>
        <source>White square</source>
        <translation>Cuadrado blanco</translation>
    </message>
    <message>
        <source>A supply city</source>
        <translation>Una ciudad de suministro</translation>
    </message>
    <message>
        <source>Faded unit</source>
        <translation>Unidad atenuada</translation>
    </message>
    <message>
        <source>Where an enemy was last seen</source>
        <translation>Donde se vio a un enemigo por última vez</translation>
    </message>
    <message>
        <source>Flag with 3, 2 or 1</source>
        <translation>Bandera con 3, 2 o 1</translation>
    </message>
    <message>
        <source>The damage that your piece would do. Slashed, it may miss</source>
        <translation>El daño que haría tu pieza. Si está tachada, puede fallar</translation>
    </message>
    <message>
        <source>Disc with 3, 2 or 1</source>
        <translation>Disco con 3, 2 o 1</translation>
    </message>
    <message>
        <source>The damage that your piece could do after a move. Click to close and fire</source>
        <translation>El daño que podría hacer tu pieza tras moverse. Haz clic para acercarte y disparar</translation>
    </message>
    <message>
        <source>Arrow with 3, 2 or 1</source>
        <translation>Flecha con 3, 2 o 1</translation>
    </message>
    <message>
        <source>The damage that this enemy could do to your piece</source>
        <translation>El daño que este enemigo podría hacer a tu pieza</translation>
    </message>
    <message>
        <source>Time ran out on turn {turn}, and {winner} has the top score.</source>
        <translation>El tiempo se agotó en el turno {turn}, y {winner} tiene la mayor puntuación.</translation>
    </message>
    <message>
        <source>The scores were level on turn {turn}, and {winner} has the richer cities.</source>
        <translation>Hubo empate a puntos en el turno {turn}, y {winner} tiene las ciudades más ricas.</translation>
    </message>
    <message>
        <source>On turn {turn} there was nothing to choose between the sides.</source>
        <translation>En el turno {turn} los bandos estaban igualados en todo.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} was the last side standing.</source>
        <translation>En el turno {turn}, {winner} quedó como último bando en pie.</translation>
    </message>
    <message>
        <source>On turn {turn} {winner} took the objective.</source>
        <translation>En el turno {turn}, {winner} tomó el objetivo.</translation>
    </message>
    <message>
        <source>On turn {turn} the objective was still untaken.</source>
        <translation>En el turno {turn} el objetivo seguía sin tomarse.</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batallas ganadas</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruidas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Tu guerra acabó en el turno {turn}. Los demás siguen luchando.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You have no such piece on the field.</source>
        <translation>No tienes esa pieza en el campo.</translation>
    </message>
    <message>
        <source>Each piece needs one hex to itself.</source>
        <translation>Cada pieza necesita un hexágono propio.</translation>
    </message>
    <message>
        <source>Pieces deploy on the passable hexes of your shaded zone.</source>
        <translation>Las piezas se despliegan en los hexágonos transitables de tu zona sombreada.</translation>
    </message>
    <message>
        <source>Only the defender can dig in.</source>
        <translation>Solo el defensor puede atrincherarse.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces have yet to be placed.</source>
        <translation>
            <numerusform>Falta colocar %n pieza.</numerusform>
            <numerusform>Falta colocar %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery cannot fire in the step in which it has moved.</source>
        <translation>La artillería no puede disparar en el paso en que se ha movido.</translation>
    </message>
    <message>
        <source>That hex is not on the field.</source>
        <translation>Ese hexágono no está en el campo.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Está fuera de alcance.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>Está demasiado cerca para la artillería.</translation>
    </message>
    <message>
        <source>There is no enemy there.</source>
        <translation>Ahí no hay ningún enemigo.</translation>
    </message>
    <message>
        <source>The line of fire is blocked.</source>
        <translation>La línea de tiro está bloqueada.</translation>
    </message>
    <message>
        <source>Pieces only fire in this step.</source>
        <translation>En este paso las piezas solo disparan.</translation>
    </message>
    <message>
        <source>It has already moved in this step.</source>
        <translation>Ya se ha movido en este paso.</translation>
    </message>
    <message>
        <source>Another piece stands there.</source>
        <translation>Ahí hay otra pieza.</translation>
    </message>
    <message>
        <source>A piece that is dug in can move only one hex.</source>
        <translation>Una pieza atrincherada solo puede moverse un hexágono.</translation>
    </message>
    <message>
        <source>It cannot get there in one move.</source>
        <translation>No puede llegar en un solo movimiento.</translation>
    </message>
    <message>
        <source>That cannot be done at this stage of the battle.</source>
        <translation>Eso no se puede hacer en este momento de la batalla.</translation>
    </message>
    <message>
        <source>That piece has finished for this step.</source>
        <translation>Esa pieza ya ha terminado en este paso.</translation>
    </message>
    <message>
        <source>A rough guess: you know only their number and their largest piece.</source>
        <translation>Un cálculo aproximado: solo conoces su número y su mayor pieza.</translation>
    </message>
    <message>
        <source>From the pieces that they show, which could be a false roster.</source>
        <translation>Según las piezas que muestran, que podrían ser una plantilla falsa.</translation>
    </message>
    <message>
        <source>From their exact pieces. The field and the dice are yet to be seen.</source>
        <translation>Según sus piezas exactas. Faltan por ver el campo y los dados.</translation>
    </message>
    <message>
        <source>scenario.objective: the map has no city called &apos;{name}&apos; for seat 1 to take.</source>
        <translation>scenario.objective: el mapa no tiene ninguna ciudad llamada «{name}» que pueda tomar el jugador 1.</translation>
    </message>
    <message>
        <source>forces.{name}: there is no room for it at {column}, {row}.</source>
        <translation>forces.{name}: no cabe en {column}, {row}.</translation>
    </message>
    <message>
        <source>No unit on sale captures, so no city can be taken.</source>
        <translation>Ninguna unidad en venta captura, así que no se puede tomar ninguna ciudad.</translation>
    </message>
    <message>
        <source>No piece is on sale to seat {seat}.</source>
        <translation>No hay piezas en venta para el jugador {seat}.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot afford any opening army.</source>
        <translation>El jugador {seat} no puede pagar ningún ejército inicial.</translation>
    </message>
    <message>
        <source>{piece}: it can hit nothing at any range.</source>
        <translation>{piece}: no puede alcanzar nada a ninguna distancia.</translation>
    </message>
    <message>
        <source>The two fire by turns in the open, averaged over the ranges at which the first can hit.</source>
        <translation>Ambas disparan por turnos en campo abierto; media de las distancias a las que la primera puede acertar.</translation>
    </message>
    <message>
        <source>The computer fights six battles on plains, each type attacking in three of them.</source>
        <translation>La IA libra seis batallas en llanura, y cada tipo ataca en tres.</translation>
    </message>
    <message>
        <source>It cannot show a false roster.</source>
        <translation>No puede mostrar una plantilla falsa.</translation>
    </message>
    <message>
        <source>Choose at least one piece.</source>
        <translation>Elige al menos una pieza.</translation>
    </message>
    <message>
        <source>No more of your units may stop in that hex.</source>
        <translation>En ese hexágono no pueden parar más unidades tuyas.</translation>
    </message>
    <message>
        <source>Purchases arrive only in your supply cities.</source>
        <translation>Las compras solo llegan a tus ciudades de suministro.</translation>
    </message>
    <message>
        <source>Nothing can be bought in a city that holds an enemy unit.</source>
        <translation>No se puede comprar en una ciudad con una unidad enemiga.</translation>
    </message>
    <message>
        <source>That type of unit is not on sale.</source>
        <translation>Ese tipo de unidad no está en venta.</translation>
    </message>
    <message numerus="yes">
        <source>A side may have at most %n units.</source>
        <translation>
            <numerusform>Un bando puede tener como máximo %n unidad.</numerusform>
            <numerusform>Un bando puede tener como máximo %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least one piece.</source>
        <translation>Necesita al menos una pieza.</translation>
    </message>
    <message>
        <source>A unit buys pieces only before it moves, in one of your supply cities.</source>
        <translation>Una unidad solo compra piezas antes de moverse, en una de tus ciudades de suministro.</translation>
    </message>
    <message numerus="yes">
        <source>Opening units stand within %n hexes of your cities.</source>
        <translation>
            <numerusform>Las unidades iniciales van a %n hexágono o menos de tus ciudades.</numerusform>
            <numerusform>Las unidades iniciales van a %n hexágonos o menos de tus ciudades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening units stand on land.</source>
        <translation>Las unidades iniciales van en tierra.</translation>
    </message>
    <message>
        <source>That hex is too near a rival.</source>
        <translation>Ese hexágono está demasiado cerca de un rival.</translation>
    </message>
    <message>
        <source>{unit}: its pieces cannot be changed.</source>
        <translation>{unit}: sus piezas no se pueden cambiar.</translation>
    </message>
    <message>
        <source>{unit}: it holds no pieces.</source>
        <translation>{unit}: no contiene piezas.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: it holds at most %n pieces.</source>
        <translation>
            <numerusform>{unit}: admite como máximo %n pieza.</numerusform>
            <numerusform>{unit}: admite como máximo %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That type of piece is not on sale to you.</source>
        <translation>No puedes comprar ese tipo de pieza.</translation>
    </message>
    <message>
        <source>It needs a false roster of at least one piece.</source>
        <translation>Necesita una plantilla falsa de al menos una pieza.</translation>
    </message>
    <message>
        <source>That costs {price} BP, and you have {points}.</source>
        <translation>Cuesta {price} BP, y tienes {points}.</translation>
    </message>
    <message>
        <source>Units move once every side has placed its opening army.</source>
        <translation>Las unidades se mueven cuando todos los bandos han colocado su ejército inicial.</translation>
    </message>
    <message>
        <source>It has too few movement points left.</source>
        <translation>No le quedan suficientes puntos de movimiento.</translation>
    </message>
    <message>
        <source>That hex is not on the map.</source>
        <translation>Ese hexágono no está en el mapa.</translation>
    </message>
    <message>
        <source>A unit that has taken to the water cannot land until next turn.</source>
        <translation>Una unidad que se ha hecho a la mar no puede desembarcar hasta el próximo turno.</translation>
    </message>
    <message>
        <source>No unit can step from water into a city.</source>
        <translation>Ninguna unidad puede entrar en una ciudad desde el agua.</translation>
    </message>
    <message>
        <source>A unit with no pieces cannot attack.</source>
        <translation>Una unidad sin piezas no puede atacar.</translation>
    </message>
    <message>
        <source>No attack starts from water or enters it.</source>
        <translation>No se puede atacar desde el agua ni hacia ella.</translation>
    </message>
    <message>
        <source>Entering an enemy&apos;s hex ends a unit&apos;s move.</source>
        <translation>Entrar en el hexágono de un enemigo acaba el movimiento.</translation>
    </message>
    <message>
        <source>A route goes from each hex to a neighbour.</source>
        <translation>Una ruta va de cada hexágono a uno vecino.</translation>
    </message>
    <message>
        <source>A march needs somewhere to go.</source>
        <translation>Una marcha necesita un destino.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>No tienes esa unidad.</translation>
    </message>
    <message>
        <source>The muster is over.</source>
        <translation>El reclutamiento ha terminado.</translation>
    </message>
    <message>
        <source>It keeps the post that the scenario gave it until the muster is over.</source>
        <translation>Mantiene el puesto que le dio el escenario hasta que acabe el reclutamiento.</translation>
    </message>
    <message>
        <source>It was unmasked in battle.</source>
        <translation>Quedó al descubierto en batalla.</translation>
    </message>
    <message>
        <source>Pieces are swapped between two units in one hex.</source>
        <translation>Las piezas se intercambian entre dos unidades de un mismo hexágono.</translation>
    </message>
    <message>
        <source>Pieces are swapped only before either unit has moved.</source>
        <translation>Las piezas solo se intercambian antes de que se mueva cualquiera de las dos unidades.</translation>
    </message>
    <message>
        <source>The unit has no such piece.</source>
        <translation>La unidad no tiene esa pieza.</translation>
    </message>
    <message>
        <source>A retreat is to a neighbouring land hex with room, which no one else holds.</source>
        <translation>La retirada es a un hexágono de tierra vecino, con sitio y que nadie más ocupe.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <translation>Antigüedad</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Pólvora</translation>
    </message>
    <message>
        <source>World war</source>
        <translation>Guerra mundial</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderna</translation>
    </message>
    <message>
        <source>Alien future</source>
        <translation>Futuro alienígena</translation>
    </message>
    <message>
        <source>light</source>
        <translation>ligera</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>pesada</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rápida</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>llanura</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>colinas</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>river</source>
        <translation>río</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montañas</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>campo abierto</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>arboleda</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colina</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>edificios</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>arroyo</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
</context>
<context>
    <name>in_time</name>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Buy points</source>
        <translation>Puntos de compra</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batallas ganadas</translation>
    </message>
    <message>
        <source>Battles lost</source>
        <translation>Batallas perdidas</translation>
    </message>
</context>
<context>
    <name>invasion</name>
    <message>
        <source>Skip: it has nothing useful to do</source>
        <translation>Saltar: no tiene nada útil que hacer</translation>
    </message>
    <message>
        <source>The prize is worth the risk</source>
        <translation>El premio vale el riesgo</translation>
    </message>
    <message>
        <source>It has little fuel to spare</source>
        <translation>Le sobra poco combustible</translation>
    </message>
    <message>
        <source>It is badly damaged</source>
        <translation>Tiene daños graves</translation>
    </message>
    <message>
        <source>Rest until repaired</source>
        <translation>Descansar hasta repararse</translation>
    </message>
    <message>
        <source>{city} is there to be taken</source>
        <translation>{city} está lista para ser tomada</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Lie here while the troops land</source>
        <translation>Quedarse aquí mientras desembarcan las tropas</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>No lleva carga</translation>
    </message>
    <message>
        <source>Load troops</source>
        <translation>Cargar tropas</translation>
    </message>
    <message>
        <source>There is more to see within its reach</source>
        <translation>Queda más por ver a su alcance</translation>
    </message>
    <message>
        <source>Its work lies overseas</source>
        <translation>Su tarea está al otro lado del mar</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>Embarcar</translation>
    </message>
    <message>
        <source>Nothing within its reach needs doing</source>
        <translation>No hay nada que hacer a su alcance</translation>
    </message>
    <message>
        <source>Stand sentry</source>
        <translation>Montar guardia</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Siguiente ciudad</translation>
    </message>
    <message>
        <source>Production…</source>
        <translation>Producción…</translation>
    </message>
    <message>
        <source>Pass turns until something happens</source>
        <translation>Pasar turnos hasta que ocurra algo</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Rendirse…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unidad sin órdenes</numerusform>
            <numerusform>%n unidades sin órdenes</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for a new unit</source>
        <translation>Esperar una unidad nueva</translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Mover %n unidad y terminar</numerusform>
            <numerusform>Mover %n unidades y terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {unit} should go, press [[A]] for advice, or Space to skip it.</source>
        <translation>Haz clic donde deba ir {unit}, pulsa [[A]] para pedir consejo o Espacio para saltar.</translation>
    </message>
    <message>
        <source>The turn is not over: {unit} has stopped with moves left.</source>
        <translation>El turno no ha terminado: {unit} se detuvo y aún puede moverse.</translation>
    </message>
    <message>
        <source>If the turn ends now, fuel will run out for {units}.</source>
        <translation>Si el turno termina ahora, se agotará el combustible de {units}.</translation>
    </message>
    <message>
        <source>Send home</source>
        <translation>Enviar a la base</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Terminar igualmente</translation>
    </message>
    <message>
        <source>At a shared screen, turns cannot be passed with units on the march.</source>
        <translation>En pantalla compartida no se pueden pasar turnos con unidades en marcha.</translation>
    </message>
    <message>
        <source>Give your units and new cities their orders first.</source>
        <translation>Da antes órdenes a tus unidades y ciudades nuevas.</translation>
    </message>
    <message>
        <source>{city} has yet to be told what to build.</source>
        <translation>{city} aún no sabe qué construir.</translation>
    </message>
    <message>
        <source>Choose what {city} builds</source>
        <translation>Elegir qué construye {city}</translation>
    </message>
    <message>
        <source>Give up this game? Your units vanish, and your cities turn neutral.</source>
        <translation>¿Abandonar la partida? Tus unidades desaparecen y tus ciudades pasan a ser neutrales.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>{unit} is past its point of no return.</source>
        <translation>{unit} ha pasado su punto de no retorno.</translation>
    </message>
    <message>
        <source>{unit} must turn for home this turn.</source>
        <translation>{unit} debe emprender la vuelta este turno.</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} está al alcance de {enemy}.</translation>
    </message>
    <message>
        <source>−{amount}% as {type}</source>
        <translation>−{amount}% por ser {type}</translation>
    </message>
    <message>
        <source>−{amount}% against {foe}</source>
        <translation>−{amount}% contra {foe}</translation>
    </message>
    <message>
        <source>−{amount}% for its cargo</source>
        <translation>−{amount}% por su carga</translation>
    </message>
    <message>
        <source>+{amount} for cover in {terrain}</source>
        <translation>+{amount} por cobertura en {terrain}</translation>
    </message>
    <message>
        <source>+{amount} for high ground in {terrain}</source>
        <translation>+{amount} por altura en {terrain}</translation>
    </message>
    <message>
        <source>+{amount} into {target}</source>
        <translation>+{amount} hacia {target}</translation>
    </message>
    <message>
        <source>+{amount} dug in</source>
        <translation>+{amount} por trinchera</translation>
    </message>
    <message>
        <source>If it is a stack, another may defend, and all fall</source>
        <translation>Si es una pila, puede defender otra unidad, y caen todas</translation>
    </message>
    <message>
        <source>A garrison, if there is one, fights in place of the militia</source>
        <translation>La guarnición, si la hay, lucha en lugar de la milicia</translation>
    </message>
    <message>
        <source>It defends worse if it has cargo aboard</source>
        <translation>Se defiende peor si lleva carga</translation>
    </message>
    <message>
        <source>It is out of sight, and may have gone</source>
        <translation>Está fuera de la vista y puede haberse ido</translation>
    </message>
    <message>
        <source>Strike at {city}</source>
        <translation>Incursión en {city}</translation>
    </message>
    <message>
        <source>It fights the first unit inside, if there is any, and takes nothing</source>
        <translation>Lucha con la primera unidad que haya dentro y no toma nada</translation>
    </message>
    <message>
        <source>Assault {target}: {percent}% to take it</source>
        <translation>Asaltar {target}: {percent}% de tomarla</translation>
    </message>
    <message>
        <source>Bombard {target}: {percent}% to win</source>
        <translation>Bombardear {target}: {percent}% de ganar</translation>
    </message>
    <message>
        <source>Attack {target}: {percent}% to win</source>
        <translation>Atacar {target}: {percent}% de ganar</translation>
    </message>
    <message>
        <source>The winner stays to hold the city, and leaves play</source>
        <translation>La unidad vencedora se queda a ocupar la ciudad y sale del juego</translation>
    </message>
    <message>
        <source>Attack {total}: {parts}</source>
        <translation>Ataque {total}: {parts}</translation>
    </message>
    <message>
        <source>Defence {total}: {parts}</source>
        <translation>Defensa {total}: {parts}</translation>
    </message>
    <message>
        <source>{percent}% a round; you must win {needed} before you lose {bearable}</source>
        <translation>{percent}% por ronda; debes ganar {needed} antes de perder {bearable}</translation>
    </message>
    <message>
        <source>efficiency {amount}</source>
        <translation>eficiencia {amount}</translation>
    </message>
    <message>
        <source>{unit} needs neither fuel nor repair.</source>
        <translation>{unit} no necesita combustible ni reparaciones.</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Reacondicionar</translation>
    </message>
    <message>
        <source>Take cities by land, sea and air. The quickest to learn.</source>
        <translation>Toma ciudades por tierra, mar y aire. El más fácil de aprender.</translation>
    </message>
    <message>
        <source>Invasion Force (1996) was made by Tony Belding, with Brannen Hough, Ed Snyder and Lorne LaLiberte.</source>
        <translation>Invasion Force (1996) es obra de Tony Belding, con Brannen Hough, Ed Snyder y Lorne LaLiberte.</translation>
    </message>
    <message>
        <source>You against one computer, on a new world of 60 × 40.</source>
        <translation>Tú contra una IA, en un mundo nuevo de 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an hour or two</source>
        <translation>Pequeño: una o dos horas</translation>
    </message>
    <message>
        <source>Standard: an evening</source>
        <translation>Estándar: una tarde</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Full: every unit, mines and forts</source>
        <translation>Completo: todas las unidades, minas y fuertes</translation>
    </message>
    <message>
        <source>Classic: the original’s defaults</source>
        <translation>Clásico: los valores del original</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Wraps east to west</source>
        <translation>Unidos de este a oeste</translation>
    </message>
    <message>
        <source>Wraps both ways</source>
        <translation>Unidos en ambos sentidos</translation>
    </message>
    <message>
        <source>Stacking: friends may share a hex</source>
        <translation>Apilamiento: las unidades amigas comparten hexágono</translation>
    </message>
    <message>
        <source>Units defend the city that they are in</source>
        <translation>Las unidades defienden la ciudad en que están</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortificación</translation>
    </message>
    <message>
        <source>Land mines</source>
        <translation>Minas terrestres</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <translation>Minas marinas</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <translation>Agresividad</translation>
    </message>
    <message>
        <source>Easy: model 4</source>
        <translation>Fácil: modelo 4</translation>
    </message>
    <message>
        <source>Normal: model 5</source>
        <translation>Normal: modelo 5</translation>
    </message>
    <message>
        <source>Hard: model 5, deeper</source>
        <translation>Difícil: modelo 5, más a fondo</translation>
    </message>
    <message>
        <source>Model 1: infantry</source>
        <translation>Modelo 1: infantería</translation>
    </message>
    <message>
        <source>Model 2: adds armor</source>
        <translation>Modelo 2: añade blindados</translation>
    </message>
    <message>
        <source>Model 3: adds aircraft</source>
        <translation>Modelo 3: añade aviación</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Replay the combat report</source>
        <translation>Repetir el parte de combate</translation>
    </message>
    <message>
        <source>Play it at the start of each turn</source>
        <translation>Reproducirlo al empezar cada turno</translation>
    </message>
    <message>
        <source>Go to the notice of a new unit</source>
        <translation>Ir al aviso de una unidad nueva</translation>
    </message>
    <message>
        <source>Notices of new land units</source>
        <translation>Avisos de nuevas unidades terrestres</translation>
    </message>
    <message>
        <source>Notices of new aircraft</source>
        <translation>Avisos de nuevas aeronaves</translation>
    </message>
    <message>
        <source>Nobody has attacked you since your last turn.</source>
        <translation>Nadie te ha atacado desde tu último turno.</translation>
    </message>
    <message>
        <source>Go next to it</source>
        <translation>Ir a su lado</translation>
    </message>
    <message>
        <source>That ends its move</source>
        <translation>Eso acaba su movimiento</translation>
    </message>
    <message>
        <source>Costs {cost} movement points, and it has {points}</source>
        <translation>Cuesta {cost} puntos de movimiento, y tiene {points}</translation>
    </message>
    <message numerus="yes">
        <source>Send %n units here</source>
        <translation>
            <numerusform>Enviar %n unidad aquí</numerusform>
            <numerusform>Enviar %n unidades aquí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n units next to it</source>
        <translation>
            <numerusform>Enviar %n unidad a su lado</numerusform>
            <numerusform>Enviar %n unidades a su lado</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>Patrullar hasta aquí y volver</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Volver a la base</translation>
    </message>
    <message>
        <source>{unit} has nothing left to explore within its reach.</source>
        <translation>{unit} no tiene nada más que explorar a su alcance.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to explore and land.</source>
        <translation>{unit} no tiene combustible para explorar y aterrizar.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives on turn {turn}</source>
        <translation>
            <numerusform>%n hexágono: llega en el turno {turn}</numerusform>
            <numerusform>%n hexágonos: llega en el turno {turn}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes: arrives this turn</source>
        <translation>
            <numerusform>%n hexágono: llega este turno</numerusform>
            <numerusform>%n hexágonos: llega este turno</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on {ship}</source>
        <translation>Aterrizar en {ship}</translation>
    </message>
    <message>
        <source>Board {ship}</source>
        <translation>Embarcar en {ship}</translation>
    </message>
    <message>
        <source>Enter {city}</source>
        <translation>Entrar en {city}</translation>
    </message>
    <message>
        <source>Move here ({ground})</source>
        <translation>Mover aquí ({ground})</translation>
    </message>
    <message>
        <source>Close in, to attack on a later turn</source>
        <translation>Acercarse para atacar en otro turno</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get in; a failure costs the turn</source>
        <translation>Terreno difícil: {percent}% de entrar; fallar cuesta el turno</translation>
    </message>
    <message>
        <source>Hard going: {percent}% to get there without delay</source>
        <translation>Terreno difícil: {percent}% de llegar sin retraso</translation>
    </message>
    <message>
        <source>An enemy mine lies there: {percent}% that it does damage</source>
        <translation>Ahí hay una mina enemiga: {percent}% de que cause daño</translation>
    </message>
    <message>
        <source>It refuels there</source>
        <translation>Ahí reposta</translation>
    </message>
    <message>
        <source>Fuel there: {fuel}, and {hexes} of it gets it home</source>
        <translation>Combustible al llegar: {fuel}; necesita {hexes} para volver</translation>
    </message>
    <message>
        <source>{unit} will run out of fuel there and crash.</source>
        <translation>{unit} se quedará ahí sin combustible y se estrellará.</translation>
    </message>
    <message>
        <source>{unit} will be past the point of no return, with {fuel} fuel.</source>
        <translation>{unit} habrá pasado el punto de no retorno, con {fuel} de combustible.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on.</source>
        <translation>{unit} se ha detenido: no sabe por dónde seguir.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} se ha detenido: el paso está bloqueado.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it needs its fuel to get home.</source>
        <translation>{unit} se ha detenido: necesita su combustible para volver.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} necesita órdenes: ha visto a un enemigo.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a city.</source>
        <translation>{unit} se ha detenido: ha encontrado una ciudad.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} se ha detenido: no queda nada que explorar a su alcance.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it can see no more of its area.</source>
        <translation>{unit} se ha detenido: no puede ver más de su zona.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the unit that it was escorting is gone.</source>
        <translation>{unit} se ha detenido: la unidad que escoltaba ya no está.</translation>
    </message>
    <message>
        <source>{unit} has woken: its ship is beside an enemy or a city to take.</source>
        <translation>{unit} ha despertado: su barco está junto a un enemigo o una ciudad por tomar.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} necesita órdenes: no puede hacer lo que su ciudad pide a las unidades nuevas.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it has found a mine.</source>
        <translation>{unit} se ha detenido: ha encontrado una mina.</translation>
    </message>
    <message numerus="yes">
        <source>%n attacks on you</source>
        <translation>
            <numerusform>%n ataque contra ti</numerusform>
            <numerusform>%n ataques contra ti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units lost</source>
        <translation>
            <numerusform>%n unidad perdida</numerusform>
            <numerusform>%n unidades perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{attacks}, and {losses}. [[F7]] replays the report.</source>
        <translation>{attacks}, y {losses}. [[F7]] repite el parte.</translation>
    </message>
    <message>
        <source>no unit lost</source>
        <translation>ninguna unidad perdida</translation>
    </message>
    <message>
        <source>the militia of {city}</source>
        <translation>la milicia de {city}</translation>
    </message>
    <message>
        <source>{attacker} destroyed {defender}.</source>
        <translation>{attacker} destruyó a {defender}.</translation>
    </message>
    <message>
        <source>{attacker} attacked {defender}, and was destroyed.</source>
        <translation>{attacker} atacó a {defender} y cayó.</translation>
    </message>
    <message>
        <source>{news} Lost with it: {units}.</source>
        <translation>{news} También se perdió: {units}.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy {type} at {place}.</source>
        <translation>{unit} necesita órdenes: ha visto a un enemigo ({type}) en {place}.</translation>
    </message>
    <message>
        <source>You have taken {city}!</source>
        <translation>¡Has tomado {city}!</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} ha caído ante {player}.</translation>
    </message>
    <message>
        <source>{unit} struck at {place}, and found nothing to hit.</source>
        <translation>{unit} atacó en {place} y no halló ningún blanco.</translation>
    </message>
    <message>
        <source>{unit} struck a mine, and was destroyed.</source>
        <translation>{unit} tocó una mina y se ha perdido.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} tocó una mina y perdió %n punto.</numerusform>
            <numerusform>{unit} tocó una mina y perdió %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was unharmed.</source>
        <translation>{unit} hizo estallar una mina sin sufrir daños.</translation>
    </message>
    <message>
        <source>The enemy mine at {place} has been cleared.</source>
        <translation>Se ha retirado la mina enemiga de {place}.</translation>
    </message>
    <message>
        <source>Your mine at {place} has been cleared.</source>
        <translation>Han retirado tu mina de {place}.</translation>
    </message>
    <message>
        <source>Sighted {enemy} at {place}.</source>
        <translation>Avistamiento en {place}: {enemy}.</translation>
    </message>
    <message>
        <source>Found an enemy mine at {place}.</source>
        <translation>Hallada una mina enemiga en {place}.</translation>
    </message>
    <message>
        <source>{city} is held by {player}.</source>
        <translation>{city} está en manos de {player}.</translation>
    </message>
    <message>
        <source>Found the neutral city of {city}.</source>
        <translation>Hallada la ciudad neutral de {city}.</translation>
    </message>
    <message>
        <source>{city} is building {type}.</source>
        <translation>{city} construye: {type}.</translation>
    </message>
    <message>
        <source>{city} has built {unit}.</source>
        <translation>{city} ha construido {unit}.</translation>
    </message>
    <message>
        <source>{unit} is ready.</source>
        <translation>{unit} está a punto.</translation>
    </message>
    <message>
        <source>{unit} is whole again.</source>
        <translation>{unit} se ha recuperado del todo.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and crashed.</source>
        <translation>{unit} se quedó sin combustible y se estrelló.</translation>
    </message>
    <message>
        <source>{unit} was short of movement, and did not get in ({ground}).</source>
        <translation>A {unit} le faltó movimiento y no pudo entrar ({ground}).</translation>
    </message>
    <message>
        <source>{unit} has laid a mine.</source>
        <translation>{unit} ha puesto una mina.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard, and is full.</source>
        <translation>
            <numerusform>{unit} embarcó %n unidad y va al completo.</numerusform>
            <numerusform>{unit} embarcó %n unidades y va al completo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit} took %n units aboard.</source>
        <translation>
            <numerusform>{unit} embarcó %n unidad.</numerusform>
            <numerusform>{unit} embarcó %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Go to a hex by the quickest known way, however many turns it takes</source>
        <translation>Ir a un hexágono por el camino conocido más rápido, tarde los turnos que tarde</translation>
    </message>
    <message>
        <source>All go to</source>
        <translation>Todas: ir a</translation>
    </message>
    <message>
        <source>Send it to a hex, with those in its stack that have no other orders</source>
        <translation>Enviarla a un hexágono, con las de su pila que no tengan otras órdenes</translation>
    </message>
    <message>
        <source>Explore until it meets an enemy or a city to take. Aircraft refuel by themselves</source>
        <translation>Explorar hasta dar con un enemigo o una ciudad por tomar. Las aeronaves repostan solas</translation>
    </message>
    <message>
        <source>All explore</source>
        <translation>Todas: explorar</translation>
    </message>
    <message>
        <source>Send it exploring, with those in its stack that have no other orders</source>
        <translation>Enviarla a explorar, con las de su pila que no tengan otras órdenes</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrullar</translation>
    </message>
    <message>
        <source>Patrol between here and another hex, until it sees an enemy</source>
        <translation>Patrullar entre aquí y otro hexágono, hasta ver a un enemigo</translation>
    </message>
    <message>
        <source>Go home: to the nearest city, or for an aircraft the nearest place to land</source>
        <translation>Volver: a la ciudad más cercana o, si es una aeronave, al lugar de aterrizaje más cercano</translation>
    </message>
    <message>
        <source>Go for repair or fuel, and then carry on with its order</source>
        <translation>Ir a repararse o repostar, y seguir luego con su orden</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Centinela</translation>
    </message>
    <message>
        <source>Sentry: ask for no orders until an enemy comes; damaged in a city, until repaired</source>
        <translation>Centinela: no pide órdenes hasta que llegue un enemigo; con daños en una ciudad, hasta repararse</translation>
    </message>
    <message>
        <source>All sentry</source>
        <translation>Todas: centinela</translation>
    </message>
    <message>
        <source>Put it on sentry, with those in its stack that have no other orders</source>
        <translation>Ponerla de centinela, con las de su pila que no tengan otras órdenes</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Fortificar</translation>
    </message>
    <message>
        <source>Fortify: dig in for a whole turn, and defend better until it moves</source>
        <translation>Fortificar: se atrinchera un turno entero y se defiende mejor hasta que se mueva</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Anular órdenes</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Load: a ship takes its neighbours aboard each turn until full; others go aboard</source>
        <translation>Cargar: un barco embarca cada turno a sus vecinas hasta llenarse; las demás suben a bordo</translation>
    </message>
    <message>
        <source>Unload: wake the cargo, to step ashore or take off</source>
        <translation>Descargar: despierta a la carga para que desembarque o despegue</translation>
    </message>
    <message>
        <source>Lay mine</source>
        <translation>Poner mina</translation>
    </message>
    <message>
        <source>Lay a mine in this hex, which takes a whole turn</source>
        <translation>Poner una mina en este hexágono; lleva un turno entero</translation>
    </message>
    <message>
        <source>Clear mine</source>
        <translation>Retirar mina</translation>
    </message>
    <message>
        <source>Clear an enemy mine next to it, which takes a whole turn</source>
        <translation>Retirar una mina enemiga contigua; lleva un turno entero</translation>
    </message>
    <message>
        <source>Build airbase</source>
        <translation>Crear base aérea</translation>
    </message>
    <message>
        <source>Turn the unit into an airbase, for good</source>
        <translation>Convertir la unidad en base aérea, para siempre</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip: end its move. An aircraft still burns fuel</source>
        <translation>Saltar: acaba su movimiento. Una aeronave sigue gastando combustible</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Wait: send it to the back of the queue</source>
        <translation>Esperar: la envía al final de la cola</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Asesor</translation>
    </message>
    <message>
        <source>Ask the advisor for a move; ask again to carry it out</source>
        <translation>Pedir una jugada al asesor; pídela otra vez para ejecutarla</translation>
    </message>
    <message>
        <source>Cycle stack</source>
        <translation>Recorrer pila</translation>
    </message>
    <message>
        <source>Select the next unit in this hex</source>
        <translation>Seleccionar la siguiente unidad de este hexágono</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>It is alone here, or the rest have other orders.</source>
        <translation>Está sola aquí, o las demás tienen otras órdenes.</translation>
    </message>
    <message>
        <source>No other unit of yours is in this hex.</source>
        <translation>No hay otra unidad tuya en este hexágono.</translation>
    </message>
    <message>
        <source>{order}: click the hex, or use the direction keys and Enter.</source>
        <translation>{order}: haz clic en el hexágono, o usa las teclas de dirección e Intro.</translation>
    </message>
    <message>
        <source>The cargo is awake, but has no move left or nowhere to land.</source>
        <translation>La carga está despierta, pero no le queda movimiento o no tiene dónde desembarcar.</translation>
    </message>
    <message>
        <source>Clear this mine</source>
        <translation>Retirar esta mina</translation>
    </message>
    <message>
        <source>Choose the mine to clear.</source>
        <translation>Elige la mina que retirar.</translation>
    </message>
    <message>
        <source>{unit} burns fuel while it waits, and will not get home.</source>
        <translation>{unit} gasta combustible mientras espera y no podrá volver.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Aquí aparecerán las unidades que hay en la ciudad.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds.</source>
        <translation>Haz clic en una ciudad tuya para elegir qué construye.</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>inland</source>
        <translation>interior</translation>
    </message>
    <message>
        <source>Choose what it builds: click, or press [[P]].</source>
        <translation>Elige qué construye: haz clic o pulsa [[P]].</translation>
    </message>
    <message>
        <source>Its governor chooses as the turn ends, unless you do.</source>
        <translation>Si no eliges tú, lo hará su gobernador al acabar el turno.</translation>
    </message>
    <message>
        <source>A change starts afresh, and takes {percent}% longer.</source>
        <translation>Un cambio empieza de cero y tarda un {percent}% más.</translation>
    </message>
    <message>
        <source>Mute land units</source>
        <translation>Silenciar terrestres</translation>
    </message>
    <message>
        <source>Mute aircraft</source>
        <translation>Silenciar aeronaves</translation>
    </message>
    <message>
        <source>The ship’s name</source>
        <translation>Nombre del barco</translation>
    </message>
    <message>
        <source>Type a name of your own for the ship.</source>
        <translation>Escribe el nombre que quieras para el barco.</translation>
    </message>
    <message>
        <source>Mute these notices</source>
        <translation>Silenciar estos avisos</translation>
    </message>
    <message>
        <source>No notice of a new unit is waiting.</source>
        <translation>No hay avisos de unidades nuevas.</translation>
    </message>
    <message>
        <source>{city} has built {unit}</source>
        <translation>{city} ha construido {unit}</translation>
    </message>
    <message>
        <source>Next: {product}. Click to change.</source>
        <translation>Después: {product}. Clic para cambiar.</translation>
    </message>
    <message>
        <source>Next ({count} more)</source>
        <translation>Siguiente ({count} más)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Muted. The Reports menu turns these notices on again.</source>
        <translation>Silenciado. El menú Informes reactiva estos avisos.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message numerus="yes">
        <source>of %n cities</source>
        <translation>
            <numerusform>de %n ciudad</numerusform>
            <numerusform>de %n ciudades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>explored</source>
        <translation>explorado</translation>
    </message>
    <message>
        <source>The unit that awaits your orders will be shown here.</source>
        <translation>Aquí se verá la unidad que espera tus órdenes.</translation>
    </message>
    <message>
        <source>Aboard {ship}</source>
        <translation>A bordo de {ship}</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>En {city}</translation>
    </message>
    <message>
        <source>{left} of {full} movement points</source>
        <translation>{left} de {full} puntos de movimiento</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>Aguante {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Combustible {left}/{full}</translation>
    </message>
    <message>
        <source>Cargo {left}/{full}</source>
        <translation>Carga {left}/{full}</translation>
    </message>
    <message>
        <source>Mines {left}/{full}</source>
        <translation>Minas {left}/{full}</translation>
    </message>
    <message>
        <source>defence +{bonus}</source>
        <translation>defensa +{bonus}</translation>
    </message>
    <message>
        <source>slowed by damage</source>
        <translation>ralentizada por daños</translation>
    </message>
    <message>
        <source>past its point of no return</source>
        <translation>pasado su punto de no retorno</translation>
    </message>
    <message>
        <source>{fuel} fuel to spare</source>
        <translation>le sobra {fuel} de combustible</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} de {player}</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>your mine</source>
        <translation>mina tuya</translation>
    </message>
    <message>
        <source>an enemy mine</source>
        <translation>mina enemiga</translation>
    </message>
    <message numerus="yes">
        <source>{left} of %n hits</source>
        <translation>
            <numerusform>{left} de %n punto</numerusform>
            <numerusform>{left} de %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>atrincherada</translation>
    </message>
    <message>
        <source>last seen on turn {turn}</source>
        <translation>último avistamiento en el turno {turn}</translation>
    </message>
    <message>
        <source>a neutral city</source>
        <translation>ciudad neutral</translation>
    </message>
    <message>
        <source>held by {player}</source>
        <translation>en manos de {player}</translation>
    </message>
    <message>
        <source>last seen building {type}</source>
        <translation>la última vez construía: {type}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} en %n turno</numerusform>
            <numerusform>{type} en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>going to {place}</source>
        <translation>va hacia {place}</translation>
    </message>
    <message>
        <source>on patrol to {place} and back to {start}</source>
        <translation>patrulla hasta {place} y vuelve a {start}</translation>
    </message>
    <message>
        <source>going home</source>
        <translation>vuelve a la base</translation>
    </message>
    <message>
        <source>under repair</source>
        <translation>en reparación</translation>
    </message>
    <message>
        <source>aboard, on sentry</source>
        <translation>a bordo, de centinela</translation>
    </message>
    <message>
        <source>on sentry</source>
        <translation>de centinela</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>cargando</translation>
    </message>
    <message>
        <source>digging in</source>
        <translation>atrincherándose</translation>
    </message>
    <message numerus="yes">
        <source>building an airbase: %n turns to go</source>
        <translation>
            <numerusform>construye una base aérea: falta %n turno</numerusform>
            <numerusform>construye una base aérea: faltan %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>awaiting orders</source>
        <translation>espera órdenes</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>a bordo</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>a punto</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>ya se ha movido</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>velocidad {speed}</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>damage {damage}</source>
        <translation>daño {damage}</translation>
    </message>
    <message>
        <source>range {range}</source>
        <translation>autonomía {range}</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender}</source>
        <translation>{attacker} ataca a {defender}</translation>
    </message>
    <message>
        <source>Its chance: {percent}%</source>
        <translation>Su probabilidad: {percent}%</translation>
    </message>
    <message>
        <source>Survey mode</source>
        <translation>Modo inspección</translation>
    </message>
    <message>
        <source>Survey: Enter selects, [[P]] builds, [[M]] goes here, [[G]] leaves.</source>
        <translation>Inspección: Intro selecciona, [[P]] construye, [[M]] va aquí, [[G]] sale.</translation>
    </message>
    <message>
        <source>Your advisor’s move: Enter or [[A]] carries it out, and Esc declines.</source>
        <translation>La jugada de tu asesor: Intro o [[A]] la ejecuta, y Esc la rechaza.</translation>
    </message>
    <message>
        <source>Lose the aircraft?</source>
        <translation>¿Perder la aeronave?</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Hacerlo igualmente</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>y {count} más</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Selecciona antes una de tus unidades.</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Selecciona antes una de tus ciudades.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Your units will be listed here, in the order in which they are offered.</source>
        <translation>Aquí aparecerán tus unidades, en el orden en que se te ofrecen.</translation>
    </message>
    <message numerus="yes">
        <source>%n units. Click one to select it.</source>
        <translation>
            <numerusform>%n unidad. Haz clic para seleccionarla.</numerusform>
            <numerusform>%n unidades. Haz clic en una para seleccionarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construye</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Ready on turn</source>
        <translation>Lista en el turno</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Unidades dentro</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>You hold no city.</source>
        <translation>No tienes ninguna ciudad.</translation>
    </message>
    <message>
        <source>Click a city to change what it builds.</source>
        <translation>Haz clic en una ciudad para cambiar lo que construye.</translation>
    </message>
    <message>
        <source>War report</source>
        <translation>Parte de guerra</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Soonest, in turns</source>
        <translation>La próxima, en turnos</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>En servicio</translation>
    </message>
    <message>
        <source>Enemy killed</source>
        <translation>Bajas enemigas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>You hold {held} of {all} cities, and have explored {percent}% of the world.</source>
        <translation>Tienes {held} de {all} ciudades y has explorado el {percent}% del mundo.</translation>
    </message>
    <message>
        <source>Combat report</source>
        <translation>Parte de combate</translation>
    </message>
    <message>
        <source>{actual} won, {expected} expected</source>
        <translation>Victorias: {actual}; esperadas: {expected}</translation>
    </message>
    <message>
        <source>Attacker’s odds</source>
        <translation>Prob. del atacante</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message numerus="yes">
        <source>{result}; %n more fell</source>
        <translation>
            <numerusform>{result}; cayó %n más</numerusform>
            <numerusform>{result}; cayeron %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Port at {place}</source>
        <translation>Puerto en {place}</translation>
    </message>
    <message>
        <source>Inland at {place}</source>
        <translation>Interior, en {place}</translation>
    </message>
    <message>
        <source>The treaty lasted as long as the ink took to dry. You have one city, its factories, and a chart that ends at the town gates. Somewhere over the water, a rival is unrolling one just like it.</source>
        <translation>El tratado duró lo que tardó en secarse la tinta. Tienes una ciudad, sus fábricas y un mapa que acaba en sus puertas. En algún lugar, al otro lado del agua, un rival desenrolla otro igual.</translation>
    </message>
    <message>
        <source>There is no money to count and nothing to research. Cities build units, units take cities, and the last side standing wins.</source>
        <translation>No hay dinero que contar ni nada que investigar. Las ciudades construyen unidades, las unidades toman ciudades y gana el último bando en pie.</translation>
    </message>
    <message>
        <source>Choose what your city builds. Infantry is quickest, and takes cities.</source>
        <translation>Elige qué construye tu ciudad. La infantería es la más rápida de crear y toma ciudades.</translation>
    </message>
    <message>
        <source>Click where the blinking unit should go. Move onto a city or an enemy to attack; hover for odds.</source>
        <translation>Haz clic donde deba ir la unidad que parpadea. Muévela sobre una ciudad o un enemigo para atacar; señálalo para ver las probabilidades.</translation>
    </message>
    <message>
        <source>To cross the sea, build a transport in a port. [[L]] loads it, and [[U]] unloads it.</source>
        <translation>Para cruzar el mar, construye un transporte en un puerto. [[L]] lo carga y [[U]] lo descarga.</translation>
    </message>
    <message>
        <source>The gold button always says what is next. [[A]] asks the advisor for a move, and [[Shift+F1]] lists the keys.</source>
        <translation>El botón dorado siempre dice qué toca. [[A]] pide una jugada al asesor y [[Shift+F1]] muestra las teclas.</translation>
    </message>
    <message>
        <source>Click a hex</source>
        <translation>Clic en un hexágono</translation>
    </message>
    <message>
        <source>Step or go there, or attack</source>
        <translation>Dar un paso, ir allí o atacar</translation>
    </message>
    <message>
        <source>Click your own unit or city</source>
        <translation>Clic en unidad o ciudad propia</translation>
    </message>
    <message>
        <source>Select it; again, the next in the stack. Next door, board or land</source>
        <translation>Seleccionarla; otra vez, la siguiente de la pila. Si es contigua, embarcar o aterrizar</translation>
    </message>
    <message>
        <source>Right-click your own</source>
        <translation>Clic derecho en algo propio</translation>
    </message>
    <message>
        <source>Move into that hex</source>
        <translation>Entrar en ese hexágono</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Clic derecho en otro sitio</translation>
    </message>
    <message>
        <source>Inspect the hex</source>
        <translation>Examinar el hexágono</translation>
    </message>
    <message>
        <source>7 9 4 6 1 3, or T Y F H V B</source>
        <translation>7 9 4 6 1 3, o T Y F H V B</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Dar un paso o mover el cursor</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Arrastrar, o Ctrl+flechas</translation>
    </message>
    <message>
        <source>Move the view; the wheel zooms</source>
        <translation>Mover la vista; la rueda hace zoom</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Confirm the cursor’s hex, or press the gold button</source>
        <translation>Confirmar el hexágono del cursor, o pulsar el botón dorado</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Contorno blanco</translation>
    </message>
    <message>
        <source>Where the unit can get to this turn</source>
        <translation>Adónde puede llegar la unidad este turno</translation>
    </message>
    <message>
        <source>Shift-click a hex</source>
        <translation>Mayús+clic en un hexágono</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Añadir un punto de ruta</translation>
    </message>
    <message>
        <source>Gold dashes</source>
        <translation>Trazos dorados</translation>
    </message>
    <message>
        <source>An aircraft’s point of no return</source>
        <translation>El punto de no retorno de una aeronave</translation>
    </message>
    <message>
        <source>Red dashes</source>
        <translation>Trazos rojos</translation>
    </message>
    <message>
        <source>As far as its fuel goes</source>
        <translation>Hasta donde llega su combustible</translation>
    </message>
    <message>
        <source>Red hex</source>
        <translation>Hexágono rojo</translation>
    </message>
    <message>
        <source>An enemy mine</source>
        <translation>Una mina enemiga</translation>
    </message>
    <message>
        <source>Pennant</source>
        <translation>Banderín</translation>
    </message>
    <message>
        <source>A city’s rally point</source>
        <translation>El punto de reunión de una ciudad</translation>
    </message>
    <message>
        <source>Cream number</source>
        <translation>Número crema</translation>
    </message>
    <message>
        <source>Units in a stack</source>
        <translation>Unidades de una pila</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Número negro</translation>
    </message>
    <message>
        <source>Hits left, or an aircraft’s fuel</source>
        <translation>Aguante restante, o combustible de una aeronave</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Número azul</translation>
    </message>
    <message>
        <source>Units aboard, or in the city</source>
        <translation>Unidades a bordo o en la ciudad</translation>
    </message>
    <message>
        <source>Faded counter</source>
        <translation>Ficha atenuada</translation>
    </message>
    <message>
        <source>An enemy where it was last seen</source>
        <translation>Un enemigo donde se le vio por última vez</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomadas</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Unidades construidas</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Destruidas</translation>
    </message>
    <message>
        <source>On turn {turn} the war goes on.</source>
        <translation>En el turno {turn} la guerra continúa.</translation>
    </message>
    <message>
        <source>Your war ended on turn {turn}. The others fight on.</source>
        <translation>Tu guerra acabó en el turno {turn}. Los demás siguen luchando.</translation>
    </message>
    <message>
        <source>By turn {turn} nobody was left to fight.</source>
        <translation>En el turno {turn} ya no quedaba nadie para luchar.</translation>
    </message>
    <message>
        <source>On turn {turn} the guns fell silent. {winner} is the last side standing.</source>
        <translation>En el turno {turn} callaron las armas. {winner} es el último bando en pie.</translation>
    </message>
    <message>
        <source>turn {turn} (retooling +{delay})</source>
        <translation>turno {turn} (reconversión +{delay})</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>turno {turn}</translation>
    </message>
    <message>
        <source>{type} could not do that as things stand</source>
        <translation>{type} no podría hacerlo tal como están las cosas</translation>
    </message>
    <message>
        <source>Nothing that a city builds can capture, so no city can be taken.</source>
        <translation>Nada de lo que construye una ciudad captura, así que no se puede tomar ninguna.</translation>
    </message>
    <message>
        <source>No ship carries troops, so the sea cannot be crossed.</source>
        <translation>Ningún barco lleva tropas, así que no se puede cruzar el mar.</translation>
    </message>
    <message>
        <source>{type} can enter no terrain, so it can never leave its city.</source>
        <translation>{type} no puede entrar en ningún terreno, así que nunca saldrá de su ciudad.</translation>
    </message>
    <message>
        <source>One fight to the death between whole units, with no bonus from the ground.</source>
        <translation>Un combate a muerte entre unidades intactas, sin ventaja de terreno.</translation>
    </message>
    <message>
        <source>Forces of equal cost meet one against one until either is gone. The row&apos;s type attacks.</source>
        <translation>Fuerzas de igual costo luchan una contra una hasta que un bando cae. Ataca el tipo de la fila.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>No tienes esa unidad.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>No tienes esa ciudad.</translation>
    </message>
    <message>
        <source>No governor has that aim in this game.</source>
        <translation>Ningún gobernador tiene ese objetivo en este juego.</translation>
    </message>
    <message>
        <source>No city builds that.</source>
        <translation>Ninguna ciudad construye eso.</translation>
    </message>
    <message>
        <source>{type} is switched off in this game.</source>
        <translation>El tipo {type} está desactivado en esta partida.</translation>
    </message>
    <message>
        <source>{city} is no port, and cannot build ships.</source>
        <translation>{city} no es puerto y no puede construir barcos.</translation>
    </message>
    <message>
        <source>{unit} cannot attack a city.</source>
        <translation>{unit} no puede atacar ciudades.</translation>
    </message>
    <message>
        <source>{unit} cannot attack aircraft.</source>
        <translation>{unit} no puede atacar aeronaves.</translation>
    </message>
    <message>
        <source>{unit} can attack only a hex that it could enter.</source>
        <translation>{unit} solo puede atacar un hexágono en el que podría entrar.</translation>
    </message>
    <message>
        <source>{unit} has no mines left. Any of your cities restocks it.</source>
        <translation>A {unit} no le quedan minas. Puede reponerlas en cualquier ciudad tuya.</translation>
    </message>
    <message>
        <source>No mine can be laid in a city.</source>
        <translation>No se pueden poner minas en una ciudad.</translation>
    </message>
    <message>
        <source>This hex is mined already.</source>
        <translation>Este hexágono ya está minado.</translation>
    </message>
    <message>
        <source>{unit} has no enemy mine beside it that it can clear.</source>
        <translation>{unit} no tiene al lado ninguna mina enemiga que pueda retirar.</translation>
    </message>
    <message>
        <source>{unit} cannot handle mines.</source>
        <translation>{unit} no puede manejar minas.</translation>
    </message>
    <message>
        <source>Such mines are switched off in this game.</source>
        <translation>Esas minas están desactivadas en esta partida.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} debe desembarcar antes.</translation>
    </message>
    <message>
        <source>That takes a whole turn, and {unit} has begun this one.</source>
        <translation>Eso lleva un turno entero, y {unit} ya ha empezado este.</translation>
    </message>
    <message>
        <source>One of your units is in the way, and stacking is off.</source>
        <translation>Una unidad tuya estorba el paso, y el apilamiento está desactivado.</translation>
    </message>
    <message>
        <source>{city} is no port.</source>
        <translation>{city} no es puerto.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {terrain}.</source>
        <translation>{unit} no puede entrar en {terrain}.</translation>
    </message>
    <message>
        <source>{unit} takes no orders.</source>
        <translation>{unit} no acepta órdenes.</translation>
    </message>
    <message>
        <source>An aircraft must land before it stands sentry.</source>
        <translation>Una aeronave debe aterrizar antes de montar guardia.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} no está en marcha.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} ya está ahí.</translation>
    </message>
    <message>
        <source>That is {hexes} hexes away, and {unit} would run out of its {fuel} fuel.</source>
        <translation>Eso está a {hexes} hexágonos, y {unit} agotaría su combustible ({fuel}).</translation>
    </message>
    <message>
        <source>{unit} knows no way there.</source>
        <translation>{unit} no sabe cómo llegar.</translation>
    </message>
    <message>
        <source>A patrol needs two different hexes of the map.</source>
        <translation>Una patrulla necesita dos hexágonos distintos del mapa.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to get there and land.</source>
        <translation>{unit} no tiene combustible para llegar y aterrizar.</translation>
    </message>
    <message>
        <source>{unit} knows no way home.</source>
        <translation>{unit} no sabe cómo volver a la base.</translation>
    </message>
    <message>
        <source>{unit} is at home already.</source>
        <translation>{unit} ya está en la base.</translation>
    </message>
    <message>
        <source>{unit} carries nothing.</source>
        <translation>{unit} no lleva nada.</translation>
    </message>
    <message>
        <source>{unit} is full.</source>
        <translation>{unit} va al completo.</translation>
    </message>
    <message>
        <source>{unit} cannot move.</source>
        <translation>{unit} no puede moverse.</translation>
    </message>
    <message>
        <source>{unit} has no movement left this turn.</source>
        <translation>A {unit} no le queda movimiento este turno.</translation>
    </message>
    <message>
        <source>A step goes to one of the six hexes round the unit.</source>
        <translation>Un paso va a uno de los seis hexágonos que rodean la unidad.</translation>
    </message>
    <message>
        <source>{carrier} has no room for {unit}.</source>
        <translation>{carrier} no tiene sitio para {unit}.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} no puede llevar a {unit}.</translation>
    </message>
    <message>
        <source>There is nothing to board in this hex.</source>
        <translation>En este hexágono no hay dónde embarcar.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} ya está a bordo.</translation>
    </message>
    <message>
        <source>{unit} has nothing aboard.</source>
        <translation>{unit} no lleva nada a bordo.</translation>
    </message>
    <message>
        <source>{unit} cannot dig in.</source>
        <translation>{unit} no puede atrincherarse.</translation>
    </message>
    <message>
        <source>Fortification is switched off in this game.</source>
        <translation>La fortificación está desactivada en esta partida.</translation>
    </message>
    <message>
        <source>Troops dig in only on land, outside a city.</source>
        <translation>Las tropas solo se atrincheran en tierra, fuera de las ciudades.</translation>
    </message>
    <message>
        <source>{unit} cannot build an airbase.</source>
        <translation>{unit} no puede construir una base aérea.</translation>
    </message>
    <message>
        <source>A city needs no airbase: aircraft land there already.</source>
        <translation>Una ciudad no necesita base aérea: las aeronaves ya aterrizan en ella.</translation>
    </message>
    <message>
        <source>No airbase can be built on {terrain}.</source>
        <translation>No se puede construir una base aérea en {terrain}.</translation>
    </message>
    <message>
        <source>A hex has room for only one airbase.</source>
        <translation>En un hexágono solo cabe una base aérea.</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>llanura</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>desierto</translation>
    </message>
    <message>
        <source>the forbidden zone</source>
        <translation>la zona prohibida</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>matorral</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>selva</translation>
    </message>
    <message>
        <source>rugged ground</source>
        <translation>terreno abrupto</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>colinas</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montañas</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>picos</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>pantano</translation>
    </message>
    <message>
        <source>shallows</source>
        <translation>bajíos</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océano</translation>
    </message>
    <message>
        <source>the depths</source>
        <translation>alta mar</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>{number}th {type}</source>
        <translation>{number}.º de {type}</translation>
    </message>
    <message>
        <source>{number}st {type}</source>
        <translation>{number}.º de {type}</translation>
    </message>
    <message>
        <source>{number}nd {type}</source>
        <translation>{number}.º de {type}</translation>
    </message>
    <message>
        <source>{number}rd {type}</source>
        <translation>{number}.º de {type}</translation>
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
        <translation>Otras personas siguen jugando esta partida, y conocerías sus secretos.</translation>
    </message>
    <message>
        <source>The game is over here. Go back to an earlier move.</source>
        <translation>Aquí la partida ya ha terminado. Vuelve a una jugada anterior.</translation>
    </message>
    <message>
        <source>No person can play this side. Look as another.</source>
        <translation>Ninguna persona puede jugar con este bando. Mira desde otro.</translation>
    </message>
    <message>
        <source>This side is out by now. Go back to an earlier move.</source>
        <translation>Este bando ya está fuera. Vuelve a una jugada anterior.</translation>
    </message>
    <message>
        <source>A game could not be played: {cause}</source>
        <translation>No se pudo jugar una partida: {cause}</translation>
    </message>
    <message>
        <source>The log cannot be read: {reason}.</source>
        <translation>No se puede leer el registro: {reason}.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The log diverges at command {number} of {all}, in turn {turn}: {cause}</source>
        <translation>El registro diverge en la orden {number} de {all}, en el turno {turn}: {cause}</translation>
    </message>
    <message>
        <source>The log plays to its end, in turn {turn}, but the game differs in: {parts}.</source>
        <translation>El registro llega a su fin, en el turno {turn}, pero la partida difiere en: {parts}.</translation>
    </message>
    <message>
        <source>This game still has secrets to keep. Open it, and replay your own side.</source>
        <translation>Esta partida aún guarda secretos. Ábrela y mira la repetición de tu bando.</translation>
    </message>
    <message>
        <source>The replay stops in turn {turn}, where the log parts from the game.</source>
        <translation>La repetición se detiene en el turno {turn}, donde el registro se aparta de la partida.</translation>
    </message>
    <message>
        <source>The log plays to its end, but does not lead to the saved game.</source>
        <translation>El registro llega a su fin, pero no lleva a la partida guardada.</translation>
    </message>
</context>
<context>
    <name>mail</name>
    <message>
        <source>Your letters are written there. If the others share that folder with you, there is nothing to send, and you are told when a letter comes.</source>
        <translation>Tus cartas se escriben ahí. Si los demás comparten esa carpeta contigo, no hay nada que enviar, y se te avisa cuando llega una carta.</translation>
    </message>
    <message>
        <source>&amp;Fight battles by hand (each takes dozens of letters)</source>
        <translation>&amp;Librar las batallas a mano (cada una lleva decenas de cartas)</translation>
    </message>
    <message>
        <source>The folder for letters</source>
        <translation>La carpeta de las cartas</translation>
    </message>
    <message>
        <source>Play by mail</source>
        <translation>Jugar por correo</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>&amp;Juegas como</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Elegir…</translation>
    </message>
    <message>
        <source>Folder for letters</source>
        <translation>Carpeta de cartas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>I am {player}</source>
        <translation>Soy {player}</translation>
    </message>
    <message>
        <source>Choose a folder that exists, and that you can write in.</source>
        <translation>Elige una carpeta que exista y en la que puedas escribir.</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>It goes into the letter, for everyone to read:</source>
        <translation>Irá en la carta, para que la lean todos:</translation>
    </message>
    <message>
        <source>{fault}.

{cause}

Nothing has been changed.</source>
        <translation>{fault}.

{cause}

No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Each person plays on their own computer. When your turn ends, rexqt writes a letter: one file, which you send to the next player.</source>
        <translation>Cada persona juega en su equipo. Al acabar tu turno, rexqt escribe una carta: un archivo que envías al siguiente jugador.</translation>
    </message>
    <message>
        <source>A letter has come in another game: {file}</source>
        <translation>Ha llegado una carta de otra partida: {file}</translation>
    </message>
    <message>
        <source>It is not the letter that this game awaits, but belongs to {game}.</source>
        <translation>No es la carta que espera esta partida: pertenece a {game}.</translation>
    </message>
    <message>
        <source>This is no letter, but a later copy of your game from another computer.</source>
        <translation>No es una carta, sino una copia posterior de tu partida, de otro equipo.</translation>
    </message>
    <message>
        <source>A copy from elsewhere</source>
        <translation>Una copia de otro equipo</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game is new to this computer.</source>
        <translation>Este archivo es para {player}, en {game}. Esa partida es nueva en este equipo.</translation>
    </message>
    <message>
        <source>This file is for {player}, in {game}. That game has been played elsewhere, so there is no copy here to show that its earlier turns are unchanged.</source>
        <translation>Este archivo es para {player}, en {game}. Esa partida se ha jugado en otro equipo, así que aquí no hay copia que pruebe que sus turnos anteriores siguen intactos.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirla</translation>
    </message>
    <message>
        <source>A letter is &amp;waiting: {game}, turn {turn}</source>
        <translation>&amp;Hay una carta: {game}, turno {turn}</translation>
    </message>
    <message>
        <source>Open the game as it stands</source>
        <translation>Abrir la partida tal como está</translation>
    </message>
    <message>
        <source>a game of {game} ({people})</source>
        <translation>una partida de {game} ({people})</translation>
    </message>
    <message>
        <source>{player}, turn {turn}: {text}</source>
        <translation>{player}, turno {turn}: {text}</translation>
    </message>
    <message>
        <source>Notes go with your letter, to everyone.</source>
        <translation>Las notas van con tu carta, para todos.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Write a note, and press Enter</source>
        <translation>Escribe una nota y pulsa Intro</translation>
    </message>
    <message>
        <source>Ma&amp;il</source>
        <translation>C&amp;orreo</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
    <message>
        <source>Play on at one screen…</source>
        <translation>Seguir en una sola pantalla…</translation>
    </message>
    <message>
        <source>Everyone will take their turns at this computer, so each must give their password. It becomes a game of its own, and the one by mail stays as it was last saved.</source>
        <translation>Todos jugarán sus turnos en este ordenador, así que cada uno debe dar su contraseña. Pasa a ser una partida aparte, y la de correo queda como se guardó por última vez.</translation>
    </message>
    <message>
        <source>Letters…</source>
        <translation>Cartas…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No letter was written</source>
        <translation>No se escribió ninguna carta</translation>
    </message>
    <message>
        <source>Your turn is safe. Only its file is missing.</source>
        <translation>Tu turno está a salvo. Solo falta su archivo.</translation>
    </message>
    <message>
        <source>The letter was not written</source>
        <translation>No se escribió la carta</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who is out, and need not answer.</source>
        <translation>Envía «{file}» a {player}, que está fuera y no necesita responder.</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who plays next.</source>
        <translation>Envía «{file}» a {player}, que juega a continuación.</translation>
    </message>
    <message>
        <source>Send “{file}” to {player}, who has yet to see the end.</source>
        <translation>Envía «{file}» a {player}, que aún no ha visto el final.</translation>
    </message>
    <message>
        <source>Folder: {folder}
If you share it, there is nothing to send.</source>
        <translation>Carpeta: {folder}
Si la compartes, no hay nada que enviar.</translation>
    </message>
    <message>
        <source>Your letter is ready</source>
        <translation>Tu carta está lista</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Ver en la carpeta</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Añadir una nota…</translation>
    </message>
    <message>
        <source>It is your turn</source>
        <translation>Es tu turno</translation>
    </message>
    <message>
        <source>When you end it, a letter is written in {folder}</source>
        <translation>Cuando lo termines, se escribirá una carta en {folder}</translation>
    </message>
    <message>
        <source>No letter is owed.</source>
        <translation>No hay cartas pendientes.</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Estás fuera de la partida</translation>
    </message>
    <message>
        <source>There is nothing to send. A last letter will show you how it ends.</source>
        <translation>No hay nada que enviar. Una última carta te mostrará cómo acaba.</translation>
    </message>
    <message>
        <source>“{file}” is there, but is not whole. It may still be arriving.</source>
        <translation>«{file}» está ahí, pero incompleto. Puede que aún esté llegando.</translation>
    </message>
    <message>
        <source>When a letter comes, drop it on this window, or put it in the folder.</source>
        <translation>Cuando llegue una carta, suéltala en esta ventana o ponla en la carpeta.</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>A new game by mail</source>
        <translation>Nueva partida por correo</translation>
    </message>
    <message>
        <source>Letter {number}, from {player}</source>
        <translation>Carta {number}, de {player}</translation>
    </message>
    <message>
        <source>{player} writes: “{text}”</source>
        <translation>{player} escribe: «{text}»</translation>
    </message>
    <message>
        <source>The Notes panel has earlier notes too.</source>
        <translation>El panel Notas tiene también las anteriores.</translation>
    </message>
    <message>
        <source>The game has been changed in the game editor.</source>
        <translation>La partida se ha modificado en el editor de partidas.</translation>
    </message>
    <message>
        <source>This letter is unverified. {why}</source>
        <translation>Esta carta no está verificada. {why}</translation>
    </message>
    <message numerus="yes">
        <source>Verified by playing %n commands again.</source>
        <translation>
            <numerusform>Verificada repitiendo %n orden.</numerusform>
            <numerusform>Verificada repitiendo %n órdenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}, for {player}.</source>
        <translation>Turno {turn}, para {player}.</translation>
    </message>
    <message>
        <source>Show my side</source>
        <translation>Mostrar mi bando</translation>
    </message>
    <message>
        <source>“{file}” is in the folder.</source>
        <translation>«{file}» está en la carpeta.</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>Ha llegado una carta</translation>
    </message>
    <message>
        <source>The folder was not changed</source>
        <translation>No se cambió la carpeta</translation>
    </message>
    <message>
        <source>The note will go with your letter.</source>
        <translation>La nota irá con tu carta.</translation>
    </message>
    <message>
        <source>Play at one screen</source>
        <translation>Jugar en una sola pantalla</translation>
    </message>
    <message>
        <source>The note is in the letter.</source>
        <translation>La nota está en la carta.</translation>
    </message>
    <message>
        <source>It is not your turn until the next letter comes. See the Mail menu.</source>
        <translation>No será tu turno hasta que llegue la próxima carta. Mira el menú Correo.</translation>
    </message>
    <message>
        <source>See to the last letters first.</source>
        <translation>Atiende antes las últimas cartas.</translation>
    </message>
    <message>
        <source>Play by &amp;mail</source>
        <translation>Jugar por &amp;correo</translation>
    </message>
    <message>
        <source>Each person plays on their own computer.</source>
        <translation>Cada persona juega en su equipo.</translation>
    </message>
    <message>
        <source>Play on by mail…</source>
        <translation>Seguir por correo…</translation>
    </message>
    <message>
        <source>It holds some other game.</source>
        <translation>Contiene otra partida.</translation>
    </message>
    <message>
        <source>An old letter</source>
        <translation>Una carta antigua</translation>
    </message>
    <message>
        <source>A letter that you have opened before</source>
        <translation>Una carta que ya has abierto</translation>
    </message>
    <message>
        <source>An altered letter</source>
        <translation>Una carta alterada</translation>
    </message>
    <message>
        <source>Somebody else’s letter</source>
        <translation>Una carta para otra persona</translation>
    </message>
    <message>
        <source>A letter of another game</source>
        <translation>Una carta de otra partida</translation>
    </message>
    <message>
        <source>An old copy of a game by mail</source>
        <translation>Una copia antigua de una partida por correo</translation>
    </message>
    <message>
        <source>It does not follow from your own copy. {how}</source>
        <translation>No es continuación de tu copia. {how}</translation>
    </message>
    <message>
        <source>This game is played by mail already.</source>
        <translation>Esta partida ya se juega por correo.</translation>
    </message>
    <message>
        <source>A game by mail needs two people or more.</source>
        <translation>Una partida por correo necesita dos personas o más.</translation>
    </message>
    <message>
        <source>A bot of your own cannot play by mail: the others could not run it.</source>
        <translation>Un bot propio no puede jugar por correo: los demás no podrían ejecutarlo.</translation>
    </message>
    <message>
        <source>This turn has been sent already, from another window.</source>
        <translation>Este turno ya se ha enviado desde otra ventana.</translation>
    </message>
    <message>
        <source>It was played in rexqt {theirs}, and this is {ours}.</source>
        <translation>Se jugó en rexqt {theirs}, y este es {ours}.</translation>
    </message>
    <message>
        <source>The turns from before it went by mail do not replay in this version.</source>
        <translation>Los turnos anteriores al juego por correo no se reproducen en esta versión.</translation>
    </message>
    <message>
        <source>It bears the mark of one of your games, but began as another.</source>
        <translation>Lleva la marca de una de tus partidas, pero empezó como otra.</translation>
    </message>
    <message>
        <source>Its players are not the same.</source>
        <translation>Sus jugadores no son los mismos.</translation>
    </message>
    <message>
        <source>This file is for {player}, and on this computer you play {you}.</source>
        <translation>Este archivo es para {player}, y en este equipo juegas como {you}.</translation>
    </message>
    <message>
        <source>This copy is from turn {turn}, and the game has gone on since.</source>
        <translation>Esta copia es del turno {turn}, y la partida ha seguido desde entonces.</translation>
    </message>
    <message>
        <source>Letter {number} has come before, and this one differs. Was it played twice?</source>
        <translation>La carta {number} ya había llegado, y esta es distinta. ¿Se jugó dos veces?</translation>
    </message>
    <message>
        <source>You have opened letter {number} already.</source>
        <translation>Ya has abierto la carta {number}.</translation>
    </message>
    <message>
        <source>This is letter {number}, and the game has reached letter {latest}.</source>
        <translation>Esta es la carta {number}, y la partida va por la {latest}.</translation>
    </message>
    <message>
        <source>Its earlier turns are not those that were played.</source>
        <translation>Sus turnos anteriores no son los que se jugaron.</translation>
    </message>
    <message>
        <source>Its battles are not fought as was agreed.</source>
        <translation>Sus batallas no se libran como se acordó.</translation>
    </message>
    <message>
        <source>It no longer says that the game was edited.</source>
        <translation>Ya no indica que la partida se editó.</translation>
    </message>
    <message>
        <source>Your password is not the one that you set.</source>
        <translation>Tu contraseña no es la que pusiste.</translation>
    </message>
    <message>
        <source>It holds a turn of yours that was not played on this computer.</source>
        <translation>Contiene un turno tuyo que no se jugó en este equipo.</translation>
    </message>
    <message>
        <source>It is not addressed to the player whose turn it is.</source>
        <translation>No va dirigida al jugador al que le toca.</translation>
    </message>
    <message>
        <source>Somebody has given orders for your side.</source>
        <translation>Alguien ha dado órdenes por tu bando.</translation>
    </message>
    <message>
        <source>Its commands cannot be played again.</source>
        <translation>Sus órdenes no se pueden reproducir.</translation>
    </message>
    <message>
        <source>Its commands do not lead to the position that it holds.</source>
        <translation>Sus órdenes no llevan a la posición que contiene.</translation>
    </message>
    <message>
        <source>Its rules are not the same.</source>
        <translation>Sus reglas no son las mismas.</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Miss</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>Nearest enemies: {list}</source>
        <translation>Enemigos más cercanos: {list}</translation>
    </message>
    <message>
        <source>Nearest cities: {list}</source>
        <translation>Ciudades más cercanas: {list}</translation>
    </message>
    <message>
        <source>{what} ({distance} {direction})</source>
        <translation>{what} (a {distance} al {direction})</translation>
    </message>
    <message>
        <source>{directions}: {what}</source>
        <translation>{directions}: {what}</translation>
    </message>
    <message>
        <source>This is the edge of the map</source>
        <translation>Este es el borde del mapa</translation>
    </message>
    <message>
        <source>All round: {what}</source>
        <translation>Alrededor: {what}</translation>
    </message>
</context>
<context>
    <name>map_editor</name>
    <message>
        <source>Radius </source>
        <translation>Radio&#xa0; </translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Radio del pincel</translation>
    </message>
    <message>
        <source>From the middle tile to the rim: 1 paints one tile, and 3 paints five across.</source>
        <translation>De la casilla central al borde: 1 pinta una casilla, y 3, cinco de ancho.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>{width} × {height} tiles</source>
        <translation>{width} × {height} casillas</translation>
    </message>
    <message>
        <source>Nearest starts: {list}</source>
        <translation>Inicios más cercanos: {list}</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Checking the map…</source>
        <translation>Comprobando el mapa…</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>fairness {score:.2f}</source>
        <translation>equidad {score:.2f}</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}.</source>
        <translation>Se pierde, por no tener sitio: {things}.</translation>
    </message>
    <message>
        <source>Lost, with nowhere to stand: {things}. Later starts move up a seat.</source>
        <translation>Se pierde, por no tener sitio: {things}. Los inicios posteriores suben un puesto.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Name and description</source>
        <translation>Nombre y descripción</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descripción</translation>
    </message>
    <message>
        <source>&amp;Credit</source>
        <translation>&amp;Créditos</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>New Game shows these beside the map.</source>
        <translation>Nueva partida los muestra junto al mapa.</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>&amp;Dueño</translation>
    </message>
    <message>
        <source>The game names a city that has no name.</source>
        <translation>El juego pone nombre a las ciudades que no lo tienen.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Puesto {seat}</translation>
    </message>
    <message>
        <source>Sprinkle cities</source>
        <translation>Esparcir ciudades</translation>
    </message>
    <message>
        <source>&amp;Inland cities</source>
        <translation>Ciudades &amp;interiores</translation>
    </message>
    <message>
        <source>&amp;Ports</source>
        <translation>&amp;Puertos</translation>
    </message>
    <message>
        <source>&amp;Coastal cities</source>
        <translation>Ciudades &amp;costeras</translation>
    </message>
    <message>
        <source>Sprinkle</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>They are added at random, clear of those that are there.</source>
        <translation>Se añaden al azar, apartadas de las que ya hay.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>{step}, losing {things}</source>
        <translation>{step}, perdiendo {things}</translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n ciudad</numerusform>
            <numerusform>%n ciudades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n starts</source>
        <translation>
            <numerusform>%n inicio</numerusform>
            <numerusform>%n inicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deposits or ways</source>
        <translation>
            <numerusform>%n yacimiento o vía</numerusform>
            <numerusform>%n yacimientos o vías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stretches of road</source>
        <translation>
            <numerusform>%n tramo de carretera</numerusform>
            <numerusform>%n tramos de carretera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regions</source>
        <translation>
            <numerusform>%n región</numerusform>
            <numerusform>%n regiones</numerusform>
        </translation>
    </message>
    <message>
        <source>{counts} ({names})</source>
        <translation>{counts} ({names})</translation>
    </message>
    <message>
        <source>Start {seat}</source>
        <translation>Inicio {seat}</translation>
    </message>
    <message>
        <source>the city at {column}, {row}</source>
        <translation>la ciudad de {column}, {row}</translation>
    </message>
    <message>
        <source>Region {seat}</source>
        <translation>Región {seat}</translation>
    </message>
    <message>
        <source>HQ {seat}</source>
        <translation>CG {seat}</translation>
    </message>
    <message>
        <source>Every seat has its start. Drag one to move it.</source>
        <translation>Cada puesto ya tiene su inicio. Arrastra uno para moverlo.</translation>
    </message>
    <message>
        <source>There is a city here already.</source>
        <translation>Aquí ya hay una ciudad.</translation>
    </message>
    <message>
        <source>Maps and saved games (*{map} *{save});;All files (*)</source>
        <translation>Mapas y partidas guardadas (*{map} *{save});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exportado como {file}.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to {map}?</source>
        <translation>¿Guardar los cambios de {map}?</translation>
    </message>
    <message>
        <source>An editor stopped before {map} ({width} × {height}) was saved.</source>
        <translation>Un editor se detuvo antes de guardar {map} ({width} × {height}).</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Nuevo mapa</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Size and wrap</source>
        <translation>Tamaño y bordes</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Rows and columns to add at each edge. A negative number crops.</source>
        <translation>Filas y columnas que añadir en cada borde. Un número negativo recorta.</translation>
    </message>
    <message>
        <source>New &amp;ground</source>
        <translation>&amp;Terreno nuevo</translation>
    </message>
    <message>
        <source>It will be {width} × {height}. This removes {things}.</source>
        <translation>Medirá {width} × {height}. Se eliminará: {things}.</translation>
    </message>
    <message>
        <source>It will be {width} × {height}, with all that stands on it.</source>
        <translation>Medirá {width} × {height}, con todo lo que contiene.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The selected rows &amp;become</source>
        <translation>Las filas elegidas &amp;pasan a ser</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Tu elección</translation>
    </message>
    <message>
        <source>The picture is grey, so it is read as heights, from {lowest} to {highest}. Lighter is higher.</source>
        <translation>La imagen es gris, así que se lee como alturas, de {lowest} a {highest}. Más claro es más alto.</translation>
    </message>
    <message>
        <source>&amp;Sea level</source>
        <translation>&amp;Nivel del mar</translation>
    </message>
    <message>
        <source>&amp;Mountain line</source>
        <translation>Cota de &amp;montaña</translation>
    </message>
    <message>
        <source>{terrain} {share:.0%}</source>
        <translation>{terrain} {share:.0%}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>Importar {file}</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>&amp;Conservar proporciones</translation>
    </message>
    <message>
        <source>Show the &amp;original</source>
        <translation>Mostrar el &amp;original</translation>
    </message>
    <message>
        <source>Si&amp;ze in tiles</source>
        <translation>&amp;Tamaño en casillas</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Maps and pictures ({patterns});;All files (*)</source>
        <translation>Mapas e imágenes ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Painted picture, with cities (*.png *.bmp)</source>
        <translation>Imagen pintada, con ciudades (*.png *.bmp)</translation>
    </message>
    <message>
        <source>It cannot be imported</source>
        <translation>No se puede importar</translation>
    </message>
    <message>
        <source>How the map was read</source>
        <translation>Cómo se leyó el mapa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The map was not exported</source>
        <translation>No se exportó el mapa</translation>
    </message>
    <message>
        <source>The open map keeps all of it.</source>
        <translation>El mapa abierto lo conserva todo.</translation>
    </message>
    <message>
        <source>Export only the terrain?</source>
        <translation>¿Exportar solo el terreno?</translation>
    </message>
    <message>
        <source>Export the terrain</source>
        <translation>Exportar el terreno</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Start from a bundled map</source>
        <translation>Partir de un mapa incluido</translation>
    </message>
    <message>
        <source>Rules for checks and playtests</source>
        <translation>Reglas para comprobar y probar</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Pintar</translation>
    </message>
    <message>
        <source>Maps that you open or save appear here</source>
        <translation>Aquí aparecen los mapas que abras o guardes</translation>
    </message>
    <message>
        <source>About {ink}</source>
        <translation>Acerca de {ink}</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Reglas (*.toml *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose rules</source>
        <translation>Elegir reglas</translation>
    </message>
    <message>
        <source>These rules cannot be used</source>
        <translation>Estas reglas no se pueden usar</translation>
    </message>
    <message>
        <source>{game} has no regions.</source>
        <translation>{game} no tiene regiones.</translation>
    </message>
    <message>
        <source>{game} has no such tool.</source>
        <translation>{game} no tiene esa herramienta.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Generate a random map…</source>
        <translation>Generar un mapa al azar…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Edit a saved game…</source>
        <translation>Editar una partida guardada…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Fill the selection</source>
        <translation>Rellenar la selección</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Change the city…</source>
        <translation>Cambiar la ciudad…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Cancelar o deseleccionar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>{tool}. {guide}</source>
        <translation>{tool}. {guide}</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel mayor</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel menor</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Rellenar rectángulos y elipses</translation>
    </message>
    <message>
        <source>Paint with terrain {number}</source>
        <translation>Pintar con el terreno {number}</translation>
    </message>
    <message>
        <source>Paint with feature {number}</source>
        <translation>Pintar con el elemento {number}</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Simetría</translation>
    </message>
    <message>
        <source>Next symmetry</source>
        <translation>Siguiente simetría</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>Found two cities first.</source>
        <translation>Funda antes dos ciudades.</translation>
    </message>
    <message>
        <source>Name and description…</source>
        <translation>Nombre y descripción…</translation>
    </message>
    <message>
        <source>Size and wrap…</source>
        <translation>Tamaño y bordes…</translation>
    </message>
    <message>
        <source>Clear to the chosen terrain</source>
        <translation>Cubrir con el terreno elegido</translation>
    </message>
    <message>
        <source>Sprinkle cities…</source>
        <translation>Esparcir ciudades…</translation>
    </message>
    <message>
        <source>Connect cities</source>
        <translation>Conectar ciudades</translation>
    </message>
    <message>
        <source>Lay roads between the cities</source>
        <translation>Tender carreteras entre las ciudades</translation>
    </message>
    <message>
        <source>Play this map now, against the computer</source>
        <translation>Jugar ahora este mapa contra la IA</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Draw a region first.</source>
        <translation>Dibuja antes una región.</translation>
    </message>
    <message>
        <source>Playtest from the regions</source>
        <translation>Probar con las regiones</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Mapa entero</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <translation>Números de fila y columna</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Clic o arrastrar</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Usar la herramienta</translation>
    </message>
    <message>
        <source>Shift+click or Shift+drag</source>
        <translation>Mayús+clic o Mayús+arrastrar</translation>
    </message>
    <message>
        <source>Paint a new map’s ground, lift the chosen feature, or delete a city</source>
        <translation>Pintar el terreno base, quitar el elemento elegido o eliminar una ciudad</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Pick up a tile’s ink, or cancel a drag</source>
        <translation>Tomar la tinta de una casilla o cancelar un arrastre</translation>
    </message>
    <message>
        <source>Middle drag, Ctrl+drag or Ctrl+arrows</source>
        <translation>Arrastre central, Ctrl+arrastrar o Ctrl+flechas</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor; five tiles with Alt</source>
        <translation>Mover el cursor; cinco casillas con Alt</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Click at the cursor, or mark a corner</source>
        <translation>Hacer clic en el cursor o marcar una esquina</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Arrastrar, hasta soltar Mayús</translation>
    </message>
    <message>
        <source>Space or middle click</source>
        <translation>Espacio o clic central</translation>
    </message>
    <message>
        <source>Show or hide the palette</source>
        <translation>Mostrar u ocultar la paleta</translation>
    </message>
    <message>
        <source>It can lie on: {terrains}.</source>
        <translation>Puede estar en: {terrains}.</translation>
    </message>
    <message>
        <source>It can lie on any terrain.</source>
        <translation>Puede estar en cualquier terreno.</translation>
    </message>
    <message>
        <source>It can lie on any terrain but: {terrains}.</source>
        <translation>Puede estar en cualquier terreno salvo: {terrains}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>The places on the map are listed here.</source>
        <translation>Aquí aparecen los lugares del mapa.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Earlier seat</source>
        <translation>Subir puesto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>Start {seat}: {name}</source>
        <translation>Inicio {seat}: {name}</translation>
    </message>
    <message>
        <source>{name} (seat {seat})</source>
        <translation>{name} (puesto {seat})</translation>
    </message>
    <message>
        <source>Reorder the seats</source>
        <translation>Reordenar los puestos</translation>
    </message>
    <message>
        <source>Remove a region</source>
        <translation>Quitar una región</translation>
    </message>
    <message>
        <source>Remove a city</source>
        <translation>Quitar una ciudad</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>No problems. Any that arise are listed here.</source>
        <translation>Sin problemas. Los que surjan aparecerán aquí.</translation>
    </message>
    <message>
        <source>Blocks play: {problem}</source>
        <translation>Impide jugar: {problem}</translation>
    </message>
    <message>
        <source>Place starts, and they are compared here.</source>
        <translation>Coloca inicios y se compararán aquí.</translation>
    </message>
    <message>
        <source>{score:.2f} ({shares})</source>
        <translation>{score:.2f} ({shares})</translation>
    </message>
    <message>
        <source>No score until it has starts and cities</source>
        <translation>Sin puntuación hasta que tenga inicios y ciudades</translation>
    </message>
    <message>
        <source>0.00: a start has too few cities in reach</source>
        <translation>0,00: un inicio tiene muy pocas ciudades al alcance</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Each terrain’s share appears here.</source>
        <translation>Aquí aparece la proporción de cada terreno.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicios</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>This copy of unsaved work is damaged.</source>
        <translation>Esta copia del trabajo sin guardar está dañada.</translation>
    </message>
    <message>
        <source>A side must be from 1 to {most} tiles; this is {width} × {height}.</source>
        <translation>Un lado debe medir de 1 a {most} casillas; esto mide {width} × {height}.</translation>
    </message>
    <message>
        <source>This game’s maps are at least {width} × {height}.</source>
        <translation>Los mapas de este juego miden al menos {width} × {height}.</translation>
    </message>
    <message>
        <source>Hexes wrap north-south only with an even number of rows.</source>
        <translation>Los hexágonos solo se unen de norte a sur con un número par de filas.</translation>
    </message>
    <message>
        <source>Cities founded: {count}.</source>
        <translation>Ciudades fundadas: {count}.</translation>
    </message>
    <message>
        <source>Cities founded: {count} of {wanted}. There is no fit ground for more.</source>
        <translation>Ciudades fundadas: {count} de {wanted}. No hay terreno apto para más.</translation>
    </message>
    <message>
        <source>No road was laid: the cities are joined already, or lie out of reach.</source>
        <translation>No se tendió ninguna carretera: las ciudades ya están unidas o fuera de alcance.</translation>
    </message>
    <message>
        <source>Tiles of road laid: {count}.</source>
        <translation>Casillas de carretera tendidas: {count}.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Espejo izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Espejo arriba-abajo</translation>
    </message>
    <message>
        <source>Mirror four ways</source>
        <translation>Espejo cuádruple</translation>
    </message>
    <message>
        <source>Rotate by halves</source>
        <translation>Girar por mitades</translation>
    </message>
    <message>
        <source>Rotate by thirds</source>
        <translation>Girar por tercios</translation>
    </message>
    <message>
        <source>Rotate by quarters</source>
        <translation>Girar por cuartos</translation>
    </message>
    <message>
        <source>Rotate by sixths</source>
        <translation>Girar por sextos</translation>
    </message>
    <message>
        <source>{tool}: {ink}</source>
        <translation>{tool}: {ink}</translation>
    </message>
    <message>
        <source>{tool}: {ink} removed</source>
        <translation>{tool}: quitar {ink}</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to remove. [ and ] set the radius; a right-click picks up ink.</source>
        <translation>Arrastra para pintar, o con Mayús para quitar. [ y ] fijan el radio; un clic derecho toma la tinta.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drag to remove cities, roads and all else that stands on the ground.</source>
        <translation>Arrastra para quitar ciudades, carreteras y todo lo que haya sobre el terreno.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Esc cancels.</source>
        <translation>Arrastra de un extremo al otro. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. [[O]] switches between outline and filled.</source>
        <translation>Arrastra de esquina a esquina. [[O]] alterna entre contorno y relleno.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Click to fill all the joined tiles of one terrain.</source>
        <translation>Haz clic para rellenar todas las casillas contiguas de un terreno.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click a tile to paint with what it holds. A right-click does so too.</source>
        <translation>Haz clic en una casilla para pintar con lo que contiene. El clic derecho hace lo mismo.</translation>
    </message>
    <message>
        <source>{width} × {height}</source>
        <translation>{width} × {height}</translation>
    </message>
    <message>
        <source>Click to found a city. Click one to change it, drag it to move it, Shift+click to remove it.</source>
        <translation>Haz clic para fundar una ciudad. Clic en una para cambiarla, arrástrala para moverla, Mayús+clic para quitarla.</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Mover una ciudad</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Click land or a city to give the next seat its start. Drag one to move it.</source>
        <translation>Haz clic en tierra o en una ciudad para dar su inicio al siguiente puesto. Arrastra uno para moverlo.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Drag out a seat’s region, or drag a corner of one. Click a city in it to make it the HQ.</source>
        <translation>Arrastra para trazar la región de un puesto, o arrastra una de sus esquinas. Haz clic en una ciudad suya para hacerla CG.</translation>
    </message>
    <message>
        <source>Every seat has its region. Reshape one, or remove it in Places.</source>
        <translation>Cada puesto ya tiene su región. Modifica una, o quítala en Lugares.</translation>
    </message>
    <message>
        <source>An HQ is a city inside a region.</source>
        <translation>Un CG es una ciudad dentro de una región.</translation>
    </message>
    <message>
        <source>Choose an HQ</source>
        <translation>Elegir un CG</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag a rectangle to copy, cut, fill or flip, and drag that to move it.</source>
        <translation>Arrastra un rectángulo para copiar, cortar, rellenar o voltear, y arrástralo para moverlo.</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Click to lay the copy down. [[X]] and [[Y]] flip it, and Esc puts it away.</source>
        <translation>Haz clic para colocar la copia. [[X]] e [[Y]] la voltean, y Esc la retira.</translation>
    </message>
    <message>
        <source>Select part of the map first.</source>
        <translation>Selecciona antes una parte del mapa.</translation>
    </message>
    <message>
        <source>Copy part of a map first.</source>
        <translation>Copia antes una parte de un mapa.</translation>
    </message>
    <message>
        <source>Fill the selection: {ink}</source>
        <translation>Rellenar la selección: {ink}</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Clear to {ink}</source>
        <translation>Cubrir con {ink}</translation>
    </message>
    <message>
        <source>Name a city</source>
        <translation>Nombrar una ciudad</translation>
    </message>
    <message>
        <source>Change a city</source>
        <translation>Cambiar una ciudad</translation>
    </message>
    <message>
        <source>Point at a city, and press [[F2]].</source>
        <translation>Señala una ciudad y pulsa [[F2]].</translation>
    </message>
    <message>
        <source>The map cannot be played yet</source>
        <translation>El mapa aún no se puede jugar</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>La partida se está abriendo en su propia ventana.</translation>
    </message>
    <message>
        <source>{map} – {game} – Map editor {version}</source>
        <translation>{map} – {game} – Editor de mapas {version}</translation>
    </message>
</context>
<context>
    <name>map_generator</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>recipe.{key} is not a setting that the generator offers.</source>
        <translation>recipe.{key} no es un ajuste que ofrezca el generador.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>M&amp;undo</translation>
    </message>
    <message>
        <source>&amp;Terrain shares</source>
        <translation>&amp;Terrenos</translation>
    </message>
    <message>
        <source>The outline of the land.</source>
        <translation>El contorno de la tierra.</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Preajuste</translation>
    </message>
    <message>
        <source>The same settings and seed always give the same map.</source>
        <translation>Los mismos ajustes y semilla dan siempre el mismo mapa.</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Columns and rows of tiles.</source>
        <translation>Columnas y filas de casillas.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Tamañ&amp;o</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>The share of the map that is land. Auto leaves it to the preset.</source>
        <translation>La parte del mapa que es tierra. Auto lo deja al preajuste.</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>Tie&amp;rra</translation>
    </message>
    <message>
        <source>From smooth coasts and level ground to crags, bays and islets.</source>
        <translation>De costas suaves y llanos a riscos, bahías e islotes.</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>Re&amp;lieve</translation>
    </message>
    <message>
        <source>From dry to wet: more lakes, swamps and forests.</source>
        <translation>De seco a húmedo: más lagos, pantanos y bosques.</translation>
    </message>
    <message>
        <source>&amp;Climate</source>
        <translation>&amp;Clima</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Colonia</translation>
    </message>
    <message>
        <source>How many players have a start.</source>
        <translation>Cuántos jugadores tienen un inicio.</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>All the cities, the starts among them. Auto suits the size.</source>
        <translation>Todas las ciudades, inicios incluidos. Auto se adapta al tamaño.</translation>
    </message>
    <message>
        <source>C&amp;ities</source>
        <translation>C&amp;iudades</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>The work on this map could not be started: {reason}.</source>
        <translation>No se pudo empezar a crear este mapa: {reason}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>The work stopped unfinished, perhaps for want of memory.</source>
        <translation>El trabajo quedó sin acabar, quizá por falta de memoria.</translation>
    </message>
    <message>
        <source>This map was not generated, so it has no settings.</source>
        <translation>Este mapa no fue generado, así que no tiene ajustes.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Drag, or arrows</source>
        <translation>Arrastrar, o flechas</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>There is no map yet.</source>
        <translation>Aún no hay mapa.</translation>
    </message>
    <message>
        <source>No map is being made.</source>
        <translation>No se está creando ningún mapa.</translation>
    </message>
    <message>
        <source>Open a map’s settings…</source>
        <translation>Abrir los ajustes de un mapa…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the map under a name made from its settings.</source>
        <translation>Guardar el mapa con un nombre formado a partir de sus ajustes.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Save the map, and open it in the map editor.</source>
        <translation>Guardar el mapa y abrirlo en el editor de mapas.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play the first seat, against the computer.</source>
        <translation>Jugar en el primer puesto contra la IA.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Another world</source>
        <translation>Otro mundo</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>El anterior</translation>
    </message>
    <message>
        <source>There was no map before this one.</source>
        <translation>No había ningún mapa antes de este.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Mostrar en el mapa</translation>
    </message>
    <message>
        <source>Colour each tile by what the flood fill makes of it.</source>
        <translation>Colorear cada casilla según cómo la clasifica el relleno.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Mapa entero</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Continente</translation>
    </message>
    <message>
        <source>Its ocean coast</source>
        <translation>Su costa oceánica</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Cut off from the ocean</source>
        <translation>Sin salida al océano</translation>
    </message>
    <message>
        <source>Judging the starts</source>
        <translation>Evaluando los inicios</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>The score and its parts will appear with the map.</source>
        <translation>La puntuación y su desglose aparecerán con el mapa.</translation>
    </message>
    <message>
        <source>Fairness {score:.2f}</source>
        <translation>Equidad {score:.2f}</translation>
    </message>
    <message>
        <source>A start has fewer than two cities within reach.</source>
        <translation>Un inicio tiene menos de dos ciudades al alcance.</translation>
    </message>
    <message>
        <source>A lone start has nobody to be compared with.</source>
        <translation>Un único inicio no tiene con quién compararse.</translation>
    </message>
    <message>
        <source>The worst start against the best: {shares}.</source>
        <translation>El peor inicio frente al mejor: {shares}.</translation>
    </message>
    <message>
        <source>All to Auto</source>
        <translation>Todo en Auto</translation>
    </message>
    <message>
        <source>{total}% is set. The other settings shape the rest.</source>
        <translation>Fijado el {total}%. Los demás ajustes deciden el resto.</translation>
    </message>
    <message>
        <source>{total}% is set, which is more than the whole map.</source>
        <translation>Fijado el {total}%, que es más que el mapa entero.</translation>
    </message>
    <message>
        <source>Drag the map to pan, and turn the wheel to zoom.</source>
        <translation>Arrastra el mapa para desplazarlo y gira la rueda para hacer zoom.</translation>
    </message>
    <message>
        <source>Map generator</source>
        <translation>Generador de mapas</translation>
    </message>
    <message>
        <source>Open a map’s settings</source>
        <translation>Abrir los ajustes de un mapa</translation>
    </message>
    <message>
        <source>The map was not opened</source>
        <translation>No se abrió el mapa</translation>
    </message>
    <message>
        <source>The map cannot be edited</source>
        <translation>El mapa no se puede editar</translation>
    </message>
    <message>
        <source>The map cannot be played</source>
        <translation>El mapa no se puede jugar</translation>
    </message>
    <message>
        <source>Cancelled. Change a setting to try again.</source>
        <translation>Cancelado. Cambia un ajuste para reintentarlo.</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Guardado como {file}</translation>
    </message>
    <message>
        <source>The game is opening in a window of its own.</source>
        <translation>La partida se está abriendo en su propia ventana.</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is not your round.</source>
        <translation>No es tu ronda.</translation>
    </message>
    <message>
        <source>That is no order that a player can give.</source>
        <translation>Esa no es una orden que pueda dar un jugador.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters.</source>
        <translation>Un nombre tiene como máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>A name can hold only printable characters.</source>
        <translation>Un nombre solo puede contener caracteres imprimibles.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>That cannot be undone: it showed you something new or rolled the dice.</source>
        <translation>Eso no se puede deshacer: te mostró algo nuevo o tiró los dados.</translation>
    </message>
    <message>
        <source>Only the game editor can do that.</source>
        <translation>Solo el editor de partidas puede hacer eso.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be edited.</source>
        <translation>Una partida de {game} no se puede editar.</translation>
    </message>
    <message>
        <source>The game would be unsound: {fault}.</source>
        <translation>La partida quedaría incoherente: {fault}.</translation>
    </message>
    <message>
        <source>The map is for another game: {game}.</source>
        <translation>El mapa es de otro juego: {game}.</translation>
    </message>
    <message>
        <source>{game} takes {least} to {most} players, not {count}.</source>
        <translation>{game} admite de {least} a {most} jugadores, no {count}.</translation>
    </message>
    <message>
        <source>{game} takes {most} players, not {count}.</source>
        <translation>{game} admite {most} jugadores, no {count}.</translation>
    </message>
    <message>
        <source>There is no player called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>No hay ningún jugador llamado «{name}». Elige entre: {known}.</translation>
    </message>
    <message>
        <source>{value} is not a command of {game}: {reason}.</source>
        <translation>{value} no es una orden de {game}: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot} failed in turn {turn}. {fault}</source>
        <translation>El bot {bot} falló en el turno {turn}. {fault}</translation>
    </message>
    <message>
        <source>It gave no command, so its round was ended.</source>
        <translation>No dio ninguna orden, así que se terminó su ronda.</translation>
    </message>
    <message>
        <source>{command} was refused: {reason}</source>
        <translation>Se rechazó {command}: {reason}</translation>
    </message>
    <message>
        <source>Its memory is not plain data, so it could not be saved: {reason}.</source>
        <translation>Su memoria no son datos simples, así que no se pudo guardar: {reason}.</translation>
    </message>
    <message>
        <source>The bot {bot}, first in turn {turn}: {what}</source>
        <translation>El bot {bot}, por primera vez en el turno {turn}: {what}</translation>
    </message>
    <message>
        <source>{file}, line {line}: {error}</source>
        <translation>{file}, línea {line}: {error}</translation>
    </message>
    <message>
        <source>{error}</source>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Groups are numbered from 1 to {last}.</source>
        <translation>Los grupos se numeran del 1 al {last}.</translation>
    </message>
    <message>
        <source>A group can hold only your own units.</source>
        <translation>Un grupo solo puede contener unidades tuyas.</translation>
    </message>
</context>
<context>
    <name>missions</name>
    <message>
        <source>Carrier</source>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupada</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Keep {level}</source>
        <translation>Mantener {level}</translation>
    </message>
    <message>
        <source>Move end A</source>
        <translation>Mover extremo A</translation>
    </message>
    <message>
        <source>Move end B</source>
        <translation>Mover extremo B</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>That must be known ground on which the troops can stand.</source>
        <translation>Debe ser terreno conocido en el que puedan estar las tropas.</translation>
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
            <numerusform>Se ha visto %n defensor cerca.</numerusform>
            <numerusform>Se han visto %n defensores cerca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships make %n crossings.</source>
        <translation>
            <numerusform>Los barcos hacen %n travesía.</numerusform>
            <numerusform>Los barcos hacen %n travesías.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies are in reach of the crossing: {percent}% that a transport is sunk.</source>
        <translation>
            <numerusform>%n enemigo tiene la travesía a su alcance: {percent} % de que se hunda un transporte.</numerusform>
            <numerusform>%n enemigos tienen la travesía a su alcance: {percent} % de que se hunda un transporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>Así no se puede hacer</translation>
    </message>
    <message>
        <source>Tick only ships that can reach both ends, and one at least.</source>
        <translation>Marca solo barcos que lleguen a ambos extremos, y al menos uno.</translation>
    </message>
    <message>
        <source>It needs a ship</source>
        <translation>Necesita un barco</translation>
    </message>
    <message numerus="yes">
        <source>A crossing takes %n turns</source>
        <translation>
            <numerusform>La travesía dura %n turno</numerusform>
            <numerusform>La travesía dura %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Send troops to the far side, and they take the ferry by themselves.</source>
        <translation>Envía tropas a la otra orilla y tomarán el ferri por sí solas.</translation>
    </message>
    <message>
        <source>No fuel can be reached by sea: ships will stop when they run low.</source>
        <translation>No hay combustible accesible por mar: los barcos se detendrán cuando les quede poco.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Previsión</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Your missions will be listed here.</source>
        <translation>Aquí aparecerán tus misiones.</translation>
    </message>
    <message>
        <source>By {ferry}</source>
        <translation>En {ferry}</translation>
    </message>
    <message>
        <source>Take a city…</source>
        <translation>Tomar una ciudad…</translation>
    </message>
    <message>
        <source>Point at a city, even overseas, and the staff plans an operation to take it</source>
        <translation>Señala una ciudad, aun de ultramar, y el estado mayor planea una operación para tomarla</translation>
    </message>
    <message>
        <source>Ferry route…</source>
        <translation>Ruta de ferri…</translation>
    </message>
    <message>
        <source>Draw it once, and troops sent to the far side cross by themselves</source>
        <translation>Trázala una vez, y las tropas enviadas a la otra orilla cruzarán solas</translation>
    </message>
    <message>
        <source>Adjust mission…</source>
        <translation>Ajustar misión…</translation>
    </message>
    <message>
        <source>Pause mission</source>
        <translation>Pausar misión</translation>
    </message>
    <message>
        <source>Resume mission</source>
        <translation>Reanudar misión</translation>
    </message>
    <message>
        <source>Cancel mission</source>
        <translation>Cancelar misión</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>You know of no city to take. Explore first.</source>
        <translation>No conoces ninguna ciudad que tomar. Explora primero.</translation>
    </message>
    <message>
        <source>Point at the city to take, and click or press Enter.</source>
        <translation>Señala la ciudad que tomar y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Plan an operation to take {city}</source>
        <translation>Planear una operación para tomar {city}</translation>
    </message>
    <message>
        <source>Point at a city that is not yours.</source>
        <translation>Señala una ciudad que no sea tuya.</translation>
    </message>
    <message>
        <source>Start the route here</source>
        <translation>Empezar la ruta aquí</translation>
    </message>
    <message>
        <source>Now pick the other end</source>
        <translation>Ahora elige el otro extremo</translation>
    </message>
    <message>
        <source>Pick the route&apos;s two ends: a port of yours, or any coast.</source>
        <translation>Elige los dos extremos de la ruta: un puerto tuyo o cualquier costa.</translation>
    </message>
    <message>
        <source>Point at the new place, and click or press Enter.</source>
        <translation>Señala el nuevo lugar y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Select a mission in the Missions list, or one of its units.</source>
        <translation>Selecciona una misión en la lista Misiones, o una de sus unidades.</translation>
    </message>
    <message>
        <source>It is running.</source>
        <translation>Está en curso.</translation>
    </message>
    <message>
        <source>It is paused.</source>
        <translation>Está en pausa.</translation>
    </message>
    <message>
        <source>Units of the plan</source>
        <translation>Unidades del plan</translation>
    </message>
    <message>
        <source>Unit (Space ticks)</source>
        <translation>Unidad (Espacio marca)</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Move point {number} of the plan</source>
        <translation>Mover el punto {number} del plan</translation>
    </message>
    <message>
        <source>Then press on (P)</source>
        <translation>Luego seguir avanzando (P)</translation>
    </message>
    <message>
        <source>Go on from city to city, whatever the losses, until none is known</source>
        <translation>Seguir de ciudad en ciudad, sin importar las bajas, hasta no conocer ninguna más</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Confirmar (Intro)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>Descartar (Esc)</translation>
    </message>
    <message>
        <source>A mission is shown here while you plan it.</source>
        <translation>Aquí se muestra una misión mientras la planeas.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluida</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Aeronaves</translation>
    </message>
    <message>
        <source>Mustering</source>
        <translation>Reuniéndose</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Embarcando</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>En el mar</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Desembarcando</translation>
    </message>
    <message>
        <source>Assaulting</source>
        <translation>Al asalto</translation>
    </message>
    <message>
        <source>no way on is known</source>
        <translation>no se sabe por dónde seguir</translation>
    </message>
    <message>
        <source>the way is blocked</source>
        <translation>el paso está bloqueado</translation>
    </message>
    <message>
        <source>there is too little fuel to go on, and none in reach</source>
        <translation>falta combustible para seguir, y no hay más al alcance</translation>
    </message>
    <message>
        <source>it has no ship with room</source>
        <translation>no tiene barco con sitio</translation>
    </message>
    <message>
        <source>there is no beach left to land on</source>
        <translation>no queda playa donde desembarcar</translation>
    </message>
    <message>
        <source>it is far behind its timetable</source>
        <translation>lleva mucho retraso</translation>
    </message>
    <message>
        <source>the odds have collapsed</source>
        <translation>las probabilidades se han desplomado</translation>
    </message>
    <message>
        <source>its source has none to spare, and none is coming</source>
        <translation>a su origen no le sobra nada, ni hay nada en camino</translation>
    </message>
    <message>
        <source>its source is lost</source>
        <translation>se ha perdido su origen</translation>
    </message>
    <message>
        <source>it has no carrier left</source>
        <translation>no le quedan transportes</translation>
    </message>
    <message>
        <source>a carrier is full of other cargo</source>
        <translation>un transporte va lleno de otra carga</translation>
    </message>
    <message>
        <source>you have too many units to pack another container</source>
        <translation>tienes demasiadas unidades para llenar otro contenedor</translation>
    </message>
    <message>
        <source>{mission}: the forces are mustering.</source>
        <translation>{mission}: las fuerzas se están reuniendo.</translation>
    </message>
    <message>
        <source>{mission}: the troops are going aboard.</source>
        <translation>{mission}: las tropas están embarcando.</translation>
    </message>
    <message>
        <source>{mission}: all are aboard, and the convoy has sailed.</source>
        <translation>{mission}: todos a bordo; el convoy ha zarpado.</translation>
    </message>
    <message>
        <source>{mission}: the convoy has reached its beach.</source>
        <translation>{mission}: el convoy ha llegado a su playa.</translation>
    </message>
    <message>
        <source>{mission}: the assault has begun.</source>
        <translation>{mission}: ha comenzado el asalto.</translation>
    </message>
    <message>
        <source>{mission}: the city is yours. Its units stay to hold it.</source>
        <translation>{mission}: la ciudad es tuya. Las unidades se quedan a defenderla.</translation>
    </message>
    <message>
        <source>{mission}: the ships go back for more troops.</source>
        <translation>{mission}: los barcos vuelven a por más tropas.</translation>
    </message>
    <message>
        <source>{mission}: the troops press on to this city next.</source>
        <translation>{mission}: las tropas avanzan ahora hacia esta ciudad.</translation>
    </message>
    <message>
        <source>{mission}: it has failed, for no troops are left.</source>
        <translation>{mission}: ha fracasado, pues no quedan tropas.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the city is no more.</source>
        <translation>{mission}: se cancela, pues la ciudad ya no existe.</translation>
    </message>
    <message>
        <source>{mission}: called off, for the place is lost.</source>
        <translation>{mission}: se cancela, pues se ha perdido el lugar.</translation>
    </message>
    <message>
        <source>{mission}: a carrier is lost. The others go on.</source>
        <translation>{mission}: se ha perdido un transporte. Los demás siguen.</translation>
    </message>
    <message>
        <source>{mission}: going on after losses.</source>
        <translation>{mission}: continúa pese a las bajas.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot keep up, and has left it.</source>
        <translation>{mission}: {unit} no puede seguir el ritmo y se retira.</translation>
    </message>
    <message>
        <source>{mission}: the beach is blocked, and another is chosen.</source>
        <translation>{mission}: la playa está bloqueada; se elige otra.</translation>
    </message>
    <message>
        <source>{mission}: the city has changed hands. It goes on.</source>
        <translation>{mission}: la ciudad ha cambiado de manos. Se sigue adelante.</translation>
    </message>
    <message>
        <source>{mission}: {unit} cannot go on, and needs orders.</source>
        <translation>{mission}: {unit} no puede seguir y necesita órdenes.</translation>
    </message>
    <message>
        <source>Ferry {first} – {second}</source>
        <translation>Ferri {first} – {second}</translation>
    </message>
    <message>
        <source>Fuel for {place}</source>
        <translation>Combustible para {place}</translation>
    </message>
    <message>
        <source>Supplies for {place}</source>
        <translation>Suministros para {place}</translation>
    </message>
    <message>
        <source>Operation {city}</source>
        <translation>Operación {city}</translation>
    </message>
    <message>
        <source>Stopped: {why}</source>
        <translation>Detenida: {why}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>Entregando</translation>
    </message>
    <message>
        <source>Waiting in {source}</source>
        <translation>Esperando en {source}</translation>
    </message>
    <message>
        <source>Going to {source}</source>
        <translation>Rumbo a {source}</translation>
    </message>
    <message>
        <source>Waiting for troops</source>
        <translation>Esperando tropas</translation>
    </message>
    <message>
        <source>{aboard} aboard, {waiting} to fetch</source>
        <translation>{aboard} a bordo, {waiting} por recoger</translation>
    </message>
    <message numerus="yes">
        <source>%n carriers</source>
        <translation>
            <numerusform>%n transporte</numerusform>
            <numerusform>%n transportes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n land units</source>
        <translation>
            <numerusform>%n unidad terrestre</numerusform>
            <numerusform>%n unidades terrestres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transports</source>
        <translation>
            <numerusform>%n transporte</numerusform>
            <numerusform>%n transportes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n escorts</source>
        <translation>
            <numerusform>%n escolta</numerusform>
            <numerusform>%n escoltas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n depots</source>
        <translation>
            <numerusform>%n depósito</numerusform>
            <numerusform>%n depósitos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n aircraft</source>
        <translation>
            <numerusform>%n aeronave</numerusform>
            <numerusform>%n aeronaves</numerusform>
        </translation>
    </message>
    <message>
        <source>no units</source>
        <translation>sin unidades</translation>
    </message>
    <message>
        <source>Odds {percent}%, attacks on turn {turn}</source>
        <translation>Probabilidad {percent}%, ataca en el turno {turn}</translation>
    </message>
    <message>
        <source>{mission}, which a computer began, is paused.</source>
        <translation>{mission}, que inició una IA, está en pausa.</translation>
    </message>
    <message>
        <source>{mission} has stopped: {why}.</source>
        <translation>{mission} se ha detenido: {why}.</translation>
    </message>
    <message>
        <source>{news} See {unit}.</source>
        <translation>{news} Revisa {unit}.</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>una unidad</translation>
    </message>
    <message>
        <source>{news} The cause: {why}.</source>
        <translation>{news} La causa: {why}.</translation>
    </message>
    <message>
        <source>An operation has succeeded</source>
        <translation>Una operación ha tenido éxito</translation>
    </message>
    <message>
        <source>with {mission}, which is paused</source>
        <translation>en {mission}, que está en pausa</translation>
    </message>
    <message>
        <source>with {mission}</source>
        <translation>en {mission}</translation>
    </message>
    <message>
        <source>Nothing needs hauling in this game.</source>
        <translation>En esta partida no hay que acarrear nada.</translation>
    </message>
    <message>
        <source>You have no such mission.</source>
        <translation>No tienes esa misión.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>No tienes esa unidad.</translation>
    </message>
    <message>
        <source>The forecast makes no sense.</source>
        <translation>La previsión no tiene sentido.</translation>
    </message>
    <message>
        <source>An operation needs a unit that can take a city.</source>
        <translation>Una operación necesita una unidad que pueda tomar una ciudad.</translation>
    </message>
    <message>
        <source>A ferry route needs two different ends.</source>
        <translation>Una ruta de ferri necesita dos extremos distintos.</translation>
    </message>
    <message>
        <source>A ferry route needs a ship that carries troops.</source>
        <translation>Una ruta de ferri necesita un barco que lleve tropas.</translation>
    </message>
    <message>
        <source>{unit} has no part to play in such a mission.</source>
        <translation>{unit} no tiene ningún papel en una misión así.</translation>
    </message>
    <message>
        <source>{unit} has too little fuel to reach the ferry.</source>
        <translation>{unit} no tiene combustible para llegar al ferri.</translation>
    </message>
    <message>
        <source>{unit} knows no way there by land, nor to the ferry&apos;s pier.</source>
        <translation>{unit} no conoce ningún camino por tierra, ni hasta el muelle del ferri.</translation>
    </message>
    <message>
        <source>You have no ship that carries troops.</source>
        <translation>No tienes ningún barco que lleve tropas.</translation>
    </message>
    <message>
        <source>No known sea joins the two.</source>
        <translation>Ningún mar conocido une ambos puntos.</translation>
    </message>
    <message>
        <source>A route ends at a port of yours, or on a coast.</source>
        <translation>Una ruta acaba en un puerto tuyo o en una costa.</translation>
    </message>
    <message>
        <source>knows no way to both ends</source>
        <translation>no sabe llegar a ambos extremos</translation>
    </message>
    <message>
        <source>cannot cross on one tank</source>
        <translation>no puede cruzar con un solo tanque</translation>
    </message>
    <message>
        <source>has no airfield within range</source>
        <translation>no tiene ningún aeródromo a su alcance</translation>
    </message>
    <message>
        <source>knows no way from the beach to the city</source>
        <translation>no sabe ir de la playa a la ciudad</translation>
    </message>
    <message>
        <source>needs a ship and a beach</source>
        <translation>necesita un barco y una playa</translation>
    </message>
    <message>
        <source>has no place aboard</source>
        <translation>no tiene sitio a bordo</translation>
    </message>
    <message>
        <source>knows no way to the beach</source>
        <translation>no sabe llegar a la playa</translation>
    </message>
    <message>
        <source>knows no way to the rendezvous</source>
        <translation>no sabe llegar al punto de encuentro</translation>
    </message>
    <message>
        <source>is {lack} short of fuel</source>
        <translation>necesita {lack} más de combustible</translation>
    </message>
    <message>
        <source>You have no troops that can take a city. Build some first.</source>
        <translation>No tienes tropas que puedan tomar una ciudad. Construye algunas antes.</translation>
    </message>
    <message>
        <source>No known way leads there by land, and you have no transport.</source>
        <translation>No se conoce ningún camino por tierra, y no tienes transporte.</translation>
    </message>
    <message>
        <source>No transport knows a beach that leads to it. Scout its coast.</source>
        <translation>Ningún transporte conoce una playa que lleve hasta ella. Explora su costa.</translation>
    </message>
    <message>
        <source>The aircraft lack the fuel to come back unless the city falls.</source>
        <translation>Las aeronaves no tienen combustible para volver si la ciudad no cae.</translation>
    </message>
    <message numerus="yes">
        <source>%n units lack the fuel. Refuel them, or take a depot.</source>
        <translation>
            <numerusform>A %n unidad le falta combustible. Haz que reposte o lleva un depósito.</numerusform>
            <numerusform>A %n unidades les falta combustible. Haz que reposten o lleva un depósito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the ticked units cannot take part.</source>
        <translation>
            <numerusform>%n de las unidades marcadas no puede participar.</numerusform>
            <numerusform>%n de las unidades marcadas no pueden participar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the sea first, or take more escorts.</source>
        <translation>Despeja antes el mar, o lleva más escoltas.</translation>
    </message>
    <message>
        <source>No idle troops can get there. Tick units to take them off other work.</source>
        <translation>No hay tropas libres que puedan llegar. Marca unidades para retirarlas de otras tareas.</translation>
    </message>
    <message numerus="yes">
        <source>Too few: it would take %n more like {unit} for 90%.</source>
        <translation>
            <numerusform>Muy pocas: haría falta %n más como {unit} para el 90%.</numerusform>
            <numerusform>Muy pocas: harían falta %n más como {unit} para el 90%.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too weak: no number of such units would make it safe.</source>
        <translation>Muy débiles: ninguna cantidad de estas unidades daría garantías.</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>Copy invitation</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>The players will be listed once the host answers.</source>
        <translation>Los jugadores aparecerán cuando responda el anfitrión.</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Aún no se ha dicho nada.</translation>
    </message>
    <message>
        <source>Write to everyone, and press Enter</source>
        <translation>Escribe a todos y pulsa Intro</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Que juegue la IA</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <translation>{player}: {text}</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>A computer is playing</source>
        <translation>Juega la IA</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>Reconectar</translation>
    </message>
    <message>
        <source>Players and chat</source>
        <translation>Jugadores y chat</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>The host has yet to start the game.</source>
        <translation>El anfitrión aún no ha empezado la partida.</translation>
    </message>
    <message>
        <source>{status} Waiting for {player}, who is away.</source>
        <translation>{status} Esperando a {player}, que está ausente.</translation>
    </message>
    <message>
        <source>The host has stopped.</source>
        <translation>El anfitrión se ha detenido.</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Organizar una partida</translation>
    </message>
    <message>
        <source>&amp;New game of {game}…</source>
        <translation>&amp;Nueva partida de {game}…</translation>
    </message>
    <message>
        <source>A copy of a &amp;saved game…</source>
        <translation>Copia de una partida &amp;guardada…</translation>
    </message>
    <message>
        <source>Make a game with a person in each friend’s seat. It will be listed here.</source>
        <translation>Crea una partida con una persona en el puesto de cada amigo. Aparecerá aquí.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>Other computers too</source>
        <translation>También otros equipos</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Starting the host…</source>
        <translation>Iniciando el anfitrión…</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>&amp;Juegas como</translation>
    </message>
    <message>
        <source>&amp;Who can join</source>
        <translation>&amp;Quién puede unirse</translation>
    </message>
    <message>
        <source>&amp;Address for guests</source>
        <translation>&amp;Dirección para invitados</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Te uniste</translation>
    </message>
    <message>
        <source>The games that you join will be listed here.</source>
        <translation>Aquí aparecerán las partidas a las que te unas.</translation>
    </message>
    <message>
        <source>Paste the invitation that the host sent you</source>
        <translation>Pega la invitación que te envió el anfitrión</translation>
    </message>
    <message>
        <source>Or go back to a game</source>
        <translation>O vuelve a una partida</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>The game opens when the host starts it.</source>
        <translation>La partida se abrirá cuando el anfitrión la empiece.</translation>
    </message>
    <message>
        <source>Choose each person, copy their invitation, and send it to them alone: it is the key to their seat. They can also join after you start.</source>
        <translation>Elige a cada persona, copia su invitación y envíasela solo a ella: es la llave de su puesto. También pueden unirse después de empezar.</translation>
    </message>
    <message>
        <source>{advice} Only this computer can join.</source>
        <translation>{advice} Solo puede unirse este equipo.</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Esperando al anfitrión…</translation>
    </message>
    <message>
        <source>{player}, over the network</source>
        <translation>{player}, en red</translation>
    </message>
    <message>
        <source>The host saves the game as it goes.</source>
        <translation>El anfitrión guarda la partida sobre la marcha.</translation>
    </message>
    <message>
        <source>The host keeps the log of this game until it is decided.</source>
        <translation>El anfitrión conserva el registro de esta partida hasta que se decida.</translation>
    </message>
    <message>
        <source>The others cannot play on without you. The game is saved, and their invitations will hold when you host it again.</source>
        <translation>Los demás no pueden seguir sin ti. La partida está guardada, y sus invitaciones valdrán cuando vuelvas a organizarla.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Dejar de ser anfitrión</translation>
    </message>
    <message>
        <source>The host refused that.</source>
        <translation>El anfitrión lo ha rechazado.</translation>
    </message>
    <message>
        <source>{cause} Trying again…</source>
        <translation>{cause} Reintentando…</translation>
    </message>
    <message>
        <source>Calling {place}…</source>
        <translation>Llamando a {place}…</translation>
    </message>
    <message>
        <source>You are the host. The game is saved as it goes.</source>
        <translation>Eres el anfitrión. La partida se guarda sobre la marcha.</translation>
    </message>
    <message>
        <source>Connected to {place}.</source>
        <translation>Conectado a {place}.</translation>
    </message>
    <message>
        <source>The host has changed the rules. Join the game anew.</source>
        <translation>El anfitrión ha cambiado las reglas. Vuelve a unirte a la partida.</translation>
    </message>
    <message>
        <source>Cannot listen on {address}, port {port}: {reason}.</source>
        <translation>No se puede escuchar en {address}, puerto {port}: {reason}.</translation>
    </message>
    <message>
        <source>A computer plays for {player} until they come back.</source>
        <translation>La IA juega por {player} hasta que vuelva.</translation>
    </message>
    <message>
        <source>The game was not saved, and play goes on. {cause}</source>
        <translation>No se guardó la partida, y el juego continúa. {cause}</translation>
    </message>
    <message>
        <source>{player} has joined.</source>
        <translation>{player} se ha unido.</translation>
    </message>
    <message>
        <source>{player} has left.</source>
        <translation>{player} se ha ido.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not an IP address, such as 127.0.0.1 or 0.0.0.0.</source>
        <translation>«{address}» no es una dirección IP, como 127.0.0.1 o 0.0.0.0.</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is neither a computer’s name nor an IP address.</source>
        <translation>«{address}» no es un nombre de equipo ni una dirección IP.</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Un puerto es un número de 0 a 65535.</translation>
    </message>
    <message>
        <source>Only computers play in this game, so there is nobody to invite.</source>
        <translation>En esta partida solo juega la IA, así que no hay a quién invitar.</translation>
    </message>
    <message>
        <source>A game by mail cannot be hosted: its host could see every side.</source>
        <translation>Una partida por correo no se puede organizar en red: su anfitrión vería todos los bandos.</translation>
    </message>
    <message>
        <source>This game has passwords. Use Host in the launcher, which asks for them.</source>
        <translation>Esta partida tiene contraseñas. Usa Organizar en la pantalla de inicio, que las pide.</translation>
    </message>
    <message>
        <source>{folder}: The host’s keys are damaged. Delete this folder for new invitations.</source>
        <translation>{folder}: Las claves del anfitrión están dañadas. Elimina esta carpeta para crear invitaciones nuevas.</translation>
    </message>
    <message>
        <source>That is not an invitation. One begins with rexqt://</source>
        <translation>Eso no es una invitación. Las invitaciones empiezan por rexqt://</translation>
    </message>
    <message>
        <source>The invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>La invitación está incompleta o mal escrita. Cópiala entera.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>Se perdió la conexión con el anfitrión.</translation>
    </message>
    <message>
        <source>What answers at {place} is not the game of this invitation. It was told nothing.</source>
        <translation>Lo que responde en {place} no es la partida de esta invitación. No se le ha dicho nada.</translation>
    </message>
    <message>
        <source>The host runs rexqt {theirs}, and this is {ours}. Both need the same version.</source>
        <translation>El anfitrión usa rexqt {theirs}, y este es {ours}. Ambos necesitan la misma versión.</translation>
    </message>
    <message>
        <source>No host answers at {place}.</source>
        <translation>Ningún anfitrión responde en {place}.</translation>
    </message>
    <message>
        <source>A message between the host and this computer made no sense.</source>
        <translation>Un mensaje entre el anfitrión y este equipo no tenía sentido.</translation>
    </message>
    <message>
        <source>The host has no seat for this invitation. Ask for a new one.</source>
        <translation>El anfitrión no tiene puesto para esta invitación. Pide una nueva.</translation>
    </message>
    <message>
        <source>Your seat has been joined from another window, with your invitation.</source>
        <translation>Se ha ocupado tu puesto desde otra ventana, con tu invitación.</translation>
    </message>
    <message>
        <source>The host refused a message that was too large.</source>
        <translation>El anfitrión rechazó un mensaje demasiado grande.</translation>
    </message>
    <message>
        <source>The host was sent too many messages too quickly, and has hung up.</source>
        <translation>El anfitrión recibió demasiados mensajes seguidos y ha cortado la conexión.</translation>
    </message>
    <message>
        <source>That move has been made already.</source>
        <translation>Esa jugada ya se ha hecho.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
        <source>A computer can replace only a person who is away.</source>
        <translation>La IA solo puede sustituir a una persona ausente.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>There are no charts</source>
        <translation>No hay gráficos</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>Point at a chart for its figures.</source>
        <translation>Señala un gráfico para ver sus cifras.</translation>
    </message>
    <message>
        <source>The other sides are shown once the game is over.</source>
        <translation>Los demás bandos se muestran al acabar la partida.</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Repetici&amp;ón</translation>
    </message>
    <message>
        <source>Until the game is over, you can look only as yourself.</source>
        <translation>Hasta que acabe la partida, solo puedes mirar desde tu bando.</translation>
    </message>
    <message>
        <source>Time-lapse…</source>
        <translation>Cámara rápida…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Back a turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Last notable event</source>
        <translation>Suceso destacado anterior</translation>
    </message>
    <message>
        <source>Next notable event</source>
        <translation>Suceso destacado siguiente</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Go to turn…</source>
        <translation>Ir al turno…</translation>
    </message>
    <message>
        <source>Look as the next side</source>
        <translation>Ver como el siguiente bando</translation>
    </message>
    <message>
        <source>Save a time-lapse…</source>
        <translation>Guardar en cámara rápida…</translation>
    </message>
    <message>
        <source>Play from here as a new game</source>
        <translation>Jugar desde aquí como partida nueva</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Cerrar la repetición</translation>
    </message>
    <message>
        <source>{times}×</source>
        <translation>{times}×</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Speed (&lt; and &gt;)</source>
        <translation>Velocidad (&lt; y &gt;)</translation>
    </message>
    <message>
        <source>Whose eyes you see with ([[Ctrl+Tab]])</source>
        <translation>Con qué ojos miras ([[Ctrl+Tab]])</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message>
        <source>Nothing else of note lies that way.</source>
        <translation>No hay nada más de interés en esa dirección.</translation>
    </message>
    <message>
        <source>Go to turn</source>
        <translation>Ir al turno</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>Turno:</translation>
    </message>
    <message>
        <source>Start a new game from here, in turn {turn}, as {player}? The old game stays as it is.</source>
        <translation>¿Empezar una partida nueva desde aquí, en el turno {turn}, como {player}? La anterior queda como está.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play against computers</source>
        <translation>Jugar contra la IA</translation>
    </message>
    <message>
        <source>Keep the other people</source>
        <translation>Mantener a las demás personas</translation>
    </message>
    <message>
        <source>The game cannot be replayed</source>
        <translation>No se puede reproducir la partida</translation>
    </message>
    <message>
        <source>The name of a time-lapse must end in .gif or .webp.</source>
        <translation>El nombre de una animación en cámara rápida debe acabar en .gif o .webp.</translation>
    </message>
    <message>
        <source>Save a time-lapse</source>
        <translation>Guardar en cámara rápida</translation>
    </message>
    <message>
        <source>The time-lapse was not saved</source>
        <translation>No se guardó la animación</translation>
    </message>
    <message>
        <source>What {player} knew</source>
        <translation>Lo que sabía {player}</translation>
    </message>
    <message>
        <source>What should the picture show?</source>
        <translation>¿Qué debe mostrar la imagen?</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Todos los bandos</translation>
    </message>
    <message>
        <source>Painting each turn…</source>
        <translation>Dibujando cada turno…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Escribiendo el archivo…</translation>
    </message>
    <message numerus="yes">
        <source>%n fights</source>
        <translation>
            <numerusform>%n combate</numerusform>
            <numerusform>%n combates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n captures</source>
        <translation>
            <numerusform>%n captura</numerusform>
            <numerusform>%n capturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sides out</source>
        <translation>
            <numerusform>%n bando eliminado</numerusform>
            <numerusform>%n bandos eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edits</source>
        <translation>
            <numerusform>%n edición</numerusform>
            <numerusform>%n ediciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>{turn}: {events}</source>
        <translation>{turn}: {events}</translation>
    </message>
    <message>
        <source>This is a replay. Nothing in it can be changed.</source>
        <translation>Esto es una repetición. No se puede cambiar nada.</translation>
    </message>
    <message>
        <source>Replay of {game}</source>
        <translation>Repetición de {game}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>This is a replay already.</source>
        <translation>Esto ya es una repetición.</translation>
    </message>
</context>
<context>
    <name>rex</name>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name, of up to 19 characters:</source>
        <translation>Nombre, de hasta 19 caracteres:</translation>
    </message>
    <message>
        <source>A ship built here could not reach the ocean.</source>
        <translation>Un barco construido aquí no podría llegar al océano.</translation>
    </message>
    <message>
        <source>{unit} can still unpack: [[Shift+U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} aún puede vaciarse: [[Shift+U]]. [[N]] pasa a la siguiente unidad.</translation>
    </message>
    <message>
        <source>{unit} can still unload: [[U]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} aún puede descargar: [[U]]. [[N]] pasa a la siguiente unidad.</translation>
    </message>
    <message>
        <source>{unit} needs a move to lay here, so not before next turn. [[N]] goes on.</source>
        <translation>{unit} necesita un movimiento para colocar aquí; será el próximo turno. [[N]] continúa.</translation>
    </message>
    <message>
        <source>{unit} can still lay here: [[Y]]. [[N]] goes on to the next unit.</source>
        <translation>{unit} aún puede colocar aquí: [[Y]]. [[N]] pasa a la siguiente unidad.</translation>
    </message>
    <message>
        <source>{unit} waits for an aircraft that needs its fuel, and will then go on.</source>
        <translation>{unit} espera a una aeronave que necesita su combustible, y luego seguirá.</translation>
    </message>
    <message>
        <source>{city} has idle production: {lines}.</source>
        <translation>{city} tiene producción parada: {lines}.</translation>
    </message>
    <message>
        <source>{city} has not fired at the enemy in its range.</source>
        <translation>{city} no ha disparado al enemigo que tiene a tiro.</translation>
    </message>
    <message>
        <source>{city} is ready to research: {lines}.</source>
        <translation>{city} puede investigar: {lines}.</translation>
    </message>
    <message>
        <source>You have no scout, and only a scout finds deposits. Build one.</source>
        <translation>No tienes exploradores, y solo ellos hallan yacimientos. Construye uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.</source>
        <translation>
            <numerusform>Queda %n casilla sin prospectar en torno a {city}. Envía un explorador a buscar yacimientos.</numerusform>
            <numerusform>Quedan %n casillas sin prospectar en torno a {city}. Envía un explorador a buscar yacimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no city. Take one within %n turns, or you are out.</source>
        <translation>
            <numerusform>No tienes ciudades. Toma una en %n turno o quedarás fuera.</numerusform>
            <numerusform>No tienes ciudades. Toma una en %n turnos o quedarás fuera.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no city. Take one: you are out when your last unit is lost.</source>
        <translation>No tienes ciudades. Toma una: quedarás fuera al perder tu última unidad.</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Tomar ciudad</translation>
    </message>
    <message>
        <source>{city} is within reach of {enemy}.</source>
        <translation>{city} está al alcance de {enemy}.</translation>
    </message>
    <message>
        <source>The next stop of {train} has been lost. Change its schedule.</source>
        <translation>Se ha perdido la próxima parada de {train}. Cambia su itinerario.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel. Bring a depot to it by porter.</source>
        <translation>{unit} no tiene combustible. Llévale un depósito en un carguero.</translation>
    </message>
    <message>
        <source>{unit} has only {fuel} fuel, and no depot is out where it could fill up.</source>
        <translation>A {unit} solo le queda {fuel} de combustible, y no hay fuera ningún depósito donde repostar.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} has only {fuel} fuel. The nearest depot is %n steps away.</source>
        <translation>
            <numerusform>A {unit} solo le queda {fuel} de combustible. El depósito más cercano está a %n paso.</numerusform>
            <numerusform>A {unit} solo le queda {fuel} de combustible. El depósito más cercano está a %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{news} %n more units at rest are short of fuel.</source>
        <translation>
            <numerusform>{news} A %n unidad más en reposo le falta combustible.</numerusform>
            <numerusform>{news} A %n unidades más en reposo les falta combustible.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} has only {fuel} fuel left. Build a depot there.</source>
        <translation>A {city} solo le queda {fuel} de combustible. Construye allí un depósito.</translation>
    </message>
    <message>
        <source>{city} has no fuel, so what it builds cannot move. Build a depot there.</source>
        <translation>{city} no tiene combustible, así que lo que construya no podrá moverse. Construye allí un depósito.</translation>
    </message>
    <message>
        <source>{base} lacks {goods}, and collects none. It must be hauled there.</source>
        <translation>{base} carece de {goods} y no lo recolecta. Hay que llevarlo hasta allí.</translation>
    </message>
    <message>
        <source>{base} is full, with {goods}. Haul it to a city.</source>
        <translation>{base} está al completo, con {goods}. Llévalo a una ciudad.</translation>
    </message>
    <message>
        <source>{unit} knows no way into range that it has the fuel for.</source>
        <translation>{unit} no conoce forma de ponerse a tiro con el combustible que tiene.</translation>
    </message>
    <message>
        <source>Fly to the target</source>
        <translation>Volar al blanco</translation>
    </message>
    <message>
        <source>Too far to bomb this turn. From there:</source>
        <translation>Demasiado lejos para bombardear este turno. Desde allí:</translation>
    </message>
    <message>
        <source>{who} has no bombs aboard.</source>
        <translation>{who} no lleva bombas.</translation>
    </message>
    <message>
        <source>Chance to destroy it: {percent}%</source>
        <translation>Probabilidad de destrucción: {percent}%</translation>
    </message>
    <message>
        <source>Bomb the {work}</source>
        <translation>Bombardear: {work}</translation>
    </message>
    <message>
        <source>Bomb {enemy}</source>
        <translation>Bombardear a {enemy}</translation>
    </message>
    <message>
        <source>A bomb never takes a city’s last hit</source>
        <translation>Una bomba nunca quita el último punto a una ciudad</translation>
    </message>
    <message>
        <source>The {work} under it would go too</source>
        <translation>También se perdería lo que hay debajo: {work}</translation>
    </message>
    <message>
        <source>Drop bomb</source>
        <translation>Lanzar bomba</translation>
    </message>
    <message>
        <source>Drop a bomb on an enemy, or on road, rail or canal</source>
        <translation>Lanzar una bomba sobre un enemigo, o una carretera, vía o canal</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Interceptar</translation>
    </message>
    <message>
        <source>Bring down an enemy satellite</source>
        <translation>Derribar un satélite enemigo</translation>
    </message>
    <message>
        <source>Launch/steer</source>
        <translation>Lanzar/guiar</translation>
    </message>
    <message>
        <source>Launch a satellite, or change the orbit of one</source>
        <translation>Lanzar un satélite o cambiar su órbita</translation>
    </message>
    <message>
        <source>Rename satellite</source>
        <translation>Renombrar satélite</translation>
    </message>
    <message>
        <source>Destroy satellite</source>
        <translation>Destruir satélite</translation>
    </message>
    <message numerus="yes">
        <source>%n bombs aboard</source>
        <translation>
            <numerusform>%n bomba a bordo</numerusform>
            <numerusform>%n bombas a bordo</numerusform>
        </translation>
    </message>
    <message>
        <source>no bombs: move it to a tile beside a base that has some, and press Load</source>
        <translation>sin bombas: llévalo junto a una base que las tenga y pulsa Cargar</translation>
    </message>
    <message>
        <source>a bomber loads it from a neighbouring tile</source>
        <translation>un bombardero la carga desde una casilla vecina</translation>
    </message>
    <message>
        <source>click the way that it should fly</source>
        <translation>haz clic hacia donde deba volar</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles left</source>
        <translation>
            <numerusform>queda %n misil</numerusform>
            <numerusform>quedan %n misiles</numerusform>
        </translation>
    </message>
    <message>
        <source>sees satellites at range {sight} (yellow) and hits at {reach} (red)</source>
        <translation>ve satélites a {sight} (amarillo) y los alcanza a {reach} (rojo)</translation>
    </message>
    <message>
        <source>{who} has no moves left this round.</source>
        <translation>A {who} no le quedan movimientos esta ronda.</translation>
    </message>
    <message>
        <source>Choose what to bomb: an enemy, or a tile of road, rail or canal.</source>
        <translation>Elige qué bombardear: un enemigo, o una casilla de carretera, vía o canal.</translation>
    </message>
    <message>
        <source>No enemy satellite is within its range.</source>
        <translation>No hay satélites enemigos a su alcance.</translation>
    </message>
    <message>
        <source>Choose a satellite: click, or use the arrows and Enter.</source>
        <translation>Elige un satélite: haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Choose one of your own in orbit in the Satellites panel first.</source>
        <translation>Elige antes uno tuyo en órbita en el panel Satélites.</translation>
    </message>
    <message>
        <source>You have no satellite in orbit.</source>
        <translation>No tienes satélites en órbita.</translation>
    </message>
    <message>
        <source>Point the way for {unit}, or at its own tile to hold it there.</source>
        <translation>Señala el rumbo de {unit}, o su propia casilla para que se quede ahí.</translation>
    </message>
    <message>
        <source>{unit} was destroyed. Undo brings it back.</source>
        <translation>Se destruyó {unit}. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>heading east</source>
        <translation>rumbo este</translation>
    </message>
    <message>
        <source>heading south-east</source>
        <translation>rumbo sureste</translation>
    </message>
    <message>
        <source>heading south</source>
        <translation>rumbo sur</translation>
    </message>
    <message>
        <source>heading south-west</source>
        <translation>rumbo suroeste</translation>
    </message>
    <message>
        <source>heading west</source>
        <translation>rumbo oeste</translation>
    </message>
    <message>
        <source>heading north-west</source>
        <translation>rumbo noroeste</translation>
    </message>
    <message>
        <source>heading north</source>
        <translation>rumbo norte</translation>
    </message>
    <message>
        <source>heading north-east</source>
        <translation>rumbo noreste</translation>
    </message>
    <message>
        <source>holding its place</source>
        <translation>estacionario</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>turno {turn}</translation>
    </message>
    <message>
        <source>Launch, {orbit}</source>
        <translation>Lanzar, {orbit}</translation>
    </message>
    <message>
        <source>Change orbit: {orbit}</source>
        <translation>Cambiar órbita: {orbit}</translation>
    </message>
    <message numerus="yes">
        <source>It flies %n tiles a turn, and scans at range {range}</source>
        <translation>
            <numerusform>Avanza %n casilla por turno y escanea en un radio de {range}</numerusform>
            <numerusform>Avanza %n casillas por turno y escanea en un radio de {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>It scans at range {range} every turn</source>
        <translation>Escanea cada turno en un radio de {range}</translation>
    </message>
    <message>
        <source>Changes of orbit left after this: {count}</source>
        <translation>Cambios de órbita restantes tras este: {count}</translation>
    </message>
    <message>
        <source>Bring down {enemy}</source>
        <translation>Derribar {enemy}</translation>
    </message>
    <message>
        <source>A missile never misses</source>
        <translation>Un misil nunca falla</translation>
    </message>
    <message>
        <source>It is the last: the defense will be dismantled</source>
        <translation>Es el último: la defensa se desmantelará</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satélite</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Changes left</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satélites</translation>
    </message>
    <message>
        <source>Your satellites, and the enemy’s that you see, will be listed here.</source>
        <translation>Aquí aparecerán tus satélites y los enemigos que veas.</translation>
    </message>
    <message>
        <source>In {city}</source>
        <translation>En {city}</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>{unit} is in orbit. It flies and scans as each turn begins.</source>
        <translation>{unit} está en órbita. Avanza y escanea al empezar cada turno.</translation>
    </message>
    <message>
        <source>Overhead: {enemy}.</source>
        <translation>En el cielo: {enemy}.</translation>
    </message>
    <message>
        <source>{unit} brought down {enemy}.</source>
        <translation>{unit} derribó {enemy}.</translation>
    </message>
    <message>
        <source>{unit} has been shot down.</source>
        <translation>Han derribado {unit}.</translation>
    </message>
    <message>
        <source>Next unit that needs orders; this one loses nothing</source>
        <translation>Siguiente unidad sin órdenes; esta no pierde nada</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Siguiente ciudad</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Rendirse…</translation>
    </message>
    <message numerus="yes">
        <source>%n units need orders</source>
        <translation>
            <numerusform>%n unidad sin órdenes</numerusform>
            <numerusform>%n unidades sin órdenes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n units, end turn</source>
        <translation>
            <numerusform>Mover %n unidad y terminar</numerusform>
            <numerusform>Mover %n unidades y terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Click where {unit} should go, or press Space to let it wait.</source>
        <translation>Haz clic donde deba ir {unit}, o pulsa Espacio para que espere.</translation>
    </message>
    <message numerus="yes">
        <source>The turn is not over: %n units have stopped with moves left.</source>
        <translation>
            <numerusform>El turno no ha terminado: %n unidad se detuvo y aún puede moverse.</numerusform>
            <numerusform>El turno no ha terminado: %n unidades se detuvieron y aún pueden moverse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a line to see to it. Idle production and research will not stop you twice.</source>
        <translation>Haz clic en una línea para atenderla. La producción y la investigación paradas no te detendrán dos veces.</translation>
    </message>
    <message>
        <source>You have no headquarters.</source>
        <translation>No tienes cuartel general.</translation>
    </message>
    <message>
        <source>Choose a headquarters</source>
        <translation>Elegir cuartel general</translation>
    </message>
    <message>
        <source>Select a city, and press “Make headquarters” in its panel.</source>
        <translation>Selecciona una ciudad y pulsa «Hacer cuartel general» en su panel.</translation>
    </message>
    <message>
        <source>Give up this game? Your cities go to the Neutral Player.</source>
        <translation>¿Abandonar la partida? Tus ciudades pasan al Jugador Neutral.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Construir…</translation>
    </message>
    <message>
        <source>Research {tech}</source>
        <translation>Investigar {tech}</translation>
    </message>
    <message>
        <source>Make headquarters</source>
        <translation>Hacer cuartel general</translation>
    </message>
    <message>
        <source>Select one of your cities first.</source>
        <translation>Selecciona antes una de tus ciudades.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself.</source>
        <translation>{unit} no puede moverse por su cuenta.</translation>
    </message>
    <message>
        <source>Explore until an enemy is in range. It refuels by itself</source>
        <translation>Explorar hasta tener un enemigo al alcance. Reposta por su cuenta</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Go round two or more points until it sees an enemy. It refuels by itself</source>
        <translation>Recorrer dos o más puntos hasta ver a un enemigo. Reposta por su cuenta</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrullar</translation>
    </message>
    <message>
        <source>Lay here</source>
        <translation>Colocar aquí</translation>
    </message>
    <message>
        <source>Put a segment, a mine or a detector on this unit’s own tile</source>
        <translation>Poner un tramo, una mina o un detector en la casilla de esta unidad</translation>
    </message>
    <message>
        <source>Drag a line on the map, and the constructor builds it</source>
        <translation>Traza una línea en el mapa y el constructor la tenderá</translation>
    </message>
    <message>
        <source>Lay a line</source>
        <translation>Tender línea</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Lay a segment on every suitable tile that it comes to</source>
        <translation>Tender un tramo en cada casilla apta a la que llegue</translation>
    </message>
    <message numerus="yes">
        <source>%n mines left</source>
        <translation>
            <numerusform>queda %n mina</numerusform>
            <numerusform>quedan %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n detectors left</source>
        <translation>
            <numerusform>queda %n detector</numerusform>
            <numerusform>quedan %n detectores</numerusform>
        </translation>
    </message>
    <message>
        <source>each with range {range}</source>
        <translation>cada uno con alcance {range}</translation>
    </message>
    <message numerus="yes">
        <source>with %n segments left</source>
        <translation>
            <numerusform>con %n tramo restante</numerusform>
            <numerusform>con %n tramos restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>of which the line needs {count}</source>
        <translation>de los que la línea necesita {count}</translation>
    </message>
    <message>
        <source>laying as it goes</source>
        <translation>tendiendo a su paso</translation>
    </message>
    <message>
        <source>Laid at {place}: {feature}.</source>
        <translation>Se colocó en {place}: {feature}.</translation>
    </message>
    <message numerus="yes">
        <source>The detector at {place} reports an enemy moving within %n tiles.</source>
        <translation>
            <numerusform>El detector de {place} avisa de un enemigo en movimiento a %n casilla o menos.</numerusform>
            <numerusform>El detector de {place} avisa de un enemigo en movimiento a %n casillas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} struck a mine and was destroyed.</source>
        <translation>{unit} tocó una mina y se ha perdido.</translation>
    </message>
    <message numerus="yes">
        <source>{unit} struck a mine, and lost %n hits.</source>
        <translation>
            <numerusform>{unit} tocó una mina y perdió %n punto.</numerusform>
            <numerusform>{unit} tocó una mina y perdió %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} set off a mine, and was not hurt.</source>
        <translation>{unit} hizo estallar una mina sin sufrir daños.</translation>
    </message>
    <message>
        <source>Drag the line, or choose its two ends: click, or use the arrows and Enter.</source>
        <translation>Traza la línea o elige sus dos extremos: haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>{sentence} A {type} builds only on: {surfaces}.</source>
        <translation>{sentence} {type} solo construye en: {surfaces}.</translation>
    </message>
    <message>
        <source>An enemy holds that tile.</source>
        <translation>Un enemigo ocupa esa casilla.</translation>
    </message>
    <message>
        <source>Start the {feature} here: {ground}</source>
        <translation>Empezar aquí ({feature}): {ground}</translation>
    </message>
    <message>
        <source>No {feature} can be laid between those tiles.</source>
        <translation>No se puede tender {feature} entre esas casillas.</translation>
    </message>
    <message>
        <source>That line needs no {feature}.</source>
        <translation>Esa línea no necesita {feature}.</translation>
    </message>
    <message>
        <source>{unit} knows no way to the start that it has the fuel for.</source>
        <translation>{unit} no conoce forma de llegar al inicio con el combustible que tiene.</translation>
    </message>
    <message numerus="yes">
        <source>Lay {feature}: %n segments, of {left} left</source>
        <translation>
            <numerusform>Tender {feature}: %n tramo, de {left} restantes</numerusform>
            <numerusform>Tender {feature}: %n tramos, de {left} restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will run out %n segments short</source>
        <translation>
            <numerusform>Le faltará %n tramo</numerusform>
            <numerusform>Le faltarán %n tramos</numerusform>
        </translation>
    </message>
    <message>
        <source>It has not the fuel to finish</source>
        <translation>No tiene combustible para terminar</translation>
    </message>
    <message>
        <source>It crosses unexplored ground, and may have to bend</source>
        <translation>Cruza terreno sin explorar y quizá deba desviarse</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on the line</source>
        <translation>Los guardias de {city} pueden disparar sobre la línea</translation>
    </message>
    <message numerus="yes">
        <source>It first goes %n steps to the start</source>
        <translation>
            <numerusform>Antes da %n paso hasta el inicio</numerusform>
            <numerusform>Antes da %n pasos hasta el inicio</numerusform>
        </translation>
    </message>
    <message>
        <source>The guards of {city} can fire on its way there</source>
        <translation>Los guardias de {city} pueden dispararle por el camino</translation>
    </message>
    <message>
        <source>Your mine at {place} has gone off, or been dug up.</source>
        <translation>Tu mina de {place} ha estallado o la han retirado.</translation>
    </message>
    <message>
        <source>Your detector at {place} has fallen silent.</source>
        <translation>Tu detector de {place} ha enmudecido.</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Demoler</translation>
    </message>
    <message>
        <source>Fire at a tile of road, rail or canal</source>
        <translation>Disparar a una casilla de carretera, vía o canal</translation>
    </message>
    <message>
        <source>Devastate…</source>
        <translation>Devastar…</translation>
    </message>
    <message>
        <source>Destroy the city that it is in, and all inside, for good</source>
        <translation>Destruir para siempre la ciudad en que está y todo lo que contiene</translation>
    </message>
    <message>
        <source>{attacker} destroyed the {feature} at {place}.</source>
        <translation>{attacker} destruyó un tramo de {feature} en {place}.</translation>
    </message>
    <message>
        <source>{attacker} attacked the {feature} at {place}, and missed.</source>
        <translation>{attacker} atacó un tramo de {feature} en {place} y falló.</translation>
    </message>
    <message>
        <source>Your {feature} at {place} has been destroyed.</source>
        <translation>Han destruido tu {feature} en {place}.</translation>
    </message>
    <message>
        <source>The ground shakes: somewhere, a city has been devastated.</source>
        <translation>La tierra tiembla: en algún lugar han devastado una ciudad.</translation>
    </message>
    <message>
        <source>{city} has been devastated. Nothing is left of it.</source>
        <translation>{city} ha sido devastada. No queda nada de ella.</translation>
    </message>
    <message>
        <source>{who} is unarmed.</source>
        <translation>{who} no tiene armas.</translation>
    </message>
    <message>
        <source>No clear road, rail or canal is in its range.</source>
        <translation>No hay carreteras, vías ni canales despejados a su alcance.</translation>
    </message>
    <message>
        <source>Choose the road, rail or canal: click, or use the arrows and Enter.</source>
        <translation>Elige la carretera, vía o canal: haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Fire at the {feature}</source>
        <translation>Disparar a: {feature}</translation>
    </message>
    <message numerus="yes">
        <source>Destroy {city}, and the %n units in it? This cannot be undone.</source>
        <translation>
            <numerusform>¿Destruir {city} y %n unidad que hay en ella? No se puede deshacer.</numerusform>
            <numerusform>¿Destruir {city} y las %n unidades que hay en ella? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>{question} It is your last city.</source>
        <translation>{question} Es tu última ciudad.</translation>
    </message>
    <message>
        <source>Devastate</source>
        <translation>Devastar</translation>
    </message>
    <message>
        <source>Scout, build, fuel and conquer a world of free cities.</source>
        <translation>Explora, construye, abastece y conquista un mundo de ciudades libres.</translation>
    </message>
    <message>
        <source>Imperium Rex (1995) was made by Glenn Robins and Jens Winslow of Brainstorm Software.</source>
        <translation>Imperium Rex (1995) es obra de Glenn Robins y Jens Winslow, de Brainstorm Software.</translation>
    </message>
    <message>
        <source>You against the Neutral Player, on a new world of 60 × 40.</source>
        <translation>Tú contra el Jugador Neutral, en un mundo nuevo de 60 × 40.</translation>
    </message>
    <message>
        <source>Small: an evening</source>
        <translation>Pequeño: una tarde</translation>
    </message>
    <message>
        <source>Standard: a few evenings</source>
        <translation>Estándar: varias tardes</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge, as in the original</source>
        <translation>Enorme, como el original</translation>
    </message>
    <message>
        <source>The world wraps east to west</source>
        <translation>El mundo se une de este a oeste</translation>
    </message>
    <message>
        <source>Regions: each player starts with a realm</source>
        <translation>Regiones: cada jugador empieza con un reino</translation>
    </message>
    <message>
        <source>Quick victory: holding most cities wins</source>
        <translation>Victoria rápida: gana quien tenga la mayoría de ciudades</translation>
    </message>
    <message>
        <source>Pooled resources: nothing needs hauling</source>
        <translation>Recursos comunes: no hay que acarrear nada</translation>
    </message>
    <message>
        <source>Neutral Player</source>
        <translation>Jugador Neutral</translation>
    </message>
    <message>
        <source>Gentle: builds slowly</source>
        <translation>Suave: construye despacio</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Fierce: builds fast, and twice as much</source>
        <translation>Feroz: construye rápido, y el doble</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Economía</translation>
    </message>
    <message>
        <source>Surveyed area</source>
        <translation>Zona prospectada</translation>
    </message>
    <message>
        <source>Scan range</source>
        <translation>Alcance visual</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>Alcance de ataque</translation>
    </message>
    <message>
        <source>Units show fuel, not hits</source>
        <translation>Las unidades muestran combustible, no aguante</translation>
    </message>
    <message>
        <source>Cities show turns to build, not guards</source>
        <translation>Las ciudades muestran turnos de obra, no guardias</translation>
    </message>
    <message>
        <source>Move here: {ground}</source>
        <translation>Mover aquí: {ground}</translation>
    </message>
    <message>
        <source>Enter {leader}</source>
        <translation>Entrar en {leader}</translation>
    </message>
    <message>
        <source>Your own mine lies there. To risk it, use Move to.</source>
        <translation>Ahí hay una mina tuya. Para arriesgarte, usa Mover a.</translation>
    </message>
    <message>
        <source>Refuel from {leader}</source>
        <translation>Repostar de {leader}</translation>
    </message>
    <message>
        <source>Enter {leader} and refuel</source>
        <translation>Entrar en {leader} y repostar</translation>
    </message>
    <message>
        <source>Board {leader}</source>
        <translation>Embarcar en {leader}</translation>
    </message>
    <message>
        <source>Be mended by {leader}, a hit a turn</source>
        <translation>Repararse con {leader}, un punto por turno</translation>
    </message>
    <message>
        <source>Follow {leader}</source>
        <translation>Seguir a {leader}</translation>
    </message>
    <message>
        <source>Close with {enemy}</source>
        <translation>Acercarse a {enemy}</translation>
    </message>
    <message>
        <source>Too far to fire this turn. From there:</source>
        <translation>Demasiado lejos para disparar este turno. Desde allí:</translation>
    </message>
    <message numerus="yes">
        <source>Arrives on turn {turn}, after %n steps</source>
        <translation>
            <numerusform>Llega en el turno {turn}, tras %n paso</numerusform>
            <numerusform>Llega en el turno {turn}, tras %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives this turn, after %n steps</source>
        <translation>
            <numerusform>Llega este turno, tras %n paso</numerusform>
            <numerusform>Llega este turno, tras %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>It will stop to ask the way at the junction at {place}</source>
        <translation>Se detendrá a preguntar el camino en el empalme de {place}</translation>
    </message>
    <message>
        <source>The guards of {city} can fire on that tile</source>
        <translation>Los guardias de {city} pueden disparar a esa casilla</translation>
    </message>
    <message>
        <source>Your own mine lies there, and will go off</source>
        <translation>Ahí hay una mina tuya, y estallará</translation>
    </message>
    <message>
        <source>Fuel on arrival: {fuel}</source>
        <translation>Combustible al llegar: {fuel}</translation>
    </message>
    <message>
        <source>It will run dry over water and be lost</source>
        <translation>Agotará el combustible sobre el agua y se perderá</translation>
    </message>
    <message numerus="yes">
        <source>Not enough to get back to a depot, %n steps away</source>
        <translation>
            <numerusform>No basta para volver a un depósito, a %n paso</numerusform>
            <numerusform>No basta para volver a un depósito, a %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shots, each {percent}% to hit</source>
        <translation>
            <numerusform>%n disparo, con {percent}% de acertar</numerusform>
            <numerusform>%n disparos, cada uno con {percent}% de acertar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expect {damage} damage, of its %n hits</source>
        <translation>
            <numerusform>Daño esperado: {damage}, de %n punto</numerusform>
            <numerusform>Daño esperado: {damage}, de sus %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to take the city now: {percent}%</source>
        <translation>Probabilidad de tomar la ciudad ahora: {percent}%</translation>
    </message>
    <message>
        <source>Attack {enemy}</source>
        <translation>Atacar a {enemy}</translation>
    </message>
    <message>
        <source>&amp;Works</source>
        <translation>O&amp;bras</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Llenar…</translation>
    </message>
    <message>
        <source>Put some of this base’s stock in containers, for a porter to haul</source>
        <translation>Meter parte de las reservas de esta base en contenedores, para que los lleve un carguero</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Empty this container, or all that are in this porter or base, into the stock</source>
        <translation>Vaciar en las reservas este contenedor, o todos los de este carguero o base</translation>
    </message>
    <message>
        <source>containers with {goods}</source>
        <translation>contenedores con {goods}</translation>
    </message>
    <message>
        <source>Resources need no hauling in this game.</source>
        <translation>En esta partida no hay que acarrear recursos.</translation>
    </message>
    <message>
        <source>Select a city, a settlement, or a porter inside one.</source>
        <translation>Selecciona una ciudad, una colonia o un carguero que esté en una.</translation>
    </message>
    <message>
        <source>{base} has nothing to pack.</source>
        <translation>{base} no tiene nada que embalar.</translation>
    </message>
    <message>
        <source>Packed {goods}.</source>
        <translation>Embalado: {goods}.</translation>
    </message>
    <message>
        <source>Select a container, or a porter or base that holds one.</source>
        <translation>Selecciona un contenedor, o un carguero o base que tenga uno.</translation>
    </message>
    <message>
        <source>{base} received {goods}.</source>
        <translation>{base} recibió {goods}.</translation>
    </message>
    <message>
        <source>Pack in {base}</source>
        <translation>Llenar contenedores en {base}</translation>
    </message>
    <message>
        <source>&amp;Fill the porter</source>
        <translation>&amp;Llenar el carguero</translation>
    </message>
    <message>
        <source>Leave them in {base}</source>
        <translation>Dejarlos en {base}</translation>
    </message>
    <message>
        <source>Onto {porter}: room for {room}</source>
        <translation>A {porter}: sitio para {room}</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Llenar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Where the containers go</source>
        <translation>Adónde van los contenedores</translation>
    </message>
    <message>
        <source>of {stock}; other cities lack {lack}</source>
        <translation>de {stock}; a otras ciudades les falta {lack}</translation>
    </message>
    <message>
        <source>of {stock}</source>
        <translation>de {stock}</translation>
    </message>
    <message>
        <source>Choose what to pack. A container holds {most} units, in any mix.</source>
        <translation>Elige qué embalar. En un contenedor caben {most} unidades, en cualquier mezcla.</translation>
    </message>
    <message numerus="yes">
        <source>%n containers, of up to {most} units.</source>
        <translation>
            <numerusform>%n contenedor, de hasta {most} unidades.</numerusform>
            <numerusform>%n contenedores, de hasta {most} unidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers, loaded at once.</source>
        <translation>
            <numerusform>%n contenedor, cargado al instante.</numerusform>
            <numerusform>%n contenedores, cargados al instante.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n containers: {aboard} loaded at once, the rest left here.</source>
        <translation>
            <numerusform>%n contenedor: se carga ya {aboard}; el resto queda aquí.</numerusform>
            <numerusform>%n contenedores: se cargan ya {aboard}; el resto queda aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Go to the nearest repair unit or city, stay until whole, and then carry on</source>
        <translation>Ir a la unidad de reparación o ciudad más cercana, quedarse hasta repararse y luego seguir</translation>
    </message>
    <message numerus="yes">
        <source>%n repairs left</source>
        <translation>
            <numerusform>queda %n reparación</numerusform>
            <numerusform>quedan %n reparaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>this turn’s is done</source>
        <translation>la de este turno ya está hecha</translation>
    </message>
    <message>
        <source>a repair unit left inside mends it</source>
        <translation>se repara dejando dentro una unidad de reparación</translation>
    </message>
    <message numerus="yes">
        <source>{unit} was mended, to {hits} of %n hits.</source>
        <translation>
            <numerusform>{unit} se reparó hasta {hits} de %n punto.</numerusform>
            <numerusform>{unit} se reparó hasta {hits} de %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} is not damaged.</source>
        <translation>{unit} no tiene daños.</translation>
    </message>
    <message>
        <source>Send a repair unit into the settlement, and leave it there.</source>
        <translation>Envía una unidad de reparación a la colonia y déjala allí.</translation>
    </message>
    <message>
        <source>{unit} can reach no repair unit and no city.</source>
        <translation>{unit} no puede llegar a ninguna unidad de reparación ni ciudad.</translation>
    </message>
    <message>
        <source>Point at the place to keep fuelled, and click or press Enter.</source>
        <translation>Señala el lugar que abastecer de combustible y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Point at the city to keep supplied, and click or press Enter.</source>
        <translation>Señala la ciudad que abastecer y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Point at any place, and porters or trains bring depots as they are needed</source>
        <translation>Señala un lugar, y cargueros o trenes llevarán depósitos según hagan falta</translation>
    </message>
    <message>
        <source>Keep a place fuelled…</source>
        <translation>Abastecer de combustible…</translation>
    </message>
    <message>
        <source>Point at a city, and porters or trains bring resources as they are needed</source>
        <translation>Señala una ciudad, y cargueros o trenes llevarán recursos según hagan falta</translation>
    </message>
    <message>
        <source>Keep a city supplied…</source>
        <translation>Abastecer una ciudad…</translation>
    </message>
    <message>
        <source>You have no porter or train to carry it. Build one first.</source>
        <translation>No tienes carguero ni tren que lo lleve. Construye uno antes.</translation>
    </message>
    <message>
        <source>You have no other city or settlement to fetch it from.</source>
        <translation>No tienes otra ciudad o colonia de donde traerlo.</translation>
    </message>
    <message>
        <source>It cannot be done as it stands</source>
        <translation>Así no se puede hacer</translation>
    </message>
    <message>
        <source>Up to {rate} fuel a turn</source>
        <translation>Hasta {rate} de combustible por turno</translation>
    </message>
    <message>
        <source>Up to {rate} resources a turn</source>
        <translation>Hasta {rate} recursos por turno</translation>
    </message>
    <message>
        <source>Only {store} fuel to be had</source>
        <translation>Solo hay {store} de combustible</translation>
    </message>
    <message>
        <source>Only {store} resources to be had</source>
        <translation>Solo hay {store} recursos</translation>
    </message>
    <message numerus="yes">
        <source>From {source}, %n turns there and back.</source>
        <translation>
            <numerusform>Desde {source}, %n turno de ida y vuelta.</numerusform>
            <numerusform>Desde {source}, %n turnos de ida y vuelta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first load can come on turn {turn}.</source>
        <translation>La primera carga puede llegar en el turno {turn}.</translation>
    </message>
    <message>
        <source>The source builds depots, at your cost, when it has none to spare.</source>
        <translation>El origen construye depósitos, a tu costa, cuando no le sobran.</translation>
    </message>
    <message>
        <source>More carriers would bring more.</source>
        <translation>Más transportes traerían más.</translation>
    </message>
    <message>
        <source>{fuel} fuel there; keeps {level}</source>
        <translation>Hay {fuel} de combustible; mantiene {level}</translation>
    </message>
    <message>
        <source>Has {stock}; keeps {level} of each</source>
        <translation>Tiene {stock}; mantiene {level} de cada uno</translation>
    </message>
    <message>
        <source>Its source is lost. Choose another.</source>
        <translation>Se ha perdido su origen. Elige otro.</translation>
    </message>
    <message>
        <source>Untick the carriers that cannot make the run, or choose another source.</source>
        <translation>Desmarca los transportes que no puedan hacer el trayecto, o elige otro origen.</translation>
    </message>
    <message>
        <source>No idle porter or train can make the run. Tick one, or build one.</source>
        <translation>Ningún carguero o tren libre puede hacer el trayecto. Marca uno o constrúyelo.</translation>
    </message>
    <message>
        <source>{source} cannot build depots.</source>
        <translation>{source} no puede construir depósitos.</translation>
    </message>
    <message>
        <source>{source} has no depot to spare yet.</source>
        <translation>A {source} aún no le sobra ningún depósito.</translation>
    </message>
    <message>
        <source>{source} does not collect {goods}.</source>
        <translation>{source} no recolecta {goods}.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Fundar</translation>
    </message>
    <message>
        <source>Turn this unit into its settlement or defence, where it stands</source>
        <translation>Convertir esta unidad en su colonia o defensa, allí donde está</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Suspender</translation>
    </message>
    <message>
        <source>Stop this settlement collecting, and save the fees; or start it again</source>
        <translation>Detener la recolección de esta colonia y ahorrar las tasas, o reanudarla</translation>
    </message>
    <message>
        <source>{unit} was founded at {place}.</source>
        <translation>Se fundó {unit} en {place}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>In stock: {stock}. It holds up to {limit} of each.</source>
        <translation>Reservas: {stock}. Admite hasta {limit} de cada recurso.</translation>
    </message>
    <message>
        <source>A settlement here would reach no known deposit that is free.</source>
        <translation>Una colonia aquí no alcanzaría ningún yacimiento conocido y libre.</translation>
    </message>
    <message>
        <source>A settlement here would collect {goods} a turn.</source>
        <translation>Una colonia aquí recolectaría {goods} por turno.</translation>
    </message>
    <message>
        <source>A turn brings {goods}.</source>
        <translation>Cada turno aporta {goods}.</translation>
    </message>
    <message>
        <source>{gain} {store}</source>
        <translation>{gain} {store}</translation>
    </message>
    <message>
        <source>Its jobs wait for {goods}.</source>
        <translation>Sus obras esperan {goods}.</translation>
    </message>
    <message>
        <source>Arrows lead from deposits to the bases that collect them. Amber is what a job lacks.</source>
        <translation>Las flechas van de los yacimientos a las bases que los explotan. En ámbar, lo que le falta a una obra.</translation>
    </message>
    <message>
        <source>Supply overlay</source>
        <translation>Capa de suministros</translation>
    </message>
    <message>
        <source>uncollected</source>
        <translation>sin explotar</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>suspendido</translation>
    </message>
    <message>
        <source>contested</source>
        <translation>en disputa</translation>
    </message>
    <message>
        <source>base full</source>
        <translation>base llena</translation>
    </message>
    <message>
        <source>{resource} {price}</source>
        <translation>{resource} {price}</translation>
    </message>
    <message>
        <source>Packs now sell at: {prices} MC.</source>
        <translation>Los lotes se venden ahora a: {prices} MC.</translation>
    </message>
    <message numerus="yes">
        <source>Bought %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Compraste %n lote de {resource} por {credits} MC.</numerusform>
            <numerusform>Compraste %n lotes de {resource} por {credits} MC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n packs of {resource} for {credits} MC.</source>
        <translation>
            <numerusform>Vendiste %n lote de {resource} por {credits} MC.</numerusform>
            <numerusform>Vendiste %n lotes de {resource} por {credits} MC.</numerusform>
        </translation>
    </message>
    <message>
        <source>{trade} The order for {ordered} was cut short.</source>
        <translation>{trade} El pedido de {ordered} quedó incompleto.</translation>
    </message>
    <message>
        <source>Packs to buy, or below zero to sell</source>
        <translation>Lotes que comprar, o bajo cero para vender</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a button: place an order</comment>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Withdraw this order</source>
        <translation>Retirar este pedido</translation>
    </message>
    <message>
        <source>Sell {selling} · Buy {buying} MC</source>
        <translation>Venta {selling} · Compra {buying} MC</translation>
    </message>
    <message numerus="yes">
        <source>Market: %n packs
In HQ: {units} {resource}</source>
        <translation>
            <numerusform>Mercado: %n lote
En el CG: {units} {resource}</numerusform>
            <numerusform>Mercado: %n lotes
En el CG: {units} {resource}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote: no trade.</source>
        <translation>Cotización: sin operación.</translation>
    </message>
    <message>
        <source>Pending: {terms}.</source>
        <translation>Pendiente: {terms}.</translation>
    </message>
    <message>
        <source>Quote: {terms}.</source>
        <translation>Cotización: {terms}.</translation>
    </message>
    <message>
        <source>{quote} Cut short: {cause}.</source>
        <translation>{quote} Incompleto: {cause}.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Buy what is lacking</source>
        <translation>Comprar lo que falta</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>MC</source>
        <translation>MC</translation>
    </message>
    <message>
        <source>The selling prices of past turns will be drawn here.</source>
        <translation>Aquí se trazarán los precios de venta de turnos pasados.</translation>
    </message>
    <message>
        <source>Waiting jobs lack {goods}.</source>
        <translation>A las obras en espera les falta {goods}.</translation>
    </message>
    <message>
        <source>You cannot buy any of it</source>
        <translation>No puedes comprar nada de ello</translation>
    </message>
    <message>
        <source>Buy what they lack: {price} MC</source>
        <translation>Comprar lo que falta: {price} MC</translation>
    </message>
    <message>
        <source>Buy part of it: {price} MC</source>
        <translation>Comprar una parte: {price} MC</translation>
    </message>
    <message>
        <source>Only a headquarters can trade.</source>
        <translation>Solo un cuartel general puede comerciar.</translation>
    </message>
    <message>
        <source>Your orders are settled as your round ends, and leave you {credits} MC.</source>
        <translation>Tus pedidos se liquidan al acabar tu ronda y te dejan {credits} MC.</translation>
    </message>
    <message>
        <source>Your headquarters trades in packs of {units}. Order below zero to sell.</source>
        <translation>Tu cuartel general comercia en lotes de {units}. Pide bajo cero para vender.</translation>
    </message>
    <message numerus="yes">
        <source>buy %n packs for {credits} MC</source>
        <translation>
            <numerusform>comprar %n lote por {credits} MC</numerusform>
            <numerusform>comprar %n lotes por {credits} MC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sell %n packs for {credits} MC</source>
        <translation>
            <numerusform>vender %n lote por {credits} MC</numerusform>
            <numerusform>vender %n lotes por {credits} MC</numerusform>
        </translation>
    </message>
    <message>
        <source>you have no headquarters</source>
        <translation>no tienes cuartel general</translation>
    </message>
    <message>
        <source>the market will take no more</source>
        <translation>el mercado no admite más</translation>
    </message>
    <message>
        <source>your headquarters has no more to sell</source>
        <translation>tu cuartel general no tiene más que vender</translation>
    </message>
    <message>
        <source>the market has no more</source>
        <translation>el mercado no tiene más</translation>
    </message>
    <message>
        <source>your headquarters has no room for more</source>
        <translation>en tu cuartel general no cabe más</translation>
    </message>
    <message>
        <source>your money runs out</source>
        <translation>se te acaba el dinero</translation>
    </message>
    <message>
        <source>{unit} has stopped: it knows no way on that it has the fuel for.</source>
        <translation>{unit} se ha detenido: no conoce camino para el que tenga combustible.</translation>
    </message>
    <message>
        <source>{unit} has stopped: the way is blocked.</source>
        <translation>{unit} se ha detenido: el paso está bloqueado.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it cannot do what its city asks of new units.</source>
        <translation>{unit} necesita órdenes: no puede hacer lo que su ciudad pide a las unidades nuevas.</translation>
    </message>
    <message>
        <source>{unit} has stopped: what it was following is gone.</source>
        <translation>{unit} se ha detenido: lo que seguía ya no está.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy.</source>
        <translation>{unit} necesita órdenes: ha visto a un enemigo.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it is low on fuel.</source>
        <translation>{unit} necesita órdenes: le queda poco combustible.</translation>
    </message>
    <message>
        <source>{unit} has stopped: nothing is left to explore within its reach.</source>
        <translation>{unit} se ha detenido: no queda nada que explorar a su alcance.</translation>
    </message>
    <message>
        <source>{unit} has surveyed all of its area that it can reach.</source>
        <translation>{unit} ha prospectado todo lo que alcanza de su zona.</translation>
    </message>
    <message>
        <source>{unit} is at a junction, and asks the way.</source>
        <translation>{unit} está en un empalme y pregunta el camino.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it struck a mine.</source>
        <translation>{unit} se ha detenido: tocó una mina.</translation>
    </message>
    <message>
        <source>{unit} has stopped: it is out of fuel.</source>
        <translation>{unit} se ha detenido: no tiene combustible.</translation>
    </message>
    <message>
        <source>{unit} ran out of fuel and fell into the sea.</source>
        <translation>{unit} se quedó sin combustible y cayó al mar.</translation>
    </message>
    <message>
        <source>{unit} was lost with its porter.</source>
        <translation>{unit} se perdió con su carguero.</translation>
    </message>
    <message>
        <source>{unit} was lost with its city.</source>
        <translation>{unit} se perdió con su ciudad.</translation>
    </message>
    <message>
        <source>{unit} was lost with its settlement.</source>
        <translation>{unit} se perdió con su colonia.</translation>
    </message>
    <message>
        <source>{unit} has done all its work and been dismantled.</source>
        <translation>{unit} ha acabado su trabajo y se ha desmantelado.</translation>
    </message>
    <message>
        <source>{unit} was destroyed on your order.</source>
        <translation>{unit} se destruyó por orden tuya.</translation>
    </message>
    <message>
        <source>{unit} was disbanded.</source>
        <translation>{unit} se ha disuelto.</translation>
    </message>
    <message>
        <source>{unit} is empty and has been dismantled.</source>
        <translation>{unit} se ha vaciado y desmantelado.</translation>
    </message>
    <message>
        <source>Discovered {enemy}, a city of {player}.</source>
        <translation>Has descubierto {enemy}, ciudad de {player}.</translation>
    </message>
    <message>
        <source>Discovered {enemy}.</source>
        <translation>Has descubierto {enemy}.</translation>
    </message>
    <message>
        <source>Sighted: {enemy}.</source>
        <translation>Avistamiento: {enemy}.</translation>
    </message>
    <message>
        <source>{city} has fallen to {player}.</source>
        <translation>{city} ha caído ante {player}.</translation>
    </message>
    <message>
        <source>{city} is yours. It needs guards and a fuel depot.</source>
        <translation>{city} es tuya. Necesita guardias y un depósito de combustible.</translation>
    </message>
    <message>
        <source>{city} has an enemy in range. Select it, then the target, to fire.</source>
        <translation>{city} tiene un enemigo a tiro. Selecciónala, y luego el blanco, para disparar.</translation>
    </message>
    <message>
        <source>{unit} needs orders: it has seen an enemy at {place}: {enemy}.</source>
        <translation>{unit} necesita órdenes: ha visto a un enemigo en {place}: {enemy}.</translation>
    </message>
    <message>
        <source>{attacker} bombed and destroyed {target}.</source>
        <translation>{attacker} bombardeó y destruyó a {target}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} bombardeó a {target}: {damage} de daño; le deja {left}.</translation>
    </message>
    <message>
        <source>{attacker} bombed {target}, and did no harm.</source>
        <translation>{attacker} bombardeó a {target} sin causar daños.</translation>
    </message>
    <message>
        <source>{attacker} killed the last guard of {target}.</source>
        <translation>{attacker} mató al último guardia de {target}.</translation>
    </message>
    <message>
        <source>{attacker} destroyed {target}.</source>
        <translation>{attacker} destruyó a {target}.</translation>
    </message>
    <message>
        <source>{attacker} hit {target} for {damage}, leaving {left}.</source>
        <translation>{attacker} alcanzó a {target}: {damage} de daño; le deja {left}.</translation>
    </message>
    <message>
        <source>{attacker} fired at {target} and missed.</source>
        <translation>{attacker} disparó a {target} y falló.</translation>
    </message>
    <message>
        <source>Something unseen</source>
        <translation>Algo oculto</translation>
    </message>
    <message>
        <source>{city} built: {type}. It cannot move until the city has a fuel depot.</source>
        <translation>{city} construyó: {type}. No podrá moverse hasta que la ciudad tenga un depósito de combustible.</translation>
    </message>
    <message>
        <source>{city} built: {type}.</source>
        <translation>{city} construyó: {type}.</translation>
    </message>
    <message>
        <source>{city} has reached {tech} level {level}.</source>
        <translation>{city} ha alcanzado el nivel {level} de {tech}.</translation>
    </message>
    <message>
        <source>{city} failed to reach {tech} level {level}. It may try next turn.</source>
        <translation>{city} no logró el nivel {level} de {tech}. Puede intentarlo el próximo turno.</translation>
    </message>
    <message>
        <source>Found a deposit of {resource}.</source>
        <translation>Hallado un yacimiento de {resource}.</translation>
    </message>
    <message>
        <source>{unit} took on {amount} fuel.</source>
        <translation>{unit} repostó {amount} de combustible.</translation>
    </message>
    <message>
        <source>{unit} is repaired.</source>
        <translation>{unit} se ha reparado.</translation>
    </message>
    <message>
        <source>{city} is now your headquarters.</source>
        <translation>{city} es ahora tu cuartel general.</translation>
    </message>
    <message numerus="yes">
        <source>You hold most of the world. Keep it for %n more turns to win.</source>
        <translation>
            <numerusform>Dominas la mayor parte del mundo. Consérvala %n turno más para ganar.</numerusform>
            <numerusform>Dominas la mayor parte del mundo. Consérvala %n turnos más para ganar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} holds most of the world, and will win in %n turns.</source>
        <translation>
            <numerusform>{player} domina la mayor parte del mundo y ganará en %n turno.</numerusform>
            <numerusform>{player} domina la mayor parte del mundo y ganará en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build in {city}</source>
        <translation>Construir en {city}</translation>
    </message>
    <message>
        <source>What to build</source>
        <translation>Qué construir</translation>
    </message>
    <message>
        <source>&amp;Repeat until I say otherwise</source>
        <translation>&amp;Repetir hasta nueva orden</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>This replaces {type}. Its resources come back; its time and {price} MC do not.</source>
        <translation>Sustituye a {type}. Se recuperan sus recursos, pero no su tiempo ni {price} MC.</translation>
    </message>
    <message>
        <source>It will wait until {goods} is hauled here: this city collects none.</source>
        <translation>Esperará a que traigas {goods}: esta ciudad no lo recolecta.</translation>
    </message>
    <message>
        <source>It will wait until you have {price} more.</source>
        <translation>Esperará a que tengas {price} más.</translation>
    </message>
    <message>
        <source>{tech} line: {turns}, {price}</source>
        <translation>Rama {tech}: {turns}, {price}</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Put this job first in the queue for the stock</source>
        <translation>Dar a esta obra prioridad sobre las reservas</translation>
    </message>
    <message>
        <source>Cancel. The resources come back, but not the money</source>
        <translation>Cancelar. Se recuperan los recursos, pero no el dinero</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>{tech} level {level}</source>
        <translation>{tech} nivel {level}</translation>
    </message>
    <message>
        <source>Idle: choose what to build…</source>
        <translation>Inactiva: elige qué construir…</translation>
    </message>
    <message numerus="yes">
        <source>Research in %n turns</source>
        <translation>
            <numerusform>Investigar en %n turno</numerusform>
            <numerusform>Investigar en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Research: {price} MC</source>
        <translation>Investigar: {price} MC</translation>
    </message>
    <message>
        <source>An attempt succeeds {chance}% of the time. It brings: {gains}.</source>
        <translation>Un intento tiene un {chance}% de éxito. Aporta: {gains}.</translation>
    </message>
    <message>
        <source>Guards fire at will</source>
        <translation>Guardias: fuego a discreción</translation>
    </message>
    <message>
        <source>Units inside the city will be listed here.</source>
        <translation>Aquí aparecerán las unidades que hay en la ciudad.</translation>
    </message>
    <message>
        <source>Click one of your cities to choose what it builds and researches.</source>
        <translation>Haz clic en una ciudad tuya para elegir qué construye e investiga.</translation>
    </message>
    <message numerus="yes">
        <source>{type}: {guards} of %n guards, {hits} hits</source>
        <translation>
            <numerusform>{type}: {guards} de %n guardia, aguante {hits}</numerusform>
            <numerusform>{type}: {guards} de %n guardias, aguante {hits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fuel} fuel in %n depots.</source>
        <translation>
            <numerusform>{fuel} de combustible en %n depósito.</numerusform>
            <numerusform>{fuel} de combustible en %n depósitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fuel: units built here cannot move. Build a Fuel Depot.</source>
        <translation>Sin combustible: lo que se construya aquí no podrá moverse. Construye un depósito.</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <translation>Megacréditos (MC)</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Por turno</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Obra</translation>
    </message>
    <message>
        <source>Jobs that you cannot yet pay for will be listed here, oldest first.</source>
        <translation>Aquí aparecerán las obras que aún no puedes pagar, por antigüedad.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Waiting for the stock</source>
        <translation>A la espera de reservas</translation>
    </message>
    <message numerus="yes">
        <source>You hold {held} of the world’s %n cities.</source>
        <translation>
            <numerusform>Tienes {held} de %n ciudad del mundo.</numerusform>
            <numerusform>Tienes {held} de las %n ciudades del mundo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {needed} for %n turns wins.</source>
        <translation>
            <numerusform>Ganas si conservas {needed} durante %n turno.</numerusform>
            <numerusform>Ganas si conservas {needed} durante %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take them all to win.</source>
        <translation>Tómalas todas para ganar.</translation>
    </message>
    <message>
        <source>The last player left wins.</source>
        <translation>Gana el último jugador que quede.</translation>
    </message>
    <message>
        <source>{held} {aim} You have {objects} units and cities, and may build up to {most}.</source>
        <translation>{held} {aim} Tienes {objects} unidades y ciudades, y puedes construir hasta {most}.</translation>
    </message>
    <message numerus="yes">
        <source>Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect from surveyed deposits within %n tiles.</source>
        <translation>
            <numerusform>Los impuestos dan {tax} MC por turno, {each} por nivel tecnológico. Recolectar cuesta {fees} MC. Las bases explotan los yacimientos prospectados a %n casilla o menos.</numerusform>
            <numerusform>Los impuestos dan {tax} MC por turno, {each} por nivel tecnológico. Recolectar cuesta {fees} MC. Las bases explotan los yacimientos prospectados a %n casillas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Filter by name or order</source>
        <translation>Filtrar por nombre u orden</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Your cities and units will be listed here.</source>
        <translation>Aquí aparecerán tus ciudades y unidades.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactiva</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message>
        <source>{resource}: {stock} in stock, {gain} a turn</source>
        <translation>{resource}: {stock} en reserva, {gain} por turno</translation>
    </message>
    <message>
        <source>Fuel in all your depots</source>
        <translation>Combustible en todos tus depósitos</translation>
    </message>
    <message>
        <source>What it holds will be listed here.</source>
        <translation>Aquí aparecerá lo que contiene.</translation>
    </message>
    <message>
        <source>Click one of your units to give it orders, or any tile to inspect it.</source>
        <translation>Haz clic en una unidad tuya para darle órdenes, o en cualquier casilla para examinarla.</translation>
    </message>
    <message>
        <source>Hits {left}/{full}</source>
        <translation>Aguante {left}/{full}</translation>
    </message>
    <message>
        <source>Fuel {left}/{full}</source>
        <translation>Combustible {left}/{full}</translation>
    </message>
    <message>
        <source>Moves {left}/{full}</source>
        <translation>Movimiento {left}/{full}</translation>
    </message>
    <message>
        <source>it fills up when your next turn begins</source>
        <translation>reposta al empezar tu próximo turno</translation>
    </message>
    <message>
        <source>room for {room} of {capacity}</source>
        <translation>sitio para {room} de {capacity}</translation>
    </message>
    <message numerus="yes">
        <source>leaving this ground takes %n moves</source>
        <translation>
            <numerusform>salir de este terreno cuesta %n movimiento</numerusform>
            <numerusform>salir de este terreno cuesta %n movimientos</numerusform>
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
            <numerusform>%n disparo con alcance {range}</numerusform>
            <numerusform>%n disparos con alcance {range}</numerusform>
        </translation>
    </message>
    <message>
        <source>aim {percent}%</source>
        <translation>puntería {percent}%</translation>
    </message>
    <message>
        <source>exposure {percent}%</source>
        <translation>exposición {percent}%</translation>
    </message>
    <message>
        <source>scan range {range}</source>
        <translation>alcance visual {range}</translation>
    </message>
    <message>
        <source>Here: {figures}.</source>
        <translation>Aquí: {figures}.</translation>
    </message>
    <message>
        <source>A city of {player}. Its technology shows only while it is in sight.</source>
        <translation>Ciudad de {player}. Su tecnología solo se muestra mientras está a la vista.</translation>
    </message>
    <message>
        <source>{tech} {level}</source>
        <translation>{tech} {level}</translation>
    </message>
    <message>
        <source>A city of {player}, at {levels}. It can keep {guards} guards.</source>
        <translation>Ciudad de {player}, con {levels}. Puede mantener {guards} guardias.</translation>
    </message>
    <message>
        <source>Collected by {city}.</source>
        <translation>Lo explota {city}.</translation>
    </message>
    <message>
        <source>A rival claimed this deposit first.</source>
        <translation>Un rival reclamó antes este yacimiento.</translation>
    </message>
    <message>
        <source>Surveyed.</source>
        <translation>Prospectada.</translation>
    </message>
    <message>
        <source>Not yet surveyed for deposits.</source>
        <translation>Aún sin prospectar.</translation>
    </message>
    <message>
        <source>{amount} {resource}</source>
        <translation>{amount} de {resource}</translation>
    </message>
    <message>
        <source>{amount} MC</source>
        <translation>{amount} MC</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>your {trap}</source>
        <translation>tu {trap}</translation>
    </message>
    <message>
        <source>{resource} deposit</source>
        <translation>yacimiento de {resource}</translation>
    </message>
    <message>
        <source>the Neutral Player</source>
        <translation>Jugador Neutral</translation>
    </message>
    <message>
        <source>Neutral {type}</source>
        <translation>{type} neutral</translation>
    </message>
    <message>
        <source>{player}’s {type}</source>
        <translation>{type} de {player}</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>Seen over {turns} turns ago</source>
        <translation>Visto hace más de {turns} turnos</translation>
    </message>
    <message numerus="yes">
        <source>Seen %n turns ago</source>
        <translation>
            <numerusform>Visto hace %n turno</numerusform>
            <numerusform>Visto hace %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of %n hits</source>
        <translation>
            <numerusform>{hits} de %n punto</numerusform>
            <numerusform>{hits} de %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guards</source>
        <translation>
            <numerusform>%n guardia</numerusform>
            <numerusform>%n guardias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guards}, with %n hits in all</source>
        <translation>
            <numerusform>{guards}, con %n punto en total</numerusform>
            <numerusform>{guards}, con %n puntos en total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>velocidad {speed}</translation>
    </message>
    <message>
        <source>fuel {fuel}</source>
        <translation>combustible {fuel}</translation>
    </message>
    <message>
        <source>carries {weight}</source>
        <translation>lleva {weight}</translation>
    </message>
    <message>
        <source>{type} needs {price}</source>
        <translation>{type} necesita {price}</translation>
    </message>
    <message numerus="yes">
        <source>{type} in %n turns</source>
        <translation>
            <numerusform>{type} en %n turno</numerusform>
            <numerusform>{type} en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>{type} waits: too many units</source>
        <translation>{type} espera: demasiadas unidades</translation>
    </message>
    <message>
        <source>{tax} MC more tax a turn</source>
        <translation>{tax} MC más de impuestos por turno</translation>
    </message>
    <message numerus="yes">
        <source>room for %n more guards</source>
        <translation>
            <numerusform>sitio para %n guardia más</numerusform>
            <numerusform>sitio para %n guardias más</numerusform>
        </translation>
    </message>
    <message>
        <source>A lost base</source>
        <translation>Una base perdida</translation>
    </message>
    <message>
        <source>Rail at {column}, {row}</source>
        <translation>Vía en {column}, {row}</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n turns</source>
        <translation>
            <numerusform>Esperar %n turno</numerusform>
            <numerusform>Esperar %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Going to {column}, {row}</source>
        <translation>Va hacia {column}, {row}</translation>
    </message>
    <message>
        <source>Going to {leader}</source>
        <translation>Va hacia {leader}</translation>
    </message>
    <message>
        <source>For repair by {leader}</source>
        <translation>A repararse con {leader}</translation>
    </message>
    <message>
        <source>Following {leader}</source>
        <translation>Sigue a {leader}</translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n turns</source>
        <translation>
            <numerusform>Espera %n turno</numerusform>
            <numerusform>Espera %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Held on the way to {stop}</source>
        <translation>Retenido camino de {stop}</translation>
    </message>
    <message>
        <source>Next stop: {stop}</source>
        <translation>Próxima parada: {stop}</translation>
    </message>
    <message>
        <source>Laying a line to {column}, {row}</source>
        <translation>Tiende una línea hasta {column}, {row}</translation>
    </message>
    <message>
        <source>Defending {place}</source>
        <translation>Defiende {place}</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>En reparación</translation>
    </message>
    <message>
        <source>On standby</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Waiting a turn</source>
        <translation>Espera un turno</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendida</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Recolectando</translation>
    </message>
    <message>
        <source>Holds {goods}</source>
        <translation>Contiene {goods}</translation>
    </message>
    <message>
        <source>Aboard {carrier}</source>
        <translation>A bordo de {carrier}</translation>
    </message>
    <message>
        <source>Out of fuel</source>
        <translation>Sin combustible</translation>
    </message>
    <message>
        <source>Awaits launch</source>
        <translation>Por lanzar</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>En posición</translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>Sin órdenes</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>Ya se ha movido</translation>
    </message>
    <message>
        <source>Overhead: {satellite}</source>
        <translation>En el cielo: {satellite}</translation>
    </message>
    <message>
        <source>Click to select</source>
        <translation>Clic para seleccionar</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Selecciona antes una de tus unidades.</translation>
    </message>
    <message>
        <source>Priority cargo</source>
        <translation>Carga prioritaria</translation>
    </message>
    <message>
        <source>{unit}, in {holder}</source>
        <translation>{unit}, en {holder}</translation>
    </message>
    <message>
        <source>No priority cargo</source>
        <translation>Sin carga prioritaria</translation>
    </message>
    <message>
        <source>The train keeps to its schedule, and loads this before all else.</source>
        <translation>El tren sigue su itinerario y carga esto antes que nada.</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>&amp;Llevar</translation>
    </message>
    <message>
        <source>&amp;Deliver to</source>
        <translation>&amp;Entregar en</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Rail and air</source>
        <translation>T&amp;ren y aire</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Itinerario</translation>
    </message>
    <message>
        <source>Make a train’s schedule, or add to it, by choosing stops on the map</source>
        <translation>Crear o ampliar el itinerario de un tren eligiendo paradas en el mapa</translation>
    </message>
    <message>
        <source>Own way</source>
        <translation>Ruta libre</translation>
    </message>
    <message>
        <source>Let the train find its own way at junctions, and not ask</source>
        <translation>Dejar que el tren elija su camino en los empalmes, sin preguntar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Send the train on round its schedule</source>
        <translation>Hacer que el tren siga su itinerario</translation>
    </message>
    <message>
        <source>Priority…</source>
        <translation>Prioridad…</translation>
    </message>
    <message>
        <source>Priority cargo: have a scheduled train take a unit from base to base</source>
        <translation>Carga prioritaria: un tren con itinerario lleva una unidad de una base a otra</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Put the train on the schedule that the Trains panel shows</source>
        <translation>Asignar al tren el itinerario que muestra el panel Trenes</translation>
    </message>
    <message>
        <source>Send to stop</source>
        <translation>Enviar a parada</translation>
    </message>
    <message>
        <source>Make the stop selected in the Trains panel the train’s next</source>
        <translation>Hacer que la parada elegida en el panel Trenes sea la próxima del tren</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Desasignar</translation>
    </message>
    <message>
        <source>Take the train off its schedule</source>
        <translation>Retirar el tren de su itinerario</translation>
    </message>
    <message>
        <source>hauls {goods}</source>
        <translation>lleva {goods}</translation>
    </message>
    <message>
        <source>asks the way at junctions</source>
        <translation>pregunta el camino en los empalmes</translation>
    </message>
    <message>
        <source>keeps to {schedule}</source>
        <translation>sigue {schedule}</translation>
    </message>
    <message>
        <source>Resume puts it back on {schedule}</source>
        <translation>Reanudar lo devuelve a {schedule}</translation>
    </message>
    <message>
        <source>to deliver {cargo} to {base}</source>
        <translation>para entregar {cargo} en {base}</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}, and took on {taken}.</source>
        <translation>{train} dejó {left} en {base} y cargó {taken}.</translation>
    </message>
    <message>
        <source>{train} left {left} at {base}.</source>
        <translation>{train} dejó {left} en {base}.</translation>
    </message>
    <message>
        <source>{cargo} has left {base} by rail.</source>
        <translation>{cargo} ha salido de {base} en tren.</translation>
    </message>
    <message>
        <source>{cargo} has come to {base} by rail.</source>
        <translation>{cargo} ha llegado a {base} en tren.</translation>
    </message>
    <message>
        <source>{train} is held: its line is blocked. It will go on when it can.</source>
        <translation>{train} está retenido: su vía está bloqueada. Seguirá cuando pueda.</translation>
    </message>
    <message>
        <source>{train} needs orders: what it was bound for has been lost.</source>
        <translation>{train} necesita órdenes: se ha perdido su destino.</translation>
    </message>
    <message>
        <source>Select a train first.</source>
        <translation>Selecciona antes un tren.</translation>
    </message>
    <message>
        <source>Its next stop has been lost. Remove that stop in the Trains panel.</source>
        <translation>Se ha perdido su próxima parada. Quítala en el panel Trenes.</translation>
    </message>
    <message>
        <source>It is keeping to its schedule.</source>
        <translation>Ya sigue su itinerario.</translation>
    </message>
    <message>
        <source>Choose a schedule in the Trains panel first.</source>
        <translation>Elige antes un itinerario en el panel Trenes.</translation>
    </message>
    <message>
        <source>The train is not on this schedule.</source>
        <translation>El tren no sigue este itinerario.</translation>
    </message>
    <message>
        <source>The train is on this schedule already.</source>
        <translation>El tren ya sigue este itinerario.</translation>
    </message>
    <message>
        <source>Select a stop first.</source>
        <translation>Selecciona antes una parada.</translation>
    </message>
    <message>
        <source>Nothing aboard or at its stops can be taken to another of them.</source>
        <translation>No hay nada a bordo ni en sus paradas que pueda llevarse a otra de ellas.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Bound here</source>
        <translation>Hacia aquí</translation>
    </message>
    <message>
        <source>No schedules</source>
        <translation>Sin itinerarios</translation>
    </message>
    <message>
        <source>Press +, then click the stops on the map.</source>
        <translation>Pulsa + y haz clic en las paradas del mapa.</translation>
    </message>
    <message>
        <source>Turns to wait</source>
        <translation>Turnos de espera</translation>
    </message>
    <message>
        <source>Turns to wait: </source>
        <translation>Turnos de espera:&#xa0; </translation>
    </message>
    <message>
        <source>New schedule</source>
        <translation>Nuevo itinerario</translation>
    </message>
    <message>
        <source>Rename the schedule</source>
        <translation>Renombrar el itinerario</translation>
    </message>
    <message>
        <source>Delete the schedule</source>
        <translation>Eliminar el itinerario</translation>
    </message>
    <message>
        <source>Add stops on the map</source>
        <translation>Añadir paradas en el mapa</translation>
    </message>
    <message>
        <source>Add a wait after the stop</source>
        <translation>Añadir una espera tras la parada</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>Subir la parada</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>Bajar la parada</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Quitar la parada</translation>
    </message>
    <message>
        <source>You have no schedules.</source>
        <translation>No tienes itinerarios.</translation>
    </message>
    <message>
        <source>The stop can go no further.</source>
        <translation>La parada no puede moverse más.</translation>
    </message>
    <message>
        <source>{schedule} was deleted. Undo brings it back.</source>
        <translation>Se eliminó {schedule}. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>{number}. {stop}</source>
        <translation>{number}. {stop}</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Load</source>
        <comment>a column: what it carries</comment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trenes</translation>
    </message>
    <message>
        <source>Your trains will be listed here.</source>
        <translation>Aquí aparecerán tus trenes.</translation>
    </message>
    <message>
        <source>Schedule {number}</source>
        <translation>Itinerario {number}</translation>
    </message>
    <message>
        <source>all {resource}</source>
        <translation>todo el {resource}</translation>
    </message>
    <message>
        <source>unload everything</source>
        <translation>descargar todo</translation>
    </message>
    <message>
        <source>unload {goods}</source>
        <translation>descargar {goods}</translation>
    </message>
    <message>
        <source>load {goods}</source>
        <translation>cargar {goods}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}. Move it off.</source>
        <translation>{train} está retenido: {blocker} ocupa su vía en {place}. Aparta esa unidad.</translation>
    </message>
    <message>
        <source>{train} is held: {blocker} stands on its line at {place}.</source>
        <translation>{train} está retenido: {blocker} ocupa su vía en {place}.</translation>
    </message>
    <message>
        <source>It has no stops yet.</source>
        <translation>Aún no tiene paradas.</translation>
    </message>
    <message numerus="yes">
        <source>Round trip: %n turns.</source>
        <translation>
            <numerusform>Vuelta completa: %n turno.</numerusform>
            <numerusform>Vuelta completa: %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loop is broken.</source>
        <translation>El circuito está cortado.</translation>
    </message>
    <message>
        <source>No rail leads to stop {number}.</source>
        <translation>Ninguna vía lleva a la parada {number}.</translation>
    </message>
    <message>
        <source>A base at which it calls has been lost.</source>
        <translation>Se ha perdido una base en la que para.</translation>
    </message>
    <message>
        <source>No stop has fuel.</source>
        <translation>Ninguna parada tiene combustible.</translation>
    </message>
    <message>
        <source>{schedule} is ready. {round_trip}</source>
        <translation>{schedule} está listo. {round_trip}</translation>
    </message>
    <message>
        <source>Choose the next stop, or the last again to wait there. Esc finishes.</source>
        <translation>Elige la siguiente parada, o repite la última para esperar allí. Esc termina.</translation>
    </message>
    <message>
        <source>Choose the first stop: one of your bases, or a tile of rail.</source>
        <translation>Elige la primera parada: una base tuya o una casilla de vía.</translation>
    </message>
    <message>
        <source>Close the loop and finish</source>
        <translation>Cerrar el circuito y terminar</translation>
    </message>
    <message>
        <source>Stop {number}: {stop}</source>
        <translation>Parada {number}: {stop}</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>The most {resource} to move. Type 0 for all</source>
        <translation>Máximo de {resource} que mover. Escribe 0 para todo</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>When whole</source>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Repair</source>
        <comment>a column</comment>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruidas</translation>
    </message>
    <message>
        <source>Out of fuel over water</source>
        <translation>Sin combustible sobre el agua</translation>
    </message>
    <message>
        <source>Its porter was lost</source>
        <translation>Se perdió su carguero</translation>
    </message>
    <message>
        <source>Its city was lost</source>
        <translation>Se perdió su ciudad</translation>
    </message>
    <message>
        <source>Its settlement was lost</source>
        <translation>Se perdió su colonia</translation>
    </message>
    <message>
        <source>Hits and losses</source>
        <translation>Impactos y bajas</translation>
    </message>
    <message>
        <source>Nothing of yours has been hit or lost lately.</source>
        <translation>No has sufrido impactos ni bajas últimamente.</translation>
    </message>
    <message>
        <source>Damaged now</source>
        <translation>Con daños ahora</translation>
    </message>
    <message>
        <source>All your units and guards are whole.</source>
        <translation>Todas tus unidades y guardias están intactos.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits left</source>
        <translation>
            <numerusform>Queda %n punto</numerusform>
            <numerusform>Quedan %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Last guard killed</source>
        <translation>Último guardia muerto</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Una mina</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturada</translation>
    </message>
    <message>
        <source>A missile</source>
        <translation>Un misil</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>Orden tuya</translation>
    </message>
    <message>
        <source>A guard is wounded, or still in training</source>
        <translation>Hay un guardia herido o aún en instrucción</translation>
    </message>
    <message numerus="yes">
        <source>In {city}: whole in %n turns</source>
        <translation>
            <numerusform>En {city}: a punto en %n turno</numerusform>
            <numerusform>En {city}: a punto en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs a city or a repair unit</source>
        <translation>Necesita una ciudad o una unidad de reparación</translation>
    </message>
    <message>
        <source>Message from {player}: “{line}”</source>
        <translation>Mensaje de {player}: «{line}»</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Yacimientos</translation>
    </message>
    <message>
        <source>The deposits that your scouts find will be listed here.</source>
        <translation>Aquí aparecerán los yacimientos que hallen tus exploradores.</translation>
    </message>
    <message>
        <source>{collected} collected of {known} known. A base reaches {range} tiles.</source>
        <translation>Explotados: {collected} de {known} conocidos. Una base alcanza {range} casillas.</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Recolectado</translation>
    </message>
    <message>
        <source>Out of reach of every base</source>
        <translation>Fuera del alcance de toda base</translation>
    </message>
    <message>
        <source>The settlement is suspended</source>
        <translation>La colonia está suspendida</translation>
    </message>
    <message>
        <source>A rival claimed it first</source>
        <translation>Un rival lo reclamó antes</translation>
    </message>
    <message>
        <source>The stock is full</source>
        <translation>Las reservas están llenas</translation>
    </message>
    <message>
        <source>No money for the fee</source>
        <translation>Sin dinero para la tasa</translation>
    </message>
    <message>
        <source>Due next round, if there is room and money</source>
        <translation>La próxima ronda, si hay sitio y dinero</translation>
    </message>
    <message>
        <source>{actual} damage, {expected} expected</source>
        <translation>{actual} de daño; esperado: {expected}</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>Daño esperado</translation>
    </message>
    <message>
        <source>{damage} damage</source>
        <translation>{damage} de daño</translation>
    </message>
    <message>
        <source>{damage} damage, and it fell</source>
        <translation>{damage} de daño, y cayó</translation>
    </message>
    <message>
        <source>Your cities’ lines will be listed here.</source>
        <translation>Aquí aparecerán las ramas de tus ciudades.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Próximo intento</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>Select one row first.</source>
        <translation>Selecciona antes una fila.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Put first</source>
        <translation>Priorizar</translation>
    </message>
    <message>
        <source>{working} at work, {waiting} waiting, {idle} idle</source>
        <translation>En obra: {working}; en espera: {waiting}; inactivas: {idle}</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>You have {credits} MC. An attempt succeeds {chance}% of the time.</source>
        <translation>Tienes {credits} MC. Un intento tiene un {chance}% de éxito.</translation>
    </message>
    <message>
        <source>{type}, repeating</source>
        <translation>{type}, en serie</translation>
    </message>
    <message>
        <source>Waiting (no. {place}) for {price}</source>
        <translation>Espera (n.º {place}) {price}</translation>
    </message>
    <message>
        <source>Waiting for room: you have too many units</source>
        <translation>Espera sitio: tienes demasiadas unidades</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>En obra</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Nivel máximo</translation>
    </message>
    <message numerus="yes">
        <source>In %n turns</source>
        <translation>
            <numerusform>En %n turno</numerusform>
            <numerusform>En %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: too dear</source>
        <translation>Lista: falta dinero</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>The messages that you send and receive will be listed here.</source>
        <translation>Aquí aparecerán los mensajes que envíes y recibas.</translation>
    </message>
    <message>
        <source>Write one line, and press Enter</source>
        <translation>Escribe una línea y pulsa Intro</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>A message is read as its reader’s next round begins. A memo is yours alone.</source>
        <translation>Un mensaje se lee al empezar la siguiente ronda de su destinatario. Una nota es solo para ti.</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>What you began with</source>
        <translation>Con lo que empezaste</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>From your cities’ tech levels</source>
        <translation>De los niveles tecnológicos de tus ciudades</translation>
    </message>
    <message>
        <source>From deposits, for a fee</source>
        <translation>De yacimientos, pagando una tasa</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construido</translation>
    </message>
    <message>
        <source>Spent on jobs; new depots bring fuel</source>
        <translation>Gastado en obras; los depósitos nuevos traen combustible</translation>
    </message>
    <message>
        <source>Failed attempts too</source>
        <translation>También los intentos fallidos</translation>
    </message>
    <message>
        <source>Traded</source>
        <translation>Comerciado</translation>
    </message>
    <message>
        <source>Bought and sold on the market</source>
        <translation>Comprado y vendido en el mercado</translation>
    </message>
    <message>
        <source>Plundered</source>
        <translation>Saqueado</translation>
    </message>
    <message>
        <source>Found in captured cities</source>
        <translation>Hallado en ciudades capturadas</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Consumido</translation>
    </message>
    <message>
        <source>By units on the move</source>
        <translation>Por unidades en movimiento</translation>
    </message>
    <message>
        <source>Lost with whatever held it</source>
        <translation>Perdido con lo que lo contenía</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Given or taken in the game editor</source>
        <translation>Dado o quitado en el editor de partidas</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>En servicio</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Con daños</translation>
    </message>
    <message>
        <source>On order</source>
        <translation>Encargadas</translation>
    </message>
    <message>
        <source>Built in all</source>
        <translation>Total construidas</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Cities known</source>
        <translation>Ciudades conocidas</translation>
    </message>
    <message>
        <source>Units known</source>
        <translation>Unidades conocidas</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grano</translation>
    </message>
    <message>
        <source>Mineral</source>
        <translation>Mineral</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Petróleo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Turn {turn}, after {hours} h {minutes:02} min of play</source>
        <translation>Turno {turn}, tras {hours} h {minutes:02} min de juego</translation>
    </message>
    <message>
        <source>Cities, units and satellites. Building stops at {most}.</source>
        <translation>Ciudades, unidades y satélites. La construcción se detiene en {most}.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>The world has {count}.</source>
        <translation>En el mundo hay {count}.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>You have built {count}.</source>
        <translation>Has construido {count}.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unidades enemigas destruidas</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unidades perdidas</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Ciudades tomadas</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Ciudades perdidas</translation>
    </message>
    <message>
        <source>Deposits collected this round</source>
        <translation>Yacimientos explotados esta ronda</translation>
    </message>
    <message>
        <source>Has won</source>
        <translation>Ha ganado</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Fuera de la partida</translation>
    </message>
    <message numerus="yes">
        <source>Holds most of the world, and wins in %n turns</source>
        <translation>
            <numerusform>Domina la mayor parte del mundo y gana en %n turno</numerusform>
            <numerusform>Domina la mayor parte del mundo y gana en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>In every stock, hold and tank</source>
        <translation>En todas las reservas, bodegas y tanques</translation>
    </message>
    <message>
        <source>Held now</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>World views</source>
        <translation>Vistas del mundo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The world as you know it will be shown here.</source>
        <translation>Aquí se verá el mundo tal como lo conoces.</translation>
    </message>
    <message>
        <source>Map of the world</source>
        <translation>Mapa del mundo</translation>
    </message>
    <message>
        <source>{view}: {player}, turn {turn}</source>
        <translation>{view}: {player}, turno {turn}</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>No se guardó la imagen</translation>
    </message>
    <message>
        <source>Exported as {file}.</source>
        <translation>Exportado como {file}.</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>Exportar la vista</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>{player} cities</source>
        <translation>Ciudades de {player}</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Cuartel general</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Colonia</translation>
    </message>
    <message>
        <source>Uncollected</source>
        <translation>Sin explotar</translation>
    </message>
    <message>
        <source>Claimed by a rival</source>
        <translation>Reclamado por un rival</translation>
    </message>
    <message>
        <source>Your bases</source>
        <translation>Tus bases</translation>
    </message>
    <message>
        <source>Your objects</source>
        <translation>Tus objetos</translation>
    </message>
    <message>
        <source>Known objects</source>
        <translation>Objetos conocidos</translation>
    </message>
    <message>
        <source>Known resources</source>
        <translation>Recursos conocidos</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infraestructura</translation>
    </message>
    <message>
        <source>Collected deposits</source>
        <translation>Yacimientos explotados</translation>
    </message>
    <message>
        <source>The last fuel convoy sailed sixty years ago. When it failed to return, each city shut its gates, counted its barrels, and forgot the way to the next. Now they fly one red flag and agree on one thing only: that nobody shall rule them again.</source>
        <translation>El último convoy de combustible zarpó hace sesenta años. Como no volvió, cada ciudad cerró sus puertas, contó sus barriles y olvidó el camino a la siguiente. Hoy todas izan una bandera roja y solo coinciden en una cosa: nadie volverá a gobernarlas.</translation>
    </message>
    <message>
        <source>This spring your engineers relit the old refinery. You have a city, a depot of fuel, and a scout that still flies. Somewhere past the edge of your charts is a world to be made whole, and it will not thank you for it.</source>
        <translation>Esta primavera tus ingenieros reencendieron la vieja refinería. Tienes una ciudad, un depósito de combustible y un explorador que aún vuela. Más allá de tus mapas hay un mundo por reunir, y no te dará las gracias.</translation>
    </message>
    <message>
        <source>Fly your scout about: click where it should go. It finds cities, and deposits for yours to collect.</source>
        <translation>Mueve tu explorador: haz clic donde deba ir. Encuentra ciudades, y yacimientos que explotar desde las tuyas.</translation>
    </message>
    <message>
        <source>Click your city and build armies. Five together can take a young city; one at a time they die.</source>
        <translation>Haz clic en tu ciudad y construye ejércitos. Cinco juntos pueden tomar una ciudad joven; de uno en uno, mueren.</translation>
    </message>
    <message>
        <source>Every step burns fuel. Right-click your city or a depot to send a unit back to fill up.</source>
        <translation>Cada paso gasta combustible. Haz clic derecho en tu ciudad o en un depósito para enviar una unidad a repostar.</translation>
    </message>
    <message>
        <source>Take cities to win: hover over their count in the top bar for how many. The gold button always says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Toma ciudades para ganar: señala su contador en la barra superior para saber cuántas. El botón dorado siempre dice qué toca, y [[Shift+F1]] muestra las teclas.</translation>
    </message>
    <message>
        <source>Each base builds from its own stock. Haul what it lacks: Pack it onto a porter, or run a train.</source>
        <translation>Cada base construye con sus propias reservas. Llévale lo que le falte: usa Llenar con un carguero, o pon un tren.</translation>
    </message>
    <message>
        <source>On turn {turn} the last red flag came down. {winner} rules every city in the world.</source>
        <translation>En el turno {turn} se arrió la última bandera roja. {winner} gobierna todas las ciudades del mundo.</translation>
    </message>
    <message>
        <source>By turn {turn} {winner} had held most of the world so long that the rest gave in.</source>
        <translation>En el turno {turn}, {winner} llevaba tanto dominando casi todo el mundo que el resto se rindió.</translation>
    </message>
    <message>
        <source>On turn {turn} the last rival left the field. The world is {winner}’s to take.</source>
        <translation>En el turno {turn} el último rival abandonó el campo. El mundo queda a merced de {winner}.</translation>
    </message>
    <message>
        <source>By turn {turn} no empire was left. The free cities shut their gates again.</source>
        <translation>En el turno {turn} ya no quedaba ningún imperio. Las ciudades libres volvieron a cerrar sus puertas.</translation>
    </message>
    <message>
        <source>Your empire ended on turn {turn}. The war goes on without you.</source>
        <translation>Tu imperio acabó en el turno {turn}. La guerra sigue sin ti.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomadas</translation>
    </message>
    <message>
        <source>Units built</source>
        <translation>Unidades construidas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Click your own piece</source>
        <translation>Clic en una pieza propia</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>Seleccionarla</translation>
    </message>
    <message>
        <source>Click elsewhere</source>
        <translation>Clic en otro sitio</translation>
    </message>
    <message>
        <source>Move there, or attack</source>
        <translation>Mover allí o atacar</translation>
    </message>
    <message>
        <source>Right-click your own piece</source>
        <translation>Clic derecho en una pieza propia</translation>
    </message>
    <message>
        <source>Enter, board, refuel or follow</source>
        <translation>Entrar, embarcar, repostar o seguir</translation>
    </message>
    <message>
        <source>Shift-click elsewhere</source>
        <translation>Mayús+clic en otro sitio</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Añadir un punto de ruta</translation>
    </message>
    <message>
        <source>Right-click elsewhere</source>
        <translation>Clic derecho en otro sitio</translation>
    </message>
    <message>
        <source>Inspect the tile</source>
        <translation>Examinar la casilla</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>Arrastrar, o Ctrl+flechas</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, or 2 4 6 8</source>
        <translation>Flechas, o 2 4 6 8</translation>
    </message>
    <message>
        <source>Step, or move the cursor</source>
        <translation>Dar un paso o mover el cursor</translation>
    </message>
    <message>
        <source>Home PgUp End PgDn, or 7 9 1 3</source>
        <translation>Inicio RePág Fin AvPág, o 7 9 1 3</translation>
    </message>
    <message>
        <source>The same, diagonally</source>
        <translation>Lo mismo, en diagonal</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Confirm the cursor’s tile, or press the gold button</source>
        <translation>Confirmar la casilla del cursor, o pulsar el botón dorado</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Wait a turn, or skip an animation</source>
        <translation>Esperar un turno o saltar una animación</translation>
    </message>
    <message>
        <source>White outline</source>
        <translation>Contorno blanco</translation>
    </message>
    <message>
        <source>Where the selected unit can get to this turn</source>
        <translation>Adónde puede llegar este turno la unidad seleccionada</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Rayado</translation>
    </message>
    <message>
        <source>Ground round a city that no scout has surveyed</source>
        <translation>Terreno en torno a una ciudad que ningún explorador ha prospectado</translation>
    </message>
    <message>
        <source>Black number</source>
        <translation>Número negro</translation>
    </message>
    <message>
        <source>Hits, guards or fuel; “5t” is a sighting 5 turns old</source>
        <translation>Aguante, guardias o combustible; «5t» es un avistamiento de hace 5 turnos</translation>
    </message>
    <message>
        <source>Blue number</source>
        <translation>Número azul</translation>
    </message>
    <message>
        <source>Units inside</source>
        <translation>Unidades dentro</translation>
    </message>
    <message>
        <source>needs {tech} {level}</source>
        <translation>necesita {tech} {level}</translation>
    </message>
    <message>
        <source>waits for room</source>
        <translation>espera sitio</translation>
    </message>
    <message>
        <source>turn {turn} ({tech})</source>
        <translation>turno {turn} ({tech})</translation>
    </message>
    <message>
        <source>{type} cannot stand there</source>
        <translation>{type} no puede estar ahí</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Follow a unit, enter a city, board a porter or refuel at a depot</source>
        <translation>Seguir a una unidad, entrar en una ciudad, embarcar en un carguero o repostar en un depósito</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Fill up here, or go to the nearest fuel and then carry on with its order</source>
        <translation>Repostar aquí, o ir al combustible más cercano y seguir luego con su orden</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Repostar</translation>
    </message>
    <message>
        <source>Wait: ask for no orders this turn</source>
        <translation>Esperar: no pide órdenes este turno</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Standby: ask for no orders until an enemy is seen</source>
        <translation>En espera: no pide órdenes hasta ver a un enemigo</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Attack the enemies that come near the base at hand, or else near this tile</source>
        <translation>Atacar a los enemigos que se acerquen a la base cercana o, si no la hay, a esta casilla</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Clear orders</source>
        <translation>Anular órdenes</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Disolver</translation>
    </message>
    <message>
        <source>Erase sighting</source>
        <translation>Borrar contacto</translation>
    </message>
    <message>
        <source>Choose where to go: click, or use the arrows and Enter.</source>
        <translation>Elige adónde ir: haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Choose one of your own units or cities.</source>
        <translation>Elige una de tus unidades o ciudades.</translation>
    </message>
    <message>
        <source>Choose what to follow, enter or board.</source>
        <translation>Elige qué seguir, o dónde entrar o embarcar.</translation>
    </message>
    <message>
        <source>No enemy is in sight.</source>
        <translation>No hay enemigos a la vista.</translation>
    </message>
    <message>
        <source>Choose a target: click, or use the arrows and Enter.</source>
        <translation>Elige un blanco: haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>You have no fuel that it can reach.</source>
        <translation>No tienes combustible a su alcance.</translation>
    </message>
    <message>
        <source>{unit} cannot reach any fuel.</source>
        <translation>{unit} no tiene combustible a su alcance.</translation>
    </message>
    <message>
        <source>A bomber with room takes on bombs while it stands beside their base.</source>
        <translation>Un bombardero con sitio carga bombas cuando está junto a la base que las guarda.</translation>
    </message>
    <message>
        <source>Nothing in its city or beside it can board now.</source>
        <translation>Nada en su ciudad ni a su lado puede embarcar ahora.</translation>
    </message>
    <message>
        <source>No porter with room for it is in its city or beside it, or it has no moves left.</source>
        <translation>No hay un carguero con sitio en su ciudad ni a su lado, o no le quedan movimientos.</translation>
    </message>
    <message>
        <source>All the troops that fit</source>
        <translation>Todas las tropas que quepan</translation>
    </message>
    <message>
        <source>There is nothing to unload.</source>
        <translation>No hay nada que descargar.</translation>
    </message>
    <message>
        <source>Nothing can land: it needs a move left, fuel, and a free tile that suits it.</source>
        <translation>Nada puede desembarcar: hace falta un movimiento, combustible y una casilla libre y apta.</translation>
    </message>
    <message>
        <source>Choose where {unit} lands. Esc keeps the rest aboard.</source>
        <translation>Elige dónde desembarca {unit}. Esc deja el resto a bordo.</translation>
    </message>
    <message numerus="yes">
        <source>%n units stay aboard: landing needs a move, fuel and a free tile.</source>
        <translation>
            <numerusform>%n unidad sigue a bordo: para desembarcar hace falta un movimiento, combustible y una casilla libre.</numerusform>
            <numerusform>%n unidades siguen a bordo: para desembarcar hace falta un movimiento, combustible y una casilla libre.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation>Una ciudad necesita un nombre.</translation>
    </message>
    <message>
        <source>{unit} was disbanded. Undo brings it back.</source>
        <translation>{unit} se ha disuelto. Deshacer recupera la unidad.</translation>
    </message>
    <message>
        <source>Inspect an old sighting first: right-click it.</source>
        <translation>Examina antes un avistamiento antiguo: haz clic derecho en él.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>That side cannot be given that type.</source>
        <translation>A ese bando no se le puede dar ese tipo.</translation>
    </message>
    <message>
        <source>A game keeps every type in its role, but these rules lack {type}.</source>
        <translation>Una partida conserva cada tipo en su función, pero a estas reglas les falta {type}.</translation>
    </message>
    <message>
        <source>objects.{kind}.{key} is {most}, but {player}’s {unit} has {has}.</source>
        <translation>objects.{kind}.{key} es {most}, pero {unit} de {player} tiene {has}.</translation>
    </message>
    <message>
        <source>There is no such side.</source>
        <translation>Ese bando no existe.</translation>
    </message>
    <message>
        <source>{player} is out of the game.</source>
        <translation>{player} está fuera de la partida.</translation>
    </message>
    <message>
        <source>There is no such unit or city.</source>
        <translation>Esa unidad o ciudad no existe.</translation>
    </message>
    <message>
        <source>A game needs at least one city.</source>
        <translation>Una partida necesita al menos una ciudad.</translation>
    </message>
    <message>
        <source>{unit} is inside something. Move it out before it changes sides.</source>
        <translation>{unit} está dentro de algo. Saca la unidad antes de cambiarla de bando.</translation>
    </message>
    <message>
        <source>That side hauls nothing, so it cannot be given a container.</source>
        <translation>Ese bando no acarrea nada, así que no se le puede dar un contenedor.</translation>
    </message>
    <message>
        <source>{piece} is there, and belongs to {player}.</source>
        <translation>Ahí está {piece}, que pertenece a {player}.</translation>
    </message>
    <message>
        <source>A settlement needs a tile to itself.</source>
        <translation>Una colonia necesita una casilla propia.</translation>
    </message>
    <message>
        <source>{type} cannot stand in the open on {surface}.</source>
        <translation>{type} no puede estar al descubierto en {surface}.</translation>
    </message>
    <message>
        <source>{type} must stand on rail or in a base.</source>
        <translation>{type} debe estar en una vía o en una base.</translation>
    </message>
    <message>
        <source>{piece} is there already.</source>
        <translation>Ahí ya está {piece}.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Una ciudad no puede estar en el agua.</translation>
    </message>
    <message>
        <source>A base needs bare ground, though a settlement may be on a deposit.</source>
        <translation>Una base necesita suelo libre, aunque una colonia puede estar sobre un yacimiento.</translation>
    </message>
    <message>
        <source>A base cannot stand next to a city or a settlement.</source>
        <translation>Una base no puede estar junto a una ciudad o colonia.</translation>
    </message>
    <message>
        <source>MegaCredits</source>
        <translation>Megacréditos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Dueño</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Guardias</translation>
    </message>
    <message>
        <source>{tech} level</source>
        <translation>Nivel de {tech}</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>That cannot be changed in that way.</source>
        <translation>Eso no se puede cambiar así.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters, all printable.</source>
        <translation>Un nombre tiene como máximo {most} caracteres, todos imprimibles.</translation>
    </message>
    <message>
        <source>{setting} must be one of: {choices}.</source>
        <translation>{setting} debe ser uno de estos: {choices}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}.</source>
        <translation>{setting} debe estar entre {least} y {most}.</translation>
    </message>
    <message>
        <source>Make another city the headquarters instead.</source>
        <translation>En su lugar, haz cuartel general a otra ciudad.</translation>
    </message>
    <message>
        <source>Nothing at the first level surveys, so cities will be slow to find deposits.</source>
        <translation>Nada del primer nivel prospecta, así que las ciudades tardarán en hallar yacimientos.</translation>
    </message>
    <message>
        <source>Nothing at the first level supplies fuel, so new units cannot move.</source>
        <translation>Nada del primer nivel da combustible, así que las unidades nuevas no podrán moverse.</translation>
    </message>
    <message>
        <source>Nothing that a city builds can attack, so no city can be taken.</source>
        <translation>Nada de lo que construye una ciudad puede atacar, así que no se puede tomar ninguna.</translation>
    </message>
    <message>
        <source>Guards cannot be hit, so no city can be taken.</source>
        <translation>No se puede acertar a los guardias, así que no se puede tomar ninguna ciudad.</translation>
    </message>
    <message>
        <source>The row’s fires first.</source>
        <translation>Dispara primero el de la fila.</translation>
    </message>
    <message>
        <source>They fight on open ground in full sight, and nobody retreats.</source>
        <translation>Luchan en campo abierto, a plena vista, y nadie se retira.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>No tienes esa unidad.</translation>
    </message>
    <message>
        <source>You have no such city.</source>
        <translation>No tienes esa ciudad.</translation>
    </message>
    <message>
        <source>You have no such satellite in orbit.</source>
        <translation>No tienes ese satélite en órbita.</translation>
    </message>
    <message>
        <source>You have no such unit or city.</source>
        <translation>No tienes esa unidad o ciudad.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities take no standing orders.</source>
        <translation>Las ciudades del Jugador Neutral no aceptan órdenes permanentes.</translation>
    </message>
    <message>
        <source>{unit} cannot destroy a city.</source>
        <translation>{unit} no puede destruir ciudades.</translation>
    </message>
    <message>
        <source>{unit} works only from inside one of your own cities.</source>
        <translation>{unit} solo funciona desde dentro de una ciudad tuya.</translation>
    </message>
    <message>
        <source>A new headquarters is chosen only when the old one is lost.</source>
        <translation>Solo se elige un cuartel general nuevo al perder el anterior.</translation>
    </message>
    <message>
        <source>There is no enemy there to attack.</source>
        <translation>Ahí no hay ningún enemigo que atacar.</translation>
    </message>
    <message>
        <source>That sighting is old. The enemy must be spotted again first.</source>
        <translation>Ese avistamiento es antiguo. Antes hay que volver a localizar al enemigo.</translation>
    </message>
    <message>
        <source>That is beyond the range of {who}, which is {range}.</source>
        <translation>Eso supera el alcance de {who}, que es {range}.</translation>
    </message>
    <message>
        <source>{who} cannot fire from inside a base or a porter.</source>
        <translation>{who} no puede disparar desde dentro de una base o un carguero.</translation>
    </message>
    <message>
        <source>{who} has fired its volley for this round.</source>
        <translation>{who} ya ha disparado su salva de esta ronda.</translation>
    </message>
    <message>
        <source>Containers are packed in a city or a settlement.</source>
        <translation>Los contenedores se llenan en una ciudad o colonia.</translation>
    </message>
    <message>
        <source>A container holds from 1 to {most} units.</source>
        <translation>Un contenedor admite de 1 a {most} unidades.</translation>
    </message>
    <message>
        <source>{base} has only {amount} {resource}.</source>
        <translation>{base} solo tiene {amount} de {resource}.</translation>
    </message>
    <message>
        <source>You have as many units as a side can have.</source>
        <translation>Tienes el máximo de unidades de un bando.</translation>
    </message>
    <message>
        <source>{unit} is no container.</source>
        <translation>{unit} no es un contenedor.</translation>
    </message>
    <message>
        <source>A container is unpacked in a city or a settlement.</source>
        <translation>Un contenedor se vacía en una ciudad o colonia.</translation>
    </message>
    <message>
        <source>{base} has no room for so much {resource}.</source>
        <translation>En {base} no cabe tanto {resource}.</translation>
    </message>
    <message>
        <source>There is no road, rail or canal there.</source>
        <translation>Ahí no hay carretera, vía ni canal.</translation>
    </message>
    <message>
        <source>Something stands on it.</source>
        <translation>Hay algo encima.</translation>
    </message>
    <message>
        <source>A bomb is dropped on a neighbouring tile.</source>
        <translation>Una bomba se lanza sobre una casilla vecina.</translation>
    </message>
    <message>
        <source>That enemy cannot be bombed.</source>
        <translation>Ese enemigo no se puede bombardear.</translation>
    </message>
    <message>
        <source>There is no enemy there, and no clear road, rail or canal.</source>
        <translation>Ahí no hay enemigos, ni carretera, vía o canal despejados.</translation>
    </message>
    <message>
        <source>No {feature} can be laid on {surface}.</source>
        <translation>No se puede colocar {feature} en {surface}.</translation>
    </message>
    <message>
        <source>This tile has a feature already: {feature}.</source>
        <translation>Esta casilla ya tiene un elemento: {feature}.</translation>
    </message>
    <message>
        <source>Nothing but a settlement can be built on a deposit.</source>
        <translation>Sobre un yacimiento solo se puede construir una colonia.</translation>
    </message>
    <message>
        <source>{unit} has nothing to lay.</source>
        <translation>{unit} no tiene nada que colocar.</translation>
    </message>
    <message>
        <source>{unit} must stand in the open to do that.</source>
        <translation>{unit} debe estar al descubierto para hacer eso.</translation>
    </message>
    <message>
        <source>{unit} has no moves left this round.</source>
        <translation>A {unit} no le quedan movimientos esta ronda.</translation>
    </message>
    <message>
        <source>A line must have tiles, and all of them on the map.</source>
        <translation>Una línea debe tener casillas, y todas dentro del mapa.</translation>
    </message>
    <message>
        <source>{unit} lays no road, rail or canal.</source>
        <translation>{unit} no tiende carreteras, vías ni canales.</translation>
    </message>
    <message>
        <source>{unit} needs no fuel.</source>
        <translation>{unit} no necesita combustible.</translation>
    </message>
    <message>
        <source>{unit} is full already.</source>
        <translation>{unit} ya tiene el tanque lleno.</translation>
    </message>
    <message>
        <source>There is no depot there that {unit} can reach.</source>
        <translation>Ahí no hay ningún depósito al alcance de {unit}.</translation>
    </message>
    <message>
        <source>A message goes to another player.</source>
        <translation>Un mensaje va a otro jugador.</translation>
    </message>
    <message>
        <source>{player} is out.</source>
        <translation>{player} queda fuera.</translation>
    </message>
    <message>
        <source>A message is one line of 1 to {most} characters.</source>
        <translation>Un mensaje es una línea de 1 a {most} caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>The market never holds more than %n packs.</source>
        <translation>
            <numerusform>El mercado nunca tiene más de %n lote.</numerusform>
            <numerusform>El mercado nunca tiene más de %n lotes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit} cannot be moved.</source>
        <translation>{unit} no se puede mover.</translation>
    </message>
    <message>
        <source>{unit} is in the way.</source>
        <translation>{unit} estorba el paso.</translation>
    </message>
    <message>
        <source>{unit} runs only on rail.</source>
        <translation>{unit} solo va por vías.</translation>
    </message>
    <message>
        <source>{unit} cannot enter {surface}.</source>
        <translation>{unit} no puede entrar en {surface}.</translation>
    </message>
    <message>
        <source>{unit} cannot move by itself, except into a base or porter beside it.</source>
        <translation>{unit} no puede moverse por su cuenta, salvo a una base o un carguero contiguos.</translation>
    </message>
    <message>
        <source>A step must go to a neighbouring tile.</source>
        <translation>Un paso debe ir a una casilla vecina.</translation>
    </message>
    <message>
        <source>{unit} is out of fuel.</source>
        <translation>{unit} no tiene combustible.</translation>
    </message>
    <message>
        <source>{unit} is not on the march.</source>
        <translation>{unit} no está en marcha.</translation>
    </message>
    <message>
        <source>A settlement cannot be disbanded.</source>
        <translation>Una colonia no se puede disolver.</translation>
    </message>
    <message>
        <source>A unit cannot be disbanded inside a base or a porter.</source>
        <translation>Una unidad no se puede disolver dentro de una base o un carguero.</translation>
    </message>
    <message>
        <source>{unit} must be unloaded first.</source>
        <translation>Antes hay que descargar {unit}.</translation>
    </message>
    <message>
        <source>{unit} is there already.</source>
        <translation>{unit} ya está ahí.</translation>
    </message>
    <message>
        <source>{unit} must go ashore first.</source>
        <translation>{unit} debe desembarcar antes.</translation>
    </message>
    <message>
        <source>{unit} is too far from that place to defend it.</source>
        <translation>{unit} está demasiado lejos de ese lugar para defenderlo.</translation>
    </message>
    <message>
        <source>A unit can follow only one of your own.</source>
        <translation>Una unidad solo puede seguir a otra tuya.</translation>
    </message>
    <message>
        <source>A unit cannot follow itself or its own cargo.</source>
        <translation>Una unidad no puede seguirse a sí misma ni a su carga.</translation>
    </message>
    <message>
        <source>{unit} moves only one tile, in or out of a base or porter.</source>
        <translation>{unit} solo se mueve una casilla, al entrar o salir de una base o un carguero.</translation>
    </message>
    <message>
        <source>That is {steps} steps away, and {unit} has fuel for {fuel}.</source>
        <translation>Eso está a {steps} pasos, y {unit} tiene combustible para {fuel}.</translation>
    </message>
    <message>
        <source>{unit} knows no line of rail there that it has the fuel for.</source>
        <translation>{unit} no conoce una vía hasta allí para la que tenga combustible.</translation>
    </message>
    <message>
        <source>{unit} knows no way there that it has the fuel for.</source>
        <translation>{unit} no conoce un camino hasta allí para el que tenga combustible.</translation>
    </message>
    <message>
        <source>No city can build that.</source>
        <translation>Ninguna ciudad puede construir eso.</translation>
    </message>
    <message>
        <source>{type} needs {tech} level {level}.</source>
        <translation>{type} requiere el nivel {level} de {tech}.</translation>
    </message>
    <message>
        <source>{city} has all the guards that its technology allows.</source>
        <translation>{city} tiene todos los guardias que permite su tecnología.</translation>
    </message>
    <message>
        <source>The Neutral Player does not build that.</source>
        <translation>El Jugador Neutral no construye eso.</translation>
    </message>
    <message>
        <source>The Neutral Player builds one thing at a time.</source>
        <translation>El Jugador Neutral construye una sola cosa a la vez.</translation>
    </message>
    <message>
        <source>Nothing is being built there.</source>
        <translation>Ahí no se está construyendo nada.</translation>
    </message>
    <message>
        <source>No job is waiting there.</source>
        <translation>Ahí no hay obras en espera.</translation>
    </message>
    <message>
        <source>That job is first in the queue already.</source>
        <translation>Esa obra ya es la primera de la cola.</translation>
    </message>
    <message>
        <source>There is no such schedule.</source>
        <translation>Ese itinerario no existe.</translation>
    </message>
    <message>
        <source>A name has at most {most} printable characters.</source>
        <translation>Un nombre tiene como máximo {most} caracteres imprimibles.</translation>
    </message>
    <message>
        <source>A train calls only at your own cities and settlements.</source>
        <translation>Un tren solo para en tus ciudades y colonias.</translation>
    </message>
    <message>
        <source>A stop must be one of your bases, or a tile of rail.</source>
        <translation>Una parada debe ser una base tuya o una casilla de vía.</translation>
    </message>
    <message>
        <source>A train waits from 1 to {most} turns.</source>
        <translation>Un tren espera de 1 a {most} turnos.</translation>
    </message>
    <message>
        <source>The schedule has no such stop.</source>
        <translation>El itinerario no tiene esa parada.</translation>
    </message>
    <message>
        <source>{unit} has no schedule.</source>
        <translation>{unit} no tiene itinerario.</translation>
    </message>
    <message>
        <source>A priority cargo must be aboard, or in a base at which the train calls.</source>
        <translation>Una carga prioritaria debe estar a bordo, o en una base donde pare el tren.</translation>
    </message>
    <message>
        <source>It must go to another base at which the train calls.</source>
        <translation>Debe ir a otra base donde pare el tren.</translation>
    </message>
    <message>
        <source>{unit} is not at a stop of its schedule.</source>
        <translation>{unit} no está en una parada de su itinerario.</translation>
    </message>
    <message>
        <source>{unit} is no train.</source>
        <translation>{unit} no es un tren.</translation>
    </message>
    <message>
        <source>You have no such repair unit.</source>
        <translation>No tienes esa unidad de reparación.</translation>
    </message>
    <message>
        <source>{repairer} cannot repair itself.</source>
        <translation>{repairer} no puede autorrepararse.</translation>
    </message>
    <message>
        <source>A settlement is repaired from inside, by a repair unit left there.</source>
        <translation>Una colonia se repara desde dentro, dejando en ella una unidad de reparación.</translation>
    </message>
    <message>
        <source>{unit} must be beside {repairer}, or in the same base.</source>
        <translation>{unit} debe estar junto a {repairer}, o en la misma base.</translation>
    </message>
    <message>
        <source>{repairer} has done its repair for this round.</source>
        <translation>{repairer} ya ha hecho su reparación de esta ronda.</translation>
    </message>
    <message>
        <source>The Neutral Player&apos;s cities advance by themselves.</source>
        <translation>Las ciudades del Jugador Neutral progresan solas.</translation>
    </message>
    <message>
        <source>That technology is at its highest level.</source>
        <translation>Esa tecnología está en su nivel máximo.</translation>
    </message>
    <message numerus="yes">
        <source>The next level can be attempted in %n turns.</source>
        <translation>
            <numerusform>El siguiente nivel podrá intentarse en %n turno.</numerusform>
            <numerusform>El siguiente nivel podrá intentarse en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>An attempt costs {price} MC, and you have {credits}.</source>
        <translation>Un intento cuesta {price} MC, y tienes {credits}.</translation>
    </message>
    <message>
        <source>Your headquarters has fallen. Choose another city for it first.</source>
        <translation>Tu cuartel general ha caído. Elige antes otra ciudad para él.</translation>
    </message>
    <message>
        <source>{unit} is no satellite.</source>
        <translation>{unit} no es un satélite.</translation>
    </message>
    <message>
        <source>{unit} has no fuel left to change its orbit.</source>
        <translation>A {unit} no le queda combustible para cambiar de órbita.</translation>
    </message>
    <message>
        <source>{unit} is in that orbit already.</source>
        <translation>{unit} ya está en esa órbita.</translation>
    </message>
    <message>
        <source>{unit} has no missiles for satellites.</source>
        <translation>{unit} no tiene misiles antisatélite.</translation>
    </message>
    <message>
        <source>{unit} can fire next round.</source>
        <translation>{unit} podrá disparar la próxima ronda.</translation>
    </message>
    <message>
        <source>No enemy satellite is there within the range of {unit}.</source>
        <translation>Ahí no hay ningún satélite enemigo al alcance de {unit}.</translation>
    </message>
    <message>
        <source>A satellite flies in one of eight directions, or holds its place.</source>
        <translation>Un satélite vuela en una de ocho direcciones o se queda estacionario.</translation>
    </message>
    <message>
        <source>No enemy is marked there.</source>
        <translation>Ahí no hay ningún enemigo marcado.</translation>
    </message>
    <message>
        <source>That enemy is in sight. Only an old sighting can be erased.</source>
        <translation>Ese enemigo está a la vista. Solo se puede borrar un avistamiento antiguo.</translation>
    </message>
    <message>
        <source>{unit} founds nothing.</source>
        <translation>{unit} no funda nada.</translation>
    </message>
    <message>
        <source>A settlement cannot stand next to a city or another settlement.</source>
        <translation>Una colonia no puede estar junto a una ciudad u otra colonia.</translation>
    </message>
    <message>
        <source>Only a settlement can be told not to collect.</source>
        <translation>Solo a una colonia se le puede ordenar que no recolecte.</translation>
    </message>
    <message>
        <source>{carrier} cannot carry {unit}.</source>
        <translation>{carrier} no puede llevar a {unit}.</translation>
    </message>
    <message>
        <source>{carrier} has room for {room}, and {unit} weighs {weight}.</source>
        <translation>{carrier} tiene sitio para {room}, y {unit} pesa {weight}.</translation>
    </message>
    <message>
        <source>{carrier} will have no room for {unit} once the units on their way to it are aboard.</source>
        <translation>{carrier} no tendrá sitio para {unit} cuando embarquen las unidades que van de camino.</translation>
    </message>
    <message>
        <source>{unit} is aboard already.</source>
        <translation>{unit} ya está a bordo.</translation>
    </message>
    <message>
        <source>A bomb is loaded only onto a bomber that stands beside its base.</source>
        <translation>Una bomba solo se carga en un bombardero situado junto a su base.</translation>
    </message>
    <message>
        <source>Outside a base, a unit boards by moving onto its carrier.</source>
        <translation>Fuera de una base, una unidad embarca moviéndose sobre su transporte.</translation>
    </message>
    <message>
        <source>{unit} is not aboard anything.</source>
        <translation>{unit} no va a bordo de nada.</translation>
    </message>
    <message>
        <source>Outside a base, a unit lands by moving to a tile beside its carrier.</source>
        <translation>Fuera de una base, una unidad desembarca moviéndose a una casilla junto a su transporte.</translation>
    </message>
    <message>
        <source>The Neutral Player never resigns.</source>
        <translation>El Jugador Neutral nunca se rinde.</translation>
    </message>
    <message>
        <source>Resources are pooled in this game, so every city has them already.</source>
        <translation>En esta partida los recursos son comunes, así que ya los tienen todas las ciudades.</translation>
    </message>
    <message>
        <source>By the rules of this game, no type of unit can carry that.</source>
        <translation>Con las reglas de esta partida, ningún tipo de unidad puede llevar eso.</translation>
    </message>
    <message>
        <source>Point at one of your cities.</source>
        <translation>Señala una de tus ciudades.</translation>
    </message>
    <message>
        <source>That is not yours. Point at a place near it.</source>
        <translation>Eso no es tuyo. Señala un lugar cercano.</translation>
    </message>
    <message>
        <source>The source must be another of your cities or settlements.</source>
        <translation>El origen debe ser otra de tus ciudades o colonias.</translation>
    </message>
    <message>
        <source>The amount to keep must be from 1 to {most}.</source>
        <translation>La cantidad que mantener debe estar entre 1 y {most}.</translation>
    </message>
    <message>
        <source>{unit} cannot carry that.</source>
        <translation>{unit} no puede llevar eso.</translation>
    </message>
    <message>
        <source>A supply run needs a porter or a train.</source>
        <translation>Una ruta de suministro necesita un carguero o un tren.</translation>
    </message>
    <message>
        <source>has no way to the source</source>
        <translation>no puede llegar al origen</translation>
    </message>
    <message>
        <source>has no rail to it</source>
        <translation>no tiene vía hasta allí</translation>
    </message>
    <message>
        <source>has no way there</source>
        <translation>no puede llegar allí</translation>
    </message>
    <message>
        <source>lacks the fuel to start</source>
        <translation>no tiene combustible para empezar</translation>
    </message>
    <message>
        <source>has too small a tank</source>
        <translation>tiene un tanque demasiado pequeño</translation>
    </message>
    <message>
        <source>land</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montañas</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>pantano</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>selva</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>grano</translation>
    </message>
    <message>
        <source>mineral</source>
        <translation>mineral</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>petróleo</translation>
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
        <translation>Hidro</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>vía</translation>
    </message>
    <message>
        <source>canal</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>detector</translation>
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
        <translation>{key} debe ser como mucho {limit}</translation>
    </message>
    <message>
        <source>{key} must be at least 1</source>
        <translation>{key} debe ser al menos 1</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is not in {table}</source>
        <translation>{key} nombra &apos;{name}&apos;, que no está en {table}</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit</source>
        <translation>{key} nombra &apos;{name}&apos;, que no es un tipo de unidad</translation>
    </message>
    <message>
        <source>{key} must have a row &apos;{row}&apos;</source>
        <translation>{key} debe tener una fila &apos;{row}&apos;</translation>
    </message>
    <message>
        <source>{key} must be enough for the attacker&apos;s and the defender&apos;s</source>
        <translation>{key} debe bastar para el atacante y el defensor</translation>
    </message>
    <message numerus="yes">
        <source>{key} must have room for the %n pieces that a side can bring</source>
        <translation>
            <numerusform>{key} debe tener sitio para %n pieza que puede traer un bando</numerusform>
            <numerusform>{key} debe tener sitio para las %n piezas que puede traer un bando</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a unit that captures or bluffs</source>
        <translation>{key} debe ser al menos 1 en una unidad que captura o engaña</translation>
    </message>
    <message>
        <source>{key} must number from {least} to {most}</source>
        <translation>{key} debe tener de {least} a {most} elementos</translation>
    </message>
    <message>
        <source>{key} must be a type that every city can build</source>
        <translation>{key} debe ser un tipo que toda ciudad pueda construir</translation>
    </message>
    <message>
        <source>{key} must be on: no game can do without {type}</source>
        <translation>{key} debe estar activado: ninguna partida puede prescindir de {type}</translation>
    </message>
    <message>
        <source>{key} must leave out forbidden, which nothing enters</source>
        <translation>{key} debe omitir forbidden, donde nada entra</translation>
    </message>
    <message>
        <source>{key} must be above 0 for aircraft, and 0 for anything else</source>
        <translation>{key} debe ser mayor que 0 en las aeronaves, y 0 en todo lo demás</translation>
    </message>
    <message>
        <source>{key} can be 0 only for a base on land, which no city builds</source>
        <translation>{key} solo puede ser 0 en una base terrestre, que ninguna ciudad construye</translation>
    </message>
    <message>
        <source>{key} must be empty for aircraft</source>
        <translation>{key} debe estar vacío en las aeronaves</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is a carrier or a base itself</source>
        <translation>{key} nombra &apos;{name}&apos;, que ya es un transporte o una base</translation>
    </message>
    <message>
        <source>{key} must name a base, and only for a unit on land</source>
        <translation>{key} debe nombrar una base, y solo en una unidad terrestre</translation>
    </message>
    <message>
        <source>{key} must be off for a unit that carries others, since a capture uses it up</source>
        <translation>{key} debe estar desactivado en una unidad que lleva a otras, pues una captura la consume</translation>
    </message>
    <message>
        <source>{key} must be empty for a unit that carries others</source>
        <translation>{key} debe estar vacío en una unidad que lleva a otras</translation>
    </message>
    <message>
        <source>{key} must be left out of a city or guard</source>
        <translation>{key} debe omitirse en una ciudad o una guardia</translation>
    </message>
    <message>
        <source>{key} must be left out of a city, settlement or guard</source>
        <translation>{key} debe omitirse en una ciudad, una colonia o una guardia</translation>
    </message>
    <message>
        <source>{key} must be left out: no city can build a city or a settlement</source>
        <translation>{key} debe omitirse: ninguna ciudad puede construir una ciudad o una colonia</translation>
    </message>
    <message>
        <source>{key} must be 0: a settlement is unarmed</source>
        <translation>{key} debe ser 0: una colonia no tiene armas</translation>
    </message>
    <message>
        <source>{key} must be true of a settlement or a satellite</source>
        <translation>{key} debe ser verdadero en una colonia o un satélite</translation>
    </message>
    <message>
        <source>{key} must be 0 for a type that supplies fuel</source>
        <translation>{key} debe ser 0 en un tipo que suministra combustible</translation>
    </message>
    <message>
        <source>{key} must be 0 for a container</source>
        <translation>{key} debe ser 0 en un contenedor</translation>
    </message>
    <message>
        <source>{key} must be left out of a container</source>
        <translation>{key} debe omitirse en un contenedor</translation>
    </message>
    <message>
        <source>{key} must name a type of unit that is fixed</source>
        <translation>{key} debe nombrar un tipo de unidad fijo</translation>
    </message>
    <message>
        <source>{key} must be empty: a type that is used up by its work cannot be a carrier</source>
        <translation>{key} debe estar vacío: un tipo que se consume con su trabajo no puede ser un transporte</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, but a carrier cannot be carried</source>
        <translation>{key} nombra &apos;{name}&apos;, pero un transporte no puede ser transportado</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is fixed</source>
        <translation>{key} nombra &apos;{name}&apos;, que es fijo</translation>
    </message>
    <message>
        <source>{key} must total 100</source>
        <translation>{key} debe sumar 100</translation>
    </message>
    <message>
        <source>{key} must be from 2 to {limit}</source>
        <translation>{key} debe estar entre 2 y {limit}</translation>
    </message>
    <message>
        <source>{key} must have gentle, standard and fierce</source>
        <translation>{key} debe tener gentle, standard y fierce</translation>
    </message>
    <message>
        <source>{key} must have exactly one type with the role &apos;{role}&apos;</source>
        <translation>{key} debe tener exactamente un tipo con el papel &apos;{role}&apos;</translation>
    </message>
    <message>
        <source>{key} names &apos;{name}&apos;, which is no type of unit that a city can hold</source>
        <translation>{key} nombra &apos;{name}&apos;, que no es un tipo de unidad que una ciudad pueda albergar</translation>
    </message>
    <message numerus="yes">
        <source>{key} times the %n guards that a city can have must be at most {limit}</source>
        <translation>
            <numerusform>{key} por %n guardia que puede tener una ciudad debe ser como mucho {limit}</numerusform>
            <numerusform>{key} por las %n guardias que puede tener una ciudad debe ser como mucho {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} must have the rows 1 and 2, and no other</source>
        <translation>{key} debe tener las filas 1 y 2, y ninguna otra</translation>
    </message>
    <message>
        <source>{key} must have a type with the role &apos;reactor&apos;</source>
        <translation>{key} debe tener un tipo con el papel &apos;reactor&apos;</translation>
    </message>
    <message>
        <source>{key} must have at least one row</source>
        <translation>{key} debe tener al menos una fila</translation>
    </message>
    <message>
        <source>{key} must be at least 1 for a missile</source>
        <translation>{key} debe ser al menos 1 en un misil</translation>
    </message>
    <message>
        <source>{key} must be printable, with no space at either end</source>
        <translation>{key} debe ser imprimible, sin espacios en los extremos</translation>
    </message>
    <message>
        <source>{key} must total from 1 to {limit}</source>
        <translation>{key} debe sumar entre 1 y {limit}</translation>
    </message>
</context>
<context>
    <name>specs</name>
    <message>
        <source>The block does not fit here: it is {rows} by {columns} cells.</source>
        <translation>El bloque no cabe aquí: mide {rows} por {columns} celdas.</translation>
    </message>
    <message>
        <source>{key} must be one line of text.</source>
        <translation>{key} debe ser una sola línea de texto.</translation>
    </message>
    <message>
        <source>{key} names {value}, which is not in {table}.</source>
        <translation>{key} nombra {value}, que no está en {table}.</translation>
    </message>
    <message>
        <source>How often, in percent, a row’s type beats a column’s when each side spends the same.</source>
        <translation>Porcentaje de veces que el tipo de la fila vence al de la columna, con el mismo gasto.</translation>
    </message>
    <message>
        <source>How often, in percent, one of a row’s type destroys one of a column’s.</source>
        <translation>Porcentaje de veces que uno del tipo de la fila destruye a uno del de la columna.</translation>
    </message>
    <message>
        <source>Types to match</source>
        <translation>Tipos que enfrentar</translation>
    </message>
    <message>
        <source>Kind of duel</source>
        <translation>Clase de duelo</translation>
    </message>
    <message>
        <source>Results of duels</source>
        <translation>Resultados de los duelos</translation>
    </message>
    <message>
        <source>At equal cost</source>
        <translation>A igual costo</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>Uno contra uno</translation>
    </message>
    <message>
        <source>Prices are in brackets. ▲ and ▼ mark a change.</source>
        <translation>Los precios van entre paréntesis. ▲ y ▼ marcan un cambio.</translation>
    </message>
    <message>
        <source>{first} cannot be matched against {second}.</source>
        <translation>{first} no puede enfrentarse a {second}.</translation>
    </message>
    <message>
        <source>{first} beats {second} {now}% of the time.</source>
        <translation>{first} vence a {second} el {now}% de las veces.</translation>
    </message>
    <message>
        <source>{now} Under the old rules, {then}%.</source>
        <translation>{now} Con las reglas anteriores, el {then}%.</translation>
    </message>
    <message>
        <source>Change {key}</source>
        <translation>Cambiar {key}</translation>
    </message>
    <message>
        <source>Rules (*.toml *.csv);;All files (*)</source>
        <translation>Reglas (*.toml *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation>TOML (*.toml)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Text to print (*.txt)</source>
        <translation>Texto para imprimir (*.txt)</translation>
    </message>
    <message>
        <source>The rules were not saved</source>
        <translation>No se guardaron las reglas</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Unsaved rules</source>
        <translation>Reglas sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>¿Guardar los cambios de «{name}»?</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Abrir reglas</translation>
    </message>
    <message>
        <source>Open a named set</source>
        <translation>Abrir un conjunto</translation>
    </message>
    <message>
        <source>Delete a named set</source>
        <translation>Eliminar un conjunto</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete “{name}” for good? Saved games keep their rules.</source>
        <translation>¿Eliminar «{name}» para siempre? Las partidas guardadas conservan sus reglas.</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>A .txt file is only for printing, and cannot be opened again. Use Export.</source>
        <translation>Un archivo .txt solo sirve para imprimir y no se puede volver a abrir. Usa Exportar.</translation>
    </message>
    <message>
        <source>Save as a named set</source>
        <translation>Guardar como conjunto</translation>
    </message>
    <message>
        <source>The name under which New Game will offer these rules:</source>
        <translation>Nombre con el que Nueva partida ofrecerá estas reglas:</translation>
    </message>
    <message>
        <source>There is a set called “{name}” already.</source>
        <translation>Ya hay un conjunto llamado «{name}».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The rules were not exported</source>
        <translation>No se exportaron las reglas</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>Exportar las reglas</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Exportado a {file}.</translation>
    </message>
    <message>
        <source>The game could not start</source>
        <translation>No se pudo iniciar la partida</translation>
    </message>
    <message>
        <source>A game under these rules is starting.</source>
        <translation>Se está iniciando una partida con estas reglas.</translation>
    </message>
    <message>
        <source>The rules as they stand are in {file}</source>
        <translation>Las reglas actuales están en {file}</translation>
    </message>
    <message>
        <source>The rules were not opened</source>
        <translation>No se abrieron las reglas</translation>
    </message>
    <message>
        <source>Saving writes {file} afresh, with every value. Any title, notes and comments in it will be lost, and so will its order of rows and columns.</source>
        <translation>Al guardar, {file} se reescribe con todos los valores. Se perderán su título, notas y comentarios, y también el orden de sus filas y columnas.</translation>
    </message>
    <message>
        <source>Rewrite the spreadsheet?</source>
        <translation>¿Reescribir la hoja de cálculo?</translation>
    </message>
    <message>
        <source>Save as another file…</source>
        <translation>Guardar en otro archivo…</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>Reescribirla</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Guardado como {name}.</translation>
    </message>
    <message>
        <source>The sets that New Game offers:</source>
        <translation>Conjuntos que ofrece Nueva partida:</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>As last saved</source>
        <translation>Último guardado</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Computer games</source>
        <translation>Partidas de la IA</translation>
    </message>
    <message>
        <source>Balance lab</source>
        <translation>Laboratorio de equilibrio</translation>
    </message>
    <message>
        <source>Old rules</source>
        <translation>Reglas anteriores</translation>
    </message>
    <message>
        <source>Typing, Enter or F2</source>
        <translation>Escribir, Intro o F2</translation>
    </message>
    <message>
        <source>Edit a cell. Enter keeps it, and Esc drops it</source>
        <translation>Editar una celda. Intro confirma y Esc descarta</translation>
    </message>
    <message>
        <source>Space, or a click</source>
        <translation>Espacio, o un clic</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>Marcar o desmarcar</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Arrastrar, o Mayús+flechas</translation>
    </message>
    <message>
        <source>Select a block of cells</source>
        <translation>Seleccionar un bloque de celdas</translation>
    </message>
    <message>
        <source>Click a column’s title</source>
        <translation>Clic en el título de una columna</translation>
    </message>
    <message>
        <source>Sort by it</source>
        <translation>Ordenar por ella</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>No set has been saved yet.</source>
        <translation>Aún no se ha guardado ningún conjunto.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a named set…</source>
        <translation>Abrir un conjunto…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save as a named set…</source>
        <translation>Guardar como conjunto…</translation>
    </message>
    <message>
        <source>Delete a named set…</source>
        <translation>Eliminar un conjunto…</translation>
    </message>
    <message>
        <source>Write every value to a spreadsheet, a text to print or a TOML file</source>
        <translation>Escribir todos los valores en una hoja de cálculo, un texto para imprimir o un archivo TOML</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Start a game against the computer under these rules</source>
        <translation>Empezar una partida contra la IA con estas reglas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Put the selected cells back to their defaults</source>
        <translation>Devolver las celdas seleccionadas a sus valores predeterminados</translation>
    </message>
    <message>
        <source>Revert everything</source>
        <translation>Revertir todo</translation>
    </message>
    <message>
        <source>Choose the row of a type first.</source>
        <translation>Elige antes la fila de un tipo.</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>Clonar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No type has been removed.</source>
        <translation>No se ha quitado ningún tipo.</translation>
    </message>
    <message>
        <source>Bring back removed types</source>
        <translation>Recuperar los tipos quitados</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>Hoja siguiente</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>Hoja anterior</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Elegir el juego</translation>
    </message>
    <message>
        <source>Find a row</source>
        <translation>Buscar una fila</translation>
    </message>
    <message>
        <source>There is no problem.</source>
        <translation>No hay ningún problema.</translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation>Ir al problema</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>{key}: its price, which follows from the rest.</source>
        <translation>{key}: su precio, que se deduce del resto.</translation>
    </message>
    <message>
        <source>{key}: {help}.</source>
        <translation>{key}: {help}.</translation>
    </message>
    <message>
        <source>{help} It takes {wanted}.</source>
        <translation>{help} Admite {wanted}.</translation>
    </message>
    <message>
        <source>{help} Type their keys, with spaces between.</source>
        <translation>{help} Escribe sus claves, separadas por espacios.</translation>
    </message>
    <message>
        <source>{help} In files it is {key}.</source>
        <translation>{help} En los archivos es {key}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>{help} Default: {default}</source>
        <translation>{help} Predeterminado: {default}</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (nuevo)</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>By surface</source>
        <translation>Por superficie</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation>Especificaciones</translation>
    </message>
    <message>
        <source>What each type costs, and its other figures</source>
        <translation>Lo que cuesta cada tipo, y sus demás cifras</translation>
    </message>
    <message>
        <source>Names and kinds</source>
        <translation>Nombres y clases</translation>
    </message>
    <message>
        <source>What each type is called, and what kind of thing it is</source>
        <translation>Cómo se llama cada tipo y qué clase de cosa es</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacidades</translation>
    </message>
    <message>
        <source>What each type can do</source>
        <translation>Lo que puede hacer cada tipo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>The figures that belong to no one type</source>
        <translation>Las cifras que no son de ningún tipo concreto</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>The figures in force. Type over one to set it outright; Delete frees it.</source>
        <translation>Las cifras vigentes. Escribe sobre una para fijarla; Supr la libera.</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>Puesto {seat}</translation>
    </message>
    <message>
        <source>Play computer games</source>
        <translation>Jugar partidas de la IA</translation>
    </message>
    <message>
        <source>In all games</source>
        <translation>En todas las partidas</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v de %m partidas</translation>
    </message>
    <message>
        <source>Who won and what was built, under the old rules and the new, will appear here.</source>
        <translation>Aquí aparecerá quién ganó y qué se construyó, con las reglas anteriores y las nuevas.</translation>
    </message>
    <message>
        <source>Games under each</source>
        <translation>Partidas con cada una</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <translation>Máximo de turnos</translation>
    </message>
    <message>
        <source>Cancelled. Any figures are of the seeds that were finished.</source>
        <translation>Cancelado. Las cifras son de las semillas que se completaron.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Two computer players meet in the same games under each.</source>
        <translation>Dos jugadores de la IA se enfrentan en las mismas partidas con unas y otras reglas.</translation>
    </message>
    <message>
        <source>Finished. A few games show large changes only.</source>
        <translation>Terminado. Pocas partidas solo revelan cambios grandes.</translation>
    </message>
    <message>
        <source>Won by player {number}</source>
        <translation>Ganadas por el jugador {number}</translation>
    </message>
    <message>
        <source>Won by the neutrals</source>
        <translation>Ganadas por los neutrales</translation>
    </message>
    <message>
        <source>Not won by anyone</source>
        <translation>Sin ganador</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>Turnos jugados</translation>
    </message>
    <message>
        <source>{name} built</source>
        <translation>Producción de {name}</translation>
    </message>
    <message>
        <source>The rules have changed since these games were played.</source>
        <translation>Las reglas han cambiado desde que se jugaron estas partidas.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Silhouette</source>
        <translation>&amp;Silueta</translation>
    </message>
    <message>
        <source>New {name}</source>
        <translation>Nuevo tipo: {name}</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clonar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The last type cannot be removed.</source>
        <translation>El último tipo no se puede quitar.</translation>
    </message>
    <message>
        <source>{name} is removed, and nothing names it now. Undo brings it back.</source>
        <translation>Se ha quitado {name}, y ya nada lo nombra. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>{name}{mark} – Rules of {game}</source>
        <translation>{name}{mark} – Reglas de {game}</translation>
    </message>
    <message>
        <source>Sheet of rules</source>
        <translation>Hoja de reglas</translation>
    </message>
    <message>
        <source>These rules load and can be played. Any problem will be listed here.</source>
        <translation>Estas reglas se cargan y se pueden jugar. Cualquier problema aparecerá aquí.</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Types to list</source>
        <translation>Tipos que mostrar</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos los tipos</translation>
    </message>
</context>
<context>
    <name>staff</name>
    <message>
        <source>A queue holds at most {most} entries.</source>
        <translation>Una cola admite como máximo {most} entradas.</translation>
    </message>
    <message>
        <source>That city cannot build such a type.</source>
        <translation>Esa ciudad no puede construir ese tipo.</translation>
    </message>
    <message>
        <source>New units of one type can have only one order.</source>
        <translation>Las unidades nuevas de un tipo solo pueden tener una orden.</translation>
    </message>
    <message>
        <source>New units cannot be given that order.</source>
        <translation>A las unidades nuevas no se les puede dar esa orden.</translation>
    </message>
    <message>
        <source>There is no group of that number.</source>
        <translation>No hay ningún grupo con ese número.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>New units are in the city already. Choose another place.</source>
        <translation>Las unidades nuevas ya están en la ciudad. Elige otro lugar.</translation>
    </message>
    <message>
        <source>{city} has no governor.</source>
        <translation>{city} no tiene gobernador.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Cities taken</source>
        <translation>Ciudades tomadas</translation>
    </message>
    <message>
        <source>Cities lost</source>
        <translation>Ciudades perdidas</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unidades enemigas destruidas</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unidades perdidas</translation>
    </message>
    <message>
        <source>A patrol needs two different points.</source>
        <translation>Una patrulla necesita dos puntos distintos.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} points.</source>
        <translation>Una ruta tiene de 1 a {most} puntos.</translation>
    </message>
    <message>
        <source>A survey has a radius of 1 to {most}.</source>
        <translation>Una vigilancia tiene un radio de 1 a {most}.</translation>
    </message>
    <message>
        <source>Choose another of your own units to escort.</source>
        <translation>Elige otra de tus unidades para escoltarla.</translation>
    </message>
    <message>
        <source>Its order is paused already.</source>
        <translation>Su orden ya está en pausa.</translation>
    </message>
    <message>
        <source>It has no order to pause.</source>
        <translation>No tiene ninguna orden que pausar.</translation>
    </message>
    <message>
        <source>It has no order to resume.</source>
        <translation>No tiene ninguna orden que reanudar.</translation>
    </message>
</context>
<context>
    <name>tau_seti</name>
    <message>
        <source>End turns until a ship arrives, an enemy is sighted or anything else happens</source>
        <translation>Pasar turnos hasta que llegue una nave, se aviste a un enemigo u ocurra algo</translation>
    </message>
    <message>
        <source>Fly on</source>
        <translation>Seguir volando</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Give up this war? The other side wins.</source>
        <translation>¿Abandonar esta guerra? Gana el otro bando.</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>{ship} needs you</source>
        <translation>{ship} te necesita</translation>
    </message>
    <message>
        <source>{ship} is in danger</source>
        <translation>{ship} está en peligro</translation>
    </message>
    <message>
        <source>{ship} needs orders</source>
        <translation>{ship} necesita órdenes</translation>
    </message>
    <message>
        <source>{ship} has a target in range, and no fire order</source>
        <translation>{ship} tiene un blanco a tiro y no tiene orden de fuego</translation>
    </message>
    <message>
        <source>Build your first ships</source>
        <translation>Construye tus primeras naves</translation>
    </message>
    <message numerus="yes">
        <source>%n ships can fire</source>
        <translation>
            <numerusform>%n nave puede disparar</numerusform>
            <numerusform>%n naves pueden disparar</numerusform>
        </translation>
    </message>
    <message>
        <source>A prize is in reach</source>
        <translation>Hay una presa al alcance</translation>
    </message>
    <message numerus="yes">
        <source>%n ships need orders</source>
        <translation>
            <numerusform>%n nave sin órdenes</numerusform>
            <numerusform>%n naves sin órdenes</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where {ship} should go, or press Space to let it wait.</source>
        <translation>Haz clic donde deba ir {ship}, o pulsa Espacio para que espere.</translation>
    </message>
    <message>
        <source>Click a line to see to it.</source>
        <translation>Haz clic en una línea para atenderla.</translation>
    </message>
    <message>
        <source>&amp;Autoshoot and end turn</source>
        <translation>&amp;Autodisparo y terminar turno</translation>
    </message>
    <message>
        <source>Click a target, or press [[W]] to autoshoot.</source>
        <translation>Haz clic en un blanco, o pulsa [[W]] para el autodisparo.</translation>
    </message>
    <message>
        <source>Click {hulk} to capture it, or press [[T]] and Enter.</source>
        <translation>Haz clic en {hulk} para capturarla, o pulsa [[T]] e Intro.</translation>
    </message>
    <message>
        <source>The other player has orders to give each turn.</source>
        <translation>El otro jugador tiene órdenes que dar cada turno.</translation>
    </message>
    <message>
        <source>No ship is on its way anywhere.</source>
        <translation>Ninguna nave va de camino a ningún sitio.</translation>
    </message>
    <message>
        <source>Point at an enemy ship, or at the enemy star base.</source>
        <translation>Señala una nave enemiga o la base estelar enemiga.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n targets here: click again for the next</source>
        <translation>
            <numerusform>uno de %n blanco aquí: otro clic para el siguiente</numerusform>
            <numerusform>uno de %n blancos aquí: otro clic para el siguiente</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a ship.</source>
        <translation>Señala una nave.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n here: click again for the next</source>
        <translation>
            <numerusform>una de %n aquí: otro clic para la siguiente</numerusform>
            <numerusform>una de %n aquí: otro clic para la siguiente</numerusform>
        </translation>
    </message>
    <message>
        <source>click for them all, and again for each in turn</source>
        <translation>un clic para todas, y más para ir una a una</translation>
    </message>
    <message>
        <source>Base {number}</source>
        <translation>Base {number}</translation>
    </message>
    <message>
        <source>rally point</source>
        <translation>punto de reunión</translation>
    </message>
    <message>
        <source>can stop here</source>
        <translation>puede parar aquí</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>activación</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>explosión</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>MAXA</source>
        <translation>MAXA</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>Ship designer</source>
        <translation>Diseñador de naves</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Añadir clase</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Without a reactor nothing aboard works.</source>
        <translation>Sin reactor, nada funciona a bordo.</translation>
    </message>
    <message>
        <source>Without an engine it must be towed.</source>
        <translation>Sin motor, hay que remolcarla.</translation>
    </message>
    <message numerus="yes">
        <source>It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.</source>
        <translation>
            <numerusform>Cruza un cuadrante en %n turno. Una clase es para siempre, y tienes {used} de {most}.</numerusform>
            <numerusform>Cruza un cuadrante en %n turnos. Una clase es para siempre, y tienes {used} de {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>One powers the whole ship</source>
        <translation>Uno alimenta toda la nave</translation>
    </message>
    <message>
        <source>Raises MAXA</source>
        <translation>Aumenta MAXA</translation>
    </message>
    <message>
        <source>Sees {range}; one is enough</source>
        <translation>Ve a {range}; basta con uno</translation>
    </message>
    <message>
        <source>{chance}% to stop a laser</source>
        <translation>{chance}% de parar un láser</translation>
    </message>
    <message>
        <source>{chance}% to weaken a missile</source>
        <translation>{chance}% de debilitar un misil</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}</source>
        <translation>Alcance {range}, daño {damage}</translation>
    </message>
    <message>
        <source>Range {range}, damage {damage}, {rounds} rounds</source>
        <translation>Alcance {range}, daño {damage}, {rounds} misiles</translation>
    </message>
    <message>
        <source>Soaks up hits, unharmed</source>
        <translation>Absorbe impactos sin dañarse</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>At most {most}</source>
        <translation>Máximo {most}</translation>
    </message>
    <message>
        <source>{figure} each</source>
        <translation>{figure} cada uno</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Iniciales</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Library of designs</source>
        <translation>Biblioteca de diseños</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>RU</source>
        <translation>RU</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>&amp;Keep in library</source>
        <translation>&amp;Guardar en biblioteca</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>The library cannot be used, and is left as it is. {cause}</source>
        <translation>La biblioteca no se puede usar y se deja como está. {cause}</translation>
    </message>
    <message>
        <source>The library has another design called {name}. Replace it?</source>
        <translation>La biblioteca ya tiene otro diseño llamado {name}. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>These rules do not allow {name}. {cause}</source>
        <translation>Estas reglas no permiten {name}. {cause}</translation>
    </message>
    <message>
        <source>Remove {name} from the library for good?</source>
        <translation>¿Quitar {name} de la biblioteca para siempre?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Trial duel against</source>
        <translation>Duelo de prueba contra</translation>
    </message>
    <message>
        <source>Fleets of about equal &amp;cost</source>
        <translation>Flotas de &amp;costo similar</translation>
    </message>
    <message>
        <source>One of the duels is told here, volley by volley.</source>
        <translation>Aquí se narra uno de los duelos, salva a salva.</translation>
    </message>
    <message>
        <source>It cannot fight without a reactor.</source>
        <translation>No puede luchar sin reactor.</translation>
    </message>
    <message numerus="yes">
        <source>{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.</source>
        <translation>
            <numerusform>{ours} contra {theirs}: gana {wins}, pierde {losses} y empata {draws} de %n duelo.</numerusform>
            <numerusform>{ours} contra {theirs}: gana {wins}, pierde {losses} y empata {draws} de %n duelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Theirs: {fire}</source>
        <translation>Rival: {fire}</translation>
    </message>
    <message>
        <source>Yours: {fire}</source>
        <translation>Tú: {fire}</translation>
    </message>
    <message>
        <source>hulk</source>
        <translation>pecio</translation>
    </message>
    <message>
        <source>&amp;Yard</source>
        <translation>Asti&amp;llero</translation>
    </message>
    <message>
        <source>Design starships, and fly them under Newton’s laws.</source>
        <translation>Diseña naves estelares y pilótalas según las leyes de Newton.</translation>
    </message>
    <message>
        <source>The manual of the original Battles of Tau Seti names no author.</source>
        <translation>El manual del Battles of Tau Seti original no nombra a ningún autor.</translation>
    </message>
    <message>
        <source>You against the computer at level 1</source>
        <translation>Tú contra la IA de nivel 1</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <translation>Bases de reparación</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Modules repaired a turn</source>
        <translation>Módulos reparados por turno</translation>
    </message>
    <message>
        <source>Siege: a star base yields few VP a turn</source>
        <translation>Asedio: una base estelar cede pocos VP por turno</translation>
    </message>
    <message>
        <source>The computer’s point defence goes by its level</source>
        <translation>La defensa puntual de la IA depende de su nivel</translation>
    </message>
    <message>
        <source>Income ×</source>
        <translation>Ingresos ×</translation>
    </message>
    <message>
        <source>Computer: easy (level 1)</source>
        <translation>IA: fácil (nivel 1)</translation>
    </message>
    <message>
        <source>Computer: normal (level 5)</source>
        <translation>IA: normal (nivel 5)</translation>
    </message>
    <message>
        <source>Computer: hard (level 9)</source>
        <translation>IA: difícil (nivel 9)</translation>
    </message>
    <message>
        <source>Computer: level {level}</source>
        <translation>IA: nivel {level}</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Astillero</translation>
    </message>
    <message>
        <source>Buy ships and armies</source>
        <translation>Comprar naves y ejércitos</translation>
    </message>
    <message>
        <source>Design a class…</source>
        <translation>Diseñar…</translation>
    </message>
    <message>
        <source>Replay the last turn</source>
        <translation>Repetir el último turno</translation>
    </message>
    <message>
        <source>No turn has been played yet.</source>
        <translation>Aún no se ha jugado ningún turno.</translation>
    </message>
    <message>
        <source>Animation is off, in the View menu. The battle log ([[F6]]) has every shot.</source>
        <translation>La animación está desactivada en el menú Ver. El registro de batalla ([[F6]]) recoge cada disparo.</translation>
    </message>
    <message>
        <source>&amp;Fire</source>
        <translation>&amp;Fuego</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Marcas</translation>
    </message>
    <message>
        <source>No enemy is in range of a weapon that is ready.</source>
        <translation>No hay enemigos al alcance de un arma lista.</translation>
    </message>
    <message>
        <source>Pick a target for all weapons; press again for each type in turn</source>
        <translation>Elegir blanco para todas las armas; pulsa otra vez para ir tipo por tipo</translation>
    </message>
    <message>
        <source>Autoshoot: random targets in range, for the selected ships</source>
        <translation>Autodisparo: blancos al azar a su alcance, para las naves seleccionadas</translation>
    </message>
    <message>
        <source>Autoshoot</source>
        <translation>Autodisparo</translation>
    </message>
    <message>
        <source>Sector fire</source>
        <translation>Fuego de sector</translation>
    </message>
    <message>
        <source>Autoshoot for the sector under the cursor, or the selected ship’s</source>
        <translation>Autodisparo para el sector bajo el cursor, o el de la nave seleccionada</translation>
    </message>
    <message>
        <source>Fleet fire</source>
        <translation>Fuego de flota</translation>
    </message>
    <message>
        <source>Autoshoot for the whole fleet; again, and the whole fleet holds its fire</source>
        <translation>Autodisparo para toda la flota; otra vez, y toda la flota cesa el fuego</translation>
    </message>
    <message>
        <source>It has no fire order.</source>
        <translation>No tiene orden de fuego.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Alto el fuego</translation>
    </message>
    <message>
        <source>Put the next free mark on the ship pointed at, inspected or selected, or take it off</source>
        <translation>Poner la siguiente marca libre a la nave señalada, examinada o seleccionada, o quitársela</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Fire on the enemy star base</source>
        <translation>Disparar a la base estelar enemiga</translation>
    </message>
    <message>
        <source>Fire on mark {number}, or pick the friend that has it</source>
        <translation>Disparar a la marca {number}, o elegir la nave amiga que la lleva</translation>
    </message>
    <message>
        <source>Put mark {number} on a ship</source>
        <translation>Poner la marca {number} a una nave</translation>
    </message>
    <message>
        <source>all weapons</source>
        <translation>todas las armas</translation>
    </message>
    <message>
        <source>Target for {weapons}: click, or press Enter. [[N]]: next target. [[F]]: next weapon.</source>
        <translation>Blanco para {weapons}: haz clic o pulsa Intro. [[N]]: siguiente blanco. [[F]]: siguiente arma.</translation>
    </message>
    <message>
        <source>The fire already ordered should be enough.</source>
        <translation>El fuego ya ordenado debería bastar.</translation>
    </message>
    <message>
        <source>No ship in sight has mark {number}.</source>
        <translation>Ninguna nave a la vista lleva la marca {number}.</translation>
    </message>
    <message>
        <source>Point at a ship, or select one, to mark it.</source>
        <translation>Señala o selecciona una nave para marcarla.</translation>
    </message>
    <message>
        <source>Every mark is in use: Alt and a number moves one to {ship}.</source>
        <translation>Todas las marcas están en uso: Alt y un número pasa una a {ship}.</translation>
    </message>
    <message>
        <source>There is no other ship near.</source>
        <translation>No hay otra nave cerca.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Type an address, or a percent and a bearing</source>
        <translation>Escribe unas coordenadas, o un porcentaje y un rumbo</translation>
    </message>
    <message>
        <source>Type order…</source>
        <translation>Escribir orden…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detenerse</translation>
    </message>
    <message>
        <source>It has no move order.</source>
        <translation>No tiene orden de movimiento.</translation>
    </message>
    <message>
        <source>Cut engines</source>
        <translation>Apagar motores</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Join: follow a leader in formation</source>
        <translation>Unirse: seguir a un líder en formación</translation>
    </message>
    <message>
        <source>Tow, capture</source>
        <translation>Remolcar/apresar</translation>
    </message>
    <message>
        <source>Tow a friend, or capture an enemy that has no working reactor</source>
        <translation>Remolcar una nave amiga, o capturar una enemiga sin reactores activos</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>There is no army of yours on a base in this sector.</source>
        <translation>No hay ningún ejército tuyo en una base de este sector.</translation>
    </message>
    <message>
        <source>Load armies</source>
        <translation>Cargar ejércitos</translation>
    </message>
    <message>
        <source>It carries no army.</source>
        <translation>No lleva ningún ejército.</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Click where to fly, or use the arrows and Enter. [[N]] goes to the next base.</source>
        <translation>Haz clic adonde volar, o usa las flechas e Intro. [[N]] va a la siguiente base.</translation>
    </message>
    <message>
        <source>Click the leader, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Haz clic en el líder o pulsa Intro. [[N]] va a la siguiente nave.</translation>
    </message>
    <message>
        <source>Click the ship to tow, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Haz clic en la nave que remolcar o pulsa Intro. [[N]] va a la siguiente nave.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>Fly to within range of {base}</source>
        <translation>Volar hasta tener a tiro {base}</translation>
    </message>
    <message>
        <source>Fly to {base}</source>
        <translation>Volar a {base}</translation>
    </message>
    <message>
        <source>Fly to {address}</source>
        <translation>Volar a {address}</translation>
    </message>
    <message>
        <source>{ship} is there, or bound there: they may collide</source>
        <translation>{ship} está ahí o va hacia ahí: podrían chocar</translation>
    </message>
    <message>
        <source>at the pace of {ship}: Shift+click hurries</source>
        <translation>al ritmo de {ship}: Mayús+clic para ir más deprisa</translation>
    </message>
    <message numerus="yes">
        <source>%n ships will wait until the way is clear</source>
        <translation>
            <numerusform>%n nave esperará a tener vía libre</numerusform>
            <numerusform>%n naves esperarán a tener vía libre</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrust at {percent}% on bearing {bearing}</source>
        <translation>Empuje al {percent}% con rumbo {bearing}</translation>
    </message>
    <message>
        <source>next turn: {motion}</source>
        <translation>próximo turno: {motion}</translation>
    </message>
    <message>
        <source>too slow to be sure of keeping formation: {ships}</source>
        <translation>quizá no mantengan la formación, por lentas: {ships}</translation>
    </message>
    <message numerus="yes">
        <source>{ship} arrives %n turns early</source>
        <translation>
            <numerusform>{ship} llega %n turno antes</numerusform>
            <numerusform>{ship} llega %n turnos antes</numerusform>
        </translation>
    </message>
    <message>
        <source>No selected ship has a weapon ready.</source>
        <translation>Ninguna nave seleccionada tiene un arma lista.</translation>
    </message>
    <message>
        <source>Fire on {target}</source>
        <translation>Disparar a {target}</translation>
    </message>
    <message>
        <source>{count} {weapon}: {effect}</source>
        <translation>{count} {weapon}: {effect}</translation>
    </message>
    <message>
        <source>chance of leaving it a hulk: {chance}</source>
        <translation>probabilidad de reducirla a pecio: {chance}</translation>
    </message>
    <message>
        <source>the fire already ordered on it should be enough</source>
        <translation>el fuego ya ordenado contra ella debería bastar</translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are kept back: Shift+click adds them</source>
        <translation>
            <numerusform>se reserva %n misil: Mayús+clic lo añade</numerusform>
            <numerusform>se reservan %n misiles: Mayús+clic los añade</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missiles are likely to be wasted</source>
        <translation>
            <numerusform>es probable que se desperdicie %n misil</numerusform>
            <numerusform>es probable que se desperdicien %n misiles</numerusform>
        </translation>
    </message>
    <message>
        <source>under siege it yields at most {limit} VP a turn</source>
        <translation>bajo asedio cede como mucho {limit} VP por turno</translation>
    </message>
    <message>
        <source>Follow {ship} in formation</source>
        <translation>Seguir a {ship} en formación</translation>
    </message>
    <message>
        <source>Capture {ship}</source>
        <translation>Capturar {ship}</translation>
    </message>
    <message>
        <source>it is yours this turn if it has no working reactor</source>
        <translation>será tuya este turno si no tiene reactores activos</translation>
    </message>
    <message>
        <source>Take {ship} in tow</source>
        <translation>Remolcar {ship}</translation>
    </message>
    <message>
        <source>its engines idle, and its mass slows the tower</source>
        <translation>sus motores se paran, y su masa frena al remolcador</translation>
    </message>
    <message>
        <source>{hulk} drifts too fast to wait for. Match its {motion} by thrust.</source>
        <translation>{hulk} deriva demasiado rápido para esperarla. Iguala con empuje su movimiento: {motion}.</translation>
    </message>
    <message>
        <source>{ship} cannot catch {hulk} in time.</source>
        <translation>{ship} no puede alcanzar a {hulk} a tiempo.</translation>
    </message>
    <message>
        <source>Send {ship} to meet {hulk}</source>
        <translation>Enviar a {ship} al encuentro de {hulk}</translation>
    </message>
    <message>
        <source>it can be captured there if it has no working reactor</source>
        <translation>podrá capturarse allí si no tiene reactores activos</translation>
    </message>
    <message>
        <source>Point at another of your ships.</source>
        <translation>Señala otra de tus naves.</translation>
    </message>
    <message>
        <source>Next ship; or, while an order waits for one, the next target</source>
        <translation>Siguiente nave; o, si una orden espera blanco, el siguiente blanco</translation>
    </message>
    <message>
        <source>Next ship</source>
        <translation>Siguiente nave</translation>
    </message>
    <message>
        <source>Previous ship</source>
        <translation>Nave anterior</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Su líder</translation>
    </message>
    <message>
        <source>Select the ships in this sector</source>
        <translation>Seleccionar las naves de este sector</translation>
    </message>
    <message>
        <source>Select all ships</source>
        <translation>Seleccionar todas las naves</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrar</translation>
    </message>
    <message>
        <source>Your star base</source>
        <translation>Tu base estelar</translation>
    </message>
    <message>
        <source>Zoom to the quadrant, then the sector</source>
        <translation>Acercar al cuadrante y luego al sector</translation>
    </message>
    <message>
        <source>Zoom out by one grid</source>
        <translation>Alejar un nivel de cuadrícula</translation>
    </message>
    <message>
        <source>You have no ships.</source>
        <translation>No tienes naves.</translation>
    </message>
    <message>
        <source>No selected ship follows a leader.</source>
        <translation>Ninguna nave seleccionada sigue a un líder.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it still has a working reactor.</source>
        <translation>{ship} no pudo abordar {target}: aún tiene un reactor activo.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: it is in tow.</source>
        <translation>{ship} no pudo abordar {target}: va a remolque.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: the fleet is full.</source>
        <translation>{ship} no pudo abordar {target}: la flota está completa.</translation>
    </message>
    <message>
        <source>{ship} could not board {target}: there is no room for its class.</source>
        <translation>{ship} no pudo abordar {target}: no hay sitio para su clase.</translation>
    </message>
    <message>
        <source>{ship} has arrived at {address}.</source>
        <translation>{ship} ha llegado a {address}.</translation>
    </message>
    <message>
        <source>{ship} has stopped at {address}.</source>
        <translation>{ship} se ha detenido en {address}.</translation>
    </message>
    <message>
        <source>{ship} has no thrust left, and its move order has lapsed.</source>
        <translation>{ship} se ha quedado sin empuje y pierde su orden de movimiento.</translation>
    </message>
    <message>
        <source>{ship} could not keep up, and has left its formation.</source>
        <translation>{ship} no pudo seguir el ritmo y ha dejado su formación.</translation>
    </message>
    <message>
        <source>{ship} has lost its leader.</source>
        <translation>{ship} ha perdido a su líder.</translation>
    </message>
    <message>
        <source>{enemy} has come within {distance}</source>
        <translation>{enemy} se ha acercado a {distance}</translation>
    </message>
    <message>
        <source>it is under fire</source>
        <translation>está bajo fuego</translation>
    </message>
    <message>
        <source>it has no thrust</source>
        <translation>no tiene empuje</translation>
    </message>
    <message>
        <source>the ship that it escorted is lost</source>
        <translation>se ha perdido la nave que escoltaba</translation>
    </message>
    <message>
        <source>the base is blockaded or full, or the RU have run out</source>
        <translation>la base está bloqueada o llena, o se han agotado los RU</translation>
    </message>
    <message>
        <source>Your {army} was destroyed in ground combat.</source>
        <translation>Tu {army} cayó en combate terrestre.</translation>
    </message>
    <message>
        <source>Your {army} died with its ship’s last reactor.</source>
        <translation>Tu {army} murió con el último reactor de su nave.</translation>
    </message>
    <message>
        <source>Your {army} was lost with its ship.</source>
        <translation>Tu {army} se perdió con su nave.</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message>
        <source>{firer} fired {count} {weapon} at {harm}.</source>
        <translation>{firer} disparó {count} {weapon} contra {harm}.</translation>
    </message>
    <message>
        <source>{firer} hit {base} with {count} {weapon}: {points} VP, making {total}.</source>
        <translation>{firer} alcanzó {base} con {count} {weapon}: {points} VP, para un total de {total}.</translation>
    </message>
    <message>
        <source>A G Bomb went off at {address}, and caught {harms}.</source>
        <translation>Una bomba G estalló en {address} y alcanzó a {harms}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Ground combat on {base}: your armies lost {own} ER, and theirs {enemy}.</source>
        <translation>Combate terrestre en {base}: tus ejércitos perdieron {own} ER, y los suyos, {enemy}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships}.</source>
        <translation>Una colisión en {address} destruyó {ships}.</translation>
    </message>
    <message>
        <source>A collision at {address} destroyed {ships} and hit {harm}.</source>
        <translation>Una colisión en {address} destruyó {ships} y dañó {harm}.</translation>
    </message>
    <message>
        <source>{ship} was launched.</source>
        <translation>Se ha botado {ship}.</translation>
    </message>
    <message>
        <source>{hulk} was captured by {captor}.</source>
        <translation>{captor} capturó {hulk}.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}. You can build its class.</source>
        <translation>{captor} capturó {hulk}, ahora {prize}. Puedes construir su clase.</translation>
    </message>
    <message>
        <source>{captor} captured {hulk}, now {prize}.</source>
        <translation>{captor} capturó {hulk}, ahora {prize}.</translation>
    </message>
    <message>
        <source>{ship} left the map, and is lost.</source>
        <translation>{ship} salió del mapa y se ha perdido.</translation>
    </message>
    <message>
        <source>{ship} took on missiles.</source>
        <translation>{ship} cargó misiles.</translation>
    </message>
    <message>
        <source>{ship} had {modules} repaired for {cost} RU.</source>
        <translation>{ship} reparó {modules} por {cost} RU.</translation>
    </message>
    <message>
        <source>Enemy in sight: {ships}.</source>
        <translation>Enemigo a la vista: {ships}.</translation>
    </message>
    <message>
        <source>{ship}, on watch, reports: {why}.</source>
        <translation>{ship}, de guardia, informa: {why}.</translation>
    </message>
    <message>
        <source>{ship} has broken off ({duty}): {why}.</source>
        <translation>{ship} ha interrumpido su tarea ({duty}): {why}.</translation>
    </message>
    <message>
        <source>{army} was raised on your star base.</source>
        <translation>Se reclutó {army} en tu base estelar.</translation>
    </message>
    <message>
        <source>You now own {base}.</source>
        <translation>Ahora controlas {base}.</translation>
    </message>
    <message>
        <source>You no longer own {base}.</source>
        <translation>Ya no controlas {base}.</translation>
    </message>
    <message>
        <source>The enemy no longer owns {base}.</source>
        <translation>El enemigo ya no controla {base}.</translation>
    </message>
    <message>
        <source>The enemy now owns {base}.</source>
        <translation>El enemigo controla ahora {base}.</translation>
    </message>
    <message>
        <source>No repairs at your star base: a powered enemy is in its quadrant.</source>
        <translation>No hay reparaciones en tu base estelar: hay un enemigo con energía en su cuadrante.</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, now a hulk)</source>
        <translation>{ship} (averías: {disabled}; ahora es un pecio)</translation>
    </message>
    <message>
        <source>{ship} ({disabled} disabled, {left} left)</source>
        <translation>{ship} (averías: {disabled}; quedan {left})</translation>
    </message>
    <message>
        <source>modules lost: theirs {dealt}, yours {taken}</source>
        <translation>módulos perdidos: suyos {dealt}, tuyos {taken}</translation>
    </message>
    <message numerus="yes">
        <source>%n ships of yours lost all power</source>
        <translation>
            <numerusform>%n nave tuya se quedó sin energía</numerusform>
            <numerusform>%n naves tuyas se quedaron sin energía</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} scored {points} VP</source>
        <translation>{side} anotó {points} VP</translation>
    </message>
    <message>
        <source>{news}. [[V]] replays the turn.</source>
        <translation>{news}. [[V]] repite el turno.</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, a friend</source>
        <translation>Marca {number}: {ship}, amiga</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, out of range</source>
        <translation>Marca {number}: {ship}, fuera de alcance</translation>
    </message>
    <message>
        <source>Mark {number}: {ship}, in range</source>
        <translation>Marca {number}: {ship}, a tiro</translation>
    </message>
    <message>
        <source>Mark {number} is not in use. [[D]] marks a ship.</source>
        <translation>La marca {number} no está en uso. [[D]] marca una nave.</translation>
    </message>
    <message>
        <source>Marks: [[D]] puts one on a ship, and its number then fires on it.</source>
        <translation>Marcas: [[D]] pone una a una nave, y luego su número le dispara.</translation>
    </message>
    <message>
        <source>Select an armed ship, and its weapons and their targets appear here.</source>
        <translation>Selecciona una nave armada y aquí aparecerán sus armas y sus blancos.</translation>
    </message>
    <message>
        <source>Pick its target on the map</source>
        <translation>Elige su blanco en el mapa</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}</source>
        <translation>{code}: {ready} a punto, alcance {range}</translation>
    </message>
    <message>
        <source>{code}: {ready} ready, range {range}, {rounds} left</source>
        <translation>{code}: {ready} a punto, alcance {range}, munición {rounds}</translation>
    </message>
    <message>
        <source>No target in range</source>
        <translation>Sin blancos a tiro</translation>
    </message>
    <message>
        <source>None can fire</source>
        <translation>Ninguna puede disparar</translation>
    </message>
    <message>
        <source>{target}, {distance} away</source>
        <translation>{target}, a {distance}</translation>
    </message>
    <message>
        <source>Several targets</source>
        <translation>Varios blancos</translation>
    </message>
    <message>
        <source>marks in reach: {marks}</source>
        <translation>marcas a tiro: {marks}</translation>
    </message>
    <message>
        <source>expect {effect}</source>
        <translation>previsto: {effect}</translation>
    </message>
    <message numerus="yes">
        <source>expect {effect}; %n missiles are likely to be wasted</source>
        <translation>
            <numerusform>previsto: {effect}; es probable que se desperdicie %n misil</numerusform>
            <numerusform>previsto: {effect}; es probable que se desperdicien %n misiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Módulos</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Grupo {number}</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Select some ships, and press [[Ctrl+K]] to name them as a group.</source>
        <translation>Selecciona unas naves y pulsa [[Ctrl+K]] para formar un grupo con nombre.</translation>
    </message>
    <message>
        <source>You have no groups. [[Ctrl+K]] makes one of the selected ships.</source>
        <translation>No tienes grupos. [[Ctrl+K]] crea uno con las naves seleccionadas.</translation>
    </message>
    <message>
        <source>Name the selected ships as a group…</source>
        <translation>Agrupar las naves seleccionadas…</translation>
    </message>
    <message>
        <source>The name of another group adds them to it</source>
        <translation>El nombre de otro grupo las añade a él</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Siguiente grupo</translation>
    </message>
    <message>
        <source>Dissolve the group</source>
        <translation>Disolver el grupo</translation>
    </message>
    <message numerus="yes">
        <source>You have %n groups: dissolve one first.</source>
        <translation>
            <numerusform>Tienes %n grupo: disuélvelo antes.</numerusform>
            <numerusform>Tienes %n grupos: disuelve uno antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a group first.</source>
        <translation>Selecciona antes un grupo.</translation>
    </message>
    <message>
        <source>Right-click a ship or a base, or put the cursor on it and press [[I]]. What you know of it appears here.</source>
        <translation>Haz clic derecho en una nave o base, o pon el cursor encima y pulsa [[I]]. Aquí aparecerá lo que sabes de ella.</translation>
    </message>
    <message>
        <source>{left} of {full} modules undamaged</source>
        <translation>{left} de {full} módulos intactos</translation>
    </message>
    <message>
        <source>ER is an army’s efficiency rating: its strength, out of 100.</source>
        <translation>ER es el índice de eficiencia de un ejército: su fuerza, sobre 100.</translation>
    </message>
    <message>
        <source>An address, such as 54 22 54, is the row and column of a quadrant, a sector and a location.</source>
        <translation>Una dirección, como 54 22 54, es la fila y la columna de un cuadrante, un sector y una posición.</translation>
    </message>
    <message>
        <source>{address}, {motion}</source>
        <translation>{address}, {motion}</translation>
    </message>
    <message>
        <source>It has mark {number}.</source>
        <translation>Lleva la marca {number}.</translation>
    </message>
    <message>
        <source>It looks like a class that you know: {modules}.</source>
        <translation>Parece de una clase que conoces: {modules}.</translation>
    </message>
    <message>
        <source>It seems to be a hulk. Select a ship and click it, to go and capture it.</source>
        <translation>Parece un pecio. Selecciona una nave y haz clic en él para ir a capturarlo.</translation>
    </message>
    <message>
        <source>No scanner can tell whether its reactors work.</source>
        <translation>Ningún escáner puede saber si sus reactores funcionan.</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu bando</translation>
    </message>
    <message>
        <source>The enemy’s side</source>
        <translation>El bando enemigo</translation>
    </message>
    <message>
        <source>Each shot at it scores {each} VP. You have {points} of {goal}.</source>
        <translation>Cada disparo contra ella da {each} VP. Tienes {points} de {goal}.</translation>
    </message>
    <message>
        <source>Ships are launched here, and mended while at rest in its sector.</source>
        <translation>Aquí se botan las naves, y se reparan mientras están paradas en su sector.</translation>
    </message>
    <message>
        <source>Owner and armies: ? Scan it, or land an army on it, to know.</source>
        <translation>Dueño y ejércitos: ? Escanéala o desembarca un ejército para saberlo.</translation>
    </message>
    <message>
        <source>Nobody owns it. To own it you need an army on it, no enemy army, and no powered enemy in its quadrant.</source>
        <translation>No es de nadie. Para controlarla necesitas un ejército en ella, y que no haya ejércitos enemigos ni enemigos con energía en su cuadrante.</translation>
    </message>
    <message>
        <source>{side} owns it.</source>
        <translation>La controla {side}.</translation>
    </message>
    <message>
        <source>{actual} modules, of {expected} expected</source>
        <translation>{actual} módulos, de {expected} esperados</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>up to {modules}</source>
        <translation>hasta {modules}</translation>
    </message>
    <message>
        <source>{disabled} disabled by {count} {weapon}</source>
        <translation>averías: {disabled}, por {count} {weapon}</translation>
    </message>
    <message>
        <source>#</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>The ship’s number</source>
        <translation>El número de la nave</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Su clase</translation>
    </message>
    <message>
        <source>Row and column of its quadrant, sector and location</source>
        <translation>Fila y columna de su cuadrante, sector y posición</translation>
    </message>
    <message>
        <source>Crs</source>
        <translation>Rbo</translation>
    </message>
    <message>
        <source>Course: 000 is up and 090 is right</source>
        <translation>Rumbo: 000 es arriba y 090, derecha</translation>
    </message>
    <message>
        <source>Spd</source>
        <translation>Vel</translation>
    </message>
    <message>
        <source>Speed, in locations a turn</source>
        <translation>Velocidad, en posiciones por turno</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Ejé</translation>
    </message>
    <message>
        <source>Armies aboard</source>
        <translation>Ejércitos a bordo</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>MT</translation>
    </message>
    <message>
        <source>Total modules</source>
        <translation>Módulos totales</translation>
    </message>
    <message>
        <source>DM</source>
        <translation>MD</translation>
    </message>
    <message>
        <source>Damaged modules</source>
        <translation>Módulos dañados</translation>
    </message>
    <message>
        <source>DE</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>The quadrant of its destination</source>
        <translation>El cuadrante de su destino</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Whether it has a working reactor</source>
        <translation>Si tiene un reactor activo</translation>
    </message>
    <message>
        <source>Emy</source>
        <translation>Ene</translation>
    </message>
    <message>
        <source>Whether an enemy is in range of its weapons</source>
        <translation>Si hay un enemigo al alcance de sus armas</translation>
    </message>
    <message>
        <source>W</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Whether it has an order to fire</source>
        <translation>Si tiene orden de fuego</translation>
    </message>
    <message>
        <source>Mov</source>
        <translation>Mov</translation>
    </message>
    <message>
        <source>Its move order: MVT, ACC, STP or FLL</source>
        <translation>Su orden de movimiento: MVT, ACC, STP o FLL</translation>
    </message>
    <message>
        <source>Rep</source>
        <translation>Rep</translation>
    </message>
    <message>
        <source>Whether it is being repaired</source>
        <translation>Si está en reparación</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Its mark</source>
        <translation>Su marca</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Point at a row for what its flags mean</source>
        <translation>Señala una fila para ver qué significan sus señales</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>S</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The ships that you buy are listed here.</source>
        <translation>Aquí aparecen las naves que compras.</translation>
    </message>
    <message>
        <source>{used} of your {most} class slots are taken. [[Y]] opens the designer.</source>
        <translation>Usas {used} de tus {most} plazas de clase. [[Y]] abre el diseñador.</translation>
    </message>
    <message>
        <source>Point at the place, and click or press Enter.</source>
        <translation>Señala el lugar, y haz clic o pulsa Intro.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The enemy ships that your scanners see are listed here.</source>
        <translation>Aquí aparecen las naves enemigas que ven tus escáneres.</translation>
    </message>
    <message>
        <source>Shift or Ctrl selects several, to order them together.</source>
        <translation>Con Mayús o Ctrl seleccionas varias, para darles órdenes a la vez.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>ER</source>
        <translation>ER</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>The armies that you buy are listed here.</source>
        <translation>Aquí aparecen los ejércitos que compras.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Cuadrante</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Tus ejércitos</translation>
    </message>
    <message>
        <source>Enemy armies</source>
        <translation>Ejércitos enemigos</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Dueño</translation>
    </message>
    <message>
        <source>A ? stands until you scan a base, or land an army on it.</source>
        <translation>Verás un ? hasta que escanees una base o desembarques un ejército en ella.</translation>
    </message>
    <message>
        <source>Battle log</source>
        <translation>Registro de batalla</translation>
    </message>
    <message>
        <source>Firer</source>
        <translation>Tirador</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Parados</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Each volley, blast, collision and army’s shot is listed here, the latest first.</source>
        <translation>Aquí aparece cada salva, explosión, colisión y disparo de ejército, del más reciente al más antiguo.</translation>
    </message>
    <message>
        <source>Met: by shields or point defence. Lost and left: modules, or an army’s ER.</source>
        <translation>Parados: por escudos o defensa puntual. Perdidas y quedan: módulos, o el ER de un ejército.</translation>
    </message>
    <message>
        <source>Hulk</source>
        <translation>Pecio</translation>
    </message>
    <message>
        <source>Star base</source>
        <translation>Base estelar</translation>
    </message>
    <message>
        <source>{points} VP</source>
        <translation>{points} VP</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruidas</translation>
    </message>
    <message>
        <source>Support {support}</source>
        <translation>Apoyo {support}</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>{module}: {left} of {count} undamaged</source>
        <translation>{module}: {left} de {count} sin daños</translation>
    </message>
    <message numerus="yes">
        <source>{module}: {left} of {count} undamaged, holding %n missiles</source>
        <translation>
            <numerusform>{module}: {left} de {count} sin daños, con %n misil</numerusform>
            <numerusform>{module}: {left} de {count} sin daños, con %n misiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {number}: {army}, ER {er}</source>
        <translation>Plaza {number}: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number}, overloaded: {army}, ER {er}</source>
        <translation>Plaza {number}, sobrecargada: {army}, ER {er}</translation>
    </message>
    <message>
        <source>Slot {number} is empty</source>
        <translation>La plaza {number} está vacía</translation>
    </message>
    <message>
        <source>Slot {number} is out of use until the ship is repaired</source>
        <translation>La plaza {number} está fuera de uso hasta reparar la nave</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>Para el turno</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Move one of these to the front</source>
        <translation>Pasar uno de estos al principio</translation>
    </message>
    <message>
        <source>Take one of these off the queue</source>
        <translation>Quitar uno de estos de la cola</translation>
    </message>
    <message>
        <source>Click a ship of yours, drag a box round several, or press [[N]]. Its card and its orders appear here.</source>
        <translation>Haz clic en una nave tuya, arrastra un recuadro sobre varias o pulsa [[N]]. Aquí aparecerán su ficha y sus órdenes.</translation>
    </message>
    <message>
        <source>MAXA {maxa}</source>
        <translation>MAXA {maxa}</translation>
    </message>
    <message>
        <source>MAXA {maxa}, towing {tow}</source>
        <translation>MAXA {maxa}, remolcando {tow}</translation>
    </message>
    <message>
        <source>will try to capture {ship}</source>
        <translation>intentará capturar {ship}</translation>
    </message>
    <message>
        <source>It needs repairs. {why}</source>
        <translation>Necesita reparaciones. {why}</translation>
    </message>
    <message>
        <source>It has room for missiles. {why}</source>
        <translation>Tiene sitio para misiles. {why}</translation>
    </message>
    <message>
        <source>it will be repaired and restocked here</source>
        <translation>aquí se reparará y reabastecerá</translation>
    </message>
    <message numerus="yes">
        <source>lowest MAXA {maxa}; %n armies aboard</source>
        <translation>
            <numerusform>MAXA mínima {maxa}; %n ejército a bordo</numerusform>
            <numerusform>MAXA mínima {maxa}; %n ejércitos a bordo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n nave</numerusform>
            <numerusform>%n naves</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {ships}</source>
        <translation>{group}: {ships}</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>A bordo</translation>
    </message>
    <message>
        <source>On the base</source>
        <translation>En la base</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}</source>
        <translation>Ejércitos: {aboard} de {slots}</translation>
    </message>
    <message>
        <source>Armies: {aboard} of {slots}; damaged, it can load only {room}</source>
        <translation>Ejércitos: {aboard} de {slots}; por sus daños, solo puede cargar {room}</translation>
    </message>
    <message>
        <source>{armies}. Click a row to load or unload.</source>
        <translation>{armies}. Haz clic en una fila para cargar o descargar.</translation>
    </message>
    <message>
        <source>Reinforcement units: {ru}, and {income} a turn. Repair bases and VP raise it.</source>
        <translation>Unidades de refuerzo: {ru}, y {income} por turno. Aumentan con las bases de reparación y los VP.</translation>
    </message>
    <message>
        <source>{ru} RU</source>
        <translation>{ru} RU</translation>
    </message>
    <message>
        <source>Ships, of at most {most}</source>
        <translation>Naves, de un máximo de {most}</translation>
    </message>
    <message>
        <source>Armies, of at most {most}</source>
        <translation>Ejércitos, de un máximo de {most}</translation>
    </message>
    <message>
        <source>Repair bases that you own</source>
        <translation>Bases de reparación que controlas</translation>
    </message>
    <message>
        <source>{side} has {points} of the {goal} victory points that win</source>
        <translation>{side} tiene {points} de los {goal} puntos de victoria necesarios</translation>
    </message>
    <message>
        <source>Class or army</source>
        <translation>Clase o ejército</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>Tienes</translation>
    </message>
    <message>
        <source>Enter or a double click buys it</source>
        <translation>Intro o doble clic para comprar</translation>
    </message>
    <message>
        <source>Its price, in reinforcement units</source>
        <translation>Su precio, en unidades de refuerzo</translation>
    </message>
    <message>
        <source>Maximum acceleration: the speed that it can gain or lose in a turn</source>
        <translation>Aceleración máxima: la velocidad que puede ganar o perder en un turno</translation>
    </message>
    <message>
        <source>How many you have</source>
        <translation>Cuántos tienes</translation>
    </message>
    <message>
        <source>deals up to {damage} damage a turn and reaches {range}</source>
        <translation>causa hasta {damage} de daño por turno y alcanza {range}</translation>
    </message>
    <message>
        <source>unarmed</source>
        <translation>sin armas</translation>
    </message>
    <message>
        <source>sees {range}</source>
        <translation>ve a {range}</translation>
    </message>
    <message>
        <source>has no scanner</source>
        <translation>no tiene escáner</translation>
    </message>
    <message numerus="yes">
        <source>carries %n armies</source>
        <translation>
            <numerusform>lleva %n ejército</numerusform>
            <numerusform>lleva %n ejércitos</numerusform>
        </translation>
    </message>
    <message>
        <source>What you can buy appears here.</source>
        <translation>Aquí aparece lo que puedes comprar.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Buy it when there is money</source>
        <translation>Comprarlo cuando haya dinero</translation>
    </message>
    <message>
        <source>Choose something in the Yard first.</source>
        <translation>Elige primero algo en el Astillero.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Buy for {price} RU</source>
        <translation>Comprar por {price} RU</translation>
    </message>
    <message>
        <source>Combat rating {rating}. It waits on your star base for a ship to load it.</source>
        <translation>Valor de combate {rating}. Espera en tu base estelar a que lo cargue una nave.</translation>
    </message>
    <message>
        <source>Tow it into place. It goes off when a powered enemy comes within {trigger}, and hurts all within {blast}.</source>
        <translation>Remólcala a su sitio. Estalla cuando un enemigo con energía se acerca a {trigger}, y daña todo en un radio de {blast}.</translation>
    </message>
    <message>
        <source>the first takes one of your {most} class slots</source>
        <translation>la primera ocupa una de tus {most} plazas de clase</translation>
    </message>
    <message>
        <source>an unseen ship</source>
        <translation>una nave oculta</translation>
    </message>
    <message>
        <source>enemy {ship}</source>
        <translation>{ship} (enemiga)</translation>
    </message>
    <message>
        <source>your star base</source>
        <translation>tu base estelar</translation>
    </message>
    <message>
        <source>the enemy star base</source>
        <translation>la base estelar enemiga</translation>
    </message>
    <message>
        <source>repair base {number}</source>
        <translation>la base de reparación {number}</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>speed {speed}, course {course}</source>
        <translation>velocidad {speed}, rumbo {course}</translation>
    </message>
    <message>
        <source>{distance} from {origin}, on bearing {bearing}</source>
        <translation>a {distance} de {origin}, con rumbo {bearing}</translation>
    </message>
    <message>
        <source>{left} of {size} modules undamaged</source>
        <translation>{left} de {size} módulos intactos</translation>
    </message>
    <message>
        <source>in tow behind {ship}</source>
        <translation>a remolque de {ship}</translation>
    </message>
    <message>
        <source>no working reactor: it takes no orders until it is repaired</source>
        <translation>sin reactor activo: no acepta órdenes hasta que se repare</translation>
    </message>
    <message numerus="yes">
        <source>setting off for {address} in %n turns</source>
        <translation>
            <numerusform>parte hacia {address} en %n turno</numerusform>
            <numerusform>parte hacia {address} en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>flying to {address}, at its group’s pace</source>
        <translation>vuela a {address}, al ritmo de su grupo</translation>
    </message>
    <message>
        <source>flying to {address}</source>
        <translation>vuela a {address}</translation>
    </message>
    <message>
        <source>thrusting at {percent}% on bearing {bearing}</source>
        <translation>empuje al {percent}% con rumbo {bearing}</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>frenando</translation>
    </message>
    <message>
        <source>following {ship}</source>
        <translation>sigue a {ship}</translation>
    </message>
    <message>
        <source>no move order</source>
        <translation>sin orden de movimiento</translation>
    </message>
    <message>
        <source>coasting</source>
        <translation>por inercia</translation>
    </message>
    <message>
        <source>paused: {duty}</source>
        <translation>en pausa: {duty}</translation>
    </message>
    <message>
        <source>on patrol between {places}</source>
        <translation>patrulla entre {places}</translation>
    </message>
    <message>
        <source>on a route to {places}</source>
        <translation>en ruta a {places}</translation>
    </message>
    <message>
        <source>escorting {ship}</source>
        <translation>escolta a {ship}</translation>
    </message>
    <message>
        <source>escorting a ship that is lost</source>
        <translation>escolta a una nave perdida</translation>
    </message>
    <message>
        <source>refitting</source>
        <translation>reacondicionándose</translation>
    </message>
    <message>
        <source>refitting, and then {duty}</source>
        <translation>reacondicionándose, y luego {duty}</translation>
    </message>
    <message>
        <source>on watch</source>
        <translation>de guardia</translation>
    </message>
    <message>
        <source>Patrol</source>
        <comment>a status</comment>
        <translation>Patrulla</translation>
    </message>
    <message>
        <source>Escort</source>
        <comment>a status</comment>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrullar</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escoltar</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Reacondicionar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>In tow</source>
        <translation>A remolque</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vuelo</translation>
    </message>
    <message>
        <source>Thrusting</source>
        <translation>Acelerando</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Frenando</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Siguiendo</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Coasting</source>
        <translation>Por inercia</translation>
    </message>
    <message numerus="yes">
        <source>{ship} will collide with {other} in %n turns</source>
        <translation>
            <numerusform>{ship} chocará con {other} en %n turno</numerusform>
            <numerusform>{ship} chocará con {other} en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>{ship} will leave the map this turn, and be lost</source>
        <translation>{ship} saldrá del mapa este turno y se perderá</translation>
    </message>
    <message>
        <source>{ship} cannot brake, and will drift off the map unless it is towed</source>
        <translation>{ship} no puede frenar y saldrá del mapa si no se remolca</translation>
    </message>
    <message>
        <source>{ship} will leave the map, even if it brakes from next turn</source>
        <translation>{ship} saldrá del mapa aunque frene desde el próximo turno</translation>
    </message>
    <message numerus="yes">
        <source>left so, it leaves the map in %n turns</source>
        <translation>
            <numerusform>si sigue así, sale del mapa en %n turno</numerusform>
            <numerusform>si sigue así, sale del mapa en %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there in %n turns, and at rest one later</source>
        <translation>
            <numerusform>llega en %n turno y se detiene uno después</numerusform>
            <numerusform>llega en %n turnos y se detiene uno después</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still under way after %n turns</source>
        <translation>
            <numerusform>aún en camino tras %n turno</numerusform>
            <numerusform>aún en camino tras %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>about {modules} of {left} modules</source>
        <translation>unos {modules} de {left} módulos</translation>
    </message>
    <message>
        <source>up to {modules} of {left} modules</source>
        <translation>hasta {modules} de {left} módulos</translation>
    </message>
    <message>
        <source>{side} fires</source>
        <translation>{side} dispara</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaciones</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>Embarcando</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <translation>Bomba G</translation>
    </message>
    <message>
        <source>Ground combat</source>
        <translation>Combate terrestre</translation>
    </message>
    <message>
        <source>Lost in the deep</source>
        <translation>Perdida en el vacío</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturada</translation>
    </message>
    <message>
        <source>Look about with the cursor</source>
        <translation>Inspeccionar con el cursor</translation>
    </message>
    <message>
        <source>Inspect what is under the cursor</source>
        <translation>Examinar lo que hay bajo el cursor</translation>
    </message>
    <message>
        <source>Back out: from an order, or deselect</source>
        <translation>Retroceder: salir de una orden o deseleccionar</translation>
    </message>
    <message>
        <source>Left and Right turn the thrust, Up and Down set it. Enter or a click orders it.</source>
        <translation>Izquierda y Derecha giran el empuje; Arriba y Abajo lo regulan. Intro o un clic da la orden.</translation>
    </message>
    <message>
        <source>Put the cursor on a ship or a base first.</source>
        <translation>Pon antes el cursor sobre una nave o una base.</translation>
    </message>
    <message>
        <source>Select one of your ships first.</source>
        <translation>Selecciona antes una de tus naves.</translation>
    </message>
    <message>
        <source>It has no standing order.</source>
        <translation>No tiene orden permanente.</translation>
    </message>
    <message>
        <source>Add stops to the route, one after another</source>
        <translation>Añadir paradas a la ruta, una tras otra</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Puntos de ruta</translation>
    </message>
    <message>
        <source>Go to and fro, or round the waypoints, until an enemy comes near</source>
        <translation>Ir y venir, o recorrer los puntos de ruta, hasta que se acerque un enemigo</translation>
    </message>
    <message>
        <source>Go wherever another ship of yours goes</source>
        <translation>Ir adonde vaya otra nave tuya</translation>
    </message>
    <message>
        <source>Be repaired and restocked, and then carry on</source>
        <translation>Repararse y reabastecerse, y luego seguir</translation>
    </message>
    <message>
        <source>Tell you when an enemy comes near, or hits it</source>
        <translation>Avisarte cuando un enemigo se acerque o la alcance</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Pause all, and the build queue</source>
        <translation>Pausar todo y la cola de compras</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Reanudar todo</translation>
    </message>
    <message>
        <source>Stop every ship</source>
        <translation>Detener todas las naves</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Punto de reunión</translation>
    </message>
    <message>
        <source>Where new ships are sent</source>
        <translation>Adónde se envían las naves nuevas</translation>
    </message>
    <message>
        <source>Clear the rally point</source>
        <translation>Quitar el punto de reunión</translation>
    </message>
    <message>
        <source>No standing order is running.</source>
        <translation>No hay órdenes permanentes en curso.</translation>
    </message>
    <message>
        <source>No standing order can be resumed.</source>
        <translation>No hay órdenes permanentes que reanudar.</translation>
    </message>
    <message>
        <source>No ship has an order to stop.</source>
        <translation>Ninguna nave tiene una orden que anular.</translation>
    </message>
    <message>
        <source>Click each stop in turn, or use the arrows and Enter. Esc ends.</source>
        <translation>Haz clic en cada parada, o usa las flechas e Intro. Esc termina.</translation>
    </message>
    <message>
        <source>Stop {letter}: {place}</source>
        <translation>Parada {letter}: {place}</translation>
    </message>
    <message>
        <source>Click the far end of the patrol, or use the arrows and Enter.</source>
        <translation>Haz clic en el otro extremo de la patrulla, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Patrol round the waypoints and {place}</source>
        <translation>Patrullar por los puntos de ruta y {place}</translation>
    </message>
    <message>
        <source>Patrol between here and {place}</source>
        <translation>Patrullar entre aquí y {place}</translation>
    </message>
    <message>
        <source>Click the ship to escort, or press Enter. [[N]] goes to the next ship.</source>
        <translation>Haz clic en la nave que escoltar o pulsa Intro. [[N]] va a la siguiente nave.</translation>
    </message>
    <message>
        <source>Click where new ships should go. [[N]] goes to the next base.</source>
        <translation>Haz clic donde deban ir las naves nuevas. [[N]] va a la siguiente base.</translation>
    </message>
    <message>
        <source>Escort {ship}</source>
        <translation>Escoltar a {ship}</translation>
    </message>
    <message>
        <source>Send new ships to {place}</source>
        <translation>Enviar las naves nuevas a {place}</translation>
    </message>
    <message>
        <source>It began with a letter to a newspaper about the smell of a river. By the time the replies had been answered, Tau Seti had two parties: ECCAPOOP, who want the mess cleaned up, and WAPADOOP, who ask what mess.</source>
        <translation>Todo empezó con una carta a un periódico sobre el olor de un río. Para cuando se contestaron las réplicas, Tau Seti tenía dos partidos: ECCAPOOP, que quiere limpiar la porquería, y WAPADOOP, que pregunta qué porquería.</translation>
    </message>
    <message>
        <source>Each has now built a star base, at opposite corners of the system, and voted its admiral a budget. A base can stand a hundred hits. The debate will be closed when one of them has had them all.</source>
        <translation>Cada uno ha construido ya una base estelar, en esquinas opuestas del sistema, y ha votado un presupuesto para su almirante. Una base aguanta cien impactos. El debate se cerrará cuando una los haya recibido todos.</translation>
    </message>
    <message>
        <source>Select a ship and click where it should go: its track shows each turn, and where it stops. Drag from a ship to steer by hand, and remember that nothing slows down by itself.</source>
        <translation>Selecciona una nave y haz clic donde deba ir: su trayectoria muestra cada turno y dónde se detiene. Arrastra desde una nave para pilotarla a mano, y recuerda que nada frena solo.</translation>
    </message>
    <message>
        <source>Buy ships and armies in the Yard ([[B]]), or design a class of your own ([[Y]]).</source>
        <translation>Compra naves y ejércitos en el Astillero ([[B]]), o diseña tu propia clase ([[Y]]).</translation>
    </message>
    <message>
        <source>Load armies ([[L]]), show all of space ([[Ctrl+0]]) and click a repair base. Fly on ([[Shift+E]]) until you are there, and unload ([[U]]). The bases you own pay for the war.</source>
        <translation>Carga ejércitos ([[L]]), muestra todo el espacio ([[Ctrl+0]]) y haz clic en una base de reparación. Sigue volando ([[Shift+E]]) hasta llegar y descarga ([[U]]). Tus bases pagan la guerra.</translation>
    </message>
    <message>
        <source>Click an enemy in range to fire. Each shot at their star base is a victory point. The gold button says what is next, and [[Shift+F1]] lists the keys.</source>
        <translation>Haz clic en un enemigo a tiro para disparar. Cada disparo a su base estelar es un punto de victoria. El botón dorado dice qué toca, y [[Shift+F1]] muestra las teclas.</translation>
    </message>
    <message>
        <source>Click your own ship</source>
        <translation>Clic en una nave propia</translation>
    </message>
    <message>
        <source>Select it; with Shift, as well as the others</source>
        <translation>Seleccionarla; con Mayús, junto a las demás</translation>
    </message>
    <message>
        <source>Drag a box</source>
        <translation>Arrastrar un recuadro</translation>
    </message>
    <message>
        <source>Select the ships in it</source>
        <translation>Seleccionar las naves que abarca</translation>
    </message>
    <message>
        <source>Click space or a base</source>
        <translation>Clic en el espacio o una base</translation>
    </message>
    <message>
        <source>Fly there at the slowest ship’s pace; with Shift, each as soon as it can</source>
        <translation>Volar allí al ritmo de la más lenta; con Mayús, cada una lo antes posible</translation>
    </message>
    <message>
        <source>Drag from your own ship</source>
        <translation>Arrastrar desde una nave propia</translation>
    </message>
    <message>
        <source>Set its thrust</source>
        <translation>Fijar su empuje</translation>
    </message>
    <message>
        <source>Click an enemy</source>
        <translation>Clic en un enemigo</translation>
    </message>
    <message>
        <source>Fire as much as it needs; with Shift, every weapon that reaches it</source>
        <translation>Disparar lo necesario; con Mayús, todas las armas que lo alcancen</translation>
    </message>
    <message>
        <source>Click an enemy hulk</source>
        <translation>Clic en un pecio enemigo</translation>
    </message>
    <message>
        <source>Capture it, or fly to meet it</source>
        <translation>Capturarlo o volar a su encuentro</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Inspect a ship or a base; elsewhere, deselect</source>
        <translation>Examinar una nave o base; en otro sitio, deseleccionar</translation>
    </message>
    <message>
        <source>Right-drag, or Ctrl+arrows</source>
        <translation>Arrastre derecho, o Ctrl+flechas</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Arrows, Home PgUp End PgDn</source>
        <translation>Flechas, Inicio RePág Fin AvPág</translation>
    </message>
    <message>
        <source>Move the cursor; zoom in for finer steps</source>
        <translation>Mover el cursor; acerca la vista para pasos más finos</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Click at the cursor, or press the gold button</source>
        <translation>Hacer clic en el cursor, o pulsar el botón dorado</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Add the ship at the cursor; with no cursor, let a ship wait</source>
        <translation>Añadir la nave del cursor; sin cursor, dejar esperar a una nave</translation>
    </message>
    <message>
        <source>Numbers on a track</source>
        <translation>Números en una trayectoria</translation>
    </message>
    <message>
        <source>Turns from now; a square is rest, a cross is a loss</source>
        <translation>Turnos desde ahora; un cuadrado es parada, una cruz es pérdida</translation>
    </message>
    <message>
        <source>Green area</source>
        <translation>Zona verde</translation>
    </message>
    <message>
        <source>What your scanners see</source>
        <translation>Lo que ven tus escáneres</translation>
    </message>
    <message>
        <source>× ⚑ ◎ !</source>
        <translation>× ⚑ ◎ !</translation>
    </message>
    <message>
        <source>Ships drawn as one; armies; a mark; danger ahead</source>
        <translation>Varias naves juntas; ejércitos; una marca; peligro a la vista</translation>
    </message>
    <message>
        <source>On turn {turn} the debate was closed. {winner} has the last word on Tau Seti.</source>
        <translation>En el turno {turn} se cerró el debate. {winner} tiene la última palabra en Tau Seti.</translation>
    </message>
    <message>
        <source>On turn {turn} {loser} conceded the point. {winner} has Tau Seti.</source>
        <translation>En el turno {turn}, {loser} dio su brazo a torcer. Tau Seti es de {winner}.</translation>
    </message>
    <message>
        <source>By turn {turn} neither side could fire another shot. The argument goes on.</source>
        <translation>En el turno {turn} ningún bando podía ya disparar. La discusión continúa.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>VP</translation>
    </message>
    <message>
        <source>Ships built</source>
        <translation>Naves construidas</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Presas</translation>
    </message>
    <message>
        <source>Modules hit</source>
        <translation>Módulos dañados</translation>
    </message>
    <message>
        <source>Bases taken</source>
        <translation>Bases tomadas</translation>
    </message>
    <message>
        <source>RU earned</source>
        <translation>RU obtenidos</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Type an address, such as 43 67 24, or a percent and a bearing, such as 50% 090.</source>
        <translation>Escribe unas coordenadas, como 43 67 24, o un porcentaje y un rumbo, como 50% 090.</translation>
    </message>
    <message>
        <source>Type an order</source>
        <translation>Escribir una orden</translation>
    </message>
    <message>
        <source>No working reactor</source>
        <translation>Sin reactor activo</translation>
    </message>
    <message>
        <source>In danger of leaving the battle area</source>
        <translation>En peligro de salir de la zona de batalla</translation>
    </message>
    <message>
        <source>Following a leader</source>
        <translation>Sigue a un líder</translation>
    </message>
    <message>
        <source>Towing, or in tow</source>
        <translation>Remolca o va a remolque</translation>
    </message>
    <message>
        <source>An enemy is in range</source>
        <translation>Hay un enemigo a tiro</translation>
    </message>
    <message>
        <source>Ordered to fire</source>
        <translation>Con orden de fuego</translation>
    </message>
    <message>
        <source>Moving to an address</source>
        <translation>Va hacia unas coordenadas</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>Acelerando</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniéndose</translation>
    </message>
    <message>
        <source>Under repair</source>
        <translation>En reparación</translation>
    </message>
    <message>
        <source>Against the computer, both RU multipliers are {fixed}.</source>
        <translation>Contra la IA, ambos multiplicadores de RU son {fixed}.</translation>
    </message>
    <message>
        <source>No ship can carry a weapon, so nobody can score.</source>
        <translation>Ninguna nave puede llevar armas, así que nadie puede puntuar.</translation>
    </message>
    <message>
        <source>No ship can carry an engine, so nothing can move.</source>
        <translation>Ninguna nave puede llevar motores, así que nada puede moverse.</translation>
    </message>
    <message>
        <source>No ship can scan, so no enemy will ever be seen.</source>
        <translation>Ninguna nave puede escanear, así que nunca se verá a un enemigo.</translation>
    </message>
    <message>
        <source>No ship can carry an army, so no repair base can be taken.</source>
        <translation>Ninguna nave puede llevar ejércitos, así que no se pueden tomar bases de reparación.</translation>
    </message>
    <message>
        <source>{name} has no reactor, so it can do nothing.</source>
        <translation>{name} no tiene reactor, así que no puede hacer nada.</translation>
    </message>
    <message>
        <source>Two classes are called {name}, and a side can have only one.</source>
        <translation>Hay dos clases llamadas {name}, y un bando solo puede tener una.</translation>
    </message>
    <message>
        <source>One ship of each closes from the longest range, until one has no reactor. The row fires first.</source>
        <translation>Una nave de cada clase se acerca desde el alcance máximo, hasta que una queda sin reactor. Dispara primero la de la fila.</translation>
    </message>
    <message>
        <source>Fleets of about equal cost close from the longest range. A draw counts half.</source>
        <translation>Flotas de costo similar se acercan desde el alcance máximo. Un empate cuenta la mitad.</translation>
    </message>
    <message>
        <source>It must be in the sector of a repair base or of your star base.</source>
        <translation>Debe estar en el sector de una base de reparación o de tu base estelar.</translation>
    </message>
    <message>
        <source>You have no such army on this base.</source>
        <translation>No tienes ese ejército en esta base.</translation>
    </message>
    <message>
        <source>It must be at rest to load an army.</source>
        <translation>Debe estar parada para cargar un ejército.</translation>
    </message>
    <message>
        <source>It has no room: each army needs {modules} undamaged modules, armour aside.</source>
        <translation>No tiene sitio: cada ejército necesita {modules} módulos intactos, sin contar el blindaje.</translation>
    </message>
    <message>
        <source>No such army is aboard.</source>
        <translation>Ese ejército no está a bordo.</translation>
    </message>
    <message>
        <source>A ship with no working reactor takes no orders.</source>
        <translation>Una nave sin reactor activo no acepta órdenes.</translation>
    </message>
    <message>
        <source>That costs {price} RU, and you have {ru}.</source>
        <translation>Cuesta {price} RU, y tienes {ru}.</translation>
    </message>
    <message>
        <source>There is no such weapon.</source>
        <translation>Esa arma no existe.</translation>
    </message>
    <message>
        <source>It has no working {code}.</source>
        <translation>No tiene ningún {code} operativo.</translation>
    </message>
    <message>
        <source>Its {code} have no rounds left.</source>
        <translation>A sus {code} no les queda munición.</translation>
    </message>
    <message>
        <source>The target is {distance} away, and {code} reach {range}.</source>
        <translation>El blanco está a {distance}, y los {code} alcanzan {range}.</translation>
    </message>
    <message>
        <source>No ship has an order to fire.</source>
        <translation>Ninguna nave tiene orden de fuego.</translation>
    </message>
    <message>
        <source>A mark is from 1 to {most}.</source>
        <translation>Una marca va de 1 a {most}.</translation>
    </message>
    <message>
        <source>That mark is not in use.</source>
        <translation>Esa marca no está en uso.</translation>
    </message>
    <message>
        <source>You have no such ship.</source>
        <translation>No tienes esa nave.</translation>
    </message>
    <message>
        <source>That is outside the battle area.</source>
        <translation>Eso está fuera de la zona de batalla.</translation>
    </message>
    <message>
        <source>Its engines are idle while it is in tow.</source>
        <translation>Sus motores están parados mientras va a remolque.</translation>
    </message>
    <message>
        <source>It has no working engine.</source>
        <translation>No tiene ningún motor operativo.</translation>
    </message>
    <message>
        <source>It has no navigation order.</source>
        <translation>No tiene orden de navegación.</translation>
    </message>
    <message>
        <source>It is already at rest.</source>
        <translation>Ya está parada.</translation>
    </message>
    <message>
        <source>Thrust is from 0 to {most}% of MAXA.</source>
        <translation>El empuje va del 0 al {most}% de MAXA.</translation>
    </message>
    <message>
        <source>A bearing is from 000 to 359.</source>
        <translation>Un rumbo va de 000 a 359.</translation>
    </message>
    <message>
        <source>A ship can wait from 0 to {most} turns.</source>
        <translation>Una nave puede esperar de 0 a {most} turnos.</translation>
    </message>
    <message>
        <source>No ship can keep that pace.</source>
        <translation>Ninguna nave puede mantener ese ritmo.</translation>
    </message>
    <message>
        <source>A ship cannot follow itself.</source>
        <translation>Una nave no puede seguirse a sí misma.</translation>
    </message>
    <message>
        <source>{ship} is following another ship.</source>
        <translation>{ship} sigue a otra nave.</translation>
    </message>
    <message>
        <source>{ship} is in tow.</source>
        <translation>{ship} va a remolque.</translation>
    </message>
    <message>
        <source>It leads a formation of its own.</source>
        <translation>Lidera su propia formación.</translation>
    </message>
    <message numerus="yes">
        <source>A leader must be within %n locations.</source>
        <translation>
            <numerusform>El líder debe estar a %n posición o menos.</numerusform>
            <numerusform>El líder debe estar a %n posiciones o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both ships must be at rest to join.</source>
        <translation>Ambas naves deben estar paradas para unirse.</translation>
    </message>
    <message>
        <source>The queue holds at most {most}.</source>
        <translation>En la cola caben como máximo {most}.</translation>
    </message>
    <message>
        <source>You have no such class.</source>
        <translation>No tienes esa clase.</translation>
    </message>
    <message>
        <source>There is no rally point.</source>
        <translation>No hay punto de reunión.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>La cola está vacía.</translation>
    </message>
    <message>
        <source>{bill} RU are kept for this turn’s repairs.</source>
        <translation>Se reservan {bill} RU para las reparaciones de este turno.</translation>
    </message>
    <message>
        <source>It must be in the sector of your star base, or of a base that you own.</source>
        <translation>Debe estar en el sector de tu base estelar o de una base que controles.</translation>
    </message>
    <message>
        <source>It must be at rest to be repaired.</source>
        <translation>Debe estar parada para repararse.</translation>
    </message>
    <message>
        <source>A route has from 1 to {most} stops.</source>
        <translation>Una ruta tiene de 1 a {most} paradas.</translation>
    </message>
    <message>
        <source>A patrol needs two different places.</source>
        <translation>Una patrulla necesita dos lugares distintos.</translation>
    </message>
    <message>
        <source>There is no such base.</source>
        <translation>Esa base no existe.</translation>
    </message>
    <message>
        <source>It needs no repairs, and no missiles.</source>
        <translation>No necesita reparaciones ni misiles.</translation>
    </message>
    <message>
        <source>A ship cannot escort itself.</source>
        <translation>Una nave no puede escoltarse a sí misma.</translation>
    </message>
    <message>
        <source>{ship} is an escort itself.</source>
        <translation>{ship} ya hace de escolta.</translation>
    </message>
    <message>
        <source>It has an escort of its own.</source>
        <translation>Tiene su propia escolta.</translation>
    </message>
    <message>
        <source>Its standing order is already paused.</source>
        <translation>Su orden permanente ya está en pausa.</translation>
    </message>
    <message>
        <source>Its standing order is not paused.</source>
        <translation>Su orden permanente no está en pausa.</translation>
    </message>
    <message>
        <source>No such enemy is in sight.</source>
        <translation>Ese enemigo no está a la vista.</translation>
    </message>
    <message>
        <source>{ship} already has a tow.</source>
        <translation>{ship} ya remolca algo.</translation>
    </message>
    <message numerus="yes">
        <source>A tow must be within %n locations.</source>
        <translation>
            <numerusform>Lo remolcado debe estar a %n posición o menos.</numerusform>
            <numerusform>Lo remolcado debe estar a %n posiciones o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their velocities may differ by at most {most}, in x and in y.</source>
        <translation>Sus velocidades pueden diferir como máximo en {most}, en x y en y.</translation>
    </message>
    <message>
        <source>A ship cannot tow itself.</source>
        <translation>Una nave no puede remolcarse a sí misma.</translation>
    </message>
    <message>
        <source>{ship} is already boarding it.</source>
        <translation>{ship} ya la está abordando.</translation>
    </message>
    <message>
        <source>Only the towing ship can release a tow.</source>
        <translation>Solo la nave que remolca puede soltar el remolque.</translation>
    </message>
    <message>
        <source>It is towing nothing.</source>
        <translation>No remolca nada.</translation>
    </message>
    <message>
        <source>There is no such module.</source>
        <translation>Ese módulo no existe.</translation>
    </message>
    <message>
        <source>A class can have from 0 to {most} {code}.</source>
        <translation>Una clase puede tener de 0 a {most} {code}.</translation>
    </message>
    <message>
        <source>A class has from 1 to {most} modules.</source>
        <translation>Una clase tiene de 1 a {most} módulos.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n classes, and can have no more.</source>
        <translation>
            <numerusform>Tienes %n clase y no puedes tener más.</numerusform>
            <numerusform>Tienes %n clases y no puedes tener más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Una clase necesita un nombre.</translation>
    </message>
    <message>
        <source>You already have a class called {name}.</source>
        <translation>Ya tienes una clase llamada {name}.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ships, and can have no more.</source>
        <translation>
            <numerusform>Tienes %n nave y no puedes tener más.</numerusform>
            <numerusform>Tienes %n naves y no puedes tener más.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such type of army.</source>
        <translation>Ese tipo de ejército no existe.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n armies, and can have no more.</source>
        <translation>
            <numerusform>Tienes %n ejército y no puedes tener más.</numerusform>
            <numerusform>Tienes %n ejércitos y no puedes tener más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Puntos de victoria</translation>
    </message>
    <message>
        <source>Enemy modules disabled</source>
        <translation>Módulos enemigos averiados</translation>
    </message>
    <message>
        <source>Nearest bases: {list}</source>
        <translation>Bases más cercanas: {list}</translation>
    </message>
    <message>
        <source>{what}, {distance} away</source>
        <translation>{what}, a {distance}</translation>
    </message>
    <message>
        <source>empty space</source>
        <translation>espacio vacío</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>outer space</comment>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>terms</name>
    <message>
        <source>Land</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Mountains</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Montañas</translation>
    </message>
    <message>
        <source>Swamp</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Jungle</source>
        <extracomment>rex: terrain</extracomment>
        <translation>Selva</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Grano</translation>
    </message>
    <message>
        <source>Mineral</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Mineral</translation>
    </message>
    <message>
        <source>Oil</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Petróleo</translation>
    </message>
    <message>
        <source>Road</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Rail</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Vía férrea</translation>
    </message>
    <message>
        <source>Canal</source>
        <extracomment>rex: on a tile</extracomment>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Three home islands in a sea of smaller ones, where nobody gets far without ships.</source>
        <extracomment>rex: the map Archipelago</extracomment>
        <translation>Tres islas natales en un mar de islotes, donde nadie llega lejos sin barcos.</translation>
    </message>
    <message>
        <source>Our own round world, with its real cities, mountains, jungles and swamps.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Nuestro mundo redondo, con sus ciudades, montañas, selvas y pantanos reales.</translation>
    </message>
    <message>
        <source>Relief: ETOPO 20-minute data, public domain, from NOAA/PMEL/TMAP’s Ferret. Resampled and altered for play; NOAA does not endorse this map.</source>
        <extracomment>rex: the map Earth</extracomment>
        <translation>Relieve: datos ETOPO de 20 minutos, de dominio público, de Ferret (NOAA/PMEL/TMAP). Remuestreados y alterados para el juego; la NOAA no avala este mapa.</translation>
    </message>
    <message>
        <source>The same round world and cities, with no rough ground to slow an advance.</source>
        <extracomment>rex: the map Earth, land and water only</extracomment>
        <translation>El mismo mundo redondo y sus ciudades, sin terreno difícil que frene el avance.</translation>
    </message>
    <message>
        <source>A small world of three realms round an inland sea, for a short game.</source>
        <extracomment>rex: the map Three Crowns</extracomment>
        <translation>Un pequeño mundo de tres reinos en torno a un mar interior, para una partida corta.</translation>
    </message>
    <message>
        <source>Two players, two matching lands, and one neck of ground between them.</source>
        <extracomment>rex: the map Twin Realms</extracomment>
        <translation>Dos jugadores, dos tierras iguales y un istmo entre ellas.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Fierce</source>
        <extracomment>rex: a row of neutral.difficulties</extracomment>
        <translation>Feroz</translation>
    </message>
    <message>
        <source>We had the gates oiled for your arrival. You will not be needing them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Engrasamos las puertas para tu llegada. No las vas a necesitar.</translation>
    </message>
    <message>
        <source>Your soldiers may stay. We have set aside a field for them.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Tus soldados pueden quedarse. Les hemos reservado un camposanto.</translation>
    </message>
    <message>
        <source>Sixty years without an emperor, and the harvest has never been better.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Sesenta años sin emperador, y la cosecha nunca fue mejor.</translation>
    </message>
    <message>
        <source>Send more. Our gunners are paid by the piece.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Manda más. Nuestros artilleros cobran a destajo.</translation>
    </message>
    <message>
        <source>We have read your proclamation. It burned very evenly.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Hemos leído tu proclama. Ardió de maravilla.</translation>
    </message>
    <message>
        <source>Count your barrels tonight. We have.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Cuenta tus barriles esta noche. Nosotros ya lo hicimos.</translation>
    </message>
    <message>
        <source>That was the night watch. The day shift is larger.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Esa era la ronda de noche. El turno de día es más numeroso.</translation>
    </message>
    <message>
        <source>Our council voted on your offer. The cannon had the casting vote.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>El concejo votó tu oferta. El cañón tuvo el voto de calidad.</translation>
    </message>
    <message>
        <source>Do keep the crown. We hear that it catches rainwater.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Quédate la corona. Dicen que sirve para recoger lluvia.</translation>
    </message>
    <message>
        <source>We return your flag under separate cover, in several parts.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Te devolvemos tu bandera por correo aparte, en varias entregas.</translation>
    </message>
    <message>
        <source>A long way from home, and so little in the tank.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Tan lejos de casa, y con tan poco en el tanque.</translation>
    </message>
    <message>
        <source>The red flag is not dyed that colour for nothing.</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>La bandera roja no es de ese color por casualidad.</translation>
    </message>
    <message>
        <source>That wall was due for repair in any case.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Esa muralla ya necesitaba reformas.</translation>
    </message>
    <message>
        <source>Take the city, then. We have hidden all the spoons.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Quédate la ciudad, pues. Hemos escondido todas las cucharas.</translation>
    </message>
    <message>
        <source>You may rule us, but you will never get a straight answer out of us.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Podrás gobernarnos, pero nunca nos sacarás una respuesta clara.</translation>
    </message>
    <message>
        <source>Every town that you take is one more that you have to feed.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Cada pueblo que tomas es uno más que alimentar.</translation>
    </message>
    <message>
        <source>We were told that empires had gone out of fashion.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Nos habían dicho que los imperios pasaron de moda.</translation>
    </message>
    <message>
        <source>The other cities have been informed. They are very cross.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Ya hemos avisado a las demás ciudades. Están muy molestas.</translation>
    </message>
    <message>
        <source>Is this about the convoy? We have no idea where it went.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>¿Es por lo del convoy? No tenemos ni idea de adónde fue.</translation>
    </message>
    <message>
        <source>Our grandmothers outlasted better tyrants than you.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Nuestras abuelas enterraron a tiranos mejores que tú.</translation>
    </message>
    <message>
        <source>Enjoy the refinery. The third valve sticks, and we shall not say which way.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Disfruta de la refinería. La tercera válvula se atasca, y no diremos hacia qué lado.</translation>
    </message>
    <message>
        <source>We propose a truce, for about as long as it takes to build a cruiser.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Proponemos una tregua, más o menos por lo que se tarda en construir un crucero.</translation>
    </message>
    <message>
        <source>You have our attention. You will not have our taxes.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Tienes nuestra atención. No tendrás nuestros impuestos.</translation>
    </message>
    <message>
        <source>History will record that you were rude.</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>La historia recordará tus malos modales.</translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>rex: a row of footings</extracomment>
        <translation>Nave</translation>
    </message>
    <message>
        <source>City</source>
        <extracomment>rex: objects.city.name</extracomment>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Builds units, pays tax and collects the deposits round it. Only its guards defend it.</source>
        <extracomment>rex: objects.city.description</extracomment>
        <translation>Construye unidades, paga impuestos y recoge los yacimientos de alrededor. Solo la defienden sus guardias.</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <extracomment>rex: objects.headquarters.name</extracomment>
        <translation>Cuartel general</translation>
    </message>
    <message>
        <source>Your first city. If it falls, you choose another.</source>
        <extracomment>rex: objects.headquarters.description</extracomment>
        <translation>Tu primera ciudad. Si cae, eliges otra.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>rex: objects.guard.name</extracomment>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Never leaves its city. Guards are all that defends one: it falls with the last.</source>
        <extracomment>rex: objects.guard.description</extracomment>
        <translation>Nunca sale de su ciudad. Los guardias son su única defensa: cae con el último.</translation>
    </message>
    <message>
        <source>Army</source>
        <extracomment>rex: objects.army.name</extracomment>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>Cheap, hard to hit, and at home on any ground. Attack in numbers.</source>
        <extracomment>rex: objects.army.description</extracomment>
        <translation>Barato, difícil de alcanzar y apto para todo terreno. Ataca en masa.</translation>
    </message>
    <message>
        <source>Photon Cannon</source>
        <extracomment>rex: objects.photon_cannon.name</extracomment>
        <translation>Cañón de fotones</translation>
    </message>
    <message>
        <source>Outranges a city&apos;s guards, but goes only where a porter takes it.</source>
        <extracomment>rex: objects.photon_cannon.description</extracomment>
        <translation>Supera en alcance a los guardias, pero solo va adonde lo lleve un carguero.</translation>
    </message>
    <message>
        <source>Laser Tank</source>
        <extracomment>rex: objects.laser_tank.name</extracomment>
        <translation>Tanque láser</translation>
    </message>
    <message>
        <source>Sturdy and hard-hitting. Needs a road to cross mountains or swamp.</source>
        <extracomment>rex: objects.laser_tank.description</extracomment>
        <translation>Robusto y contundente. Necesita carretera para cruzar montañas o pantanos.</translation>
    </message>
    <message>
        <source>Fuel Depot</source>
        <extracomment>rex: objects.fuel_depot.name</extracomment>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>The only source of fuel. Keep one in every city that builds units.</source>
        <extracomment>rex: objects.fuel_depot.description</extracomment>
        <translation>La única fuente de combustible. Ten uno en cada ciudad que construya unidades.</translation>
    </message>
    <message>
        <source>Terra-Porter</source>
        <extracomment>rex: objects.terra_porter.name</extracomment>
        <translation>Terracarguero</translation>
    </message>
    <message>
        <source>A convoy that hauls troops, cannons and depots overland.</source>
        <extracomment>rex: objects.terra_porter.description</extracomment>
        <translation>Un convoy que lleva tropas, cañones y depósitos por tierra.</translation>
    </message>
    <message>
        <source>Hover-Scout</source>
        <extracomment>rex: objects.hover_scout.name</extracomment>
        <translation>Aeroexplorador</translation>
    </message>
    <message>
        <source>Goes anywhere, and alone can find the deposits that cities collect.</source>
        <extracomment>rex: objects.hover_scout.description</extracomment>
        <translation>Va a todas partes y es el único que halla los yacimientos que explotan las ciudades.</translation>
    </message>
    <message>
        <source>Gunship</source>
        <extracomment>rex: objects.gunship.name</extracomment>
        <translation>Artillero aéreo</translation>
    </message>
    <message>
        <source>Heavily armed, quick, and short of range. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.gunship.description</extracomment>
        <translation>Bien armado, rápido y de poca autonomía. Se pierde si agota el combustible sobre el agua.</translation>
    </message>
    <message>
        <source>Aero-Porter</source>
        <extracomment>rex: objects.aero_porter.name</extracomment>
        <translation>Aerocarguero</translation>
    </message>
    <message>
        <source>Flies cargo over anything, and is easy prey. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_porter.description</extracomment>
        <translation>Lleva carga sobre cualquier terreno y es presa fácil. Se pierde si agota el combustible sobre el agua.</translation>
    </message>
    <message>
        <source>Aero-Fighter</source>
        <extracomment>rex: objects.aero_fighter.name</extracomment>
        <translation>Aerocaza</translation>
    </message>
    <message>
        <source>Very fast and hard to hit. Lost if it runs dry over water.</source>
        <extracomment>rex: objects.aero_fighter.description</extracomment>
        <translation>Muy rápido y difícil de alcanzar. Se pierde si agota el combustible sobre el agua.</translation>
    </message>
    <message>
        <source>Gun Boat</source>
        <extracomment>rex: objects.gun_boat.name</extracomment>
        <translation>Cañonera</translation>
    </message>
    <message>
        <source>An army afloat: cheap and hard to hit.</source>
        <extracomment>rex: objects.gun_boat.description</extracomment>
        <translation>Un ejército a flote: barata y difícil de alcanzar.</translation>
    </message>
    <message>
        <source>Hydro-Porter</source>
        <extracomment>rex: objects.hydro_porter.name</extracomment>
        <translation>Hidrocarguero</translation>
    </message>
    <message>
        <source>Ferries a whole invasion, its fuel and its aircraft.</source>
        <extracomment>rex: objects.hydro_porter.description</extracomment>
        <translation>Transporta toda una invasión, con su combustible y sus aeronaves.</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <extracomment>rex: objects.destroyer.name</extracomment>
        <translation>Destructor</translation>
    </message>
    <message>
        <source>The fastest ship. Well armoured, and sees submarines.</source>
        <extracomment>rex: objects.destroyer.description</extracomment>
        <translation>El barco más rápido. Bien blindado, y ve submarinos.</translation>
    </message>
    <message>
        <source>Submarine</source>
        <extracomment>rex: objects.submarine.name</extracomment>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Seen only by cities, destroyers and other submarines.</source>
        <extracomment>rex: objects.submarine.description</extracomment>
        <translation>Solo lo ven las ciudades, los destructores y otros submarinos.</translation>
    </message>
    <message>
        <source>Battle Cruiser</source>
        <extracomment>rex: objects.battle_cruiser.name</extracomment>
        <translation>Crucero de batalla</translation>
    </message>
    <message>
        <source>Shells cities from beyond their reach, but is blind to submarines.</source>
        <extracomment>rex: objects.battle_cruiser.description</extracomment>
        <translation>Cañonea ciudades desde fuera de su alcance, pero no ve submarinos.</translation>
    </message>
    <message>
        <source>Settlement</source>
        <extracomment>rex: objects.settlement.name</extracomment>
        <translation>Colonia</translation>
    </message>
    <message>
        <source>Collects the deposits round it and shelters units. On water it is a bridge.</source>
        <extracomment>rex: objects.settlement.description</extracomment>
        <translation>Explota los yacimientos cercanos y alberga unidades. En el agua sirve de puente.</translation>
    </message>
    <message>
        <source>Settler Unit</source>
        <extracomment>rex: objects.settler_unit.name</extracomment>
        <translation>Colonos</translation>
    </message>
    <message>
        <source>Founds a settlement, to collect deposits that no city reaches.</source>
        <extracomment>rex: objects.settler_unit.description</extracomment>
        <translation>Funda una colonia para explotar yacimientos a los que no llega ninguna ciudad.</translation>
    </message>
    <message>
        <source>Hydro-Settler Unit</source>
        <extracomment>rex: objects.hydro_settler_unit.name</extracomment>
        <translation>Hidrocolonos</translation>
    </message>
    <message>
        <source>Founds a settlement on water: a rig, or a bridge across a strait.</source>
        <extracomment>rex: objects.hydro_settler_unit.description</extracomment>
        <translation>Funda una colonia en el agua: una plataforma, o un puente sobre un estrecho.</translation>
    </message>
    <message>
        <source>Resource Container</source>
        <extracomment>rex: objects.resource_container.name</extracomment>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>Packed in one base, hauled by porter, and unpacked in another.</source>
        <extracomment>rex: objects.resource_container.description</extracomment>
        <translation>Se llena en una base, viaja en carguero y se vacía en otra.</translation>
    </message>
    <message>
        <source>Repair Unit</source>
        <extracomment>rex: objects.repair_unit.name</extracomment>
        <translation>Unidad de reparación</translation>
    </message>
    <message>
        <source>Mends one hit a round, of a unit beside it or the settlement it is in.</source>
        <extracomment>rex: objects.repair_unit.description</extracomment>
        <translation>Repara un punto por ronda a una unidad contigua o a la colonia en que está.</translation>
    </message>
    <message>
        <source>Road Constructor</source>
        <extracomment>rex: objects.road_constructor.name</extracomment>
        <translation>Constructor vial</translation>
    </message>
    <message>
        <source>Lays road, which opens mountains, swamp and jungle to quick travel.</source>
        <extracomment>rex: objects.road_constructor.description</extracomment>
        <translation>Tiende carreteras, que permiten cruzar deprisa montañas, pantanos y selvas.</translation>
    </message>
    <message>
        <source>Rail Constructor</source>
        <extracomment>rex: objects.rail_constructor.name</extracomment>
        <translation>Constructor de vías</translation>
    </message>
    <message>
        <source>Lays rail. Quick on its own line, and one tile a turn off it.</source>
        <extracomment>rex: objects.rail_constructor.description</extracomment>
        <translation>Tiende vías. Rápido sobre ellas; fuera, una casilla por turno.</translation>
    </message>
    <message>
        <source>Rail Transport</source>
        <extracomment>rex: objects.rail_transport.name</extracomment>
        <translation>Tren de carga</translation>
    </message>
    <message>
        <source>A train: hauls units, and resources on a schedule, along anyone&apos;s rail.</source>
        <extracomment>rex: objects.rail_transport.description</extracomment>
        <translation>Un tren: lleva unidades, y recursos según un itinerario, por las vías de cualquiera.</translation>
    </message>
    <message>
        <source>Canal Constructor</source>
        <extracomment>rex: objects.canal_constructor.name</extracomment>
        <translation>Excavador de canales</translation>
    </message>
    <message>
        <source>Digs canal through plain land, for ships to pass.</source>
        <extracomment>rex: objects.canal_constructor.description</extracomment>
        <translation>Abre canales en tierra llana para que pasen los barcos.</translation>
    </message>
    <message>
        <source>Mine Layer</source>
        <extracomment>rex: objects.mine_layer.name</extracomment>
        <translation>Minador</translation>
    </message>
    <message>
        <source>Lays one hidden mine, on land or water. It spares neither side.</source>
        <extracomment>rex: objects.mine_layer.description</extracomment>
        <translation>Pone una mina oculta, en tierra o agua. No perdona a ningún bando.</translation>
    </message>
    <message>
        <source>Detector Placer</source>
        <extracomment>rex: objects.detector_placer.name</extracomment>
        <translation>Sembrador de detectores</translation>
    </message>
    <message>
        <source>Plants hidden detectors, which report enemies that move near them.</source>
        <extracomment>rex: objects.detector_placer.description</extracomment>
        <translation>Coloca detectores ocultos que avisan de los enemigos que se mueven cerca.</translation>
    </message>
    <message>
        <source>Anti-Sat Builder</source>
        <extracomment>rex: objects.anti_sat_builder.name</extracomment>
        <translation>Constructor antisat</translation>
    </message>
    <message>
        <source>Builds an Anti-Sat Defense where it stands, even inside a base.</source>
        <extracomment>rex: objects.anti_sat_builder.description</extracomment>
        <translation>Construye una defensa antisat donde está, incluso dentro de una base.</translation>
    </message>
    <message>
        <source>Anti-Sat Defense</source>
        <extracomment>rex: objects.anti_sat_defense.name</extracomment>
        <translation>Defensa antisat</translation>
    </message>
    <message>
        <source>Watches the sky, and brings down a satellite with each missile.</source>
        <extracomment>rex: objects.anti_sat_defense.description</extracomment>
        <translation>Vigila el cielo y derriba un satélite con cada misil.</translation>
    </message>
    <message>
        <source>City Devastator</source>
        <extracomment>rex: objects.city_devastator.name</extracomment>
        <translation>Devastador</translation>
    </message>
    <message>
        <source>Destroys one of your own cities from inside, to deny it to the enemy.</source>
        <extracomment>rex: objects.city_devastator.description</extracomment>
        <translation>Destruye desde dentro una ciudad tuya para negársela al enemigo.</translation>
    </message>
    <message>
        <source>Stealth Bomber</source>
        <extracomment>rex: objects.stealth_bomber.name</extracomment>
        <translation>Bombardero furtivo</translation>
    </message>
    <message>
        <source>Long-ranged and hard to see. Takes on bombs while beside their base.</source>
        <extracomment>rex: objects.stealth_bomber.description</extracomment>
        <translation>De gran autonomía y difícil de ver. Carga bombas junto a la base que las guarda.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>rex: objects.bomb.name</extracomment>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Dropped by a bomber on units, guards, road, rail or canal. Never captures.</source>
        <extracomment>rex: objects.bomb.description</extracomment>
        <translation>Un bombardero la lanza sobre unidades, guardias, carreteras, vías o canales. Nunca captura.</translation>
    </message>
    <message>
        <source>Spy Satellite</source>
        <extracomment>rex: objects.spy_satellite.name</extracomment>
        <translation>Satélite espía</translation>
    </message>
    <message>
        <source>Maps the world from orbit, and shows who is on it.</source>
        <extracomment>rex: objects.spy_satellite.description</extracomment>
        <translation>Cartografía el mundo desde la órbita y muestra quién hay en él.</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>rex: options</extracomment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Quick victory</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Victoria rápida</translation>
    </message>
    <message>
        <source>Holding most cities for some turns wins</source>
        <extracomment>rex: options.quick_victory</extracomment>
        <translation>Gana quien retenga la mayoría de las ciudades varios turnos</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>A generated world wraps east-west</source>
        <extracomment>rex: options.wrap</extracomment>
        <translation>Un mundo generado se une de este a oeste</translation>
    </message>
    <message>
        <source>Pooled</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Fondo común</translation>
    </message>
    <message>
        <source>All of a seat&apos;s bases share one stock</source>
        <extracomment>rex: options.pooled</extracomment>
        <translation>Todas las bases de un jugador comparten reservas</translation>
    </message>
    <message>
        <source>Regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Each seat starts with one of the map&apos;s regions</source>
        <extracomment>rex: options.regions</extracomment>
        <translation>Cada jugador empieza con una región del mapa</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>How hard the Neutral Player is</source>
        <extracomment>rex: options.difficulty</extracomment>
        <translation>Lo duro que es el Jugador Neutral</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>rex: victory</extracomment>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>City share</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Cuota de ciudades</translation>
    </message>
    <message>
        <source>Percent of all cities for a quick victory</source>
        <extracomment>rex: victory.city_share</extracomment>
        <translation>Porcentaje de las ciudades para la victoria rápida</translation>
    </message>
    <message>
        <source>Turns running</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>Turnos seguidos</translation>
    </message>
    <message>
        <source>Turns for which that share must be held</source>
        <extracomment>rex: victory.turns_running</extracomment>
        <translation>Turnos que hay que mantener esa cuota</translation>
    </message>
    <message>
        <source>Turns without city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>Turnos sin ciudad</translation>
    </message>
    <message>
        <source>Turns that a seat lasts with no city</source>
        <extracomment>rex: victory.turns_without_city</extracomment>
        <translation>Turnos que un jugador aguanta sin ciudades</translation>
    </message>
    <message>
        <source>Research</source>
        <extracomment>rex: research</extracomment>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Research wait</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Espera de investigación</translation>
    </message>
    <message>
        <source>Turns before levels 2 to 5</source>
        <extracomment>rex: research.wait</extracomment>
        <translation>Turnos antes de los niveles 2 a 5</translation>
    </message>
    <message>
        <source>Price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Research price</source>
        <extracomment>rex: research.price</extracomment>
        <translation>Precio de investigación</translation>
    </message>
    <message>
        <source>MC to attempt levels 2 to 5</source>
        <extracomment>rex: research.price</extracomment>
        <translation>MC por intentar los niveles 2 a 5</translation>
    </message>
    <message>
        <source>Success</source>
        <extracomment>rex: research.success</extracomment>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>The chance that an attempt succeeds</source>
        <extracomment>rex: research.success</extracomment>
        <translation>Probabilidad de éxito de un intento</translation>
    </message>
    <message>
        <source>Neutral success</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>Éxito neutral</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player&apos;s does</source>
        <extracomment>rex: research.neutral_success</extracomment>
        <translation>Probabilidad de éxito del Jugador Neutral</translation>
    </message>
    <message>
        <source>Cities</source>
        <extracomment>rex: cities</extracomment>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Guard increment</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Aumento de guardias</translation>
    </message>
    <message>
        <source>More guards for each level above the first</source>
        <extracomment>rex: cities.guard_increment</extracomment>
        <translation>Guardias adicionales por cada nivel sobre el primero</translation>
    </message>
    <message>
        <source>Tax</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>MC a turn for each tech level</source>
        <extracomment>rex: cities.tax</extracomment>
        <translation>MC por turno y nivel tecnológico</translation>
    </message>
    <message>
        <source>Collection range</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Radio de recolección</translation>
    </message>
    <message>
        <source>Tiles within which a base collects deposits</source>
        <extracomment>rex: cities.collection_range</extracomment>
        <translation>Casillas a las que una base explota yacimientos</translation>
    </message>
    <message>
        <source>Collection fee</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>Tasa de recolección</translation>
    </message>
    <message>
        <source>MC for each unit collected</source>
        <extracomment>rex: cities.collection_fee</extracomment>
        <translation>MC por unidad recolectada</translation>
    </message>
    <message>
        <source>Deposit yield</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Rendimiento del yacimiento</translation>
    </message>
    <message>
        <source>Units that a deposit gives a turn</source>
        <extracomment>rex: cities.deposit_yield</extracomment>
        <translation>Unidades que da un yacimiento por turno</translation>
    </message>
    <message>
        <source>Pool limit</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Límite del fondo</translation>
    </message>
    <message>
        <source>The most of each resource in a pooled stock</source>
        <extracomment>rex: cities.pool_limit</extracomment>
        <translation>Máximo de cada recurso en un fondo común</translation>
    </message>
    <message>
        <source>City limit</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Límite de ciudad</translation>
    </message>
    <message>
        <source>The most of each resource in a city&apos;s own stock</source>
        <extracomment>rex: cities.city_limit</extracomment>
        <translation>Máximo de cada recurso en las reservas de una ciudad</translation>
    </message>
    <message>
        <source>Settlement limit</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Límite de colonia</translation>
    </message>
    <message>
        <source>The most of each resource in a settlement</source>
        <extracomment>rex: cities.settlement_limit</extracomment>
        <translation>Máximo de cada recurso en una colonia</translation>
    </message>
    <message>
        <source>Repair</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Hits that a sheltered unit regains a turn</source>
        <extracomment>rex: cities.repair</extracomment>
        <translation>Puntos que recupera por turno una unidad albergada</translation>
    </message>
    <message>
        <source>Self survey turns</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Turnos de autoprospección</translation>
    </message>
    <message>
        <source>Turns held before it surveys its own range</source>
        <extracomment>rex: cities.self_survey_turns</extracomment>
        <translation>Turnos en posesión antes de prospectar su propio radio</translation>
    </message>
    <message>
        <source>Plunder</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Botín</translation>
    </message>
    <message>
        <source>Units of each resource in a city of the Neutral Player</source>
        <extracomment>rex: cities.plunder</extracomment>
        <translation>Unidades de cada recurso en una ciudad del Jugador Neutral</translation>
    </message>
    <message>
        <source>Fuel</source>
        <extracomment>rex: fuel</extracomment>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Spare fuel, beyond the way back, below which an order stops</source>
        <extracomment>rex: fuel.margin</extracomment>
        <translation>Combustible de reserva, además del de vuelta, bajo el cual se detiene una orden</translation>
    </message>
    <message>
        <source>Standby alarm</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Alarma en espera</translation>
    </message>
    <message>
        <source>Fuel at which an aircraft on standby wakes</source>
        <extracomment>rex: fuel.standby_alarm</extracomment>
        <translation>Combustible con el que despierta una aeronave en espera</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>rex: features</extracomment>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Deposit spotting</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>Hallazgo de yacimientos</translation>
    </message>
    <message>
        <source>The chance to survey a tile in range, each step</source>
        <extracomment>rex: features.deposit_spotting</extracomment>
        <translation>Probabilidad de prospectar, a cada paso, una casilla al alcance</translation>
    </message>
    <message>
        <source>Rail road hit</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>Impacto en vía o carretera</translation>
    </message>
    <message>
        <source>The chance of being hit, for rail and road</source>
        <extracomment>rex: features.rail_road_hit</extracomment>
        <translation>Probabilidad de recibir un impacto, para vías y carreteras</translation>
    </message>
    <message>
        <source>Canal hit</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>Impacto en canal</translation>
    </message>
    <message>
        <source>The chance of being hit, for a canal</source>
        <extracomment>rex: features.canal_hit</extracomment>
        <translation>Probabilidad de recibir un impacto, para un canal</translation>
    </message>
    <message>
        <source>Detector range</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Alcance del detector</translation>
    </message>
    <message>
        <source>Tiles within which a detector notices movement</source>
        <extracomment>rex: features.detector_range</extracomment>
        <translation>Casillas a las que un detector nota movimiento</translation>
    </message>
    <message>
        <source>Detector scanning</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Detección del detector</translation>
    </message>
    <message>
        <source>Times the mover&apos;s being scanned: the chance of a report</source>
        <extracomment>rex: features.detector_scanning</extracomment>
        <translation>Por la visibilidad de quien se mueve: probabilidad de aviso</translation>
    </message>
    <message>
        <source>Detector being scanned</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Visibilidad del detector</translation>
    </message>
    <message>
        <source>Times the mover&apos;s scanning: the chance to lose it</source>
        <extracomment>rex: features.detector_being_scanned</extracomment>
        <translation>Por la detección de quien se mueve: probabilidad de perderlo</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>rex: market</extracomment>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Units in a pack</source>
        <extracomment>rex: market.pack</extracomment>
        <translation>Unidades por lote</translation>
    </message>
    <message>
        <source>Most packs</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Máximo de lotes</translation>
    </message>
    <message>
        <source>The most packs of each resource on the market</source>
        <extracomment>rex: market.most_packs</extracomment>
        <translation>Máximo de lotes de cada recurso en el mercado</translation>
    </message>
    <message>
        <source>Opening packs</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Lotes iniciales</translation>
    </message>
    <message>
        <source>Packs of each resource on the market at the start</source>
        <extracomment>rex: market.opening_packs</extracomment>
        <translation>Lotes de cada recurso en el mercado al empezar</translation>
    </message>
    <message>
        <source>Demand step</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Paso de demanda</translation>
    </message>
    <message>
        <source>Packs fewer for each MC more</source>
        <extracomment>rex: market.demand_step</extracomment>
        <translation>Lotes de menos por cada MC de más</translation>
    </message>
    <message>
        <source>Commission</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Percent that a buyer pays on top</source>
        <extracomment>rex: market.commission</extracomment>
        <translation>Porcentaje adicional que paga el comprador</translation>
    </message>
    <message>
        <source>Neutral wait</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Espera neutral</translation>
    </message>
    <message>
        <source>The most turns between the Neutral Player&apos;s trades</source>
        <extracomment>rex: market.neutral_wait</extracomment>
        <translation>Máximo de turnos entre operaciones del Jugador Neutral</translation>
    </message>
    <message>
        <source>Neutral packs</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Lotes neutrales</translation>
    </message>
    <message>
        <source>The most packs in a trade by the Neutral Player</source>
        <extracomment>rex: market.neutral_packs</extracomment>
        <translation>Máximo de lotes en una operación del Jugador Neutral</translation>
    </message>
    <message>
        <source>Reaction chance</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>Probabilidad de reacción</translation>
    </message>
    <message>
        <source>The chance that the Neutral Player answers a trade</source>
        <extracomment>rex: market.reaction_chance</extracomment>
        <translation>Probabilidad de que el Jugador Neutral responda a una operación</translation>
    </message>
    <message>
        <source>Reaction packs</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Lotes de reacción</translation>
    </message>
    <message>
        <source>The most packs with which it answers</source>
        <extracomment>rex: market.reaction_packs</extracomment>
        <translation>Máximo de lotes con que responde</translation>
    </message>
    <message>
        <source>Practice minimum</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Mínimo en práctica</translation>
    </message>
    <message>
        <source>Packs by which it counters a lone seat at once</source>
        <extracomment>rex: market.practice_minimum</extracomment>
        <translation>Lotes con que replica de inmediato a un jugador solo</translation>
    </message>
    <message>
        <source>Practice chance</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>Probabilidad en práctica</translation>
    </message>
    <message>
        <source>The chance that it counters by each pack more</source>
        <extracomment>rex: market.practice_chance</extracomment>
        <translation>Probabilidad de que replique con cada lote adicional</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <extracomment>rex: ceiling</extracomment>
        <translation>Tope</translation>
    </message>
    <message>
        <source>Objects</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>The ceiling on one side&apos;s objects, cities included</source>
        <extracomment>rex: ceiling.objects</extracomment>
        <translation>Tope de objetos de un bando, ciudades incluidas</translation>
    </message>
    <message>
        <source>Per city</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>Por ciudad</translation>
    </message>
    <message>
        <source>Or this many for each city on the map, if that is more</source>
        <extracomment>rex: ceiling.per_city</extracomment>
        <translation>O tantos por cada ciudad del mapa, si son más</translation>
    </message>
    <message>
        <source>Nothing is built that would come this near the ceiling</source>
        <extracomment>rex: ceiling.margin</extracomment>
        <translation>No se construye nada que quede así de cerca del tope</translation>
    </message>
    <message>
        <source>Neutral</source>
        <extracomment>rex: neutral</extracomment>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Dificultades</translation>
    </message>
    <message>
        <source>Neutral difficulties</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Dificultades neutrales</translation>
    </message>
    <message>
        <source>What each difficulty makes of the Neutral Player</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Cómo es el Jugador Neutral en cada dificultad</translation>
    </message>
    <message>
        <source>Build time factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Factor de construcción</translation>
    </message>
    <message>
        <source>Force factor</source>
        <extracomment>rex: neutral.difficulties</extracomment>
        <translation>Factor de fuerza</translation>
    </message>
    <message>
        <source>How much longer it takes to build a unit</source>
        <extracomment>rex: neutral.difficulties.*.build_time_factor</extracomment>
        <translation>Cuánto más tarda en construir una unidad</translation>
    </message>
    <message>
        <source>Field units a city keeps, times 1 + its top level</source>
        <extracomment>rex: neutral.difficulties.*.force_factor</extracomment>
        <translation>Unidades de campo por ciudad, por 1 + su nivel máximo</translation>
    </message>
    <message>
        <source>Home range</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Radio de la ciudad</translation>
    </message>
    <message>
        <source>It engages enemies this near a unit&apos;s city</source>
        <extracomment>rex: neutral.home_range</extracomment>
        <translation>Ataca a los enemigos a esta distancia de la ciudad de una unidad</translation>
    </message>
    <message>
        <source>Own range</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Radio propio</translation>
    </message>
    <message>
        <source>It engages enemies this near the unit itself</source>
        <extracomment>rex: neutral.own_range</extracomment>
        <translation>Ataca a los enemigos a esta distancia de la propia unidad</translation>
    </message>
    <message>
        <source>Raids after turn</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Incursiones tras el turno</translation>
    </message>
    <message>
        <source>The turn after which it may raid</source>
        <extracomment>rex: neutral.raids_after_turn</extracomment>
        <translation>Turno tras el cual puede hacer incursiones</translation>
    </message>
    <message>
        <source>Raid chance</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>Probabilidad de incursión</translation>
    </message>
    <message>
        <source>The chance a turn that a full force sets out</source>
        <extracomment>rex: neutral.raid_chance</extracomment>
        <translation>Probabilidad por turno de que parta una fuerza completa</translation>
    </message>
    <message>
        <source>Patrol chance</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>Probabilidad de patrulla</translation>
    </message>
    <message>
        <source>The chance a turn that an idle scout sets out</source>
        <extracomment>rex: neutral.patrol_chance</extracomment>
        <translation>Probabilidad por turno de que parta un explorador ocioso</translation>
    </message>
    <message>
        <source>Mines per city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Minas por ciudad</translation>
    </message>
    <message>
        <source>Mines that it keeps round each city</source>
        <extracomment>rex: neutral.mines_per_city</extracomment>
        <translation>Minas que mantiene en torno a cada ciudad</translation>
    </message>
    <message>
        <source>Mines nearest</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Minas: distancia mínima</translation>
    </message>
    <message>
        <source>It lays mines from this far from a city</source>
        <extracomment>rex: neutral.mines_nearest</extracomment>
        <translation>Pone minas a partir de esta distancia de una ciudad</translation>
    </message>
    <message>
        <source>Mines farthest</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Minas: distancia máxima</translation>
    </message>
    <message>
        <source>It lays mines up to this far from a city</source>
        <extracomment>rex: neutral.mines_farthest</extracomment>
        <translation>Pone minas hasta esta distancia de una ciudad</translation>
    </message>
    <message>
        <source>Water mining chance</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>Probabilidad de minar agua</translation>
    </message>
    <message>
        <source>The chance that a layer mines each tile of water it enters</source>
        <extracomment>rex: neutral.water_mining_chance</extracomment>
        <translation>Probabilidad de que un minador mine cada casilla de agua en que entra</translation>
    </message>
    <message>
        <source>Water mining distance</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Distancia para minar agua</translation>
    </message>
    <message>
        <source>It mines water only this far from home</source>
        <extracomment>rex: neutral.water_mining_distance</extracomment>
        <translation>Solo mina el agua a esta distancia de casa</translation>
    </message>
    <message>
        <source>Devastation chance</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>Probabilidad de devastación</translation>
    </message>
    <message>
        <source>The chance a round that it razes a falling city</source>
        <extracomment>rex: neutral.devastation_chance</extracomment>
        <translation>Probabilidad por ronda de que arrase una ciudad a punto de caer</translation>
    </message>
    <message>
        <source>Message chance</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>Probabilidad de mensaje</translation>
    </message>
    <message>
        <source>The chance that it has a word to say after a fight</source>
        <extracomment>rex: neutral.message_chance</extracomment>
        <translation>Probabilidad de que tenga algo que decir tras un combate</translation>
    </message>
    <message>
        <source>Taunts in attack</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Burlas al atacar</translation>
    </message>
    <message>
        <source>Taunts for a seat that it attacked</source>
        <extracomment>rex: neutral.winning_lines</extracomment>
        <translation>Burlas para un jugador al que atacó</translation>
    </message>
    <message>
        <source>Taunts in defence</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Burlas al defender</translation>
    </message>
    <message>
        <source>Taunts for a seat that attacked it</source>
        <extracomment>rex: neutral.losing_lines</extracomment>
        <translation>Burlas para un jugador que lo atacó</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>rex: start</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Start stock</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Reservas iniciales</translation>
    </message>
    <message>
        <source>What each seat starts with</source>
        <extracomment>rex: start.stock</extracomment>
        <translation>Con qué empieza cada jugador</translation>
    </message>
    <message>
        <source>Units of grain</source>
        <extracomment>rex: start.stock.grain</extracomment>
        <translation>Unidades de grano</translation>
    </message>
    <message>
        <source>Units of mineral</source>
        <extracomment>rex: start.stock.mineral</extracomment>
        <translation>Unidades de mineral</translation>
    </message>
    <message>
        <source>Units of oil</source>
        <extracomment>rex: start.stock.oil</extracomment>
        <translation>Unidades de petróleo</translation>
    </message>
    <message>
        <source>Credits</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>MegaCredits (MC)</source>
        <extracomment>rex: start.stock.credits</extracomment>
        <translation>Megacréditos (MC)</translation>
    </message>
    <message>
        <source>Starting units</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Unidades iniciales</translation>
    </message>
    <message>
        <source>The units in each headquarters at the start</source>
        <extracomment>rex: start.units</extracomment>
        <translation>Unidades de cada cuartel general al empezar</translation>
    </message>
    <message>
        <source>Guards</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Guardias</translation>
    </message>
    <message>
        <source>Guards in every city at the start</source>
        <extracomment>rex: start.guards</extracomment>
        <translation>Guardias de cada ciudad al empezar</translation>
    </message>
    <message>
        <source>Deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Yacimientos</translation>
    </message>
    <message>
        <source>Start deposits</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Yacimientos iniciales</translation>
    </message>
    <message>
        <source>Known deposits round each headquarters</source>
        <extracomment>rex: start.deposits</extracomment>
        <translation>Yacimientos conocidos en torno a cada cuartel general</translation>
    </message>
    <message>
        <source>Neighbour nearest</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Vecina más cercana</translation>
    </message>
    <message>
        <source>No neutral city is nearer a headquarters</source>
        <extracomment>rex: start.neighbour_nearest</extracomment>
        <translation>Ninguna ciudad neutral está más cerca de un cuartel general</translation>
    </message>
    <message>
        <source>Neighbour farthest</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Vecina más lejana</translation>
    </message>
    <message>
        <source>A young neutral city is no farther, overland</source>
        <extracomment>rex: start.neighbour_farthest</extracomment>
        <translation>Hay una ciudad neutral joven a esta distancia o menos, por tierra</translation>
    </message>
    <message>
        <source>World</source>
        <extracomment>rex: world</extracomment>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Spread</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>The chance to refuse a site near another city</source>
        <extracomment>rex: world.spread</extracomment>
        <translation>Probabilidad de rechazar un sitio cercano a otra ciudad</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Tiles within which a site is near another city</source>
        <extracomment>rex: world.distance</extracomment>
        <translation>Casillas a las que un sitio está cerca de otra ciudad</translation>
    </message>
    <message>
        <source>Deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Probabilidad de yacimientos</translation>
    </message>
    <message>
        <source>World deposit chances</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Probabilidad de yacimientos del mundo</translation>
    </message>
    <message>
        <source>The chances of 1 to 5 deposits by a city; they total 100</source>
        <extracomment>rex: world.deposit_chances</extracomment>
        <translation>Probabilidades de 1 a 5 yacimientos junto a una ciudad; suman 100</translation>
    </message>
    <message>
        <source>Max age</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>Edad máxima</translation>
    </message>
    <message>
        <source>A neutral city&apos;s greatest age, in tens of turns</source>
        <extracomment>rex: world.max_age</extracomment>
        <translation>Edad máxima de una ciudad neutral, en decenas de turnos</translation>
    </message>
    <message>
        <source>Cities and deposits</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Ciudades y yacimientos</translation>
    </message>
    <message>
        <source>What maps hold, scaled to their area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Lo que contienen los mapas, en proporción a su área</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Área</translation>
    </message>
    <message>
        <source>Each deposit</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Cada yacimiento</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Ciudades interiores</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Ciudades costeras</translation>
    </message>
    <message>
        <source>Island cities</source>
        <extracomment>rex: world.quotas</extracomment>
        <translation>Ciudades insulares</translation>
    </message>
    <message>
        <source>Tiles on the map</source>
        <extracomment>rex: world.quotas.*.area</extracomment>
        <translation>Casillas del mapa</translation>
    </message>
    <message>
        <source>Deposits of each resource</source>
        <extracomment>rex: world.quotas.*.each_deposit</extracomment>
        <translation>Yacimientos de cada recurso</translation>
    </message>
    <message>
        <source>Neutral cities with no water beside them</source>
        <extracomment>rex: world.quotas.*.inland_cities</extracomment>
        <translation>Ciudades neutrales sin agua al lado</translation>
    </message>
    <message>
        <source>Neutral cities with some water beside them</source>
        <extracomment>rex: world.quotas.*.coastal_cities</extracomment>
        <translation>Ciudades neutrales con algo de agua al lado</translation>
    </message>
    <message>
        <source>Neutral cities with water all round</source>
        <extracomment>rex: world.quotas.*.island_cities</extracomment>
        <translation>Ciudades neutrales rodeadas de agua</translation>
    </message>
    <message>
        <source>City names</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Nombres de ciudades</translation>
    </message>
    <message>
        <source>Taken in order, and cut to 19 characters</source>
        <extracomment>rex: world.city_names</extracomment>
        <translation>Se toman en orden y se cortan a 19 caracteres</translation>
    </message>
    <message>
        <source>Exactly this many, whatever the area</source>
        <extracomment>rex: world.each_deposit</extracomment>
        <translation>Exactamente esta cantidad, sea cual sea el área</translation>
    </message>
    <message>
        <source>Surface modifiers</source>
        <extracomment>rex: footings</extracomment>
        <translation>Modificadores de superficie</translation>
    </message>
    <message>
        <source>What each surface adds to home figures</source>
        <extracomment>rex: footings</extracomment>
        <translation>Lo que cada superficie suma a los valores base</translation>
    </message>
    <message>
        <source>Movement cost</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Costo de movimiento</translation>
    </message>
    <message>
        <source>Being hit</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Hitting</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Scan range</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Alcance visual</translation>
    </message>
    <message>
        <source>Being scanned</source>
        <extracomment>rex: footings.*</extracomment>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Movement points to leave the surface</source>
        <extracomment>rex: footings.*.*.leave</extracomment>
        <translation>Puntos de movimiento para salir de la superficie</translation>
    </message>
    <message>
        <source>Added to the chance of being hit</source>
        <extracomment>rex: footings.*.*.being_hit</extracomment>
        <translation>Se suma a la probabilidad de recibir un impacto</translation>
    </message>
    <message>
        <source>Added to the chance of hitting</source>
        <extracomment>rex: footings.*.*.hitting</extracomment>
        <translation>Se suma a la probabilidad de acertar</translation>
    </message>
    <message>
        <source>Added to the scan range</source>
        <extracomment>rex: footings.*.*.scan_range</extracomment>
        <translation>Se suma al alcance visual</translation>
    </message>
    <message>
        <source>Added to the chance of being seen</source>
        <extracomment>rex: footings.*.*.being_scanned</extracomment>
        <translation>Se suma a la probabilidad de ser visto</translation>
    </message>
    <message>
        <source>The types of object</source>
        <extracomment>rex: objects</extracomment>
        <translation>Los tipos de objeto</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>rex: objects</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>rex: objects</extracomment>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>rex: objects</extracomment>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>rex: objects</extracomment>
        <translation>Función</translation>
    </message>
    <message>
        <source>Tech</source>
        <extracomment>rex: objects</extracomment>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>rex: objects</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Shots</source>
        <extracomment>rex: objects</extracomment>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Build turns</source>
        <extracomment>rex: objects</extracomment>
        <translation>Turnos de obra</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>rex: objects</extracomment>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>rex: objects</extracomment>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Carries</source>
        <extracomment>rex: objects</extracomment>
        <translation>Transporta</translation>
    </message>
    <message>
        <source>Charges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Cost grain</source>
        <extracomment>rex: objects</extracomment>
        <translation>Costo en grano</translation>
    </message>
    <message>
        <source>Cost mineral</source>
        <extracomment>rex: objects</extracomment>
        <translation>Costo en mineral</translation>
    </message>
    <message>
        <source>Cost oil</source>
        <extracomment>rex: objects</extracomment>
        <translation>Costo en petróleo</translation>
    </message>
    <message>
        <source>Cost credits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Costo en créditos</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <extracomment>rex: objects</extracomment>
        <translation>Superficies</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Attack range</source>
        <extracomment>rex: objects</extracomment>
        <translation>Alcance de ataque</translation>
    </message>
    <message>
        <source>Scanning</source>
        <extracomment>rex: objects</extracomment>
        <translation>Detección</translation>
    </message>
    <message>
        <source>By surface</source>
        <extracomment>rex: objects</extracomment>
        <translation>Por superficie</translation>
    </message>
    <message>
        <source>Surveys</source>
        <extracomment>rex: objects</extracomment>
        <translation>Prospecta</translation>
    </message>
    <message>
        <source>Supplies fuel</source>
        <extracomment>rex: objects</extracomment>
        <translation>Da combustible</translation>
    </message>
    <message>
        <source>Submerges</source>
        <extracomment>rex: objects</extracomment>
        <translation>Se sumerge</translation>
    </message>
    <message>
        <source>Sees submerged</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ve sumergidos</translation>
    </message>
    <message>
        <source>Crashes when dry</source>
        <extracomment>rex: objects</extracomment>
        <translation>Cae sin combustible</translation>
    </message>
    <message>
        <source>Road bonus</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ventaja en carretera</translation>
    </message>
    <message>
        <source>Is fixed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Es fijo</translation>
    </message>
    <message>
        <source>Shelters</source>
        <extracomment>rex: objects</extracomment>
        <translation>Alberga</translation>
    </message>
    <message>
        <source>Founds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Funda</translation>
    </message>
    <message>
        <source>Lays</source>
        <extracomment>rex: objects</extracomment>
        <translation>Coloca</translation>
    </message>
    <message>
        <source>Repairs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Repara</translation>
    </message>
    <message>
        <source>Packs</source>
        <extracomment>rex: objects</extracomment>
        <translation>Almacena</translation>
    </message>
    <message>
        <source>Runs on rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Va por vías</translation>
    </message>
    <message>
        <source>Crawls off rail</source>
        <extracomment>rex: objects</extracomment>
        <translation>Lento fuera de vías</translation>
    </message>
    <message>
        <source>Explodes</source>
        <extracomment>rex: objects</extracomment>
        <translation>Explota</translation>
    </message>
    <message>
        <source>Orbits</source>
        <extracomment>rex: objects</extracomment>
        <translation>Orbita</translation>
    </message>
    <message>
        <source>Sees satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Ve satélites</translation>
    </message>
    <message>
        <source>Downs satellites</source>
        <extracomment>rex: objects</extracomment>
        <translation>Derriba satélites</translation>
    </message>
    <message>
        <source>Devastates</source>
        <extracomment>rex: objects</extracomment>
        <translation>Devasta</translation>
    </message>
    <message>
        <source>Uses canals</source>
        <extracomment>rex: objects</extracomment>
        <translation>Usa canales</translation>
    </message>
    <message>
        <source>Hit by mines</source>
        <extracomment>rex: objects</extracomment>
        <translation>Activa minas</translation>
    </message>
    <message>
        <source>Can be bombed</source>
        <extracomment>rex: objects</extracomment>
        <translation>Bombardeable</translation>
    </message>
    <message>
        <source>Neutral builds</source>
        <extracomment>rex: objects</extracomment>
        <translation>Lo construye el Neutral</translation>
    </message>
    <message>
        <source>What players call it</source>
        <extracomment>rex: objects.*.name</extracomment>
        <translation>Cómo lo llaman los jugadores</translation>
    </message>
    <message>
        <source>Its silhouette</source>
        <extracomment>rex: objects.*.picture</extracomment>
        <translation>Su silueta</translation>
    </message>
    <message>
        <source>What a city&apos;s catalogue says of it</source>
        <extracomment>rex: objects.*.description</extracomment>
        <translation>Lo que dice de él el catálogo de una ciudad</translation>
    </message>
    <message>
        <source>One type each is the city, headquarters and guard</source>
        <extracomment>rex: objects.*.role</extracomment>
        <translation>Hay un tipo para la ciudad, otro para el cuartel general y otro para el guardia</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>rex: a choice of objects.*.role</extracomment>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The line that builds it; without one, none does</source>
        <extracomment>rex: objects.*.tech</extracomment>
        <translation>La rama que lo construye; si no hay, no se construye</translation>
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
        <translation>Hidro</translation>
    </message>
    <message>
        <source>The tech level that a city needs</source>
        <extracomment>rex: objects.*.level</extracomment>
        <translation>Nivel tecnológico que necesita una ciudad</translation>
    </message>
    <message>
        <source>Damage that it takes; for a city, its base guard limit</source>
        <extracomment>rex: objects.*.hits</extracomment>
        <translation>Daño que soporta; en una ciudad, su límite base de guardias</translation>
    </message>
    <message>
        <source>Shots in one attack</source>
        <extracomment>rex: objects.*.shots</extracomment>
        <translation>Disparos por ataque</translation>
    </message>
    <message>
        <source>Steps on a full tank; for a depot, what it holds</source>
        <extracomment>rex: objects.*.fuel</extracomment>
        <translation>Pasos con el tanque lleno; en un depósito, lo que contiene</translation>
    </message>
    <message>
        <source>Turns that a city takes to build it</source>
        <extracomment>rex: objects.*.build_turns</extracomment>
        <translation>Turnos que tarda una ciudad en construirlo</translation>
    </message>
    <message>
        <source>What it weighs as cargo</source>
        <extracomment>rex: objects.*.weight</extracomment>
        <translation>Lo que pesa como carga</translation>
    </message>
    <message>
        <source>The weight that it can carry</source>
        <extracomment>rex: objects.*.capacity</extracomment>
        <translation>El peso que puede llevar</translation>
    </message>
    <message>
        <source>The types that it takes as cargo</source>
        <extracomment>rex: objects.*.carries</extracomment>
        <translation>Los tipos que admite como carga</translation>
    </message>
    <message>
        <source>Its segments, mines, repairs, missiles or orbit changes</source>
        <extracomment>rex: objects.*.charges</extracomment>
        <translation>Sus tramos, minas, reparaciones, misiles o cambios de órbita</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Costo</translation>
    </message>
    <message>
        <source>What a city pays to build it</source>
        <extracomment>rex: objects.*.cost</extracomment>
        <translation>Lo que paga una ciudad por construirlo</translation>
    </message>
    <message>
        <source>Where it may go</source>
        <extracomment>rex: objects.*.surfaces</extracomment>
        <translation>Por dónde puede ir</translation>
    </message>
    <message>
        <source>Movement points a round</source>
        <extracomment>rex: objects.*.speed</extracomment>
        <translation>Puntos de movimiento por ronda</translation>
    </message>
    <message>
        <source>Percent; times the attacker&apos;s hitting</source>
        <extracomment>rex: objects.*.being_hit</extracomment>
        <translation>Porcentaje; se multiplica por la puntería del atacante</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being hit</source>
        <extracomment>rex: objects.*.hitting</extracomment>
        <translation>Porcentaje; se multiplica por la exposición del blanco</translation>
    </message>
    <message>
        <source>Tiles that it fires</source>
        <extracomment>rex: objects.*.attack_range</extracomment>
        <translation>Casillas a las que dispara</translation>
    </message>
    <message>
        <source>Tiles that it sees</source>
        <extracomment>rex: objects.*.scan_range</extracomment>
        <translation>Casillas a las que ve</translation>
    </message>
    <message>
        <source>Percent; times the target&apos;s being scanned</source>
        <extracomment>rex: objects.*.scanning</extracomment>
        <translation>Porcentaje; se multiplica por la visibilidad del blanco</translation>
    </message>
    <message>
        <source>Percent; times the watcher&apos;s scanning</source>
        <extracomment>rex: objects.*.being_scanned</extracomment>
        <translation>Porcentaje; se multiplica por la detección del observador</translation>
    </message>
    <message>
        <source>The modifiers that surfaces give it</source>
        <extracomment>rex: objects.*.footing</extracomment>
        <translation>Los modificadores que le dan las superficies</translation>
    </message>
    <message>
        <source>Exceptions, by surface</source>
        <extracomment>rex: objects.*.on</extracomment>
        <translation>Excepciones, por superficie</translation>
    </message>
    <message>
        <source>The chance of being hit there</source>
        <extracomment>rex: objects.*.on.*.being_hit</extracomment>
        <translation>Probabilidad de recibir un impacto allí</translation>
    </message>
    <message>
        <source>The chance of hitting from there</source>
        <extracomment>rex: objects.*.on.*.hitting</extracomment>
        <translation>Probabilidad de acertar desde allí</translation>
    </message>
    <message>
        <source>Tiles that it fires from there</source>
        <extracomment>rex: objects.*.on.*.attack_range</extracomment>
        <translation>Casillas a las que dispara desde allí</translation>
    </message>
    <message>
        <source>Tiles that it sees from there</source>
        <extracomment>rex: objects.*.on.*.scan_range</extracomment>
        <translation>Casillas a las que ve desde allí</translation>
    </message>
    <message>
        <source>The chance of seeing from there</source>
        <extracomment>rex: objects.*.on.*.scanning</extracomment>
        <translation>Probabilidad de ver desde allí</translation>
    </message>
    <message>
        <source>The chance of being seen there</source>
        <extracomment>rex: objects.*.on.*.being_scanned</extracomment>
        <translation>Probabilidad de ser visto allí</translation>
    </message>
    <message>
        <source>Finds deposits as it moves</source>
        <extracomment>rex: objects.*.surveys</extracomment>
        <translation>Halla yacimientos al moverse</translation>
    </message>
    <message>
        <source>Others fill up from it</source>
        <extracomment>rex: objects.*.supplies_fuel</extracomment>
        <translation>Otros repostan de él</translation>
    </message>
    <message>
        <source>Hidden from all that cannot see under water</source>
        <extracomment>rex: objects.*.submerges</extracomment>
        <translation>Oculto para quien no vea bajo el agua</translation>
    </message>
    <message>
        <source>Can spot a type that submerges</source>
        <extracomment>rex: objects.*.sees_submerged</extracomment>
        <translation>Puede detectar a los tipos que se sumergen</translation>
    </message>
    <message>
        <source>Burns fuel idling over water; lost if dry</source>
        <extracomment>rex: objects.*.crashes_when_dry</extracomment>
        <translation>Gasta combustible parado sobre el agua; se pierde si lo agota</translation>
    </message>
    <message>
        <source>May follow a road over any surface</source>
        <extracomment>rex: objects.*.road_bonus</extracomment>
        <translation>Puede seguir una carretera por cualquier superficie</translation>
    </message>
    <message>
        <source>Stays where it was made</source>
        <extracomment>rex: objects.*.is_fixed</extracomment>
        <translation>Se queda donde se construyó</translation>
    </message>
    <message>
        <source>A base: it collects, and any unit may enter it</source>
        <extracomment>rex: objects.*.shelters</extracomment>
        <translation>Una base: recolecta, y cualquier unidad puede entrar</translation>
    </message>
    <message>
        <source>The type that it turns into where it stands</source>
        <extracomment>rex: objects.*.founds</extracomment>
        <translation>El tipo en que se convierte allí donde está</translation>
    </message>
    <message>
        <source>The feature on which it spends its charges</source>
        <extracomment>rex: objects.*.lays</extracomment>
        <translation>El elemento en que gasta sus cargas</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Detector</source>
        <extracomment>rex: a choice of objects.*.lays</extracomment>
        <translation>Detector</translation>
    </message>
    <message>
        <source>Spends its charges mending others</source>
        <extracomment>rex: objects.*.repairs</extracomment>
        <translation>Gasta sus cargas en reparar a otros</translation>
    </message>
    <message>
        <source>As a container, the units of resources that it holds</source>
        <extracomment>rex: objects.*.packs</extracomment>
        <translation>Como contenedor, las unidades de recursos que admite</translation>
    </message>
    <message>
        <source>A train: keeps to rail, and runs schedules</source>
        <extracomment>rex: objects.*.runs_on_rail</extracomment>
        <translation>Un tren: va por las vías y sigue itinerarios</translation>
    </message>
    <message>
        <source>A step from bare ground ends its move</source>
        <extracomment>rex: objects.*.crawls_off_rail</extracomment>
        <translation>Un paso desde suelo sin vía acaba su movimiento</translation>
    </message>
    <message>
        <source>A bomb: its shots count only when it is dropped</source>
        <extracomment>rex: objects.*.explodes</extracomment>
        <translation>Una bomba: sus disparos solo cuentan al lanzarla</translation>
    </message>
    <message>
        <source>A satellite: launched, it flies its speed each round</source>
        <extracomment>rex: objects.*.orbits</extracomment>
        <translation>Un satélite: una vez lanzado, avanza su velocidad cada ronda</translation>
    </message>
    <message>
        <source>Can spot satellites in orbit</source>
        <extracomment>rex: objects.*.sees_satellites</extracomment>
        <translation>Puede detectar satélites en órbita</translation>
    </message>
    <message>
        <source>Fires its charges, at satellites only</source>
        <extracomment>rex: objects.*.downs_satellites</extracomment>
        <translation>Dispara sus cargas, solo contra satélites</translation>
    </message>
    <message>
        <source>Can destroy its own side&apos;s city from inside</source>
        <extracomment>rex: objects.*.devastates</extracomment>
        <translation>Puede destruir desde dentro una ciudad de su bando</translation>
    </message>
    <message>
        <source>May follow a canal overland</source>
        <extracomment>rex: objects.*.uses_canals</extracomment>
        <translation>Puede seguir un canal tierra adentro</translation>
    </message>
    <message>
        <source>Sets off a mine that it steps on</source>
        <extracomment>rex: objects.*.hit_by_mines</extracomment>
        <translation>Hace estallar la mina que pisa</translation>
    </message>
    <message>
        <source>A bomb can be dropped on it</source>
        <extracomment>rex: objects.*.can_be_bombed</extracomment>
        <translation>Se le puede lanzar una bomba</translation>
    </message>
    <message>
        <source>The Neutral Player may build it</source>
        <extracomment>rex: objects.*.neutral_builds</extracomment>
        <translation>El Jugador Neutral puede construirlo</translation>
    </message>
    <message>
        <source>Plains</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Llanura</translation>
    </message>
    <message>
        <source>Desert</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Prohibido</translation>
    </message>
    <message>
        <source>Scrub</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Matorral</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Rugged</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Abrupto</translation>
    </message>
    <message>
        <source>Hills</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Peaks</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Shallows</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Bajíos</translation>
    </message>
    <message>
        <source>Ocean</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Depths</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Alta mar</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>invasion: terrain</extracomment>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Our own round world for up to eight, with its real cities, deserts, forests and ice.</source>
        <extracomment>invasion: the map Earth</extracomment>
        <translation>Nuestro mundo redondo, para hasta ocho, con sus ciudades, desiertos, bosques y hielos reales.</translation>
    </message>
    <message>
        <source>Four realms of snow, jungle, sand and stone whirl round one rich island. A bridge leads to it from each.</source>
        <extracomment>invasion: the map Four Winds</extracomment>
        <translation>Cuatro reinos de nieve, selva, arena y piedra giran en torno a una rica isla. De cada uno sale un puente hacia ella.</translation>
    </message>
    <message>
        <source>Eight islands are all that is left of a crater’s rim. Each has a neighbour on either hand, and the richest cities stand round the fallen star.</source>
        <extracomment>invasion: the map Shattered Ring</extracomment>
        <translation>Ocho islas son cuanto queda del borde de un cráter. Cada una tiene una vecina a cada lado, y las ciudades más ricas rodean la estrella caída.</translation>
    </message>
    <message>
        <source>Two small islands, the same from either side, across a narrow strait. Take your own, then build a transport.</source>
        <extracomment>invasion: the map Two Shores</extracomment>
        <translation>Dos islas pequeñas e idénticas, separadas por un estrecho. Toma la tuya y luego construye un transporte.</translation>
    </message>
    <message>
        <source>Infantry</source>
        <extracomment>invasion: units.infantry.name</extracomment>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Quick to raise, and the root of every empire. Takes cities, digs in, lays mines and builds airbases.</source>
        <extracomment>invasion: units.infantry.description</extracomment>
        <translation>Se recluta pronto y es la raíz de todo imperio. Toma ciudades, se atrinchera, pone minas y construye bases aéreas.</translation>
    </message>
    <message>
        <source>Armor</source>
        <extracomment>invasion: units.armor.name</extracomment>
        <translation>Blindados</translation>
    </message>
    <message>
        <source>Twice as fast and twice as tough as infantry, and at its best in the desert. Takes cities.</source>
        <extracomment>invasion: units.armor.description</extracomment>
        <translation>El doble de rápidos y resistentes que la infantería, y mejores en el desierto. Toman ciudades.</translation>
    </message>
    <message>
        <source>Air cavalry</source>
        <extracomment>invasion: units.air_cavalry.name</extracomment>
        <translation>Caballería aérea</translation>
    </message>
    <message>
        <source>Troops in helicopters, who take cities beyond a strait or a swamp. Cannot attack aircraft.</source>
        <extracomment>invasion: units.air_cavalry.description</extracomment>
        <translation>Tropas en helicóptero, que toman ciudades tras un estrecho o un pantano. No atacan aeronaves.</translation>
    </message>
    <message>
        <source>Fighter</source>
        <extracomment>invasion: units.fighter.name</extracomment>
        <translation>Caza</translation>
    </message>
    <message>
        <source>The best scout, and deadly to bombers. Learns what a city builds, but cannot attack one.</source>
        <extracomment>invasion: units.fighter.description</extracomment>
        <translation>El mejor explorador, letal para los bombarderos. Averigua qué construye una ciudad, pero no puede atacarla.</translation>
    </message>
    <message>
        <source>Bomber</source>
        <extracomment>invasion: units.bomber.name</extracomment>
        <translation>Bombardero</translation>
    </message>
    <message>
        <source>Hits hard and far, and raids the units inside a city. Cannot attack aircraft.</source>
        <extracomment>invasion: units.bomber.description</extracomment>
        <translation>Golpea fuerte y lejos, y ataca a las unidades dentro de una ciudad. No ataca aeronaves.</translation>
    </message>
    <message>
        <source>Transport</source>
        <extracomment>invasion: units.transport.name</extracomment>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Carries six infantry or three armor overseas. Nearly helpless without an escort.</source>
        <extracomment>invasion: units.transport.description</extracomment>
        <translation>Lleva por mar seis de infantería o tres de blindados. Casi indefenso sin escolta.</translation>
    </message>
    <message>
        <source>Unseen but by cities, destroyers, cruisers and its own kind. Three hits a torpedo, and a thin skin.</source>
        <extracomment>invasion: units.submarine.description</extracomment>
        <translation>Solo lo ven ciudades, destructores, cruceros y otros como él. Tres de daño por torpedo, y un casco frágil.</translation>
    </message>
    <message>
        <source>The fastest ship: a scout and an escort. Finds submarines, and lays and sweeps mines.</source>
        <extracomment>invasion: units.destroyer.description</extracomment>
        <translation>El barco más rápido: explorador y escolta. Halla submarinos, y pone y draga minas.</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <extracomment>invasion: units.cruiser.name</extracomment>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>A sturdy warship that finds submarines and shells the shore.</source>
        <extracomment>invasion: units.cruiser.description</extracomment>
        <translation>Un buque robusto que halla submarinos y cañonea la costa.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <extracomment>invasion: units.battleship.name</extracomment>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Slow to build and very hard to sink. Shells the shore, but cannot see a submarine.</source>
        <extracomment>invasion: units.battleship.description</extracomment>
        <translation>Lento de construir y muy difícil de hundir. Cañonea la costa, pero no ve submarinos.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <extracomment>invasion: units.carrier.name</extracomment>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>An airfield at sea for eight fighters. Weak in a fight, and weaker with aircraft aboard.</source>
        <extracomment>invasion: units.carrier.description</extracomment>
        <translation>Un aeródromo en el mar para ocho cazas. Débil en combate, y más con aviones a bordo.</translation>
    </message>
    <message>
        <source>Airbase</source>
        <extracomment>invasion: units.airbase.name</extracomment>
        <translation>Base aérea</translation>
    </message>
    <message>
        <source>Refuels twenty aircraft. Infantry turns itself into one, and it defends as infantry does.</source>
        <extracomment>invasion: units.airbase.description</extracomment>
        <translation>Reabastece a veinte aeronaves. La infantería se convierte en ella, y se defiende igual que esta.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Apilamiento</translation>
    </message>
    <message>
        <source>Friends may share any hex</source>
        <extracomment>invasion: options.stacking</extracomment>
        <translation>Las unidades amigas pueden compartir cualquier hexágono</translation>
    </message>
    <message>
        <source>Defend cities</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>Defender ciudades</translation>
    </message>
    <message>
        <source>A city&apos;s garrison fights in place of its militia</source>
        <extracomment>invasion: options.defend_cities</extracomment>
        <translation>La guarnición de una ciudad lucha en lugar de su milicia</translation>
    </message>
    <message>
        <source>Fortification</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Fortificación</translation>
    </message>
    <message>
        <source>Troops may dig in</source>
        <extracomment>invasion: options.fortification</extracomment>
        <translation>Las tropas pueden atrincherarse</translation>
    </message>
    <message>
        <source>Land mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Minas terrestres</translation>
    </message>
    <message>
        <source>Troops may lay mines</source>
        <extracomment>invasion: options.land_mines</extracomment>
        <translation>Las tropas pueden poner minas</translation>
    </message>
    <message>
        <source>Sea mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Minas marinas</translation>
    </message>
    <message>
        <source>Ships may lay mines</source>
        <extracomment>invasion: options.sea_mines</extracomment>
        <translation>Los barcos pueden poner minas</translation>
    </message>
    <message>
        <source>How a generated world wraps</source>
        <extracomment>invasion: options.wrap</extracomment>
        <translation>Cómo se unen los bordes de un mundo generado</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Plano</translation>
    </message>
    <message>
        <source>East-west</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Este-oeste</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>invasion: a choice of options.wrap</extracomment>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>invasion: players</extracomment>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Each seat&apos;s efficiencies</source>
        <extracomment>invasion: players</extracomment>
        <translation>Eficiencias de cada jugador</translation>
    </message>
    <message>
        <source>Production</source>
        <extracomment>invasion: players</extracomment>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>invasion: players</extracomment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>invasion: players</extracomment>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Aggressiveness</source>
        <extracomment>invasion: players</extracomment>
        <translation>Agresividad</translation>
    </message>
    <message>
        <source>Efficiency: the higher, the sooner cities build</source>
        <extracomment>invasion: players.*.production</extracomment>
        <translation>Eficiencia: cuanto más alta, antes construyen las ciudades</translation>
    </message>
    <message>
        <source>Efficiency in attack</source>
        <extracomment>invasion: players.*.attack</extracomment>
        <translation>Eficiencia en ataque</translation>
    </message>
    <message>
        <source>Efficiency in defence</source>
        <extracomment>invasion: players.*.defence</extracomment>
        <translation>Eficiencia en defensa</translation>
    </message>
    <message>
        <source>Of a computer: low guards and masses, high strikes early</source>
        <extracomment>invasion: players.*.aggressiveness</extracomment>
        <translation>De la IA: si es baja, defiende y acumula; si es alta, ataca pronto</translation>
    </message>
    <message>
        <source>Movement</source>
        <extracomment>invasion: movement</extracomment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Open hex</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Hexágono despejado</translation>
    </message>
    <message>
        <source>Points a turn for each hex of a unit&apos;s speed</source>
        <extracomment>invasion: movement.open_hex</extracomment>
        <translation>Puntos por turno por cada hexágono de velocidad de una unidad</translation>
    </message>
    <message>
        <source>Points to go from one road hex to the next</source>
        <extracomment>invasion: movement.road</extracomment>
        <translation>Puntos para ir de un hexágono de carretera al siguiente</translation>
    </message>
    <message>
        <source>Own city</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Ciudad propia</translation>
    </message>
    <message>
        <source>Points to enter one&apos;s own city, which ends the move</source>
        <extracomment>invasion: movement.own_city</extracomment>
        <translation>Puntos para entrar en una ciudad propia, lo que acaba el movimiento</translation>
    </message>
    <message>
        <source>Disembark</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Desembarcar</translation>
    </message>
    <message>
        <source>Points to leave a ship or a base</source>
        <extracomment>invasion: movement.disembark</extracomment>
        <translation>Puntos para salir de un barco o una base</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Points for an attack that does not advance</source>
        <extracomment>invasion: movement.strike</extracomment>
        <translation>Puntos de un ataque sin avance</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Ralentizada</translation>
    </message>
    <message>
        <source>Points a turn for a unit slowed by damage</source>
        <extracomment>invasion: movement.slowed</extracomment>
        <translation>Puntos por turno de una unidad ralentizada por daños</translation>
    </message>
    <message>
        <source>Least</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Fewer points than this are lost</source>
        <extracomment>invasion: movement.least</extracomment>
        <translation>Si quedan menos puntos, se pierden</translation>
    </message>
    <message>
        <source>Least after attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>Mínimo tras atacar</translation>
    </message>
    <message>
        <source>The same, after an attack</source>
        <extracomment>invasion: movement.least_after_attack</extracomment>
        <translation>Lo mismo, tras un ataque</translation>
    </message>
    <message>
        <source>Combat</source>
        <extracomment>invasion: combat</extracomment>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Militia</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>Milicia</translation>
    </message>
    <message>
        <source>The type that defends every city, and that it first builds</source>
        <extracomment>invasion: combat.militia</extracomment>
        <translation>El tipo que defiende cada ciudad, y el primero que esta construye</translation>
    </message>
    <message>
        <source>Neutral defence</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>Defensa neutral</translation>
    </message>
    <message>
        <source>The efficiency of a neutral city&apos;s militia</source>
        <extracomment>invasion: combat.neutral_defence</extracomment>
        <translation>Eficiencia de la milicia de una ciudad neutral</translation>
    </message>
    <message>
        <source>Fortified</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>Fortificada</translation>
    </message>
    <message>
        <source>Added to the defence of a unit that has dug in</source>
        <extracomment>invasion: combat.fortified</extracomment>
        <translation>Se suma a la defensa de una unidad atrincherada</translation>
    </message>
    <message>
        <source>Slots lost</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Plazas perdidas</translation>
    </message>
    <message>
        <source>Slots that a ship loses for each point of damage</source>
        <extracomment>invasion: combat.slots_lost</extracomment>
        <translation>Plazas que pierde un barco por punto de daño</translation>
    </message>
    <message>
        <source>Industry</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Industria</translation>
    </message>
    <message>
        <source>Output a turn, unless the map gives a city its own</source>
        <extracomment>invasion: cities.industry</extracomment>
        <translation>Producción por turno, salvo que el mapa fije la de la ciudad</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>Paridad</translation>
    </message>
    <message>
        <source>The efficiency at which output equals industry</source>
        <extracomment>invasion: cities.par</extracomment>
        <translation>Eficiencia con la que la producción iguala a la industria</translation>
    </message>
    <message>
        <source>Retooling</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Reconversión</translation>
    </message>
    <message>
        <source>A new product starts this share of its cost behind</source>
        <extracomment>invasion: cities.retooling</extracomment>
        <translation>Un producto nuevo empieza con esta parte de su costo de retraso</translation>
    </message>
    <message>
        <source>Hits mended on entering, and for each turn of rest</source>
        <extracomment>invasion: cities.repair</extracomment>
        <translation>Puntos reparados al entrar y por cada turno de descanso</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>A unit rests if it ends its turn with more points than this</source>
        <extracomment>invasion: cities.rest</extracomment>
        <translation>Una unidad descansa si acaba el turno con más puntos que estos</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>invasion: mines</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Chance</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>That a mine does damage when it is struck</source>
        <extracomment>invasion: mines.chance</extracomment>
        <translation>De que una mina cause daño al tocarla</translation>
    </message>
    <message>
        <source>Land damage</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>Daño en tierra</translation>
    </message>
    <message>
        <source>Of a land mine</source>
        <extracomment>invasion: mines.land_damage</extracomment>
        <translation>De una mina terrestre</translation>
    </message>
    <message>
        <source>Sea damage</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>Daño en el mar</translation>
    </message>
    <message>
        <source>Of a sea mine</source>
        <extracomment>invasion: mines.sea_damage</extracomment>
        <translation>De una mina marina</translation>
    </message>
    <message>
        <source>Of a generated map of 60x40. Other sizes are scaled from it</source>
        <extracomment>invasion: world.cities</extracomment>
        <translation>De un mapa generado de 60x40. Los demás tamaños, en proporción</translation>
    </message>
    <message>
        <source>Ports</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>Puertos</translation>
    </message>
    <message>
        <source>The share of them that lie by the ocean</source>
        <extracomment>invasion: world.ports</extracomment>
        <translation>La parte de ellas que está junto al océano</translation>
    </message>
    <message>
        <source>Roads</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Carreteras</translation>
    </message>
    <message>
        <source>Cities this many open hexes apart, or fewer, get a road</source>
        <extracomment>invasion: world.roads</extracomment>
        <translation>Las ciudades a tantos hexágonos despejados, o menos, se unen por carretera</translation>
    </message>
    <message>
        <source>Dealt at random, and cut to 19 characters</source>
        <extracomment>invasion: world.city_names</extracomment>
        <translation>Se reparten al azar y se cortan a 19 caracteres</translation>
    </message>
    <message>
        <source>Units</source>
        <extracomment>invasion: units</extracomment>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>The types of unit</source>
        <extracomment>invasion: units</extracomment>
        <translation>Los tipos de unidad</translation>
    </message>
    <message>
        <source>Domain</source>
        <extracomment>invasion: units</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Available</source>
        <extracomment>invasion: units</extracomment>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Essential</source>
        <extracomment>invasion: units</extracomment>
        <translation>Esencial</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>invasion: units</extracomment>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>invasion: units</extracomment>
        <translation>Autonomía</translation>
    </message>
    <message>
        <source>Slowed at</source>
        <extracomment>invasion: units</extracomment>
        <translation>Ralentizada con</translation>
    </message>
    <message>
        <source>Movement costs</source>
        <extracomment>invasion: units</extracomment>
        <translation>Costos de movimiento</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <extracomment>invasion: units</extracomment>
        <translation>Sin explorar</translation>
    </message>
    <message>
        <source>Attack cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Merma de ataque</translation>
    </message>
    <message>
        <source>Defence cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Merma de defensa</translation>
    </message>
    <message>
        <source>Laden cut</source>
        <extracomment>invasion: units</extracomment>
        <translation>Merma con carga</translation>
    </message>
    <message>
        <source>Cut against</source>
        <extracomment>invasion: units</extracomment>
        <translation>Merma contra</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>invasion: units</extracomment>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>High ground</source>
        <extracomment>invasion: units</extracomment>
        <translation>Terreno elevado</translation>
    </message>
    <message>
        <source>Attack into</source>
        <extracomment>invasion: units</extracomment>
        <translation>Ataque hacia</translation>
    </message>
    <message>
        <source>Defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Orden de defensa</translation>
    </message>
    <message>
        <source>Air defence rank</source>
        <extracomment>invasion: units</extracomment>
        <translation>Orden de defensa aérea</translation>
    </message>
    <message>
        <source>Captures</source>
        <extracomment>invasion: units</extracomment>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Raids</source>
        <extracomment>invasion: units</extracomment>
        <translation>Incursiona</translation>
    </message>
    <message>
        <source>Bombards</source>
        <extracomment>invasion: units</extracomment>
        <translation>Bombardea</translation>
    </message>
    <message>
        <source>Attacks aircraft</source>
        <extracomment>invasion: units</extracomment>
        <translation>Ataca aeronaves</translation>
    </message>
    <message>
        <source>Intercepts</source>
        <extracomment>invasion: units</extracomment>
        <translation>Intercepta</translation>
    </message>
    <message>
        <source>Has sonar</source>
        <extracomment>invasion: units</extracomment>
        <translation>Tiene sonar</translation>
    </message>
    <message>
        <source>Spies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Espía</translation>
    </message>
    <message>
        <source>Uses roads</source>
        <extracomment>invasion: units</extracomment>
        <translation>Usa carreteras</translation>
    </message>
    <message>
        <source>Fortifies</source>
        <extracomment>invasion: units</extracomment>
        <translation>Se fortifica</translation>
    </message>
    <message>
        <source>Becomes</source>
        <extracomment>invasion: units</extracomment>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>Site turns</source>
        <extracomment>invasion: units</extracomment>
        <translation>Turnos de obra</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>invasion: units</extracomment>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Ships need a port; aircraft need fuel</source>
        <extracomment>invasion: units.*.domain</extracomment>
        <translation>Los barcos necesitan puerto; las aeronaves, combustible</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Sea</source>
        <extracomment>invasion: a choice of units.*.domain</extracomment>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Switched on for this game</source>
        <extracomment>invasion: units.*.available</extracomment>
        <translation>Activada en esta partida</translation>
    </message>
    <message>
        <source>It cannot be switched off</source>
        <extracomment>invasion: units.*.essential</extracomment>
        <translation>No se puede desactivar</translation>
    </message>
    <message>
        <source>The output that builds it; at 0 no city does</source>
        <extracomment>invasion: units.*.cost</extracomment>
        <translation>La producción que cuesta; con 0 ninguna ciudad la construye</translation>
    </message>
    <message>
        <source>Damage that destroys it</source>
        <extracomment>invasion: units.*.hits</extracomment>
        <translation>Daño que la destruye</translation>
    </message>
    <message>
        <source>Dealt for each round of a fight that it wins</source>
        <extracomment>invasion: units.*.damage</extracomment>
        <translation>El que causa por cada ronda de combate que gana</translation>
    </message>
    <message>
        <source>Open hexes a turn</source>
        <extracomment>invasion: units.*.speed</extracomment>
        <translation>Hexágonos despejados por turno</translation>
    </message>
    <message>
        <source>Hexes on a full tank, for aircraft</source>
        <extracomment>invasion: units.*.range</extracomment>
        <translation>Hexágonos con el tanque lleno, para aeronaves</translation>
    </message>
    <message>
        <source>The damage that slows it</source>
        <extracomment>invasion: units.*.slowed_at</extracomment>
        <translation>El daño que la ralentiza</translation>
    </message>
    <message>
        <source>Its slots for cargo, undamaged</source>
        <extracomment>invasion: units.*.capacity</extracomment>
        <translation>Sus plazas de carga, sin daños</translation>
    </message>
    <message>
        <source>The types that it takes, and the slots that each fills</source>
        <extracomment>invasion: units.*.carries</extracomment>
        <translation>Los tipos que admite y las plazas que ocupa cada uno</translation>
    </message>
    <message>
        <source>Mines that it carries; it finds and clears too</source>
        <extracomment>invasion: units.*.mines</extracomment>
        <translation>Minas que lleva; también las halla y retira</translation>
    </message>
    <message>
        <source>Points to enter a terrain. One left out is barred</source>
        <extracomment>invasion: units.*.entry</extracomment>
        <translation>Puntos para entrar en un terreno. El que falte está vedado</translation>
    </message>
    <message>
        <source>What a route allows for a hex never seen</source>
        <extracomment>invasion: units.*.unexplored</extracomment>
        <translation>Lo que una ruta calcula para un hexágono nunca visto</translation>
    </message>
    <message>
        <source>Percent off its attack efficiency</source>
        <extracomment>invasion: units.*.attack_cut</extracomment>
        <translation>Porcentaje que se resta a su eficiencia de ataque</translation>
    </message>
    <message>
        <source>Percent off its defence efficiency</source>
        <extracomment>invasion: units.*.defence_cut</extracomment>
        <translation>Porcentaje que se resta a su eficiencia de defensa</translation>
    </message>
    <message>
        <source>Percent off its defence with cargo aboard</source>
        <extracomment>invasion: units.*.laden_cut</extracomment>
        <translation>Porcentaje que se resta a su defensa con carga a bordo</translation>
    </message>
    <message>
        <source>Percent off its defence against these attackers</source>
        <extracomment>invasion: units.*.cut_against</extracomment>
        <translation>Porcentaje que se resta a su defensa contra estos atacantes</translation>
    </message>
    <message>
        <source>Added to its defence in a terrain</source>
        <extracomment>invasion: units.*.cover</extracomment>
        <translation>Se suma a su defensa en un terreno</translation>
    </message>
    <message>
        <source>Added in a terrain, to attack or defend, against a type that has these too</source>
        <extracomment>invasion: units.*.high_ground</extracomment>
        <translation>Se suma en un terreno, al atacar o defender, contra un tipo que también lo tenga</translation>
    </message>
    <message>
        <source>Added to its attack into a terrain</source>
        <extracomment>invasion: units.*.attack_into</extracomment>
        <translation>Se suma a su ataque hacia un terreno</translation>
    </message>
    <message>
        <source>In a stack, the lowest rank defends</source>
        <extracomment>invasion: units.*.defence_rank</extracomment>
        <translation>En una pila defiende el de orden más bajo</translation>
    </message>
    <message>
        <source>Its rank when an interceptor attacks</source>
        <extracomment>invasion: units.*.air_defence_rank</extracomment>
        <translation>Su orden cuando ataca un interceptor</translation>
    </message>
    <message>
        <source>Takes cities, and is used up in doing so</source>
        <extracomment>invasion: units.*.captures</extracomment>
        <translation>Toma ciudades, y se consume al hacerlo</translation>
    </message>
    <message>
        <source>Strikes at the units inside a city</source>
        <extracomment>invasion: units.*.raids</extracomment>
        <translation>Ataca a las unidades dentro de una ciudad</translation>
    </message>
    <message>
        <source>Fires on cities and hexes that it cannot enter</source>
        <extracomment>invasion: units.*.bombards</extracomment>
        <translation>Dispara a ciudades y hexágonos en los que no puede entrar</translation>
    </message>
    <message>
        <source>May attack aircraft in flight</source>
        <extracomment>invasion: units.*.attacks_aircraft</extracomment>
        <translation>Puede atacar aeronaves en vuelo</translation>
    </message>
    <message>
        <source>Meets a stack&apos;s aircraft first</source>
        <extracomment>invasion: units.*.intercepts</extracomment>
        <translation>Se enfrenta primero a las aeronaves de una pila</translation>
    </message>
    <message>
        <source>Seen only by cities and sonar; sees only ships</source>
        <extracomment>invasion: units.*.submerges</extracomment>
        <translation>Solo la ven las ciudades y el sonar; solo ve barcos</translation>
    </message>
    <message>
        <source>Sees submerged ships</source>
        <extracomment>invasion: units.*.has_sonar</extracomment>
        <translation>Ve barcos sumergidos</translation>
    </message>
    <message>
        <source>Learns what a city beside it builds</source>
        <extracomment>invasion: units.*.spies</extracomment>
        <translation>Averigua qué construye una ciudad contigua</translation>
    </message>
    <message>
        <source>Moves faster on roads, and crosses bridges</source>
        <extracomment>invasion: units.*.uses_roads</extracomment>
        <translation>Va más rápido por carretera y cruza puentes</translation>
    </message>
    <message>
        <source>May dig in</source>
        <extracomment>invasion: units.*.fortifies</extracomment>
        <translation>Puede atrincherarse</translation>
    </message>
    <message>
        <source>The base that it can turn itself into</source>
        <extracomment>invasion: units.*.becomes</extracomment>
        <translation>La base en que puede convertirse</translation>
    </message>
    <message>
        <source>For a base: the turns to build it on a terrain</source>
        <extracomment>invasion: units.*.site_turns</extracomment>
        <translation>Para una base: turnos para construirla en un terreno</translation>
    </message>
    <message>
        <source>What new ones are called. With none, they are numbered</source>
        <extracomment>invasion: units.*.names</extracomment>
        <translation>Cómo se llaman las nuevas. Si no hay nombres, se numeran</translation>
    </message>
    <message>
        <source>Reactor</source>
        <extracomment>tau-seti: modules.rct.name</extracomment>
        <translation>Reactor</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>tau-seti: modules.eng.name</extracomment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Scanner</source>
        <extracomment>tau-seti: modules.scn.name</extracomment>
        <translation>Escáner</translation>
    </message>
    <message>
        <source>Shield</source>
        <extracomment>tau-seti: modules.shd.name</extracomment>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Point Defence</source>
        <extracomment>tau-seti: modules.pdf.name</extracomment>
        <translation>Defensa puntual</translation>
    </message>
    <message>
        <source>Short Range Laser</source>
        <extracomment>tau-seti: modules.srl.name</extracomment>
        <translation>Láser de corto alcance</translation>
    </message>
    <message>
        <source>Long Range Laser</source>
        <extracomment>tau-seti: modules.lrl.name</extracomment>
        <translation>Láser de largo alcance</translation>
    </message>
    <message>
        <source>Short Range Missile</source>
        <extracomment>tau-seti: modules.srm.name</extracomment>
        <translation>Misil de corto alcance</translation>
    </message>
    <message>
        <source>Long Range Missile</source>
        <extracomment>tau-seti: modules.lrm.name</extracomment>
        <translation>Misil de largo alcance</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>tau-seti: modules.arm.name</extracomment>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Light Regular</source>
        <extracomment>tau-seti: armies.light_regular.name</extracomment>
        <translation>Regular ligero</translation>
    </message>
    <message>
        <source>Heavy Regular</source>
        <extracomment>tau-seti: armies.heavy_regular.name</extracomment>
        <translation>Regular pesado</translation>
    </message>
    <message>
        <source>Repair rate</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Ritmo de reparación</translation>
    </message>
    <message>
        <source>Modules mended a ship a turn</source>
        <extracomment>tau-seti: options.repair</extracomment>
        <translation>Módulos reparados por nave y turno</translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>How hard every engine pushes</source>
        <extracomment>tau-seti: options.thrust</extracomment>
        <translation>Con cuánta fuerza empuja cada motor</translation>
    </message>
    <message>
        <source>Repair bases</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Bases de reparación</translation>
    </message>
    <message>
        <source>How many there are</source>
        <extracomment>tau-seti: options.bases</extracomment>
        <translation>Cuántas hay</translation>
    </message>
    <message>
        <source>Siege</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>A star base yields only so many victory points a turn</source>
        <extracomment>tau-seti: options.siege</extracomment>
        <translation>Una base estelar solo cede cierta cantidad de puntos de victoria por turno</translation>
    </message>
    <message>
        <source>Handicap</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>The computer&apos;s point defence goes by its level</source>
        <extracomment>tau-seti: options.handicap</extracomment>
        <translation>La defensa puntual de la IA depende de su nivel</translation>
    </message>
    <message>
        <source>Each seat&apos;s own settings</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>Ajustes de cada jugador</translation>
    </message>
    <message>
        <source>RU multiplier</source>
        <extracomment>tau-seti: players</extracomment>
        <translation>Multiplicador de RU</translation>
    </message>
    <message>
        <source>Of its income, except in a solo game</source>
        <extracomment>tau-seti: players.*.multiplier</extracomment>
        <translation>De sus ingresos, salvo en solitario</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Victory points that win</source>
        <extracomment>tau-seti: victory.points</extracomment>
        <translation>Puntos de victoria para ganar</translation>
    </message>
    <message>
        <source>Per hit</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Por impacto</translation>
    </message>
    <message>
        <source>Victory points for a shot at the enemy star base</source>
        <extracomment>tau-seti: victory.per_hit</extracomment>
        <translation>Puntos de victoria por un disparo a la base estelar enemiga</translation>
    </message>
    <message>
        <source>Siege limit</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Límite de asedio</translation>
    </message>
    <message>
        <source>The most that a star base yields a turn in a siege</source>
        <extracomment>tau-seti: victory.siege_limit</extracomment>
        <translation>Lo máximo que cede por turno una base estelar en un asedio</translation>
    </message>
    <message>
        <source>Economy</source>
        <extracomment>tau-seti: economy</extracomment>
        <translation>Economía</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>RU that each side starts with</source>
        <extracomment>tau-seti: economy.opening</extracomment>
        <translation>RU con que empieza cada bando</translation>
    </message>
    <message>
        <source>RU a turn whatever happens, before the multiplier</source>
        <extracomment>tau-seti: economy.flat</extracomment>
        <translation>RU por turno pase lo que pase, antes del multiplicador</translation>
    </message>
    <message>
        <source>All bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>Todas las bases</translation>
    </message>
    <message>
        <source>RU a turn, shared among all the repair bases</source>
        <extracomment>tau-seti: economy.all_bases</extracomment>
        <translation>RU por turno, repartidos entre todas las bases de reparación</translation>
    </message>
    <message>
        <source>Per point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Por punto</translation>
    </message>
    <message>
        <source>Hundredths of an RU a turn for each victory point</source>
        <extracomment>tau-seti: economy.per_point</extracomment>
        <translation>Centésimas de RU por turno por cada punto de victoria</translation>
    </message>
    <message>
        <source>Repair cost</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>Costo de reparación</translation>
    </message>
    <message>
        <source>RU to mend a module</source>
        <extracomment>tau-seti: economy.repair_cost</extracomment>
        <translation>RU por reparar un módulo</translation>
    </message>
    <message>
        <source>Solo multiplier</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Multiplicador en solitario</translation>
    </message>
    <message>
        <source>For both sides, when a person plays the computer</source>
        <extracomment>tau-seti: economy.solo_multiplier</extracomment>
        <translation>Para ambos bandos, cuando una persona juega contra la IA</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>tau-seti: limits</extracomment>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Ships</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Naves</translation>
    </message>
    <message>
        <source>The most ships that a side can have</source>
        <extracomment>tau-seti: limits.ships</extracomment>
        <translation>Máximo de naves de un bando</translation>
    </message>
    <message>
        <source>Armies</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>The most armies that a side can have</source>
        <extracomment>tau-seti: limits.armies</extracomment>
        <translation>Máximo de ejércitos de un bando</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Clases</translation>
    </message>
    <message>
        <source>The most classes that a side can have</source>
        <extracomment>tau-seti: limits.classes</extracomment>
        <translation>Máximo de clases de un bando</translation>
    </message>
    <message>
        <source>Modules</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Módulos</translation>
    </message>
    <message>
        <source>The most modules in a class</source>
        <extracomment>tau-seti: limits.modules</extracomment>
        <translation>Máximo de módulos de una clase</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Target marks that a side can place</source>
        <extracomment>tau-seti: limits.marks</extracomment>
        <translation>Marcas de blanco que puede poner un bando</translation>
    </message>
    <message>
        <source>Flight</source>
        <extracomment>tau-seti: flight</extracomment>
        <translation>Vuelo</translation>
    </message>
    <message>
        <source>Thrust bonus</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>Extra de empuje</translation>
    </message>
    <message>
        <source>Added to the thrust option</source>
        <extracomment>tau-seti: flight.thrust_bonus</extracomment>
        <translation>Se suma a la opción de empuje</translation>
    </message>
    <message>
        <source>Thrust factor</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Factor de empuje</translation>
    </message>
    <message>
        <source>Times that sum: the push of one engine</source>
        <extracomment>tau-seti: flight.thrust_factor</extracomment>
        <translation>Por esa suma: el empuje de un motor</translation>
    </message>
    <message>
        <source>Throttle</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>The highest percent of MAXA for Accelerate</source>
        <extracomment>tau-seti: flight.throttle</extracomment>
        <translation>Porcentaje máximo de MAXA para Acelerar</translation>
    </message>
    <message>
        <source>Join range</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Alcance de unión</translation>
    </message>
    <message>
        <source>Locations within which a ship can join a leader</source>
        <extracomment>tau-seti: flight.join_range</extracomment>
        <translation>Posiciones a las que una nave puede unirse a un líder</translation>
    </message>
    <message>
        <source>Tow range</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Alcance de remolque</translation>
    </message>
    <message>
        <source>Locations within which a ship can be taken in tow</source>
        <extracomment>tau-seti: flight.tow_range</extracomment>
        <translation>Posiciones a las que se puede remolcar una nave</translation>
    </message>
    <message>
        <source>Tow speed</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>Velocidad de remolque</translation>
    </message>
    <message>
        <source>The most that their velocities may differ in x and in y</source>
        <extracomment>tau-seti: flight.tow_speed</extracomment>
        <translation>Diferencia máxima de sus velocidades en x y en y</translation>
    </message>
    <message>
        <source>Intercepted</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>Interceptado</translation>
    </message>
    <message>
        <source>The share of its damage that a hit missile still does</source>
        <extracomment>tau-seti: combat.intercepted</extracomment>
        <translation>Parte de su daño que aún causa un misil alcanzado</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Hándicaps</translation>
    </message>
    <message>
        <source>Combat handicaps</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Hándicaps de combate</translation>
    </message>
    <message>
        <source>Point defence&apos;s chance at levels 0 to 9</source>
        <extracomment>tau-seti: combat.handicaps</extracomment>
        <translation>Probabilidad de la defensa puntual en los niveles 0 a 9</translation>
    </message>
    <message>
        <source>Modules per army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Módulos por ejército</translation>
    </message>
    <message>
        <source>Undamaged modules, armour aside, that carry one army</source>
        <extracomment>tau-seti: ground.modules_per_army</extracomment>
        <translation>Módulos intactos, sin contar blindaje, que llevan un ejército</translation>
    </message>
    <message>
        <source>First ER</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>ER inicial</translation>
    </message>
    <message>
        <source>The efficiency rating of a new army</source>
        <extracomment>tau-seti: ground.first_er</extracomment>
        <translation>Índice de eficiencia de un ejército nuevo</translation>
    </message>
    <message>
        <source>Top ER</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>ER máximo</translation>
    </message>
    <message>
        <source>The highest efficiency rating</source>
        <extracomment>tau-seti: ground.top_er</extracomment>
        <translation>El índice de eficiencia más alto</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>ER gained by firing</source>
        <extracomment>tau-seti: ground.experience</extracomment>
        <translation>ER que se gana al disparar</translation>
    </message>
    <message>
        <source>ER gained a turn on the star base or an owned base</source>
        <extracomment>tau-seti: ground.rest</extracomment>
        <translation>ER que se gana por turno en la base estelar o en una base propia</translation>
    </message>
    <message>
        <source>Hardship</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>ER lost a turn on a base that is not owned</source>
        <extracomment>tau-seti: ground.hardship</extracomment>
        <translation>ER que se pierde por turno en una base ajena</translation>
    </message>
    <message>
        <source>Support limit</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>Límite de apoyo</translation>
    </message>
    <message>
        <source>The most support that ships can give a shot</source>
        <extracomment>tau-seti: ground.support_limit</extracomment>
        <translation>Apoyo máximo que las naves pueden dar a un disparo</translation>
    </message>
    <message>
        <source>Divisor</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Divisor</translation>
    </message>
    <message>
        <source>Rating × ER + support, over this, is the ER lost</source>
        <extracomment>tau-seti: ground.divisor</extracomment>
        <translation>Valor × ER + apoyo, dividido entre esto, es el ER perdido</translation>
    </message>
    <message>
        <source>Star base from</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Base estelar desde</translation>
    </message>
    <message>
        <source>A star base is at least this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_from</extracomment>
        <translation>Una base estelar está al menos a tantos cuadrantes del borde</translation>
    </message>
    <message>
        <source>Star base to</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Base estelar hasta</translation>
    </message>
    <message>
        <source>A star base is at most this many quadrants in</source>
        <extracomment>tau-seti: start.star_base_to</extracomment>
        <translation>Una base estelar está como mucho a tantos cuadrantes del borde</translation>
    </message>
    <message>
        <source>Repair bases from</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Bases de reparación desde</translation>
    </message>
    <message>
        <source>Repair bases are at least this many quadrants in</source>
        <extracomment>tau-seti: start.repair_bases_from</extracomment>
        <translation>Las bases de reparación están al menos a tantos cuadrantes del borde</translation>
    </message>
    <message>
        <source>G Bomb</source>
        <extracomment>tau-seti: bomb</extracomment>
        <translation>Bomba G</translation>
    </message>
    <message>
        <source>Bomb modules</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Módulos de la bomba</translation>
    </message>
    <message>
        <source>How many of each module it has</source>
        <extracomment>tau-seti: bomb.modules</extracomment>
        <translation>Cuántos módulos tiene de cada tipo</translation>
    </message>
    <message>
        <source>Trigger range</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Radio de activación</translation>
    </message>
    <message>
        <source>A powered enemy this near sets it off</source>
        <extracomment>tau-seti: bomb.trigger_range</extracomment>
        <translation>Un enemigo con energía a esta distancia la hace estallar</translation>
    </message>
    <message>
        <source>Blast range</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Radio de explosión</translation>
    </message>
    <message>
        <source>Locations within which its blast does damage</source>
        <extracomment>tau-seti: bomb.blast_range</extracomment>
        <translation>Posiciones a las que su explosión causa daño</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Daño de explosión</translation>
    </message>
    <message>
        <source>Damage at that range, and more for each location nearer</source>
        <extracomment>tau-seti: bomb.blast_damage</extracomment>
        <translation>Daño a esa distancia, y más por cada posición más cerca</translation>
    </message>
    <message>
        <source>The types of module, in the order of repair</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Los tipos de módulo, en orden de reparación</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Código</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Most</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Munición</translation>
    </message>
    <message>
        <source>Support</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Overload</source>
        <extracomment>tau-seti: modules</extracomment>
        <translation>Sobrecarga</translation>
    </message>
    <message>
        <source>Its name in narrow columns</source>
        <extracomment>tau-seti: modules.*.code</extracomment>
        <translation>Su nombre en columnas estrechas</translation>
    </message>
    <message>
        <source>What it does</source>
        <extracomment>tau-seti: modules.*.role</extracomment>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Point defence</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Defensa puntual</translation>
    </message>
    <message>
        <source>Laser</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Missile</source>
        <extracomment>tau-seti: a choice of modules.*.role</extracomment>
        <translation>Misil</translation>
    </message>
    <message>
        <source>What it adds to a ship&apos;s mass</source>
        <extracomment>tau-seti: modules.*.mass</extracomment>
        <translation>Lo que añade a la masa de una nave</translation>
    </message>
    <message>
        <source>Its price in RU</source>
        <extracomment>tau-seti: modules.*.cost</extracomment>
        <translation>Su precio en RU</translation>
    </message>
    <message>
        <source>The most that one class can have</source>
        <extracomment>tau-seti: modules.*.most</extracomment>
        <translation>Máximo que puede tener una clase</translation>
    </message>
    <message>
        <source>Locations that a weapon or a scanner reaches</source>
        <extracomment>tau-seti: modules.*.range</extracomment>
        <translation>Posiciones que alcanza un arma o un escáner</translation>
    </message>
    <message>
        <source>Modules that a weapon&apos;s shot picks</source>
        <extracomment>tau-seti: modules.*.damage</extracomment>
        <translation>Módulos que elige el disparo de un arma</translation>
    </message>
    <message>
        <source>Missiles that a launcher holds</source>
        <extracomment>tau-seti: modules.*.rounds</extracomment>
        <translation>Misiles que lleva un lanzador</translation>
    </message>
    <message>
        <source>What it adds to the shots of armies in its sector</source>
        <extracomment>tau-seti: modules.*.support</extracomment>
        <translation>Lo que añade a los disparos de los ejércitos de su sector</translation>
    </message>
    <message>
        <source>That a shield or point defence meets a shot</source>
        <extracomment>tau-seti: modules.*.chance</extracomment>
        <translation>De que un escudo o una defensa puntual pare un disparo</translation>
    </message>
    <message>
        <source>The chance that meeting a shot disables it</source>
        <extracomment>tau-seti: modules.*.overload</extracomment>
        <translation>Probabilidad de que se averíe al parar un disparo</translation>
    </message>
    <message>
        <source>The types of army</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Los tipos de ejército</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>tau-seti: armies</extracomment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Its combat rating</source>
        <extracomment>tau-seti: armies.*.rating</extracomment>
        <translation>Su valor de combate</translation>
    </message>
    <message>
        <source>Of its icon, as #rrggbb</source>
        <extracomment>tau-seti: armies.*.colour</extracomment>
        <translation>De su icono, como #rrggbb</translation>
    </message>
    <message>
        <source>The starter classes</source>
        <extracomment>tau-seti: classes</extracomment>
        <translation>Las clases iniciales</translation>
    </message>
    <message>
        <source>River</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Río</translation>
    </message>
    <message>
        <source>Egypt in 1942. The desert narrows between the sea and the cliffs of the Qattara Depression, and there is no flank to turn.</source>
        <extracomment>in-time: the map El Alamein</extracomment>
        <translation>Egipto, 1942. El desierto se estrecha entre el mar y los riscos de la depresión de Qattara, y no hay flanco que rodear.</translation>
    </message>
    <message>
        <source>Australia, after the landing. The cities of the coast still stand, and three roads lead from them to the red centre.</source>
        <extracomment>in-time: the map Last Stand</extracomment>
        <translation>Australia, tras el aterrizaje. Las ciudades de la costa resisten, y de ellas salen tres carreteras hacia el centro rojo.</translation>
    </message>
    <message>
        <source>Attica in 490 BC. Two roads run from Athens round Mount Pentelikon to the bay, where the Persians are camped by the Great Marsh.</source>
        <extracomment>in-time: the map Marathon</extracomment>
        <translation>El Ática, 490 a.&#xa0;C. Dos caminos van de Atenas, rodeando el Pentélico, a la bahía donde acampan los persas junto al Gran Pantano.</translation>
    </message>
    <message>
        <source>The gates of the Baltic, in a war that never was. Four mainland powers face the rich islands between them, and the bridges are down.</source>
        <extracomment>in-time: the map The Straits</extracomment>
        <translation>Las puertas del Báltico, en una guerra que nunca fue. Cuatro potencias continentales miran a las ricas islas que las separan, y los puentes han caído.</translation>
    </message>
    <message>
        <source>Brabant in 1815. The Brussels road climbs over one ridge after another, and crosses the road from Namur at Quatre Bras.</source>
        <extracomment>in-time: the map Waterloo</extracomment>
        <translation>Brabante, 1815. El camino de Bruselas salva una loma tras otra y cruza el de Namur en Quatre Bras.</translation>
    </message>
    <message>
        <source>North Africa in 202 BC. An open plain lies between the valley of the Bagradas and the hills, five days from Carthage.</source>
        <extracomment>in-time: the map Zama</extracomment>
        <translation>Norte de África, 202 a.&#xa0;C. Una llanura abierta se extiende entre el valle del Bagradas y las colinas, a cinco días de Cartago.</translation>
    </message>
    <message>
        <source>Ancient</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Antigüedad</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Pólvora</translation>
    </message>
    <message>
        <source>World war</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Guerra mundial</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Moderna</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>in-time: a row of buy_points</extracomment>
        <translation>Alienígena</translation>
    </message>
    <message>
        <source>Buildings</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>in-time: a row of cities.field</extracomment>
        <translation>Arboleda</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>in-time: a row of terrain.plains.field</extracomment>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Rock</source>
        <extracomment>in-time: a row of terrain.hills.field</extracomment>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Stream</source>
        <extracomment>in-time: a row of terrain.river.field</extracomment>
        <translation>Arroyo</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>in-time: a row of field</extracomment>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>SDU</source>
        <extracomment>in-time: units.sdu.name</extracomment>
        <translation>UDE</translation>
    </message>
    <message>
        <source>Recon</source>
        <extracomment>in-time: units.recon.name</extracomment>
        <translation>Exploradores</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <extracomment>in-time: units.camouflage.name</extracomment>
        <translation>Camuflaje</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>in-time: pieces.spearmen.name</extracomment>
        <translation>Lanceros</translation>
    </message>
    <message>
        <source>Horsemen</source>
        <extracomment>in-time: pieces.horsemen.name</extracomment>
        <translation>Jinetes</translation>
    </message>
    <message>
        <source>Archers</source>
        <extracomment>in-time: pieces.archers.name</extracomment>
        <translation>Arqueros</translation>
    </message>
    <message>
        <source>Levy</source>
        <extracomment>in-time: pieces.levy.name</extracomment>
        <translation>Leva</translation>
    </message>
    <message>
        <source>War elephant</source>
        <extracomment>in-time: pieces.war_elephant.name</extracomment>
        <translation>Elefante de guerra</translation>
    </message>
    <message>
        <source>Catapult</source>
        <extracomment>in-time: pieces.catapult.name</extracomment>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <extracomment>in-time: pieces.grenadiers.name</extracomment>
        <translation>Granaderos</translation>
    </message>
    <message>
        <source>Hussars</source>
        <extracomment>in-time: pieces.hussars.name</extracomment>
        <translation>Húsares</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <extracomment>in-time: pieces.riflemen.name</extracomment>
        <translation>Fusileros</translation>
    </message>
    <message>
        <source>Field cannon</source>
        <extracomment>in-time: pieces.field_cannon.name</extracomment>
        <translation>Cañón de campaña</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>in-time: pieces.tank.name</extracomment>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Armoured car</source>
        <extracomment>in-time: pieces.armoured_car.name</extracomment>
        <translation>Auto blindado</translation>
    </message>
    <message>
        <source>Anti-tank gun</source>
        <extracomment>in-time: pieces.anti_tank_gun.name</extracomment>
        <translation>Cañón antitanque</translation>
    </message>
    <message>
        <source>Rifle squad</source>
        <extracomment>in-time: pieces.rifle_squad.name</extracomment>
        <translation>Escuadra de fusiles</translation>
    </message>
    <message>
        <source>Howitzer</source>
        <extracomment>in-time: pieces.howitzer.name</extracomment>
        <translation>Obús</translation>
    </message>
    <message>
        <source>Battle tank</source>
        <extracomment>in-time: pieces.battle_tank.name</extracomment>
        <translation>Carro de combate</translation>
    </message>
    <message>
        <source>Missile team</source>
        <extracomment>in-time: pieces.missile_team.name</extracomment>
        <translation>Equipo de misiles</translation>
    </message>
    <message>
        <source>Mechanised squad</source>
        <extracomment>in-time: pieces.mechanised_squad.name</extracomment>
        <translation>Escuadra mecanizada</translation>
    </message>
    <message>
        <source>Rocket battery</source>
        <extracomment>in-time: pieces.rocket_battery.name</extracomment>
        <translation>Batería de cohetes</translation>
    </message>
    <message>
        <source>Strider</source>
        <extracomment>in-time: pieces.strider.name</extracomment>
        <translation>Zancudo</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <extracomment>in-time: pieces.skimmer.name</extracomment>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>Phase lancer</source>
        <extracomment>in-time: pieces.phase_lancer.name</extracomment>
        <translation>Lancero de fase</translation>
    </message>
    <message>
        <source>Drone swarm</source>
        <extracomment>in-time: pieces.drone_swarm.name</extracomment>
        <translation>Enjambre de drones</translation>
    </message>
    <message>
        <source>Monolith</source>
        <extracomment>in-time: pieces.monolith.name</extracomment>
        <translation>Monolito</translation>
    </message>
    <message>
        <source>Plasma mortar</source>
        <extracomment>in-time: pieces.plasma_mortar.name</extracomment>
        <translation>Mortero de plasma</translation>
    </message>
    <message>
        <source>Era</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>Era</translation>
    </message>
    <message>
        <source>The era whose pieces are sold</source>
        <extracomment>in-time: options.era</extracomment>
        <translation>La era cuyas piezas se venden</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Límite de turnos</translation>
    </message>
    <message>
        <source>The top score after this turn wins</source>
        <extracomment>in-time: options.turn_limit</extracomment>
        <translation>Gana la mayor puntuación tras este turno</translation>
    </message>
    <message>
        <source>Scenario</source>
        <extracomment>in-time: scenario</extracomment>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>New supply</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Nuevo suministro</translation>
    </message>
    <message>
        <source>A captured city can become a supply city</source>
        <extracomment>in-time: scenario.new_supply</extracomment>
        <translation>Una ciudad capturada puede pasar a ser de suministro</translation>
    </message>
    <message>
        <source>Objective</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>A city, by name, that seat 1 must take: its only way to win</source>
        <extracomment>in-time: scenario.objective</extracomment>
        <translation>Nombre de la ciudad que debe tomar el jugador 1: su única forma de ganar</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>The campaign battle to be briefed on</source>
        <extracomment>in-time: scenario.battle</extracomment>
        <translation>La batalla de campaña cuyo informe se muestra</translation>
    </message>
    <message>
        <source>In campaign</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>En campaña</translation>
    </message>
    <message>
        <source>A win in that battle moves the campaign on</source>
        <extracomment>in-time: scenario.in_campaign</extracomment>
        <translation>Ganar esa batalla hace avanzar la campaña</translation>
    </message>
    <message>
        <source>Buy points</source>
        <extracomment>in-time: players</extracomment>
        <translation>Puntos de compra</translation>
    </message>
    <message>
        <source>Eras</source>
        <extracomment>in-time: players</extracomment>
        <translation>Eras</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>in-time: players</extracomment>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>For the opening army; 0 for the era&apos;s usual</source>
        <extracomment>in-time: players.*.buy_points</extracomment>
        <translation>Para el ejército inicial; 0 para lo habitual de la era</translation>
    </message>
    <message>
        <source>Those it buys from; none for the game&apos;s era</source>
        <extracomment>in-time: players.*.eras</extracomment>
        <translation>Aquellas en las que compra; ninguna para la era de la partida</translation>
    </message>
    <message>
        <source>A piece that the computer buys more of</source>
        <extracomment>in-time: players.*.favourite</extracomment>
        <translation>Una pieza que la IA compra más</translation>
    </message>
    <message>
        <source>For the opening army, in each era</source>
        <extracomment>in-time: buy_points</extracomment>
        <translation>Para el ejército inicial, en cada era</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>in-time: strategy</extracomment>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Most units</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Máximo de unidades</translation>
    </message>
    <message>
        <source>The most units that a side may have</source>
        <extracomment>in-time: strategy.most_units</extracomment>
        <translation>Máximo de unidades de un bando</translation>
    </message>
    <message>
        <source>Stack</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Pila</translation>
    </message>
    <message>
        <source>The most units of a side that may stop in a hex</source>
        <extracomment>in-time: strategy.stack</extracomment>
        <translation>Máximo de unidades de un bando que pueden parar en un hexágono</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Pieces in a load. Each load after the first slows an Army</source>
        <extracomment>in-time: strategy.load</extracomment>
        <translation>Piezas por carga. Cada carga tras la primera frena a un ejército</translation>
    </message>
    <message>
        <source>Road cost</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Costo de carretera</translation>
    </message>
    <message>
        <source>Movement points to enter a road</source>
        <extracomment>in-time: strategy.road_cost</extracomment>
        <translation>Puntos de movimiento para entrar en una carretera</translation>
    </message>
    <message>
        <source>City cost</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Costo de ciudad</translation>
    </message>
    <message>
        <source>Movement points to enter a city</source>
        <extracomment>in-time: strategy.city_cost</extracomment>
        <translation>Puntos de movimiento para entrar en una ciudad</translation>
    </message>
    <message>
        <source>Muster range</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Radio de reclutamiento</translation>
    </message>
    <message>
        <source>Hexes round its cities in which a side sets up</source>
        <extracomment>in-time: strategy.muster_range</extracomment>
        <translation>Hexágonos en torno a sus ciudades donde se despliega un bando</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Turns for which a unit that is out of sight stays marked</source>
        <extracomment>in-time: strategy.memory</extracomment>
        <translation>Turnos que sigue marcada una unidad fuera de la vista</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <extracomment>in-time: cities.least</extracomment>
        <translation>El valor más bajo</translation>
    </message>
    <message>
        <source>The highest value</source>
        <extracomment>in-time: cities.most</extracomment>
        <translation>El valor más alto</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>The value of a neutral city, unless the map gives one</source>
        <extracomment>in-time: cities.usual</extracomment>
        <translation>Valor de una ciudad neutral, salvo que lo fije el mapa</translation>
    </message>
    <message>
        <source>The value of a starting city, unless the map gives one</source>
        <extracomment>in-time: cities.start</extracomment>
        <translation>Valor de una ciudad inicial, salvo que lo fije el mapa</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Región</translation>
    </message>
    <message>
        <source>Hexes within which an enemy makes it shrink</source>
        <extracomment>in-time: cities.region</extracomment>
        <translation>Hexágonos a los que un enemigo la hace menguar</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>What it gains or loses in a turn</source>
        <extracomment>in-time: cities.growth</extracomment>
        <translation>Lo que gana o pierde en un turno</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Ritmo de captura</translation>
    </message>
    <message>
        <source>Value that each piece of an Army takes in a turn</source>
        <extracomment>in-time: cities.capture_rate</extracomment>
        <translation>Valor que toma por turno cada pieza de un ejército</translation>
    </message>
    <message>
        <source>Capture turns</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Turnos de captura</translation>
    </message>
    <message>
        <source>The most turns that taking it needs</source>
        <extracomment>in-time: cities.capture_turns</extracomment>
        <translation>Máximo de turnos para tomarla</translation>
    </message>
    <message>
        <source>Supply turns</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Turnos de suministro</translation>
    </message>
    <message>
        <source>Turns of occupation that make it a supply city</source>
        <extracomment>in-time: cities.supply_turns</extracomment>
        <translation>Turnos de ocupación que la hacen ciudad de suministro</translation>
    </message>
    <message>
        <source>Value per point</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Valor por punto</translation>
    </message>
    <message>
        <source>Value owned for each buy point a turn</source>
        <extracomment>in-time: cities.value_per_point</extracomment>
        <translation>Valor que hay que poseer por cada punto de compra por turno</translation>
    </message>
    <message>
        <source>Command bonus</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Extra de mando</translation>
    </message>
    <message>
        <source>More buy points a turn if a headquarters is near</source>
        <extracomment>in-time: cities.command_bonus</extracomment>
        <translation>Puntos de compra adicionales por turno con un cuartel general cerca</translation>
    </message>
    <message>
        <source>First income</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Primeros ingresos</translation>
    </message>
    <message>
        <source>The first turn in which cities yield buy points</source>
        <extracomment>in-time: cities.first_income</extracomment>
        <translation>Primer turno en que las ciudades dan puntos de compra</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Cities field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Campo de las ciudades</translation>
    </message>
    <message>
        <source>Percent of a city&apos;s field</source>
        <extracomment>in-time: cities.field</extracomment>
        <translation>Porcentaje del campo de una ciudad</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Of the field</source>
        <extracomment>in-time: battle.columns</extracomment>
        <translation>Del campo</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>in-time: battle.rows</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Attacker columns</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Columnas del atacante</translation>
    </message>
    <message>
        <source>Columns in which the attacker deploys</source>
        <extracomment>in-time: battle.attacker_columns</extracomment>
        <translation>Columnas en que se despliega el atacante</translation>
    </message>
    <message>
        <source>Defender columns</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Columnas del defensor</translation>
    </message>
    <message>
        <source>Columns in which the defender deploys</source>
        <extracomment>in-time: battle.defender_columns</extracomment>
        <translation>Columnas en que se despliega el defensor</translation>
    </message>
    <message>
        <source>Back columns</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Columnas de retaguardia</translation>
    </message>
    <message>
        <source>Columns at each end that do not count in a tie</source>
        <extracomment>in-time: battle.back_columns</extracomment>
        <translation>Columnas de cada extremo que no cuentan en un empate</translation>
    </message>
    <message>
        <source>Hit points of every piece</source>
        <extracomment>in-time: battle.hits</extracomment>
        <translation>Aguante de cada pieza</translation>
    </message>
    <message>
        <source>Phases</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Phases in a small battle</source>
        <extracomment>in-time: battle.phases</extracomment>
        <translation>Fases de una batalla pequeña</translation>
    </message>
    <message>
        <source>Large phases</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Fases (grande)</translation>
    </message>
    <message>
        <source>Phases in a large battle</source>
        <extracomment>in-time: battle.large_phases</extracomment>
        <translation>Fases de una batalla grande</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Pieces, on both sides together, that make a battle large</source>
        <extracomment>in-time: battle.large</extracomment>
        <translation>Piezas, entre ambos bandos, que hacen grande una batalla</translation>
    </message>
    <message>
        <source>Splash</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Metralla</translation>
    </message>
    <message>
        <source>Damage round the hex that artillery hits</source>
        <extracomment>in-time: battle.splash</extracomment>
        <translation>Daño en torno al hexágono que alcanza la artillería</translation>
    </message>
    <message>
        <source>Artillery nearest</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>Mínimo de artillería</translation>
    </message>
    <message>
        <source>The shortest range of artillery</source>
        <extracomment>in-time: battle.artillery_nearest</extracomment>
        <translation>Alcance mínimo de la artillería</translation>
    </message>
    <message>
        <source>Terrain</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The ground of the strategic map</source>
        <extracomment>in-time: terrain</extracomment>
        <translation>El terreno del mapa estratégico</translation>
    </message>
    <message>
        <source>Movement points to enter it</source>
        <extracomment>in-time: terrain.*.cost</extracomment>
        <translation>Puntos de movimiento para entrar</translation>
    </message>
    <message>
        <source>Percent of its field</source>
        <extracomment>in-time: terrain.*.field</extracomment>
        <translation>Porcentaje de su campo</translation>
    </message>
    <message>
        <source>The ground of a field</source>
        <extracomment>in-time: field</extracomment>
        <translation>El terreno de un campo de batalla</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>in-time: field</extracomment>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Vantage</source>
        <extracomment>in-time: field</extracomment>
        <translation>Atalaya</translation>
    </message>
    <message>
        <source>Movement points to enter it; 0 if it is impassable</source>
        <extracomment>in-time: field.*.cost</extracomment>
        <translation>Puntos de movimiento para entrar; 0 si es intransitable</translation>
    </message>
    <message>
        <source>What it takes off direct damage, down to 1</source>
        <extracomment>in-time: field.*.cover</extracomment>
        <translation>Lo que resta al daño directo, hasta dejarlo en 1</translation>
    </message>
    <message>
        <source>Whether it blocks fire. A vantage sees over low</source>
        <extracomment>in-time: field.*.screen</extracomment>
        <translation>Si bloquea el fuego. Una atalaya ve sobre los bajos</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Low</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>High</source>
        <extracomment>in-time: a choice of field.*.screen</extracomment>
        <translation>Alto</translation>
    </message>
    <message>
        <source>A piece on it fires over low screens</source>
        <extracomment>in-time: field.*.vantage</extracomment>
        <translation>Desde aquí una pieza dispara sobre los obstáculos bajos</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>in-time: units</extracomment>
        <translation>Cabida</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>in-time: units</extracomment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Sight</source>
        <extracomment>in-time: units</extracomment>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>in-time: units</extracomment>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Slowing</source>
        <extracomment>in-time: units</extracomment>
        <translation>Lastre</translation>
    </message>
    <message>
        <source>Piece price</source>
        <extracomment>in-time: units</extracomment>
        <translation>Precio de piezas</translation>
    </message>
    <message>
        <source>Replenishes</source>
        <extracomment>in-time: units</extracomment>
        <translation>Se repone</translation>
    </message>
    <message>
        <source>Looks like</source>
        <extracomment>in-time: units</extracomment>
        <translation>Aparenta</translation>
    </message>
    <message>
        <source>Bluffs</source>
        <extracomment>in-time: units</extracomment>
        <translation>Engaña</translation>
    </message>
    <message>
        <source>Command</source>
        <extracomment>in-time: units</extracomment>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Allowed</source>
        <extracomment>in-time: units</extracomment>
        <translation>Permitida</translation>
    </message>
    <message>
        <source>Buy points, without its pieces</source>
        <extracomment>in-time: units.*.price</extracomment>
        <translation>Puntos de compra, sin sus piezas</translation>
    </message>
    <message>
        <source>The most pieces. With none it cannot fight</source>
        <extracomment>in-time: units.*.holds</extracomment>
        <translation>Máximo de piezas. Sin ninguna no puede luchar</translation>
    </message>
    <message>
        <source>Movement points</source>
        <extracomment>in-time: units.*.move</extracomment>
        <translation>Puntos de movimiento</translation>
    </message>
    <message>
        <source>Hexes within which it has basic sight</source>
        <extracomment>in-time: units.*.sight</extracomment>
        <translation>Hexágonos en los que tiene visión básica</translation>
    </message>
    <message>
        <source>Hexes within which it has detailed sight</source>
        <extracomment>in-time: units.*.detail</extracomment>
        <translation>Hexágonos en los que tiene visión detallada</translation>
    </message>
    <message>
        <source>Movement points lost for each further load of pieces</source>
        <extracomment>in-time: units.*.slowing</extracomment>
        <translation>Puntos de movimiento perdidos por cada carga adicional de piezas</translation>
    </message>
    <message>
        <source>Percent of their cost that its pieces are bought for</source>
        <extracomment>in-time: units.*.piece_price</extracomment>
        <translation>Porcentaje de su costo al que se compran sus piezas</translation>
    </message>
    <message>
        <source>It takes cities, and keeps a side with none in play</source>
        <extracomment>in-time: units.*.captures</extracomment>
        <translation>Toma ciudades y mantiene en juego a un bando sin ellas</translation>
    </message>
    <message>
        <source>It heals, buys pieces and swaps them</source>
        <extracomment>in-time: units.*.replenishes</extracomment>
        <translation>Se cura, compra piezas y las intercambia</translation>
    </message>
    <message>
        <source>The type that rivals take it for</source>
        <extracomment>in-time: units.*.looks_like</extracomment>
        <translation>El tipo por el que la toman los rivales</translation>
    </message>
    <message>
        <source>It shows a false roster until its first battle</source>
        <extracomment>in-time: units.*.bluffs</extracomment>
        <translation>Muestra una plantilla falsa hasta su primera batalla</translation>
    </message>
    <message>
        <source>Hexes within which it helps cities and attacks</source>
        <extracomment>in-time: units.*.command</extracomment>
        <translation>Hexágonos en los que ayuda a ciudades y ataques</translation>
    </message>
    <message>
        <source>It can be bought</source>
        <extracomment>in-time: units.*.allowed</extracomment>
        <translation>Se puede comprar</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>The types of piece</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Los tipos de pieza</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Vs light three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra ligeras: tres</translation>
    </message>
    <message>
        <source>Vs light two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra ligeras: dos</translation>
    </message>
    <message>
        <source>Vs light one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra ligeras: uno</translation>
    </message>
    <message>
        <source>Vs heavy three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra pesadas: tres</translation>
    </message>
    <message>
        <source>Vs heavy two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra pesadas: dos</translation>
    </message>
    <message>
        <source>Vs heavy one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra pesadas: uno</translation>
    </message>
    <message>
        <source>Vs fast three</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra rápidas: tres</translation>
    </message>
    <message>
        <source>Vs fast two</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra rápidas: dos</translation>
    </message>
    <message>
        <source>Vs fast one</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Contra rápidas: uno</translation>
    </message>
    <message>
        <source>Miss from</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Falla desde</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>in-time: pieces</extracomment>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>The era in which it is sold</source>
        <extracomment>in-time: pieces.*.era</extracomment>
        <translation>La era en que se vende</translation>
    </message>
    <message>
        <source>What it counts as when it is fired on</source>
        <extracomment>in-time: pieces.*.category</extracomment>
        <translation>Como qué cuenta cuando le disparan</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Ligera</translation>
    </message>
    <message>
        <source>Heavy</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Pesada</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>in-time: a choice of pieces.*.category</extracomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Buy points, and the score for destroying it</source>
        <extracomment>in-time: pieces.*.cost</extracomment>
        <translation>Puntos de compra, y puntuación por destruirla</translation>
    </message>
    <message>
        <source>Movement points on a field</source>
        <extracomment>in-time: pieces.*.move</extracomment>
        <translation>Puntos de movimiento en el campo</translation>
    </message>
    <message>
        <source>Vs light</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Contra ligeras</translation>
    </message>
    <message>
        <source>Its ranges against light pieces</source>
        <extracomment>in-time: pieces.*.vs_light</extracomment>
        <translation>Sus alcances contra piezas ligeras</translation>
    </message>
    <message>
        <source>Three</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>Tres</translation>
    </message>
    <message>
        <source>The longest range for 3 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.three</extracomment>
        <translation>Alcance máximo para 3 de daño; 0 si no hay</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>Dos</translation>
    </message>
    <message>
        <source>The longest range for 2 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.two</extracomment>
        <translation>Alcance máximo para 2 de daño; 0 si no hay</translation>
    </message>
    <message>
        <source>One</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>Uno</translation>
    </message>
    <message>
        <source>The longest range for 1 damage; 0 for none</source>
        <extracomment>in-time: pieces.*.vs_light.one</extracomment>
        <translation>Alcance máximo para 1 de daño; 0 si no hay</translation>
    </message>
    <message>
        <source>Vs heavy</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Contra pesadas</translation>
    </message>
    <message>
        <source>Its ranges against heavy pieces</source>
        <extracomment>in-time: pieces.*.vs_heavy</extracomment>
        <translation>Sus alcances contra piezas pesadas</translation>
    </message>
    <message>
        <source>Vs fast</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Contra rápidas</translation>
    </message>
    <message>
        <source>Its ranges against fast pieces</source>
        <extracomment>in-time: pieces.*.vs_fast</extracomment>
        <translation>Sus alcances contra piezas rápidas</translation>
    </message>
    <message>
        <source>The range from which it can miss</source>
        <extracomment>in-time: pieces.*.miss_from</extracomment>
        <translation>Distancia a partir de la cual puede fallar</translation>
    </message>
    <message>
        <source>The chance that it then misses</source>
        <extracomment>in-time: pieces.*.miss</extracomment>
        <translation>Probabilidad de que entonces falle</translation>
    </message>
    <message>
        <source>It splashes, and needs no line of fire</source>
        <extracomment>in-time: pieces.*.artillery</extracomment>
        <translation>Daña alrededor y no necesita línea de tiro</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Units that stand on the map from the start</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Unidades que están en el mapa desde el inicio</translation>
    </message>
    <message>
        <source>Seat</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>in-time: forces</extracomment>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <extracomment>in-time: forces.*.seat</extracomment>
        <translation>De quién es</translation>
    </message>
    <message>
        <source>Its type</source>
        <extracomment>in-time: forces.*.unit</extracomment>
        <translation>Su tipo</translation>
    </message>
    <message>
        <source>Where it stands, counted from 0</source>
        <extracomment>in-time: forces.*.column</extracomment>
        <translation>Dónde está, contando desde 0</translation>
    </message>
    <message>
        <source>What it holds</source>
        <extracomment>in-time: forces.*.pieces</extracomment>
        <translation>Qué contiene</translation>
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
        <translation>Ya sabes reclutar, marchar, librar una batalla y tomar una ciudad. En una partida real gana la mayor puntuación al límite de turnos: toma ciudades pronto y gasta los puntos de compra que dan.</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Reclutar</translation>
    </message>
    <message>
        <source>Take a city</source>
        <translation>Tomar ciudad</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Ganar la batalla</translation>
    </message>
    <message>
        <source>Take the fort</source>
        <translation>Tomar el fuerte</translation>
    </message>
    <message>
        <source>Buy points buy more units. Take this one as it is.</source>
        <translation>Con puntos de compra consigues más unidades. Acepta esta tal cual.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it to muster an army.</source>
        <translation>El botón dorado siempre ofrece el siguiente paso. Haz clic en él para reclutar un ejército.</translation>
    </message>
    <message>
        <source>You need an Army. Buy the default one.</source>
        <translation>Necesitas un ejército. Compra el predeterminado.</translation>
    </message>
    <message>
        <source>Your Army is a band of pieces. Click the gold button to set out.</source>
        <translation>Tu ejército es un grupo de piezas. Haz clic en el botón dorado para partir.</translation>
    </message>
    <message>
        <source>You must save up for a new Army.</source>
        <translation>Debes ahorrar para un ejército nuevo.</translation>
    </message>
    <message>
        <source>Battles are fought as the turn ends.</source>
        <translation>Las batallas se libran al acabar el turno.</translation>
    </message>
    <message>
        <source>An Army takes a city by staying in it.</source>
        <translation>Un ejército toma una ciudad permaneciendo en ella.</translation>
    </message>
    <message>
        <source>A march goes on by itself, turn after turn.</source>
        <translation>Una marcha sigue sola, turno tras turno.</translation>
    </message>
    <message>
        <source>Your Army has used its moves.</source>
        <translation>Tu ejército ha agotado sus movimientos.</translation>
    </message>
    <message>
        <source>One of your units is there already.</source>
        <translation>Ya hay ahí una unidad tuya.</translation>
    </message>
    <message>
        <source>Cities score points. Click this one to move your Army in.</source>
        <translation>Las ciudades dan puntos. Haz clic en esta para que entre tu ejército.</translation>
    </message>
    <message>
        <source>Click here, beyond the white outline. One click orders a march of several turns.</source>
        <translation>Haz clic aquí, fuera del contorno blanco. Un clic ordena una marcha de varios turnos.</translation>
    </message>
    <message>
        <source>Click here to march on.</source>
        <translation>Haz clic aquí para seguir la marcha.</translation>
    </message>
    <message>
        <source>An enemy! Point at it to see your chances, and click to attack.</source>
        <translation>¡Un enemigo! Señálalo para ver tus probabilidades y haz clic para atacar.</translation>
    </message>
    <message>
        <source>Click the Red Fort. Take it, and you have won.</source>
        <translation>Haz clic en el fuerte rojo. Tómalo y habrás ganado.</translation>
    </message>
    <message>
        <source>These are your Army’s pieces. Click the gold button to deploy them as shown.</source>
        <translation>Estas son las piezas de tu ejército. Haz clic en el botón dorado para desplegarlas así.</translation>
    </message>
    <message>
        <source>The beaten side falls back. Click the gold button to send it off.</source>
        <translation>El bando vencido se repliega. Haz clic en el botón dorado para echarlo.</translation>
    </message>
    <message>
        <source>The number on an enemy is the damage that you would do. Click it to fire.</source>
        <translation>El número sobre un enemigo es el daño que le harías. Haz clic en él para disparar.</translation>
    </message>
    <message>
        <source>Or press {key} for the next target, and Enter.</source>
        <translation>O pulsa {key} para cambiar de blanco, e Intro.</translation>
    </message>
    <message>
        <source>You need not move each piece. Click Attack with all, and they advance and fire.</source>
        <translation>No hace falta mover cada pieza. Haz clic en Atacar con todo, y avanzarán y dispararán.</translation>
    </message>
    <message>
        <source>Cities score every turn, so race for the free ones. An Army takes one by staying in it.</source>
        <translation>Las ciudades puntúan cada turno, así que corre a las libres. Un ejército las toma permaneciendo en ellas.</translation>
    </message>
    <message>
        <source>It must stay there to take the city. Two of your units can join in one attack on it.</source>
        <translation>Debe quedarse ahí para tomar la ciudad. Dos unidades tuyas pueden unirse en un mismo ataque.</translation>
    </message>
    <message>
        <source>A march never attacks. Point at an enemy for an estimate, and click it to fight.</source>
        <translation>Una marcha nunca ataca. Señala a un enemigo para ver un pronóstico y haz clic para luchar.</translation>
    </message>
    <message>
        <source>New units appear only in supply cities, and a hex holds two.</source>
        <translation>Las unidades nuevas solo aparecen en ciudades de suministro, y caben dos por hexágono.</translation>
    </message>
    <message>
        <source>You can build, weigh the odds and land on another shore. A real game begins with one city and no units: take the white cities near you first, and then build a transport in a port.</source>
        <translation>Ya sabes construir, sopesar las probabilidades y desembarcar en otra orilla. Una partida real empieza con una ciudad y sin unidades: toma primero las ciudades blancas cercanas y luego construye un transporte en un puerto.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Weigh the odds</source>
        <translation>Sopesar el riesgo</translation>
    </message>
    <message>
        <source>Let it explore</source>
        <translation>Dejar que explore</translation>
    </message>
    <message>
        <source>Go aboard</source>
        <translation>Embarcar</translation>
    </message>
    <message>
        <source>Cross the sea</source>
        <translation>Cruzar el mar</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Take the city</source>
        <translation>Tomar la ciudad</translation>
    </message>
    <message>
        <source>Cities build units, and units take cities. Click {type}.</source>
        <translation>Las ciudades construyen unidades, y las unidades toman ciudades. Haz clic en {type}.</translation>
    </message>
    <message>
        <source>Or choose it with the arrow keys and Enter.</source>
        <translation>O elige con las flechas e Intro.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city needs a job.</source>
        <translation>El botón dorado siempre ofrece el siguiente paso. Haz clic en él: tu ciudad necesita una tarea.</translation>
    </message>
    <message>
        <source>Your {type} is being built.</source>
        <translation>En construcción: {type}.</translation>
    </message>
    <message>
        <source>Go to your city.</source>
        <translation>Ve a tu ciudad.</translation>
    </message>
    <message>
        <source>Have your city build: {type}.</source>
        <translation>Haz que tu ciudad construya: {type}.</translation>
    </message>
    <message>
        <source>{unit} has used its moves.</source>
        <translation>{unit} ha agotado sus movimientos.</translation>
    </message>
    <message>
        <source>A journey goes on by itself, turn after turn.</source>
        <translation>Un viaje sigue solo, turno tras turno.</translation>
    </message>
    <message>
        <source>You are red. Point at the blue raider to see your odds, and click to attack.</source>
        <translation>Juegas con el rojo. Señala al incursor azul para ver tus probabilidades y haz clic para atacar.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and this ship charts the sea.</source>
        <translation>No hace falta guiar cada unidad. Haz clic en Explorar y este barco cartografiará el mar.</translation>
    </message>
    <message>
        <source>Click the enemy’s city to assault it. The last side with a city wins.</source>
        <translation>Haz clic en la ciudad enemiga para asaltarla. Gana el último bando con una ciudad.</translation>
    </message>
    <message>
        <source>Troops cross the sea by transport. Click the transport to go aboard.</source>
        <translation>Las tropas cruzan el mar en transportes. Haz clic en el transporte para embarcar.</translation>
    </message>
    <message>
        <source>Click here to bring the transport to your shore.</source>
        <translation>Haz clic aquí para traer el transporte a tu orilla.</translation>
    </message>
    <message>
        <source>Click the shore beside your transport to go there.</source>
        <translation>Haz clic en la orilla junto a tu transporte para ir allí.</translation>
    </message>
    <message>
        <source>Click the sea by the far shore. However far it is, one click is enough.</source>
        <translation>Haz clic en el mar junto a la otra orilla. Por lejos que esté, basta un clic.</translation>
    </message>
    <message>
        <source>Troops sleep on the voyage. Click Unload to wake them.</source>
        <translation>Las tropas duermen durante la travesía. Haz clic en Descargar para despertarlas.</translation>
    </message>
    <message>
        <source>Click the beach to go ashore.</source>
        <translation>Haz clic en la playa para desembarcar.</translation>
    </message>
    <message>
        <source>A friend is standing where it must go, so click Go to first.</source>
        <translation>Hay una unidad amiga donde debe ir, así que haz clic antes en Ir a.</translation>
    </message>
    <message>
        <source>Begin with infantry: it is quickest, and takes the white cities. Only ports build ships.</source>
        <translation>Empieza con infantería: es la más rápida de crear y toma las ciudades blancas. Solo los puertos construyen barcos.</translation>
    </message>
    <message>
        <source>When in doubt, ask the advisor. It shows a move with its odds and its reason.</source>
        <translation>Si dudas, pregunta al asesor. Muestra una jugada con sus probabilidades y su motivo.</translation>
    </message>
    <message>
        <source>An aircraft crashes unless it lands in time. Gold dashes show how far it may go.</source>
        <translation>Una aeronave se estrella si no aterriza a tiempo. Los trazos dorados indican hasta dónde puede ir.</translation>
    </message>
    <message>
        <source>A city’s own militia is weak. Attack the enemy first, or stand a unit in its way.</source>
        <translation>La milicia de una ciudad es débil. Ataca antes al enemigo, o ponle una unidad en el camino.</translation>
    </message>
    <message>
        <source>No order starts a fight, so a unit stops to ask. Point at an enemy or a city for the odds.</source>
        <translation>Ninguna orden inicia un combate, así que la unidad se detiene a preguntar. Señala a un enemigo o una ciudad para ver las probabilidades.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>No más pistas</translation>
    </message>
    <message>
        <source>Hints for a first game</source>
        <translation>Pistas para la primera partida</translation>
    </message>
    <message>
        <source>Show every hint again</source>
        <translation>Volver a mostrar todas las pistas</translation>
    </message>
    <message>
        <source>{hint} The key for “{order}” is {key}.</source>
        <translation>{hint} La tecla de «{order}» es {key}.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hints are off. The Help menu switches them on again.</source>
        <translation>Las pistas están desactivadas. El menú Ayuda las vuelve a activar.</translation>
    </message>
    <message>
        <source>Hints are on, and each will be shown again.</source>
        <translation>Las pistas están activadas y se volverán a mostrar todas.</translation>
    </message>
    <message>
        <source>Or press {key}.</source>
        <translation>O pulsa {key}.</translation>
    </message>
    <message>
        <source>Or press Enter.</source>
        <translation>O pulsa Intro.</translation>
    </message>
    <message>
        <source>Or press {key}, move the cursor there with the arrow keys, and press Enter.</source>
        <translation>O pulsa {key}, lleva allí el cursor con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys.</source>
        <translation>O llega con Tab y las flechas.</translation>
    </message>
    <message>
        <source>The game lists what you have left undone. It can wait: end the turn.</source>
        <translation>El juego enumera lo que has dejado pendiente. Puede esperar: termina el turno.</translation>
    </message>
    <message>
        <source>Go on to {unit}, which is waiting for orders.</source>
        <translation>Pasa a {unit}, que espera órdenes.</translation>
    </message>
    <message>
        <source>{unit} is waiting for orders. The gold button leads to it.</source>
        <translation>{unit} espera órdenes. El botón dorado te lleva allí.</translation>
    </message>
    <message>
        <source>Click {unit} to select it.</source>
        <translation>Haz clic en {unit} para seleccionar esa unidad.</translation>
    </message>
    <message>
        <source>{unit} is busy.</source>
        <translation>{unit} ya tiene una tarea.</translation>
    </message>
    <message>
        <source>The selected unit has nothing to do this turn. Click {order}.</source>
        <translation>La unidad seleccionada no tiene nada que hacer este turno. Haz clic en {order}.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button: something else needs you first.</source>
        <translation>{reason} Haz clic en el botón dorado: antes hay otra cosa que atender.</translation>
    </message>
    <message>
        <source>{reason} Click the gold button to end the turn.</source>
        <translation>{reason} Haz clic en el botón dorado para terminar el turno.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Saltar este paso</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Step {number} of {count}: {title}</source>
        <translation>Paso {number} de {count}: {title}</translation>
    </message>
    <message>
        <source>No step is left.</source>
        <translation>No quedan pasos.</translation>
    </message>
    <message>
        <source>You can build, scout, refuel and take a city. Real cities are better guarded, so attack with five armies at once, and build a Fuel Depot in each that you take.</source>
        <translation>Ya sabes construir, explorar, repostar y tomar una ciudad. Las ciudades de verdad están mejor guardadas: ataca con cinco ejércitos a la vez y construye un depósito en cada una que tomes.</translation>
    </message>
    <message>
        <source>Build an army</source>
        <translation>Crear un ejército</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Repostar</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>Click {type} in the list.</source>
        <translation>Haz clic en {type} en la lista.</translation>
    </message>
    <message>
        <source>Armies take cities. Tick Repeat, to build one after another.</source>
        <translation>Los ejércitos toman ciudades. Marca Repetir para construir uno tras otro.</translation>
    </message>
    <message>
        <source>Or reach it with Tab, and press Space.</source>
        <translation>O llega con Tab y pulsa Espacio.</translation>
    </message>
    <message>
        <source>Now click Build.</source>
        <translation>Ahora haz clic en Construir.</translation>
    </message>
    <message>
        <source>The gold button always offers the next thing to do. Click it: your city is idle.</source>
        <translation>El botón dorado siempre ofrece el siguiente paso. Haz clic en él: tu ciudad está inactiva.</translation>
    </message>
    <message>
        <source>You are white, and must find a city to take. Click the ringed tile to fly your scout there.</source>
        <translation>Juegas con el color blanco y debes hallar una ciudad que tomar. Haz clic en la casilla marcada para enviar allí a tu explorador.</translation>
    </message>
    <message>
        <source>The scout is on its way to fuel.</source>
        <translation>El explorador va camino de repostar.</translation>
    </message>
    <message>
        <source>Every step burns fuel, and an empty unit is stuck. Click Refuel to fill up at your city.</source>
        <translation>Cada paso gasta combustible, y sin él una unidad queda varada. Haz clic en Repostar para llenar el tanque en tu ciudad.</translation>
    </message>
    <message>
        <source>That is all for now.</source>
        <translation>Eso es todo por ahora.</translation>
    </message>
    <message>
        <source>You need not steer every unit. Click Explore, and the scout maps the island.</source>
        <translation>No hace falta guiar cada unidad. Haz clic en Explorar y el explorador cartografiará la isla.</translation>
    </message>
    <message>
        <source>Your armies have done all that they can.</source>
        <translation>Tus ejércitos han hecho todo lo que podían.</translation>
    </message>
    <message>
        <source>A city lies to the east. Click there to march.</source>
        <translation>Hay una ciudad al este. Haz clic allí para marchar.</translation>
    </message>
    <message>
        <source>Click the red city to send {unit} against it.</source>
        <translation>Haz clic en la ciudad roja para enviar a {unit} contra ella.</translation>
    </message>
    <message>
        <source>Point at the city for the odds, and click to fire. Kill its guard, and it is yours.</source>
        <translation>Señala la ciudad para ver las probabilidades y haz clic para disparar. Mata a su guardia y será tuya.</translation>
    </message>
    <message>
        <source>Or press {key} to aim at it, and press Enter.</source>
        <translation>O pulsa {key} para apuntarle, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Each city has only its own fuel, so make a Fuel Depot its first job.</source>
        <translation>Cada ciudad solo tiene su propio combustible, así que construye primero un depósito.</translation>
    </message>
    <message>
        <source>Every new unit fills its tank from this city’s depots, and they do not refill.</source>
        <translation>Cada unidad nueva llena su tanque en los depósitos de esta ciudad, y estos no se rellenan.</translation>
    </message>
    <message>
        <source>Every step burns one fuel, and an empty unit cannot move. Send it back in time.</source>
        <translation>Cada paso gasta uno de combustible, y sin él una unidad no puede moverse. Hazla volver a tiempo.</translation>
    </message>
    <message>
        <source>A city collects only the deposits that a scout has found in its range.</source>
        <translation>Una ciudad solo recoge los yacimientos que un explorador haya encontrado a su alcance.</translation>
    </message>
    <message>
        <source>Each level brings better units and more tax. A failure costs only the money.</source>
        <translation>Cada nivel trae mejores unidades y más impuestos. Un fracaso solo cuesta el dinero.</translation>
    </message>
    <message>
        <source>Only guards defend a city, and units inside are lost with it. Train another guard.</source>
        <translation>Solo los guardias defienden una ciudad, y las unidades de dentro se pierden con ella. Entrena otro guardia.</translation>
    </message>
    <message>
        <source>A unit breaks off its order when something needs your decision. Give it a new one.</source>
        <translation>Una unidad interrumpe su orden cuando algo requiere tu decisión. Dale una nueva.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar una partida real</translation>
    </message>
    <message>
        <source>A gentle one, with hints.</source>
        <translation>Una fácil, con pistas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Start the tutorial</source>
        <translation>Empezar el tutorial</translation>
    </message>
    <message>
        <source>You have won the tutorial</source>
        <translation>Has ganado el tutorial</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Seguir aquí</translation>
    </message>
    <message>
        <source>That was the last step</source>
        <translation>Ese era el último paso</translation>
    </message>
    <message>
        <source>You can design a ship, fly it, take a base and fire. A real enemy has a fleet, and it takes 100 hits to win: take repair bases first, and spend their income on warships.</source>
        <translation>Ya sabes diseñar una nave, pilotarla, tomar una base y disparar. Un enemigo de verdad tiene una flota, y hacen falta 100 impactos para ganar: toma primero bases de reparación y gasta sus ingresos en naves de guerra.</translation>
    </message>
    <message>
        <source>Design a ship</source>
        <translation>Diseñar una nave</translation>
    </message>
    <message>
        <source>Buy it</source>
        <translation>Comprarla</translation>
    </message>
    <message>
        <source>Load an army</source>
        <translation>Cargar un ejército</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detenerse</translation>
    </message>
    <message>
        <source>Take a base</source>
        <translation>Tomar una base</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>A ship is made of modules. Click {design} to start from it.</source>
        <translation>Una nave se compone de módulos. Haz clic en {design} para partir de ese diseño.</translation>
    </message>
    <message>
        <source>Or reach it with Tab and the arrow keys, and press Enter.</source>
        <translation>O llega con Tab y las flechas, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Add an engine. MAXA, the speed that it can gain in a turn, goes up.</source>
        <translation>Añade un motor. Sube MAXA, la velocidad que puede ganar en un turno.</translation>
    </message>
    <message>
        <source>That will do, since nobody fires back today. Click Add class.</source>
        <translation>Con eso basta, pues hoy nadie responde al fuego. Haz clic en Añadir clase.</translation>
    </message>
    <message>
        <source>{reason} Choose End turn in the Turn menu.</source>
        <translation>{reason} Elige Terminar turno en el menú Turno.</translation>
    </message>
    <message>
        <source>In this war you design your own ships. Open the designer.</source>
        <translation>En esta guerra diseñas tus propias naves. Abre el diseñador.</translation>
    </message>
    <message>
        <source>You must save up for it.</source>
        <translation>Debes ahorrar para comprarla.</translation>
    </message>
    <message>
        <source>The Yard sells ships and armies. Click Buy, for one {type}.</source>
        <translation>El Astillero vende naves y ejércitos. Haz clic en Comprar para adquirir 1 × {type}.</translation>
    </message>
    <message>
        <source>An army is waiting on your star base. Click Load armies to take it aboard.</source>
        <translation>Un ejército espera en tu base estelar. Haz clic en Cargar ejércitos para embarcarlo.</translation>
    </message>
    <message>
        <source>Your army is on your star base. Click it to fly back.</source>
        <translation>Tu ejército está en tu base estelar. Haz clic en ella para volver.</translation>
    </message>
    <message>
        <source>Thrust stays on, so it gains speed each turn.</source>
        <translation>El empuje sigue activo, así que gana velocidad cada turno.</translation>
    </message>
    <message>
        <source>Now fire the engines: click Accelerate.</source>
        <translation>Ahora enciende los motores: haz clic en Acelerar.</translation>
    </message>
    <message>
        <source>Click here to thrust this way. The farther from the ship, the harder.</source>
        <translation>Haz clic aquí para empujar en esta dirección. Cuanto más lejos de la nave, más fuerte.</translation>
    </message>
    <message>
        <source>Or turn the thrust with the arrow keys, and press Enter.</source>
        <translation>O gira el empuje con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>A square shows where it will come to rest.</source>
        <translation>Un cuadrado indica dónde se detendrá.</translation>
    </message>
    <message>
        <source>In space nothing slows down by itself. Click Stop to brake.</source>
        <translation>En el espacio nada frena solo. Haz clic en Detenerse para frenar.</translation>
    </message>
    <message>
        <source>The flight takes some turns. Click Fly on to pass them all.</source>
        <translation>El vuelo dura varios turnos. Haz clic en Seguir volando para pasarlos todos.</translation>
    </message>
    <message>
        <source>A base that you hold pays you, and mends your ships.</source>
        <translation>Una base tuya te da ingresos y repara tus naves.</translation>
    </message>
    <message>
        <source>Click the repair base. The autopilot will thrust and brake for you.</source>
        <translation>Haz clic en la base de reparación. El piloto automático acelerará y frenará por ti.</translation>
    </message>
    <message>
        <source>You have arrived. Click Unload to land your army on the base.</source>
        <translation>Has llegado. Haz clic en Descargar para desembarcar tu ejército en la base.</translation>
    </message>
    <message>
        <source>The guns fire as the turn ends, and ten hits win.</source>
        <translation>Las armas disparan al acabar el turno, y con diez impactos ganas.</translation>
    </message>
    <message>
        <source>The enemy star base is in range. Click it to fire: each shot scores.</source>
        <translation>La base estelar enemiga está a tiro. Haz clic en ella para disparar: cada disparo puntúa.</translation>
    </message>
    <message>
        <source>Click the enemy star base, to fly within range.</source>
        <translation>Haz clic en la base estelar enemiga para volar hasta tenerla a tiro.</translation>
    </message>
    <message>
        <source>Or press {key}, choose it with the arrow keys, and press Enter.</source>
        <translation>O pulsa {key}, elígela con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Repair bases pay for the war. Buy armies, load them, and send a ship to the nearest.</source>
        <translation>Las bases de reparación pagan la guerra. Compra ejércitos, cárgalos y envía una nave a la más cercana.</translation>
    </message>
    <message>
        <source>A ship keeps its speed until it brakes, and braking takes as long as speeding up did.</source>
        <translation>Una nave conserva su velocidad hasta que frena, y frenar lleva tanto como acelerar.</translation>
    </message>
    <message>
        <source>Ships never fire unbidden, and a fire order lasts only one turn.</source>
        <translation>Las naves nunca disparan sin orden, y una orden de fuego solo dura un turno.</translation>
    </message>
    <message>
        <source>A ship on watch only wakes. Right-click an enemy to see what it is before you fight.</source>
        <translation>Una nave de guardia solo avisa. Haz clic derecho en un enemigo para ver qué es antes de luchar.</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Float this panel, to move it</source>
        <translation>Desacoplar este panel para moverlo</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Cerrar este panel</translation>
    </message>
    <message>
        <source>Table: {columns}</source>
        <translation>Tabla: {columns}</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Ninguna fila coincide con el filtro.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
</context>
<context>
    <name>world</name>
    <message>
        <source>Battles in Time needs a map of hexes.</source>
        <translation>Battles in Time necesita un mapa de hexágonos.</translation>
    </message>
    <message>
        <source>A map for Battles in Time neither wraps nor takes shares of terrain.</source>
        <translation>Un mapa de Battles in Time no une sus bordes ni admite proporciones de terreno.</translation>
    </message>
    <message numerus="yes">
        <source>Entering it costs %n movement points.</source>
        <translation>
            <numerusform>Entrar cuesta %n punto de movimiento.</numerusform>
            <numerusform>Entrar cuesta %n puntos de movimiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>No battle is fought on it, and no city is entered from it.</source>
        <translation>Aquí no se libran batallas, ni se entra desde aquí en una ciudad.</translation>
    </message>
    <message>
        <source>A road over it costs {cost}.</source>
        <translation>Por carretera cuesta {cost}.</translation>
    </message>
    <message>
        <source>{share}% {ground}</source>
        <translation>{share}% de {ground}</translation>
    </message>
    <message>
        <source>Its field of battle has {parts}.</source>
        <translation>Su campo de batalla tiene {parts}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>No road can cross open water.</source>
        <translation>Ninguna carretera puede cruzar aguas abiertas.</translation>
    </message>
    <message>
        <source>A city cannot stand on water.</source>
        <translation>Una ciudad no puede estar en el agua.</translation>
    </message>
    <message>
        <source>{city} stands on water.</source>
        <translation>{city} está en el agua.</translation>
    </message>
    <message>
        <source>Each player needs a city, and the map has only one.</source>
        <translation>Cada jugador necesita una ciudad, y el mapa solo tiene una.</translation>
    </message>
    <message>
        <source>{city} has only water round it, from which no unit can enter a city.</source>
        <translation>{city} solo tiene agua alrededor, y desde ella ninguna unidad puede entrar en una ciudad.</translation>
    </message>
    <message>
        <source>The game will keep the value of {city} from {least} to {most}.</source>
        <translation>El juego mantendrá el valor de {city} entre {least} y {most}.</translation>
    </message>
    <message>
        <source>Within {points} movement points: two turns for an Army of middling size.</source>
        <translation>A {points} puntos de movimiento o menos: dos turnos para un ejército mediano.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>{figure} points to enter: {types}.</source>
        <translation>{figure} puntos para entrar: {types}.</translation>
    </message>
    <message>
        <source>Defence {figure:+}: {types}.</source>
        <translation>Defensa {figure:+}: {types}.</translation>
    </message>
    <message>
        <source>Attack and defence {figure:+}, against each other: {types}.</source>
        <translation>Ataque y defensa {figure:+}, entre sí: {types}.</translation>
    </message>
    <message>
        <source>Attack into it {figure:+}: {types}.</source>
        <translation>Ataque hacia aquí {figure:+}: {types}.</translation>
    </message>
    <message>
        <source>Turns to build {types} here: {figure}.</source>
        <translation>Turnos para construir aquí {types}: {figure}.</translation>
    </message>
    <message>
        <source>Nothing can enter it, and no road can cross it.</source>
        <translation>Nada puede entrar, y ninguna carretera puede cruzarlo.</translation>
    </message>
    <message>
        <source>Closed to {types}.</source>
        <translation>Vedado a {types}.</translation>
    </message>
    <message>
        <source>Holds no city. A city next to it is a port.</source>
        <translation>No admite ciudades. Una ciudad contigua es puerto.</translation>
    </message>
    <message>
        <source>A road over it is a bridge.</source>
        <translation>Aquí una carretera es un puente.</translation>
    </message>
    <message>
        <source>Holds no city.</source>
        <translation>No admite ciudades.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, hits {hits}, damage {damage}.</source>
        <translation>{type}: velocidad {speed}, aguante {hits}, daño {damage}.</translation>
    </message>
    <message>
        <source>{type}: speed {speed}, range {range}, hits {hits}, damage {damage}.</source>
        <translation>{type}: velocidad {speed}, autonomía {range}, aguante {hits}, daño {damage}.</translation>
    </message>
    <message>
        <source>Invasion Force needs a map of hexes.</source>
        <translation>Invasion Force necesita un mapa de hexágonos.</translation>
    </message>
    <message>
        <source>Industry</source>
        <translation>Industria</translation>
    </message>
    <message>
        <source>No road can cross the forbidden zone.</source>
        <translation>Ninguna carretera puede cruzar la zona prohibida.</translation>
    </message>
    <message>
        <source>A city needs no road: it joins those beside it.</source>
        <translation>Una ciudad no necesita carretera: se une a las contiguas.</translation>
    </message>
    <message>
        <source>A city cannot stand on peaks, swamp, ice or the forbidden zone.</source>
        <translation>Una ciudad no puede estar en picos, pantano, hielo ni la zona prohibida.</translation>
    </message>
    <message>
        <source>{city} stands on ground that bears no city: {terrain}.</source>
        <translation>{city} está en un terreno que no admite ciudades: {terrain}.</translation>
    </message>
    <message>
        <source>Within a march of {turns} turns for {troops}, over the ground and its roads.</source>
        <translation>A {turns} turnos de marcha o menos para {troops}, por el terreno y sus carreteras.</translation>
    </message>
    <message>
        <source>A map that wraps north-south must wrap east-west too.</source>
        <translation>Un mapa unido de norte a sur debe unirse también de este a oeste.</translation>
    </message>
    <message>
        <source>A map that wraps both ways needs an even height: use {less} or {more}, not {height}.</source>
        <translation>Un mapa unido en ambos sentidos necesita una altura par: usa {less} o {more}, no {height}.</translation>
    </message>
    <message>
        <source>Chance of being hit {change:+}: {types}.</source>
        <translation>Probabilidad de recibir impactos {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Chance of hitting {change:+}: {types}.</source>
        <translation>Probabilidad de acertar {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Scan range {change:+}: {types}.</source>
        <translation>Alcance visual {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Chance of being seen {change:+}: {types}.</source>
        <translation>Probabilidad de ser visto {change:+}: {types}.</translation>
    </message>
    <message>
        <source>Open only to {types}.</source>
        <translation>Solo accesible para {types}.</translation>
    </message>
    <message>
        <source>Can hold {feature}.</source>
        <translation>Admite {feature}.</translation>
    </message>
    <message>
        <source>Takes {points} movement points to leave: {types}.</source>
        <translation>Salir cuesta {points} puntos de movimiento: {types}.</translation>
    </message>
    <message>
        <source>Takes 1 movement point to leave.</source>
        <translation>Salir cuesta 1 punto de movimiento.</translation>
    </message>
    <message>
        <source>{names} and {others} others</source>
        <translation>{names} y {others} más</translation>
    </message>
    <message>
        <source>The cities that each region owns, and the deposits in their collection range.</source>
        <translation>Las ciudades de cada región y los yacimientos de su radio de recolección.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} deposits fit round a headquarters.</source>
        <translation>Solo caben {fitted} de {count} yacimientos en torno a un cuartel general.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n features that lay under cities.</source>
        <translation>
            <numerusform>Se omitió %n elemento que estaba bajo una ciudad.</numerusform>
            <numerusform>Se omitieron %n elementos que estaban bajo ciudades.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but the map or the city counts allow none.</source>
        <translation>Para jugar en solitario hace falta una ciudad neutral, pero el mapa o el número de ciudades no lo permiten.</translation>
    </message>
    <message>
        <source>Imperium Rex needs a map of squares.</source>
        <translation>Imperium Rex necesita un mapa de cuadrados.</translation>
    </message>
    <message>
        <source>The map has {name} on water, at column {column}, row {row}.</source>
        <translation>El mapa tiene {name} en el agua, en la columna {column}, fila {row}.</translation>
    </message>
    <message>
        <source>Nothing can lie under a city.</source>
        <translation>No puede haber nada bajo una ciudad.</translation>
    </message>
    <message>
        <source>A city cannot stand next to another.</source>
        <translation>Una ciudad no puede estar junto a otra.</translation>
    </message>
    <message>
        <source>No {feature} can lie on {surface}.</source>
        <translation>No puede haber {feature} en {surface}.</translation>
    </message>
    <message>
        <source>{city} touches another city; leave a gap.</source>
        <translation>{city} toca otra ciudad; deja un hueco.</translation>
    </message>
    <message>
        <source>{city} has a feature under it, which the game will leave out.</source>
        <translation>{city} tiene un elemento debajo, que el juego omitirá.</translation>
    </message>
    <message>
        <source>Region {number} has no city.</source>
        <translation>La región {number} no tiene ciudades.</translation>
    </message>
    <message>
        <source>Region {number} has no headquarters among its cities.</source>
        <translation>La región {number} no tiene cuartel general entre sus ciudades.</translation>
    </message>
    <message>
        <source>Regions {first} and {second} overlap.</source>
        <translation>Las regiones {first} y {second} se solapan.</translation>
    </message>
    <message>
        <source>Inland cities</source>
        <translation>Ciudades interiores</translation>
    </message>
    <message>
        <source>Coastal cities</source>
        <translation>Ciudades costeras</translation>
    </message>
    <message>
        <source>Island cities</source>
        <translation>Ciudades insulares</translation>
    </message>
    <message>
        <source>Deposits of each kind</source>
        <translation>Yacimientos de cada tipo</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but only {fitted} fit on this map.</source>
        <translation>world.{key} es {count}, pero en este mapa solo caben {fitted}.</translation>
    </message>
    <message>
        <source>{things}: only {fitted} of {count} fit on this map.</source>
        <translation>{things}: en este mapa solo caben {fitted} de {count}.</translation>
    </message>
    <message>
        <source>Only {fitted} of {count} cities fit. Ask for fewer cities, more land or a larger map.</source>
        <translation>Solo caben {fitted} de {count} ciudades. Pide menos ciudades, más tierra o un mapa mayor.</translation>
    </message>
    <message>
        <source>world.{key} is {count}, but may be {most} at most.</source>
        <translation>world.{key} es {count}, pero el máximo es {most}.</translation>
    </message>
    <message>
        <source>These rules have no armed type that moves over land.</source>
        <translation>Estas reglas no tienen ningún tipo armado que se mueva por tierra.</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground).</source>
        <translation>A {turns} turnos o menos para {troops} (velocidad {speed}, reducida por el terreno).</translation>
    </message>
    <message>
        <source>Within {turns} turns for {troops} (speed {speed}, slowed by the ground), with {ferry} over the ocean (speed {knots}; turns to build and board: {wait}; to land: 1).</source>
        <translation>A {turns} turnos o menos para {troops} (velocidad {speed}, reducida por el terreno), con {ferry} por el océano (velocidad {knots}; turnos para construir y embarcar: {wait}; para desembarcar: 1).</translation>
    </message>
    <message>
        <source>Each player needs a region. Players: {seats}. Regions on the map: {count}.</source>
        <translation>Cada jugador necesita una región. Jugadores: {seats}. Regiones del mapa: {count}.</translation>
    </message>
    <message>
        <source>A lone player needs a neutral city, but region 1 holds them all.</source>
        <translation>Para jugar en solitario hace falta una ciudad neutral, pero la región 1 las tiene todas.</translation>
    </message>
    <message>
        <source>The map is cramped: a headquarters is close to another city.</source>
        <translation>El mapa es estrecho: hay un cuartel general cerca de otra ciudad.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n headquarters.</source>
        <translation>
            <numerusform>El mapa tiene poca tierra libre para %n cuartel general.</numerusform>
            <numerusform>El mapa tiene poca tierra libre para %n cuarteles generales.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no cities to count. A game will add its own, as fairly as it can.</source>
        <translation>El mapa no tiene ciudades que contar. La partida añadirá las suyas, con la mayor equidad posible.</translation>
    </message>
    <message numerus="yes">
        <source>The map has too little free land for %n starts.</source>
        <translation>
            <numerusform>El mapa tiene poca tierra libre para %n inicio.</numerusform>
            <numerusform>El mapa tiene poca tierra libre para %n inicios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player needs a city. Players: {seats}. Cities on the map: {count}.</source>
        <translation>Cada jugador necesita una ciudad. Jugadores: {seats}. Ciudades del mapa: {count}.</translation>
    </message>
    <message>
        <source>{setting} must be from {least} to {most}, not {value}.</source>
        <translation>{setting} debe estar entre {least} y {most}; no puede ser {value}.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Continentes</translation>
    </message>
    <message>
        <source>Pangaea</source>
        <translation>Pangea</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Inland sea</source>
        <translation>Mar interior</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>The map&apos;s terrain does not give a known surface for each tile.</source>
        <translation>El terreno del mapa no da una superficie conocida a cada casilla.</translation>
    </message>
    <message>
        <source>The map has a city or a feature beyond its edge.</source>
        <translation>El mapa tiene una ciudad o un elemento fuera de sus bordes.</translation>
    </message>
    <message>
        <source>The map has two cities on one tile.</source>
        <translation>El mapa tiene dos ciudades en una casilla.</translation>
    </message>
    <message>
        <source>The map has an unknown feature: {name}.</source>
        <translation>El mapa tiene un elemento desconocido: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n cities that may be out of reach by land and sea.</source>
        <translation>
            <numerusform>El mapa tiene %n ciudad quizá inaccesible por tierra y mar.</numerusform>
            <numerusform>El mapa tiene %n ciudades quizá inaccesibles por tierra y mar.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no land for any city.</source>
        <translation>No hay tierra para ninguna ciudad.</translation>
    </message>
    <message>
        <source>Too few cities: {count} neutral, where the starts need at least {wanted}.</source>
        <translation>Muy pocas ciudades: hay {count} neutrales, y los inicios necesitan al menos {wanted}.</translation>
    </message>
    <message>
        <source>Too few cities will fit on so little land.</source>
        <translation>En tan poca tierra cabrán muy pocas ciudades.</translation>
    </message>
    <message>
        <source>{city} is a stranded start: no way by land or sea leads to an enemy.</source>
        <translation>{city} es un inicio aislado: ningún camino por tierra o mar lleva a un enemigo.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody can reach %n cities by land or sea.</source>
        <translation>
            <numerusform>Nadie puede llegar a %n ciudad por tierra ni por mar.</numerusform>
            <numerusform>Nadie puede llegar a %n ciudades por tierra ni por mar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} is a port on a lake: its ships cannot reach the ocean.</source>
        <translation>{city} es un puerto en un lago: sus barcos no pueden llegar al océano.</translation>
    </message>
    <message>
        <source>There are {count} starts for {seats} seats at most; the rest will be neutral.</source>
        <translation>Hay {count} inicios para {seats} puestos como máximo; el resto serán neutrales.</translation>
    </message>
    <message>
        <source>The game will cut the name {city} to {most} characters.</source>
        <translation>El juego cortará el nombre {city} a {most} caracteres.</translation>
    </message>
    <message>
        <source>The city at {column}, {row}</source>
        <translation>La ciudad de {column}, {row}</translation>
    </message>
    <message>
        <source>Raising the land</source>
        <translation>Levantando la tierra</translation>
    </message>
    <message>
        <source>Founding the cities</source>
        <translation>Fundando las ciudades</translation>
    </message>
    <message>
        <source>The size must be from {least} to {most}, not {size}.</source>
        <translation>El tamaño debe estar entre {least} y {most}; no puede ser {size}.</translation>
    </message>
    <message>
        <source>There is no preset called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>No hay ningún preajuste llamado «{name}». Elige entre: {known}.</translation>
    </message>
    <message>
        <source>Cities need ground and ships need sea: land must be from {least}% to {most}%, not {land}%.</source>
        <translation>Las ciudades necesitan suelo y los barcos, mar: la tierra debe estar entre el {least}% y el {most}%, no en el {land}%.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Relieve</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Clima</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>El número de jugadores</translation>
    </message>
    <message>
        <source>The number of cities, with a start and two more for each seat,</source>
        <translation>El número de ciudades, con un inicio y dos más por jugador,</translation>
    </message>
    <message>
        <source>There is no terrain called &apos;{name}&apos;. Choose from: {known}.</source>
        <translation>No hay ningún terreno llamado «{name}». Elige entre: {known}.</translation>
    </message>
    <message>
        <source>The share of {terrain}</source>
        <translation>La proporción de {terrain}</translation>
    </message>
    <message>
        <source>The terrains&apos; shares must total at most 100%, not {total}%.</source>
        <translation>Las proporciones de los terrenos deben sumar como máximo el 100%, no el {total}%.</translation>
    </message>
</context>
</TS>
