// Stick Divisions: glue the two shortest sticks until one is left. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> pieces(n);
    for (int& length : pieces) cin >> length;
    priority_queue<int, vector<int>, greater<>> sticks(pieces.begin(), pieces.end());
    long long cost = 0;
    while (sticks.size() > 1) {
        int glued = sticks.top();
        sticks.pop();
        glued += sticks.top();
        sticks.pop();
        cost += glued;
        sticks.push(glued);
    }
    cout << cost << '\n';
}
