// Takes the leaves in the order in which they appear, not the smallest first.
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
    queue<int> leaves;
    for (int v = 1; v <= n; ++v) {
        if (to_come[v] == 0) leaves.push(v);
    }
    for (const int v : code) {
        cout << leaves.front() << ' ' << v << '\n';
        leaves.pop();
        if (--to_come[v] == 0) leaves.push(v);
    }
    cout << leaves.front() << ' ' << leaves.back() << '\n';
}
