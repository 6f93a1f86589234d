title:
  en: The Ninth Jar
  es: La novena tinaja
time: 5
goal:
  en: Find out what happened to Timo.
  es: Averigua qué le ha pasado a Timo.
side:
  en: Find what he was carrying.
  es: Encuentra lo que llevaba.
text:
- en: >-
    Ansa Dar has eleven thousand people, one cistern and no rain. The cistern is called the Mother.
    Thirty years ago the Throne leased the town to the Concession, for the spice in the hills,
    and ever since you have bought your own water back with brass tokens, under the eyes of a
    garrison.

    You are the Lamplighters. You steal a little, you hide people, and you send reports by pigeon
    to the exiles whom everyone calls the Hills. Your orders come from someone you have never
    seen. They are left in the ninth jar on the potter’s wall, and signed with a drawing of a
    heron.

    This morning the jar holds bad news. Timo, your twelve-year-old courier, set out last night
    with something of Heron’s. He did not reach the pigeon loft, and he did not come home.
  es: >-
    Ansa Dar tiene once mil habitantes, un aljibe y ninguna lluvia. Al aljibe lo llaman la Madre.
    Hace treinta años el Trono arrendó la ciudad a la Concesión, por la especia de la sierra,
    y desde entonces compras tu propia agua con fichas de latón, bajo la mirada de una guarnición.

    Eres de los Faroleros. Robas un poco, escondes gente y envías informes por paloma a los exiliados,
    a quienes todos llaman la Sierra. Las órdenes te llegan de alguien a quien nunca has visto.
    Aparecen en la novena tinaja del muro de la alfarera, firmadas con el dibujo de una garza.

    Esta mañana la tinaja trae malas noticias. Timo, tu correo de doce años, salió anoche
    con algo de Garza. No llegó al palomar, y no ha vuelto a casa.
then: [asset 1, lead 1, lead 2]
encounters:
- number: 1
  title:
    en: Ask Dova, who keeps the jars
    es: Preguntar a Dova, que guarda las tinajas
  place: potters
  lapses: true
  text:
  - en: >-
      Dova does not stop the wheel for you. She has not stopped it for two husbands or a flogging.

      “He came at second bell. Put his arm in the ninth jar up to the shoulder and took out a
      little tin tube. I told him to go by the market, where there are people.” The pot rises
      between her thumbs. “So naturally he went by the Mother’s steps, where there are none. It
      saves him four minutes.”

      You ask whether she has ever seen who fills the jar.

      “Before dawn, while I am at my prayers. I take great care to pray with my eyes shut.” She
      cuts the pot free with a wire. “Try his sister. She has been up on that roof all night.”
    es: >-
      Dova no para el torno por ti. No lo ha parado por dos maridos ni por una tanda de
      azotes.

      —Vino al segundo toque. Metió el brazo en la novena hasta el hombro y sacó un tubito de
      hojalata. Le dije que fuera por el mercado, que hay gente. —La vasija sube entre sus pulgares—.
      Así que, claro, fue por las gradas de la Madre, que no hay nadie. Se ahorra cuatro minutos.

      Le preguntas si ha visto alguna vez quién llena la tinaja.

      —Antes del alba, mientras rezo. Pongo mucho cuidado en rezar con los ojos cerrados. —Separa
      la vasija con un alambre—. Prueben con su hermana. Lleva toda la noche en la azotea.
  then: [lead 3, lead 4]
- number: 2
  title:
    en: Listen to the morning’s gossip
    es: Escuchar los chismes de la mañana
  place: teahouse
  lapses: true
  text:
  - en: >-
      At the Three Palms the tea is served in thimbles and the news by the bucket. By your second
      thimble you have heard it from three tables: the garrison has taken a child.

      The baker saw it himself. He was lighting his oven when a soldier came across the market
      at a trot, with a boy over his shoulder like a sack of lentils. The boy was screaming.

      “Towards the barracks?”

      “Where else would a soldier go?” On reflection he admits that he had shut his door by then,
      as anybody would. The old woman who sweeps the market was out, though. She is always out.

      “Captain Rusk will have it out of him by noon,” someone says, “whatever it is.” Nobody orders
      more tea.
    es: >-
      En las Tres Palmeras el té se sirve en dedales y las noticias a cubos. Al segundo dedal
      ya lo has oído en tres mesas: la guarnición se ha llevado a un niño.

      El panadero lo vio con sus ojos. Encendía el horno cuando un soldado cruzó el mercado al
      trote, con un chico al hombro como un saco de lentejas. El chico gritaba.

      —¿Hacia el cuartel?

      —¿Y adónde va a ir un soldado? —Pensándolo mejor, admite que para entonces ya había cerrado
      la puerta, como haría cualquiera. Pero la vieja que barre el mercado estaba fuera. Siempre
      está fuera.

      —El capitán Rusk se lo habrá sacado antes del mediodía —dice alguien—, sea lo que sea. Nadie
      pide más té.
  then: [lead 5, lead 6]
