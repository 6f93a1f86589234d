## Why a hint is a good move.

because-clears = It deals with { $token } at { $station }.
because-carries = It carries { $staff } towards { $station }, where there is { $token } to clear.
because-delivers = It takes the thief in that car towards { $staff }, who can make the arrest.
because-board = That car is the quickest way for { $staff } to deal with { $token } at { $station }.
because-leave = Getting off here is the quickest way for { $staff } to deal with { $token } at { $station }.
because-walk = On foot is the quickest way for { $staff } to deal with { $token } at { $station }.
because-step = It prepares the quickest way for { $staff } to deal with { $token } at { $station }.
because-rush = Here the time saved is worth the risk of a spill.
because-wait = What is under way must finish first: no other move now would speed any job up.
because-no-plan = No single move speeds a job up just now, and this one sets the team back least.
because-too-late = Time is nearly up, and no move can clear what is left.
because-arrests = It brings the police and the thief in that car together, for the arrest.

## Each kind of decision, the first time that it comes up.

first-rounds = A round is a race to clear every token from the map. Nothing moves until everyone has said that they are ready. Use the pause to agree who takes which token.
first-cars = Anyone can move any car along its own line. Drag it to a station, or touch it and then the station. A station holds only one car, so keep the interchanges free.
first-tokens = A token is cleared when the right staff reach it by car: maintenance for a flood, police for a thief, either for a wild. Floods and wilds stop other cars, so clear those in the way first.
first-board = Staff can board a car that stands at their station. Touch “Get on” under their card. Fetch the right trade before you set off for a token.
first-leave = Staff can get off wherever their car stands. Touch “Get off” under their card. Drop them at an interchange, where another line can pick them up.
first-walking = Staff on a platform can walk to the next station. Touch their card and then the station. It takes four times as long as a ride, so walk only when no car can come.
first-spills = A car can rush, which takes half the time but may cause a spill, which leaves a new token to clear. Touch the car to see the odds. The emptier it is, the safer.
first-wait = You do not have to move: Wait lets a moment pass. That is often right when a teammate needs the same car or station.
