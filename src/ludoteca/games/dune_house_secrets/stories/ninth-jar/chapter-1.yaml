title:
  en: The Drowned Man
  es: El ahogado
time: 12
goal:
  en: Find out who killed Bashir Oru, and where.
  es: Averigua quién mató a Bashir Oru, y dónde.
side:
  en: Find out what he knew.
  es: Averigua qué sabía.
text:
- en: >-
    Nine days later a goatherd finds a man lying on the dunes, a mile beyond the Sand Gate. It
    is Bashir Oru, the town assayer: a mild, stooping widower who has measured the Mother every
    morning for twenty-six years and has never been known to have an opinion.

    The garrison says heatstroke. The goatherd says that when he turned the body over, water ran
    out of its mouth.

    By evening the whole town has it. A man has drowned in the desert. People lower their voices
    to say so, as if it were a kind of luxury.

    The Hills want to know who did it, and why anybody should trouble to. The ninth jar has never
    failed you in a bad week, but for three days it is empty. On the fourth there is a note.
  es: >-
    Nueve días después, un cabrero encuentra a un hombre tendido en las dunas, a una milla de
    la Puerta de la Arena. Es Bashir Oru, el aforador de la ciudad: un viudo apacible y cargado
    de hombros que lleva veintiséis años midiendo la Madre cada mañana y al que no se le conoce
    una opinión.

    La guarnición dice que fue un golpe de calor. El cabrero dice que, al darle la vuelta, le
    salió agua por la boca.

    Al anochecer lo sabe toda la ciudad. Un hombre se ha ahogado en el desierto. La gente baja
    la voz para decirlo, como si fuera una especie de lujo.

    La Sierra quiere saber quién lo hizo y por qué se molestó. La novena tinaja nunca te ha fallado
    en un mal trance, pero pasa tres días vacía. Al cuarto hay una nota.
- if: timo-away
  en: A pigeon brings word that Timo has reached the Hills, and is reorganising them.
  es: >-
    Una paloma trae noticia de que Timo ha llegado a la Sierra y la está reorganizando.
then: [asset 3, lead 101, lead 102, lead 103]
encounters:
- number: 101
  title:
    en: See where he was found
    es: Ver dónde lo encontraron
  place: dunes
  text:
  - en: >-
      The goatherd has told it so often that he has begun to do the voices.

      “Here, on his face. And his shirt stiff, the way cloth goes when it has been wet. I have
      seen that twice in my life.” He shows you the hollow. “Now look at his sandals, I said to
      the soldiers. Clean! Did he fly?”

      There has been no wind. The only footprints are the goatherd’s and the soldiers’, all made
      afterwards. But ten yards off runs a beaten track, which no map of yours shows. It comes
      from the Sand Gate and goes on behind the ridge. At this spot one set of broad wheels pulled
      off it, stood for a while, and pulled on again.

      “The washers have him now,” the goatherd says. “They did not like it either.”
    es: >-
      El cabrero lo ha contado tantas veces que ya hace las voces.

      —Aquí, boca abajo. Y la camisa tiesa, como se queda la tela que ha estado mojada. Lo he
      visto dos veces en mi vida. —Te enseña el hoyo—. Mírenle las sandalias, les dije a los soldados.
      ¡Limpias! ¿Vino volando?

      No ha hecho viento. Las únicas pisadas son las del cabrero y los soldados, todas posteriores.
      Pero a diez pasos corre una pista muy trillada que no figura en tus mapas. Viene de
      la Puerta de la Arena y se pierde tras la loma. En este punto unas ruedas anchas se apartaron
      de ella, estuvieron un rato quietas y siguieron.

      —Ahora lo tienen las amortajadoras —dice el cabrero—. A ellas tampoco les gustó.
  then: [lead 104, lead 105, lead 107]
- number: 102
  title:
    en: Call on his daughter
    es: Visitar a su hija
  place: assay
  lapses: true
  text:
  - en: >-
      Sela Oru is sorting her father’s things into piles, and then moving the piles. She has a
      cough that she does not seem to notice.

      “He went out after supper with his sounding line. It has not come back.” The desk is laid
      out like a mirror of anyone else’s, with the inkwell on the left. He wrote with the dye
      that he used for testing water, she says, because it was free. Everything he owned had violet
      on it.

      “He had no enemies. He hardly had acquaintances. And then last week he stood up in the Three
      Palms and quarrelled with Captain Rusk, in front of everybody.”

      She hesitates, and glances at a floorboard. “The Intendancy came for his official books.
      They did not ask whether there were any others.”
    es: >-
      Sela Oru ordena las cosas de su padre en montones, y luego cambia los montones de sitio.
      Tiene una tos de la que no parece enterarse.

      —Salió después de cenar con su sonda. La sonda no ha vuelto. —La mesa está dispuesta como
      en un espejo, con el tintero a la izquierda. Escribía con el tinte de analizar el agua,
      dice, porque era gratis. Todo lo suyo tenía algo de violeta.

      —No tenía enemigos. Apenas tenía conocidos. Y la semana pasada va y se levanta en las Tres
      Palmeras y discute con el capitán Rusk delante de todo el mundo.

      Duda, y mira de reojo una tabla del suelo.

      —La Intendencia vino a buscar sus libros oficiales. No preguntaron si había otros.
  then: [asset 4, lead 106, lead 108]