- number: 3
  title:
    en: Search the Mother’s steps
    es: Registrar las gradas de la Madre
  place: mother
  lapses: true
  text:
  - en: >-
      The lane behind the great dome is closed to traffic after dark, so there should be no wheel
      ruts in it. There are dozens.

      One pair swerves. Where it swerves you find a child’s sandal, crushed flat, a brown stain,
      and a spill of coarse yellow sand, quite unlike the grey dust of the town.

      The ground tells the rest. Something dragged itself away from the stain on two hands and
      one knee. It did not make for the houses, where there was help. It went twenty painful yards
      the other way, to the door of the little shrine, and then it came back. Only after that
      do the nailed boots of a soldier arrive, running, and leave again more deeply.
    es: >-
      La calleja de detrás de la gran cúpula se cierra al tráfico de noche, así que no debería
      tener rodadas. Tiene docenas.

      Un par de ellas da un bandazo. Justo ahí encuentras una sandalia de niño aplastada, una
      mancha parda y un reguero de arena gruesa y amarilla, muy distinta del polvo gris de la
      ciudad.

      El suelo cuenta lo demás. Algo se alejó de la mancha arrastrándose sobre dos manos y una
      rodilla. No fue hacia las casas, donde había ayuda. Recorrió veinte penosos pasos en sentido
      contrario, hasta la puerta de la ermita, y luego volvió. Solo después llegan las botas claveteadas
      de un soldado, corriendo, y se van dejando una huella más honda.
  then: [lead 7]
- number: 4
  title:
    en: Climb up to Timo’s sister
    es: Subir a ver a la hermana de Timo
  place: potters
  lapses: true
  text:
  - en: >-
      Mirren is sixteen and has raised him since she was nine. She has his supper beside her,
      under a cloth.

      “He did not run off with it, if that is what you came to ask. He would never. He thinks
      that he is the most important man in the resistance.”

      You ask what he would do if he were cornered.

      “He has a plan for that. He has a plan for everything, he tells me them when I am trying
      to sleep.” She wipes her nose on her wrist. “If it goes wrong, you give it to somebody who
      never talks and never gets searched. That is all he would say. He was very pleased with
      it.”

      She makes you take his day’s water. She cannot look at it any longer.
    es: >-
      Mirren tiene dieciséis años y lo cría desde los nueve. Tiene al lado la cena del chico,
      tapada con un paño.

      —No se ha escapado con eso, si es lo que vienen a preguntar. Jamás. Se cree el hombre más
      importante de la resistencia.

      Le preguntas qué haría si se viera acorralado.

      —Tiene un plan. Tiene planes para todo, me los cuenta cuando intento dormir. —Se limpia
      la nariz con la muñeca—. Si la cosa sale mal, se lo das a alguien que nunca habla y a quien
      nunca registran. No quiso decir más. Estaba orgullosísimo.

      Te obliga a llevarte su agua del día. Ya no soporta mirarla.
  then: [gain water, lead 7]
- number: 5
  title:
    en: Slip into the barracks
    es: Colarse en el cuartel
  place: barracks
  cost: subterfuge
  lapses: true
  text:
  - en: >-
      A basket of laundry will get anybody into the barracks, since no soldier has ever wished
      to be handed one.

      The cells are along the north wall. You walk past all six with your heart in your mouth.
      They hold a drunk corporal and a goat.

      The patrol book lies open in the guardroom. Last night’s entry is in a round, laborious
      hand: “Found one child, male, behind the cistern, leg broke. Says a cart did it. No cart
      seen, no lamps. Pockets empty. Took him to the doctor.”

      Under it someone has written, hard enough to tear the page: “WHOSE cart? There is a curfew.
      Find out. Rusk.”

      Boots are coming along the passage. You pick up your basket.
    es: >-
      Con un cesto de ropa sucia entra cualquiera en el cuartel, porque ningún soldado ha querido
      nunca que se lo den.

      Los calabozos están en el muro norte. Pasas ante los seis con el corazón en la boca. Contienen
      un cabo borracho y una cabra.

      El libro de rondas está abierto en el cuerpo de guardia. La entrada de anoche tiene una
      letra redonda y trabajosa: «Hallado un niño detrás del aljibe, pierna rota. Dice que fue
      un carro. No se vio carro ni faroles. Bolsillos vacíos. Lo llevé al médico».

      Debajo alguien ha escrito, tan fuerte que ha rasgado la hoja: «¿El carro de QUIÉN? Hay toque
      de queda. Averígüese. Rusk».

      Se acercan botas por el pasillo. Recoges el cesto.
  then: [draw, lead 8]
