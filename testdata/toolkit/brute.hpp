// What a brute force needs. It includes next to nothing, so that it compiles at once.
#pragma once

#include <cstdlib>

namespace toolkit {

// The exit status by which a brute force tells the judge that an input is too large for it.
inline constexpr int kBeyondReach = 77;

// Ends the program, from any depth of a search. The judge then ignores whatever it printed.
inline void give_up_if(bool beyond_reach) {
    if (beyond_reach) std::exit(kBeyondReach);
}

}  // namespace toolkit
