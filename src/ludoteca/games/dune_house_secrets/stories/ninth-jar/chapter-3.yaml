title:
  en: The Measuring
  es: La Medida
time: 12
goal:
  en: Find out what will really happen when the bell rings.
  es: Averigua qué pasará de verdad cuando suene la campana.
side:
  en: Find the Judge.
  es: Encuentra al Juez.
text:
- en: >-
    In two days the lease runs out. At noon on the Feast of the Measuring the shrine bell will
    ring, the whole town will stand on the Mother’s steps, and a Judge from the Throne will let
    down a line. If it stops at eleven fathoms, where there should be thirty, Maren Soll will hang.
    She has been seen choosing
    flowers for the platform.

    And now, after thirty years of being told to wait, you have the order that you always wanted.
    It has gone to the other cell too, the young ones, who follow Dova’s nephew Joren. They have
    been up all night sharpening things.

    The Hills know nothing about it. Their pigeon carries one line: “Is Heron sure?”
  es: >-
    Dentro de dos días vence el arriendo. A mediodía de la Fiesta de la Medida sonará la campana
    de la ermita, toda la ciudad se reunirá en las gradas de la Madre y un Juez del Trono soltará
    una sonda. Si se detiene a once brazas, donde debería haber treinta, ahorcarán a Maren Soll. Se
    la ha visto eligiendo flores
    para la tribuna.

    Y ahora, tras treinta años oyendo que esperes, tienes la orden que siempre quisiste. También
    le ha llegado a la otra célula, la de los jóvenes, que siguen a Joren, el sobrino de Dova.
    Llevan toda la noche afilando cosas.

    La Sierra no sabe nada. Su paloma trae una sola línea: «¿Garza está seguro?».
- if: sela-freed
  en: >-
    You brought Sela down the outside of the tower in a laundry basket. Since then there have
    been carters on every corner.
  es: >-
    Bajaste a Sela por fuera de la torre en un cesto de ropa. Desde entonces hay carreteros
    en cada esquina.
- if: sela-waits
  en: >-
    Sela is still in the tower. Every evening she drops what she has overheard down the shaft,
    and once a silver hairbrush.
  es: >-
    Sela sigue en la torre. Cada tarde deja caer por el tiro lo que ha oído, y una vez un cepillo
    de plata.
then: [asset 17, lead 301, lead 302, lead 303, consequence if sela-freed, gain wild if sela-waits]
encounters:
- number: 301
  title:
    en: Lay all of Heron’s notes side by side
    es: Poner juntas todas las notas de Garza
  place: potters
  text:
  - en: >-
      You were supposed to burn them. Dova has kept every one, in a pot marked LARD, and she deals
      them out along the drying shelf like a game of patience.

      There are a hundred and six in violet. They say please. They ask after people’s mothers.
      Each is smudged from left to right, and each ends with the same two words. In three years
      they never once told you to hurt anybody.

      Then there are three in black.

      “A left-handed man draws a bird facing right,” says Dova. “I have had apprentices.” She
      puts her finger in the gap between the last violet note and the first black one. “Now, what
      happened that week?”

      Nobody answers. She takes off her apron and puts it over her face.
    es: >-
      Se suponía que había que quemarlas. Dova las ha guardado todas en una orza que pone MANTECA,
      y las va colocando en el estante de secar como quien hace un solitario.

      Hay ciento seis en violeta. Piden las cosas por favor. Preguntan por las madres. Todas están
      emborronadas de izquierda a derecha y todas acaban con las mismas dos palabras. En tres
      años no te mandaron ni una vez hacer daño a nadie.

      Luego hay tres en negro.

      —Un zurdo dibuja los pájaros mirando a la derecha —dice Dova—. He tenido aprendices. —Pone
      el dedo en el hueco entre la última violeta y la primera negra—. A ver, ¿qué pasó esa semana?

      Nadie contesta. Se quita el delantal y se tapa la cara con él.
  then: [lead 304, lead 305, lead 319]
- number: 302
  title:
    en: Reason with Joren
    es: Razonar con Joren
  place: teahouse
  text:
  - en: >-
      He is nineteen, and he has been happy for a day and a half. His people have the back room
      of the Three Palms, and have given each other ranks.

      “Twenty kegs! Heron had them put there, all we have to do is walk in. The armoury goes up,
      the garrison has nothing but what it is holding, and the whole town is in the street already,
      in its best clothes.” He spreads out the plan that came with his orders.

      You ask how Heron came by twenty kegs of powder.

      “You old people have been careful for thirty years,” he says, quite kindly, “and look at
      you.” You may inspect it if you like. But unless you bring him something better than a feeling,
      he is going to light it.
    es: >-
      Tiene diecinueve años y lleva día y medio siendo feliz. Los suyos ocupan la trastienda de
      las Tres Palmeras y se han repartido los galones.

      —¡Veinte barriletes! Los ha hecho poner Garza, solo hay que entrar. Vuela la armería, la
      guarnición se queda con lo puesto y la ciudad entera ya está en la calle, y de domingo.
      —Despliega el plano que venía con sus órdenes.

      Le preguntas de dónde ha sacado Garza veinte barriletes de pólvora.

      —Ustedes los viejos llevan treinta años siendo prudentes —dice, sin mala intención—, y mírense.
      —Pueden ir a verlo si quieren. Pero como no le traigan algo mejor que una corazonada, piensa
      encenderla.
  then: [asset 18, lead 306, lead 307]
