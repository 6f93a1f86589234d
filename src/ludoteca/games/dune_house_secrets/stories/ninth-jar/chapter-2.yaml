title:
  en: Four Friends
  es: Cuatro amigos
time: 12
goal:
  en: Find out who betrayed Sela Oru, and where she is.
  es: Averigua quién traicionó a Sela Oru, y dónde está.
side:
  en: Find out who is paid for the stolen water.
  es: Averigua quién cobra el agua robada.
text:
- en: >-
    Sela Oru can swear to her father’s figures, and that makes her the most dangerous person in
    Ansa Dar. A week ago you hid her in the cellar of the old bathhouse, cough and all.

    Last night six men in garrison cloaks came and took her away.

    Besides yourselves, four people knew that she was there. Dova the potter brought her food.
    Pell the letter-writer was taking down her statement. Doctor Hask came about the cough, and
    Zahra was to carry her out with the next caravan. You would have trusted any of them with
    your lives, and you have.

    There is already a note in the jar.
  es: >-
    Sela Oru puede jurar que las cifras de su padre son ciertas, y eso la convierte en la persona
    más peligrosa de Ansa Dar. Hace una semana la escondiste en el sótano de los baños viejos,
    con su tos y todo.

    Anoche llegaron seis hombres con capotes de la guarnición y se la llevaron.

    Aparte de tu grupo, cuatro personas sabían que estaba allí. Dova, la alfarera, le llevaba
    comida. Pell, el escribano, le tomaba declaración. El doctor Hask iba por la tos, y Zahra
    debía sacarla en la próxima caravana. A cualquiera de ellos le habrías confiado la vida,
    y se la has confiado.

    Ya hay una nota en la tinaja.
- if: rusk-told
  en: >-
    Since your letter, the Captain has put a sentry on the Mother’s hatch, and the carts have
    stopped. Somebody has left a full canteen on your step, army issue.
  es: >-
    Desde tu carta, el capitán ha puesto un centinela en la trampilla de la Madre y los carros
    han parado. Alguien te ha dejado en la puerta una cantimplora llena, de las del ejército.
- if: rusk-blamed
  en: >-
    MURDERER is chalked on every wall that the Captain passes. He has doubled the floggings, and
    the town has never been so willing to lend you a back door.
  es: >-
    En cada pared por la que pasa el capitán pone ASESINO con tiza. Él ha doblado los azotes,
    y la ciudad nunca ha estado tan dispuesta a prestarte una puerta trasera.
then: [asset 10, lead 201, lead 202, lead 203, gain water if rusk-told, gain subterfuge if rusk-blamed]
encounters:
- number: 201
  title:
    en: Go over the bathhouse
    es: Examinar los baños
  place: baths
  lapses: true
  text:
  - en: >-
      You go down to the cellar first, expecting wreckage. The door is shut. Her blanket is gone,
      and so is her lamp, but the dust on the steps has not been touched by anything bigger than
      a slipper. Six men did not come this way.

      They went up. You follow their tracks from the street door, straight across the great bath,
      behind the boilers and up a ladder that you had forgotten was there. They did not open one
      other door. The hatch of the loft hangs by a hinge, and there is the blanket, and the lamp.

      You never put her in the loft.

      At the foot of the ladder are two long marks, side by side. They had brought a stretcher.
      Somewhere behind the boilers, the old stoker is blowing his nose.
    es: >-
      Bajas primero al sótano, esperando destrozos. La puerta está cerrada. Faltan su manta y
      su candil, pero el polvo de los peldaños no lo ha pisado nada mayor que una zapatilla. Por
      aquí no pasaron seis hombres.

      Subieron. Sigues sus huellas desde la calle, derechas a través de la piscina, por detrás
      de las calderas y por una escala que habías olvidado. No abrieron ninguna otra puerta.
      La trampilla del desván cuelga de un gozne, y allí están la manta y el candil.

      Tú nunca la pusiste en el desván.

      Al pie de la escala hay dos marcas largas y paralelas. Traían una camilla. En algún lugar
      tras las calderas, el viejo fogonero se suena la nariz.
  then: [asset 11, lead 204, lead 205]
- number: 202
  title:
    en: Confront Pell
    es: Encararse con Pell
  place: market
  lapses: true
  text:
  - en: >-
      He sees you coming and knocks over his ink.

      “I left at three! We had got as far as the second ledger, and I could not bear that cellar
      any longer, it is like being posted. I said that I would come back today. I had it all ready.”
      He has, too: nine pages, and a ribbon.

      You ask where he was last night.

      “At home.” His landlady has already told you otherwise. “Walking.” He is wearing new shoes.
      There is a purse on his belt that clinks like a mule train, and the fruit-seller opposite
      has twice seen him after dark, in a doorway, with somebody in a red cloak.

      “I cannot tell you,” he says. He has gone the colour of lard. “Do what you like. I cannot.”
    es: >-
      Te ve venir y vuelca el tintero.

      —¡Me fui a las tres! Íbamos por el segundo cuaderno y ya no aguantaba ese sótano, es como
      que te echen al buzón. Le dije que volvería hoy. Lo tenía todo listo. —Y es verdad: nueve
      páginas y una cinta.

      Le preguntas dónde estuvo anoche.

      —En casa. —Su patrona ya te ha dicho lo contrario—. Paseando. —Lleva zapatos nuevos. Del
      cinto le cuelga una bolsa que suena como una recua, y la frutera de enfrente lo ha visto
      dos veces de noche, en un portal, con alguien de capote rojo.

      —No se lo puedo decir. —Se ha puesto del color de la manteca—. Hagan lo que quieran. No
      puedo.
  then: [lead 206, lead 207]
