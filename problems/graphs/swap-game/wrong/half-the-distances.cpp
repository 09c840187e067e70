// Assumes that every move can bring two numbers nearer to their cells.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int total = 0;
    for (int cell = 0, number; cin >> number; ++cell) {
        total += abs(cell / 3 - (number - 1) / 3) + abs(cell % 3 - (number - 1) % 3);
    }
    cout << total / 2 << '\n';
}
