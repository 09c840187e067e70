// Renumbers one closed tour, found beforehand by search, so that it begins at the given square.
#include <bits/stdc++.h>
using namespace std;

constexpr int kTour[8][8] = {{1, 16, 31, 34, 3, 18, 21, 48},   {30, 35, 2, 17, 32, 47, 4, 19},
                             {15, 64, 33, 54, 41, 20, 49, 22}, {36, 29, 42, 63, 50, 53, 46, 5},
                             {43, 14, 55, 40, 45, 62, 23, 52}, {28, 37, 44, 61, 58, 51, 6, 9},
                             {13, 56, 39, 26, 11, 8, 59, 24},  {38, 27, 12, 57, 60, 25, 10, 7}};

int main() {
    int x, y;
    cin >> x >> y;
    for (const auto& row : kTour) {
        for (const int number : row) cout << (number - kTour[y - 1][x - 1] + 64) % 64 + 1 << ' ';
        cout << '\n';
    }
}
