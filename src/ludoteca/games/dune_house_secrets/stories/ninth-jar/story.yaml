title:
  en: The Ninth Jar
  es: La novena tinaja
town: Ansa Dar
characters:
  weapon:
    name: Kadir
    about:
      en: Once a caravan guard. He counts the exits.
      es: Fue guardia de caravanas. Cuenta las salidas.
  spice:
    name: Ishen
    about:
      en: A trader who knows what everyone costs.
      es: Comerciante que sabe lo que cuesta cada cual.
  water:
    name: Nura
    about:
      en: The last of a family of well-divers.
      es: La última de una familia de buceadoras de pozos.
  subterfuge:
    name: Lio
    about:
      en: Small, polite, and already inside.
      es: De poco bulto y buenos modales, y ya está dentro.
places:
- {id: mother, name: {en: The Mother, es: La Madre}, building: dome, x: 47, y: 50}
- {id: shrine, name: {en: Shrine, es: Ermita}, building: shrine, x: 47, y: 20}
- {id: potters, name: {en: Potters’ Lane, es: Los Alfares}, building: kiln, x: 13, y: 50}
- {id: assay, name: {en: Assay office, es: Aforador}, building: house, x: 29, y: 38}
- {id: teahouse, name: {en: Three Palms, es: Tres Palmeras}, building: palms, x: 30, y: 68}
- {id: market, name: {en: Market, es: Mercado}, building: stalls, x: 49, y: 79}
- {id: clinic, name: {en: Clinic, es: Clínica}, building: house, x: 66, y: 62}
- {id: barracks, name: {en: Barracks, es: Cuartel}, building: fort, x: 14, y: 82}
- {id: baths, name: {en: Bathhouse, es: Baños}, building: baths, x: 65, y: 32}
- {id: glassworks, name: {en: Glassworks, es: Vidriería}, building: works, x: 82, y: 48}
- {id: intendancy, name: {en: Intendancy, es: Intendencia}, building: tower, x: 28, y: 11}
- {id: stables, name: {en: Stables, es: Cuadras}, building: barn, x: 11, y: 20}
- {id: caravans, name: {en: Caravan yard, es: Caravanas}, building: tents, x: 69, y: 88}
- {id: gate, name: {en: Sand Gate, es: Puerta}, building: gate, x: 86, y: 78}
- {id: dunes, name: {en: The dunes, es: Las dunas}, building: dunes, x: 90, y: 11}
chapters: [prologue, chapter-1, chapter-2, chapter-3]
endings:
- if: [powder-drowned, told-judge]
  title:
    en: Full Measure
    es: Medida cabal
  text:
  - en: >-
      The bell rings, and nothing happens. On the platform Maren Soll tilts her head, like someone
      waiting for a sneeze.

      A small brown woman climbs over the rope, unwinding her girdle. The man in the gilt coat
      sees her, and kneels. She throws the lead in front of eleven thousand people and calls out
      each knot, and stops at eleven. Then she asks whether anyone has a complaint, with a witness
      and a writing, and Sela Oru says her father’s name.

      It takes four months and nine hundred pages. The lease is void. Soll is hanged in the capital,
      where she is said to have been charming to the end, and the stones from her hem pay for
      the digging. It will be twelve years before the Mother is full. You carry sand with everyone
      else, and it is your own sand.
    es: >-
      Suena la campana y no pasa nada. En la tribuna, Maren Soll ladea la cabeza como quien espera
      un estornudo.

      Una mujercita morena pasa por encima de la cuerda, desenrollándose el cordón. El de la casaca
      dorada la ve y se arrodilla. Ella lanza el plomo ante once mil personas, canta cada nudo
      y se detiene en el once. Luego pregunta si alguien tiene denuncia, con testigo y escrito,
      y Sela Oru dice el nombre de su padre.

      Hacen falta cuatro meses y novecientas páginas. El arriendo es nulo. A Soll la ahorcan en
      la capital, donde dicen que estuvo encantadora hasta el final, y las piedras de su dobladillo
      pagan la excavación. La Madre tardará doce años en llenarse. Acarreas arena como todo el
      mundo, y es tu propia arena.