- number: 203
  title:
    en: Sit down with Dova
    es: Sentarse con Dova
  place: potters
  lapses: true
  text:
  - en: >-
      For the first time in your memory, the wheel is still.

      “Ask it, then. I took her soup at noon, down all those steps, with my knees. I told her
      that the damp would kill her before the Concession did. Then I came home and fired the kiln,
      and I was up with it until morning, as the whole lane can tell you, because of the smoke.”

      She would look at Zahra, who has never turned down an offer. She would not look at the doctor,
      who is a saint, and who has his ward so nice these days.

      “And I will tell you another thing. Whoever fills that jar has changed his habits. Three
      years, always just before dawn. Now it is midnight, and he stumbles.” She gives you the
      water that she had put by for Sela.
    es: >-
      Por primera vez desde que la conoces, el torno está parado.

      —Pregunten, vamos. Le bajé la sopa a mediodía, todos esos escalones, con estas rodillas. Le
      dije que la humedad la mataría antes que la Concesión. Luego volví y encendí el horno, y
      lo velé hasta la mañana, como les dirá toda la calle, por el humo.

      Ella miraría a Zahra, que jamás ha rechazado una oferta. No miraría al doctor, que es un
      santo y que últimamente tiene la sala que da gusto.

      —Y les digo otra cosa. El que llena esa tinaja ha cambiado de costumbres. Tres años, siempre
      justo antes del alba. Ahora viene a medianoche, y tropieza. —Te da el agua que le guardaba
      a Sela.
  then: [gain water, lead 208, lead 209]
- number: 204
  title:
    en: Coax out the old stoker
    es: Sonsacar al viejo fogonero
  place: baths
  lapses: true
  text:
  - en: >-
      He thinks that he is to blame, for not having asked them for their tickets.

      “She was so much more comfortable upstairs. It was the gentleman’s idea, the one with the
      bag. He came at dusk and listened to her back, and said that she must have dry air. He carried
      her lamp up himself.”

      Who else came, after that?

      “Nobody, until the soldiers. If they were soldiers. I used to do the garrison on Fridays,
      and I never knew them to wear sandals.” He thinks. “They were quite gentle. When the one
      in front went too fast with the stretcher, the one behind said whoa.”

      He did not see where they went, but the real lamplighter would have been on his round.
    es: >-
      Cree que la culpa es suya, por no haberles pedido la entrada.

      —Arriba estaba mucho más cómoda. Fue idea del caballero, el del maletín. Vino al anochecer,
      le escuchó la espalda y dijo que necesitaba aire seco. Él mismo le subió el candil.

      ¿Quién más vino después?

      —Nadie, hasta los soldados. Si es que eran soldados. Yo atendía a la guarnición los viernes
      y nunca los vi con sandalias. —Piensa—. Fueron bastante delicados. Cuando el de delante
      corría mucho con la camilla, el de atrás le decía «sooo».

      No vio adónde fueron, pero el farolero de verdad estaría haciendo su ronda.
  then: [lead 209, lead 210]
- number: 205
  title:
    en: Take the tag to the garrison laundry
    es: Llevar la etiqueta a la lavandería del cuartel
  place: barracks
  text:
  - en: >-
      The laundry is done with hot sand and sticks, by women with forearms like bread. The forewoman
      reads the tag at arm’s length.

      “That is Private Okoro’s, and he has been on a charge since Monday for not having it. Six
      of them, there are, all shivering on night guard.” She pulls a spike of papers towards her.
      “A lad came with a handcart and said that they were to be mended free. I thought, that is
      a new one. But it had a seal on, and I do not argue with wax.”

      She sniffs the cloak and holds it further off.

      “Well, it has not been near a needle. I know where that has been. My sister married one
      of them, and she makes him sleep on the roof.”
    es: >-
      La colada se hace con arena caliente y palos, y la hacen mujeres con antebrazos como hogazas.
      La encargada lee la etiqueta de lejos.

      —Es del soldado Okoro, que lleva castigado desde el lunes por no tenerlo. Seis son, tiritando
      en la guardia de noche. —Se acerca un pincho de papeles—. Vino un mozo con una carretilla
      y dijo que los iban a remendar gratis. Pensé: esta es nueva. Pero traía sello, y yo con
      el lacre no discuto.

      Huele el capote y lo aparta.

      —Pues una aguja no ha visto. Ya sé yo dónde ha estado. Mi hermana se casó con uno de esos
      y lo hace dormir en la azotea.
  then: [asset 12, lead 211, lead 212]
- number: 206
  title:
    en: Follow Pell after dark
    es: Seguir a Pell de noche
  place: teahouse
  lapses: true
  text:
  - en: >-
      He is the easiest man in the world to follow, since he looks behind him so often that he
      keeps walking into things.

      He goes round the market twice and up the back stairs of the Three Palms. A red cloak is
      waiting on the roof. You draw your knives and creep close enough to hear what a life is
      sold for.

      “They think it was me,” Pell is saying.

      “Then tell them where you were.”

      “They would kill you, and your lot would kill me.” The corporal has a broad, worried, freckled
      face. He takes Pell’s inky hands and holds them inside the cloak to warm. They were here
      all last night, it emerges, as they are every pay night, when the rest of the garrison is
      locked in to be counted.

      You put the knives away.
    es: >-
      Es el hombre más fácil de seguir del mundo, porque mira tanto hacia atrás que va chocando
      con todo.

      Da dos vueltas al mercado y sube por la escalera trasera de las Tres Palmeras. En la azotea
      espera un capote rojo. Sacas el cuchillo y te acercas hasta oír por cuánto se vende
      una vida.

      —Creen que fui yo —dice Pell.

      —Pues diles dónde estabas.

      —Te matarían a ti, y los tuyos a mí. —El cabo tiene una cara ancha, pecosa y preocupada.
      Le toma las manos manchadas de tinta y se las mete bajo el capote para calentarlas. Resulta
      que anoche estuvieron aquí hasta el alba, como cada noche de paga, cuando encierran al resto
      de la guarnición para contarla.

      Guardas el cuchillo.
  then: [draw, lead 211]
