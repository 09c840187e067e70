// An implicit treap that mirrors subtrees lazily. Expected O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

// The nodes are numbered at random from 1, and the lower number has the higher priority. A link is
// twice a node's number, plus 1 if its subtree is still to be mirrored. Node 0 is the empty tree.
struct Node {
    int child[2], size[2];  // the link to each subtree, and its number of letters
} nodes[200'001];
char letter[200'001];

int size_of(int link) { return nodes[link / 2].size[0] + 1 + nodes[link / 2].size[1]; }

// Hands the link's flag on to the children, and returns the node.
Node& push(int& link) {
    Node& node = nodes[link >> 1];
    const int flag = link & 1;
    link ^= flag;
    node = {{node.child[flag] ^ flag, node.child[!flag] ^ flag},
            {node.size[flag], node.size[!flag]}};
    return node;
}

void split(int link, int count, int& front, int& back) {
    if (link < 2) {
        front = back = 0;
    } else if (Node& node = push(link); count <= node.size[0]) {
        back = link;
        node.size[0] -= count;
        split(node.child[0], count, front, node.child[0]);
    } else {
        front = link;
        node.size[1] = count - node.size[0] - 1;
        split(node.child[1], node.size[1], node.child[1], back);
    }
}

void join(int front, int back, int& result) {
    if (front < 2 || back < 2) {
        result = max(front, back);
    } else if (front < back) {
        Node& node = push(result = front);
        node.size[1] += size_of(back);
        join(node.child[1], back, node.child[1]);
    } else {
        Node& node = push(result = back);
        node.size[0] += size_of(front);
        join(front, node.child[0], node.child[0]);
    }
}

void print(int link) {
    if (link < 2) return;
    const Node& node = push(link);
    print(node.child[0]);
    cout << letter[link / 2];
    print(node.child[1]);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, root = 0;
    cin >> n >> m;
    vector<int> numbers(n);
    iota(numbers.begin(), numbers.end(), 1);
    shuffle(numbers.begin(), numbers.end(), mt19937(random_device{}()));
    for (const int v : numbers) {
        cin >> letter[v];
        join(root, 2 * v, root);
    }
    while (m--) {
        int a, b, front, middle, back;
        cin >> a >> b;
        split(root, b, front, back);
        split(front, a - 1, front, middle);
        join(front, middle ^ 1, front);
        join(front, back, root);
    }
    print(root);
    cout << '\n';
}