- if: [powder-drowned, told-town]
  title:
    en: The Sitting
    es: La sentada
  text:
  - en: >-
      The bell rings, and in the silence after it Sela Oru stands up on the Mother’s steps and
      recites three years of figures. Nura walks out into the cistern, to where the last cart
      tipped, and stands there with the water round her waist.

      You had expected a roar. Instead Dova lowers herself on to the step, with her knees, and
      folds her arms. The people near her do the same. It spreads outwards, until the whole town
      is sitting down.

      They sit for nineteen days. Nobody digs spice, or bakes for the garrison, or hands up a
      trunk. It is not a rebellion, the Judge rules, since there is no law about sitting; but
      no complaint was laid, and she can hang nobody. The Concession leaves because it is losing
      money. Soll leaves with it, on foot. Ansa Dar belongs to itself, and has found out how it
      is done.
    es: >-
      Suena la campana, y en el silencio que sigue Sela Oru se pone en pie en las gradas y recita
      tres años de cifras. Nura entra andando en el aljibe, hasta donde volcó el último carro,
      y se queda allí con el agua por la cintura.

      Esperabas un rugido. En vez de eso Dova se sienta en el escalón, con lo mal que tiene las rodillas, y se
      cruza de brazos. Los de al lado hacen lo mismo. Se va extendiendo hasta que toda la ciudad
      está sentada.

      Siguen sentados diecinueve días. Nadie saca especia, ni cuece pan para la guarnición, ni
      sube un baúl. No es rebelión, dictamina la Jueza, pues no hay ley sobre sentarse; pero no
      hubo denuncia y no puede ahorcar a nadie. La Concesión se va porque pierde dinero. Soll
      se va con ella, a pie. Ansa Dar es dueña de sí misma, y ha aprendido cómo se hace.
- if: [powder-moved, told-judge]
  title:
    en: Ash in the Scales
    es: Ceniza en la balanza
  text:
  - en: >-
      The Judge has heard Sela out, and has the ledger in her lap, when the bell rings and the
      barracks gate goes up over the rooftops in one piece.

      She shuts her eyes. “I had her,” she says. “I had all of them.”

      The Mother stands, so the measure is taken, and Soll is arrested beside six lame camels.
      But a town in arms cannot be handed its freedom; the Throne would never hear the end of
      it. Joren holds the market for two days. The lease is taken from the Concession and given
      to another company, for ten years, with an honest gauge and an amnesty that the Judge writes
      herself and stays to see kept.

      It is better than it was. You tell each other so, quite often. There is a new jar on the
      potter’s wall, and you are the ones who fill it.
    es: >-
      La Jueza ha escuchado a Sela y tiene el cuaderno en el regazo cuando suena la campana y
      la puerta del cuartel sale volando, entera, sobre los tejados.

      Cierra los ojos.

      —La tenía —dice—. Los tenía a todos.

      La Madre sigue en pie, así que se toma la medida, y a Soll la detienen junto a seis camellos
      cojos. Pero a una ciudad en armas no se le puede dar la libertad; el Trono no lo consentiría.
      Joren aguanta dos días en el mercado. Le quitan el arriendo a la Concesión y se lo dan a
      otra compañía, por diez años, con una escala honrada y una amnistía que la Jueza redacta
      y se queda a ver cumplida.

      Es mejor que antes. Te lo repites bastante a menudo. Hay una tinaja nueva en
      el muro de la alfarera, y ahora la llenas tú.