- number: 207
  title:
    en: Search Pell’s room
    es: Registrar el cuarto de Pell
  place: market
  cost: subterfuge
  text:
  - en: >-
      It is under the mattress, of course. You lift out a bag so heavy that the seam gives, and
      brass goes rolling all over the floor.

      They are water tokens, hundreds of them, and it takes you a minute to see that the Mother
      on the back has one arch too many. Behind the washstand are a mould, a file and a little
      crucible. With them is a list of sixty-one widows, with a tick for every week.

      He has bought himself one thing out of it, in two years, and has written that down too:
      “Shoes. Sorry.”

      There is no letter from any officer, and no money but his own bad brass. On the back of
      the list he has tried to draw a heron, for his own amusement. It looks like a teapot.
    es: >-
      Está bajo el colchón, cómo no. Sacas una bolsa tan pesada que cede la costura y el latón
      rueda por todo el suelo.

      Son fichas de agua, cientos, y tardas un minuto en ver que la Madre del reverso tiene un
      arco de más. Tras el aguamanil hay un molde, una lima y un crisol pequeño. Con ellos, una
      lista de sesenta y una viudas, con una marca por semana.

      En dos años se ha comprado una sola cosa, y también la ha apuntado: «Zapatos. Perdón».

      No hay carta de ningún oficial, ni más dinero que su propio latón falso. En el dorso de
      la lista ha intentado dibujar una garza, por entretenerse. Parece una tetera.
  then: [gain water, gain wild]
- number: 208
  title:
    en: Put it to Zahra
    es: Preguntárselo a Zahra
  place: caravans
  text:
  - en: >-
      “If I had sold her,” says Zahra, “I should have a new camel. Do you see a new camel?”

      She has been at the far wells for three days, and came in this morning with the dust still
      on her. She never set foot in the bathhouse. You were to bring the girl to her, and she had
      done her best to forget from which hole.

      But she is angry about something, and it is not you. Her client has cancelled. There is
      one last load of lamp oil, and then no more, after the Feast of the Measuring, ever. She
      slaps the paper down on a cask.

      “Three years, and not so much as a name. It is collected from Furnace Street and the money
      goes to Ferro’s. I have never even opened one. I have been very careful not to.”
    es: >-
      —Si la hubiera vendido —dice Zahra—, tendría un camello nuevo. ¿Ven algún camello nuevo?

      Ha pasado tres días en los pozos lejanos y ha llegado esta mañana, aún con el polvo encima.
      Nunca ha pisado los baños. La chica se la ibas a traer tú, y ella había procurado
      olvidar de qué agujero.

      Pero está furiosa por algo, y no es por ti. Su cliente ha cancelado. Queda una última
      carga de aceite y, pasada la Fiesta de la Medida, ninguna más, nunca. Planta el papel sobre
      un barril.

      —Tres años, y ni un nombre. Se recoge en la calle de los Hornos y el dinero va a casa Ferro.
      Ni siquiera he abierto uno. He tenido mucho cuidado de no hacerlo.
  then: [asset 13, lead 213, lead 220, flip]
  back:
    cost: spice
    title:
      en: Buy a cask, and open it in front of her
      es: Comprarle un barril y abrirlo delante de ella
    text:
    - en: >-
        She looks at it for a long time. Her youngest died in the dry year, on two cups a day.
        “Two hundred a month,” she says. “I carried it past her grave.” She will not take it back.
      es: >-
        Se queda mirándolo mucho rato. Su hija pequeña murió el año de la sequía, a dos vasos
        diarios.

        —Doscientos al mes —dice—. Los he paseado por delante de su tumba. —No quiere que se lo
        devuelvas.
    then: [gain water, gain water]
- number: 209
  title:
    en: Call on Doctor Hask
    es: Visitar al doctor Hask
  place: clinic
  lapses: true
  text:
  - en: >-
      The ward is cool and smells of wet stone. Somebody has mopped it. All forty beds have clean
      sheets, and a child whom you had thought to be dying is sitting up, being tiresome.

      “I heard. It is dreadful.” He looks worse than any of his patients. “I saw her yesterday
      morning, in the cellar, and left some syrup. I meant to go again, but I could not get away.
      I was here all evening.”

      You ask whether she could survive a cell.

      “She will be quite all right if she is kept warm and high up. That is, one hopes that they
      would.” He straightens a sheet that is straight. “You have had instructions, I suppose?
      I should follow them. Poor Pell. I am sure that he had his reasons.”

      You had not mentioned Pell.
    es: >-
      La sala está fresca y huele a piedra mojada. Alguien la ha fregado. Las cuarenta camas tienen
      sábanas limpias, y un niño al que dabas por moribundo está sentado, dando guerra.

      —Lo he sabido. Es espantoso. —Tiene peor cara que cualquiera de sus pacientes—. La vi ayer
      por la mañana, en el sótano, y le dejé un jarabe. Pensaba volver, pero no pude escaparme.
      Estuve aquí toda la tarde.

      Le preguntas si aguantaría un calabozo.

      —Estará perfectamente si la tienen abrigada y en alto. Es decir, es de esperar que sí. —Alisa
      una sábana lisa—. Tendrán instrucciones, supongo. Yo las seguiría. Pobre Pell. Seguro que
      tenía sus motivos.

      Tú no habías mencionado a Pell.
  then: [lead 214, lead 215]
