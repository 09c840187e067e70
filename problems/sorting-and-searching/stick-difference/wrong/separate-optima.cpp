// Subtracts the best shortest piece from the best longest, though they need different cuts.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    priority_queue<array<int, 3>> sticks, next_cuts;
    int shortest = INT_MAX;
    for (int length; n-- && cin >> length;) {
        sticks.push({length, length, 1});
        next_cuts.push({length / 2, length, 2});
        shortest = min(shortest, length);
    }
    while (m--) {
        const int length = sticks.top()[1], pieces = sticks.top()[2] + 1;
        sticks.pop();
        sticks.push({(length - 1) / pieces + 1, length, pieces});
        const auto [piece, whole, parts] = next_cuts.top();
        next_cuts.pop();
        next_cuts.push({whole / (parts + 1), whole, parts + 1});
        shortest = min(shortest, piece);
        cout << sticks.top()[0] - shortest << " \n"[m == 0];
    }
}
