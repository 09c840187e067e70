// Grundy's Game: a move splits a heap into two unequal ones; who moves last?
// Grundy values settle the small heaps, and all larger ones are won. O(1) a game after the table.
#include <iostream>
#include <vector>

// BEGIN TEMPLATE grundy.hpp
// Sprague-Grundy values of an impartial game in which whoever cannot move loses. The mover wins
// exactly when the value is not 0, and the value of a sum of games is the xor of their values.
// Every move must lead to smaller positions. O(positions + moves).

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

// The least non-negative integer that is not among the values.
inline int mex(const std::vector<int>& values) {
    const int count = static_cast<int>(values.size());
    std::vector<bool> seen(count + 1);
    for (const int value : values) {
        if (0 <= value && value < count) seen[value] = true;
    }
    return static_cast<int>(std::find(seen.begin(), seen.end(), false) - seen.begin());
}

// The values of positions [0, count). moves(position, move_to) calls move_to(next) for each move,
// or move_to(one, other, ...) for a move that splits the game into independent parts:
//     grundy_values(100, [](int heap, auto move_to) {
//         for (int part = 1; 2 * part < heap; ++part) move_to(part, heap - part);
//     });
template <class Moves>
std::vector<int> grundy_values(int count, Moves moves) {
    assert(count >= 0);
    std::vector<int> grundy(count);
    // The last position that had a move to each value. Its size is a power of two above every
    // value so far, and hence above every xor of them.
    std::vector<int> reached_from(1, -1);
    for (int position = 0; position < count; ++position) {
        moves(position, [&](auto... parts) {
            assert(((0 <= parts && parts < position) && ...));
            reached_from[(0 ^ ... ^ grundy[parts])] = position;
        });
        const int size = static_cast<int>(reached_from.size());
        int value = 0;
        while (value < size && reached_from[value] == position) ++value;
        if (value == size) reached_from.resize(2 * size, -1);
        grundy[position] = value;
    }
    return grundy;
}

}  // namespace rt
// END TEMPLATE

// Found by computing every value up to 10^6; see the editorial.
constexpr int kLastLostHeap = 1222;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const auto grundy = rt::grundy_values(kLastLostHeap + 1, [](int heap, auto move_to) {
        for (int part = 1; 2 * part < heap; ++part) move_to(part, heap - part);
    });
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int heap;
        std::cin >> heap;
        std::cout << (heap > kLastLostHeap || grundy[heap] != 0 ? "first" : "second") << '\n';
    }
}