- number: 210
  title:
    en: Find the man who lights the lamps
    es: Buscar al que enciende los faroles
  place: market
  lapses: true
  text:
  - en: >-
      He has been arrested four times on account of your name, and bears no grudge.

      “Six, with a stretcher, a bit after eleven. I got into a doorway. They were not in step,
      I noticed that. You cannot stop real ones being in step, they do it going to the privy.”

      He takes you to the dry fountain and shows you. The barracks road goes off to the right.
      They stood here a moment, arguing in whispers and changing hands, and then they took the
      Stair, which goes up.

      “And there is nothing up the Stair but gentry. The Prefect’s house, and he has not left
      his bed since spring. Ferro the banker. And the Intendancy.” He shoulders his pole. “She
      was coughing the whole way. I could hear it getting higher.”
    es: >-
      Lo han detenido cuatro veces por culpa de tu nombre y no te guarda rencor.

      —Seis, con una camilla, pasadas las once. Me metí en un portal. No iban al paso, en eso
      me fijé. A los de verdad no hay quien les quite el paso, lo llevan hasta para ir a la letrina.

      Te lleva a la fuente seca y te lo enseña. El camino del cuartel sale a la derecha. Se pararon
      aquí un momento, discutiendo en voz baja y cambiando de mano, y luego tomaron la Escalinata,
      que sube.

      —Y Escalinata arriba no hay más que señores. La casa del prefecto, que no sale de la cama
      desde primavera. Ferro, el banquero. Y la Intendencia. —Se echa la pértiga al hombro—. Fue
      tosiendo todo el camino. Yo la oía cada vez más arriba.
  then: [lead 216]
- number: 211
  title:
    en: Look for her in the barracks
    es: Buscarla en el cuartel
  place: barracks
  lapses: true
  text:
  - en: >-
      You have planned it for hours: the rope, the drugged wine, the diversion with the goat.
      It all goes perfectly. You reach the six cells and open them one after another, and there
      is nobody in any of them.

      In the guardroom the muster roll is still on the table. Last night was pay night. The gates
      were locked at dusk, and every man was counted at nine, at midnight and at three. Only one
      is marked absent, a corporal, who is absent every pay night. Six more are marked “no cloak”.

      Whoever took Sela wanted to be taken for soldiers, and wanted you to come here and be killed
      finding out. You help yourselves from the rack, so as not to have wasted the goat.
    es: >-
      Lo has planeado durante horas: la cuerda, el vino con adormidera, la distracción de la
      cabra. Todo sale a la perfección. Llegas a los seis calabozos, los abres uno tras otro
      y no hay nadie en ninguno.

      En el cuerpo de guardia sigue la lista sobre la mesa. Anoche fue noche de paga. Se cerraron
      las puertas al anochecer y se contó a los hombres a las nueve, a medianoche y a las tres.
      Solo falta uno, un cabo, que falta todas las noches de paga. Otros seis figuran «sin capote».

      Quien se llevó a Sela quería pasar por soldado, y quería que vinieras aquí a morir averiguándolo.
      Te sirves del armero, por no haber gastado la cabra en balde.
  - if: rusk-told
    en: >-
      A note is pinned to the last cell. “Not me. Try uphill. Shut the door after you. R.”
    es: >-
      En el último calabozo hay una nota clavada. «Yo no. Prueben cuesta arriba. Cierren al salir.
      R.».
  then: [draw, draw if rusk-blamed, gain weapon]
- number: 212
  title:
    en: Search the Intendancy’s stables
    es: Registrar las cuadras de la Intendencia
  place: stables
  lapses: true
  text:
  - en: >-
      The carters are out in the yard, playing knucklebones for larger stakes than carters usually
      have. You go in through the hay door.

      It takes ten minutes. Five red cloaks have been pushed down behind the corn bin, and a stretcher
      is up in the rafters, with a long dark hair caught in the canvas. On a nail hangs a dinner
      can that is much too clean for this place. It has a napkin in it, and a medicine spoon.

      One man has been left out of the game and is lying in a stall with his feet in the air,
      groaning about his calves.
    es: >-
      Los carreteros están en el patio, jugando a las tabas más dinero del que suele tener un
      carretero. Entras por el pajar.

      Te lleva diez minutos. Hay cinco capotes rojos embutidos tras el arcón del grano y una camilla
      en las vigas, con un cabello largo y oscuro enganchado en la lona. De un clavo cuelga una
      fiambrera demasiado limpia para este sitio. Dentro hay una servilleta y una cuchara de jarabe.

      Un hombre se ha quedado fuera de la partida y está tumbado en un pesebre con los pies en
      alto, quejándose de las pantorrillas.
  - if: gant-taken
    en: >-
      Nobody has sat in Gant’s place since you sent him to the Hills in a carpet. The others look
      as if they are sleeping better.
    es: >-
      Nadie se ha sentado en el sitio de Gant desde que lo mandaste a la Sierra en una alfombra.
      Los demás tienen cara de dormir mejor.
  - if: gant-watched
    en: >-
      Gant is not here. The child whom you pay to watch him says that he goes to the weekly almsgiving,
      and is the only one who comes away without a drink.
    es: >-
      Gant no está. La niña a la que pagas por vigilarlo dice que va a la limosna semanal, y
      que es el único que sale sin haber bebido.
  then: [draw, lead 216, lead 217 if gant-watched, flip]
  back:
    cost: weapon
    title:
      en: Ask him about his calves
      es: Preguntarle por sus pantorrillas
    text:
    - en: >-
        “Ninety steps,” he says, with the muzzle under his chin. “With a stretcher, and then three
        times a day with her dinner. Right over the mistress’s own hall. I would sooner be shot,
        really.”
      es: >-
        —Noventa escalones —dice, con el cañón bajo la barbilla—. Con camilla, y luego tres veces
        al día con la comida. Justo encima de la sala de la señora. Casi prefiero el tiro, la
        verdad.
    then: [consequence, lead 219]
