// Brute force: tries every sequence of movies that fits.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<int, int>> movies;

int most(int now, int leave) {
    int best = 0;
    for (const auto& [start, end] : movies) {
        if (now <= start && end <= leave) best = max(best, 1 + most(end, leave));
    }
    return best;
}

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 14 || q > 100);
    movies.resize(n);
    for (auto& [start, end] : movies) cin >> start >> end;
    for (int a, b; cin >> a >> b;) cout << most(a, b) << '\n';
}
