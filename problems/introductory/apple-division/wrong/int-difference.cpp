// Keeps the difference in 32 bits. The unsigned weight stands for the usual outcome of overflow.
#include <bits/stdc++.h>
using namespace std;

vector<unsigned> weights;

long long best(size_t i, int difference) {
    if (i == weights.size()) return llabs(difference);
    return min(best(i + 1, difference + weights[i]), best(i + 1, difference - weights[i]));
}

int main() {
    int n;
    cin >> n;
    weights.resize(n);
    for (unsigned& weight : weights) cin >> weight;
    cout << best(0, 0) << '\n';
}