- number: 213
  title:
    en: Open an account at Ferro’s
    es: Abrir una cuenta en casa Ferro
  place: intendancy
  cost: spice
  text:
  - en: >-
      Ferro would not dream of discussing a client. He says so while weighing your deposit, and
      again after you have told him to keep it.

      “I can speak only in general. In general, a person might put by a very great deal in three
      years. Such a person might lately have asked for it all in stones, small enough to sew into
      a hem.” He squares the scales. “One would not be speaking of the Captain, who is overdrawn.
      Nor of the Prefect, who believes that it is still last year.”

      You ask why the account is called the Almoner.

      “A little joke of the client’s. It is the thing that she is known for.” He hears himself,
      and closes his eyes. “Or he,” he says.
    es: >-
      A Ferro jamás se le ocurriría hablar de un cliente. Lo dice mientras pesa tu depósito,
      y lo repite cuando le dices que se lo quede.

      —Solo puedo hablar en general. En general, una persona puede ahorrar muchísimo en tres años.
      Tal persona podría haberlo pedido todo hace poco en piedras, lo bastante pequeñas para coserlas
      en un dobladillo. —Nivela la balanza—. No hablaríamos del capitán, que está en descubierto.
      Ni del prefecto, que cree que aún es el año pasado.

      Preguntas por qué la cuenta se llama la Limosna.

      —Una bromita. Es por lo que ella es conocida. —Se oye a sí mismo y cierra los ojos—. O él
      —dice.
  then: [lead 217]
- number: 214
  title:
    en: Climb into the clinic’s yard
    es: Saltar al patio de la clínica
  place: clinic
  text:
  - en: >-
      The clinic’s ration is painted on its gate, like everybody’s: fifteen measures a day. You
      have done the sum on the way here. Forty beds, clean sheets and a mopped floor cannot be
      had for less than sixty.

      The yard used to be where he put the ones who would not last until morning. Now it has a
      tarpaulin over it. You lift a corner, and knock on what is underneath, and it answers with
      the deep, smug note of something full.

      Beside the barrels, someone has ruled a sheet of paper into two columns and nailed it to
      the wall. One is headed “Would have died”, and has twenty-three names in it. The other has
      no heading. It has two names, both Oru, and the second has a question mark.
    es: >-
      La ración de la clínica está pintada en el portón, como la de todos: quince medidas al día.
      Has hecho la cuenta por el camino. Cuarenta camas, sábanas limpias y un suelo fregado
      no salen por menos de sesenta.

      En el patio ponía antes a los que no iban a llegar a la mañana. Ahora lo cubre una lona.
      Levantas una esquina y das con los nudillos en lo que hay debajo, y responde con la nota
      grave y satisfecha de lo que está lleno.

      Junto a los barriles, alguien ha clavado en la pared una hoja con dos columnas. Una se titula
      «Habrían muerto» y tiene veintitrés nombres. La otra no tiene título. Tiene dos nombres,
      ambos Oru, y el segundo lleva una interrogación.
  then: [asset 14, draw, lead 218]
- number: 215
  title:
    en: Ask who was awake in the ward
    es: Preguntar quién estaba despierto en la sala
  place: clinic
  lapses: true
  text:
  - en: >-
      The night nurse is eating her breakfast at sunset on the back step. She would die for the
      doctor, and so it does not occur to her that anything she says could hurt him.

      “All evening? Bless you, no. He went out at dusk with his bag, and came back with cobwebs
      on his hat. Then he walked up and down. Then at ten he went out again, without the bag,
      up the Stair. I heard him being sick when he came in.”

      He works too hard, she says. He has taken on a private patient now, on top of everything.
      He went off this morning with a bottle of cough syrup, and came back so out of breath that
      she made him sit down.
    es: >-
      La enfermera de noche desayuna al atardecer en el escalón de atrás. Daría la vida por el
      doctor, y por eso no se le ocurre que nada de lo que diga pueda perjudicarlo.

      —¿Toda la tarde? Qué va. Salió al anochecer con el maletín y volvió con telarañas en el
      sombrero. Luego estuvo dando vueltas. Y a las diez salió otra vez, sin maletín, Escalinata
      arriba. Al volver lo oí vomitar.

      Trabaja demasiado, dice. Ahora, encima, ha aceptado una paciente particular. Esta mañana se
      fue con un frasco de jarabe para la tos y volvió tan sin aliento que lo obligó a sentarse.
  - if: timo-stays
    en: >-
      Timo has been keeping a log, and has stolen a key for you on general principles. “He does
      drawing at night,” he reports. “The same bird, over and over.”
    es: >-
      Timo lleva un diario de vigilancia y te ha robado una llave, por principio.

      —De noche dibuja —informa—. El mismo pájaro, una y otra vez.
  then: [lead 218, lead 216, gain subterfuge if timo-stays]
