/* An RP2040 with 2 MiB of flash, whose first 256 bytes are its boot loader. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 256
    RAM   : ORIGIN = 0x20000000, LENGTH = 264K
}