- number: 303
  title:
    en: Ask who has come for the Feast
    es: Preguntar quién ha llegado para la Fiesta
  place: gate
  text:
  - en: >-
      The gatekeeper has had four strangers this week, and feels that it is becoming a thoroughfare.

      The first was carried in, in a gilt litter with the Throne’s arms on it, and the Intendant
      came down in person to hand him out. That is the Judge, obviously. The second is a spice
      buyer, with very sharp eyes and no samples, who asked how many men are on the wall. The
      third is a blind storyteller, who has set up at the Three Palms.

      And the fourth?

      He has to look it up. “Oh, a pilgrim. Some old body, on foot. She is sleeping at the shrine.”
      He sniffs. “I offered her a swallow from my own bottle, and she asked what I paid for it,
      and made me take the money.”
    es: >-
      El guarda ha tenido cuatro forasteros esta semana y opina que esto ya parece una romería.

      Al primero lo entraron en una litera dorada con las armas del Trono, y la intendenta bajó
      en persona a darle la mano. Ese es el Juez, está claro. El segundo es un tratante de especia,
      de ojos muy vivos y sin muestras, que preguntó cuántos hombres hay en la muralla. El tercero
      es un ciego que cuenta historias y se ha instalado en las Tres Palmeras.

      ¿Y el cuarto?

      Tiene que mirarlo.

      —Ah, una peregrina. Una vieja, a pie. Duerme en la ermita. —Sorbe por la nariz—. Le ofrecí
      un trago de mi propia botella, y me preguntó cuánto me había costado y me obligó a cobrárselo.
  then: [lead 308, lead 309, lead 310, lead 311]
- number: 304
  title:
    en: Go back to the assay office
    es: Volver a la oficina del aforador
  place: assay
  text:
  - en: >-
      The Intendancy has had the floor up and the mattress open. They have searched it as one
      searches the room of a right-handed man.

      You sit down in his chair, and let your left hand fall where it likes. It lands on a knot
      in the side of the desk. The knot goes in.

      The drawer is no bigger than a book. It holds a stick of wax, some tin tubes, a little money
      marked “for emergencies, theirs”, and a list of your birthdays. From the window, you notice,
      he could see the end of the potter’s wall. He passed it every day before dawn, on his way
      to read the gauge, a stooping man whom nobody looked at twice.

      There is one sheet of paper, folded small.
    es: >-
      La Intendencia ha levantado el suelo y destripado el colchón. Lo han registrado como se
      registra el cuarto de un diestro.

      Te sientas en su silla y dejas caer la mano izquierda donde quiera. Da en un nudo del costado
      de la mesa. El nudo se hunde.

      El cajón no es mayor que un libro. Contiene una barra de cera, unos tubos de hojalata, algo
      de dinero rotulado «para emergencias, las suyas» y una lista de los cumpleaños de todo tu grupo. Desde
      la ventana, adviertes, se ve el final del muro de la alfarera. Pasaba por allí cada día antes
      del alba, camino de la escala, un hombre encorvado al que nadie miraba dos veces.

      Hay una hoja de papel, muy doblada.
  then: [asset 19, gain spice]
- number: 305
  title:
    en: Keep watch on the ninth jar
    es: Vigilar la novena tinaja
  place: potters
  text:
  - en: >-
      It is the one rule that you have never broken. You lie behind the kiln with your faces blacked,
      feeling like children outside their parents’ door.

      Midnight has gone when someone comes down the lane, keeping to the wall and tripping on
      the step that everyone who lives here knows about. The figure counts the jars with a finger.
      It has to start again.

      You let it go, and read what it has left. “Let nobody examine the powder. There is no need.”
      The heron looks to the left.

      On the rim of the jar is a smell that does not belong in a pottery. It takes you a moment,
      because you have only ever met it when you were bleeding. It is carbolic.
    es: >-
      Es la única regla que nunca has roto. Te tumbas tras el horno con la cara tiznada, como un niño ante la puerta de sus padres.

      Pasada la medianoche alguien baja por la calleja, pegado al muro, y tropieza en el escalón
      que conoce todo el que vive aquí. La figura cuenta las tinajas con el dedo. Tiene que volver
      a empezar.

      La dejas marchar y lees lo que ha dejado. «Que nadie examine la pólvora. No hace falta».
      La garza mira a la izquierda.

      En el borde de la tinaja queda un olor impropio de un alfar. Tardas un momento, porque
      solo lo has olido mientras sangrabas. Es fenol.
  - if: hask-exposed
    en: >-
      Somebody had thrown a stone at that figure lately. It walked with a hand to its head.
    es: >-
      A esa figura le habían tirado una piedra hacía poco. Caminaba con una mano en la cabeza.
  then: [draw, lead 312]
