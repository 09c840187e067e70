// Prufer Code: the leaves are the vertices that the rest of the code does not name. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> code(n - 2), to_come(n + 1);
    for (int& v : code) {
        cin >> v;
        ++to_come[v];
    }
    priority_queue<int, vector<int>, greater<>> leaves;
    for (int v = 1; v <= n; ++v) {
        if (to_come[v] == 0) leaves.push(v);
    }
    for (const int v : code) {
        cout << leaves.top() << ' ' << v << '\n';
        leaves.pop();
        if (--to_come[v] == 0) leaves.push(v);
    }
    cout << leaves.top() << ' ' << n << '\n';  // n is never the smallest leaf
}