- number: 103
  title:
    en: Ask Doctor Hask about the body
    es: Preguntar al doctor Hask por el cadáver
  place: clinic
  lapses: true
  text:
  - en: >-
      You find him washing his hands, and wait while he does it thoroughly.

      “Heatstroke. It is what I wrote.” He does not look up. “You will have heard about the water.
      I can only say that I was not encouraged to find any. When the Captain stands at your shoulder,
      you see what he sees.”

      You ask whether anything was found on the body.

      “Nothing. A few scraps of paper, quite illegible. I burned them.” He dries each finger.
      “I have forty patients, and I cannot help them from a cell. Think what you like of me. But
      if it is Rusk that you are after, I should not argue.”

      He gives you a copy of the certificate, as though glad to have it out of the room.
    es: >-
      Lo encuentras lavándose las manos, y esperas mientras lo hace a conciencia.

      —Golpe de calor. Es lo que escribí. —No levanta la vista—. Habrán oído lo del agua. Solo
      puedo decir que no se me animó a encontrarla. Con el capitán pegado al hombro, uno ve lo
      que ve él.

      Preguntas si se le encontró algo encima.

      —Nada. Unos papeles, del todo ilegibles. Los quemé. —Se seca dedo por dedo—. Tengo cuarenta
      pacientes y desde un calabozo no puedo ayudarlos. Piensen de mí lo que quieran. Pero si van por Rusk, no seré yo quien se lo discuta.

      Te da una copia del certificado, como si se alegrara de perderlo de vista.
  - if: timo-stays
    en: >-
      On your way out Timo hisses from his bed. “I had two whole cups today,” he whispers. “Everybody
      did.”
    es: >-
      Al salir, Timo te chista desde la cama.

      —Hoy me han dado dos vasos enteros —susurra—. A todos.
  then: [asset 5, lead 107, lead 109]
- number: 104
  title:
    en: Follow the track behind the ridge
    es: Seguir la pista tras la loma
  place: dunes
  lapses: true
  text:
  - en: >-
      It ends at a hole in the desert as big as the market square.

      You stand on the lip and try to think of a reason for it. There is no spice here, no salt
      and no stone. There is only sand, coarse and yellow, and somebody has been carrying it away
      for years. The ramp is worn as hard as a street. There are four shovels stuck in the bank,
      four nosebags on a rail, and a heap of sacking cut into strips the width of a wheel.

      The ruts that arrive are shallow. The ruts that leave, towards the town, are deep.

      One of the nosebags is stencilled INTENDANCY STABLES. The sun is going down, and the dung
      by the rail is only a day old.
    es: >-
      Acaba en un agujero en el desierto tan grande como la plaza del mercado.

      Te quedas en el borde buscándole un motivo. Aquí no hay especia, ni sal, ni piedra. Solo
      hay arena, gruesa y amarilla, y alguien lleva años llevándosela. La rampa está dura como
      una calle. Hay cuatro palas clavadas en el talud, cuatro morrales en una baranda y un montón
      de arpillera cortada en tiras del ancho de una rueda.

      Las rodadas que llegan son leves. Las que se van, hacia la ciudad, son hondas.

      Uno de los morrales lleva estampado CUADRAS DE LA INTENDENCIA. Se pone el sol, y el estiércol
      de la baranda es de ayer.
  then: [lead 110, flip]
  back:
    cost: draw
    title:
      en: Wait for dark, and follow the carts
      es: Esperar a la noche y seguir a los carros
    text:
    - en: >-
        They load in silence and go back without lamps. You trail them through the gate and round
        behind the great dome. There each cart backs up to a hatch and tips. The hiss of sand going
        into water lasts a long time.
      es: >-
        Cargan en silencio y vuelven sin faroles. Los sigues por la puerta hasta detrás de la
        gran cúpula. Allí cada carro recula hasta una trampilla y vuelca. El siseo de la arena al
        caer al agua dura un buen rato.
    then: [lead 111]
- number: 105
  title:
    en: Talk to the keeper of the Sand Gate
    es: Hablar con el guarda de la Puerta de la Arena
  place: gate
  text:
  - en: >-
      The gatekeeper has had one idea in his life, which is that nothing is his business.

      “Did the assayer go out? Not on his feet. Did the Captain? I could not say. That is, he
      did not.” There is no other way through the wall, he agrees, unless you count the old water
      tunnel, and that has had a grating over it since his grandfather’s day.

      “Nothing goes out after dusk at all. Except the road menders, of course, from the Intendancy
      stables, but they go every night, so I do not count them.”

      You remark that you have never seen a road being mended.

      “It is all in the book,” he says, and lays his hand on it, palm up.
    es: >-
      El guarda ha tenido una sola idea en su vida: que nada es asunto suyo.

      —¿Que si salió el aforador? Por su pie, no. ¿Y el capitán? No sabría decir. O sea, que no.
      —No hay otro paso en la muralla, reconoce, salvo la vieja galería del agua, y esa tiene
      reja desde tiempos de su abuelo.

      —Después del anochecer no sale nada de nada. Menos los peones camineros, claro, los de las
      cuadras de la Intendencia, pero como salen todas las noches no los cuento.

      Comentas que nunca has visto arreglar un camino.

      —Está todo en el libro —dice, y pone la mano encima, con la palma hacia arriba.
  then: [lead 110, flip]
  back:
    cost: spice
    title:
      en: Pay for a look at the book
      es: Pagar por ver el libro
    text:
    - en: >-
        He becomes interested in a distant bird while you tear out the page. “Number 4 was late,”
        he tells the bird. “And dripping. I thought, there is a man who will be in trouble for
        spilling.”
      es: >-
        Se interesa mucho por un pájaro lejano mientras arrancas la hoja.

        —El 4 salió tarde —le cuenta al pájaro—. Y goteando. Pensé: a ese le va a caer una buena
        por derramar.
    then: [asset 6, lead 116]