- number: 306
  title:
    en: Walk down the bathhouse drain
    es: Recorrer el desagüe de los baños
  place: baths
  text:
  - en: >-
      It is high enough to stand in, and has been swept. Someone has even chalked arrows.

      On the plan it is straight. In the dark it feels straight. But Ishen, who has crossed the
      desert by night, keeps one hand on the wall, and after a hundred paces says that you are
      bearing right, and after two hundred that you are still doing it. When you stop, none of
      you could swear which way you are facing.

      The kegs are stacked to the roof against a wall of enormous blocks. It leans very slightly
      towards you, like a dam. It is the first time that any of you has ever been cold.

      You listen for boots overhead, or the clank of an armoury. There is only a slow, huge hush,
      like something asleep.
    es: >-
      Se puede ir de pie, y lo han barrido. Hasta hay flechas de tiza.

      En el plano es recto. A oscuras parece recto. Pero Ishen, que ha cruzado el desierto de
      noche, lleva una mano en la pared, y a los cien pasos dice que el camino va torciendo a la derecha,
      y a los doscientos que sigue torciendo. Cuando el grupo se detiene, ninguno juraría hacia dónde mira.

      Los barriletes llegan al techo, contra un muro de sillares enormes. Se inclina un poco hacia
      ti, como una presa. Es la primera vez en la vida que tienes frío.

      Aguzas el oído buscando botas arriba, o el estrépito de una armería. Solo hay un silencio
      lento y enorme, como de algo que duerme.
  then: [asset 20, draw, lead 313]
- number: 307
  title:
    en: Find someone who knows the drains
    es: Buscar a quien conozca los desagües
  place: market
  text:
  - en: >-
      The last of the town’s masons is ninety, and sells toothpicks. He holds the plan upside
      down, then the right way up, and likes it no better.

      “Who drew this, a clerk? You cannot run a drain to the barracks. The barracks is on solid
      rock, that is why they put it there. We broke eleven picks giving them a latrine.”

      Then where does it go?

      “Where would you put a bath’s drain? It goes round in a great hook, and ends up by where
      the water came from.” Every gang had its mark, he says. His father’s was a key, and they
      did the walls. The ones who did the gates had a star. “And the fish, that was the old gang,
      the holy ones. They only ever built the one thing.” He nods across the square, at the dome.
    es: >-
      El último cantero de la ciudad tiene noventa años y vende mondadientes. Mira el plano del
      revés, luego del derecho, y no le gusta más.

      —¿Quién ha dibujado esto, un escribiente? No se puede llevar un desagüe al cuartel. El cuartel
      está sobre roca viva, por eso lo pusieron ahí. Once picos rompimos para hacerles la letrina.

      ¿Adónde va, entonces?

      —¿Dónde pondrían el desagüe de unos baños? Da una vuelta como un gancho y acaba junto a
      donde salió el agua. —Cada cuadrilla tenía su marca, dice. La de su padre era una llave,
      e hicieron la muralla. Los de las puertas, una estrella—. Y el pez era de la cuadrilla antigua,
      los santos. Esos solo construyeron una cosa. —Señala con la barbilla la cúpula, al otro
      lado de la plaza.
  then: [gain water, lead 314]
- number: 308
  title:
    en: Buy an audience with the man in the litter
    es: Comprar una audiencia con el de la litera
  place: intendancy
  cost: spice
  text:
  - en: >-
      His Excellency receives you lying down. He has been given the Intendant’s own rooms, a bowl
      of ice and a small gold camel, and he accepts your present too, without looking at it.

      You begin on the matter of the cistern. He asks if that is the round thing.

      You speak of fathoms. He says that he leaves all that side of it to others; his part is
      the procession, and the reading out, for which he is thought to have the voice. He has done
      eleven of these. He is always sent on by the high road, with the trumpets, and people are
      always so very kind.

      “And then on the day it all gets settled somehow,” he says. “I am often as surprised as
      anyone.”
    es: >-
      Su Excelencia te recibe tumbado. Le han dado las habitaciones de la intendenta, un cuenco
      de hielo y un camellito de oro, y acepta también tu regalo sin mirarlo.

      Empiezas por el asunto del aljibe. Pregunta si es la cosa redonda.

      Le hablas de brazas. Dice que esa parte se la deja a otros; lo suyo es la procesión y la
      lectura en voz alta, para la que dicen que tiene timbre. Lleva once de estas. Siempre lo
      mandan por el camino real, con las trompetas, y la gente es siempre amabilísima.

      —Y luego, el día señalado, todo se resuelve de algún modo —dice—. A menudo me sorprendo
      tanto como el que más.
  then: [lead 320, lead 314]
- number: 309
  title:
    en: Sound out the spice buyer
    es: Tantear al tratante de especia
  place: market
  text:
  - en: >-
      He is certainly not a spice buyer. Ishen offers him third-grade sweepings as first, and
      he agrees that they are very fine. He has been pacing out the streets and writing in a little
      book, and your hopes rise.

      You get him into an alley, and tell him that you know who he is and have evidence to lay
      before him.

      He goes white, and offers you a third of his profits.

      He is from the mining camps. He has been buying the stolen water, as lamp oil, for three
      years, and has come
      to see whether there is any to be picked up cheap when the business closes. “She told me
      to be outside the walls by noon on the day, and uphill. That is all I know. She said that
      the low streets would be getting a wash.”
    es: >-
      Desde luego no es tratante de especia. Ishen le ofrece barreduras de tercera como si fueran
      de primera y él conviene en que son excelentes. Ha estado midiendo calles a pasos y apuntando
      en una libreta, y te haces ilusiones.

      Lo metes en un callejón y le dices que sabes quién es y que tienes pruebas que presentarle.

      Palidece y te ofrece la tercera parte de sus ganancias.

      Es de las minas. Lleva tres años comprando el agua robada, como aceite de lámpara, y viene a
      ver si queda algo
      barato ahora que cierra el negocio.

      —Ella me dijo que ese día estuviera fuera de la muralla antes del mediodía, y en alto. No
      sé más. Dijo que a las calles bajas les iban a dar un fregado.
  then: [draw, gain spice, lead 315]