- number: 216
  title:
    en: Watch the houses up the Stair
    es: Vigilar las casas de la Escalinata
  place: intendancy
  lapses: true
  text:
  - en: >-
      You spend the day as beggars, a trade in which you are moved on every quarter of an hour
      and so see a good deal.

      The Prefect’s house has one visitor, with leeches. Ferro’s has a cellar, but its grating
      is open and there is nothing in it but a cat. At the Intendancy you join the people who
      come to sit in the public hall, under the mouth of the wind tower, for the sake of the draught.

      There is hardly any draught today. The regulars are complaining about it. You lean back
      against the shaft, shut your eyes and listen to the small, hollow noises that come down
      from the sky: a pigeon, a loose slat, a chair being moved.

      Then, a long way up, somebody coughs.
    es: >-
      Pasas el día de mendigo, oficio en el que te echan cada cuarto de hora y por tanto se
      ve mucho.

      La casa del prefecto recibe una visita, con sanguijuelas. La de Ferro tiene sótano, pero
      la reja está abierta y dentro solo hay un gato. En la Intendencia te sumas a los que vienen
      a sentarse en la sala pública, bajo la boca de la torre del viento, por la corriente.

      Hoy apenas hay corriente. Los habituales se quejan. Te recuestas contra el tiro, cierras
      los ojos y escuchas los ruiditos huecos que bajan del cielo: una paloma, una lama suelta,
      una silla que se arrastra.

      Y entonces, muy arriba, alguien tose.
  then: [asset 15, draw, lead 217, lead 219]
- number: 217
  title:
    en: Queue for the Intendant’s alms
    es: Hacer cola para la limosna de la intendenta
  place: intendancy
  text:
  - en: >-
      The line goes twice round the courtyard. People have dressed their children up for it. An
      old man ahead of you is rehearsing his thanks.

      Maren Soll dips the ladle herself, four hundred times, and has a word for everyone. When
      a clerk brings her something to sign she does not put the ladle down, but makes a fist and
      presses it into the wax.

      “Why, it is my friends who ask so many questions,” she says, though you have not opened your
      mouths. She fills your cup to the very brim, so that you have to stand
      quite still. “I do think that giving is the only real pleasure. One has so much, and it
      costs one nothing.”

      Her travelling trunks are stacked in the passage behind her.
    es: >-
      La cola da dos vueltas al patio. La gente ha vestido a los niños de fiesta. Delante de ti
      un viejo ensaya su agradecimiento.

      Maren Soll hunde el cazo ella misma, cuatrocientas veces, y tiene una palabra para cada
      uno. Cuando un escribiente le trae algo que firmar no suelta el cazo: cierra el puño y lo
      aprieta contra el lacre.

      —Vaya, mis amigos los preguntones —dice, aunque no has abierto la boca. Te llena el vaso
      hasta el mismo borde, de modo que tienes que quedarte inmóvil—.
      Yo creo que dar es el único placer verdadero. Una tiene tanto, y no le cuesta nada.

      En el pasillo, a su espalda, están apilados sus baúles de viaje.
  then: [asset 16, gain water, draw]
- number: 218
  title:
    en: Wait for the doctor in his own room
    es: Esperar al doctor en su cuarto
  place: clinic
  lapses: true
  text:
  - en: >-
      He comes in at two in the morning, sees you sitting in the dark, and hangs up his hat.

      “Twenty-three who would have died,” he says. “I should like that to be in your report. Nine of
      them are children.”
      He sits on the bed. “She came on the day that they brought Oru in. She did not threaten.
      She walked round the ward and asked what I needed, and then she asked what I was going to
      put on the certificate. It was one word. And then, you see, there was the next barrel to
      think of.”

      He was promised that Sela would not be hurt. He moved her to the loft so that they should
      not have to search.

      “There is something else,” he says, and looks at his desk, and cannot.
    es: >-
      Entra a las dos de la madrugada, te ve esperando a oscuras y cuelga el sombrero.

      —Veintitrés que habrían muerto —dice—. Me gustaría que constara en el informe. Nueve son niños. —Se sienta
      en la cama—. Ella vino el día que trajeron a Oru. No amenazó. Recorrió la sala y me preguntó
      qué necesitaba, y luego me preguntó qué iba a poner en el certificado. Eran tres palabras.
      Y después, claro, había que pensar en el siguiente barril.

      Le prometieron que a Sela no le harían daño. La subió al desván para que no tuvieran que
      registrar.

      —Hay otra cosa —dice, y mira su escritorio, y no puede.
  then: [flip]
  back:
    cost: water
    title:
      en: Pour him a cup, and wait
      es: Servirle un vaso y esperar
    text:
    - en: >-
        He holds it without drinking. “Soll has her in the wind tower. And do not trust the jar.
        I cannot tell you how I know, I should like to keep one person’s good opinion. Only do
        not do what it says.”
      es: >-
        Lo sostiene sin beber.

        —Soll la tiene en la torre del viento. Y no se fíen de la tinaja. No puedo decirles cómo
        lo sé, me gustaría conservar el aprecio de alguien. Pero no hagan lo que diga.
    then: [lead 219]