- number: 106
  title:
    en: Lift the floorboard
    es: Levantar la tabla del suelo
  place: assay
  lapses: true
  text:
  - en: >-
      The official books record what the lease requires: the height of the water against the marble
      gauge. This little book records what nobody asked for. Once a month, alone, he rowed to
      the middle of the Mother and let down a weighted line.

      You read the two columns twice before you see it. The top of the water has not moved. The
      bottom is coming up to meet it.

      His notes in the margin are apologetic. “Must be my error.” A year later: “Bought new line.”
      Then: “Not my error.” Then a sum, showing that two thirds of the town’s water is not there.

      The last entry is dated the day he died. “It has to be going somewhere. Furnace Street has
      a fern.”
    es: >-
      Los libros oficiales recogen lo que exige el arriendo: la altura del agua en la escala de
      mármol. Este cuadernito recoge lo que nadie pidió. Una vez al mes, a solas, remaba hasta
      el centro de la Madre y soltaba una sonda.

      Lees dos veces las columnas antes de verlo. La superficie no se ha movido. Es el fondo
      el que sube a su encuentro.

      Sus notas al margen piden disculpas. «Será error mío». Un año después: «Comprada sonda nueva».
      Luego: «No es error mío». Luego una cuenta que demuestra que dos tercios del agua de la
      ciudad no están.

      La última anotación es del día de su muerte. «A alguna parte tiene que ir. En la calle de
      los Hornos hay un helecho».
  then: [asset 7, lead 111, lead 112]
- number: 107
  title:
    en: Visit the women who washed him
    es: Visitar a las amortajadoras
  place: shrine
  lapses: true
  text:
  - en: >-
      The two sisters behind the shrine have laid out everyone in Ansa Dar for forty years, with
      a damp cloth and no nonsense.

      “Drowned,” says the elder. “We got a pint out of him. Sweet water, too.”

      “Held under,” says the younger. “Four bruises on one side of the neck and one on the other.
      A hand like a shovel.”

      “He did not go quietly, mind. We had to get something out from between his teeth.”

      “A piece of somebody,” says the younger, with approval.

      No doctor could have missed it, they agree, but doctors have to live. They give you a twist
      of paper with what they combed from his hair, and a flask that was left for his grave. He
      would have hated to see it wasted.
    es: >-
      Las dos hermanas de detrás de la ermita llevan cuarenta años amortajando a todo Ansa Dar,
      con un paño húmedo y sin tonterías.

      —Ahogado —dice la mayor—. Le sacamos medio litro. Y agua dulce.

      —Lo sujetaron —dice la menor—. Cuatro cardenales a un lado del cuello y uno al otro. Una
      mano como una pala.

      —Pero no se fue callando, ojo. Tuvimos que sacarle una cosa de entre los dientes.

      —Un trozo de alguien —dice la menor, con aprobación.

      A ningún médico se le habría escapado, convienen, pero los médicos tienen que vivir. Te
      dan un papelito con lo que le peinaron del pelo, y una cantimplora que dejaron para su tumba.
      A él le habría dolido verla desperdiciada.
  then: [asset 8, gain water, lead 113]
- number: 108
  title:
    en: Ask about the quarrel
    es: Preguntar por la discusión
  place: teahouse
  text:
  - en: >-
      Everyone at the Three Palms was there, including several who were not.

      They agree on the main lines. Bashir went up to the Captain’s table, holding his cap, and
      spoke for some time in a low voice. Rusk went dark red. He stood up, knocking over the pot,
      and said, “Say that again and I will have you in irons.”

      “And a week later, dead,” says the baker. “What more do you want?”

      The girl who mopped up the tea remembers a little more. “It was, say that again without
      proof. And then he said, so get some.” Afterwards the assayer sat down with Pell the letter-writer,
      and asked him how one addresses a judge.
    es: >-
      En las Tres Palmeras lo presenciaron todos, incluidos varios que no estaban.

      Coinciden en lo principal. Bashir se acercó a la mesa del capitán, gorra en mano, y le habló
      un rato en voz baja. Rusk se puso granate. Se levantó, volcando la tetera, y dijo: «Repita
      eso y lo cargo de cadenas».

      —Y a la semana, muerto —dice el panadero—. ¿Qué más quieren?

      La chica que secó el té recuerda un poco más.

      —Fue «repita eso sin pruebas». Y luego le dijo: «Así que consígalas». —Después el aforador
      se sentó con Pell, el escribano, y le preguntó cómo se encabeza una carta a un juez.
  then: [lead 109, lead 114]
- number: 109
  title:
    en: Check the Captain’s movements
    es: Comprobar los pasos del capitán
  place: barracks
  cost: subterfuge
  text:
  - en: >-
      You get in by delivering onions. The cook is glad of someone to complain to.

      The horse trough in the yard, where the town has decided that the deed was done, has a wasps’
      nest in it. The garrison is on half water, the same as everyone.

      “That night? He was in the sickroom. Young Petrie was dying of the flux, and the Captain
      sat with him from supper to sunrise, and had me up four times for broth that nobody could
      eat. He is a pig, but he does that.”

      And the doctor’s examination, the next day?

      “Never went near it. He had the certificate sent round, and threw it at the wall. Heatstroke,
      he says, at night?”
    es: >-
      Entras con un reparto de cebollas. El cocinero agradece tener a quién quejarse.

      El abrevadero del patio, donde la ciudad ha decidido que se cometió el crimen, tiene dentro
      un avispero. La guarnición está a media ración de agua, como todos.

      —¿Esa noche? Estuvo en la enfermería. El joven Petrie se moría de disentería, y el capitán
      lo veló desde la cena hasta el amanecer, y me levantó cuatro veces a buscar un caldo que nadie
      se iba a tomar. Es un cerdo, pero esas cosas las hace.

      ¿Y el examen del médico, al día siguiente?

      —Ni se acercó. Mandó que le trajeran el certificado y lo estampó contra la pared. ¿Golpe
      de calor, dice, de noche?
  then: [draw, lead 115]