- number: 310
  title:
    en: Share the pilgrim’s step
    es: Compartir escalón con la peregrina
  place: shrine
  text:
  - en: >-
      She is a small brown woman like a dried fig, and she is darning a sock. She has been here
      five days. She has not been seen to pray, but she has been all over the town, getting in
      the way, and asking people what they had to drink yesterday.

      She asks you. She asks whether that was more or less than three years ago, and by how much,
      and whether you know that or only feel it.

      You offer her half of your bread. She says that it looks very good, and asks the price,
      and counts it out.

      “I have a vow,” she explains. When she stands to shake out the crumbs, something heavy swings
      at the end of her girdle and knocks against the step.
    es: >-
      Es una mujercita morena como un higo seco, y está zurciendo un calcetín. Lleva aquí cinco
      días. No se la ha visto rezar, pero ha andado por toda la ciudad, estorbando y preguntando
      a la gente cuánto bebió ayer.

      Te lo pregunta a ti. Pregunta si es más o menos que hace tres años, y cuánto, y si
      lo sabes o solo te lo parece.

      Le ofreces la mitad de tu pan. Dice que tiene muy buena pinta, pregunta el precio
      y lo cuenta moneda a moneda.

      —Tengo hecho un voto —explica. Cuando se levanta a sacudirse las migas, algo pesado oscila
      al final de su cordón y golpea el escalón.
  then: [asset 21, lead 316]
- number: 311
  title:
    en: Hear the blind storyteller
    es: Escuchar al ciego de las historias
  place: teahouse
  text:
  - en: >-
      He really is blind, and he really is a storyteller; nobody could pretend to go on so long.
      You ask if he has anything with a judge in it.

      He has the one about the Governor of Tash, who heard that a Judge was coming, and met him
      at the gate with dancers. For a week he feasted him and filled his pockets. And on the eighth
      day the woman who had been scrubbing the Governor’s floor got up off her knees and had him
      hanged.

      “For they send the coat by the high road,” he says, “and come themselves by the low. And
      there is just one way to know them. A Judge may take no gift in the place to be judged.
      Not a fig, not a sip, though they were dying of it.”
    es: >-
      Es ciego de verdad, y cuenta historias de verdad; nadie podría fingir tanto rato. Le preguntas
      si tiene alguna con un juez.

      Tiene la del gobernador de Tash, que supo que venía un Juez y salió a recibirlo con bailarinas.
      Una semana lo agasajó y le llenó los bolsillos. Y al octavo día, la mujer que le fregaba
      el suelo al gobernador se puso en pie y lo mandó ahorcar.

      —Porque mandan la casaca por el camino real —dice— y ellos vienen por la vereda. Y solo
      hay un modo de conocerlos. Un Juez no puede aceptar regalo alguno en el lugar que ha de
      juzgar. Ni un higo, ni un sorbo, aunque se esté muriendo.
  then: [gain subterfuge]
- number: 312
  title:
    en: Have it out with the doctor
    es: Aclarar las cosas con el doctor
  place: clinic
  text:
  - en: >-
      He has the pen in his hand when you come in, and he seems relieved.

      “It was in Oru’s pocket. A note, all ready, with the bird. And I had heard the boy raving
      about the ninth jar, so I understood what I was looking at. I might have burned it. I showed
      it to her, because she had just been so kind.” He lines the pen up with the edge of the
      desk. “She dictates. I put in the part about not hurting Pell.”

      You ask what is behind the powder.

      “She has not said. But she has ordered two hundred more beds.” He looks up. “And she does
      not rely on you, you know. She never relies on anyone. She will have made some other arrangement.”
    es: >-
      Tiene la pluma en la mano cuando entras, y parece aliviado.

      —Estaba en el bolsillo de Oru. Una nota, ya lista, con el pájaro. Y yo había oído al chico
      delirar con la novena tinaja, así que entendí lo que tenía delante. Pude quemarla. Se la
      enseñé a ella, porque acababa de ser tan amable. —Alinea la pluma con el borde de la mesa—.
      Ella dicta. Lo de no hacerle daño a Pell lo añadí yo.

      Le preguntas qué hay detrás de la pólvora.

      —No lo ha dicho. Pero ha encargado doscientas camas más. —Levanta la vista—. Y no se fía
      de ustedes, ¿saben? Nunca se fía de nadie. Tendrá preparada alguna otra cosa.
  - if: hask-exposed
    en: His windows are all broken. He has swept the glass away from the beds.
    es: Tiene rotas todas las ventanas. Ha barrido los cristales lejos de las camas.
  then: [gain water, lead 313]
