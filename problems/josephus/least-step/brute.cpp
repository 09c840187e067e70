// Brute force: for each m in turn, cuts off the cities of a list until city 2 goes.
// Each n is worked out once, so every legal input is within reach.
#include <iostream>
#include <map>
#include <numeric>
#include <vector>

bool city_two_goes_last(int n, int m) {
    std::vector<int> connected(n);
    std::iota(connected.begin(), connected.end(), 1);
    int place = 0;
    while (connected[place] != 2) {
        connected.erase(connected.begin() + place);
        place = (place + m - 1) % static_cast<int>(connected.size());
    }
    return connected.size() == 1;
}

int main() {
    std::map<int, int> answers;
    for (int n; std::cin >> n && n != 0;) {
        for (int m = 1; answers.count(n) == 0; ++m) {
            if (city_two_goes_last(n, m)) answers[n] = m;
        }
        std::cout << answers[n] << '\n';
    }
}