- number: 6
  title:
    en: Find the woman who sweeps the market
    es: Buscar a la barrendera del mercado
  place: market
  lapses: true
  text:
  - en: >-
      She is so bent that she knows the town chiefly by its feet.

      “Army boots, and one bare foot hanging down. Yes. But I heard it before I saw it. First
      a wheel, over by the Mother. They wrap them in sacking, you know, and think that nobody
      hears. Then a bump and a yell. Then the wheel again, faster.” She leans on her broom. “The
      boots came a good while after. He was saying there, there.”

      You ask which way they went. She looks across the square, to where two sentries are watching
      her talk to strangers.

      “I could show you,” she says. “I could not do it quietly.”
    es: >-
      Está tan encorvada que conoce la ciudad sobre todo por los pies.

      —Botas del ejército, y un pie descalzo colgando. Sí. Pero lo oí antes de verlo. Primero
      una rueda, allá por la Madre. Las envuelven en arpillera, ¿saben?, y se creen que nadie
      las oye. Luego un golpe y un grito. Luego otra vez la rueda, más deprisa. —Se apoya en la
      escoba—. Las botas llegaron un buen rato después. Le iba diciendo ya pasó, ya pasó.

      Le preguntas por dónde se fueron. Mira al otro lado de la plaza, donde dos centinelas la
      observan hablar con desconocidos.

      —Se lo podría enseñar —dice—. Con disimulo, no.
  then: [lead 3, flip]
  back:
    cost: draw
    title:
      en: Let her show you
      es: Dejar que te lo enseñe
    text:
    - en: >-
        She sweeps her way across the square with the four of you strolling behind. At the dry
        fountain the barracks road goes right. She goes left, and stops at a green door with a
        bell.
      es: >-
        Cruza la plaza barriendo, con tu grupo paseando detrás. En la fuente seca, el camino
        del cuartel tuerce a la derecha. Ella tuerce a la izquierda y se para ante una puerta
        verde con campanilla.
    then: [lead 8]
- number: 7
  title:
    en: Look inside the shrine
    es: Mirar dentro de la ermita
  place: shrine
  text:
  - en: >-
      The Saint of the Last Cup stands just inside the door, one arm raised, her stone sleeve
      hanging open. The Concession has searched every house in Ansa Dar, some of them weekly,
      but the soldiers are country boys and they take their caps off in here.

      There is a small handprint on the hem of her robe, the colour of rust, and another a little
      higher. He must have pulled himself upright on the good leg.

      You put your hand into the sleeve. Under thirty years of folded prayers, your fingers touch
      tin.

      On your way out, you notice a last mark on the offering plate. He had broken his leg and
      he was in a hurry, but he left her a token for her trouble.
    es: >-
      La Santa del Último Vaso está nada más entrar, con un brazo en alto y la manga de piedra
      abierta. La Concesión ha registrado todas las casas de Ansa Dar, algunas cada semana, pero
      los soldados son chicos de pueblo y aquí se quitan la gorra.

      Hay una mano pequeña marcada en el bajo del manto, color de óxido, y otra un poco más arriba.
      Debió de ponerse en pie sobre la pierna buena.

      Metes la mano en la manga. Bajo treinta años de plegarias dobladas, los dedos tocan hojalata.

      Al salir ves una última marca en el platillo de las ofrendas. Tenía la pierna rota y mucha
      prisa, pero le dejó una ficha por las molestias.
  then: [asset 2]