- number: 313
  title:
    en: Shift the kegs
    es: Apartar los barriletes
  place: baths
  text:
  - en: >-
      Joren’s fuse is laid out in front, in plain view, with a new box of matches beside it. It
      is this thoughtfulness that decides you.

      You move twenty kegs of gunpowder by hand, in the dark, in your socks. It takes three hours,
      and nobody makes a joke after the first one.

      The last keg will not come. Kadir feels behind it, and goes quite still, and then guides
      your hand to the place. It has a tail.

      You follow it along the foot of the wall with your fingertips. It does not go back towards
      the bathhouse, nor up towards the shrine. It goes to where somebody has knocked a hole in
      the side of a pipe, a newish one, which runs away downhill to the east.
    es: >-
      La mecha de Joren está tendida delante, bien a la vista, con una caja de cerillas nueva
      al lado. Es ese detalle el que te decide.

      Mueves a mano veinte barriletes de pólvora, a oscuras y en calcetines. Tardas tres horas,
      y después del primer chiste nadie hace otro.

      El último no sale. Kadir palpa por detrás, se queda muy quieto y te lleva la mano al sitio.
      Tiene rabo.

      Lo sigues con las yemas por el pie del muro. No vuelve hacia los baños ni sube hacia la
      ermita. Va hasta un boquete que alguien ha abierto en un tubo, bastante nuevo, que se aleja
      cuesta abajo hacia el este.
  then: [asset 22, draw, draw, lead 317]
- number: 314
  title:
    en: Have Pell read you the lease
    es: Pedir a Pell que te lea el arriendo
  place: market
  text:
  - en: >-
      It is posted in the market, as the law requires, behind a stall that sells brooms. It is
      four yards long. Pell goes through it on his knees, with a candle, making small noises of
      professional pain.

      “Measure to be taken by the Judge in person… on the complaint of any inhabitant, with a
      witness and a writing… That is you, if you can find him. Officers to answer with their necks,
      yes. Oh.”

      He reads it again.

      “Who would put that in? It is like insuring a house against being burned down by the tenants.”
      He sits back on his heels. “She does not need to get the water back, do you see? She only
      needs there to be nothing to measure, and somebody else to have done it.”
    es: >-
      Está expuesto en el mercado, como manda la ley, detrás de un puesto de escobas. Mide cuatro
      varas. Pell lo recorre de rodillas con una vela, soltando quejiditos profesionales.

      —La medida la tomará el Juez en persona… a denuncia de cualquier vecino, con testigo y escrito…
      Esos son ustedes, si dan con él. Los oficiales responden con el cuello, sí. Oh.

      Lo lee otra vez.

      —¿A quién se le ocurre poner esto? Es como asegurar una casa contra que la quemen los inquilinos.
      —Se sienta sobre los talones—. No necesita devolver el agua, ¿lo ven? Solo necesita que
      no haya nada que medir, y que lo haya hecho otro.
  then: [asset 23, gain subterfuge, lead 318]
- number: 315
  title:
    en: Ask Zahra what she has been carrying
    es: Preguntar a Zahra qué ha transportado
  place: caravans
  text:
  - en: >-
      Zahra has taken to opening everything. Her yard looks like the morning after a burglary.

      “Twenty kegs of pickles, last month, which I now doubt. And on Tuesday this.” She shows
      you the copy of the bill. It is for lamp wick, four hundred paces of it, in one piece. “I
      thought, that is a long lamp. So I cut off an inch and tried it, and it took my eyebrows.”

      It was not delivered to the Intendancy, nor to the shrine with the other things for the
      Feast. It went to Furnace Street.

      “And she has hired my six fastest for noon that day, to wait at the top of the Stair.” Zahra
      smiles, for the first time in your acquaintance. “I am afraid that they are all going to
      be lame.”
    es: >-
      A Zahra le ha dado por abrirlo todo. Su patio parece la mañana siguiente a un robo.

      —Veinte barriletes de encurtidos, el mes pasado, de los que ahora dudo. Y el martes, esto.
      —Te enseña la copia del albarán. Es de mecha de candil, cuatrocientos pasos, de una pieza—.
      Pensé: qué candil más largo. Así que corté un dedo y la probé, y me llevó las cejas.

      No se entregó en la Intendencia, ni en la ermita con las demás cosas de la Fiesta. Fue a
      la calle de los Hornos.

      —Y me ha alquilado los seis más rápidos para ese mediodía, que esperen en lo alto de la
      Escalinata. —Zahra sonríe por primera vez desde que la conoces—. Me temo que van a estar
      todos cojos.
  then: [gain weapon, lead 317]
- number: 316
  title:
    en: Follow the pilgrim at night
    es: Seguir de noche a la peregrina
  place: mother
  text:
  - en: >-
      She leaves the shrine at the third bell, walks up to the Mother’s side door and opens it
      with a key.

      From the gallery you watch her unwind her girdle. She does not glance at the marble gauge.
      She goes out along the ledge, as sure as a goat, swings the amulet twice and lets it fly,
      and counts the knots as they go through her fingers. She does it in five places. Then she
      sits down, with her feet hanging over eleven thousand people’s lives, and says a short word.

      “You may as well come out,” she adds. “One of you has a whistling nose.”

      She looks dreadfully dry. She has been living for five days on what a pilgrim can afford.
    es: >-
      Sale de la ermita al tercer toque, sube hasta la puerta lateral de la Madre y la abre con
      una llave.

      Desde la galería la ves desenrollarse el cordón. Ni mira la escala de mármol. Avanza por
      la cornisa, segura como una cabra, voltea dos veces el amuleto, lo lanza y cuenta los nudos
      según le pasan por los dedos. Lo hace en cinco sitios. Luego se sienta, con los pies colgando
      sobre la vida de once mil personas, y dice una palabra corta.

      —Ya pueden salir —añade—. A uno de ustedes le silba la nariz.

      Se la ve muerta de sed. Lleva cinco días viviendo de lo que puede pagar una peregrina.
  then: [draw, flip]
  back:
    cost: water
    title:
      en: Sell her a drink, at the proper price
      es: Venderle un trago, a su justo precio
    text:
    - en: >-
        She pays, and drinks. “I know what. I do not know who, and I may not guess. Bring me a
        witness and a writing before the bell. And if anyone lets off so much as a firecracker,
        it is a rebellion, and I can do nothing for you at all.”
      es: >-
        Paga y bebe.

        —Sé el qué. No sé el quién, y no me está permitido suponerlo. Tráiganme un testigo y un
        escrito antes de la campana. Y si alguien tira aunque sea un petardo, es rebelión, y no
        podré hacer nada por ustedes.
    then: [gain wild]
