// Wrong: names the second-highest rating, which the champion may have put out before the final.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int rounds;
    std::cin >> rounds;
    std::vector<int> ratings(1 << rounds);
    for (int& rating : ratings) std::cin >> rating;
    *std::max_element(ratings.begin(), ratings.end()) = 0;
    std::cout << std::max_element(ratings.begin(), ratings.end()) - ratings.begin() + 1 << '\n';
}