- number: 110
  title:
    en: Look round the Intendancy’s stables
    es: Curiosear por las cuadras de la Intendencia
  place: stables
  lapses: true
  text:
  - en: >-
      It is noon, and the carters, who are paid to mend the roads, are all asleep. Four broad-wheeled
      carts stand in a row. You have come about buying a mule.

      “None for sale.” The foreman has got up without a sound, and he keeps getting up for some
      time. His name is Gant. He holds his right hand against his chest, and something is seeping
      through the bandage.

      You ask, as one mule fancier to another, what happened.

      “She bit me.” He nods at the beast in the shafts of number 4. She is the oldest mule that
      you have ever seen. As you watch, she yawns, and shows you a pair of perfectly bare gums.

      A stable boy has stopped sweeping, and is trying not to be noticed.
    es: >-
      Es mediodía y los carreteros, que cobran por arreglar caminos, duermen. Hay cuatro carros
      de rueda ancha en fila. Vienen a comprar una mula.

      —No se vende ninguna. —El capataz se ha levantado sin ruido, y tarda un rato en acabar de
      levantarse. Se llama Gant. Lleva la mano derecha contra el pecho, y algo rezuma por la venda.

      Le preguntas, de aficionado a aficionado, qué le ha pasado.

      —Me mordió esa. —Señala a la bestia uncida al número 4. Es la mula más vieja que has
      visto nunca. En ese momento bosteza y te enseña unas encías completamente peladas.

      Un mozo ha dejado de barrer y procura que nadie se fije en él.
  then: [asset 9, draw, lead 116, lead 118, flip]
  back:
    cost: weapon
    title:
      en: Corner the stable boy
      es: Acorralar al mozo
    text:
    - en: >-
        He tells the knife everything. “Mister Gant came back from the old glassworks wet to the
        shoulders, and made me help lift a carpet into number 4. It had feet. Please, it had feet.”
      es: >-
        Se lo cuenta todo al cuchillo.

        —El señor Gant volvió de la vidriería vieja mojado hasta los hombros y me hizo ayudarle
        a subir una alfombra al 4. Tenía pies. Por favor, tenía pies.
    then: [consequence, lead 117]
- number: 111
  title:
    en: Dive in the Mother
    es: Bucear en la Madre
  place: mother
  lapses: true
  text:
  - en: >-
      It is death to touch the water, so you do it at night. Under the dome it lies brim-full
      and black, as it does on every token in your pocket.

      Nura goes down with a stone in her arms. Her grandmother dived here, and used to say that
      nobody had ever touched the bottom. She is back in under a minute, and for a while she only
      holds on to the steps.

      “I stood up,” she says. “It is all hills down there.” She opens her fist on coarse yellow
      sand. No glitter, no weed: it might have been in the desert last week. “And there is a pipe
      low in the east wall, a new one, as thick as my leg. It nearly had my hair.”
    es: >-
      Tocar el agua se paga con la vida, así que lo haces de noche. Bajo la cúpula reposa negra
      y a rebosar, igual que en cada ficha de tu bolsillo.

      Nura baja abrazada a una piedra. Su abuela buceaba aquí y decía que nadie había tocado nunca
      el fondo. Vuelve en menos de un minuto, y durante un rato solo se agarra a las gradas.

      —He hecho pie —dice—. Ahí abajo son todo colinas. —Abre el puño: arena gruesa y amarilla.
      Ni brillos ni algas; podría haber estado en el desierto la semana pasada—. Y hay un tubo
      en el muro este, abajo, nuevo, gordo como mi pierna. Casi se me lleva el pelo.
  then: [draw, lead 112]
- number: 112
  title:
    en: Walk down Furnace Street
    es: Recorrer la calle de los Hornos
  place: glassworks
  lapses: true
  text:
  - en: >-
      Nobody has lived in Furnace Street since the Concession began to import its bottles. It
      runs east and downhill from the Mother, between blind walls.

      About halfway along there is a fern. It is growing out of a crack at ankle height, three inches
      long and outrageously green. None of you has seen one outside a book. Someone has set a
      few stones round it, to keep it from being trodden on, and on one of the stones is a violet
      thumbprint.

      You lie down in the street and put an ear to the paving. Far below, something is running
      steadily, like a person talking in another room.

      You follow it on hands and knees. It passes under the gate of the old glassworks, which
      has been shut for twenty years and has a new lock.
    es: >-
      En la calle de los Hornos no vive nadie desde que la Concesión importa sus botellas. Baja
      hacia el este desde la Madre, entre tapias ciegas.

      A mitad de calle hay un helecho. Sale de una grieta a la altura del tobillo, mide cuatro
      dedos y es escandalosamente verde. Nunca habías visto uno fuera de un libro. Alguien
      le ha puesto unas piedras alrededor para que no lo pisen, y en una hay la huella violeta
      de un pulgar.

      Te tumbas en la calle y pegas la oreja al empedrado. Muy abajo algo corre sin parar, como
      quien habla en otra habitación.

      Lo sigues a gatas. Pasa bajo el portón de la vidriería vieja, que lleva veinte años cerrada
      y tiene cerradura nueva.
  then: [lead 117]