- number: 219
  title:
    en: Climb the inside of the wind tower
    es: Trepar por dentro de la torre del viento
  place: intendancy
  cost: subterfuge
  lapses: true
  text:
  - en: >-
      The shaft is as wide as a coffin and a good deal longer. Lio goes up it with back and knees,
      and at the top finds a grating, and behind the grating an eye.

      “I am all right,” says Sela. “I have never been so well looked after. She comes up every
      evening and asks where I have put the ledger, and brushes my hair.” The door has two carters
      outside it. She has heard them say that it will all be over at the Feast, and that they
      have been told to stand well back.

      Lio has brought a flask, and feeds a straw through the bars, and begins to explain the position.

      “Drink first,” says Sela, and then laughs, and then cries. “Sorry. It is only what Father
      always said.”
    es: >-
      El tiro es ancho como un ataúd y bastante más largo. Lio lo sube con la espalda y las rodillas,
      y arriba encuentra una reja, y tras la reja un ojo.

      —Estoy bien —dice Sela—. Nunca me han cuidado tanto. Ella sube cada tarde, me pregunta dónde
      he puesto el cuaderno y me cepilla el pelo. —Hay dos carreteros en la puerta. Les ha oído
      decir que todo acabará en la Fiesta, y que les han mandado ponerse bien lejos.

      Lio ha traído una cantimplora, pasa una pajita entre los barrotes y empieza a explicar la
      situación.

      —Bebe primero —dice Sela, y se ríe, y luego llora—. Perdona. Es lo que decía siempre mi
      padre.
  then: [draw]
- number: 220
  title:
    en: See whether she is at the glassworks
    es: Ver si está en la vidriería
  place: glassworks
  lapses: true
  text:
  - en: >-
      It is the obvious place, and you approach it over the roofs, an inch at a time. You need
      not have bothered. The new lock is hanging open.

      The six tanks are empty, with a rim of green scum. The pipe has been stopped at the far
      end, and someone has been pushing rags through it on a rod, to get it perfectly dry. Why
      anybody should want a dry pipe, you cannot think.

      There is no prisoner, and no sign that there has been one. The casks are gone. Where they
      stood are twenty rings in the dust, rather smaller than a cask would leave, and a thin trickle
      of something black. Kadir rubs it between his fingers, and asks you quietly to put out the
      lantern.
    es: >-
      Es el sitio evidente, y te acercas por los tejados, palmo a palmo. No hacía falta. La cerradura
      nueva cuelga abierta.

      Las seis pilas están vacías, con un cerco de verdín. Han cegado el tubo por el otro extremo,
      y alguien le ha estado pasando trapos con una vara para dejarlo bien seco. No se te ocurre
      para qué puede querer nadie un tubo seco.

      No hay prisionera, ni señal de que la haya habido. Los barriles ya no están. En su lugar
      quedan veinte cercos en el polvo, algo menores que los de un barril, y un hilillo de algo
      negro. Kadir lo frota entre los dedos y te pide en voz baja que apagues el farol.
  then: [draw, gain spice]
assets:
- number: 10
  picture: 1F4DC
  title:
    en: Another note from the jar
    es: Otra nota de la tinaja
  text:
  - en: >-
      “The girl is in the barracks and past help. Pell sold her. Send him out of the town without
      delay, but do not hurt him.”

      Black ink, clean lines, a heron looking left.
    es: >-
      «La muchacha está en el cuartel y ya nada puede hacerse. La vendió Pell. Sáquenlo de la ciudad
      sin demora, pero no le hagan daño».

      Tinta negra, renglones limpios, una garza que mira a la izquierda.
- number: 11
  picture: 1F9E5
  title:
    en: A torn cloak
    es: Un capote rasgado
  text:
  - en: >-
      Garrison red, caught on the hatch of the loft. It has a laundry tag, and it smells powerfully
      of mule.
    es: >-
      Rojo de la guarnición, enganchado en la trampilla del desván. Lleva etiqueta de lavandería
      y huele intensamente a mula.
- number: 12
  picture: 1F9FE
  title:
    en: A laundry chit
    es: Un vale de lavandería
  text:
  - en: >-
      “Six cloaks, withdrawn for mending as a charity. To be returned Thursday.” There is no name,
      only a seal: a cup held in an open hand.
    es: >-
      «Seis capotes, retirados para remendarlos por caridad. Se devolverán el jueves». No hay
      nombre, solo un sello: un vaso sobre una mano abierta.
- number: 13
  picture: 1F4C4
  title:
    en: A bill of lading
    es: Una carta de porte
  text:
  - en: >-
      “Two hundred casks, lamp oil. Proceeds to the account of the Almoner, at Ferro’s.” It is
      sealed with a cup held in an open hand.
    es: >-
      «Doscientos barriles, aceite de lámpara. El importe, a la cuenta de la Limosna, en casa
      Ferro». El sello es un vaso sobre una mano abierta.
- number: 14
  picture: 1F6E2
  title:
    en: The clinic’s barrels
    es: Los barriles de la clínica
  text:
  - en: >-
      Twelve of them, each sealed with a cup in an open hand and chalked with the day it came.
      The earliest is the day that Bashir Oru was found. Last night there was a double delivery.
    es: >-
      Son doce, cada uno sellado con un vaso sobre una mano abierta y con el día de entrega en
      tiza. El más antiguo es del día en que hallaron a Bashir Oru. Anoche hubo entrega doble.
