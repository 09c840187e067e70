// Validator: up to 2 * 10^5 stairs over all games, each with 0 to 10^9 balls.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_heap_games(in, {.smallest = 0}); });
}
