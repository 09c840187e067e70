// Always gives one more piece to the stick whose pieces are the longest.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    priority_queue<array<int, 3>> sticks;  // longest piece, length and pieces
    int shortest = INT_MAX;
    for (int length; n-- && cin >> length;) {
        sticks.push({length, length, 1});
        shortest = min(shortest, length);
    }
    while (m--) {
        const int length = sticks.top()[1], pieces = sticks.top()[2] + 1;
        sticks.pop();
        sticks.push({(length - 1) / pieces + 1, length, pieces});
        shortest = min(shortest, length / pieces);
        cout << sticks.top()[0] - shortest << " \n"[m == 0];
    }
}
