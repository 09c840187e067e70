// Uses lower_bound, which puts a cube on one of the same size.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> cubes(n);
    for (int& value : cubes) cin >> value;
    multiset<int> tops;
    for (const int cube : cubes) {
        if (const auto top = tops.lower_bound(cube); top != tops.end()) tops.erase(top);
        tops.insert(cube);
    }
    cout << tops.size() << '\n';
}
