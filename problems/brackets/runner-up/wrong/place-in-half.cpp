// Wrong: prints the runner-up's place within its half. Gives 1 for the ratings 2 1.
#include <algorithm>
#include <iostream>
#include <utility>

// The highest of the next count ratings, and its place among them.
std::pair<int, int> read_best(int count) {
    std::pair<int, int> best;
    for (int place = 1; place <= count; ++place) {
        int rating;
        std::cin >> rating;
        best = std::max(best, {rating, place});
    }
    return best;
}

int main() {
    int rounds;
    std::cin >> rounds;
    const auto left = read_best(1 << (rounds - 1));
    const auto right = read_best(1 << (rounds - 1));
    std::cout << std::min(left, right).second << '\n';
}
