// Wrong: searches with upper_bound, and so finds a longest non-decreasing subsequence.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<int> tails;
    std::vector<long> length(count);
    for (long& ending_here : length) {
        int value;
        std::cin >> value;
        ending_here = std::upper_bound(tails.begin(), tails.end(), value) - tails.begin() + 1;
        if (ending_here > static_cast<long>(tails.size())) tails.emplace_back();
        tails[ending_here - 1] = value;
    }
    std::vector<int> chosen(tails.size());
    for (long i = count - 1, wanted = static_cast<long>(tails.size()); wanted > 0; --i) {
        if (length[i] == wanted) chosen[--wanted] = static_cast<int>(i);
    }
    std::cout << chosen.size() << '\n';
    for (const int index : chosen) std::cout << index << ' ';
}