- number: 113
  title:
    en: Show the grit round the market
    es: Enseñar la arenilla por el mercado
  place: market
  text:
  - en: >-
      The jeweller says that it is not emerald, and the apothecary that it is not medicine. The
      bead-seller takes one look and begins to cry.

      “That is frit. It is what glass is before it is glass. I swept it up every evening from
      the age of six.” She stirs it with a fingernail. “That green was our own. You will not find
      it anywhere but the old works, and there you cannot get rid of it. It lay a foot deep in
      the quenching tanks.”

      You ask how large the tanks were.

      “You could have swum in them, if there had been anything to swim in. They have been dry
      since the day we closed.” She buys half of your grit, for old times’ sake, and overpays.
    es: >-
      El joyero dice que no es esmeralda, y el boticario que no es medicina. La vendedora de abalorios
      le echa un vistazo y se pone a llorar.

      —Es frita. Lo que es el vidrio antes de ser vidrio. La barrí todas las tardes desde los
      seis años. —La remueve con la uña—. Ese verde era nuestro. No lo encontrarán más que en
      la fábrica vieja, y allí no hay quien lo quite. En las pilas de enfriar había un palmo.

      Preguntas cómo eran de grandes las pilas.

      —Se habría podido nadar, de haber habido en qué. Están secas desde el día que cerramos.
      —Te compra la mitad de la arenilla, por los viejos tiempos, y te paga de más.
  then: [gain spice, lead 117]
- number: 114
  title:
    en: Consult Pell, the letter-writer
    es: Consultar a Pell, el escribano
  place: market
  text:
  - en: >-
      Pell has a stool, an awning and the nerves of a hare. He has forged passes for you for years,
      and is sick before each one.

      “He wanted to write to the Judge of the Lease. You do know that it runs out this year? Nobody
      reads anything.” He lowers his voice. “A Judge comes from the Throne and measures the Mother.
      If she is as full as the Concession found her, they may renew. If not, they lose the town,
      and whoever had charge of the water hangs.”

      And what did the letter say?

      “He never came back to finish it. He only asked whether I knew who had been buying so many
      casks. I said, try the caravans.” He pushes a blank pass at you, so that you will go.
    es: >-
      Pell tiene un taburete, un toldo y los nervios de una liebre. Lleva años falsificándoos
      salvoconductos, y vomita antes de cada uno.

      —Quería escribir al Juez del Arriendo. ¿Saben que vence este año? Nadie lee nada. —Baja
      la voz—. Viene un Juez del Trono y mide la Madre. Si está tan llena como la encontró la
      Concesión, pueden renovar. Si no, pierden la ciudad, y ahorcan a quien estuviera a cargo
      del agua.

      ¿Y qué decía la carta?

      —No volvió para acabarla. Solo me preguntó si sabía quién compraba tantos barriles. Le dije
      que probara en las caravanas. —Te alarga un salvoconducto en blanco para que te vayas.
  then: [gain subterfuge, lead 118, lead 119]
- number: 115
  title:
    en: Face Captain Rusk
    es: Encararse con el capitán Rusk
  place: barracks
  lapses: true
  text:
  - en: >-
      He walks the wall alone at sunset. You wait where it turns a corner, with your faces covered.

      He looks at the four of you, and at the drop. “I have hanged five Lamplighters,” he says,
      “and I signed for every one. If I had killed that clerk you would have seen it posted.”

      You ask what Bashir told him.

      “That the Mother was being robbed. I told him that I can read a gauge. Then somebody went
      to the trouble of drowning him, so I suppose that I cannot.” He spits over the parapet,
      from habit, dry. “Water belongs to the Intendancy. I may not so much as count their carts.”

      He unbuckles his pistol, lays it on the wall and walks on. “I am always losing things up
      here.”
    es: >-
      Recorre la muralla a solas al atardecer. Lo esperas en un recodo, con la cara tapada.

      Cuenta que son cuatro contra uno, y mira la caída.

      —He ahorcado a cinco Faroleros —dice— y firmé por cada uno. Si hubiera matado a ese chupatintas
      lo habrían visto en un bando.

      Le preguntas qué le contó Bashir.

      —Que estaban robando la Madre. Le dije que sé leer una escala. Luego alguien se tomó la
      molestia de ahogarlo, así que será que no sé. —Escupe por el parapeto, por costumbre, en
      seco—. El agua es de la Intendencia. No puedo ni contarles los carros.

      Se desabrocha la pistola, la deja sobre el muro y sigue andando.

      —Aquí arriba siempre pierdo cosas.
  then: [draw, draw, gain weapon]
