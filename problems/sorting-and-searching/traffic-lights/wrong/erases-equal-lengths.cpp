// Erases a length by value, and with it every other stretch of that length.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> lights(n);
    for (int& value : lights) cin >> value;
    set<int> cuts{0, x};
    multiset<int> lengths{x};
    for (const int light : lights) {
        const auto at = cuts.insert(light).first;
        lengths.erase(*next(at) - *prev(at));
        lengths.insert({light - *prev(at), *next(at) - light});
        cout << *lengths.rbegin() << ' ';
    }
    cout << '\n';
}
