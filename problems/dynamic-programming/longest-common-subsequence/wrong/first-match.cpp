// Matches each element of the first array with the first equal one that is left in the second.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> a(n), b(m), common;
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    auto rest = b.begin();
    for (const int value : a) {
        const auto match = find(rest, b.end(), value);
        if (match == b.end()) continue;
        common.push_back(value);
        rest = match + 1;
    }
    cout << common.size() << '\n';
    for (const int value : common) cout << value << ' ';
}
