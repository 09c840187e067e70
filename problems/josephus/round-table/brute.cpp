// Brute force: the knights queue up in turn order. One who is passed over goes to the back,
// and the next one leaves. O(n).
#include "brute.hpp"

#include <iostream>
#include <queue>

constexpr long long kReach = 5'000'000;

int main() {
    long long knights;
    std::cin >> knights;
    toolkit::give_up_if(knights > kReach);

    std::queue<int> seated;
    for (int knight = 1; knight <= knights; ++knight) seated.push(knight);
    while (seated.size() > 1) {
        seated.push(seated.front());
        seated.pop();  // passed over
        seated.pop();  // leaves
    }
    std::cout << seated.front() << '\n';
}