- number: 8
  title:
    en: Ring at the green door
    es: Llamar a la puerta verde
  place: clinic
  lapses: true
  text:
  - en: >-
      Doctor Hask has stitched up Lamplighters for years without once asking how they came to
      be cut. He is thin and grey with tiredness. There are forty beds in his ward, and water
      for fifteen.

      “A wheel went over it. A clean break, thank heaven, and the soldier had the sense to bring
      him without delay.” Timo lies by the window, shining with fever. “He had nothing on him.
      He has talked all night, poor scrap. Jars, mostly. The ninth this and the ninth that, and
      some sort of bird.”

      You say that it must be a nursery rhyme.

      “No doubt,” says the doctor kindly. “He would wake, if he had a proper drink. I have none
      to give him until tomorrow.”
    es: >-
      El doctor Hask lleva años cosiendo Faroleros sin preguntar jamás cómo se cortaron. Está
      flaco y gris de cansancio. En su sala hay cuarenta camas y agua para quince.

      —Le pasó una rueda por encima. Fractura limpia, gracias al cielo, y el soldado tuvo el buen
      juicio de traerlo sin demora. —Timo yace junto a la ventana, brillante de fiebre—. No llevaba
      nada. Ha hablado toda la noche, el pobre. De tinajas, sobre todo. Que si la novena esto,
      que si la novena aquello, y no sé qué pájaro.

      Dices que será alguna canción infantil.

      —Sin duda —dice el doctor con dulzura—. Despertaría si bebiera como es debido. Yo no tengo
      qué darle hasta mañana.
  then: [flip]
  back:
    cost: water
    title:
      en: Give Timo a drink
      es: Dar de beber a Timo
    text:
    - en: >-
        His eyes open. “It had no lamps,” he says, outraged. “It was full of sand. Who brings
        sand?” Then he remembers his position, and beckons you close. “The saint has it. I never
        told anyone a thing.”
      es: >-
        Abre los ojos.

        —No llevaba faroles —dice, indignado—. Iba lleno de arena. ¿Quién trae arena? —Entonces
        recuerda su cargo y te hace acercarte—. Lo tiene la santa. No le he dicho nada a nadie.
    then: [lead 7]
assets:
- number: 1
  picture: 1F4DC
  title:
    en: Heron’s note
    es: La nota de Garza
  text:
  - en: >-
      “The boy had a small thing of mine for the Hills. Find the boy, then the thing, and in that
      order. Drink first.”

      It is like all the others: violet ink, every line smudged by the hand that followed the
      pen, and a heron looking to the right.
    es: >-
      «El chico llevaba una cosita mía para la Sierra. Busquen al chico y luego la cosa, por ese
      orden. Beban primero».

      Es como todas las demás: tinta violeta, cada renglón emborronado por la mano que seguía
      a la pluma y una garza que mira a la derecha.
- number: 2
  picture: 1F9EA
  title:
    en: The tin tube
    es: El tubo de hojalata
  text:
  - en: >-
      It is as long as a finger and sealed with wax. Inside is a pinch of coarse yellow sand,
      still wet, and a slip of paper in violet ink: “From the bottom. It should be black.”
    es: >-
      Mide un dedo y va sellado con cera. Dentro hay una pizca de arena gruesa y amarilla, todavía
      húmeda, y un papelito en tinta violeta: «Del fondo. Debería ser negra».
questions:
- ask:
    en: What happened to Timo?
    es: ¿Qué le pasó a Timo?
  options:
  - en: The garrison arrested him
    es: Lo detuvo la guarnición
  - en: A cart ran him down
    es: Lo atropelló un carro
  - en: He ran away with the packet
    es: Huyó con el paquete
  - en: He fell into the cistern
    es: Se cayó al aljibe
  answer: b
  evidence: ['3', '5', '6', '8']
  why:
    en: >-
      An unlit cart broke his leg behind the Mother. The soldier who was seen with him was carrying
      him to the doctor.
    es: >-
      Un carro sin luces le rompió la pierna detrás de la Madre. El soldado con el que lo vieron
      lo llevaba al médico.
- ask:
    en: Where did the packet end up?
    es: ¿Dónde acabó el paquete?
  options:
  - en: In the barracks
    es: En el cuartel
  - en: With the doctor
    es: En manos del médico
  - en: In the cart
    es: En el carro
  - en: In the shrine
    es: En la ermita
  answer: d
  evidence: ['7', 3 4, 8b]
  why:
    en: >-
      He crawled to the shrine and put it up the saint’s sleeve, since she never talks and is
      never searched.
    es: >-
      Se arrastró hasta la ermita y lo metió en la manga de la santa, que nunca habla y a la que
      nunca registran.
proposals:
- ask:
    en: Timo will not walk for two months. Where should he spend them?
    es: Timo no podrá andar en dos meses. ¿Dónde debe pasarlos?
  options:
  - flag: timo-stays
    en: In Doctor Hask’s ward, where he will mend best
    es: En la sala del doctor Hask, donde mejor sanará
  - flag: timo-away
    en: In the Hills, out of everybody’s reach
    es: En la Sierra, fuera del alcance de todos
