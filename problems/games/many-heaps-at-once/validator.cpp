// Validator: up to 2 * 10^5 heaps over all games, each in [1, 10^9].
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_heap_games(in, HeapLimits{}); });
}