- number: 317
  title:
    en: Take the glassworks by force
    es: Tomar la vidriería por la fuerza
  place: glassworks
  cost: weapon
  text:
  - en: >-
      There are two on the gate and one inside, and it is over quickly.

      A chair has been set by the first tank, facing the mouth of the dry pipe. A yard of slow
      match hangs out of it. On a box beside the chair are a lantern, a spare lantern, a sandglass
      and a cushion. The roof has been opened a little further, so that whoever sits here will
      be sure to hear the bell.

      The instructions are on a card, in a pretty, sloping hand. “Turn the glass at the first
      stroke. If you have heard nothing when it runs out, our young friends have lost their nerve,
      and you must help them. Then do go somewhere high.”

      You leave everything as it was, and the guards where they will be found on Sunday.
    es: >-
      Hay dos en el portón y uno dentro, y acaba pronto.

      Han puesto una silla junto a la primera pila, de cara a la boca del tubo seco. De él cuelga
      una vara de mecha lenta. En un cajón, al lado, hay un farol, otro de repuesto, un reloj
      de arena y un cojín. Han abierto un poco más el tejado, para que quien se siente aquí oiga
      bien la campana.

      Las instrucciones están en una tarjeta, con bonita letra inclinada. «Dé la vuelta al reloj
      con la primera campanada. Si al acabarse no ha oído nada, nuestros jóvenes amigos se han
      acobardado y tendrá usted que ayudarlos. Luego vaya a algún sitio alto».

      Lo dejas todo como estaba, y a los guardias donde los encuentren el domingo.
  - if: gant-watched
    en: The one inside was Gant. It took all four of you.
    es: El de dentro era Gant. Hicieron falta los cuatro.
  then: [consequence, draw]
- number: 318
  title:
    en: Get word to Captain Rusk
    es: Hacer llegar un aviso al capitán Rusk
  place: barracks
  text:
  - en: >-
      You meet at a corner of the town wall. He has his orders for the Feast, signed by the
      Prefect, who signs anything that is put on his tray.

      “Every man on the lower steps, in dress uniform, with no cartridges. It is to show confidence.”
      He turns the paper over. “Right under the east wall. I asked if we might stand in the shade,
      and she said that it would spoil the picture.”

      You ask what he would say if you told him that there was powder beneath his armoury.

      “That you had been sold a mine. There is nothing beneath my armoury but sixty feet of granite.”
      He looks at the order again, and then for a long time at the dome.
    es: >-
      La cita es en un recodo de la muralla. Ya tiene sus órdenes para la Fiesta, firmadas por el
      prefecto, que firma todo lo que le ponen en la bandeja.

      —Todos los hombres en las gradas bajas, de gala y sin cartuchos. Es para mostrar confianza.
      —Le da la vuelta al papel—. Justo bajo el muro este. Pregunté si podíamos formar a la sombra
      y ella dijo que estropearía el cuadro.

      Le preguntas qué diría si le contaras que hay pólvora bajo su armería.

      —Que los han timado. Bajo mi armería no hay más que veinte metros de granito. —Vuelve a mirar
      la orden y luego, mucho rato, la cúpula.
  - if: rusk-blamed
    en: >-
      “I know who chalked those walls,” he says. “I shall remember it, whichever way this goes.”
    es: —Sé quién pintó esas paredes —dice—. Me acordaré, acabe esto como acabe.
  then: [draw, draw if rusk-blamed, gain weapon]
- number: 319
  title:
    en: Ask Sela about her father
    es: Preguntar a Sela por su padre
  place: shrine
  text:
  - en: >-
      It is not easy to arrange, and when you have arranged it you do not know how to begin. You
      ask what he did with his evenings.

      “Nothing. He wrote up his figures. He liked birds, out of books, he had never seen most
      of them. There was one that stands in the water all day, perfectly still, so that everything
      forgets that it is there. He thought that was the cleverest thing he had ever heard of.”

      She is quiet for a bit.

      “He used to worry so about some young people he knew. He never said who. He would look up
      from his supper and say, I do hope that they are drinking enough.”

      She will swear to the ledger before anybody you like. She has it by heart.
    es: >-
      No es fácil concertar la cita, y una vez en ella no sabes cómo empezar. Le preguntas qué hacía
      él por las noches.

      —Nada. Pasaba a limpio sus cifras. Le gustaban los pájaros, los de los libros, casi ninguno
      lo había visto. Había uno que se pasa el día en el agua, muy quieto, hasta que todo se olvida
      de que está ahí. Le parecía lo más inteligente que había oído nunca.

      Se queda callada un momento.

      —Se preocupaba muchísimo por unos jóvenes que conocía. Nunca dijo quiénes. Levantaba la
      vista de la cena y decía: espero que estén bebiendo bastante.

      Jurará lo del cuaderno ante quien quieras. Se lo sabe de memoria.
  - if: sela-waits
    en: >-
      All this comes down the shaft of the wind tower, in a whisper. “And she keeps asking a carter
      whether he is sure that he can hear the bell from Furnace Street.”
    es: >-
      Todo esto baja en un susurro por el tiro de la torre del viento.

      —Y ella no para de preguntarle a un carretero si seguro que se oye la campana desde la calle
      de los Hornos.
  then: [gain water]
