## Palabras comunes a todos los juegos. El archivo de cada juego puede sustituir cualquiera.

seat = Jugador { $number }
none = nada

# $task va en infinitivo: «saltar con el Robin».
prompt-you = Te toca { $task }.
prompt-other = { $seat } debe { $task }.
prompt-others = Esperando a { $names }.
prompt-over = La partida ha terminado.

log-resigned = { $seat } abandona.

refused-game-over = La partida ha terminado.
refused-watching = Estás mirando esta partida, así que no puedes jugar.
refused-no-such-seat = No existe el asiento { $text }. Se cuentan desde 0.
refused-not-your-turn = No es tu turno.
refused-not-now = Las reglas no permiten esa jugada ahora.
refused-unknown-action = { $text } no es una jugada de este juego.
refused-undo-nothing = No hay ninguna jugada que deshacer.
refused-undo-not-yours = La última jugada no fue tuya, así que no puedes deshacerla.
refused-undo-revealed = En esa jugada intervino el azar o se reveló algo, así que no se puede deshacer.
refused-undo-passed = La mesa pasó por ti, y eso no se puede deshacer.

result-won = { $count ->
        [one] Gana { $names }
       *[other] Ganan { $names }
    }
result-lost = Partida perdida
result-drawn = Victoria compartida
result-completed = Completada
result-truncated = Detenida en el límite de turnos

go-on = Continuar la campaña
try-again = Volver a intentarlo

terminal-go-on = Para continuar la campaña, añade: --carry { $file }
terminal-resumed = Continúa la partida de { $file }.
terminal-kept = La sesión terminada queda guardada en { $file }.
terminal-prompt = Un número o una jugada (o undo, quit):

order-change = Pasar hasta otra tirada
order-turn = Pasar todo el turno
push-your-turn = Te toca.
push-started = La mesa está completa: empieza la partida.
push-started-your-turn = Empieza la partida, y te toca.
push-game-over = La partida ha terminado.
push-sitting-over = Ha terminado esta parte de la campaña.
push-rematch = Ha empezado una revancha. Únete.
push-next-sitting = La campaña continúa. Únete.
push-handed-over = Un bot está jugando por ti. Abre la mesa para recuperar tu asiento.
push-warned = ¿Sigues ahí? Responde en la mesa antes de un minuto, o un bot podrá jugar por ti.
