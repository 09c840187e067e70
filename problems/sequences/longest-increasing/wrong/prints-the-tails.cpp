// Wrong: prints the table of tails, which has the right length but need not be a subsequence.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<int> tails(count, 1'000'000'001);
    std::vector<int> indices(count);
    long length = 0;
    for (int i = 0, value; i < count && std::cin >> value; ++i) {
        const long place = std::lower_bound(tails.begin(), tails.end(), value) - tails.begin();
        tails[place] = value;
        indices[place] = i;
        length = std::max(length, place + 1);
    }
    std::cout << length << '\n';
    for (long i = 0; i < length; ++i) std::cout << indices[i] << ' ';
}
