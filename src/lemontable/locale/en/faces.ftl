face-says-won = That was fun! Shall we play again?
face-says-lost = Well played! You got me.
face-says-shared = We make a good pair!
