// Validator: up to 1000 games of up to 10^5 rooms, 2 * 10^5 in all, each with 1 to 5 * 10^6 cows.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

constexpr HeapLimits kBarn{
    .games = 1000, .heaps_per_game = 100'000, .heaps_in_all = 200'000, .largest = 5'000'000};

int main() {
    return validate([](Reader& in) { read_heap_games(in, kBarn); });
}
