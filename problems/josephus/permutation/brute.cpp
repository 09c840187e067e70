// Brute force: the people count off one by one from a queue, and all but every k-th rejoin it.
// O(nk), so every legal input is within reach.
#include <iostream>
#include <queue>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::queue<int> waiting;
    for (int person = 1; person <= n; ++person) waiting.push(person);
    const char* prefix = "<";
    for (int count = 1; !waiting.empty(); ++count) {
        if (count == k) {
            std::cout << prefix << waiting.front();
            prefix = ", ";
            count = 0;
        } else {
            waiting.push(waiting.front());
        }
        waiting.pop();
    }
    std::cout << ">\n";
}