- number: 116
  title:
    en: Search cart number 4
    es: Registrar el carro número 4
  place: stables
  text:
  - en: >-
      You come back at the dead of the afternoon, when even the flies are lying down.

      Three of the carts are scoured pale inside by years of sand. The boards of the fourth have
      warped. You have to think for a moment what does that to wood.

      Somebody has swept it, but he was a large man and did not get into the corners. In one you
      find a dusting of green sparkles. In another, wedged between two planks, is half of a pair
      of spectacles, mended at the hinge with thread. The thread is violet.

      The driver’s name is burned into the seat, so that nobody else shall sit there: GANT. On
      the right-hand rein, where a thumb would go, the leather is black with blood.
    es: >-
      Vuelves en lo más muerto de la tarde, cuando hasta las moscas están acostadas.

      Tres de los carros están blanquecinos por dentro, lijados por años de arena. Las tablas
      del cuarto se han combado. Tienes que pensar un momento qué le hace eso a la madera.

      Alguien lo ha barrido, pero era un hombre grande y no llegó a los rincones. En uno hay un
      polvillo de chispas verdes. En otro, encajadas entre dos tablas, medias gafas con la patilla
      remendada con hilo. El hilo es violeta.

      El nombre del conductor está grabado a fuego en el pescante, para que no se siente nadie
      más: GANT. En la rienda derecha, donde iría el pulgar, el cuero está negro de sangre.
  then: [draw]
- number: 117
  title:
    en: Break into the glassworks
    es: Entrar en la vidriería
  place: glassworks
  cost: subterfuge
  lapses: true
  text:
  - en: >-
      You smell it before you have the door shut behind you. It is like the first moment of being
      born.

      Six stone tanks run the length of the hall, and every one is full. Moonlight comes through
      the broken roof and wobbles on the walls. A pipe is pouring into the first tank, and beyond
      the last stand hundreds of casks, stencilled LAMP OIL.

      At the third tank the green grit on the floor has been kicked into ridges. There are two
      sets of marks, one very large. You hold the lantern over the water. On the bottom, neatly
      coiled, because he would have coiled it before he turned round to see who was there, lies
      a sounding line.

      There is a light in the counting room, and one watchman.
    es: >-
      Lo hueles antes de haber cerrado la puerta. Es como el primer instante de nacer.

      Seis pilas de piedra recorren la nave, y todas están llenas. La luna entra por el tejado
      roto y tiembla en las paredes. Un tubo vierte en la primera, y tras la última hay cientos
      de barriles rotulados ACEITE DE LÁMPARA.

      Junto a la tercera pila, la arenilla verde del suelo está revuelta a patadas. Hay dos clases
      de huellas, unas muy grandes. Acercas el farol al agua. En el fondo, bien enrollada, porque
      la habría enrollado antes de volverse a ver quién era, hay una sonda.

      Hay luz en la oficina, y un solo vigilante.
  then: [draw, gain water, flip]
  back:
    cost: weapon
    title:
      en: Hold up the watchman
      es: Encañonar al vigilante
    text:
    - en: >-
        “I only count the casks! It was Gant who did it, and Gant only does as he is told.” By
        whom? He has never heard a name. In the cash book, every page is totalled and carried
        to one account: the Almoner.
      es: >-
        —¡Yo solo cuento barriles! Fue Gant, y Gant solo hace lo que le mandan. —¿Quién? Nunca
        ha oído un nombre. En el libro de caja, cada página se suma y se pasa a una sola cuenta:
        la Limosna.
    then: [consequence, gain spice, lead 119]
- number: 118
  title:
    en: Attend the Intendant’s audience
    es: Acudir a la audiencia de la intendenta
  place: intendancy
  text:
  - en: >-
      Maren Soll is the only officer of the Concession whom anybody likes. Every week she sits
      in her cool hall, in grey, and gives a free cup to whoever comes. She remembers the names
      of their children.

      “Poor Mr Oru. I had been meaning to make him rest. He had begun to get his figures wrong,
      you know, and it distressed him so.” She fills your flask herself. “I am afraid that the
      Captain has a dreadful temper. But I must not say that.”

      You mention that her carts are out very late.

      “It is kinder to the mules.” She smiles, and goes on smiling for just as long as it takes
      to look at each of your faces in turn. “Do come again.”
    es: >-
      Maren Soll es la única autoridad de la Concesión a la que alguien aprecia. Cada semana se
      sienta en su sala fresca, de gris, y da un vaso gratis a quien acuda. Se acuerda del nombre
      de sus hijos.

      —Pobre señor Oru. Yo quería obligarlo a descansar. Había empezado a equivocarse con las
      cifras, ¿saben?, y eso lo afligía tanto. —Te llena ella misma la cantimplora—. Me temo que
      el capitán tiene un genio terrible. Pero no debo decir eso.

      Mencionas que sus carros salen muy tarde.

      —Así las mulas sufren menos. —Sonríe, y sigue sonriendo justo lo que tarda en mirar
      a la cara a todo tu grupo, uno por uno—. Vuelvan cuando quieran.
  then: [gain water]
- number: 119
  title:
    en: Question Zahra at the caravan yard
    es: Interrogar a Zahra en el patio de caravanas
  place: caravans
  text:
  - en: >-
      Zahra has carried your people out of town in rolled carpets, and charged by weight. She
      is checking a camel’s feet.

      “Yes, he came here. Yes, I shouted at him. He was tapping my casks with a little hammer.”
      She lets the foot drop. “And no, I did not take him for a ride afterwards. I left at noon
      that day with sixty beasts, and was back on the third. Ask any of them.”

      What is in the casks?

      “Lamp oil, for the mining camps. Two hundred a month, from a client who pays in advance.”
      You observe that Ansa Dar has no oil. She observes that you have no manners, and pays you
      an old debt, unasked, for the first time in her life. If it is a body in a bath you want,
      she says, the town has a bathhouse.
    es: >-
      Zahra ha sacado a los tuyos de la ciudad en alfombras enrolladas, cobrando al peso. Le
      está mirando las patas a un camello.

      —Sí, vino. Sí, le grité. Me daba golpecitos en los barriles con un martillito. —Suelta la
      pata—. Y no, no me lo llevé luego de paseo. Salí ese mediodía con sesenta bestias y volví
      al tercer día. Pregunten a cualquiera de ellas.

      ¿Qué hay en los barriles?

      —Aceite de lámpara, para las minas. Doscientos al mes, de un cliente que paga por adelantado.
      —Observas que Ansa Dar no produce aceite. Ella observa que no tienes modales, y te paga
      una vieja deuda sin que se lo pidas, por primera vez en su vida. Si buscas un muerto en
      una bañera, dice, la ciudad tiene unos baños.
  then: [gain spice, lead 120]
