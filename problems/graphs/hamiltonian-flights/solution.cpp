// Hamiltonian Flights: count routes by their set of inner cities and their last city. O(2^n n^2).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;
int flights[21][21];
int ways[1 << 18][18];  // city c has the bit and the column c - 2

// The routes from city 1 through exactly the inner cities of `visited`, and then to `city`.
int arrivals(int visited, int city) {
    if (visited == 0) return flights[1][city];
    long long sum = 0;
    for (int rest = visited; rest != 0; rest &= rest - 1) {
        const int last = __builtin_ctz(rest);  // the lowest bit that is set
        sum += 1LL * ways[visited][last] * flights[last + 2][city];
    }
    return sum % kModulus;
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        ++flights[a][b];
    }
    const int all = (1 << (n - 2)) - 1;
    for (int visited = 0; visited < all; ++visited) {
        for (int rest = all ^ visited; rest != 0; rest &= rest - 1) {
            const int next = __builtin_ctz(rest);
            ways[visited | 1 << next][next] = arrivals(visited, next + 2);
        }
    }
    cout << arrivals(all, n) << '\n';
}
