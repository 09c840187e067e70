// Brute force: goes through the list of people again and again, erasing every k-th. O(nk).
#include "brute.hpp"

#include <iostream>
#include <list>

constexpr long long kReach = 200'000;

int main() {
    long long n, k;
    std::cin >> n >> k;
    toolkit::give_up_if(n > kReach);

    std::list<int> ring;
    for (int person = 1; person <= n; ++person) ring.push_back(person);
    auto speaker = ring.begin();
    for (int count = 1; ring.size() > 1; ++count) {
        const auto current = speaker++;
        if (count % k == 0) ring.erase(current);
        if (speaker == ring.end()) speaker = ring.begin();
    }
    std::cout << ring.front() << '\n';
}