- number: 120
  title:
    en: Try the old bathhouse
    es: Probar en los baños viejos
  place: baths
  lapses: true
  text:
  - en: >-
      It has always been said that the officers keep a secret pool here, with lilies. You go in
      by the coal hole, prepared to be furious.

      The great bath is full of tumbleweed. Lizards run over a mosaic of dolphins. Nobody has
      been drowned here, or even dampened, for a generation.

      An old man is living in the stokehole, where he used to work. He takes you for customers,
      and apologises for the delay. He shows you everything: the deep cellar, the dry loft over
      the boilers, the drain that a man can walk down. Nobody ever comes, he says. He gives you
      a box of things that bathers left behind.

      It has been a wasted afternoon. Still, it would be a fine place to hide somebody.
    es: >-
      Siempre se ha dicho que los oficiales tienen aquí una piscina secreta, con nenúfares. Entras
      por la carbonera, con la indignación preparada.

      La gran piscina está llena de matojos. Las lagartijas corren sobre un mosaico de delfines.
      Aquí no se ha ahogado nadie, ni siquiera humedecido, desde hace una generación.

      En la sala de calderas vive un viejo que trabajaba en ella. Te toma por cliente y se disculpa
      por la espera. Te lo enseña todo: el sótano hondo, el desván seco sobre las calderas, el
      desagüe por el que cabe un hombre de pie. Nunca viene nadie, dice. Te regala una caja de
      cosas que olvidaron los bañistas.

      Ha sido una tarde perdida. Con todo, sería un buen sitio para esconder a alguien.
  then: [gain wild]
assets:
- number: 3
  picture: 1F4DC
  title:
    en: A note from the jar
    es: Una nota de la tinaja
  text:
  - en: >-
      “Captain Rusk killed the assayer. See that the town knows it, without delay.”

      The ink is black and the lines are clean. The heron is neatly done, and looks to the left.
    es: >-
      «El capitán Rusk mató al aforador. Que la ciudad lo sepa, sin demora».

      La tinta es negra y los renglones están limpios. La garza, muy bien hecha, mira a la izquierda.
- number: 4
  picture: 1F5BC
  title:
    en: A portrait of Bashir Oru
    es: Un retrato de Bashir Oru
  text:
  - en: >-
      A street artist’s sketch, made at some feast. He sits at his desk, looking as if he would
      rather not be a bother. The pen is in his left hand, and the edge of that hand is stained
      from wrist to little finger.
    es: >-
      El boceto de un dibujante callejero, hecho en alguna fiesta. Está sentado a su mesa, con
      cara de no querer molestar. Tiene la pluma en la mano izquierda, y el canto de esa mano
      manchado desde la muñeca hasta el meñique.
- number: 5
  picture: 1F4C3
  title:
    en: The death certificate
    es: El certificado de defunción
  text:
  - en: >-
      “Bashir Oru, aged 58. Cause: heatstroke. No marks of violence. To be buried without delay.
      L. Hask, physician.”

      It is written in black, in a clean and careful hand.
    es: >-
      «Bashir Oru, 58 años. Causa: golpe de calor. Sin señales de violencia. Entiérrese sin demora.
      L. Hask, médico».

      Está escrito en negro, con letra limpia y cuidadosa.
- number: 6
  picture: 1F4D2
  title:
    en: A page of the gate book
    es: Una hoja del libro de la puerta
  text:
  - en: >-
      The night of the death. “Dusk: gate shut. Patrols: none. Caravans: none. First bell: Intendancy
      carts 1, 2, 3 out, empty. Fourth bell: cart 4 out, covered. Before dawn: all four in, loaded.”
    es: >-
      La noche de la muerte. «Anochecer: puerta cerrada. Patrullas: ninguna. Caravanas: ninguna.
      Primer toque: salen los carros 1, 2 y 3 de la Intendencia, vacíos. Cuarto toque: sale el
      carro 4, tapado. Antes del alba: entran los cuatro, cargados».
- number: 7
  picture: 1F4D3
  title:
    en: Bashir’s own ledger
    es: El cuaderno de Bashir
  text:
  - en: >-
      Two columns. “Surface, by the gauge”: full, full, full, for three years. “Depth, by my line”:
      30 fathoms, 27, 22, 16, 11.
    es: >-
      Dos columnas. «Superficie, según la escala»: lleno, lleno, lleno, durante tres años. «Fondo,
      según mi sonda»: 30 brazas, 27, 22, 16, 11.
- number: 8
  picture: '2728'
  title:
    en: Green grit
    es: Arenilla verde
  text:
  - en: >-
      A spoonful, combed from the dead man’s hair and strained from the water in his throat. It
      sparkles, and it is sharp enough to cut.
    es: >-
      Una cucharada, sacada del pelo del muerto y colada del agua de su garganta. Brilla, y corta.
