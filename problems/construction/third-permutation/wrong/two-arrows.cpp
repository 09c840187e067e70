// Goes two steps along each cycle, which returns to the start in a cycle of two.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n == 2) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> a(n), arrow(n + 1);
    for (int& value : a) cin >> value;
    for (const int value : a) cin >> arrow[value];
    for (const int value : a) cout << arrow[arrow[value]] << ' ';
    cout << '\n';
}
