// Forgets that unique removes only equal neighbours.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    cout << unique(x.begin(), x.end()) - x.begin() << '\n';
}
