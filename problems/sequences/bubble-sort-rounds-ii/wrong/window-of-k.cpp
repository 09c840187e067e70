// Chooses among k elements, where k rounds reach k + 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    priority_queue<int, vector<int>, greater<>> window;
    for (int i = 0, read = 0; i < n; ++i) {
        for (; read < n && read < i + max(k, 1); ++read) {
            int x;
            cin >> x;
            window.push(x);
        }
        cout << window.top() << ' ';
        window.pop();
    }
    cout << '\n';
}