- number: 320
  title:
    en: Accept the Intendant’s invitation
    es: Aceptar la invitación de la intendenta
  place: intendancy
  text:
  - en: >-
      A footman stops you on the stairs. She is on her terrace, with the whole town laid out below
      her in the evening light, and four more chairs.

      “I shall miss it. I came here with one trunk, you know, and nobody had ever thought of the
      water as anything but something to drink.” She pours. “I expect that you have been told
      all sorts of things about me, and I expect that you are planning something dreadful. Young
      people should. I would not stop you for the world.”

      You ask whether she will be on the platform.

      “For the beginning. I get such headaches from bells.” She points out the sights: the shrine,
      the barracks on its rock, the low streets where most of the children live. She has had the
      Judge measured for a new coat. He is such a dear, silly man.
    es: >-
      Un lacayo te para en la escalera. Ella está en su terraza, con toda la ciudad a sus pies
      a la luz de la tarde y otras cuatro sillas.

      —La echaré de menos. Llegué con un solo baúl, ¿saben?, y a nadie se le había ocurrido que
      el agua fuera otra cosa que algo de beber. —Sirve—. Supongo que les habrán contado de todo
      sobre mí, y supongo que traman algo espantoso. Los jóvenes deben hacerlo. No se lo impediría
      por nada del mundo.

      Le preguntas si estará en la tribuna.

      —Al principio. Las campanas me dan unas jaquecas… —Te va señalando las vistas: la ermita,
      el cuartel sobre su roca, las calles bajas donde viven casi todos los niños. Le ha encargado
      una casaca nueva al Juez. Es un hombre tan encantador y tan bobo.
  then: [draw, draw, gain water]
assets:
- number: 17
  picture: 1F4DC
  title:
    en: The order
    es: La orden
  text:
  - en: >-
      “The day has come. There is powder under the wall of the armoury; Joren has the way. Fire
      it when the bell rings, without delay, and the town will rise.”

      Black ink. The heron looks to the left, and the hand that drew it shook.
    es: >-
      «Ha llegado el día. Hay pólvora bajo el muro de la armería; Joren conoce el camino. Préndanla
      cuando suene la campana, sin demora, y la ciudad se alzará».

      Tinta negra. La garza mira a la izquierda, y a la mano que la dibujó le temblaba el pulso.
- number: 18
  picture: 1F5FA
  title:
    en: Joren’s plan
    es: El plano de Joren
  text:
  - en: >-
      The bathhouse drain, drawn with a ruler. It runs dead straight for three hundred paces,
      south-west, to a square marked ARMOURY.
    es: >-
      El desagüe de los baños, trazado con regla. Corre recto trescientos pasos hacia el suroeste,
      hasta un cuadrado que dice ARMERÍA.
- number: 19
  picture: 1FAB6
  title:
    en: A note that was never sent
    es: Una nota que nunca se envió
  text:
  - en: >-
      “If I am wrong I shall be back by dawn and will burn this. If not, the jar is no longer
      mine. I am sorry that we never met; I have been very proud of you. Drink first.”

      Violet, smudged, with a heron looking right.
    es: >-
      «Si me equivoco, volveré al alba y quemaré esto. Si no, la tinaja ya no es mía. Siento que
      no nos hayamos conocido; he estado muy orgulloso de ustedes. Beban primero».

      Violeta, emborronada, con una garza que mira a la derecha.
- number: 20
  picture: 1F41F
  title:
    en: A mason’s mark
    es: Una marca de cantero
  text:
  - en: >-
      A little fish, cut into every block of the wall behind the powder. The stone is cold, and
      beaded with damp.
    es: >-
      Un pececillo, tallado en cada sillar del muro que hay tras la pólvora. La piedra está fría
      y perlada de humedad.
- number: 21
  picture: 1F4FF
  title:
    en: The pilgrim’s cord
    es: El cordón de la peregrina
  text:
  - en: >-
      It goes many times round her waist. The knots are not in tens, like prayer knots, but single,
      and each is as far from the next as her arms can stretch. The amulet on the end is plain
      lead.
    es: >-
      Le da muchas vueltas a la cintura. Los nudos no van de diez en diez, como los de rezar,
      sino sueltos, y de uno a otro hay lo que abarcan sus brazos. El amuleto del extremo es de
      simple plomo.
- number: 22
  picture: 1F9E8
  title:
    en: The other fuse
    es: La otra mecha
  text:
  - en: >-
      Army slow match, new. It leaves the hindmost keg and goes into a clay pipe as thick as a
      leg. There is green grit on it.
    es: >-
      Mecha lenta del ejército, nueva. Sale del último barrilete y se mete en un tubo de barro
      gordo como una pierna. Tiene arenilla verde.
