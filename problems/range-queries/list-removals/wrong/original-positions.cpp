// Takes the first remaining element from original position p on, as if the gaps never closed.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    map<int, int> x;
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int p; cin >> p;) {
        const auto element = x.lower_bound(p);
        cout << element->second << ' ';
        x.erase(element);
    }
    cout << '\n';
}