- if: [powder-moved, told-town, rusk-told]
  title:
    en: The Captain’s Keys
    es: Las llaves del capitán
  text:
  - en: >-
      Sela has just reached the last figure when the barracks gate goes up. Eleven thousand people
      turn round and look at the garrison, drawn up on the lower steps in dress uniform.

      Captain Rusk has had your letter in his pocket for a month. He has also, against orders,
      issued cartridges. He looks at the wall that he was meant to be standing under, and at the
      woman who arranged it, edging towards the back of the platform.

      “Ground arms,” he says.

      Nobody dies but Soll, and that is on the Stair, in the crush, with her hem so heavy that
      she could not run. The Judge goes home to report a rebellion. The Throne will send somebody,
      next year or the year after. By then there will be a wall worth the name, and a foul-tempered
      man to drill you on it.
    es: >-
      Sela acaba de llegar a la última cifra cuando vuela la puerta del cuartel. Once mil personas
      se vuelven a mirar a la guarnición, formada de gala en las gradas bajas.

      El capitán Rusk lleva un mes con tu carta en el bolsillo. Además, contra lo ordenado,
      ha repartido cartuchos. Mira el muro bajo el que debía estar y a la mujer que lo dispuso,
      que se escurre hacia el fondo de la tribuna.

      —Armas a tierra —dice.

      No muere nadie más que Soll, y es en la Escalinata, en el tumulto, con el dobladillo tan
      cargado que no pudo correr. La Jueza vuelve a dar parte de una rebelión. El Trono mandará
      a alguien, el año que viene o el otro. Para entonces habrá una muralla digna de ese nombre,
      y un hombre de pésimo genio que te haga la instrucción en ella.
- title:
    en: The Red Steps
    es: Las gradas rojas
  text:
  - en: >-
      Sela has just reached the last figure when the barracks gate goes up. Eleven thousand people
      turn round and look at the man whose name they have been chalking on the walls.

      Captain Rusk has, against orders, issued cartridges. He has no reason to think that anyone
      here will listen to him, and he is right.

      It lasts until dark. When it is over there is no garrison, no Intendant and no Concession,
      and there are three hundred and six people laid out behind the shrine, Joren among them.
      The sisters run out of cloth. The Judge walks away across the desert without a word.

      The town is free, and the Mother is whole. You scrub the steps yourselves. It is the first
      time that you have ever seen water used for such a thing.
    es: >-
      Sela acaba de llegar a la última cifra cuando vuela la puerta del cuartel. Once mil personas
      se vuelven a mirar al hombre cuyo nombre llevan semanas pintando en las paredes.

      El capitán Rusk, contra lo ordenado, ha repartido cartuchos. No tiene motivos para creer
      que aquí vaya a escucharlo nadie, y acierta.

      Dura hasta la noche. Cuando acaba no hay guarnición, ni intendenta, ni Concesión, y hay
      trescientas seis personas tendidas detrás de la ermita, Joren entre ellas. A las hermanas
      se les acaba el paño. La Jueza se aleja por el desierto sin decir palabra.

      La ciudad es libre y la Madre está entera. Friegas las gradas con tus propias manos. Es la primera
      vez que ves usar el agua para algo así.
epilogue:
- if: hask-spared
  en: >-
    Doctor Hask never leaves his ward again, and never sends a bill. Sela does not speak to him.
    When her own child is ill, it is him that she sends for.
  es: >-
    El doctor Hask no vuelve a salir de su sala ni a pasar una factura. Sela no le dirige la palabra.
    Cuando su propio hijo enferma, es a él a quien manda llamar.
- if: hask-exposed
  en: >-
    Doctor Hask walks out of the Sand Gate one morning without a flask. Twenty-three people, nine
    of them children, put up a small stone and will not say to whom.
  es: >-
    El doctor Hask sale una mañana por la Puerta de la Arena sin cantimplora. Veintitrés personas,
    nueve de ellas niños, levantan una pequeña lápida y no dicen a quién.
- if: timo-stays
  en: Timo’s leg sets straight. He is understood to have planned the whole thing.
  es: A Timo le suelda bien la pierna. Se da por sabido que lo planeó todo él.
- if: timo-away
  en: Timo comes home from the Hills with a limp and a rank.
  es: Timo vuelve de la Sierra con una cojera y un grado.
- en: >-
    Over the Mother’s door, where the Concession’s arms used to be, the old mason cuts a heron,
    looking to the right, and two words.
  es: >-
    Sobre la puerta de la Madre, donde estaban las armas de la Concesión, el viejo cantero talla
    una garza que mira a la derecha, y dos palabras.
