// Follows every card, round after round, until all are at home.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> p(n + 1);
    for (int i = 1; i <= n; ++i) cin >> p[i];
    long long rounds = 1;
    for (vector<int> places = p; !is_sorted(places.begin(), places.end()); ++rounds) {
        for (int& place : places) place = p[place];
    }
    cout << rounds % 1'000'000'007 << '\n';
}