- number: 9
  picture: 1F91A
  title:
    en: Gant
    es: Gant
  text:
  - en: >-
      Foreman of the Intendancy’s carts, and driver of number 4. He is as wide as a door. His
      right hand is bandaged at the root of the thumb.
    es: >-
      Capataz de los carros de la Intendencia y conductor del número 4. Es ancho como una puerta.
      Lleva la mano derecha vendada en la base del pulgar.
questions:
- ask:
    en: Where did Bashir Oru drown?
    es: ¿Dónde se ahogó Bashir Oru?
  options:
  - en: In the Mother
    es: En la Madre
  - en: In the trough at the barracks
    es: En el abrevadero del cuartel
  - en: In the old glassworks
    es: En la vidriería vieja
  - en: In the bathhouse
    es: En los baños
  answer: c
  evidence: ['117', 107 113, 110b]
  why:
    en: >-
      The grit in his throat was glassmaker’s frit. The tanks of the old works are full, and his
      sounding line lies in one of them.
    es: >-
      La arenilla de su garganta era frita de vidriero. Las pilas de la fábrica vieja están llenas,
      y en una de ellas quedó su sonda.
- ask:
    en: Who held him under?
    es: ¿Quién lo sujetó bajo el agua?
  options:
  - en: Gant, the foreman of the carts
    es: Gant, el capataz de los carros
  - en: Captain Rusk
    es: El capitán Rusk
  - en: Zahra, the caravan mistress
    es: Zahra, la de las caravanas
  - en: The keeper of the Sand Gate
    es: El guarda de la Puerta de la Arena
  answer: a
  evidence: [107 110, '116', 110b, 117b]
  why:
    en: >-
      Bashir bit his killer, and Gant’s mule has no teeth. Rusk spent that night at a sickbed,
      whatever the note in the jar said.
    es: >-
      Bashir mordió a su asesino, y la mula de Gant no tiene dientes. Rusk pasó esa noche velando
      a un enfermo, dijera lo que dijera la nota de la tinaja.
- ask:
    en: How did the body reach the dunes?
    es: ¿Cómo llegó el cadáver a las dunas?
  options:
  - en: With a garrison patrol
    es: Con una patrulla de la guarnición
  - en: With a caravan
    es: Con una caravana
  - en: Through the old water tunnel
    es: Por la vieja galería del agua
  - en: In one of the Intendancy’s carts
    es: En un carro de la Intendencia
  answer: d
  evidence: [101 105, '116', 105b, 110b]
  why:
    en: >-
      Only the four night carts pass the gate after dusk. Number 4 went out late, covered and
      dripping.
    es: >-
      Solo los cuatro carros nocturnos cruzan la puerta tras el anochecer. El número 4 salió tarde,
      tapado y goteando.
- ask:
    en: What had he discovered?
    es: ¿Qué había descubierto?
  options:
  - en: That the Mother is being poisoned
    es: Que están envenenando la Madre
  - en: That water is being stolen, and sand tipped in to hide it
    es: Que roban el agua y echan arena para disimularlo
  - en: That the spring has failed by itself
    es: Que el manantial se ha secado solo
  - en: That the water tokens are forged
    es: Que las fichas de agua son falsas
  answer: b
  evidence: [106 104, '111', 104b]
  why:
    en: >-
      A pipe drains the Mother and carts fill her with sand, so the gauge always reads full. Two
      thirds of the water has been sold.
    es: >-
      Un tubo vacía la Madre y unos carros la rellenan de arena, de modo que la escala siempre
      marca lleno. Se han vendido dos tercios del agua.
proposals:
- ask:
    en: What is to be done about Gant?
    es: ¿Qué hay que hacer con Gant?
  options:
  - flag: gant-taken
    en: Seize him, and send him to the Hills for trial
    es: Apresarlo y enviarlo a la Sierra para que lo juzguen
  - flag: gant-watched
    en: Leave him free, and see who gives him his orders
    es: Dejarlo libre y ver quién le da las órdenes
- ask:
    en: And about Captain Rusk, who did not do it?
    es: ¿Y con el capitán Rusk, que no lo hizo?
  options:
  - flag: rusk-told
    en: Send him what you know, unsigned
    es: Enviarle lo que sabes, sin firma
  - flag: rusk-blamed
    en: Do as the note says, and let the town blame him
    es: Obedecer la nota y dejar que la ciudad lo culpe
extra:
  title:
    en: The knock
    es: La llamada
  text:
  - en: >-
      They come at the hour when people are easiest to frighten, and they come to the wrong house.
      You lie on the roof opposite and listen to your neighbour’s furniture being broken.

      It is not the garrison. There are no boots, and nobody reads out a warrant. A very large
      man stands in the street with one hand inside his coat, and when the others come out shaking
      their heads he says, “She said four of them. Asking about carts.”

      She, you think.

      In the morning you leave what money you have on the neighbour’s step, and move your beds
      again.
    es: >-
      Vienen a la hora en que es más fácil asustar a la gente, y se equivocan de casa. Desde la azotea de enfrente, oyes cómo le rompen los muebles a tu vecino.

      No es la guarnición. No hay botas, y nadie lee una orden. Un hombre enorme espera en la
      calle con una mano dentro del abrigo, y cuando los otros salen negando con la cabeza dice:

      —Ella dijo que eran cuatro. Que preguntan por los carros.

      Ella, piensas.

      Por la mañana dejas en el umbral del vecino el dinero que tienes, y vuelves a mudarte de
      cama.
