// Least Step: city 1 goes first, then every m-th; find the least m that leaves city 2 for last.
// City 2 has seat 0 in the game of the other n - 1. O(nm) for each different n.
#include <iostream>
#include <vector>

const int kMostCities = 149;

int survivor_seat(int seats, int step) {
    int seat = 0;
    for (int size = 2; size <= seats; ++size) seat = (seat + step) % size;
    return seat;
}

int main() {
    std::vector<int> least_step(kMostCities + 1, 1);
    for (int cities; std::cin >> cities && cities != 0;) {
        int& step = least_step[cities];  // a repeated question finds the answer already here
        while (survivor_seat(cities - 1, step) != 0) ++step;
        std::cout << step << '\n';
    }
}