- number: 15
  picture: 1F3EF
  title:
    en: The wind tower
    es: La torre del viento
  text:
  - en: >-
      It stands over the Intendancy, ninety steps high, and breathes cool air down into the hall.
      In the hottest week of the year, the shutters of its top room are closed.
    es: >-
      Se alza sobre la Intendencia, con sus noventa escalones, y manda aire fresco a la sala.
      En la semana más calurosa del año, los postigos del último cuarto están cerrados.
- number: 16
  picture: 1F48D
  title:
    en: The Intendant’s ring
    es: El anillo de la intendenta
  text:
  - en: >-
      She wears it over a grey glove. It is a signet, worn smooth with use: a cup held in an open
      hand.
    es: >-
      Lo lleva sobre un guante gris. Es un sello, gastado por el uso: un vaso sobre una mano abierta.
questions:
- ask:
    en: Who betrayed Sela?
    es: ¿Quién traicionó a Sela?
  options:
  - en: Dova
    es: Dova
  - en: Pell
    es: Pell
  - en: Doctor Hask
    es: El doctor Hask
  - en: Zahra
    es: Zahra
  answer: c
  evidence: [201 204, 209 215, '218', '214']
  why:
    en: >-
      The raiders went straight to the loft. Only the doctor knew that she had left the cellar,
      and he lied about having been there. He was paid in water for his ward.
    es: >-
      Los asaltantes fueron derechos al desván. Solo el doctor sabía que ya no estaba en el sótano,
      y mintió sobre su visita. Le pagaban con agua para su sala.
- ask:
    en: Who were the six men?
    es: ¿Quiénes eran los seis hombres?
  options:
  - en: Soldiers, on the Captain’s orders
    es: Soldados, por orden del capitán
  - en: The Intendancy’s carters
    es: Los carreteros de la Intendencia
  - en: Zahra’s camel drivers
    es: Los camelleros de Zahra
  - en: Deserters, acting for themselves
    es: Desertores, por su cuenta
  answer: b
  evidence: ['212', 204 205]
  why:
    en: >-
      They wore sandals, smelled of mule and said whoa. The cloaks were borrowed from the laundry
      while the garrison was locked in to be paid.
    es: >-
      Calzaban sandalias, olían a mula y decían «sooo». Los capotes salieron de la lavandería,
      y la guarnición estaba encerrada cobrando.
- ask:
    en: Where is Sela?
    es: ¿Dónde está Sela?
  options:
  - en: In the Intendancy’s wind tower
    es: En la torre del viento de la Intendencia
  - en: In the cells of the barracks
    es: En los calabozos del cuartel
  - en: In the glassworks
    es: En la vidriería
  - en: In the banker’s cellar
    es: En el sótano del banquero
  answer: a
  evidence: ['216', '219', 212b, 218b]
  why:
    en: >-
      The stretcher went up the Stair, and her cough comes down the shaft from behind the closed
      shutters.
    es: >-
      La camilla subió la Escalinata, y su tos baja por el tiro desde los postigos cerrados.
- ask:
    en: Who is paid for the stolen water?
    es: ¿Quién cobra el agua robada?
  options:
  - en: Captain Rusk
    es: El capitán Rusk
  - en: The Prefect
    es: El prefecto
  - en: Ferro, the banker
    es: Ferro, el banquero
  - en: Intendant Soll
    es: La intendenta Soll
  answer: d
  evidence: ['213', 208 217]
  why:
    en: >-
      The account is called the Almoner, and its seal is the ring that Maren Soll wears to give
      a little of the town’s water back.
    es: >-
      La cuenta se llama la Limosna, y su sello es el anillo con el que Maren Soll devuelve a
      la ciudad un poco de su agua.
proposals:
- ask:
    en: What is to be done with Doctor Hask?
    es: ¿Qué hay que hacer con el doctor Hask?
  options:
  - flag: hask-spared
    en: Leave him to his ward, and let him know that you know
    es: Dejarlo en su sala, y hacerle saber que lo sabes
  - flag: hask-exposed
    en: Tell the town what he did
    es: Contarle a la ciudad lo que hizo
- ask:
    en: And about Sela?
    es: ¿Y con Sela?
  options:
  - flag: sela-freed
    en: Get her out tonight, whatever it stirs up
    es: Sacarla esta noche, pase lo que pase
  - flag: sela-waits
    en: Ask her to stay where she is, and listen
    es: Pedirle que se quede donde está y escuche
extra:
  title:
    en: A gift
    es: Un regalo
  text:
  - en: >-
      You have moved three times this week, and told nobody. Tonight you come back to a loft that
      you chose only at noon, and there is a basket on the bed.

      It holds four cups, of good plain silver, and a flask with the dew still on it. Each cup
      has been engraved with a name. They are your real ones, which in one case even the others
      did not know.

      The card says, “You must be so tired. Do stay well until the Feast; I am counting on you.”
      It is not signed, but the wax shows a cup in an open hand.

      You sit looking at the flask for most of the night. In the end, because this is Ansa Dar,
      you drink it.
    es: >-
      Esta semana te has mudado tres veces sin decírselo a nadie. Esta noche vuelves a un desván
      que elegiste a mediodía, y hay una cesta sobre la cama.

      Contiene cuatro vasos de buena plata lisa y un frasco todavía empañado. Cada vaso lleva
      grabado un nombre. Son los verdaderos, que en un caso no conocían ni los demás.

      La tarjeta dice: «Estarán agotados. Cuídense hasta la Fiesta; cuento con ustedes». No lleva
      firma, pero el lacre muestra un vaso sobre una mano abierta.

      Te pasas casi toda la noche mirando el frasco. Al final, porque esto es Ansa Dar, te lo
      bebes.
