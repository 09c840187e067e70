// Every Second Child: in which order do n children leave a ring if every second one goes?
// A queue holds them in the order of their turns. O(n).
#include <iostream>
#include <queue>

int main() {
    std::ios::sync_with_stdio(false);
    int children;
    std::cin >> children;
    std::queue<int> ring;
    for (int child = 1; child <= children; ++child) ring.push(child);
    while (!ring.empty()) {
        ring.push(ring.front());
        ring.pop();
        std::cout << ring.front() << (ring.size() > 1 ? ' ' : '\n');
        ring.pop();
    }
}