- number: 23
  picture: '2696'
  title:
    en: Clause nine
    es: La cláusula novena
  text:
  - en: >-
      “Should the cistern be destroyed by riot or rebellion, no measure shall be taken, no officer
      shall answer for it, and the lease shall run a further thirty years.”
    es: >-
      «Si el aljibe fuere destruido por motín o rebelión, no se tomará medida, ningún oficial
      responderá de ello y el arriendo correrá otros treinta años».
questions:
- ask:
    en: Who was the real Heron?
    es: ¿Quién era el verdadero Garza?
  options:
  - en: Dova
    es: Dova
  - en: Bashir Oru
    es: Bashir Oru
  - en: Doctor Hask
    es: El doctor Hask
  - en: Captain Rusk
    es: El capitán Rusk
  answer: b
  evidence: ['304', 301 319, '312']
  why:
    en: >-
      The true notes were left-handed, in an assayer’s violet dye, and they stopped when he died.
      The doctor forged the ones in black, for Soll.
    es: >-
      Las notas verdaderas eran de un zurdo, en tinte violeta de aforador, y cesaron con su muerte.
      Las de tinta negra las falsificó el doctor, para Soll.
- ask:
    en: What is behind the powder?
    es: ¿Qué hay detrás de la pólvora?
  options:
  - en: The armoury
    es: La armería
  - en: The Intendancy’s vault
    es: La cámara de la Intendencia
  - en: The wall of the Mother
    es: El muro de la Madre
  - en: The town wall
    es: La muralla
  answer: c
  evidence: [306 307, 306 314]
  why:
    en: >-
      The drain hooks round to a cold, damp wall marked with the fish. If rebels destroy the cistern,
      nothing is measured and the lease runs on.
    es: >-
      El desagüe gira hasta un muro frío y húmedo marcado con el pez. Si unos rebeldes destruyen
      el aljibe, no se mide nada y el arriendo continúa.
- ask:
    en: If nobody lights Joren’s fuse, what then?
    es: Si nadie enciende la mecha de Joren, ¿qué ocurre?
  options:
  - en: A second fuse is lit from the glassworks
    es: Se enciende otra mecha desde la vidriería
  - en: A second fuse is lit from the shrine
    es: Se enciende otra mecha desde la ermita
  - en: The garrison fires on the crowd
    es: La guarnición dispara contra la gente
  - en: 'Nothing: Soll is relying on him'
    es: 'Nada: Soll confía en él'
  answer: a
  evidence: ['313', '315', '317']
  why:
    en: >-
      She had the thieves’ pipe dried, and ran four hundred paces of slow match up it from Furnace
      Street.
    es: >-
      Hizo secar el tubo del robo y pasó por él cuatrocientos pasos de mecha lenta desde la calle
      de los Hornos.
- ask:
    en: Which stranger is the Judge?
    es: ¿Cuál de los forasteros es el Juez?
  options:
  - en: The man in the litter
    es: El de la litera
  - en: The spice buyer
    es: El tratante de especia
  - en: The storyteller
    es: El ciego de las historias
  - en: The pilgrim
    es: La peregrina
  answer: d
  evidence: [303 311, '310', '316']
  why:
    en: >-
      A Judge may take no gift, and she pays for every sip. Her prayer cord is a sounding line.
    es: >-
      Un Juez no puede aceptar regalos, y ella paga cada sorbo. Su cordón de rezar es una sonda.
proposals:
- ask:
    en: There is one night left. What is to be done with the powder?
    es: Queda una noche. ¿Qué hay que hacer con la pólvora?
  options:
  - flag: powder-drowned
    en: Soak it, and let the bell ring in peace
    es: Empaparla, y que la campana suene en paz
  - flag: powder-moved
    en: Carry it to the barracks gate, and give Joren his rising
    es: Llevarla a la puerta del cuartel y darle a Joren su alzamiento
- ask:
    en: And who is to hear Bashir’s figures?
    es: ¿Y quién debe oír las cifras de Bashir?
  options:
  - flag: told-judge
    en: The Judge, in due form
    es: La Jueza, en debida forma
  - flag: told-town
    en: The town, from the Mother’s steps
    es: La ciudad, desde las gradas de la Madre
extra:
  title:
    en: The poster
    es: El cartel
  text:
  - en: >-
      A printer’s apprentice catches you up in the street, pushes something into your hand and
      runs.

      It is a poster, still damp, one of five hundred. It has a black border. It says that the
      Concession shares the grief of Ansa Dar at the wicked destruction of its cistern, and the
      loss of so many lives, and that the Intendant has opened a fund.

      Underneath are the four faces of those responsible. They are very good likenesses.

      It is dated the day after tomorrow.

      You stand in a doorway and read it through again. All round you people are hanging out bunting,
      and a man is lifting his daughter up to tie a paper fish to the lamp.
    es: >-
      Un aprendiz de imprenta te alcanza en la calle, te pone algo en la mano y echa a correr.

      Es un cartel, aún húmedo, uno de quinientos. Lleva orla negra. Dice que la Concesión comparte
      el dolor de Ansa Dar por la criminal destrucción de su aljibe y la pérdida de tantas vidas,
      y que la intendenta ha abierto una colecta.

      Debajo están las cuatro caras de los responsables. El parecido es excelente.

      Lleva fecha de pasado mañana.

      Te metes en un portal y lo lees otra vez. A tu alrededor la gente cuelga banderines,
      y un hombre aúpa a su hija para que ate un pez de papel al farol.
