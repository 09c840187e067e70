// Keeps every result in a set, and prints the largest. O(n r 2^r) for rank r.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> reached = {0};
    for (const int value : x) {
        const vector<int> before(reached.begin(), reached.end());
        for (const int total : before) reached.insert(total ^ value);
    }
    cout << *reached.rbegin() << '\n';
}
