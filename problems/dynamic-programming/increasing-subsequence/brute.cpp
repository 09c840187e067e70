// Brute force: skips or chooses each element in turn.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int longest(span<const int> rest, int previous) {
    if (rest.empty()) return 0;
    const int skipped = longest(rest.subspan(1), previous);
    return rest[0] > previous ? max(skipped, 1 + longest(rest.subspan(1), rest[0])) : skipped;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    cout << longest(x, 0) << '\n';
}
