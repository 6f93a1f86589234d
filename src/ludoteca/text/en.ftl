## Words that every game shares. A game's own file may replace any of them.

seat = Player { $number }
none = none

# $task is a verb phrase: "jump with the Robin".
prompt-you = Your turn: { $task }.
prompt-other = { $seat } must { $task }.
prompt-others = Waiting for { $names }.
prompt-over = The game is over.

log-resigned = { $seat } resigns.

refused-game-over = The game is over.
refused-watching = You are watching this game, so you cannot move.
refused-no-such-seat = There is no seat { $text }. Seats count from 0.
refused-not-your-turn = It is not your turn.
refused-not-now = The rules do not allow that move now.
refused-unknown-action = { $text } is not a move in this game.
refused-undo-nothing = There is no move to take back.
refused-undo-not-yours = The last move was not yours, so you cannot take it back.
refused-undo-revealed = That move involved chance or showed something new, so it cannot be taken back.
refused-undo-passed = The table passed for you, and that cannot be taken back.

result-won = { $count ->
        [one] { $names } wins
       *[other] { $names } win
    }
result-lost = The game is lost
result-drawn = A shared victory
result-completed = Completed
result-truncated = Stopped at the turn limit

go-on = Continue the campaign
try-again = Try again

terminal-go-on = To go on with the campaign, add: --carry { $file }
terminal-resumed = Going on with the game in { $file }.
terminal-kept = The finished session is kept in { $file }.
terminal-prompt = A number or a move (or undo, quit):

order-change = Pass until a new roll
order-turn = Pass this turn
push-your-turn = It is your turn.
push-started = Everyone is seated, and the game has begun.
push-started-your-turn = The game has begun, and it is your turn.
push-game-over = The game is over.
push-sitting-over = This part of the campaign is over.
push-rematch = A rematch has begun. Come and join it.
push-next-sitting = The campaign goes on. Come and join it.
push-handed-over = A bot is playing for you. Open the table to take your seat back.
push-warned = Are you still there? Answer at the table within a minute, or a bot may play for you.
