// Runner-Up: who loses the final of a knockout in which the higher rating always wins?
// The finalists are the best players of the two halves. O(2^n).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int rounds;
    std::cin >> rounds;
    std::vector<int> ratings(1 << rounds);
    for (int& rating : ratings) std::cin >> rating;

    const auto middle = ratings.begin() + (1 << rounds) / 2;
    const auto left = std::max_element(ratings.begin(), middle);
    const auto right = std::max_element(middle, ratings.end());
    const auto runner_up = *left < *right ? left : right;
    std::cout << runner_up - ratings.begin() + 1 << '\n';
}
