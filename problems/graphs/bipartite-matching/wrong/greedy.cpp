// Wrong: takes each edge whose ends are both free. Nothing can be added, yet a larger set may
// exist.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int left_count, right_count, m;
    std::cin >> left_count >> right_count >> m;
    std::vector<bool> left_taken(left_count), right_taken(right_count);
    int size = 0;
    std::string lines;
    for (int left, right; std::cin >> left >> right;) {
        if (left_taken[left] || right_taken[right]) continue;
        left_taken[left] = right_taken[right] = true;
        ++size;
        lines += std::to_string(left) + ' ' + std::to_string(right) + '\n';
    }
    std::cout << size << '\n' << lines;
}
