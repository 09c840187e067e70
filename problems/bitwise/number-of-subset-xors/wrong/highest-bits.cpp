// Counts the different highest bits without reducing the values.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> highest;
    for (const int value : x) {
        if (value > 0) highest.insert(__builtin_clz(value));
    }
    cout << (1 << highest.size()) << '\n';
}
